"""What host and guest hear and type."""

import re
import signal
import socket
import subprocess
import sys
from typing import get_args
from unittest import mock

import pytest
from accessible_games.network.door import Door

from accessible_games.dialogue.dialogue import Dialogue, Quit
from accessible_games.dialogue.lines import ROUTINE_CELLS, cells
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts
from accessible_games.dialogue.wording import Wording
from accessible_games.network import dial, limits, messages
from accessible_games.screens.online import hosting
from tests.network.programs import ON_LOOPBACK, Evening, enter_code, wait_for_text
from tests.network.tables import LOOPBACK, new_table
from tests.support.terminal import DOWN, ENTER, ESCAPE, PROGRAM, UP, environment, piped


@pytest.fixture
def evening(tmp_path):
    with Evening(tmp_path) as evening:
        yield evening


def four_in_a_row(evening):
    anna = evening.open("tisch", "vier-gewinnt", "--spieler", "Anna,gast")
    (ben,) = evening.join("Ben")
    anna.wait_for("Dein Zug")
    ben.wait_for("Anna ist dran")
    return anna, ben


def test_joining_from_the_main_menu_and_a_new_code_after_the_lock(evening):
    anna = evening.open("tisch", "vier-gewinnt", "--spieler", "Anna,gast")
    assert re.fullmatch(r"\d( \d){5}", evening.code)
    anna.press("w")
    wait_for_text(anna, f"Code: {evening.code}", 2)

    ben = evening.start("Ben")
    ben.wait_for("Hauptmenü")
    ben.choose("Tisch beitreten")
    ben.wait_for("Adresse des Tisches?")
    ben.type("1.2.3" + ENTER)
    ben.wait_for("Keine Adresse")
    ben.type(f"{LOOPBACK}:{evening.address[1]}{ENTER}anna{ENTER}123{ENTER}")
    ben.wait_for("Der Code hat 6 Ziffern")
    wrong = "000000" if evening.code != "0 0 0 0 0 0" else "111111"
    for tries in range(1, limits.WRONG_CODES + 1):
        enter_code(ben, wrong)
        wait_for_text(ben, "Falscher Code", tries)
    enter_code(ben, evening.code)
    ben.wait_for("Tisch gesperrt")

    anna.wait_for("Beitritt gesperrt")
    anna.press("g", "Gäste")
    assert anna.press(UP) == "Gesperrt. Mach einen neuen Code."
    anna.choose("Neuen Code")
    enter_code(ben, re.search(r"Code: ([\d ]{11})", anna.wait_for("Code: "))[1])
    ben.wait_for("Name vergeben")
    ben.type("Ben" + ENTER)
    ben.wait_for("Anna ist dran")


def test_news_costs_neither_an_entry_nor_the_place_in_a_list(evening):
    anna, ben = four_in_a_row(evening)
    ben.type("cGuten ")
    anna.press("4", "Ben ist dran")
    anna.type("cHallo" + ENTER)
    anna.wait_for("Du schreibst: Hallo")
    assert ben.type("Abend, liebe Anna") == "Chat: Guten Abend, liebe Anna"
    ben.press(ENTER, "Dein Zug")
    anna.wait_for("Chat von Ben.")

    wait_for_text(ben, "Du schreibst: Guten Abend")
    ben.press("c", "Verlauf")
    assert ben.press(ENTER) == "Du schreibst: Guten Abend, liebe Anna"
    assert ben.press(UP) == "Anna schreibt: Hallo"
    assert ben.press("v").startswith("Anna: Spalte 4")

    anna.press("b")
    anna.press(DOWN)
    assert anna.press(DOWN).startswith("Spalte 2")
    ben.press("3", "Anna ist dran")
    anna.wait_for("Dein Zug")
    while not anna.press(DOWN).startswith("Spalte"):
        pass
    assert anna.focus.startswith("Spalte 3")


def test_a_guest_who_starts_again_hears_what_they_missed(evening):
    anna, ben = four_in_a_row(evening)
    ben.child.kill(signal.SIGKILL)
    anna.wait_for("getrennt")
    anna.press("4", "Ben ist dran")
    anna.type("cBist du noch da?" + ENTER)
    (ben,) = evening.join("Ben")
    anna.wait_for("Ben ist wieder da")
    wait_for_text(ben, "Anna schreibt: Bist du noch da?")
    wait_for_text(ben, "Anna: Spalte 4")
    assert ben.press("g") == "Anna: Gastgeber."


def test_a_stored_game_is_reopened_as_a_table_and_followed_by_a_rematch(evening):
    anna, ben = four_in_a_row(evening)
    anna.press("1", "Ben ist dran")
    ben.wait_for("Dein Zug")
    anna.press("q", "Pause")
    anna.choose("Hauptmenü")
    ben.wait_for("Tisch geschlossen")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(evening.address)

    anna = evening.open("--weiter")
    assert "Ben fehlt noch." in anna.lines
    ben = evening.arrive("Benno")
    enter_code(ben, evening.code)
    ben.wait_for("Wer bist du?")
    ben.choose("Ich bin Ben")
    for player, column in zip([ben, anna] * 3, "212121", strict=True):
        player.wait_for("Dein Zug")
        player.press(column, "dran", "Revanche")
    ben.wait_for("Anna hat gewonnen. Revanche?")
    ben.press("1")
    anna.wait_for("Ben möchte noch eine Partie")
    anna.press("1", "Ben ist dran")
    ben.wait_for("Dein Zug")


def test_a_guest_hears_the_result_even_if_the_host_leaves_at_once(evening):
    anna, ben = four_in_a_row(evening)
    for player, column in zip([anna, ben] * 3, "121212", strict=True):
        player.wait_for("Dein Zug")
        player.press(column, "dran")
    ben.press("c")
    anna.wait_for("Dein Zug")
    anna.press("1", "Revanche")
    anna.press("2", "Hauptmenü")
    ben.press(ESCAPE, "Tisch geschlossen")
    assert "Anna hat gewonnen" in ben.text


def test_trouble_with_an_address_is_explained(evening):
    with socket.socket() as taken:
        taken.bind((LOOPBACK, 0))
        ben = evening.arrive("Ben", taken.getsockname())
        enter_code(ben, "123456")
        ben.wait_for("Kein Tisch erreichbar")

        taken.listen()
        ben.press("1", "Ich verbinde")
        ben.press(ESCAPE, "Hauptmenü")
        port = str(taken.getsockname()[1])
        lineup = "tisch", "vier-gewinnt", "--spieler", "Anna,gast"
        anna = evening.start("Anna", *lineup, "--adresse", LOOPBACK, "--port", port)
        anna.wait_for(f"Port {port} ist belegt")


def test_keys_from_a_pipe_wait_for_the_game(evening):
    command = [*PROGRAM, "tisch", "vier-gewinnt", "--spieler", "Anna,gast", *ON_LOOPBACK]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, env=environment(evening.folder / "Anna"), **pipes) as host:
        try:
            host.stdin.write("w4")
            host.stdin.flush()
            lines = iter(host.stdout.readline, "")
            address, code = [next(x for x in lines if x.startswith(s)) for s in ("Adr", "Code")]
            arguments = "beitreten", address.split()[1], "--name", "Ben"
            guest = piped(evening.folder / "Ben", *arguments, keys=code[6:] + "t")
            rest = host.communicate(timeout=60)[0]
        finally:
            host.kill()
    assert (host.returncode, guest.returncode, guest.stderr) == (0, 0, "")
    assert "Du: Spalte 4" in rest and "Das Brett ist leer." in guest.stdout


def test_local_play_loads_nothing_of_the_network(tmp_path):
    command = sys.executable, "-X", "importtime", *PROGRAM[1:]
    run = piped(tmp_path, "vier-gewinnt", "--spieler", "Anna,computer", keys="44", command=command)
    assert "Spalte 4" in run.stdout and "accessible_games.screens.play.screen" in run.stderr
    assert not re.findall(r"accessible_games\.network|websockets|spake2|cryptography", run.stderr)


@pytest.mark.parametrize(
    ("found", "told"), [("192.168.1.20", "Adresse: 192.168.1.20:7419"), (None, "kein Heimnetz")]
)
async def test_without_an_address_the_host_tells_that_of_the_home_network(found, told):
    screen, words = mock.Mock(), Wording(Texts(), Settings())
    dialogue = Dialogue(mock.Mock(), screen, mock.Mock(cells=None), words)
    dialogue.fail(Quit())
    with (
        mock.patch.object(Door, "open", return_value=7419) as listen,
        mock.patch.object(hosting, "home_address", return_value=found),
        pytest.raises(Quit),
    ):
        context = mock.Mock(dialogue=dialogue, words=words)
        await hosting.host_table(context, new_table("vier-gewinnt", "Anna,gast"), None, None)
    listen.assert_called_once_with("0.0.0.0", None)
    assert told in " ".join(screen.write.call_args.args[0])


def test_every_reason_has_its_words_and_they_fit_the_display():
    words = Wording(Texts(), Settings())
    refusals = {*get_args(messages.Dismissal), *get_args(dial.Mishap)} - {"other-table"}
    families = {
        "refusal": refusals,
        "member": get_args(messages.Presence),
        "happened": get_args(messages.Change),
        "refused": get_args(messages.Objection),
    }
    for family, reasons in families.items():
        for reason in reasons:
            for own in (True, False):
                line = words.line(f"net-{family}-{reason}", name="Anna", own=own)
                assert cells(line.short) <= ROUTINE_CELLS
    assert all(words.prose(f"net-why-{reason}", name="Anna") for reason in refusals)
