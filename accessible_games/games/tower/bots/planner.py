"""The strongest level's reasoning, which the hint shares. The same view gives the same plan."""

from collections.abc import Mapping
from math import exp
from typing import NamedTuple

from accessible_games.games.tower.bots.belief import Belief, Odds, expected
from accessible_games.games.tower.rules.counting import liking, moves_left, stuck_after
from accessible_games.games.tower.rules.events import TowerView
from accessible_games.games.tower.rules.model import FEELS
from accessible_games.games.tower.rules.shape import (
    Block,
    Handgrip,
    free_places,
    reachable,
    without,
)
from accessible_games.games.tower.rules.statics import Tower

_BLUR = 0.6
"""By about how many millimetres an estimated margin is off."""
_SHORTLIST = 8
"""How many of the most promising blocks are weighed in full."""
USUAL_GRIP = 0.3
"""Of the block that a tapping player ends up pulling."""
_LIKELY = 0.6
_COUNTABLE = 4
"""With this many moves left at the least, a person can still follow the count."""

# Costs and gains, where a certain fall costs 1.
_GRIP_COST = 0.02
_TAP_COST = 0.002
_COUNT_GAIN = 0.3
_COUNT_FADE = 0.75
"""For each move still left, since the tower will more likely fall before they run out."""
_TRAP_GAIN = 0.3
_TRAP_COST = 0.01


class Plan(NamedTuple):
    action: Handgrip
    block: Block


class Planner:
    def __init__(self, view: TowerView) -> None:
        self.view = view
        self.model = view.options.physics
        self.belief = Belief(view)

    def plan(self) -> Plan:
        view = self.view
        if view.steadying:
            return Plan("place", self._place())
        if not view.spare:
            return Plan("pull", reachable(view.shape, view.options.tournament)[-1])
        return self.cheapest()[0]

    def cheapest(self) -> tuple[Plan, float]:
        """Of the taps and the pulls of spare blocks. A tap costs what the pull after it will."""
        view, belief = self.view, self.belief
        shortlist = sorted(view.spare, key=lambda b: belief.grip(b) - belief.chance(b, "loose"))
        costs = {block: self._pull_costs(block) for block in shortlist[:_SHORTLIST]}
        means = {block: expected(costs[block], belief.odds(block.layer)) for block in costs}
        best = min(means, key=means.__getitem__)
        tapped = [tap.block for tap in view.taps]
        if view.taps_left and (fresh := [block for block in costs if block not in tapped]):
            gain, block = max((self._tap_gain(block, costs, means), block) for block in fresh)
            gain -= _TAP_COST + self.tap_risk()
            if gain > 0:
                return Plan("tap", block), means[best] - gain
        return Plan("pull", best), means[best]

    def risk(self, block: Block) -> float:
        """The chance that pulling a spare block topples the tower."""
        return expected(self._risks(block), self.belief.odds(block.layer))

    def tap_risk(self) -> float:
        return self._topples(self.margin(self.belief.tower), self.model.tap / 2)

    def pull_cost(self, block: Block) -> float:
        """The risk, less what the count of the moves left promises."""
        return expected(self._pull_costs(block), self.belief.odds(block.layer))

    def place_risk(self, place: Block, force: float = 0.0) -> float:
        """The chance that a block there topples the tower, or then a pull with `force`."""
        return self._topples(self.margin(self.belief.tower.with_block(place)), force)

    def place_cost(self, place: Block) -> float:
        """The risk, less what it is worth as a trap."""
        return self.place_risk(place) - _TRAP_GAIN * self.place_risk(place, USUAL_GRIP)

    def seems_loose(self, block: Block) -> bool:
        return (
            self.view.known.get(block) == "loose" or self.belief.chance(block, "loose") >= _LIKELY
        )

    def stuck(self, block: Block) -> int | None:
        """How many seats on sits whoever runs out of blocks, if a person can count that far."""
        view, tournament = self.view, self.view.options.tournament
        if moves_left(without(view.shape, block), tournament)[0] > _COUNTABLE:
            return None
        return stuck_after(view.shape, block, tournament, view.seats)

    def margin(self, tower: Tower) -> float:
        return min(self.belief.margins(tower).values())

    def _risks(self, block: Block) -> list[float]:
        """By way of imagining the layer. The margin is taken to change evenly with the drag."""
        tower = self.belief.tower.without(block)
        still, dragged = self.margin(tower), self.margin(tower.dragged(block, 1.0))
        grips = self.belief.seating(block).grips
        return [self._topples(still + (dragged - still) * grip, grip) for grip in grips]

    def _pull_costs(self, block: Block) -> list[float]:
        shape, tournament = self.view.shape, self.view.options.tournament
        least, _ = moves_left(without(shape, block), tournament)
        verdict = liking(stuck_after(shape, block, tournament, self.view.seats))
        prospect = _COUNT_GAIN * verdict * _COUNT_FADE**least
        return [
            risk - (1 - risk) * prospect + _GRIP_COST * grip
            for risk, grip in zip(self._risks(block), self.belief.seating(block).grips, strict=True)
        ]

    def _tap_gain(
        self, block: Block, costs: Mapping[Block, list[float]], means: Mapping[Block, float]
    ) -> float:
        """By how much the cheapest pull gets cheaper, on average, for knowing the answer."""
        seating, odds = self.belief.seating(block), self.belief.odds(block.layer)
        elsewhere = [mean for other, mean in means.items() if other.layer != block.layer]
        here = [cost for other, cost in costs.items() if other.layer == block.layer]

        def cheapest(known: Odds) -> float:
            return min([expected(cost, known) for cost in here] + elsewhere)

        gain = min(means.values())
        for feel in FEELS:
            if chance := seating.chance(feel, odds):
                gain -= chance * cheapest(seating.given(feel, odds))
        return gain

    def _place(self) -> Block:
        """The steadying place, unless another one is a trap that is worth its own risk."""
        places = free_places(self.view.shape)
        safest = max(places, key=lambda place: self.margin(self.belief.tower.with_block(place)))
        trap = min(places, key=self.place_cost)
        if self.place_cost(trap) + _TRAP_COST < self.place_cost(safest):
            return trap
        return next(place for place in places if place.side == self.view.steadying)

    def _topples(self, margin: float, force: float) -> float:
        """The chance that a touch topples a tower which is thought to have `margin`."""
        spare = margin - self.model.wobble(force, len(self.view.shape))
        return 1 / (1 + exp(max(-50, min(spare / _BLUR, 50))))
