"""A host and its guests as real programs, each in its own terminal and with its own files."""

import re
import sys
from contextlib import ExitStack, closing

from accessible_games.dialogue.addresses import Address
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.match import Match
from accessible_games.games.registry import load_game
from accessible_games.storage.archive import Archive
from tests.network.tables import LOOPBACK, until
from tests.support.desk import german
from tests.support.terminal import DOWN, ENTER, PATIENCE, Program

ON_LOOPBACK = ("--adresse", LOOPBACK, "--port", "0")
DRAWN_GAME = "547125662261271266215743771576315353334444"
"""42 moves of Vier Gewinnt."""


def text(key, **values):
    """Another screen's words, which these tests do not pin."""
    return Wording(german(), Settings()).text(key, **values)


class Evening(ExitStack):
    """Ends all its programs at the end of a `with` block."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.programs = {}
        self.relay_flags = ()

    def start(self, name, *arguments, **options):
        # Dozens of programs start, so they share their bytecode even where caching is off.
        cache = {"PYTHONPYCACHEPREFIX": str(self.folder.parent / "bytecode")}
        env = (cache if sys.dont_write_bytecode else {}) | {"PYTHONDONTWRITEBYTECODE": ""}
        env |= options.pop("env", {})
        program = self.enter_context(Program(self.folder / name, *arguments, env=env, **options))
        self.programs[name] = program
        return program

    def open(self, *arguments, relay=None, **options):
        """The host is Anna."""
        self.relay_flags = ("--vermittler", str(relay.address)) if relay else ()
        route = ("--internet", *self.relay_flags) if relay else ON_LOOPBACK
        self.host = self.start("Anna", *arguments, *route, **options)
        self.code = self.host.wait_for("Code: ").removeprefix("Code: ")
        if relay:
            self.address = re.search(r"Tisch: ([\d ]{11})", self.host.text)[1]
            return self.host
        port = re.search(rf"Adresse: {LOOPBACK}:(\d+)", self.host.text)[1]
        self.address = Address(LOOPBACK, int(port))
        return self.host

    def arrive(self, name, address=None, **options):
        """A guest's program, which is about to ask for the code."""
        target = str(address or self.address)
        return self.start(name, "beitreten", target, "--name", name, *self.relay_flags, **options)

    def join(self, *names, **options):
        guests = [self.arrive(name, **options) for name in names]
        for guest in guests:
            enter_code(guest, self.code)
            wait_for_text(guest, "Du sitzt am Tisch")
        return guests

    def stored(self):
        """The host's first game, as its database has it."""
        faults = []
        with closing(Archive(self.folder / "Anna", faults.append)) as archive:

            def games():
                return [*archive.unfinished(), *archive.finished()]

            self.host.wait_until(games, "the first save")
            sitting = archive.load(games()[-1].id)
        assert faults == []
        return sitting

    def match(self):
        record = self.stored().record
        return Match.replay(load_game(record.game).rules, record)

    def play_to_the_end(self, random):
        """With nothing but Down and Enter, at the terminal of whoever is to move."""
        names = [player.name for player in self.stored().players]
        while (seat := self.match().to_move) is not None:
            for program in self.programs.values():
                program.read(0 if names[seat] in self.programs else 0.005)
            if program := self.programs.get(names[seat]):
                for _ in range(random.randint(1, 3)):
                    program.send(DOWN)
                    program.read(0.005)
                if "Revanche" not in program.text:
                    program.press(ENTER)
        for program in self.programs.values():
            while "Revanche" not in program.text:
                if f"2: {text('play-skip')}" in program.lines[-2:]:
                    program.press("2")
                elif not program.read(0.02) and "Revanche" not in program.text:
                    program.press(ENTER)


def enter_code(guest, code):
    guest.wait_for("Code")
    guest.type(code)
    guest.send(ENTER)


def wait_for_text(program, text, times=1):
    program.wait_until(lambda: program.text.count(text) >= times, repr(text))


async def see(program, text, times=1):
    """Like `wait_for_text`, while this process's relays and guests keep running."""

    def seen():
        program.read()
        return program.text.count(text) >= times

    try:
        await until(seen, PATIENCE)
    except AssertionError:
        raise AssertionError(f"waited for {text!r} in:\n{program.text[-2000:]}") from None
