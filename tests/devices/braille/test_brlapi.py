"""The driver against a real BRLTTY."""

import signal
import sys
import threading
from contextlib import closing
from pathlib import Path

import pytest

from accessible_games.devices.braille import brlapi, brlapi_library
from accessible_games.devices.braille.brlapi import BrlapiDisplay, probe
from accessible_games.devices.outputs import Devices
from accessible_games.dialogue import keys
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.loop import run
from accessible_games.dialogue.ports import Fault
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts
from tests.support.waiting import eventually

LONG = "Ben: Spalte 4, Reihe 2. Eva zieht einen Stein. Enden 4 und 2. Dein Zug."


class Client:
    """The driver, with everything that it passes on."""

    def __init__(self):
        self.faults, self.keys = [], []
        self.display = BrlapiDisplay(self.faults.append, self.keys.append)

    @property
    def news(self):
        texts = Texts()
        assert all(texts.format(fault.message, fault.values) for fault in self.faults)
        return [fault.message.removeprefix("brlapi-") for fault in self.faults]

    def hears(self, message):
        eventually(lambda: message in self.news, lambda: self.news)

    def next_key(self):
        eventually(lambda: self.keys)
        return self.keys.pop(0)


@pytest.fixture
def connect(brltty):
    clients = []
    yield lambda: clients.append(Client()) or clients[-1]
    for client in clients:
        client.display.close()


@pytest.mark.parametrize("cells", [14, 20, 32, 40, 80])
def test_panning_reads_a_whole_line_on_any_width_and_then_asks_for_the_next(brltty, connect, cells):
    brltty.start(cells)
    client = connect()
    client.display.show(LONG, None)
    brltty.shows("^Ben")
    assert client.display.cells == cells
    parts = [brltty.text]
    while not parts[-1].endswith("Zug."):
        brltty.press("fwinrt")
        parts.append(eventually(lambda: brltty.text != parts[-1] and brltty.text))
    assert " ".join(parts) == LONG
    assert not client.keys
    brltty.press("fwinrt")
    assert client.next_key() == Key(keys.DOWN)
    for part in reversed(parts[:-1]):
        brltty.press("fwinlt")
        eventually(lambda part=part: brltty.text == part)
    brltty.press("fwinlt")
    assert client.next_key() == Key(keys.UP)
    assert client.news == []


def test_a_routing_key_names_the_character_under_it(brltty, connect):
    brltty.start(14)
    client = connect()
    client.display.show("Passend: 6:3, 2:2, 5:1.", None)
    brltty.shows("6:3,$")
    brltty.route(9)
    assert client.next_key() == Key(keys.ROUTE, position=9)
    brltty.press("lnend")
    brltty.shows("^2:2, 5:1")
    brltty.route(5)
    assert client.next_key() == Key(keys.ROUTE, position=19)
    brltty.press("home")
    brltty.shows("^Passend")


def test_the_window_follows_the_cursor_and_shows_it(brltty, connect):
    brltty.start(14)
    display = connect().display
    for cursor, text, cell in [(19, "2:2, 5:1.", 5), (0, "Passend: 6:3,", 0)]:
        display.show("Passend: 6:3, 2:2, 5:1.", None)
        eventually(lambda: brltty.text == "Passend: 6:3," and "78" not in brltty.dots[5])
        display.show("Passend: 6:3, 2:2, 5:1.", None, cursor)
        brltty.shows(f"^{text}$")
        eventually(lambda cell=cell: "78" in brltty.dots[cell], lambda: brltty.dots)


def test_a_forgotten_secret_leaves_the_display(brltty):
    brltty.start()
    with closing(Devices(Texts(), lambda fault: None, lambda key: None)) as devices:
        devices.apply(Settings(voice="aus", braille="brlapi"))
        devices.braille("Passend: 6:3.", secret=True)
        brltty.shows("^Passend")
        assert run(devices.find_braille())
        devices.forget_secret()
        brltty.shows("^$")


def test_the_displays_keys_arrive(brltty, connect):
    brltty.start()
    client = connect()
    client.display.show("Dein Zug.", None)
    brltty.shows("Dein Zug")
    for command, name in [
        ("lnup", keys.UP),
        ("lndn", keys.DOWN),
        ("passchar 52", "4"),
        ("passchar 228", "ä"),
        ("passdots 5", "k"),  # dots 1 and 3
        ("passdots 69", "K"),  # and dot 7
        ("passdots 156", "ä"),  # dots 3, 4, 5 and 8, by the German table
        ("key_enter", keys.ENTER),
        ("key_backspace", keys.BACKSPACE),
        ("key_escape", keys.ESCAPE),
        ("key_cursor_up", keys.UP),
        ("key_cursor_down", keys.DOWN),
        ("key_cursor_left", keys.LEFT),
        ("key_cursor_right", keys.RIGHT),
    ]:
        brltty.press(command)
        assert client.next_key() == Key(name)


def test_the_diagram_feels_the_same_under_two_tables(brltty, connect):
    client = connect()
    felt = {}
    for table in ("de", "en-nabcc"):
        brltty.start(table=table)
        client.display.show("3 .%c", "3 \u2804\u283f\u2809")
        brltty.shows("^3 ")
        eventually(lambda: not any(brltty.dots[5:]))
        felt[table] = brltty.dots[:5]
        brltty.kill()
    assert felt["de"][2:] == felt["en-nabcc"][2:] == ["3", "123456", "14"]
    assert felt["de"][0] != felt["en-nabcc"][0], "the tables do differ"


def test_odd_characters_take_a_cell_each_and_break_nothing(brltty, connect):
    brltty.start()
    client = connect()
    client.display.show('Jörg\x00\n\ud800"\\ 😀 Straße', None)
    brltty.shows("Straße")
    assert brltty.text == 'Jörg   "\\ 😀 Straße'
    assert client.news == []


def test_an_absent_brltty_is_named_once_and_used_when_it_comes(brltty, connect):
    client = connect()
    client.display.show("Dein Zug.", None)
    client.hears("absent")
    assert client.display.cells is None
    brltty.start()
    brltty.shows("Dein Zug")
    assert client.display.cells
    assert [news for news in client.news if news != "no-display"] == ["absent", "back"]


def test_after_each_restart_the_focus_line_is_back(brltty, connect):
    brltty.start()
    client = connect()
    eventually(lambda: client.display.cells)
    for cells in (20, 80):
        brltty.kill()
        eventually(lambda: not client.display.cells)
        client.display.show(f"Jetzt {cells}.", None)
        brltty.start(cells)
        brltty.shows(f"Jetzt {cells}")
        assert client.display.cells == cells
    assert client.news == ["gone", "back", "gone", "back"]


def test_a_display_can_be_swapped_for_another(brltty, connect):
    brltty.start(40)
    client = connect()
    client.display.show(LONG, None)
    brltty.shows("^Ben")
    brltty.unplug()
    client.hears("no-display")
    assert not client.display.cells
    brltty.plug_in(14)
    client.hears("back")  # Until then BRLTTY may show what the old connection left behind.
    brltty.shows("^Ben: Spalte 4,$")
    assert client.news == ["no-display", "back"]


@pytest.mark.parametrize("key", [b"another key", b"", None], ids=["wrong", "empty", "missing"])
def test_a_refusal_is_explained(brltty, monkeypatch, tmp_path, capfd, key):
    brltty.start()
    if key is not None:
        (tmp_path / "key").write_bytes(key)
    monkeypatch.setenv("BRLAPI_AUTH", f"keyfile:{tmp_path / 'key'}")
    assert probe("Probe") == Fault("brlapi-refused")
    assert "Probe" not in brltty.history
    assert capfd.readouterr() == ("", "")


def test_a_brltty_that_hangs_holds_nobody_up(brltty, connect, monkeypatch):
    monkeypatch.setattr(brlapi, "_PATIENCE", 0.2)
    brltty.start().process.send_signal(signal.SIGSTOP)
    client = connect()
    for number in range(5000):
        client.display.show(f"Zug {number}.", None)
    client.hears("no-answer")
    assert not client.display.cells
    brltty.process.send_signal(signal.SIGCONT)
    brltty.shows("Zug 4999")


def test_where_brltty_cannot_tell_the_window_the_player_is_warned(brltty, connect, monkeypatch):
    monkeypatch.delenv("CONTROLVT")
    brltty.start()
    client = connect()
    client.display.show("Dein Zug.", None)
    brltty.shows("Dein Zug")
    assert client.news == ["every-window"]


def test_a_game_in_another_console_leaves_the_display_alone(brltty, screen, connect, monkeypatch):
    brltty.start(screen="sc")
    connect().display.show("Vorne.", None)
    brltty.shows("Vorne")
    monkeypatch.setenv("CONTROLVT", "2")
    behind = connect()
    behind.display.show("Hinten.", None)
    eventually(lambda: behind.display.cells)
    behind.display.close()
    assert "Hinten." not in brltty.history


def test_a_screen_reader_that_connects_later_does_not_cover_the_game(brltty, connect, monkeypatch):
    brltty.start()
    game = connect()
    eventually(lambda: game.display.cells)
    monkeypatch.setattr(brlapi_library, "_ABOVE_SCREEN_READERS", 50)  # any client's default
    reader = connect()
    reader.display.show("Terminal", None)
    eventually(lambda: reader.display.cells)
    game.display.show("Dein Zug.", None)
    brltty.shows("Dein Zug")
    game.display.close()
    reader.display.show("Anderes Fenster", None)
    brltty.shows("Anderes Fenster")


def test_an_idle_driver_sleeps_and_closing_frees_the_display(brltty, screen, connect):
    screen.put(["$ ls"], 4, 0)
    brltty.start(screen="sc")
    client = connect()
    client.display.show("Geheim: 6:3.", None)
    brltty.shows("Geheim")
    (thread,) = (thread for thread in threading.enumerate() if thread.name == "brlapi")
    status = Path(f"/proc/self/task/{thread.native_id}/status")

    def undisturbed():
        before = status.read_text()
        thread.join(1.5)
        switches = [line for line in before.splitlines() if "ctxt_switches" in line]
        return "sleeping" in before and all(line in status.read_text() for line in switches)

    eventually(undisturbed)
    client.display.close()
    brltty.shows("ls$")
    eventually(lambda: not thread.is_alive())
    client.display.show("Zu spät.", None)
    assert not client.display.cells


def test_the_probe_shows_its_sentence_until_a_key(brltty, monkeypatch):
    monkeypatch.setattr(brlapi, "_READING_TIME", 60)
    brltty.start(32)
    reader = threading.Thread(target=lambda: brltty.shows("Grüße") and brltty.press("lndn"))
    reader.start()
    assert probe("Grüße!") == Fault("brlapi-works", {"cells": 32})
    reader.join()
    assert "Grüße!" in brltty.history


def test_the_probe_names_what_is_missing(brltty, monkeypatch):
    assert probe("Probe") == Fault("brlapi-absent")
    monkeypatch.setattr(brlapi_library, "LIBRARY", "libbrlapi-not-installed.so")
    assert probe("Probe") == Fault("brlapi-no-library")
    monkeypatch.setattr(sys, "platform", "darwin")
    assert probe("Probe") == Fault("brlapi-only-linux")
