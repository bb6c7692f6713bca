"""A table between the installed program under Wine and the program on Linux."""

import re
import signal
from contextlib import ExitStack

import pytest

from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts
from accessible_games.dialogue.wording import Wording
from tests.support.terminal import ENTER, Program

pytestmark = pytest.mark.system

WORDS = Wording(Texts(), Settings())
ON_LOOPBACK = ("--adresse", "127.0.0.1", "--port", "0")
YOUR_TURN = WORDS.texts.format("common-turn", attribute="you")


class OnLinux(Program):
    def kill(self):
        self.child.kill(signal.SIGKILL)
        self.child.wait()


def see(program, pattern):
    program.wait_until(lambda: re.search(pattern, program.text))
    return re.search(pattern, program.text)


def come(start_guest, host):
    return start_guest("beitreten", see(host, r"127\.0\.0\.1:\d+")[0], "--name", "Süß")


def join(start_guest, host):
    guest, code = come(start_guest, host), see(host, r"Code: (\d( ?\d){5})")[1]
    guest.wait_for("Code")
    guest.type(code.replace(" ", ""))
    guest.send(ENTER)
    return guest


def drop(player, other, column, row):
    player.wait_for(YOUR_TURN)
    player.send(str(column))
    for program in (player, other):
        see(program, f"Spalte {column}, Reihe {row}")


@pytest.mark.parametrize("windows_is", ["host", "guest"])
def test_a_game_outlasts_the_death_of_either_side(console, tmp_path, windows_is):
    with ExitStack() as programs:

        def on_windows(*arguments):
            return programs.enter_context(console(*arguments, "--stimme", "aus"))

        def on_linux(*arguments):
            return programs.enter_context(OnLinux(tmp_path / "linux", *arguments))

        systems = (on_windows, on_linux)
        start_host, start_guest = systems if windows_is == "host" else reversed(systems)
        first_host = start_host("tisch", "vier-gewinnt", "--spieler", "Jörg,gast", *ON_LOOPBACK)
        guest = join(start_guest, first_host)
        drop(first_host, guest, 1, 1)
        drop(guest, first_host, 7, 1)

        guest.kill()
        see(first_host, "Süß.* offline")
        guest = come(start_guest, first_host)
        see(guest, "Jörg")
        drop(first_host, guest, 1, 2)
        drop(guest, first_host, 7, 2)

        first_host.kill()
        see(guest, re.escape(WORDS.text("net-cut")))
        host = start_host("--weiter")
        see(guest, re.escape(WORDS.text("net-mended")))
        drop(host, guest, 1, 3)
        drop(guest, host, 7, 3)
        drop(host, guest, 1, 4)
        for program in (host, guest):
            see(program, "gewonnen")
        assert "Programmfehler" not in first_host.text + host.text + guest.text
    assert list(tmp_path.rglob("fehler.log")) == []
