"""Times the real program's statistics, and a start with `passend`, among many finished games.

uv run python -m tests.benchmarks.many_games [--games N] [--runs N] [--keep FOLDER]
"""

import argparse
import os
import sqlite3
import statistics
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace

from accessible_games import make_bot, new_match
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.registry import GAMES, levels_of, load_game
from accessible_games.games.sitting import Tally
from tests.storage.stored import ANNA, Copy, computer, sitting_of
from tests.support.terminal import PROGRAM, environment

FRIENDS = "Gerd", "Hanna", "Udo", "Zoë"
STEPS = {
    "Siege und Serien": ("Anna", "8", "Spielstärke", "11", "Anna, Vier Gewinnt"),
    "Spielstärke": ("Anna", "8", "Spielstärke", "31", "Anna, Vier Gewinnt"),
    "Beendete Partien": ("Anna", "8", "Spielstärke", "2", "1: "),
    "The set-up menu": ("Anna", "", "Beenden", "2", "Spielregeln"),
    "A start with passend": ("Anna", "2", "Spielregeln", "1", "Runde 1"),
    "The same for a newcomer": ("Ute", "2", "Spielregeln", "1", "Runde 1"),
}
"""The player; the keys and the words that lead there; and those that are timed."""


def whole_game(name, seed):
    """With the options that the set-up menu proposes, at the length that real play gives."""
    game = load_game(name)
    seats = min(game.rules.seats[0] + seed % 2, game.rules.seats[-1])
    match = new_match(name, seats, seed, **(game.variants[0].options if game.variants else {}))
    bot = make_bot(name, "mittel", seed)
    while match.to_move is not None:
        match.play(bot.choose(match.view(match.to_move)))
    return match


def fill(home, games):
    """Of all six alike. One in ten has a friend in it, half of those as a guest at their table."""
    random, matches = Random(1), [whole_game(name, seed) for name in GAMES for seed in range(4)]
    with closing(Copy(home)) as archive:
        for number, match in enumerate(matches):
            players = ANNA, Player(random.choice(FRIENDS), Kind.GUEST), computer(), computer()
            archive.keep_as_guest(sitting_of(match, players[: match.seats]), 0, str(number))
        as_guest = [archive.load(summary.id) for summary in archive.finished()]

    def row(number):
        match, chance = random.choice(matches), random.random()
        level = random.choice([*levels_of(match.rules.name), "passend", "passend"])
        players = [ANNA, *(computer(level, name) for name in ("Ben", "Eva", "Max"))][: match.seats]
        if chance < 0.1:
            players[1] = Player(random.choice(FRIENDS), Kind.GUEST)
        random.shuffle(players)
        marks = {
            "tally": Tally(tuple(random.randrange(4) for _ in players)),
            "hinted": random.random() < 0.1,
            "strengths": tuple(round(random.uniform(0, 2), 2) for _ in players),
        }
        stored = sitting_of(match, tuple(players), **marks)
        if chance < 0.05:
            stored = replace(random.choice(as_guest), origin=f"{number:016x}")
        return f"{number:016x}", 1_800_000_000 + number, msgspec.json.encode(stored).decode()

    with closing(sqlite3.connect(home / "spiele.sqlite3")) as database, database:
        database.execute("DELETE FROM games")
        database.executemany("INSERT INTO games VALUES (NULL, ?, 1, ?, ?)", map(row, range(games)))


def seconds(home, name, way, there, keys, answer):
    """By the clock, from the key to its answer, in a program that has just started."""
    (home / "settings.toml").write_text(f'name = "{name}"\n', encoding="utf-8")
    env = environment(home, PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=str(home / "bytecode"))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(PROGRAM, env=env, **pipes) as program:
        for pressed, awaited in ((way, there), (keys, answer)):
            started = time.perf_counter()
            program.stdin.write(pressed)
            program.stdin.flush()
            assert any(awaited in line for line in program.stdout), awaited
        taken = time.perf_counter() - started
        program.communicate()
    return taken


def forget(file):
    """Out of the system's cache, as after a restart."""
    with file.open("rb") as opened:
        os.fsync(opened.fileno())
        os.posix_fadvise(opened.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50_000)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--keep", type=Path, help="fill this folder once, and use it again")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        home = arguments.keep or Path(folder)
        if not (file := home / "spiele.sqlite3").exists():
            fill(home, arguments.games)
        print(f"{file.stat().st_size / 1e6:.0f} MB")
        for title, steps in STEPS.items():
            seconds(home, *steps)  # Compiles the program.
            later = statistics.median(seconds(home, *steps) for _ in range(arguments.runs))
            forget(file)
            cold = seconds(home, *steps)
            print(f"{title}: {later:.2f} s; after a restart {cold:.2f} s", flush=True)
        for title, prepare in (("in memory", Path.read_bytes), ("after a restart", forget)):
            (home / "statistik.cache").unlink()
            prepare(file)
            first = seconds(home, *STEPS["Siege und Serien"])
            print(f"Counting all games anew, {title}: {first:.2f} s")


if __name__ == "__main__":
    main()
