"""Domino's computer players. None remembers anything: the view holds the round's history."""

from collections.abc import Sequence

from accessible_games.engine.rules import Bot
from accessible_games.games.adaptive import Adaptive
from accessible_games.games.dominoes.bots.prospects import ranked_moves
from accessible_games.games.dominoes.bots.tactics import traits
from accessible_games.games.dominoes.rules.events import DominoView
from accessible_games.games.dominoes.rules.tiles import LAYS

_OVERLOOKED = 0.5
"""How likely `leicht` is to miss a move, once it has found one."""


class _Picker(Bot[DominoView]):
    def think(self, view: DominoView) -> str:
        if len(view.moves) == 1:
            return view.moves[0]
        # Shuffled, so that chance decides between moves that seem equal.
        return self._pick(view, self.random.sample(view.moves, len(view.moves)))

    def _pick(self, view: DominoView, moves: Sequence[str]) -> str:
        """One of several moves, which all lay a tile."""
        raise NotImplementedError


class Beginner(_Picker):
    """Sheds the heaviest tile that it notices, with no thought for the ends that it leaves."""

    def _pick(self, view: DominoView, moves: Sequence[str]) -> str:
        first, *rest = moves
        noticed = [first, *(move for move in rest if self.random.random() >= _OVERLOOKED)]
        return max(noticed, key=lambda move: sum(LAYS[move]))


class Regular(_Picker):
    """Follows the rules of thumb, but does not count the tiles that are out."""

    def _pick(self, view: DominoView, moves: Sequence[str]) -> str:
        merits = {move: facts.merits() for move, facts in traits(view).items()}
        return max(moves, key=lambda move: sum(merits[move].values()) - merits[move]["scarce"])


class Expert(_Picker):
    """Tries each move against many hands that the others could hold."""

    def _pick(self, view: DominoView, moves: Sequence[str]) -> str:
        return ranked_moves(view, self.random)[0]


class Companion(Adaptive[DominoView]):
    def blunder(self, view: DominoView) -> str:
        """Saves the heavy tiles for later, as if they were the valuable ones."""
        moves = self.random.sample(view.moves, len(view.moves))
        return min(moves, key=lambda move: sum(LAYS.get(move, ())))
