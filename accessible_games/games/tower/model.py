"""The constants of the physics, and the coarse words in which players learn its results.

The constants travel in a game's options, so tuning them never changes a stored game.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Feel = Literal["loose", "tight", "bearing"]
Direction = Literal["left", "right", "front", "back"]
Steadiness = Literal["steady", "leaning", "shaky", "critical"]

_Millimetres = Annotated[float, Meta(ge=0, le=100)]
_Factor = Annotated[float, Meta(ge=0, le=10)]


class Stance(Struct, frozen=True):
    """How the tower stands."""

    steadiness: Steadiness
    lean: Direction | None
    """Where it is closest to tipping; None while it is steady."""


class Model(Struct, frozen=True, forbid_unknown_fields=True):
    """Lengths are in millimetres and thickness in micrometres. A block weighs 1."""

    width: Annotated[float, Meta(ge=10, le=100)] = 25.0
    """Of a block. It is three times as long."""
    spread: Annotated[int, Meta(ge=0, le=1000)] = 100
    """The standard deviation of a block's thickness."""
    softness: Annotated[float, Meta(ge=0.1, le=1000)] = 8.0
    """By how many micrometres a block's edge gives under the weight of one block."""
    friction: _Factor = 0.05
    """The grip of a middle block that carries nothing."""
    side_grip: _Factor = 4 / 3
    """How much more force a side block needs than a middle one."""
    drag: _Millimetres = 3.0
    """How far a pull drags the layers above, for each unit of grip."""
    tap: _Factor = 0.1
    """The force of a tap, as a part of a pull's."""
    tremor: _Millimetres = 2.0
    """The wobble of any touch, on a tower of `tall` layers."""
    jolt: _Millimetres = 6.0
    """The further wobble of a pull on such a tower, for each unit of grip."""
    tall: Annotated[int, Meta(ge=1, le=100)] = 18
    tight_from: _Factor = 0.2
    bearing_from: _Factor = 0.6
    leaning_below: _Millimetres = 10.5
    shaky_below: _Millimetres = 8.0
    critical_below: _Millimetres = 5.5

    def feel(self, grip: float) -> Feel:
        if grip < self.tight_from:
            return "loose"
        return "tight" if grip < self.bearing_from else "bearing"

    def stance(self, margin: float, towards: Direction) -> Stance:
        if margin >= self.leaning_below:
            return Stance("steady", None)
        if margin >= self.shaky_below:
            return Stance("leaning", towards)
        return Stance("shaky" if margin >= self.critical_below else "critical", towards)

    def wobble(self, force: float, height: int) -> float:
        """The margin that a tower of `height` layers needs to outlast a touch."""
        return (self.tremor + self.jolt * force) * height / self.tall
