"""Mau-Mau, as the rest of the program meets it."""

from accessible_games.games.game import Game, Option
from accessible_games.games.mau_mau.bots import Beginner, Companion, Expert, Regular
from accessible_games.games.mau_mau.coach import MauMauCoach
from accessible_games.games.mau_mau.hint import hint
from accessible_games.games.mau_mau.rules import MauMau
from accessible_games.games.mau_mau.rules.events import ROUNDS
from accessible_games.games.mau_mau.tutorial import TUTORIAL
from accessible_games.games.mau_mau.words import MauMauNarrator

GAME = Game(
    rules=MauMau(),
    texts="maumau",
    narrator=MauMauNarrator,
    bots={"leicht": Beginner, "mittel": Regular, "schwer": Expert},
    adaptive=Companion,
    hint=hint,
    tutorial=TUTORIAL,
    coach=MauMauCoach(),
    options=[
        Option("rounds", "maumau-option-rounds", ROUNDS, "maumau-option-rounds-question"),
        *(Option(name, f"maumau-option-{name}") for name in ("sevens", "eights", "jacks")),
    ],
)
