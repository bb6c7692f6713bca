"""What host and guest hear and type."""

import re
import signal
import socket
import sys

import pytest

from accessible_games.dialogue.addresses import Address
from accessible_games.network import limits
from tests.network.programs import ON_LOOPBACK, enter_code, text, wait_for_text
from tests.network.tables import LOOPBACK
from tests.support.terminal import DOWN, ENTER, ESCAPE, PROGRAM, UP, piped

pytestmark = pytest.mark.slow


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
    ben.wait_for("Tischnummer, Einladung oder Adresse?")
    ben.type("1.2.3" + ENTER)
    ben.wait_for("Weder Nummer noch Adresse.")
    ben.type("48120747190" + ENTER)
    ben.wait_for("11 Ziffern")
    ben.type(f"{LOOPBACK} {evening.address[1]}{ENTER}092750{ENTER}")
    ben.wait_for("Das ist kein Name.")
    ben.type(f"anna{ENTER}123{ENTER}")
    ben.wait_for("Das waren 3 Ziffern. Der Code hat 6.")
    wrong = "000000" if evening.code != "0 0 0 0 0 0" else "111111"
    for tries in range(1, limits.WRONG_CODES + 1):
        enter_code(ben, wrong)
        if tries == 1:
            ben.wait_for("mitspielen oder zuhören?")
            ben.press("1")
        wait_for_text(ben, "Falscher Code", tries)
    enter_code(ben, evening.code)
    ben.wait_for("Tisch gesperrt")

    wait_for_text(anna, "N: neuer Code.")
    code = anna.press("n", "Code: ")
    assert anna.press("n") == code != f"Code: {evening.code}"
    enter_code(ben, code.removeprefix("Code: "))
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
    ben.press(ENTER)
    assert anna.wait_for("Guten Abend") == "Ben schreibt: Guten Abend, liebe Anna"

    wait_for_text(ben, "Du schreibst: Guten Abend")
    ben.press("c", "lies mit Eingabe")
    assert ben.press(ENTER) == "Du schreibst: Guten Abend, liebe Anna"
    assert ben.press(UP) == "Anna schreibt: Hallo"
    assert "Spalte 4" in ben.press("v")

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
    wait_for_text(anna, "Ben ist offline.")
    anna.press("4", "Warten auf Ben.")
    anna.type("cBist du noch da?" + ENTER)
    ben = evening.arrive("Ben")
    anna.wait_for("Ben ist wieder da")
    wait_for_text(ben, "Anna schreibt: Bist du noch da?")
    wait_for_text(ben, "Anna: Spalte 4")
    ben.press("g", "Gäste")
    assert "Anna: Gastgeber." in ben.lines


def test_a_stored_game_is_reopened_as_a_table_and_followed_by_a_rematch(evening):
    anna, ben = four_in_a_row(evening)
    anna.press("1", "Ben ist dran")
    ben.wait_for("Dein Zug")
    anna.press("q", "Pause")
    assert anna.choose("Hauptmenü") == "Den Tisch für alle schließen?"
    anna.press("2", "Hauptmenü")
    ben.wait_for("Tisch wurde geschlossen")
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection(evening.address)

    anna = evening.open("--weiter")
    assert "Ben fehlt noch." in anna.lines
    ben = evening.arrive("Ben")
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
    anna.press("2", "schließen?")
    anna.press("2", "Hauptmenü")
    ben.press(ESCAPE, "Tisch wurde geschlossen")
    assert "Anna hat gewonnen" in ben.text


def test_trouble_with_an_address_is_explained(evening):
    with socket.socket() as taken:
        taken.bind((LOOPBACK, 0))
        ben = evening.arrive("Ben", Address(*taken.getsockname()))
        enter_code(ben, "123456")
        ben.wait_for("Kein Tisch erreichbar")

        taken.listen()
        ben.press("1", "Ich verbinde")
        ben.press(ESCAPE, "Hauptmenü")
        port = str(taken.getsockname()[1])
        lineup = "tisch", "vier-gewinnt", "--spieler", "Anna,gast"
        anna = evening.start("Anna", *lineup, "--adresse", LOOPBACK, "--port", port)
        anna.wait_for(f"Port {port} ist belegt")


def test_a_piped_host_takes_keys_while_it_waits_and_ends_with_its_input(tmp_path):
    run = piped(
        tmp_path, "tisch", "vier-gewinnt", "--spieler", "Anna,gast", *ON_LOOPBACK, keys="4g1t"
    )
    assert run.returncode == 0 and "Du: Spalte 4" not in run.stdout
    assert text("common-wrong-key") in run.stdout and "Ein Platz ist frei." in run.stdout


def test_a_piped_guests_keys_wait_for_a_game_that_is_about_to_begin(evening):
    anna = evening.open("tisch", "vier-gewinnt", "--spieler", "gast,Anna")
    arguments = "beitreten", str(evening.address), "--name", "Ben"
    guest = piped(evening.folder / "Ben", *arguments, keys=f"{evening.code}\n4")
    assert (guest.returncode, guest.stderr) == (0, "") and "Du: Spalte 4" in guest.stdout
    wait_for_text(anna, "Ben: Spalte 4")


def test_local_play_loads_nothing_of_the_network(tmp_path):
    command = sys.executable, "-X", "importtime", *PROGRAM[1:]
    run = piped(tmp_path, "vier-gewinnt", "--spieler", "Anna,computer", keys="44", command=command)
    assert "Spalte 4" in run.stdout and "accessible_games.screens.play.screen" in run.stderr
    assert not re.findall(r"accessible_games\.network|websockets|spake2|cryptography", run.stderr)


def paste(program, words):
    program.send(f"\x1b[200~{words}\x1b[201~")


@pytest.mark.skipif(sys.platform != "linux", reason="it would use the real clipboard")
def test_from_the_menu_over_the_public_relay_with_a_copied_invitation(evening, relay, tmp_path):
    xclip = tmp_path / "xclip"
    xclip.write_text(f"#!/bin/sh\ncat > {tmp_path}/clipboard\n")
    xclip.chmod(0o755)
    public = {"ACCESSIBLE_GAMES_PUBLIC_RELAY": str(relay.address)}
    desktop = {"PATH": f"{tmp_path}:/usr/bin:/bin", "DISPLAY": "none", "WAYLAND_DISPLAY": ""}
    anna = evening.start("Anna", env=public | desktop)
    anna.wait_for("Hauptmenü")
    for entry in ("Tisch eröffnen", "Über das Internet", "Vier Gewinnt", text("setup-start")):
        anna.choose(entry)
        if entry == "Vier Gewinnt":
            anna.wait_for("Wie heißt du?")
            anna.type("Anna" + ENTER)
    anna.wait_for("Öffentlichen Vermittler nutzen?")
    assert all(fact in anna.text for fact in ("Magic Wormhole", "Er sieht", "keine Garantie"))
    anna.press("2", "Code: ")
    assert re.fullmatch(r"Tisch: \d( \d){5}", anna.press(UP)) and "Adresse" not in anna.text
    anna.press("g", "Gäste")
    anna.press("e", "Die Einladung ist kopiert.")
    invitation = (tmp_path / "clipboard").read_text()
    assert anna.press(UP) == invitation

    def from_the_main_menu():
        ben = evening.start("Ben", env=public)
        ben.wait_for("Hauptmenü")
        ben.choose("Tisch beitreten")
        return ben

    ben = from_the_main_menu()
    paste(ben, invitation)
    ben.press(ENTER, "Öffentlichen Vermittler nutzen?")
    ben.press("2", "Wie heißt du?")
    ben.type("Ben" + ENTER)
    ben.press("1", "Anna ist dran")
    ben.child.kill(signal.SIGTERM)
    ben.exit_status()

    ben = from_the_main_menu()
    assert "1: Tisch von Anna" in ben.lines
    ben.press("1", "Anna ist dran")


def test_each_failure_over_the_internet_has_its_sentence(evening, relay):
    anna = evening.open("tisch", "vier-gewinnt", "--spieler", "Anna,gast", relay=relay)
    ben = evening.arrive("Ben", "000000" if evening.address != "0 0 0 0 0 0" else "111111")
    enter_code(ben, "000000" if evening.code != "0 0 0 0 0 0" else "111111")
    ben.wait_for("Kein Tisch mit dieser Nummer.")
    ben.press("2", "Tischnummer")
    ben.type(evening.address + ENTER)
    ben.wait_for("Falscher Code.")
    assert anna.focus.startswith("Code: ")

    with socket.socket() as dead:
        dead.bind((LOOPBACK, 0))
        flags = "--vermittler", str(Address(*dead.getsockname()))
        for arguments in (
            ("beitreten", "481207471902", "--name", "Eva"),
            ("tisch", "domino", "--spieler", "Eva,gast", "--internet"),
        ):
            run = piped(evening.folder / "Eva", *arguments, *flags)
            assert "Kein Vermittler erreichbar." in run.stdout and "Code:" not in run.stdout


def test_at_a_full_table_one_listens_and_the_host_seats_and_removes_the_listener(evening):
    anna = evening.open("tisch", "vier-gewinnt", "--spieler", "Anna,gast")
    (ben,) = evening.join("Ben")
    udo = evening.arrive("Udo")
    enter_code(udo, evening.code)
    udo.wait_for("Anna ist dran")
    assert udo.press("3").startswith(text("play-only-listening"))
    anna.wait_for("Udo hört zu.")
    ben.press("q", "Pause")
    ben.choose(text("play-resign"))
    ben.press("2", "Revanche")
    udo.wait_for("Anna hat gewonnen")
    anna.wait_for("Revanche")

    anna.choose("Andere Plätze")
    assert anna.press(UP) == "Ohne Platz: Udo."
    anna.press("1", "Wer bekommt Platz 1?")
    assert anna.choose("Udo").startswith("Platz 1: Udo.")
    anna.choose("Fertig")
    anna.choose(text("setup-start"))
    anna.wait_for("Udo ist dran")
    for guest, turn in ((udo, "Dein Zug"), (ben, "Udo ist dran")):
        guest.wait_for("Vier Gewinnt. Weiter mit 1.")
        guest.press("1", turn)
    ben.press("s")
    wait_for_text(ben, "Davon gewonnen: Anna 1, du 0.")

    anna.press("g", "Gäste")
    anna.press("j", "Wen möchtest du entfernen?")
    anna.choose("Udo")
    assert anna.press("2", "Code: ") != f"Code: {evening.code}"
    udo.wait_for("Der Gastgeber hat dich entfernt.")
    ben.wait_for("Dein Zug")


def test_a_move_that_waits_for_the_line_is_not_asked_for_again(evening):
    anna, ben = four_in_a_row(evening)
    anna.press("1", "Ben ist dran")
    ben.wait_for("Dein Zug")
    anna.child.kill(signal.SIGKILL)
    ben.wait_for("Getrennt")
    before = len(ben.text)
    ben.press("2")
    wait_for_text(ben, "Ich sende später.")
    assert ben.press("3") == text("play-still-sending")
    assert "Dein Zug" not in ben.text[before:]
