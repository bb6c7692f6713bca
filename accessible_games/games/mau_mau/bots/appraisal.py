"""What a move was worth, tried until the answer no longer depends on the samples."""

from collections.abc import Sequence
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean
from threading import Event
from typing import NamedTuple

from accessible_games.games.mau_mau.bots.prospects import payoffs
from accessible_games.games.mau_mau.bots.reasons import danger, laid, reason
from accessible_games.games.mau_mau.rules.events import MauMauView

_UNTOLD = 0.45
"""In units, the most that a move loses if no reason speaks against it."""
_TIE = 0.01
"""And the least, so that the best move stands alone."""
_BATCH = 125
_BATCHES = 8
_SURE = 2.0
"""In standard errors."""
_CAUTION = 0.01
"""Decides between moves that lose anyway, for the one that stops the next seat."""


class _Loss(NamedTuple):
    mean: float
    error: float


def unit(view: MauMauView) -> float:
    """The least loss that is worth telling. With more players, each has less to lose."""
    return 0.07 - 0.01 * view.seats


def worth(view: MauMauView, moves: Sequence[str], random: Random, stop: Event) -> dict[str, float]:
    """In units. Each loss is less its standard error, so that noise makes no mistake."""
    plays = {move: laid(view, move) for move in moves}
    caution = {move: _CAUTION * danger(view, play) for move, play in plays.items()}
    results: dict[str, list[float]] = {move: [] for move in moves}
    racing = list(moves)
    for _ in range(_BATCHES):
        if stop.is_set():
            return {}
        for row in islice(payoffs(view, racing, random), _BATCH):
            for move, payoff in zip(racing, row, strict=True):
                results[move].append(payoff)
        best = max(racing, key=lambda move: fmean(results[move]) - caution[move])
        losses = {move: _loss(results[best], results[move]) for move in moves}
        racing = [m for m in racing if losses[m].mean - _SURE * losses[m].error < unit(view)]
        if all(losses[m].mean + _SURE * losses[m].error < unit(view) for m in racing):
            break
    found = {}
    for move, (mean, error) in losses.items():
        loss = max((mean - error) / unit(view), _TIE)
        if not (why := reason(view, plays[best], plays[move])):
            loss = min(loss, _UNTOLD)
        elif why.threat:
            loss = max(loss, 1.0)
        found[move] = -loss
    return found | {best: 0.0}


def _loss(best: Sequence[float], other: Sequence[float]) -> _Loss:
    """Over the deals on which both were tried."""
    gaps = [a - b for a, b in zip(best, other, strict=False)]
    mean = fmean(gaps)
    return _Loss(mean, sqrt(sum((gap - mean) ** 2 for gap in gaps)) / len(gaps))
