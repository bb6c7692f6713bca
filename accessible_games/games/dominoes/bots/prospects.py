"""Ranks the moves by playing each against many guesses at the hidden tiles."""

from itertools import islice
from math import dist, exp, fsum, sqrt
from operator import add
from random import Random

from accessible_games.games.dominoes.bots.evidence import Evidence
from accessible_games.games.dominoes.bots.guessing import Guesser
from accessible_games.games.dominoes.bots.junctions import lays_at
from accessible_games.games.dominoes.bots.playout import Leftovers, Playout
from accessible_games.games.dominoes.rules.events import DominoView
from accessible_games.games.dominoes.rules.scoring import is_decided, settle

_EFFORT = {2: 20_000, 3: 45_000, 4: 110_000}
"""By number of sides, the most playouts of one decision times the tiles still to be laid.

With more rivals a move matters less, so it takes more playouts to tell the best.
"""
_HEAT = 40
"""How many guesses all moves meet before the hopeless ones drop out."""
_SURE = 2.5
"""By this many standard errors, a move is behind for good."""
_NEGLIGIBLE = 0.001
"""A difference in the chance of winning that is not worth more playouts."""

_SWING = 26
"""About how far one round can turn the lead, with tiles up to 6:6."""
_LAST_SWING = 2
"""Above zero, so that a narrow result of the last round counts as less sure than a wide one."""
_POINTS_PER_ROUND = 50
"""On the way to a target. Generous, as those rounds swing less: they bring no minus points."""
_WORTH_OF_A_POINT = 0.0002
"""Keeps `schwer` playing for points when the match is as good as decided."""


def ranked_moves(view: DominoView, random: Random) -> list[str]:
    """The legal moves, which must each lay a tile against the chain, the best first."""
    evidence, outlooks = Evidence(view), Outlooks(view)
    guesses, playout = Guesser(view, evidence, random).guesses(), Playout(view, evidence)
    lays = lays_at(view.options.highest, view.ends)
    # Shuffled, so that chance decides between moves that seem equal.
    running = random.sample(view.moves, len(view.moves))
    results: dict[str, list[float]] = {move: [] for move in running}
    dropped: list[str] = []
    playouts = most_playouts(view)
    while len(running) > 1 and playouts > 0:
        # All moves meet the same guess, so that its luck cancels out between them.
        for number, guess in enumerate(islice(guesses, _HEAT)):
            for move in running:
                results[move].append(outlooks[playout.after(lays[move], guess, number % 2 == 0)])
        playouts -= _HEAT * len(running)
        running.sort(key=lambda move: -fsum(results[move]))
        hopeless = [move for move in running[1:] if _is_behind(results[move], results[running[0]])]
        running, dropped = [move for move in running if move not in hopeless], hopeless + dropped
    return running + dropped


def most_playouts(view: DominoView) -> int:
    effort = _EFFORT[len(view.options.sides(view.seats))]
    # Among more tiles the same hand seldom comes twice, so each guess costs more.
    return effort // (sum(view.held) + view.stock) // (1 if view.options.highest == 6 else 4)


def _is_behind(results: list[float], best: list[float]) -> bool:
    return fsum(best) - fsum(results) + _NEGLIGIBLE * len(best) >= _SURE * dist(results, best)


class Outlooks(dict[Leftovers, float]):
    """About the own side's chance of winning the match, by how this round ends."""

    def __init__(self, view: DominoView) -> None:
        self._view = view
        self._scores = view.scores[: len(view.options.sides(view.seats))]
        self._side = view.options.side_of(view.seat)

    def __missing__(self, ending: Leftovers) -> float:
        _, points = settle(*ending, self._view.options)
        totals: list[int] = list(map(add, self._scores, points))
        swing, top = self._swing(totals), max(totals)
        shares = [exp((total - top) / swing) for total in totals]
        lead = totals.pop(self._side) - max(totals)
        self[ending] = outlook = shares[self._side] / fsum(shares) + _WORTH_OF_A_POINT * lead
        return outlook

    def _swing(self, totals: list[int]) -> float:
        """How far the rounds still to come can turn the lead."""
        options, played = self._view.options, self._view.round
        if is_decided(totals, played, options):
            return _LAST_SWING
        heaviness, to_come = options.highest / 6, float(options.rounds - played)
        if options.target:
            to_come = (options.target - max(totals)) / (_POINTS_PER_ROUND * heaviness) + 0.5
        return _SWING * heaviness * sqrt(to_come)
