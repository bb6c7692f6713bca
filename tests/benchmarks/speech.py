"""From a key to the first audio, and from a key to silence, heard at a private null sink.

The real program runs in a pty. Its rounds alternate with those of the bare engine, which is
already running too and says the same sentence.
"""

import argparse
import os
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple

from tests.support.audio import Pulse
from tests.support.speechd import Speechd
from tests.support.terminal import LEFT, Program
from tests.support.waiting import eventually

ASKING_KEY = "t"
AIM = 1.2
"""Our time to the first audio, over the bare engine's."""
_BARE_PYTTSX3 = """
import sys, pyttsx3
engine = pyttsx3.init()
engine.setProperty("voice", "gmw/de")
engine.setProperty("rate", 180)
for line in sys.stdin:
    engine.say(line)
    engine.startLoop()
    engine.endLoop()
"""


class Bare(NamedTuple):
    say: Callable
    stop: Callable | None
    """pyttsx3 by itself cannot be stopped."""


@contextmanager
def bare_speechd(environment):
    with socket.socket(socket.AF_UNIX) as client:
        client.connect(environment["SPEECHD_ADDRESS"].partition(":")[2])

        def ask(command):
            client.sendall(f"{command}\r\n".encode())
            client.recv(1000)

        ask("SET self LANGUAGE de")
        yield Bare(lambda text: (ask("SPEAK"), ask(f"{text}\r\n.")), lambda: ask("CANCEL self"))


@contextmanager
def bare_pyttsx3(environment):
    with subprocess.Popen(
        [sys.executable, "-c", _BARE_PYTTSX3],
        env={**os.environ, **environment},
        stdin=subprocess.PIPE,
        bufsize=0,
    ) as engine:
        yield Bare(lambda text: engine.stdin.write(f"{text}\n".encode()), None)


@contextmanager
def game(folder, voice, environment):
    (folder / "settings.toml").write_text("toene = false")
    arguments = ("vier-gewinnt", "--spieler", "Anna,Ben")
    with Program(folder, *arguments, voice=voice, env=environment) as program:
        program.wait_for("Anna")
        yield program


def first_audio(ear, act, what):
    ear.wait_for_silence()
    ear.forget()
    started = time.perf_counter()
    act(what)
    ear.wait_for_sound()
    return ear.first_heard - started


def silence(ear, stop, chance):
    """Stops in mid-word, so that no pause can flatter us."""
    time.sleep(chance.uniform(0.05, 0.2))
    eventually(lambda: time.perf_counter() - ear.last_heard < 0.01, "a word")
    started = time.perf_counter()
    stop()
    ear.wait_for_silence()
    return max(0, ear.last_heard - started)


def median(seconds, chance):
    """With its 95% bootstrap interval."""
    medians = sorted(
        statistics.median(chance.choices(seconds, k=len(seconds))) for _ in range(1000)
    )
    low, middle, high = (1000 * s for s in (medians[25], statistics.median(seconds), medians[974]))
    return f"median {middle:.0f} ms ({low:.0f} to {high:.0f}), worst {1000 * max(seconds):.0f} ms"


def measure(ear, program, bare, sentence, rounds, chance):
    first_audio(ear, bare.say, sentence)
    starts, bare_starts, stops, bare_stops = [], [], [], []
    for _round in range(rounds):
        starts.append(first_audio(ear, program.hurry, ASKING_KEY))
        stops.append(silence(ear, lambda: program.hurry(LEFT), chance))  # Left has no answer.
        program.read()
        bare_starts.append(first_audio(ear, bare.say, sentence))
        if bare.stop:
            bare_stops.append(silence(ear, bare.stop, chance))
    ear.wait_for_silence()
    ratio = statistics.median(starts) / statistics.median(bare_starts)
    print(f"  key to first audio: {median(starts, chance)}")
    print(f"    bare engine:      {median(bare_starts, chance)}; ratio {ratio:.2f}")
    print(f"    the aim of {AIM} is {'met' if ratio <= AIM else 'missed'}")
    print(f"  key to silence:     {median(stops, chance)}")
    if bare_stops:
        print(f"    bare engine:      {median(bare_stops, chance)}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    chance = Random(options.seed)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        pulse = stack.enter_context(closing(Pulse(folder)))
        daemon = Speechd(folder / "speechd", pulse.environment)
        stack.callback(daemon.kill)
        ear = stack.enter_context(pulse.listen())
        with game(folder, "speechd", daemon.environment) as program:
            ear.wait_for_sound()
            ear.wait_for_silence(1.5)
            known = len(daemon.received())
            program.press(ASKING_KEY)
            sentence = eventually(lambda: daemon.received()[known:])[0]
        print(f"{options.rounds} rounds of {sentence!r}")
        for voice, engine in (("speechd", bare_speechd), ("pyttsx3", bare_pyttsx3)):
            print(voice)
            ear.wait_for_silence()
            ear.forget()
            with (
                game(folder, voice, daemon.environment) as program,
                engine(daemon.environment) as bare,
            ):
                ear.wait_for_sound()
                measure(ear, program, bare, sentence, options.rounds, chance)


if __name__ == "__main__":
    main()
