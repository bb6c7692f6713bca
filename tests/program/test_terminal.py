"""The real program in a pty, read as a braille display would: by the cursor's line."""

import os
import signal
import sys
import time
from random import Random

import pytest

from accessible_games.dialogue.keys import LONGEST_TEXT
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.wording import Wording
from tests.support.blind_player import play_to_the_end
from tests.support.desk import game, german
from tests.support.programs import require
from tests.support.terminal import (
    BACKSPACE,
    BYTES,
    DELETE,
    DOWN,
    ENTER,
    ESCAPE,
    HOME,
    LEFT,
    PAGE_DOWN,
    PROGRAM,
    RIGHT,
    UP,
    Program,
)

termios = pytest.importorskip("termios", reason="this system has no pty")
pytestmark = pytest.mark.slow

PAIR = ("vier-gewinnt", "--spieler", "Anna,Ben")
TOO_LONG = "Zu viel Text: über 10.000 Zeichen."
UNKNOWN = "Taste nicht belegt. H ist die Hilfe."
PASTED = "Einfügen geht nicht. H ist die Hilfe."


@pytest.fixture
def pair(tmp_path):
    with Program(tmp_path, *PAIR) as program:
        program.wait_for("Anna ist dran.")
        yield program


def assert_no_move_was_made(program):
    assert program.press("v", "Das Brett") == "Das Brett ist leer."


def assert_modes_and_title_are_restored(program):
    since = program.text.rpartition("\x1b[?1004h")[2]
    assert "\x1b[?1004l\x1b[?2004l" in since
    assert program.text.count("\x1b[22;0t") == since.count("\x1b[23;0t") == 1
    assert program.screen.title == ""


@pytest.mark.parametrize(
    ("name", "names"),
    [
        ("vier-gewinnt", ["Anna", ":leicht"]),
        ("domino", ["Jörg", ":leicht", ":leicht"]),
        ("wackelturm", ["Anna", ":leicht"]),
        ("skull", ["Anna", ":leicht", ":leicht"]),
    ],
)
def test_after_every_key_of_a_whole_game_the_cursor_is_on_the_focus_line(
    sit, tmp_path, name, names
):
    """The same game runs at a desk, which knows the line that the dialogue means."""
    desk = sit(game(name, *names), seed=5, voice="aus")
    seats = ",".join(f"computer{n}" if n[0] == ":" else n for n in names)
    with Program(tmp_path / "pty", name, "--spieler", seats, "--zufall", "5", rows=24) as program:

        def settle():
            program.wait_until(lambda: program.focus == desk.focus, desk.focus)

        def press(key):
            lines = desk.press(key)
            program.read()
            start = len(program.raw)
            program.send(BYTES[key])
            if lines:  # The same words may already stand there from an earlier turn.
                last, times = lines[-1].encode(), lines.count(lines[-1])
                program.wait_until(lambda: program.raw[start:].count(last) >= times)
            settle()

        settle()
        play_to_the_end(press, lambda: desk.focus, Random(5))
        assert "Revanche" in program.focus


def test_the_first_start_asks_once_and_a_game_is_two_keys_from_the_menu(tmp_path):
    with Program(tmp_path, voice=None) as program:
        program.wait_for("Wie oft hörst du diese Frage?")
        program.press("2", "Hauptmenü")
    with Program(tmp_path, voice=None) as program:
        program.wait_for("Hauptmenü")
        program.press("1", "Vier Gewinnt: neue Partie")
        program.press("1", "Das Brett ist leer. Dein Zug.")


def test_the_cursor_ends_a_line_that_fits_and_is_parked_on_one_that_does_not(tmp_path):
    with Program(tmp_path, *PAIR, "--breite", "14") as program:
        program.wait_for("Anna")
        program.press("9")
        assert len(program.focus) >= 14
        assert program.screen.cursor.x == 0
        program.press("p", "1 .......")
        assert program.screen.cursor.x == len("1 .......")


def test_arrows_print_nothing_and_new_lines_come_below_the_list(pair):
    pair.press("b", "Spalten")
    before = pair.lines
    pair.send(UP)
    assert pair.press(DOWN, "Spalte 1") == "Spalte 1: leer."
    assert pair.lines == before
    pair.press("s", "Siege")
    assert pair.lines == [*before, "Siege: Anna 0, Ben 0."]


@pytest.mark.parametrize(("rows", "columns"), [(5, 80), (24, 12)])
def test_a_small_window_still_reaches_every_line(tmp_path, rows, columns):
    with Program(tmp_path, *PAIR, rows=rows, columns=columns) as program:
        program.wait_for("Das Brett")
        program.press("b", "Spalten,")
        for column in range(1, 8):
            if program.press(DOWN) == "Weitere":
                program.press(DOWN)
            assert program.focus.startswith(f"Spalte {column}:")


def test_in_large_print_lines_break_between_words_and_each_page_fits(tmp_path):
    rules = [line.short for line in Wording(german(), Settings()).prose("domino-rules-rules")]
    with Program(tmp_path, rows=10, columns=30, paced=True) as program:
        program.wait_until(lambda: program.lines)
        program.settle()
        program.type("h313")
        pages = [" ".join(program.lines)]
        while program.lines[-1] == "Weitere":
            assert len(pages) < len(rules)
            program.press(PAGE_DOWN)
            program.press("w")
            pages.append(" ".join(program.lines))
    assert len(pages) > 2
    assert [rule for rule in rules if not any(rule in page for page in pages)] == []


@pytest.mark.parametrize("terminal", ["xterm", "linux"], ids=["for Orca", "for others"])
@pytest.mark.parametrize(("columns", "rows"), [(40, 9), (30, 10)])
def test_in_a_small_window_the_board_stays_whole_under_the_arrows(
    tmp_path, columns, rows, terminal
):
    options = {"rows": rows, "columns": columns, "paced": True, "env": {"TERM": terminal}}
    board = [f"{row} ......." for row in range(6, 0, -1)]
    with Program(tmp_path, *PAIR, **options) as program:
        program.wait_for("Anna")
        program.settle()
        program.press("p", "1 .......")
        for arrows, row in ((RIGHT, 1), (UP * 6, 6), (LEFT, 6), (DOWN, 5)):
            assert program.press(arrows) == f"{row} ......."
            assert [line for line in program.lines if "......." in line] == board
        assert "Spalte 3, Reihe 5" in program.lines[-1] + program.lines[-2]


def test_an_arrow_that_starts_exploring_prints_its_row_once(tmp_path):
    with Program(tmp_path, *PAIR, paced=True) as program:
        program.wait_for("Anna ist dran.")
        program.press(RIGHT, "1 .......")
        assert program.lines[2:] == ["1 .......", "Spalte 4, Reihe 1: frei."]


def test_after_a_resize_an_arrow_prints_its_line_again(pair):
    pair.press("b", "Spalten")
    pair.child.setwinsize(40, 60)
    pair.screen.resize(40, 60)
    pair.press(DOWN, "Spalte 1: leer.")
    assert pair.lines[-1] == "Spalte 1: leer."
    pair.press(DOWN, "Spalte 2: leer.")
    assert pair.lines[-2:] == ["Spalte 1: leer.", "Spalte 2: leer."]


def test_an_entry_grows_and_shrinks_on_its_own_line(tmp_path):
    with Program(tmp_path) as program:
        program.wait_for("Hauptmenü")
        program.press("9", "Einstellungen")
        program.press("1", "Wie heißt du?")
        assert program.type(f"Jöx{BACKSPACE}rg") == "Name: Jörg"
        assert program.lines[-2].startswith("Wie heißt du?")
        program.press(ENTER, "Geändert. Name: Jörg")


@pytest.mark.parametrize(
    "stray",
    [
        "\x1b[99;4~",
        "\x1b[?62;4;1c",
        "\x1b[4;4R",
        "\x1b[<4;4;4M",
        "\x1b]11;rgb:4444/4444/4444\a",
        "\x1bP4$r4\x1b\\",
        "\x1bOz",
        "\x1b4",
        "\x00",
        "\t",
        b"\xff",
    ],
)
def test_a_stray_sequence_is_one_unknown_key(pair, stray):
    pair.press(stray, UNKNOWN)
    assert_no_move_was_made(pair)
    assert pair.lines.count(UNKNOWN) == 1


@pytest.mark.parametrize(
    "paste",
    ["\x1b[200~4\x1b[201~", "\x1b[200~44", "4453", f"\x1b[200~{'4' * LONGEST_TEXT}\x1b[201~"],
    ids=["marked", "never closed", "unmarked", "the longest"],
)
def test_a_paste_never_plays(pair, paste):
    pair.pour(paste)
    pair.wait_for(PASTED)
    assert_no_move_was_made(pair)


@pytest.mark.parametrize(
    "paste",
    ["4\r" * 2**19, f"\x1b[200~{'4' * 2**20}\x1b[201~", f"\x1b[200~{'4' * 2**20}"],
    ids=["unmarked", "marked", "never closed"],
)
def test_a_megabyte_is_refused_before_its_end_and_the_rest_is_dropped(pair, paste):
    pair.pour(paste[: 2 * LONGEST_TEXT])
    pair.wait_for(TOO_LONG)
    pair.pour(paste[2 * LONGEST_TEXT :])
    pair.press_until("v", "Das Brett ist leer.")
    assert set(pair.lines[2:]) == {TOO_LONG, "Das Brett ist leer."}


def test_control_c_gets_through_a_refused_paste(pair):
    pair.pour(f"\x1b[200~{'4' * 2**16}\x03")
    assert pair.exit_status() == 0


def test_a_held_column_plays_one_stone(pair):
    pair.press("4", "Spalte 4")
    time.sleep(0.3)
    pair.hold("4", 1)
    pair.press("s", "Siege")
    assert pair.text.count("Spalte 4") == 1


def test_an_enter_that_comes_with_a_word_only_ends_an_entry(tmp_path):
    with Program(tmp_path, "wackelturm", "--spieler", "Anna,Ben") as program:
        program.wait_for("Anna")
        program.press("12m\r", "12 Mitte")
        program.press("#", UNKNOWN)
        assert "12 Mitte" in program.lines[-2]
        program.press("7\r")
        program.wait_until(lambda: "links" in " ".join(program.lines[-6:]), "the layer's moves")


def test_a_lone_escape_opens_the_pause_menu(pair):
    pair.press(ESCAPE, "Pause")


def test_a_dumb_terminal_gets_no_escape_sequence_and_still_has_a_focus_line(tmp_path):
    with Program(tmp_path, *PAIR, env={"TERM": "dumb"}) as program:
        program.wait_for("Anna ist dran.")
        program.press("b", "Spalten")
        program.press(DOWN, "Spalte 1: leer.")
        program.send("\x03")
        assert program.exit_status() == 0
        assert b"\x1b" not in program.raw


@pytest.mark.parametrize(
    ("encoding", "expected"), [("ascii", b"J?rg?"), ("latin-1", "Jörg?".encode("latin-1"))]
)
def test_a_terminal_without_utf8_gets_what_it_can_show(tmp_path, encoding, expected):
    env = {"PYTHONIOENCODING": encoding}
    with Program(tmp_path, "vier-gewinnt", "--spieler", "Jörg😀,Ben", env=env) as program:
        program.wait_for("dran")
        assert expected in program.raw


@pytest.mark.parametrize("end", ["\x03", "\x04", signal.SIGTERM, signal.SIGINT, signal.SIGQUIT])
def test_every_way_out_restores_the_terminal(tmp_path, end):
    # The shell keeps the pty open after the program has gone, and tells its id and status.
    script = 'exec 3<&0; "$@" <&3 & echo "id $!"; wait $!; echo "status $?"; read -r line'
    with Program(tmp_path, *PAIR, command=("sh", "-c", script, "sh", *PROGRAM)) as program:
        program.wait_for("Anna ist dran.")
        program.press("b", "Spalten")
        assert not termios.tcgetattr(program.child.child_fd)[3] & termios.ICANON
        if isinstance(end, str):
            program.send(end)
        else:
            os.kill(int(program.lines[0].removeprefix("id ")), end)
        program.wait_until(lambda: program.lines[-1].startswith("status"))
        assert program.lines[-3:] == [
            "Noch mal B: Reihen, von links gelesen",
            "Bis bald.",
            "status 0",
        ]
        modes = termios.tcgetattr(program.child.child_fd)[3]
        assert modes & termios.ICANON and modes & termios.ECHO
        assert_modes_and_title_are_restored(program)


def test_a_closed_window_ends_the_program_and_keeps_the_game(tmp_path, pair):
    pair.press("4", "Spalte 4")
    pair.child.ptyproc.fileobj.close()
    assert pair.child.wait() == 0
    with Program(tmp_path, "--weiter") as program:
        program.wait_for("Anna: Spalte 4, Reihe 1.")


def test_a_hand_over_erases_the_screen_and_the_scrollback(tmp_path):
    with Program(tmp_path, "skull", "--spieler", "Anna,Ben,Cem") as program:
        program.wait_for("Tastatur an Anna")
        program.press(ENTER)
        program.press(ENTER, "Welche Karte")
        program.choose("Totenkopf")
        start = len(program.raw)
        program.press(ENTER, "Tastatur an Ben")
        assert b"\x1b[2J\x1b[3J" in program.raw[start:]
        assert "Totenkopf" not in " ".join(program.lines)


def test_a_word_with_its_space_is_one_shortcut(tmp_path, pair):
    pair.press("4 ", "Spalte 4")
    pair.press("\x1bOs", "Spalte 3")  # The number pad's 3, in its application mode.
    assert UNKNOWN not in pair.text
    with Program(tmp_path / "tower", "wackelturm", "--spieler", "Anna,Ben") as program:
        program.wait_for("Anna")
        program.press("12m ", "12 Mitte")
        program.press("t ")
        program.press("#", UNKNOWN)
        # No block was pulled and no question is open: the last event is still the tap.
        assert "12 Mitte" in program.press("v")
        assert "Wohin" not in program.text
        assert program.text.count(UNKNOWN) == 1
        assert "1: " not in program.text


def test_typing_goes_on_after_a_burst(pair):
    pair.send("tttt")
    pair.press_until("s", "Siege")
    assert PASTED in pair.lines


def test_a_name_is_typed_word_by_word_and_corrected(tmp_path):
    with Program(tmp_path) as program:
        program.wait_for("Hauptmenü")
        program.press("9", "Einstellungen")
        program.press("1", "Wie heißt du?")
        program.press("Hanna ", "Name: Hanna")
        program.press("Lenax", "Name: Hanna Lenax")
        for key in (BACKSPACE, HOME, DELETE, DELETE, "A"):
            program.press(key)
        assert (program.focus, program.screen.cursor.x) == ("Name: Anna Lena", len("Name: A"))
        program.press(ENTER, "Geändert. Name: Anna Lena")
        program.press("1", "Wie heißt du?")
        program.press("\a", "Einstellungen")


def test_the_window_has_a_title_and_its_focus_reports_are_no_keys(pair):
    assert pair.screen.title == "accessible-games"
    before = pair.lines
    pair.send("\x1b[O\x1b[I")
    pair.press("\x1b[O4\x1b[I", "Spalte 4")
    assert pair.lines[:-1] == before


def test_focus_reports_reach_the_outputs_and_their_bell_the_terminal(tmp_path):
    script = """
from accessible_games.cli import main
from accessible_games.devices.outputs import Devices
Devices.focus = lambda self, focused: focused or self._bell()
main()
"""
    with Program(tmp_path, *PAIR, command=(sys.executable, "-c", script)) as program:
        program.wait_for("dran")
        start = len(program.raw)
        program.send("\x1b[I")
        program.send("\x1b[O")
        program.wait_until(lambda: program.bells, "the bell")
        assert (program.bells, program.raw[start:]) == (1, b"")


@pytest.mark.parametrize("stop", [signal.SIGTSTP, signal.SIGSTOP])
def test_keys_work_again_after_a_stop_and_fg(tmp_path, stop):
    require("bash")
    shell = ("bash", "--norc", "--noprofile", "-i")
    with Program(tmp_path, command=shell, voice=None, env={"PS1": "shell>"}) as program:
        program.wait_for("shell>")
        program.send(" ".join([*PROGRAM, *PAIR, "--stimme aus\r"]))
        program.wait_for("Anna ist dran.")
        os.killpg(os.tcgetpgrp(program.child.child_fd), stop)
        program.wait_for("shell>")
        if stop == signal.SIGTSTP:
            assert_modes_and_title_are_restored(program)
        program.send("fg\r")
        program.wait_for("Anna ist dran.")
        assert program.screen.title == "accessible-games"
        program.press("4", "Spalte 4")
        program.press("\x03", "shell>")
        program.send("exit\r")
        assert program.exit_status() == 0
