"""Plays some moves out against the same guesses, and keeps what came of each."""

from collections.abc import Sequence
from itertools import islice
from math import dist, fsum, sqrt
from random import Random
from statistics import fmean

from accessible_games.games.dominoes.bots.evidence import Evidence
from accessible_games.games.dominoes.bots.guessing import Guess, Guesser
from accessible_games.games.dominoes.bots.junctions import lays_at
from accessible_games.games.dominoes.bots.playout import Leftovers, Playout
from accessible_games.games.dominoes.bots.prospects import Outlooks, most_playouts
from accessible_games.games.dominoes.bots.tactics import next_seat
from accessible_games.games.dominoes.bots.tilesets import fitting
from accessible_games.games.dominoes.rules.events import DominoView
from accessible_games.games.dominoes.rules.options import Options
from accessible_games.games.dominoes.rules.scoring import settle
from accessible_games.games.dominoes.rules.tiles import Ends

_NOTABLE_CHANCE = 0.06
"""Of winning the match. To lose this much is a mistake on its own."""
_NOTABLE_POINTS = 9
"""Of the round, so that a move still matters when the match is as good as decided."""
_HEAT = 120
_SURE = 2.5
"""By this many standard errors, a move is known to be a mistake or none."""
THREAT = 0.3
"""How much likelier a move must make it that the next seat lays its last tile."""


class Trial:
    """The moves must each lay a tile against the chain."""

    def __init__(self, view: DominoView, moves: Sequence[str], random: Random) -> None:
        self.view = view
        self.guesses: list[Guess] = []
        self.endings: dict[str, list[Leftovers]] = {move: [] for move in moves}
        self.evidence = evidence = Evidence(view)
        self._more = Guesser(view, evidence, random).guesses()
        self._lays = lays_at(view.options.highest, view.ends)
        self._playouts = {move: Playout(view, evidence) for move in moves}

    def play(self, guesses: int) -> None:
        for number, guess in enumerate(islice(self._more, guesses)):
            self.guesses.append(guess)
            for move, endings in self.endings.items():
                endings.append(self._playouts[move].after(self._lays[move], guess, number % 2 == 0))

    def holds(self, seat: int, numbers: Ends) -> float:
        """The chance that `seat` has a tile with any of these now."""
        tiles = fitting(numbers)
        return fmean(bool(guess.hands[seat] & tiles) for guess in self.guesses)

    def answers(self, seat: int, move: str) -> float:
        """The chance that `seat` has a tile for the ends that `move` leaves."""
        then = self._lays[move].then
        return self.holds(seat, (then.left, then.right))

    def danger(self, move: str) -> float:
        """The chance that the next seat goes out at once."""
        rival = next_seat(self.view)
        return self.answers(rival, move) if self.view.held[rival] == 1 else 0

    def stuck(self, seat: int, move: str) -> float:
        """In how many turns of this round `seat` will have to draw or pass."""
        return self._playouts[move].stuck[seat] / len(self.guesses)

    def pips_left(self, move: str) -> float:
        return fmean(left[self.view.seat] for left, _ in self.endings[move])

    def wins(self, move: str) -> float:
        """The chance of winning the round."""
        view = self.view
        return fmean(settle(*end, view.options)[1][view.seat] > 0 for end in self.endings[move])


def round_worth(points: Sequence[int], seat: int, options: Options) -> float:
    """What a round's points bring `seat` against its rivals, where 1 is notable."""
    rivals = [p for at, p in enumerate(points) if options.side_of(at) != options.side_of(seat)]
    # Without minus points, a round moves the lead only half as far.
    notable = _NOTABLE_POINTS * options.highest / 6 / (2 if options.target else 1)
    return (points[seat] - fmean(rivals)) / notable


def worths(view: DominoView, moves: Sequence[str], random: Random) -> dict[str, float]:
    """On the review's scale. No move counts as worse than its playouts have shown it to be."""
    trial, outlooks = Trial(view, moves, random), Outlooks(view)
    values: dict[Leftovers, float] = {}
    while True:
        trial.play(_HEAT)
        for ending in {end for endings in trial.endings.values() for end in endings} - set(values):
            points = round_worth(settle(*ending, view.options)[1], view.seat, view.options)
            values[ending] = outlooks[ending] / _NOTABLE_CHANCE + points
        results = {move: [values[end] for end in ends] for move, ends in trial.endings.items()}
        best = max(moves, key=lambda move: fsum(results[move]))
        gaps = {move: _gap(results[best], results[move]) for move in moves}
        settled = all(abs(gap - 1) > _SURE * error for gap, error in gaps.values())
        if settled or len(trial.guesses) * len(moves) >= most_playouts(view):
            break
    worth = {move: -max(gap - error, gap / 4) for move, (gap, error) in gaps.items()}
    for move in moves:
        if trial.danger(move) - trial.danger(best) >= THREAT:
            worth[move] = min(worth[move], -1)
    return worth


def _gap(better: list[float], worse: list[float]) -> tuple[float, float]:
    """The mean difference and its standard error."""
    count = len(better)
    mean = (fsum(better) - fsum(worse)) / count
    return mean, sqrt(max(0, dist(better, worse) ** 2 / count - mean**2) / count)
