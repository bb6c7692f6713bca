"""How many lines of random games fit a braille display, and whether espeak-ng misreads any.

uv run python -m tests.benchmarks.line_lengths
"""

import argparse
import tempfile
from pathlib import Path

from tests.support.lines import BRAILLE_TABLES, gather_lines, misread, too_long


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--games", type=int, default=10, help="per game and number of seats")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        lines = gather_lines(Path(home), range(arguments.seed, arguments.seed + arguments.games))
    for table in BRAILLE_TABLES:
        for kind, found in (("focus", lines.after_moves), ("routine", lines.routine)):
            long = too_long(found, table)
            print(f"{table}: {1 - len(long) / len(found):.2%} of {len(found)} {kind} lines fit")
            print(*(f"  {line}\n" for line in sorted(set(long))[:10]), sep="", end="")
    print(f"misread among {len(set(lines.spoken))} different lines: {misread(lines.spoken)}")


if __name__ == "__main__":
    main()
