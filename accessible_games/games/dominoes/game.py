"""Domino, as the rest of the program meets it."""

from accessible_games.games.dominoes.bots import Heavy
from accessible_games.games.dominoes.narration import DominoNarrator
from accessible_games.games.dominoes.rules import ROUNDS, Dominoes
from accessible_games.games.game import Game, Option, Tutorial

GAME = Game(
    rules=Dominoes(),
    texts="domino",
    narrator=DominoNarrator,
    bots={"leicht": Heavy, "mittel": Heavy, "schwer": Heavy},
    hint=lambda words, view: DominoNarrator(words).own(view),
    tutorial=Tutorial(2, 0, (), ()),
    options=[Option("rounds", "domino-option-rounds", ROUNDS, "domino-option-rounds-question")],
)
