"""Whether Wackelturm's model makes a good game: its length, and what tapping and placing earn."""

import argparse
import statistics
from collections import Counter, defaultdict
from math import sqrt
from random import Random

from accessible_games import make_bot, new_match
from accessible_games.games.tower.game import GAME
from accessible_games.games.tower.shape import free_places, is_crosswise
from tests.benchmarks.arena import rate

AGAINST = {"left": "r", "right": "l", "front": "r", "back": "l"}


class Survey:
    """Tries other moves beside the ones played, so that feels are compared on the same towers."""

    def __init__(self, random):
        self.random = random
        self.lengths = []
        self.pulls, self.falls = Counter(), Counter()
        self.gains = defaultdict(list)

    def play(self, level):
        match = new_match("wackelturm", 2, self.random.getrandbits(32))
        bots = [make_bot("wackelturm", level, self.random.getrandbits(32)) for _ in range(2)]
        while (seat := match.to_move) is not None:
            view = match.view(seat)
            if view.steadying:
                self.try_placing(match.state.tower, view)
            elif view.spare and not view.taps:
                self.try_pulling(match.state, self.random.choice(view.spare))
            match.play(bots[seat].choose(view))
        self.lengths.append(match.state.completed)

    def try_pulling(self, state, block):
        state, (tapped, *fall) = GAME.rules.play(state, block.move("tap"), None)
        if not fall:
            state, _ = GAME.rules.play(state, block.move("pull"), None)
            self.pulls[tapped.feel] += 1
            self.falls[tapped.feel] += state.fall is not None

    def try_placing(self, tower, view):
        """Where the top layer lies the right way to act on the lean, and the side is free."""
        lean = view.stance.lean
        places = free_places(view.shape)
        if not lean or is_crosswise(places[0].layer) != (lean in ("front", "back")):
            return
        after = {place.side: tower.with_block(place) for place in places}
        if against := after.get(AGAINST[lean]):
            before, margin = tower.weakest().margin, against.weakest().margin
            self.gains["on the side of the lean"].append(against.edges()[lean].margin - before)
            self.gains["of the whole tower"].append(margin - before)
            if along := after.get("l" if AGAINST[lean] == "r" else "r"):
                gain = margin - along.weakest().margin
                self.gains["of the whole tower, compared with placing with it"].append(gain)


def median(values):
    """With the 95% interval that the order of the values gives."""
    values, half = sorted(values), 0.98 * sqrt(len(values))
    low, high = (min(max(round(len(values) / 2 + d), 0), len(values) - 1) for d in (-half, half))
    return f"{statistics.median(values):g} ({values[low]} to {values[high]})"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2026)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--level", choices=GAME.bots, default="mittel")
    arguments = parser.parse_args()
    survey = Survey(Random(arguments.seed))
    for _ in range(arguments.games):
        survey.play(arguments.level)
    lengths = survey.lengths
    print(f"median moves completed: {median(lengths)}")
    print(f"ended within five moves: {rate(sum(n <= 5 for n in lengths), len(lengths))}")
    for feel in sorted(survey.pulls, key=lambda feel: survey.falls[feel] / survey.pulls[feel]):
        print(f"a {feel} block topples it: {rate(survey.falls[feel], survey.pulls[feel])}")
    print("placing against the lean widens the margin")
    for which, gains in survey.gains.items():
        wider = rate(sum(gain > 0 for gain in gains), len(gains))
        print(f"  {which}: {wider}, mean {statistics.fmean(gains):+.1f} mm")


if __name__ == "__main__":
    main()
