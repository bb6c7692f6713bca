"""How soon a query's text is written, and a whole game under the real Orca.

uv run python -m tests.benchmarks.console queries
uv run python -m tests.benchmarks.console orca [GAME PLAYERS]
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

from tests.support import tour
from tests.support.emulator import printed_lines
from tests.support.orca import Desktop, Window
from tests.support.orca_listener import Listener, exact_share, faults
from tests.support.terminal import Program

COLUMNS = "441365675334466335442232661515"
QUERIES = "tsbpkv"


def seconds_to_text(program, key):
    """To the first write with text, and to the last."""
    program.settle()
    start, times = time.perf_counter(), []
    program.hurry(key)
    while program.child.isalive():
        before = len(program.raw)
        if not program.read(0.4) and times:
            return times[0], times[-1]
        if printed_lines(program.raw[before:].decode(errors="replace")):
            times.append(time.perf_counter() - start)
    raise AssertionError(program.text)


def queries(home):
    times = {key: [] for key in QUERIES}
    with Program(home, "vier-gewinnt", "--spieler", "Anna,Ben", rows=24, paced=True) as program:
        program.wait_for("dran")
        for turn, column in enumerate(COLUMNS):
            program.press(column)
            for key in QUERIES if turn % 3 == 0 else ():
                times[key].append(seconds_to_text(program, key))
    times["all"] = [pair for key in QUERIES for pair in times[key]]
    for key, pairs in times.items():
        first, last = (1000 * statistics.median(column) for column in zip(*pairs, strict=True))
        print(f"{key}: first text after {first:.0f} ms, all of it after {last:.0f} ms")


def orca(home, game, players):
    arguments = (game, "--spieler", players, "--stimme", "aus", "--zufall", "1")
    with Desktop() as desktop, Window(desktop, home, *arguments) as window:
        listener = Listener(window)
        tour.play(listener, Random(1), 1000)
        assert tour.is_over(listener)
    answers = listener.answers
    print(faults(answers))
    print(
        f"{len(answers)} answers, {exact_share(answers):.1%} spoken as printed;"
        f" {sum(len(answer.lost) for answer in answers)} of"
        f" {sum(len(answer.printed) for answer in answers)} lines lost;"
        f" the display ended on the focus line {sum(a.ends_on_focus for a in answers)} times"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["queries", "orca"])
    parser.add_argument("game", nargs="?", default="domino")
    parser.add_argument("players", nargs="?", default="Anna" + ",computer:leicht" * 3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        if arguments.what == "queries":
            queries(Path(home))
        else:
            orca(Path(home), arguments.game, arguments.players)


if __name__ == "__main__":
    main()
