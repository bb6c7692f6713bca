"""Why one move before the first card, or a Kontra, is worse than another."""

from random import Random

from accessible_games.games.cards.rules import JACK, SUITS, Card, without
from accessible_games.games.skat.bots.habits import ENOUGH, favourite_game, strength
from accessible_games.games.skat.bots.prospects import Care, Prospect, best_plan, compare
from accessible_games.games.skat.bots.remarks import Remark, assets, tenths
from accessible_games.games.skat.bots.solver import Effort
from accessible_games.games.skat.rules import bid_of
from accessible_games.games.skat.rules.contracts import (
    RICH,
    TRUMP,
    Contract,
    eyes,
    of_suit,
    suit_of,
)
from accessible_games.games.skat.rules.events import SkatView
from accessible_games.games.skat.rules.outlook import exposed, unseen, worth
from accessible_games.games.skat.rules.scoring import BIDS, TRICKS

_CARE = Care(Effort(96, 100_000, 12), Effort(96))
_PLAYABLE = 0.6
"""The chance from which a hand is fit for a game, if the bid allows it."""
_DOUBLING_CHANCE = 0.75
_TO_DOUBLE = {"trumps": 5, "jacks": 4}
"""With the side aces, in a suit game and in a Grand."""
_GLARING = 2
"""Trumps and aces, above or below what a beginner bids with."""
_NULL_GAPS = 2
"""With no more weak suits, a hand may have been meant for a Null."""


def prospects_of(view: SkatView, *moves: str) -> list[Prospect]:
    """The same for the same view."""
    return list(compare(view, moves, Random(0), _CARE).values())


def bid_fault(view: SkatView, worse: str, better: str) -> list[Remark]:
    if worse == "pass":
        (plan,) = prospects_of(view, better)
        return [*_outlook(view, plan), Remark("worth", _value(view, plan))]
    bid, natural = bid_of(view.deal, worse), best_plan(view, BIDS[0])
    if _value(view, natural) < bid and (natural.chance or 0) >= _PLAYABLE:
        return [Remark("outbids", _value(view, natural), bid, game=natural.contract)]
    # With a bad hand the cheapest loss is a Null, but that is not what its player had in mind.
    (plan,) = prospects_of(view, worse)
    return [assets(view, favourite_game(view.hand)), Remark("poor-odds", tenths(plan.chance or 0))]


def doubling_fault(view: SkatView) -> list[Remark]:
    """For doubling as for failing to."""
    contract = view.deal.contract
    assert contract
    (doubled,) = prospects_of(view, view.moves[-1])
    odds = Remark("side-odds", tenths(doubled.chance or 0))
    defends_null = contract.kind == "null" and view.seat != view.deal.declarer
    return [odds] if defends_null else [assets(view, contract), odds]


def is_fit_to_double(view: SkatView, prospect: Prospect) -> bool:
    """Not by the odds alone, which may rest on what the others' bids and cards seem to betray."""
    assert view.deal.contract
    counted = assets(view, view.deal.contract)
    enough = counted.amount + counted.other >= _TO_DOUBLE.get(counted.name, TRICKS)
    return enough and (prospect.chance or 0) >= _DOUBLING_CHANCE


def game_fault(view: SkatView, worse: Prospect, better: Prospect) -> list[Remark]:
    """For Hand or the skat, and for the declaration."""
    bad, good, bid = worse.contract, better.contract, view.deal.bid
    assert bad and good
    if _value(view, worse) < bid <= _value(view, better):
        return [Remark("outbids", _value(view, worse), bid, game=bad)]
    odds = tenths(better.chance or 0), tenths(worse.chance or 0)
    if odds[0] <= odds[1] + 1 and _value(view, better) > _value(view, worse):
        dearer = Remark("dearer", _value(view, better), _value(view, worse), game=good)
        return [*_outlook(view, better), dearer]
    if odds[0] <= odds[1]:
        return []
    if bad.announced and bad.kind == good.kind:
        needs = "needs-all" if bad.announces("schwarz") else "needs-ninety"
        return [Remark("lies-open" if bad.kind == "null" else needs), Remark("odds-against", *odds)]
    if bad.hand != good.hand:
        return [assets(view, bad), Remark("no-discards"), Remark("odds-against", *odds)] * bad.hand
    theirs, ours = assets(view, bad), assets(view, good)
    return [] if theirs[:3] == ours[:3] else [ours, theirs, Remark("odds-against", *odds)]


def discard_fault(
    view: SkatView, bad: Card, good: Card, worse: Prospect, better: Prospect
) -> list[Remark]:
    """Each card comes with the best that can be made of it."""
    game = better.contract
    assert game
    kind = game.kind

    def rest(card: Card) -> tuple[Card, ...]:
        return without(of_suit(view.hand, suit_of(card, kind), kind), card)

    if kind == "null":
        risky = exposed(view.hand, unseen(view))
        return [Remark("null-gap")] if good in risky and bad not in risky else []
    if suit_of(bad, kind) == TRUMP != suit_of(good, kind):
        return [Remark("discards-trump", game=game)]
    if bad[1] == "A" != good[1]:
        return [Remark("discards-ace")]
    if good[1] == "T" and good[0] + "A" in unseen(view) and eyes([bad]) < RICH:
        return [Remark("banks")]
    ten = bad[0] + "T"
    if rest(bad) == (ten,) and ten not in worse.discards and bad[0] + "A" in unseen(view):
        return [Remark("bares", cards=(ten,))]
    if not without(rest(good), *better.discards) and without(rest(bad), *worse.discards):
        return [Remark("voids", suit=good[0])]
    return [Remark("banks-more", more)] if (more := eyes([good]) - eyes([bad])) > 2 else []


def glaring(view: SkatView, worse: str, better: str) -> list[Remark]:
    """Without the solver: what a beginner's count of trumps and aces already shows."""
    if view.deal.contract or not {worse, better} & {"pass", *(f"discard {s}J" for s in SUITS)}:
        return []
    game = favourite_game(view.hand)
    surplus, value = strength(view.hand, game) - ENOUGH, worth(view, game).value
    if assets(view, Contract("null")).amount <= _NULL_GAPS:
        return []
    if view.deal.phase == "discarding":
        is_jack, is_spare = worse[-1] == JACK, suit_of(better[-2:], game.kind) != TRUMP
        return [Remark("discards-trump", game=game)] * (is_jack and is_spare and better[-1] != "A")
    if worse == "pass" and surplus >= _GLARING and bid_of(view.deal, better) <= value:
        return [assets(view, game), Remark("worth", value)]
    return [assets(view, game), Remark("too-few")] * (better == "pass" and surplus <= -_GLARING)


def _outlook(view: SkatView, plan: Prospect) -> list[Remark]:
    assert plan.contract
    return [assets(view, plan.contract), Remark("odds", tenths(plan.chance or 0))]


def _value(view: SkatView, plan: Prospect) -> int:
    assert plan.contract
    return worth(view, plan.contract).value
