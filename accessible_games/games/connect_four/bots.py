"""The computer players of Vier Gewinnt."""

from random import Random

from accessible_games.engine.rules import Bot
from accessible_games.games.connect_four.bitboard import PLACES, Position
from accessible_games.games.connect_four.rules import MOVES, BoardView
from accessible_games.games.connect_four.search import estimate


class Searcher(Bot[BoardView]):
    """Plays the move that looks best after a search."""

    nodes: int
    depth: int
    whim: float
    """How far it misjudges a move. It is too small to outweigh a result that the search saw."""

    def __init__(self, random: Random) -> None:
        self.random = random

    def think(self, view: BoardView) -> str:
        scores = estimate(Position.after(view.history), self.nodes, self.depth).scores
        return MOVES[max(scores, key=lambda c: scores[c] + self.random.gauss(0, self.whim))]


class Easy(Searcher):
    nodes, depth, whim = 100, 1, 6.0


class Medium(Searcher):
    nodes, depth, whim = 2_000, 3, 3.0


class Hard(Searcher):
    nodes, depth, whim = 40_000, PLACES, 0.5
