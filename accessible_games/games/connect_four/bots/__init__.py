"""The computer players of Vier Gewinnt."""

from accessible_games.engine.rules import Bot
from accessible_games.games.adaptive import Adaptive
from accessible_games.games.connect_four.bots.bitboard import (
    PLACES,
    Position,
    best_columns,
    bit,
    landings,
    places,
    threats,
)
from accessible_games.games.connect_four.bots.search import FULL_BUDGET, estimate
from accessible_games.games.connect_four.bots.solver import exact_scores
from accessible_games.games.connect_four.bots.tactics import blocking
from accessible_games.games.connect_four.rules.board import MOVES, direction, line_through
from accessible_games.games.connect_four.rules.events import BoardView

_NOTICED = {"up": 0.8, "across": 0.65, "rising": 0.35, "falling": 0.35}
"""How often a beginner sees a threat that needs blocking now, by its direction."""
_NOTICED_EARLY = 0.5
"""How much of that is left while the threat's place is still out of reach."""


class Searcher(Bot[BoardView]):
    """Plays the move that looks best after a search."""

    depth: int
    whim: float
    """How far it misjudges a move. It is too small to outweigh a result that the search saw."""

    def think(self, view: BoardView) -> str:
        position, overlooked = Position.after(view.history), self.overlooks(view)
        scores = estimate(position, FULL_BUDGET, self.depth, overlooked).scores
        column = max(scores, key=lambda c: scores[c] + self.random.gauss(0, self.whim))
        return MOVES[blocking(position, [column, *best_columns(scores)], overlooked)[0]]

    def overlooks(self, view: BoardView) -> int:
        """The places on which it misses a threat this turn."""
        return 0


class Easy(Searcher):
    """A beginner: it never misses its own win, but walks into traps and overlooks threats."""

    depth, whim = 1, 15.0
    attention = 1.0

    def overlooks(self, view: BoardView) -> int:
        position = Position.after(view.history)
        missed = 0
        for place in places(threats(position.rival, position.taken)):
            chance = _NOTICED[direction(line_through(view.columns, place, 1 - view.seat))]
            if not bit(place) & landings(position.taken):
                chance *= _NOTICED_EARLY
            if self.random.random() >= chance * self.attention:
                missed |= bit(place)
        return missed


class Novice(Easy):
    """Has eyes for little but its own stones."""

    whim, attention = 120.0, 0.3


class Medium(Searcher):
    depth, whim = 3, 4.0


class Hard(Searcher):
    depth, whim = PLACES, 0.5


class Master(Hard):
    """Perfect play: the fastest win, or else a draw, or else the longest resistance."""

    def think(self, view: BoardView) -> str:
        position = Position.after(view.history)
        scores = exact_scores(position)
        if scores is None:
            self.limitation = "no-solver"
            return super().think(view)
        return MOVES[self.random.choice(blocking(position, best_columns(scores)))]


class Companion(Adaptive[BoardView]):
    def blunder(self, view: BoardView) -> str:
        return Novice(self.random).think(view)
