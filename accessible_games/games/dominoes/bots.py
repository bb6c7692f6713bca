"""Domino's computer players."""

from random import Random

from accessible_games.engine.rules import Bot
from accessible_games.games.dominoes.rules import DominoView
from accessible_games.games.dominoes.tiles import LAYS


class Heavy(Bot[DominoView]):
    def __init__(self, random: Random) -> None:
        self._random = random

    def think(self, view: DominoView) -> str:
        return max(view.moves, key=lambda move: (sum(LAYS.get(move, ())), self._random.random()))
