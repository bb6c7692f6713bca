"""Where a tower's weight lies, and how far it is from tipping.

A record must replay to the same bits everywhere. So the physics uses only the four basic
operations and `math.fsum`, never `sum` of floats, which Python 3.12 changed.
"""

from collections.abc import Iterator
from typing import NamedTuple, Self

from msgspec import Struct

from accessible_games.games.tower.load import across
from accessible_games.games.tower.model import Direction, Model, Stance
from accessible_games.games.tower.shape import (
    FULL,
    Block,
    Shape,
    Side,
    free_places,
    is_crosswise,
    present,
    with_block,
    without,
)

Point = tuple[float, float]
"""To the right, and to the back."""

_AXES: tuple[tuple[Direction, Direction], ...] = (("left", "right"), ("front", "back"))


class Load(NamedTuple):
    """All that rests on a layer."""

    weight: int
    centre: Point
    """Its centre of mass, from the centre of that layer."""


class Edge(NamedTuple):
    """One of the four edges of a layer's support, over which the load could tip."""

    margin: float
    layer: int
    towards: Direction


def axis(layer: int) -> int:
    """The coordinate along which a layer's blocks lie side by side."""
    return int(is_crosswise(layer))


def push(block: Block) -> Direction:
    """Side blocks are drawn out sideways; a middle one is pushed through, away or to the right."""
    if block.side == "m":
        return _AXES[1 - axis(block.layer)][1]
    return _AXES[axis(block.layer)][block.side == "r"]


class Tower(Struct, frozen=True):
    model: Model
    shape: Shape
    offsets: tuple[Point, ...]
    """By layer, where its centre lies."""

    @classmethod
    def upright(cls, model: Model, layers: int) -> Self:
        return cls(model, (FULL,) * layers, ((0.0, 0.0),) * layers)

    def dragged(self, block: Block, force: float) -> "Tower":
        """With the layers above `block` moved along with it."""
        way, distance = push(block), self.model.drag * force
        right, back = (distance * ((way == high) - (way == low)) for low, high in _AXES)
        still = block.layer + 1
        moved = [(x + right, y + back) for x, y in self.offsets[still:]]
        return Tower(self.model, self.shape, (*self.offsets[:still], *moved))

    def without(self, block: Block) -> "Tower":
        return Tower(self.model, without(self.shape, block), self.offsets)

    def with_block(self, place: Block) -> "Tower":
        """A new layer is laid squarely on the one below."""
        offsets = (*self.offsets[: place.layer], self.offsets[-1])
        return Tower(self.model, with_block(self.shape, place), offsets)

    def loads(self) -> list[Load]:
        """By layer, for all but the top one."""
        found = []
        weight, moment = 0, [0.0, 0.0]
        for layer in range(len(self.shape) - 1, 0, -1):
            sides, (x, y) = self.shape[layer], self.offsets[layer]
            weight += len(sides)
            moment[0] += len(sides) * x
            moment[1] += len(sides) * y
            moment[axis(layer)] += (("r" in sides) - ("l" in sides)) * self.model.width
            x, y = self.offsets[layer - 1]
            found.append(Load(weight, (moment[0] / weight - x, moment[1] / weight - y)))
        return found[::-1]

    def edges(self) -> Iterator[Edge]:
        half = self.model.width / 2
        for layer, load in enumerate(self.loads()):
            sides, crossing = present(self.shape[layer]), axis(layer)
            for coordinate, (to_low, to_high) in enumerate(_AXES):
                low, high = -3 * half, 3 * half
                if coordinate == crossing:
                    low = across(sides[0], self.model) - half
                    high = across(sides[-1], self.model) + half
                yield Edge(load.centre[coordinate] - low, layer, to_low)
                yield Edge(high - load.centre[coordinate], layer, to_high)

    def weakest(self) -> Edge:
        return min(self.edges())

    def stance(self) -> Stance:
        edge = self.weakest()
        return self.model.stance(edge.margin, edge.towards)

    def steadying_side(self) -> Side:
        """The free place on top that leaves the widest margin in the directions it acts on."""

        def margin(place: Block) -> tuple[float, bool]:
            ways = _AXES[axis(place.layer)]
            edges = self.with_block(place).edges()
            return min(edge.margin for edge in edges if edge.towards in ways), place.side == "m"

        return max(free_places(self.shape), key=margin).side
