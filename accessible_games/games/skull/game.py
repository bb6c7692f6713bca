"""Skull & Roses, as the rest of the program sees it."""

from functools import partial

from accessible_games.games.game import Game, Option
from accessible_games.games.skull.bots import NOVICE, REGULAR, Companion, Reader, RuleOfThumb
from accessible_games.games.skull.coach import SkullCoach
from accessible_games.games.skull.hint import hint
from accessible_games.games.skull.rules import Skull
from accessible_games.games.skull.tutorial import TUTORIAL
from accessible_games.games.skull.words import SkullNarrator

GAME = Game(
    rules=Skull(),
    texts="skull",
    narrator=SkullNarrator,
    bots={
        "leicht": partial(RuleOfThumb, NOVICE),
        "mittel": partial(RuleOfThumb, REGULAR),
        "schwer": Reader,
    },
    adaptive=Companion,
    hint=hint,
    tutorial=TUTORIAL,
    coach=SkullCoach(),
    options=(Option("bridge", "skull-option-bridge"), Option("choose_loss", "skull-option-loss")),
)
