"""The start, answers while the computer thinks, memory and idle load (Linux).

uv run python -m tests.benchmarks.responsiveness
"""

import argparse
import compileall
import os
import re
import select
import signal
import statistics
import sys
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

import pexpect

import accessible_games
from accessible_games.devices.console.console import PACING_SWITCH
from tests.support.audio import Pulse
from tests.support.terminal import PROGRAM, environment

PAIR = ("vier-gewinnt", "--spieler", "Anna,Ben", "--stimme", "aus")
UNPACED = {PACING_SWITCH: "off"}
SETTINGS = 'name = "Jörg"\nstimme = "aus"\n'


@contextmanager
def spawn(home, *command, **more):
    env = environment(home, **more)
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    child = pexpect.spawn(command[0], list(command[1:]), env=env, dimensions=(40, 200))
    child.delaybeforesend = child.delayafterread = None
    with closing(child):
        try:
            yield child
        finally:
            child.kill(signal.SIGKILL)
            child.wait()


def seconds_until(home, command, text):
    started = time.perf_counter()
    with spawn(home, *command) as child:
        child.expect_exact(text)
        return time.perf_counter() - started


def answer_time(child, key, expected):
    """From the key to the first output that holds `expected`."""
    time.sleep(0.02)
    while select.select([child.child_fd], [], [], 0)[0]:
        os.read(child.child_fd, 65536)
    started, seen = time.perf_counter(), b""
    os.write(child.child_fd, key.encode())
    while expected not in seen:
        seen += os.read(child.child_fd, 65536)
    return time.perf_counter() - started


def start(home, runs):
    """With a settings file, as every player has one after the first start."""
    (Path(home) / "settings.toml").write_text(SETTINGS, encoding="utf-8")
    reference = (sys.executable, "-c", "import prompt_toolkit")
    pairs = [
        (
            seconds_until(home, PROGRAM, "Hauptmenü".encode()),
            seconds_until(home, reference, pexpect.EOF),
        )
        for _ in range(runs + 1)
    ][1:]  # The first run caches the libraries' bytecode.
    report_start(pairs)


def report_start(pairs):
    ours, theirs = (statistics.median(column) for column in zip(*pairs, strict=True))
    print(
        f"start to main menu: {ms(ours)}; import prompt_toolkit: {ms(theirs)}; {ours / theirs:.2f}x"
    )


def while_thinking(home, runs):
    """Only answers that came before the computer's move count."""
    times = []
    for seed in range(runs):
        seats = ("--spieler", "Anna,computer:schwer", "--stimme", "aus", "--zufall", str(seed))
        with spawn(home, *PROGRAM, "vier-gewinnt", *seats, **UNPACED) as game:
            game.expect_exact("Dein Zug")
            answer_time(game, "4", b"Du:")
            while True:
                started = time.perf_counter()
                game.send("t")
                if game.expect_exact(["Ben wählt".encode(), b"Dein Zug"]):
                    break
                times.append(time.perf_counter() - started)
    print(
        f"query while the computer thinks: {ms(statistics.median(times))},"
        f" at most {ms(max(times))}, of {len(times)}"
    )


def resources(home, label, voice="aus", idle_seconds=10, **env):
    with spawn(home, *PROGRAM, *PAIR, "--stimme", voice, **UNPACED, **env) as game:
        game.expect_exact("dran")
        for key in "44533626bpkvts":
            answer_time(game, key, b" ")
        time.sleep(10)  # For speech and sounds to end.
        family = [game.pid, *children(game.pid)]
        before = sum(map(nanoseconds_run, family))
        time.sleep(idle_seconds)
        used = sum(map(nanoseconds_run, family)) - before
        resident = [megabytes(pid, "Rss") for pid in family]
        shared = sum(megabytes(pid, "Pss") for pid in family)
    print(
        f"{label}: {resident[0]:.0f} MB resident, {sum(resident):.0f} MB with its children,"
        f" {shared:.0f} MB with shared pages split; {ms(used / 1e9)} in {idle_seconds} s of waiting"
    )


def children(pid):
    files = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for file in files for child in file.read_text().split()]


def nanoseconds_run(pid):
    files = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(file.read_text().split()[0]) for file in files)


def megabytes(pid, kind):
    found = re.search(rf"{kind}:\s*(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())
    return int(found[1]) * 1024 / 1e6


def ms(seconds):
    return f"{1000 * seconds:.2f} ms"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=30)
    runs = parser.parse_args().runs
    compileall.compile_dir(Path(accessible_games.__file__).parent, quiet=1)
    with tempfile.TemporaryDirectory() as home:
        start(home, runs)
        while_thinking(home, runs // 3)
        resources(home, "silent")
        with closing(Pulse(Path(home))) as pulse:
            resources(home, "with sounds", **pulse.environment)
            resources(home, "with sounds and pyttsx3", "pyttsx3", **pulse.environment)


if __name__ == "__main__":
    main()
