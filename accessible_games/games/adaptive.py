"""The level `passend`, for any game."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from math import expm1
from random import Random
from typing import TypeVar

from accessible_games.engine.rules import Bot, View
from accessible_games.games.ladder import Ladder

ViewT = TypeVar("ViewT", bound=View)


class Adaptive(Bot[ViewT]):
    """Plays at any strength, by leaving each move to one of the two nearest levels.

    So its mistakes are theirs, which are a person's. Which of them moves is a matter of chance
    alone, at odds that are fixed before the game. A game may refine `blunder` and `is_alert`.
    """

    def __init__(
        self,
        levels: Mapping[str, Callable[[Random], Bot[ViewT]]],
        ladder: Ladder,
        strength: float,
        random: Random,
    ) -> None:
        super().__init__(random)
        self._bots = [make(random) for make in levels.values()]
        rungs = [ladder.floor, *(ladder.levels[level] for level in levels)]
        strength = min(ladder.within(strength), rungs[-1])
        self._upper = bisect_left(rungs, strength, 1) - 1
        below, above = rungs[self._upper : self._upper + 2]
        # The odds of losing go with the number of mistakes, and that with the weaker one's share.
        self._lapses = expm1(above - strength) / expm1(above - below)

    def think(self, view: ViewT) -> str:
        level = self._upper - (self.random.random() < self._lapses)
        if level < 1 and self.is_alert(view):
            level = 1
        if level < 0:
            return self.blunder(view)
        bot = self._bots[level]
        move = bot.think(view)
        self.limitation = self.limitation or bot.limitation
        return move

    def blunder(self, view: ViewT) -> str:
        """The move of someone who has only just learnt the rules. It never misses a win."""
        return self._bots[0].think(view)

    def is_alert(self, view: ViewT) -> bool:
        """Whether the second level, at least, must move: the first could throw a sure win away."""
        return False
