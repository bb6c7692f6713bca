"""How often the review names a mistake of each level, and how long it takes.

    python -m tests.benchmarks.review [GAME ...] [--games N] [--seats N] [--levels ...] [--show]

Each level plays seat 0 against `mittel`, under the variant that the set-up menu proposes.
"""

import argparse
import statistics
import time

from accessible_games.games.registry import GAMES, load_game
from tests.games.answers import narrator_for
from tests.games.coaching import played, review_of


def measure(name, level, seats, games, show):
    game, seconds, kinds = load_game(name), [], []
    options = dict(game.variants[0].options) if game.variants else {}
    words = narrator_for(name, seats, 0).words
    for seed in range(games):
        match = played(name, [level, *["mittel"] * (seats - 1)], seed, **options)
        start = time.process_time()
        moments = review_of(match).moments()
        seconds.append(time.process_time() - start)
        kinds.append([moment.kind for moment in moments])
        if show:
            print(f"\n-- {level}, seed {seed}, {'won' if 0 in match.winners else 'not won'}")
            for moment in moments:
                place = game.coach.place(words, match.view(0, moment.number - 1))
                print(moment.kind, place.short, *(f"\n    {line.short}" for line in moment.lines))
    mistakes = [each.count("mistake") for each in kinds]
    print(
        f"{name} {level}: {statistics.mean(mistakes):.1f} mistakes named, "
        f"none in {mistakes.count(0)} of {games} games, "
        f"praise in {sum('praise' in each for each in kinds)}, "
        f"{statistics.median(seconds):.1f} s median, {max(seconds):.1f} s at most"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=list(GAMES))
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seats", type=int)
    parser.add_argument("--levels", nargs="*")
    parser.add_argument("--show", action="store_true", help="print the reviews")
    given = parser.parse_args()
    for name in given.names:
        for level in given.levels or load_game(name).bots:
            seats = given.seats or load_game(name).rules.seats[0]
            measure(name, level, seats, given.games, given.show)
