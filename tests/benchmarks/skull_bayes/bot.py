"""A yardstick that adapts: it infers habits by Bayes' rule and searches the rest of the round.

It shares no weights with `schwer`, which never met it in training.
"""

from math import exp

from accessible_games.games.skull.bots import card_to_give_up
from accessible_games.games.skull.odds import safest_stack
from tests.benchmarks.arena import RandomBot
from tests.benchmarks.skull_bayes.odds import read_rivals
from tests.benchmarks.skull_bayes.outlook import Outlook

LOOSENESS = 0.012
"""A move that is worth this much less than the best is played 1/e times as often."""


class Bayes(RandomBot):
    def think(self, view):
        if len(view.moves) == 1 or view.phase == "take":
            return self.random.choice(view.moves)
        if view.phase == "discard":
            return card_to_give_up(view)
        if view.phase == "flip":
            return f"flip {safest_stack(read_rivals(view), view.round.bid - len(view.round.shown))}"
        values = Outlook(view).values()
        best = max(values.values())
        weights = [exp((value - best) / LOOSENESS) for value in values.values()]
        return self.random.choices(list(values), weights)[0]
