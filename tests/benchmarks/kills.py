"""Kills the real program at random moments, and looks for announced moves that were lost.

A seed and a fixed run of keys make the program play the same series of games every time. One
undisturbed run shows what there is to announce. In each killed run, all that was announced
must be in the database just as in that run, hidden cards and tally included, and --weiter
must take it up. The keys come from a pipe, as fast as the program takes them, so that the kills
fall among moves and commits.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from bisect import bisect_left
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from accessible_games.games.registry import GAMES, load_game
from tests.benchmarks.arena import rate
from tests.storage.stored import Copy
from tests.support.terminal import BACKSPACE, DOWN, PROGRAM, environment, piped

FIRST_ENTRIES = f"{DOWN}\n" * 70
"""The first entry of every menu: a move, and at the end of a game the rematch."""
PULLS = "".join(
    f"{layer}{side} {place}1{BACKSPACE}"
    for side in "lr"
    for layer, place in zip("456789", "lrmlrm", strict=True)
)
"""Tap, pull and place. "1" declines a block that carries load, or takes the rematch."""
KILLS_PER_SERIES = 5


MARK = "\0"
MARKING = f"""
import os
from accessible_games.cli import main
from accessible_games.screens.play.perspective import Perspective
next_item, games = Perspective.next_item, []
def marking(self, *arguments):
    if item := next_item(self, *arguments):
        if self not in games:
            games.append(self)
        told = sum(len(game.log) for game in games[:-1]) + self.current.number + 1
        os.write(1, ({MARK!r} + str(told) + os.linesep).encode())
    return item
Perspective.next_item = marking
raise SystemExit(main())
"""
"""The program, which prints before its news how many deals and moves it has told with it."""


def stored_in(home):
    """Each deal and each move. Read from a copy, so that the real program recovers the database."""
    copy = Path(tempfile.mkdtemp(dir=home.parent))
    with closing(Copy(shutil.copytree(home, copy, dirs_exist_ok=True))) as archive:
        games = [*reversed(list(archive.finished())), *archive.unfinished()]
        sittings = [archive.load(game.id) for game in games]
    assert not archive.reports, archive.reports.text
    return [position for sitting in sittings for position in _positions(sitting)], sittings


def _positions(sitting):
    record = sitting.record
    return [(record.options, record.chance, sitting.players, sitting.tally), *record.steps]


def _unmarked(output):
    """The lines, and for each count of them how many positions they announce."""
    lines, announced, told = [], [0], 0
    for line in output.splitlines(keepends=True):
        if line.startswith(MARK):
            told = int(line[1:])
        else:
            lines.append(line)
            announced.append(told)
    return lines, announced


class Series:
    def __init__(self, folder, game, random, command=PROGRAM):
        self._folder, self._random, self._command = folder, random, command
        computers = random.choice(load_game(game).rules.seats[:2]) - 1
        players = "Anna" + ",computer:leicht" * computers
        self._arguments = (game, "--spieler", players, "--zufall", str(random.getrandbits(30)))
        self._keys = PULLS * 2 if game == "wackelturm" else FIRST_ENTRIES
        home = self._new_home()
        marking = (sys.executable, "-c", MARKING)
        whole = piped(home, *self._arguments, keys=self._keys, command=marking)
        assert whole.returncode == 0, whole.stderr
        self.positions, _ = stored_in(home)
        self._lines, self._announced = _unmarked(whole.stdout)
        # The keys may run out in a hold, before the last moves of a round are told.
        assert self._announced[-1] > 0.8 * len(self.positions) > 4, whole.stdout

    def kill(self):
        """What became of one killed run: "lost", "not resumed", or how it was kept."""
        home = self._new_home()
        lines = self._lines_until_killed(home)
        assert lines == self._lines[: len(lines)], "the run went another way"
        announced = self._announced[len(lines)]
        kept, sittings = stored_in(home)
        if len(kept) < announced or kept != self.positions[: len(kept)]:
            return "lost"
        if not sittings or sittings[-1].outcome:
            return "kept, no game running"
        resumed = piped(home, "--weiter")
        taken_up = not resumed.returncode and "Hauptmenü" not in resumed.stdout.splitlines()
        if not taken_up or stored_in(home)[0][: len(kept)] != kept:
            return "not resumed"
        return "kept, all announced" if len(kept) == announced else "kept, more than announced"

    def _new_home(self):
        return Path(tempfile.mkdtemp(dir=self._folder))

    def _lines_until_killed(self, home):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        command = [*self._command, *self._arguments]
        with subprocess.Popen(command, env=environment(home), **pipes) as program:
            program.stdin.write(self._keys)
            program.stdin.flush()
            awaited = self._random.randrange(1, self._announced[-1])
            count = bisect_left(self._announced, awaited)
            lines = [program.stdout.readline() for _ in range(count)]
            time.sleep(self._random.choice((0, 0.003, 0.03)) * self._random.random())
            program.kill()
            return [line for line in (*lines, *program.stdout) if line.endswith("\n")]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    random, total = Random(arguments.seed), Counter()
    for game in GAMES:
        results = Counter()
        with tempfile.TemporaryDirectory() as folder:
            for number in range(arguments.kills // len(GAMES)):
                if number % KILLS_PER_SERIES == 0:
                    series = Series(folder, game, random)
                results[series.kill()] += 1
        print(f"{game}: {dict(results)}", flush=True)
        total += results
    failures = total["lost"] + total["not resumed"]
    print(f"Lost or not resumed: {rate(failures, total.total())} kills")
    return 1 if failures else 0


if __name__ == "__main__":
    raise SystemExit(main())
