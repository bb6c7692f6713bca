"""Chance that leaves a record.

A seed alone would stop repeating a game as soon as the code drew in another order, so a
match stores the outcomes themselves. They are integers, which every platform reads alike.
"""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class BrokenRecord(ValueError):
    """A record does not describe a game that the rules allow."""


class Chance:
    """The only source of randomness for rules: fresh draws, or recorded ones again."""

    def __init__(self, source: Random | Sequence[int]) -> None:
        self._source = source
        self.outcomes: list[int] = []

    def below(self, limit: int) -> int:
        """One of 0 to `limit` - 1, all equally likely."""
        return self._draw(lambda random: random.randrange(limit), range(limit))

    def normal(self, sigma: int) -> int:
        """A whole number around 0, normally distributed and cut off at four `sigma`."""
        edge = 4 * sigma
        return self._draw(
            lambda random: max(-edge, min(edge, round(random.gauss(0, sigma)))),
            range(-edge, edge + 1),
        )

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        rest = list(items)
        return tuple(rest.pop(self.below(left)) for left in range(len(rest), 0, -1))

    def _draw(self, fresh: Callable[[Random], int], possible: range) -> int:
        position = len(self.outcomes)
        if isinstance(self._source, Random):
            outcome = fresh(self._source)
        elif position < len(self._source) and self._source[position] in possible:
            outcome = self._source[position]
        else:
            raise BrokenRecord(f"chance outcome {position} is missing or impossible")
        self.outcomes.append(outcome)
        return outcome
