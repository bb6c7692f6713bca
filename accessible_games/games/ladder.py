"""A game's levels on the scale of strengths.

Strengths are log-odds: whoever is ahead by 1 wins 73% of two-sided games. `leicht` stands at 0.
"""

from bisect import bisect
from collections.abc import Mapping
from typing import Annotated, NamedTuple

from msgspec import Meta

ADAPTIVE = "passend"
"""The level that plays at the strength of the people at its table."""
START = 0.0
"""The strength of someone who has yet to play."""
UTMOST = 50
Strength = Annotated[float, Meta(ge=-UTMOST, le=UTMOST)]


class Ladder(NamedTuple):
    levels: Mapping[str, float]
    """Weakest first."""
    floor: float
    """The weakest that `passend` can play."""
    seats: int = 2
    """With so many, these were measured."""

    @property
    def top(self) -> float:
        return max(self.levels.values())

    @property
    def step(self) -> float:
        """From one level to the next, on average."""
        return self.top / (len(self.levels) - 1)

    def within(self, strength: float) -> float:
        return min(max(strength, self.floor), self.top)

    def grade(self, strength: float) -> int:
        """In thirds of the way from one level to the next: 0 is the first level, 3 the second."""
        rungs = list(self.levels.values())
        lower = min(max(bisect(rungs, strength) - 1, 0), len(rungs) - 2)
        place = lower + (strength - rungs[lower]) / (rungs[lower + 1] - rungs[lower])
        return min(max(round(3 * place), -2), 3 * len(rungs) - 2)
