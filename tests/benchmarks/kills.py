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
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.match import Match
from accessible_games.games.registry import GAMES, load_game
from accessible_games.screens.play.perspective import announce
from accessible_games.table.table import log_of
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


class Stored(NamedTuple):
    """The deal of a game, or one move."""

    facts: tuple
    sentence: str
    """The first with which Anna is told of it."""


def stored_in(home):
    """Read from a copy, so that it is the real program that recovers the database."""
    with closing(Copy(shutil.copytree(home, home.with_suffix(".copy")))) as archive:
        games = [*reversed(list(archive.finished())), *archive.unfinished()]
        sittings = [archive.load(game.id) for game in games]
    assert not archive.reports, archive.reports.text
    return [stored for sitting in sittings for stored in _positions(sitting)], sittings


def _positions(sitting):
    record, names = sitting.record, [player.name for player in sitting.players]
    game, seat = load_game(record.game), names.index("Anna")
    narrator = game.narrator(Wording(Texts(), Settings(), names, seat))
    deal = (record.options, record.chance, sitting.players, sitting.tally)
    log = log_of(Match.replay(game.rules, record), seat)
    for facts, update in zip((deal, *record.steps), log, strict=True):
        yield Stored(facts, announce(narrator, update.events[0], update.view).lines[0].full)


def count_announced(positions, output):
    place = 0
    for count, position in enumerate(positions):
        if (place := output.find(position.sentence, place)) < 0:
            return count
        place += len(position.sentence)
    return len(positions)


class Series:
    def __init__(self, folder, game, random, command=PROGRAM):
        self._folder, self._random, self._command = folder, random, command
        computers = random.choice(load_game(game).rules.seats[:2]) - 1
        players = "Anna" + ",computer:leicht" * computers
        self._arguments = (game, "--spieler", players, "--zufall", str(random.getrandbits(30)))
        self._keys = PULLS * 2 if game == "wackelturm" else FIRST_ENTRIES
        home = self._new_home()
        whole = piped(home, *self._arguments, keys=self._keys)
        assert whole.returncode == 0, whole.stderr
        self.positions, _ = stored_in(home)
        # The keys may run out in a hold, before the last moves of a round are told.
        self._told = count_announced(self.positions, whole.stdout)
        assert self._told > 0.8 * len(self.positions) > 4, whole.stdout

    def kill(self):
        """What became of one killed run: "lost", "not resumed", or how it was kept."""
        home = self._new_home()
        announced = count_announced(self.positions, self._output_until_killed(home))
        kept, sittings = stored_in(home)
        if len(kept) < announced or kept != self.positions[: len(kept)]:
            return "lost"
        if not sittings or sittings[-1].outcome:
            return "kept, no game running"
        resumed = piped(home, "--weiter")
        if resumed.returncode or kept[-1].sentence not in resumed.stdout:
            return "not resumed"
        return "kept, all announced" if len(kept) == announced else "kept, more than announced"

    def _new_home(self):
        home = Path(tempfile.mkdtemp(dir=self._folder))
        # Full sentences are printed as they are, whatever their length.
        (home / "settings.toml").write_text("ausfuehrlich = true\n")
        return home

    def _output_until_killed(self, home):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        command = [*self._command, *self._arguments]
        with subprocess.Popen(command, env=environment(home), **pipes) as program:
            program.stdin.write(self._keys)
            program.stdin.flush()
            output, awaited = "", self._random.randrange(1, self._told)
            while count_announced(self.positions, output) < awaited:
                output += (line := program.stdout.readline())
                assert line, output
            time.sleep(self._random.choice((0, 0.003, 0.03)) * self._random.random())
            program.kill()
            return output + program.stdout.read()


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
