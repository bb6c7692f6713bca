"""Times the real program's start and resume with few and many stored games, and a stored move."""

import argparse
import os
import resource
import sqlite3
import statistics
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import msgspec

from accessible_games.games.registry import GAMES
from tests.storage.stored import Copy, four, played, sitting_of, store
from tests.support.terminal import PROGRAM, environment

FEW = 10
RUNS = {
    "start": ((), "", "Hauptmenü"),
    "--weiter": (("--weiter",), "", "geht weiter"),
    "Weiterspielen": ((), "511", "geht weiter"),
}
"""Arguments, keys, and the words that end the wait."""


def fill(home, games, seed):
    """Games of all kinds, every other one unfinished. The newest is the same in each folder."""
    kinds = [
        sitting_of(played(game, seed + variant, moves))
        for variant in range(5)
        for game in GAMES
        for moves in (6, 10_000)
    ]
    store(home, *(kinds[left % len(kinds)] for left in range(games - 1, 0, -1)), four("4453"))


def seconds_until(home, arguments, keys, words):
    """By the clock, and the processor time of the whole run, which other load hardly changes."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    # As in an installed program. Compiling at each start would hide what the games cost.
    env = environment(home, PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=str(home / "bytecode"))
    used, started = _children_seconds(), time.perf_counter()
    with subprocess.Popen([*PROGRAM, *arguments], env=env, **pipes) as program:
        program.stdin.write(keys)
        program.stdin.flush()
        assert any(words in line for line in program.stdout)
        seconds = time.perf_counter() - started
        program.communicate()
    return seconds, _children_seconds() - used


def _children_seconds():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def compared(pairs, seed):
    """Both medians, and their ratio with a 95% bootstrap interval."""

    def medians(sample):
        return [statistics.median(column) for column in zip(*sample, strict=True)]

    random = Random(seed)
    resampled = (medians(random.choices(pairs, k=len(pairs))) for _ in range(1000))
    ratios = sorted(second / first for first, second in resampled)
    first, second = medians(pairs)
    return (
        f"{1000 * first:.2f} ms and {1000 * second:.2f} ms, "
        f"ratio {second / first:.2f} ({ratios[25]:.2f} to {ratios[-26]:.2f})"
    )


def timed(work, *arguments):
    started = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - started


def move_costs(home, seed):
    """For each move of whole games: a bare commit of the same row, and the journal's save."""
    with closing(Copy(home)) as archive, closing(_bare_database(home)) as bare:
        for game in GAMES:
            for variant in range(5):
                match, journal = played(game, seed + variant), archive.new_journal()
                game_id, sittings = os.urandom(8).hex(), []
                for number in range(match.number, -1, -1):
                    match.rewind(number)
                    sittings.insert(0, sitting_of(match))
                for sitting in sittings:
                    row = game_id, bool(sitting.outcome), msgspec.json.encode(sitting).decode()
                    replace = "REPLACE INTO games VALUES (NULL, ?, ?, 0, ?)"
                    yield timed(bare.execute, replace, row), timed(_save, journal, sitting)
                journal.close()
        assert not archive.reports


def _save(journal, sitting):
    journal.save_soon(sitting).result()


def _bare_database(home):
    """A copy of the games, as durable, with none of the program's code around it."""
    bare = sqlite3.connect(home / "bare.sqlite3", isolation_level=None)
    with closing(sqlite3.connect(home / "spiele.sqlite3")) as games:
        games.backup(bare)
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
        bare.execute(f"PRAGMA {pragma}")
    return bare


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--runs", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        homes = few, many = Path(folder, "few"), Path(folder, "many")
        fill(few, FEW, arguments.seed)
        fill(many, arguments.games, arguments.seed)
        megabytes = (many / "spiele.sqlite3").stat().st_size / 1e6
        print(f"Medians with {FEW} and with {arguments.games} games ({megabytes:.0f} MB)")
        for name, run in RUNS.items():
            for home in homes:
                seconds_until(home, *run)  # Fills the caches.
            pairs = [[seconds_until(home, *run) for home in homes] for _ in range(arguments.runs)]
            for column, measure in enumerate(("clock", "processor")):
                times = [[seconds[column] for seconds in pair] for pair in pairs]
                print(f"  {name}, {measure}: {compared(times, arguments.seed)}", flush=True)
        costs = list(move_costs(many, arguments.seed))
        print(f"A bare commit and a stored move, {len(costs)} times:", end=" ")
        print(compared(costs, arguments.seed))


if __name__ == "__main__":
    main()
