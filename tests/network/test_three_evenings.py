"""One table on three evenings, between real programs and through a real relay.

Every program is started anew in between. Each evening has a time zone in which it is another day.
"""

import csv
import re
import sys
from collections import Counter
from contextlib import ExitStack, closing

import pytest
from msgspec.structs import replace

from accessible_games.network.certificate import new_identity
from accessible_games.storage.archive import Archive
from tests.network import recorded
from tests.network.leaks import received_games, secrets_in
from tests.network.piped_table import RECORDED, PipedTable, listening_ports, never
from tests.network.programs import text
from tests.support.terminal import environment

pytestmark = [pytest.mark.slow, pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")]

JOIN, HOST, RESUME = "7", "6", "5"
"""In the main menu."""
NOTHING = {"Hello", "Share", "Proof", "Knocked", "Dismissed"}
"""The messages that tell nothing of a table."""


class Club(PipedTable):
    def __init__(self, folder, stack, relay):
        super().__init__(folder, stack)
        self._relay = "--vermittler", str(relay.address)

    def first_evening(self):
        self._zone = "AAA+24"
        lineup = "--spieler", "Anna,gast,gast", "--zufall", "3"
        anna = self._run("Anna", "tisch", "domino", *lineup, "--internet", *self._relay)
        self._number = anna.wait_for("Tisch: ").removeprefix("Tisch: ").replace(" ", "")
        self._newcomer("Ben")
        anna.press("\n2")
        for late in ("Eva", "Udo"):
            self._newcomer(late).wait_for("Du hörst am Tisch zu")
        anna.press("gp3")
        anna.choose("Eva")
        anna.choose("Ja")
        self._programs["Ben"].wait_for("Eva bekommt den Platz von")
        self.play_at_random(6)

        before = self._match().record.steps
        anna.process.kill()
        self._programs["Ben"].wait_for(text("net-cut"))
        anna = self._run("Anna")
        anna.press(f"{RESUME}11")
        for name in ("Ben", "Eva", "Udo"):
            self._programs[name].wait_for(text("net-mended"))
        assert not listening_ports(anna.process.pid)
        self.play_at_random(12)
        assert self._match().record.steps[: len(before)] == before

        anna.press("gv2")
        self._programs["Eva"].wait_for("Die Partie ist vertagt.")
        self._put_off = self._match().record.steps
        self._close("q2")

    def second_evening(self):
        self._zone = "AAA+0"
        ben = self._run("Ben")
        ben.send(f"{JOIN}1")
        ben.wait_for("Tisch von Anna ist noch nicht offen.")
        anna = self._reopen()
        ben.wait_for("Der Tisch ist jetzt offen.")
        anna.wait_for("Ben")
        anna.press("\n")
        anna.choose("Weiterspielen")
        anna.press("11")
        anna.wait_for("Eva fehlt noch.")

        # A member's computer, under the name of another member, and with the code.
        ben.process.kill()
        ben.process.wait()
        anna.wait_for("Ben ist offline")
        thief = self._run("Ben", "beitreten", self._number, "--name", "Eva", *self._relay)
        thief.send(f"{self._code()}\n")
        anna.wait_for("Ist das Eva?")
        anna.press("g2")
        anna.choose("Nein")
        thief.wait_for("Nicht hereingelassen.")
        assert self._received("Ben") <= NOTHING
        anna.press("gj")
        anna.choose("Udo")
        anna.press("2")

        for name in ("Ben", "Eva"):
            self._member(name)
        self.play_at_random()
        self.finish()
        names, match = self._games[0]
        assert match.record.steps[: len(self._put_off)] == self._put_off
        for name in ("Ben", "Eva"):
            (steps,) = received_games(self._folder / name)
            assert secrets_in(steps, match, names.index(name)) == []
        self._tournament_game()
        self._close("22")

    def third_evening(self):
        self._zone = "AAA-24"
        self._meet_false_host()
        anna = self._reopen()
        udo = self._run("Udo")
        udo.send(f"{JOIN}1")
        udo.wait_for("Du bist kein Mitglied mehr.")
        udo.wait_until(lambda: not list(self._folder.glob("Udo/tische/*")), "the key to go")
        assert self._received("Udo") <= NOTHING
        del self._programs["Udo"]
        for name in ("Ben", "Eva"):
            self._member(name)
        anna.press("\n")
        self._tournament_game(from_last_menu=False)
        self._programs["Ben"].press("gr4\nq")
        self._close("22")

    def check_standings(self):
        games = list(self._archive.hosted().values())
        evenings = [game.venue.evening for game in games]
        assert len(games) == 3 and len(set(evenings)) == 2
        expected = {}
        for period, chosen in (("Alle", games), ("Abend", games[2:])):
            for game in chosen:
                title, outcome = text(f"common-game-{game.record.game}"), game.outcome
                for seat, player in enumerate(game.players):
                    row = expected.setdefault((period, title, player.name), Counter())
                    row.update(Partien=1, Siege=seat in outcome.credited)
                    row["Punkte"] += outcome.points[seat] if outcome.points else 0
        (file,) = self._folder.glob("Ben/mitschriften/*.csv")
        found = {
            (row["Zeitraum"].split()[0], row["Spiel"], row["Name"]): Counter(
                {column: int(row[column] or 0) for column in ("Partien", "Siege", "Punkte")}
            )
            for row in csv.DictReader(file.read_text("utf-8-sig").splitlines(), delimiter=";")
            if row["Spiel"] != "Alle Spiele"
        }
        assert found == expected and any(row["Punkte"] for row in found.values())
        assert not list(self._folder.glob("*/fehler.log"))

    def _meet_false_host(self):
        """It knows all that a relay could, and more: all of the real one's file but its key."""
        with closing(Archive(self._folder / "Falsch", never)) as archive:
            key, certificate = new_identity()
            archive.keys.keep(replace(self._archive.keys.club(), key=key, certificate=certificate))
        false = self._run("Falsch")
        false.press(f"{HOST}t")
        ben = self._run("Ben")
        ben.send(f"{JOIN}1")
        ben.wait_for("Das ist ein anderer Tisch.")
        assert self._received("Falsch") == self._received("Ben") == set()
        self._end_programs()

    def _tournament_game(self, from_last_menu=True):
        anna = self._programs["Anna"]
        if from_last_menu:
            anna.choose("Anderes Spiel")
        anna.choose("Turnier: Wer gewinnt, bleibt")
        anna.choose("Vier Gewinnt")
        anna.choose(text("setup-start"))
        for name in ("Ben", "Eva") if from_last_menu else ():
            self._programs[name].wait_for(text("play-next-game", game="Vier Gewinnt"))
            self._programs[name].press("1")
        self.play_at_random()
        self.finish()
        (waiting,) = {"Anna", "Ben", "Eva"} - set(self._games[-1][0])
        self._programs["Eva"].wait_for(f"Als Nächstes: {waiting} gegen")

    def _run(self, name, *arguments):
        if earlier := self._programs.get(name):
            earlier.__exit__()
        env = environment(self._folder / name, TZ=self._zone)
        return self._start(name, [*RECORDED, *arguments], env)

    def _reopen(self):
        anna = self._run("Anna")
        anna.press(f"{HOST}t")
        assert anna.wait_for("Tisch: ").replace(" ", "").endswith(self._number)
        return anna

    def _code(self):
        return self._programs["Anna"].wait_for("Code: ").removeprefix("Code: ")

    def _newcomer(self, name):
        guest = self._run(name, "beitreten", self._number, "--name", name, *self._relay)
        guest.press(f"{self._code()}\n")
        return guest

    def _member(self, name):
        """Two keys from the main menu."""
        guest = self._run(name)
        guest.press(f"{JOIN}1")
        assert guest.count("C öffnet den Chat") and not guest.count("Code")

    def _received(self, name):
        received = (self._folder / name / recorded.RECORDING).read_text("utf-8")
        return set(re.findall(r'"type":"(\w+)"', received))

    def _close(self, keys):
        self._programs["Anna"].press(keys)
        for program in self._programs.values():
            program.wait_for("geschlossen")
        self._end_programs()

    def _end_programs(self):
        while self._programs:
            _, program = self._programs.popitem()
            program.__exit__()
            assert program.process.returncode == 0 and not program.count("Traceback")


def test_three_evenings_of_one_table(tmp_path, relay):
    with ExitStack() as stack:
        club = Club(tmp_path, stack, relay)
        club.first_evening()
        club.second_evening()
        club.third_evening()
        club.check_standings()
