"""Keys that only carry on, and lines that fit a narrow display. docs/benchmarks.md has the method.

A star marks each figure that misses its aim.
"""

import argparse
import re
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from accessible_games.games.registry import GAMES
from tests.support.lines import misread, too_long
from tests.support.measured_game import KINDS, Measured, measure, variants
from tests.support.menu_walk import menu_lines
from tests.support.tables import TABLES

MOST_KEYS = 2
AIMS = {40: 0.95, 20: 0.95, 14: 0.8}
"""By the display's width, the share of lines that should fit."""


def measured(home, table, player, moves, step_by_step=None, **settings):
    """Whole games, at least two, until the player has made so many moves."""
    total, seed = Measured(), 0
    while seed < 2 or total.moves < moves:
        held = seed % 4 in (1, 2) if step_by_step is None else step_by_step
        total.add(measure(home, table, seed, player, step_by_step=held, **settings))
        seed += 1
    return total


def share(lines, width):
    fitting = 1 - len(too_long(lines, width)) / len(lines)
    return f"{fitting:.1%}{'*' * (fitting < AIMS[width])} of {len(lines)}"


def commonest(lines, most):
    """An example of each of the most frequent shapes, whatever their names and numbers."""
    shapes = [re.sub(r"\d+|\b(?:Ben|Eva|Max|Ida|Tom)\b", "#", line) for line in lines]
    examples = dict(zip(shapes, lines, strict=True))
    return [f"{times:5} {examples[shape]}" for shape, times in Counter(shapes).most_common(most)]


def report_keys(home, table, variant, given):
    label = " ".join(map(str, (*table, *variant.values())))
    for width in (40, 20):
        for player in ("first", "mittel"):
            found = measured(home, table, player, given.moves, True, width=width, variant=variant)
            keys = found.keys / found.moves
            print(
                f"{label}, {width} cells, {player}: {keys:.2f}"
                f"{'*' * (keys > MOST_KEYS)} keys for each of {found.moves} moves,"
                f" longest run {max(map(len, found.runs))},"
                f" {len(found.lines['passing']) / found.moves:.2f} lines on others pass unheld,"
                f" {share(found.lines['focus'], width)} fit"
            )
            if given.show and (keys > MOST_KEYS or given.seats):
                for run in sorted(found.runs, key=len, reverse=True)[:3]:
                    print("      " + " | ".join(run))
                print(*commonest([x for run in found.runs for x in run], given.show), sep="\n")
                for line in commonest(found.lines["passing"], given.show):
                    print(f"{line} (passes)")


def report_lines(home, name, tables, given):
    for width in [given.width] if given.width else (20, 14):
        found = Measured()
        for table in tables:
            for player in ("random", "mittel"):
                moves = given.moves / len(tables)
                found.add(measured(home, table, player, moves, width=width, curious=width > 14))
        kinds = ("focus", "turn", "move menus") if width == 14 else KINDS
        everything = [line for kind in kinds for line in found.lines[kind]]
        print(f"{name}, {width} cells:", share(everything, width) if width > 14 else "")
        for kind in kinds:
            report_fit(f"  {kind}", found.lines[kind], width, given)
        if width == 14 and given.show:
            print("  what a turn most often begins with:")
            print(*(f"  {line}" for line in commonest(found.lines["turn"], given.show)), sep="\n")
        # The digit before an entry is a label, and rightly "eins".
        entries = {*found.lines["move menus"], *found.lines["other menus"]}
        heard = {x.removeprefix("1 ") if x in entries else x for x in everything + found.spoken}
        for line in misread(sorted(heard))[:8]:
            print(f"  misread aloud: {line}")


def report_fit(label, lines, width, given):
    print(f"{label}: {share(lines, width)}")
    for line in commonest(too_long(lines, width), given.show):
        print(f"  {line}")


def report_menus(home, given):
    for name in GAMES:  # So that the statistics and the lists of games have something to show.
        measure(home, next(table for table in TABLES if table[0] == name), 0, "random")
    width = given.width or 20
    report_fit(f"menus outside a game, {width} cells", menu_lines(home, width=width), width, given)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", choices=[*GAMES, "menus"])
    parser.add_argument("--only", choices=("keys", "lines"))
    parser.add_argument("--seats", type=int)
    parser.add_argument("--variants", action="store_true", help="for keys, in place of the usual")
    parser.add_argument("--width", type=int, choices=AIMS, help="for lines; by default 20 and 14")
    parser.add_argument("--moves", type=int, default=100, help="own moves for each figure")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="the commonest offenders")
    given = parser.parse_args()
    with TemporaryDirectory() as folder:
        for name in [name for name in GAMES if given.game in (None, name)]:
            tables = [t for t in TABLES if t[0] == name and given.seats in (None, t[1])]
            for table in tables if given.only != "lines" else ():
                for variant in filter(None, variants(*table)) if given.variants else [{}]:
                    report_keys(Path(folder, "games"), table, variant, given)
            if given.only != "keys":
                report_lines(Path(folder, "games"), name, tables, given)
        if given.game in (None, "menus") and given.only != "keys":
            report_menus(Path(folder, "menus"), given)


if __name__ == "__main__":
    main()
