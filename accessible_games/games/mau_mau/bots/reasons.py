"""What a player can tell two moves apart by, for the hint and the coach."""

from typing import NamedTuple

from accessible_games.games.cards.rules import PACK, Card, Cards, without
from accessible_games.games.mau_mau.bots.playout import BIT, bits
from accessible_games.games.mau_mau.bots.prospects import lacks, unseen
from accessible_games.games.mau_mau.rules import PENALTY, PLAYS, POINTS
from accessible_games.games.mau_mau.rules.events import Demand, MauMauView

_FEWER = 2
_DEARER = 6
"""The least differences in cards that fit, and in points, that count as a reason."""
_SAFER = 0.25
_STOPPERS = ("seven", "eight", "lacked", "scarce")


class Laid(NamedTuple):
    """A move, and what it leaves."""

    card: Card
    """Empty for a draw or a pass."""
    demand: Demand
    skips: bool
    rest: Cards
    follows: Cards
    """Of the rest, those that fit on it, but for a Bube."""
    answers: Cards
    """Of the unseen cards, those that the next seat could lay on it."""
    lacked: bool
    """The next seat drew when this suit was asked for, and mostly holds the same cards still."""

    @property
    def suit(self) -> str:
        return self.demand.wish or self.demand.top[0]


class Reason(NamedTuple):
    kind: str
    threat: bool = False
    """It stands in the way of the next seat's last card."""


def next_seat(view: MauMauView) -> int:
    return (view.seat + 1) % view.seats


def laid(view: MauMauView, move: str) -> Laid:
    options, (card, wish) = view.options, PLAYS.get(move, ("", ""))
    calm = Demand(card, wish) if card else Demand(view.top, view.demand.wish)
    demand = Demand(card, wish, PENALTY) if card and options.punishes(card) else calm
    skips, rest = bool(card) and options.skips(card), without(view.hand, card)
    suit = bits(c for c in PACK if c[0] == (calm.wish or calm.top[0]) and not options.wishes(c))
    without_it = sum(barred & suit == suit for barred in lacks(view, next_seat(view)))
    return Laid(
        card,
        demand,
        skips,
        rest,
        tuple(each for each in rest if calm.admits(each, options) and not options.wishes(each)),
        tuple(each for each in unseen(view) if demand.admits(each, options) and not skips),
        not skips and 2 * without_it > view.held[next_seat(view)],
    )


def danger(view: MauMauView, move: Laid) -> float:
    """The chance that the next seat goes out at once."""
    if view.held[next_seat(view)] > 1 or not move.rest:
        return 0.0
    (barred,) = lacks(view, next_seat(view))
    possible = [card for card in unseen(view) if not BIT[card] & barred] or unseen(view)
    return sum(card in move.answers for card in possible) / len(possible)


def reason(view: MauMauView, good: Laid, bad: Laid) -> Reason | None:
    """The weightiest thing that holds for the good move and not for the bad one."""
    holding = [kind for kind, holds in _differences(view, good, bad).items() if holds]
    # Between two players an 8 only puts the question off.
    delays = view.seats == 2 and good.skips
    if good.rest and not delays and danger(view, bad) - danger(view, good) >= _SAFER:
        for kind in holding:
            if kind in _STOPPERS:
                return Reason(kind, threat=True)
    return Reason(holding[0]) if holding else None


def _differences(view: MauMauView, good: Laid, bad: Laid) -> dict[str, bool]:
    options, alone = view.options, view.seats == 2
    keeps_jack = bool(bad.demand.wish and bad.card and not (good.card and good.demand.wish))
    if not (good.card and good.rest):
        return {"out": not good.rest and bool(bad.rest), "keep-jack": keeps_jack}
    again, bad_again = (
        [c for c in each.rest if each.demand.admits(c, options)] for each in (good, bad)
    )
    sevens = [any(map(options.punishes, cards)) for cards in (good.rest, bad.rest, unseen(view))]
    dearer = bool(bad.card) and POINTS[good.card[1]] - POINTS[bad.card[1]] >= _DEARER
    return {
        "counter": not bad.card and view.demand.penalty > 0,
        "sheds": not bad.card,
        "keep-jack": keeps_jack,
        "eight": good.skips > bad.skips and (bool(again) or not alone),
        "idle-eight": alone and bad.skips > good.skips and not bad_again,
        "seven": good.demand.penalty > bad.demand.penalty,
        "points": options.rounds > 1 and dearer,
        "lacked": good.lacked > bad.lacked and not bad.skips,
        "follow": len(good.follows) > len(bad.follows),
        "keep-seven": sevens == [True, False, True],
        "scarce": len(good.answers) + _FEWER <= len(bad.answers) and not good.skips,
    }
