"""The installed program under Wine, with the real accessible-output2. See docs/windows.md."""

import re

import pytest

from accessible_games.dialogue.texts import Texts
from tests.support.terminal import BACKSPACE, DOWN, ENTER, ESCAPE, UP
from tests.support.windows_console import python

pytestmark = pytest.mark.system

NVDA = ("--stimme", "screenreader")
TWO = ("vier-gewinnt", "--spieler", "Jörg,Süß")
CONTROL_C = "\x03"


def test_a_whole_game_is_spoken_once_and_its_focus_lines_are_brailled(console, nvda):
    moves = list(zip(["Jörg", "Süß"] * 4, "1727374", "1112131", strict=False))
    with console(*TWO, *NVDA) as game:
        felt = [game.wait_for("Jörg ist dran", "Jörg dran")]
        for name, column, _ in moves:
            # Any key cuts the speech, so listen to the end first.
            game.wait_until(lambda: nvda.spoken and "dran" in nvda.spoken[-1])
            heard = len(nvda.spoken)
            felt.append(game.press(column, f"{name}: Spalte {column}", "Revanche"))
            game.wait_until(lambda heard=heard: len(nvda.spoken) > heard)
            game.wait_until(lambda: nvda.brailled[-1:] == felt[-1:])
        game.wait_until(lambda: "Hauptmenü" in nvda.heard)
        assert felt[-1] == "Jörg hat gewonnen. Revanche?"
        assert nvda.brailled == felt
        assert re.findall(r"(Jörg|Süß)[^.]* Spalte (\d), Reihe (\d)", nvda.heard)[:7] == moves
        assert len(set(nvda.spoken)) == len(nvda.spoken)
        assert nvda.heard.count("Jörg hat gewonnen") == 1
        game.send(CONTROL_C)
        assert game.exit_status() == 0
        assert "Traceback" not in game.text


def test_the_first_start_is_heard_and_arrows_escape_and_umlauts_arrive(console, nvda, home):
    with console(first_start=True) as game:
        game.wait_for("Wie oft hörst du")
        game.wait_until(lambda: "Wie oft hörst du" in nvda.heard)
        game.press("1", "Wie heißt du")
        game.wait_until(lambda: "Wie heißt du" in nvda.heard)
        game.press(ESCAPE, "Zellen der Braillezeile")
        game.press(ENTER, "Hauptmenü")
        first = game.press(DOWN)
        assert game.press(DOWN) != first
        assert game.press(UP) == first
        for wanted in ("Einstellungen", "Name"):
            game.choose(wanted)
        for key in ("Ä", "ß", "x", BACKSPACE):
            game.press(key)
        game.press(ENTER, "Äß")
        game.press(ESCAPE, "Hauptmenü")
        game.send(CONTROL_C)
        assert game.exit_status() == 0
    settings = (home / "settings.toml").read_text(encoding="utf-8")
    assert '"Äß"' in settings
    assert '"screenreader"' in settings


def test_a_killed_game_goes_on_and_outlives_nvda(console, nvda):
    with console(*TWO, "--stimme", "aus") as game:
        game.wait_for("Jörg")
        game.press("4", "Spalte 4, Reihe 1")
    with console("--weiter", *NVDA) as game:
        game.wait_for("Süß")
        game.wait_until(lambda: nvda.spoken)
        nvda.quit()
        game.press("4")
        game.wait_until(lambda: "Screenreader läuft nicht mehr" in game.text)
        assert "Süß: Spalte 4, Reihe 2" in game.text
        game.press("4")
        game.wait_until(lambda: "Jörg: Spalte 4, Reihe 3" in game.text)


@pytest.mark.parametrize("processor", ["AMD64", "ARM64"])
def test_meister_plays_with_its_solver_through_a_pipe_in_utf_8(installed, pipe, processor):
    # Where an x64 Python learns the true processor, as Wine is run without WMI.
    computer = {"PROCESSOR_ARCHITEW6432": processor}
    machine = python(installed, "import platform; print(platform.machine())", **computer)
    assert machine.strip() == processor
    output = pipe("vier-gewinnt", "--spieler", "Jörg,computer:meister", keys="1p9", env=computer)
    assert re.search("Ben: Spalte [24], Reihe 1", output), "the two fastest wins"
    assert "Wähle 1 bis 7" in output
    assert Texts().format("four-bot-no-solver") not in output


@pytest.mark.parametrize("game", ["domino", "wackelturm", "skull"])
def test_computers_play_the_other_games_to_the_end(pipe, game):
    players = ",".join(["computer:leicht"] * 3)
    assert "Revanche" in pipe(game, "--spieler", players, "--zufall", "1", keys="\n" * 60)
