"""Domino's computer players. None remembers anything: the view holds the round's history."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt, tanh
from random import Random

from accessible_games.engine.rules import Bot
from accessible_games.games.dominoes.guessing import Dealer
from accessible_games.games.dominoes.playout import play_out
from accessible_games.games.dominoes.rules import DominoView
from accessible_games.games.dominoes.tactics import traits
from accessible_games.games.dominoes.tiles import LAYS, ends_after
from accessible_games.games.dominoes.tilesets import tile_set

PLAYOUTS = 500
"""For one decision of `schwer`, shared among the legal moves."""

_OVERLOOKED = 0.5
"""How likely `leicht` is to miss a move, once it has found one."""
_SWING = 50
"""About how far one round can turn the lead."""
_LAST_SWING = 8
"""Above zero, so that a narrow result of the last round counts as less sure than a wide one."""
_WORTH_OF_A_POINT = 0.001
"""Keeps `schwer` playing for points when the match is as good as decided."""


class _Player(Bot[DominoView]):
    def __init__(self, random: Random) -> None:
        self._random = random

    def think(self, view: DominoView) -> str:
        if len(view.moves) == 1:
            return view.moves[0]
        # Shuffled, so that chance decides between moves that seem equal.
        return self._pick(view, self._random.sample(view.moves, len(view.moves)))

    def _pick(self, view: DominoView, moves: Sequence[str]) -> str:
        """One of several moves, which all lay a tile."""
        raise NotImplementedError


class Beginner(_Player):
    """Sheds the heaviest tile that it notices, with no thought for the ends that it leaves."""

    def _pick(self, view: DominoView, moves: Sequence[str]) -> str:
        first, *rest = moves
        noticed = [first, *(move for move in rest if self._random.random() >= _OVERLOOKED)]
        return max(noticed, key=lambda move: sum(LAYS[move]))


class Regular(_Player):
    """Follows the rules of thumb, but does not count the tiles that are out."""

    def _pick(self, view: DominoView, moves: Sequence[str]) -> str:
        def worth(move: str) -> int:
            merits = traits(view, LAYS[move]).merits()
            return sum(merits.values()) - merits["scarce"]

        return max(moves, key=worth)


class Expert(_Player):
    """Tries each move against many hands that the others could hold."""

    def _pick(self, view: DominoView, moves: Sequence[str]) -> str:
        return max(moves, key=prospects(view, self._random).__getitem__)


def prospects(view: DominoView, random: Random) -> dict[str, float]:
    """For each legal move, which must lay a tile, how well it does: the higher the better."""
    dealer = Dealer(view, random)
    lays = [
        (move, tile_set([LAYS[move]]), ends_after(view.ends, LAYS[move])) for move in view.moves
    ]
    results = {move: Counter[tuple[int, ...]]() for move in view.moves}
    for _ in range(PLAYOUTS // len(lays)):
        # All moves meet the same deal, so that its luck cancels out between them.
        hands, stock = dealer.deal()
        for move, tile, ends in lays:
            after = hands.copy()
            after[view.seat] ^= tile
            results[move][play_out(after, stock, ends, view.seat)] += 1
    return {
        move: sum(count * _outlook(view, points) for points, count in counts.items())
        for move, counts in results.items()
    }


def _outlook(view: DominoView, points: Sequence[int]) -> float:
    """From about -1, the match is lost, to 1, it is won, if this round brings `points`."""
    totals = [score + gain for score, gain in zip(view.scores, points, strict=True)]
    lead = totals.pop(view.seat) - max(totals)
    swing = _SWING * sqrt(view.rounds - view.round) or _LAST_SWING
    return tanh(lead / swing) + _WORTH_OF_A_POINT * lead
