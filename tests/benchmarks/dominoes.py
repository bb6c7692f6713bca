"""How strong and how fast Domino's computer players are.

A table names its players by seat, the contender first, and then any options:
`schwer,heaviest,schwer,heaviest:teams=true:target=100`. The same deals are played with the
table turned to each seat, so that most of their luck cancels out.
"""

import argparse
import json
import statistics
import time
from contextlib import suppress
from math import sqrt
from random import Random

from accessible_games import new_match
from accessible_games.games.dominoes.game import GAME
from accessible_games.games.dominoes.rules.tiles import LAYS
from tests.games.contest import RandomBot


class Heaviest(RandomBot):
    """The fitting tile with the most pips, and among equals any."""

    def think(self, view):
        return max(view.moves, key=lambda move: (sum(LAYS.get(move, ())), self.random.random()))


PLAYERS = {**GAME.bots, "random": RandomBot, "heaviest": Heaviest}
TABLES = [
    "leicht,random",
    "mittel,leicht",
    "schwer,mittel",
    "schwer,random",
    "schwer,heaviest",
    "schwer,mittel,mittel",
    "schwer,mittel,mittel,mittel",
    "schwer,heaviest,schwer,heaviest:teams=true",
    "schwer,heaviest,schwer,heaviest:teams=true:target=100:opening=double",
]


class Table:
    def __init__(self, text):
        names, *options = text.split(":")
        self.text = text
        self.names = names.split(",")
        self.options = {key: _value(value) for key, value in (o.split("=") for o in options)}
        if not set(self.names) <= set(PLAYERS):
            raise argparse.ArgumentTypeError(f"the players are {', '.join(PLAYERS)}")
        try:
            options = new_match("domino", len(self.names), **self.options).options
        except ValueError as error:
            raise argparse.ArgumentTypeError(str(error)) from error
        self.sides = options.sides(len(self.names))
        self.seconds = []
        """Processor time of each move in which the contender had a choice."""

    def share(self, seed):
        """Of the matches with this seed's deals, one from each side, those won alone."""
        return statistics.mean(self._wins(side, seed) for side in self.sides)

    def _wins(self, side, seed):
        seats, seeds = len(self.names), Random(f"{seed} {side}")
        match = new_match("domino", seats, seed, **self.options)
        names = [self.names[seat - side[0]] for seat in range(seats)]
        bots = [PLAYERS[name](Random(seeds.getrandbits(32))) for name in names]
        while (mover := match.to_move) is not None:
            view = match.view(mover)
            started = time.process_time()
            move = bots[mover].choose(view)
            if mover in side and len(view.moves) > 1:
                self.seconds.append(time.process_time() - started)
            match.play(move)
        return match.winners == side

    def report(self, shares):
        mean, half = statistics.mean(shares), 1.96 * statistics.stdev(shares) / sqrt(len(shares))
        return (
            f"{self.text}: {mean:.1%} ({max(0, mean - half):.1%} to {min(1, mean + half):.1%})"
            f" of {len(shares) * len(self.sides)},"
            f" median move {1000 * statistics.median(self.seconds):.1f} ms"
        )


def _value(text):
    with suppress(ValueError):
        return json.loads(text)
    return text


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--matches", type=int, default=400)
    parser.add_argument("tables", nargs="*", type=Table, help="such as schwer,random")
    arguments = parser.parse_args()
    for table in arguments.tables or map(Table, TABLES):
        seeds = Random(arguments.seed)
        deals = max(2, arguments.matches // len(table.sides))
        print(table.report([table.share(seeds.getrandbits(32)) for _ in range(deals)]), flush=True)


if __name__ == "__main__":
    main()
