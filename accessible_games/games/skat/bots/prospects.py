"""What each legal move is worth, judged from the seat's own view."""

from collections.abc import Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from accessible_games.games.cards.rules import Cards
from accessible_games.games.skat.bots.solver import Candidate, Effort, rate
from accessible_games.games.skat.rules import asked
from accessible_games.games.skat.rules.contracts import Contract
from accessible_games.games.skat.rules.events import SkatView
from accessible_games.games.skat.rules.scoring import DECLARER_POINTS, offered


class Care(NamedTuple):
    """How hard to think before the first card, and about each card."""

    plans: Effort
    cards: Effort
    timid: bool = False
    """Whether to choose the safest game rather than the most profitable, and only a safe one."""


CASUAL = Care(Effort(0), Effort(0), timid=True)
THOROUGH = Care(Effort(96, 200_000, 12), Effort(64, 400_000, 21))

_SHORT_LIST = 4
"""How many games or discards are tried in sampled deals, of those that look best."""
_NEAR = 25
"""A game that looks worse than the best by more points than this is not tried."""
_OPEN_BIDS = range(-50, 45)
"""Only for a bid that looks worth these points can trying change the answer."""
_GLANCE_SHARE = 0.35
_SAFE_CHANCE = 0.7
_TIMID_POINTS = 4000
"""What the whole range of chances weighs for the timid, beside the points."""
_PASS_POINTS = 9.0
"""What defending is worth: 40 points for about two games in nine."""
_LIKING_POINTS = 1.0
_DOUBLING_CHANCES = {"kontra": 0.6, "re": 0.85}
_DOUBLING_EFFORT = Effort(64)


class Prospect(NamedTuple):
    chance: float | None
    """That the seat's side wins, or that the seat does not lose a Ramsch. None for a pass."""
    points: float
    """Expected tournament points. A defender counts the declarer's, with the other sign."""
    merit: float
    """What to choose by: the points, with instinct deciding where they are close."""
    contract: Contract | None = None
    """Before the first card, the game that is in mind."""
    discards: Cards = ()
    """Both of those that go with it, once the skat is taken."""


def best_move(prospects: dict[str, Prospect]) -> str:
    return max(prospects, key=lambda move: prospects[move].merit)


def appraise(view: SkatView, random: Random, care: Care = THOROUGH) -> dict[str, Prospect]:
    """For each of `view.moves`; or raises `NoSolver`. At a glance, a card has only a merit."""
    deal, seed = view.deal, random.getrandbits(32)
    if deal.phase == "playing":
        return _cards(view, care.cards, seed)
    if deal.phase == "bidding":
        return _bids(view, care, seed)
    plans = _tried(view, _glanced(view, deal.bid, care), deal.bid, care.plans, seed)
    prospects: dict[str, Prospect] = {}
    for option in sorted(plans, key=lambda option: -plans[option].merit):
        for move in _moves_towards(option, view):
            prospects.setdefault(move, plans[option])
    return {move: prospects[move] for move in view.moves}


def compare(
    view: SkatView, moves: Sequence[str], random: Random, care: Care
) -> dict[str, Prospect]:
    """Like `appraise`, but only for these moves, and each game is tried however bad it looks."""
    deal = view.deal
    if deal.phase in ("bidding", "playing"):
        # A jump is measured against the lowest bid, and Kontra against the best card.
        needed = {*moves, view.moves[0], "pass"} if deal.phase == "bidding" else {*moves}
        kept = tuple(m for m in view.moves if m in needed or needed & _DOUBLING_CHANCES.keys())
        prospects = appraise(replace(view, moves=kept), random, care)
        return {move: prospects[move] for move in moves}
    seed, plans = random.getrandbits(32), _glanced(view, deal.bid, care)

    def prospect(move: str) -> Prospect:
        own = {option: plans[option] for option in plans if move in _moves_towards(option, view)}
        tried = _tried(view, own, deal.bid, care.plans, seed)
        return max(tried.values(), key=lambda plan: plan.merit)

    return {move: prospect(move) for move in moves}


def best_plan(view: SkatView, bid: int) -> Prospect:
    """At a glance, and before the first card: what the seat would play at this bid."""
    return next(iter(_glanced(view, bid, THOROUGH).values()))


def _options(view: SkatView, bid: int) -> list[Candidate]:
    if not view.deal.took_skat:
        hands = [True] if view.deal.phase == "declaring" else [False, True]
        return [Candidate(contract) for hand in hands for contract in offered(hand, bid)]
    return [
        Candidate(contract, view.skat + cards)
        for contract in offered(False, bid)
        for cards in combinations(view.hand, 2 - len(view.skat))
    ]


def _moves_towards(option: Candidate, view: SkatView) -> list[str]:
    if view.deal.phase == "skat":
        return ["hand" if option.contract.hand else "take"]
    if view.deal.phase == "discarding":
        return [f"discard {card}" for card in option.cards]
    return [option.contract.move]


def _glanced(view: SkatView, bid: int, care: Care) -> dict[Candidate, Prospect]:
    """The best first."""
    options, plans = _options(view, bid), {}
    ratings = rate(view, options, bid, Effort(0), 0)
    for option, (_, chance, points) in zip(options, ratings, strict=True):
        merit = points + care.timid * _TIMID_POINTS * (chance - _SAFE_CHANCE)
        plans[option] = Prospect(chance, points, merit, option.contract, option.cards)
    return dict(sorted(plans.items(), key=lambda plan: -plan[1].merit))


def _tried(
    view: SkatView, plans: dict[Candidate, Prospect], bid: int, effort: Effort, seed: int
) -> dict[Candidate, Prospect]:
    """With those that look best tried in sampled deals. No other may then come out ahead."""
    if not effort.samples:
        return plans
    least = next(iter(plans.values())).points - _NEAR
    # Whichever game is in mind, taking the skat is one and the same thing to try.
    taking = [option for option in plans if not (option.cards or option.contract.hand)]
    near = [option for option in plans if plans[option].points >= least and option not in taking]
    short_list = [*taking[:1], *near][:_SHORT_LIST]
    tried = {}
    for option, rating in zip(short_list, rate(view, short_list, bid, effort, seed), strict=True):
        glance = plans[option]
        chance = rating.chance + _GLANCE_SHARE * ((glance.chance or 0) - rating.chance)
        points = rating.points + _GLANCE_SHARE * (glance.points - rating.points)
        tried[option] = glance._replace(chance=_clamped(chance), points=points, merit=points)
    worst = min(tried.values(), key=lambda prospect: prospect.points)
    return {option: _behind(prospect, worst) for option, prospect in plans.items()} | tried


def _bids(view: SkatView, care: Care, seed: int) -> dict[str, Prospect]:
    def prospect(bid: int, effort: Effort) -> Prospect:
        plans = _glanced(view, bid, care)
        if round(next(iter(plans.values())).points) in _OPEN_BIDS:
            plans = _tried(view, plans, bid, effort, seed)
        return max(plans.values(), key=lambda plan: plan.merit)

    lowest = prospect(asked(view.deal), care.plans)
    prospects = {view.moves[0]: lowest}
    for jump in view.moves[1:-1]:
        prospects[jump] = _behind(prospect(int(jump.split()[1]), Effort(0)), lowest)
    passing = _PASS_POINTS if view.deal.bid else 0
    return prospects | {"pass": Prospect(None, passing, passing, lowest.contract)}


def _cards(view: SkatView, effort: Effort, seed: int) -> dict[str, Prospect]:
    contract, doubling = view.deal.contract, view.moves[-1]
    assert contract
    moves = [move for move in view.moves if move not in _DOUBLING_CHANCES]
    if doubling in _DOUBLING_CHANCES:
        effort = max(effort, _DOUBLING_EFFORT)
    options = [Candidate(contract, (move.split()[1],)) for move in moves]
    prospects = {
        move: Prospect(_clamped(chance), points, points + _LIKING_POINTS * liking)
        for move, (liking, chance, points) in zip(
            moves, rate(view, options, view.deal.bid, effort, seed), strict=True
        )
    }
    if doubling in _DOUBLING_CHANCES:
        best = prospects[best_move(prospects)]
        chance = best.chance or 0
        points = 2 * best.points - DECLARER_POINTS * (2 * chance - 1)
        prospects[doubling] = Prospect(
            chance, points, best.merit + chance - _DOUBLING_CHANCES[doubling]
        )
    return prospects


def _behind(prospect: Prospect, other: Prospect) -> Prospect:
    points, merit = min(prospect.points, other.points), min(prospect.merit, other.merit - 1)
    return prospect._replace(points=points, merit=merit)


def _clamped(chance: float) -> float:
    return min(1, max(0, chance))
