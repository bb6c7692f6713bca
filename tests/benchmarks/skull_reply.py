"""Searches the mixed strategies for the best reply to three copies of a Skull & Roses player.

The search climbs the gradient of the chance to win, in the fast games of tools/skull, and needs
a C compiler. The best of its climbs is measured on fresh seeds, there and against the real bots.
"""

import argparse
import subprocess
import tempfile
from functools import partial
from pathlib import Path

from tests.benchmarks.arena import contest, rate
from tests.benchmarks.skull import PLAYERS
from tests.benchmarks.skull_family import URGES, Mixed, read_strategy

ROOT = Path(__file__).parents[2]
WEIGHTS = ROOT / "accessible_games/games/skull/weights"
REPLIES = ROOT / "tools/skull/replies.txt"
FAST_GAMES = 30_000


def build_trainer(folder, flags=("-O3", "-march=native", "-ffast-math")):
    """A function that runs it and returns its output."""
    program = Path(folder) / "train"
    subprocess.run(["cc", *flags, ROOT / "tools/skull/train.c", "-lm", "-o", program], check=True)

    def run(*arguments, given=""):
        command = [program, *map(str, arguments)]
        return subprocess.check_output(command, input=given, text=True)

    return run


def search(trainer, rival, games, seed, start=""):
    """One climb, from a table or at random: the share that it won at its end, and its table."""
    output = trainer(f"reply-to-{rival}", WEIGHTS, games, seed, given=start)
    share, _, table = output.partition("\n")
    return float(share), table


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rival", nargs="?", default="schwer", choices=("schwer", "bayes"))
    parser.add_argument("--random", type=int, default=3, help="climbs from a random start")
    parser.add_argument("--known", type=int, default=2, help="climbs from a known reply")
    parser.add_argument("--search", type=int, default=50_000, help="games for each climb")
    parser.add_argument("--games", type=int, default=1500, help="games for the measurement")
    parser.add_argument("--seed", type=int, default=3000)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        trainer = build_trainer(folder)
        starts = [""] * arguments.random + REPLIES.read_text().split("\n\n")[: arguments.known]
        climbs = [
            search(trainer, arguments.rival, arguments.search, seed, start)
            for seed, start in enumerate(starts, arguments.seed)
        ]
        table = max(climbs)[1]
        fresh = arguments.seed + len(starts)
        won = int(trainer(f"meet-{arguments.rival}", WEIGHTS, FAST_GAMES, fresh, given=table))
    print("the climbs end at", ", ".join(f"{share:.1%}" for share, _ in climbs))
    strategy = read_strategy(table)
    for urge in URGES:
        print(f"{urge:16}", *(f"{logit:6.2f}" for logit in strategy[urge]), flush=True)
    print(f"in the fast games: {rate(won, FAST_GAMES)}", flush=True)
    rivals = [PLAYERS[arguments.rival]] * 3
    result = contest("skull", partial(Mixed, strategy), rivals, arguments.games, arguments.seed)
    print(f"the best reply among 3 {arguments.rival}: {result}")


if __name__ == "__main__":
    main()
