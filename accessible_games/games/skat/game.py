"""Skat, as the rest of the program meets it."""

from accessible_games.games.game import Game, Option, Variant
from accessible_games.games.skat.bots import Beginner, Companion, Expert, Regular
from accessible_games.games.skat.coach import SkatCoach
from accessible_games.games.skat.hint import hint
from accessible_games.games.skat.rules import Skat
from accessible_games.games.skat.rules.options import DEALS
from accessible_games.games.skat.tutorial import TUTORIAL
from accessible_games.games.skat.words import SkatNarrator

GAME = Game(
    rules=Skat(),
    texts="skat",
    narrator=SkatNarrator,
    bots={"leicht": Beginner, "mittel": Regular, "schwer": Expert},
    adaptive=Companion,
    hint=hint,
    coach=SkatCoach(),
    tutorial=TUTORIAL,
    options=[
        Option("deals", "skat-option-deals", DEALS, "skat-option-deals-question"),
        Option("kontra", "skat-option-kontra"),
        Option("ramsch", "skat-option-ramsch"),
    ],
    variants=[
        Variant("skat-option-official", {}),
        Variant("skat-option-pub", {"kontra": True, "ramsch": True}),
    ],
)
