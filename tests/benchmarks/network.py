"""How long a guest's move takes to reach everyone else, between real programs on loopback.

The clock starts when the key goes into the guest's terminal, and stops when the last of the
other terminals has had output. That includes TLS, the host's saving to disk, and the wording.
"""

import argparse
import math
import os
import select
import statistics
import time
from itertools import count, islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.network.programs import Evening, text
from tests.support.terminal import DOWN, ENTER

GUESTS = {"vier-gewinnt": 1, "domino": 3, "wackelturm": 3, "skull": 5}
NAMES = ("Ben", "Eva", "Udo", "Ida", "Tom")
QUIET_SECONDS = 0.02
WINDOW_SECONDS = 0.2
"""A move that has not arrived everywhere by then counts as infinitely slow."""


def settle(programs):
    while select.select([program.child.child_fd for program in programs], [], [], QUIET_SECONDS)[0]:
        for program in programs:
            program.read()


def timed_enter(mover, others):
    waiting = {program.child.child_fd for program in others}
    started = time.perf_counter()
    mover.hurry(ENTER)
    while waiting:
        left = max(0, started + WINDOW_SECONDS - time.perf_counter())
        if not (ready := select.select(waiting, [], [], left)[0]):
            return math.inf
        waiting -= set(ready)
    return time.perf_counter() - started


def end_holds(programs):
    """So that these players print the next move at once. False if one of them is out."""
    waiting = text("play-not-your-turn", who="|").partition("|")[0]
    for program in programs:
        while waiting not in program.press(ENTER):
            if text("play-follow") in program.text:
                return False
    return True


def one_game(folder, game, random):
    """The time of each guest's move, until the game is over or someone is out."""
    names = NAMES[: GUESTS[game]]
    lineup = ",".join(["Anna", *["gast"] * len(names)])
    with Evening(folder) as evening:
        host = evening.open(
            "tisch", game, "--spieler", lineup, "--zufall", str(random.randrange(10**9))
        )
        programs = [host, *evening.join(*names)]
        while (match := evening.match()).to_move is not None:
            mover = programs[match.to_move]
            others = [program for program in programs if program is not mover]
            settle(programs)
            if not end_holds(others):
                return
            # Enter opens menus or ends a hold before it makes a move. Only that last one counts.
            while evening.match().number == match.number:
                for _ in range(random.randint(1, 3)):
                    mover.send(DOWN)
                    mover.read(QUIET_SECONDS)
                settle(programs)
                seconds = timed_enter(mover, others)
                settle(programs)
            if mover is not host:
                yield seconds


def summary(seconds):
    """The median with its 95% interval from the order statistics, and the 95th percentile."""
    times = sorted(1000 * value for value in seconds)
    low = max(0, math.floor(len(times) / 2 - 0.98 * math.sqrt(len(times))) - 1)
    return (
        f"median {statistics.median(times):.1f} ms ({times[low]:.1f} to {times[-1 - low]:.1f}), "
        f"95th percentile {times[math.ceil(0.95 * len(times)) - 1]:.1f} ms, {len(times)} moves"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--moves", type=int, default=100, help="for each game")
    parser.add_argument("--games", nargs="+", choices=GUESTS, default=list(GUESTS))
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        for game in arguments.games:
            random, seconds, numbers = Random(arguments.seed), [], count()
            while len(seconds) < arguments.moves:
                moves = one_game(Path(folder, f"{game}-{next(numbers)}"), game, random)
                seconds += islice(moves, arguments.moves - len(seconds))
                moves.close()
            load = os.getloadavg()[0]
            print(f"{game}, {GUESTS[game] + 1} programs: {summary(seconds)}; load {load:.1f}")


if __name__ == "__main__":
    main()
