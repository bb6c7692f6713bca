"""The challenges that ended against the odds, as one seat could reckon them."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from accessible_games.games.skull.bots.odds import read_rivals
from accessible_games.games.skull.bots.stakes import Stakes
from accessible_games.games.skull.rules.events import SkullView
from accessible_games.games.skull.rules.rounds import Round

_UNLIKELY, _UNEXPECTED = 0.25, 0.4
"""The second is for one's own failure: even the safest stack is seldom safer than that."""

Turn = tuple[int, SkullView]
"""The step at which the seat moved, and its view before."""


class Surprise(NamedTuple):
    turn: Turn
    """At which the seat took that chance."""
    chance: float
    """That the challenge would succeed."""


def surprise(round: Round, turns: Sequence[Turn]) -> Surprise | None:
    """`turns` are all of the seat's in this round, which may be unfinished."""
    calls = [turn for turn in turns if turn[1].phase in ("add", "bid")]
    if not calls or not (round.failed or 0 < round.bid == len(round.shown)):
        return None
    view = calls[-1][1]
    flips = [turn for turn in turns if turn[1].phase == "flip"]
    if flips:
        found = _own(round, calls[-1], flips)
    elif view.round.bid == round.bid and (round.wins[round.challenger] or not round.failed):
        found = Surprise(calls[-1], Stakes(view).holders_chance())
    else:
        return None
    likelihood = 1 - found.chance if round.failed else found.chance
    return found if likelihood <= (_UNEXPECTED if flips and round.failed else _UNLIKELY) else None


def _own(round: Round, bid: Turn, flips: Sequence[Turn]) -> Surprise:
    """By the stacks that were really turned. A failure is bad luck only if all of them were."""
    turned = [(view, round.shown[len(view.round.shown)].seat) for _, view in flips]
    if round.failed:
        return Surprise(flips[-1], min(Stakes(view).chance_from(seat) for view, seat in turned))
    return Surprise(bid, prod(1 - read_rivals(view)[seat].skull[0] for view, seat in turned))
