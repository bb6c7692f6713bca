"""Domino, as the rest of the program meets it."""

from accessible_games.games.dominoes.bots import Beginner, Expert, Regular
from accessible_games.games.dominoes.hint import hint
from accessible_games.games.dominoes.narration import DominoNarrator
from accessible_games.games.dominoes.rules import ROUNDS, Dominoes
from accessible_games.games.dominoes.tutorial import TUTORIAL
from accessible_games.games.game import Game, Option

GAME = Game(
    rules=Dominoes(),
    texts="domino",
    narrator=DominoNarrator,
    bots={"leicht": Beginner, "mittel": Regular, "schwer": Expert},
    hint=hint,
    tutorial=TUTORIAL,
    options=[Option("rounds", "domino-option-rounds", ROUNDS, "domino-option-rounds-question")],
)
