"""What a move was worth, and what a player could have told it from a better one by."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from accessible_games.games.tower.bots.belief import expected
from accessible_games.games.tower.bots.planner import USUAL_GRIP, Plan, Planner
from accessible_games.games.tower.rules.counting import liking
from accessible_games.games.tower.rules.events import TowerView
from accessible_games.games.tower.rules.model import Direction
from accessible_games.games.tower.rules.shape import (
    Block,
    Handgrip,
    free_places,
    is_fatal,
    reachable,
)
from accessible_games.games.tower.rules.statics import AXES, Tower, axis, push

UNIT = 0.03
"""The least chance of a fall that is worth telling."""
_RISKIER = 0.75 * UNIT
_UNTOLD = 0.1
"""In units, the most that a move loses if no `Faults` speak against it."""
_SLIGHT = 0.9
"""And the most for a tap or a missed trap. That is no mistake, but to do better earns praise."""
_TRAP = 0.1
"""By how much a trap must raise the risk of the next pull."""
_GRIP_STEPS = 5
_FATAL = 2.0
_DOUBT = 0.004
"""Costs, on the planner's scale."""
_FIRMER = 0.1
_NARROWER = 1.0
"""The least differences in grip, and in millimetres of margin, that count as a cause."""


class Peril(NamedTuple):
    """How a move brings the weight nearer to an edge."""

    kind: Literal["gap", "drag", "counterweight", "place"]
    towards: Direction
    layer: int
    """The narrow one, over which the tower would tip."""
    leans: bool
    """Whether the players had been told that it leans that way."""


class Faults(NamedTuple):
    """Of one move, beside a better one."""

    fatal: bool = False
    miscounted: bool = False
    firm: bool = False
    """The block sat more firmly, for all that was known, or a tap would have told."""
    peril: Peril | None = None


class Appraisal(Planner):
    def __init__(self, view: TowerView) -> None:
        super().__init__(view)
        firmest = (1 + self.model.friction) * max(1, self.model.side_grip)
        self._step = firmest / _GRIP_STEPS
        self._margins: dict[Block, list[float]] = {}
        """By block, after its pull with a grip of 0, of one step, and so on to the firmest."""
        actions: tuple[Handgrip, ...] = ("tap", "pull")
        blocks = reachable(view.shape, view.options.tournament)
        plans = [Plan(action, block) for block in blocks for action in actions]
        plans += [Plan("place", place) for place in free_places(view.shape)]
        self.plans = {block.move(action): Plan(action, block) for action, block in plans}

    def worth(self, moves: Sequence[str]) -> dict[str, float]:
        """In units. No tap is a mistake, as the pull is still to be chosen."""
        if not (self.view.spare or self.view.steadying):
            return dict.fromkeys(moves, 0.0)
        costs = self._costs([self.plans[move] for move in moves])
        best = min(costs, key=costs.__getitem__)
        worth = {}
        for (action, block), cost in costs.items():
            loss = (cost - costs[best]) / UNIT
            made = Plan("pull" if action == "tap" else action, block)
            missed_trap = action == "place" and self.is_trap(best.block, block)
            if not any(self.faults(made, best)):
                loss = min(loss, _SLIGHT if missed_trap else _UNTOLD)
            worth[block.move(action)] = -min(loss, _SLIGHT) if action == "tap" else -loss
        return worth

    def chance_of_fall(self, plan: Plan) -> float:
        action, block = plan
        if action == "pull":
            return 1.0 if is_fatal(self.view.shape, block) else self.risk(block)
        return self.place_risk(block) if action == "place" else self.tap_risk()

    def faults(self, played: Plan, better: Plan) -> Faults:
        """Of a pull or a placement. The count and the risk are not mixed: the weightier stands."""
        block, other = played.block, better.block
        if played.action == "pull" and is_fatal(self.view.shape, block):
            return Faults(fatal=True)
        riskier = self.chance_of_fall(played) - self.chance_of_fall(better)
        if played.action == "place":
            return Faults(peril=self._place_peril(block, other) if riskier > _RISKIER else None)
        own, others = self.stuck(block), self.stuck(other)
        miscounted = own is not None and others is not None and liking(own) < liking(others)
        if miscounted and self.pull_cost(block) - self.pull_cost(other) > 2 * riskier:
            return Faults(miscounted=True)
        if riskier <= _RISKIER:
            return Faults()
        return Faults(firm=self._is_firm(block, better), peril=self._pull_peril(block, other))

    def is_trap(self, place: Block, other: Block) -> bool:
        """Whether it makes the next pull clearly riskier than the other place does."""
        return self.place_risk(place, USUAL_GRIP) > self.place_risk(other, USUAL_GRIP) + _TRAP

    def _risks(self, block: Block) -> list[float]:
        """Finer than the planner's straight line, which makes a middling risk twice too high."""
        if block not in self._margins:
            tower = self.belief.tower.without(block)
            dragged = (tower.dragged(block, at * self._step) for at in range(_GRIP_STEPS + 1))
            self._margins[block] = [self.margin(each) for each in dragged]
        margins, risks = self._margins[block], []
        for grip in self.belief.seating(block).grips:
            at = min(int(grip / self._step), _GRIP_STEPS - 1)
            low, high = margins[at : at + 2]
            risks.append(self._topples(low + (high - low) * (grip / self._step - at), grip))
        return risks

    def _costs(self, plans: Sequence[Plan]) -> dict[Plan, float]:
        """A tap that the planner would not make goes by the block that it asks about."""
        if self.view.steadying:
            return {plan: self.place_cost(plan.block) for plan in plans}
        cheapest, least = self.cheapest()
        known, pulls = self.view.known, {block: self.pull_cost(block) for block in self.view.spare}
        costs = {}
        for plan in plans:
            feel = known.get(plan.block)
            # Among near equals, advise what a person can repeat: a loose block, or a tap.
            doubt = (3 if feel else 1) if plan.action == "tap" else (0 if feel == "loose" else 2)
            cost = least if plan == cheapest else pulls.get(plan.block, _FATAL)
            costs[plan] = cost + doubt * _DOUBT
        return costs

    def _is_firm(self, block: Block, better: Plan) -> bool:
        """That a block was untapped is no fault if as little was known of the other."""
        known, other = self.view.known, better.block
        if known.get(block) == "loose" or better.action == "tap":
            return known.get(block) != "loose"
        firmer = self.belief.grip(block) > self.belief.grip(other) + _FIRMER
        return firmer and (block in known or self.seems_loose(other))

    def _pull_peril(self, block: Block, other: Block) -> Peril | None:
        """Only if `other` would leave more room even at the grip with which `block` topples it."""
        risks, grips = self._risks(block), self.belief.seating(block).grips
        falls = [p * risk for p, risk in zip(self.belief.odds(block.layer), risks, strict=True)]
        grip, tower = expected(grips, falls) / sum(falls), self.belief.tower
        after, instead = (tower.dragged(each, grip).without(each) for each in (block, other))
        if self.margin(instead) < self.margin(after) + _NARROWER:
            return None
        peril = self._weakest(after, "drag")
        before, left = (self.belief.margins(each)[peril.towards] for each in (tower, after))
        if left > before - _NARROWER / 2:
            return None
        if peril.towards == push(block):
            return peril._replace(kind="gap") if peril.layer == block.layer else peril
        if block.side != "m" and peril.towards in AXES[axis(block.layer)]:
            return peril._replace(kind="counterweight")
        return None

    def _place_peril(self, place: Block, other: Block) -> Peril | None:
        """Only if `place` lies further towards the weak side than `other`."""
        peril = self._weakest(self.belief.tower.with_block(place), "place")
        return peril if peril.towards == AXES[axis(place.layer)][place > other] else None

    def _weakest(self, tower: Tower, kind: Literal["drag", "place"]) -> Peril:
        margins, balance = self.belief.margins(tower), self.view.balance
        towards = min(margins, key=margins.__getitem__)
        leans = any(balance.lean[at] and balance.direction(at) == towards for at in (0, 1))
        return Peril(kind, towards, tower.edges()[towards].layer, leans)
