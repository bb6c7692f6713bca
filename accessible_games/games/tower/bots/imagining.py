"""A whole tower that agrees with all that the players were told, to play on with."""

from random import Random

from accessible_games.games.tower.bots.belief import Belief
from accessible_games.games.tower.rules import State
from accessible_games.games.tower.rules.balance import balance_of
from accessible_games.games.tower.rules.events import TowerView
from accessible_games.games.tower.rules.load import grips
from accessible_games.games.tower.rules.shape import SIDES, Block, present
from accessible_games.games.tower.rules.statics import Tower, axis

_ROUNDS = 100
_NUDGES = 100
"""In each round of the search. The next starts over, so that the tower stays near the estimate."""
_NUDGE = 1.0
"""In millimetres."""
_LAYERS_TRIED = 1_000


def imagine(view: TowerView, random: Random) -> State:
    tower, thickness = _Search(view).tower(random), dict[Block, int]()
    for layer in range(len(view.shape)):
        thickness |= _layer(view, tower, layer, random)
    return State(
        view.options,
        view.seats,
        tower,
        thickness,
        in_hand=_thickness(tower, random) if view.steadying else None,
        completed=view.completed,
        history=view.history,
        balance=view.balance,
        at_turn_start=view.balance,
        earlier=view.earlier,
    )


class _Search:
    """Nudges the layers of the estimated tower until it stands as the view says."""

    def __init__(self, view: TowerView) -> None:
        self._view, self._belief = view, Belief(view)

    def tower(self, random: Random) -> Tower:
        estimate, found = self._belief.tower, []
        force = _NUDGE / (estimate.model.drag or 1)
        for _ in range(_ROUNDS):
            tower, least = estimate, self._misfit(estimate)
            for _ in range(_NUDGES):
                if not least:
                    return tower
                block = Block(random.randrange(len(tower.shape) - 1), random.choice(SIDES))
                nudged = tower.dragged(block, random.gauss(0, force))
                if (misfit := self._misfit(nudged)) <= least:
                    tower, least = nudged, misfit
            found.append((least, tower))
        return min(found, key=lambda pair: pair[0])[1]

    def _misfit(self, tower: Tower) -> int:
        view, model, untapped = self._view, tower.model, tower
        for tap in view.taps:  # The balance was told before them.
            untapped = untapped.dragged(tap.block, -model.tap * self._belief.grip(tap.block))
        told, balance, stance = view.balance, balance_of(untapped), tower.stance()
        needed = 0 if view.completed <= model.calm else model.wobble(0, len(view.shape))
        return (
            100 * (tower.weakest().margin < needed)
            + sum(abs(own - other) for own, other in zip(balance.lean, told.lean, strict=True))
            + (balance.danger != told.danger)
            + (balance.towards != told.towards)
            + (stance.steadiness != view.stance.steadiness)
            + (stance.lean != view.stance.lean)
            + (view.steadying is not None and tower.steadying_side() != view.steadying)
        )


def _layer(view: TowerView, tower: Tower, layer: int, random: Random) -> dict[Block, int]:
    """Blocks that feel as they did. If the load has shifted too much, the latest taps count."""
    known = view.known
    touched = dict.fromkeys(touch.block for touch in reversed(view.history))
    tapped = [block for block in touched if block.layer == layer and block in known]
    model, sides = tower.model, present(view.shape[layer])
    if not tapped:
        return {Block(layer, side): _thickness(tower, random) for side in sides}
    weight, centre = tower.loads()[layer]
    tried = {}
    for _ in range(_LAYERS_TRIED):
        thickness = {side: _thickness(tower, random) for side in sides}
        grip = grips(thickness, weight, centre[axis(layer)], model)
        agrees = tuple(model.feel(grip[block.side]) == known[block] for block in tapped)
        tried[agrees] = thickness
        if all(agrees):
            break
    return {Block(layer, side): excess for side, excess in tried[max(tried)].items()}


def _thickness(tower: Tower, random: Random) -> int:
    return round(random.gauss(0, tower.model.spread))
