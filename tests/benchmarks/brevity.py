"""Keys that only carry on, and lines that fit a narrow display, in random games.

uv run python -m tests.benchmarks.brevity [GAME] [--games N] [--show]
"""

import argparse
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.carrying_on import carrying_on
from tests.support.lines import BRAILLE_TABLES, gather_lines, misread, too_long
from tests.support.tables import TABLES

STEP_BY_STEP = [("domino", 4), ("skull", 6), *(("wackelturm", seats) for seats in (2, 3, 4, 6))]


def keys(home, name, seats, games):
    counts = [carrying_on(home, name, seats, seed) for seed in range(games)]
    pressed = sum(count.keys for count in counts)
    per_move = pressed / sum(count.moves for count in counts)
    per_turn = pressed / sum(count.turns for count in counts)
    most = max((keys for count in counts for keys in count.round_ends), default="no")
    print(f"{name} {seats}: {per_move:.2f} a move, {per_turn:.2f} a turn, {most} at a round's end")


def fit(home, table, width, games, show):
    lines = gather_lines(home, range(games), [table], width=width)
    shares, worst = [], Counter()
    for kind in ("after_moves", "menus", "routine"):
        found = getattr(lines, kind)
        long = max((too_long(found, braille, width - 1) for braille in BRAILLE_TABLES), key=len)
        shares.append(f"{kind} {1 - len(long) / len(found):.2%} of {len(found)}")
        worst.update(long if kind != "routine" or width == 40 else ())
    wrong = misread(lines.spoken)
    print(f"{table[0]} {table[1]} at {width}: {', '.join(shares)}; {len(wrong)} misread")
    for line in [*(line for line, _ in worst.most_common(8)), *wrong[:4]] if show else ():
        print(f"    {line}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--show", action="store_true", help="the commonest lines that fail")
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        for name, seats in STEP_BY_STEP:
            if given.game in (None, name):
                keys(Path(folder), name, seats, given.games)
        for width in (20, 40):
            for table in TABLES:
                if given.game in (None, table[0]):
                    fit(Path(folder), table, width, given.games, given.show)


if __name__ == "__main__":
    main()
