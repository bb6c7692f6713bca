"""Skull & Roses, as the rest of the program sees it."""

from accessible_games.games.game import Game, Option, Tutorial
from accessible_games.games.skull.bots import Casual
from accessible_games.games.skull.narration import SkullNarrator
from accessible_games.games.skull.rules import Skull

GAME = Game(
    rules=Skull(),
    texts="skull",
    narrator=SkullNarrator,
    bots={"leicht": Casual, "mittel": Casual, "schwer": Casual},
    hint=lambda words, view: SkullNarrator(words).task(view),
    tutorial=Tutorial(3, 0, (), ()),
    options=(Option("bridge", "skull-option-bridge"), Option("choose_loss", "skull-option-loss")),
)
