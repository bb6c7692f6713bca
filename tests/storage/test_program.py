"""Resuming, two copies and faults, as a player meets them in the real program."""

import signal
import sys

import pytest

from accessible_games.engine.match import Match
from accessible_games.games.sitting import Tally
from tests.storage.obstacles import contents, full_disk
from tests.storage.stored import ANNA, computer, four, played, sitting_of, sql, store
from tests.support.terminal import Program, piped

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.slow

TWO_PEOPLE = ("vier-gewinnt", "--spieler", "Anna,Ben")
BOUND_BY_PERMISSIONS = """
import ctypes, os, sys
if os.geteuid() == 0:  # Root on Linux gives up its right to ignore them.
    PR_CAPBSET_DROP, CAP_DAC_OVERRIDE = 24, 1
    assert ctypes.CDLL(None).prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0) == 0
os.execv(sys.executable, [sys.executable, "-m", "accessible_games", *sys.argv[1:]])
"""


def of_newcomers(moves):
    return four(moves, strengths=(0, 0))


def answers(program, keys):
    """What each query prints. A refused key before and after marks where its answer ends."""
    printed = []
    for key in keys:
        program.press("#", "nicht belegt")
        before = len(program.text)
        program.press(key)
        program.press("#", "nicht belegt")
        printed.append(program.text[before:])
    return printed


def kill(program):
    program.child.kill(signal.SIGKILL)
    program.exit_status()


@pytest.mark.parametrize("game", ["domino", "skull"])
def test_after_a_kill_cards_tally_and_history_are_the_same(start, tmp_path, game):
    players = (ANNA, computer("leicht"), computer("leicht", "Tom"))
    match = next(m for seed in range(99) if (m := played(game, seed, 1, 3)).to_move == 1)
    store(tmp_path, sitting_of(match, players, tally=Tally((2, 1, 0))))
    rules, archive = match.rules, start()
    with Program(tmp_path, "--weiter", "--zufall", "1") as program:
        # The computers' moves are new, so the running program alone has made this position.
        program.wait_until(lambda: Match.replay(rules, archive.waiting()[0].record).to_move == 0)
        before = answers(program, "kbsv")
        kill(program)
    assert "Siege: du 2" in before[2]
    assert "Tom" in before[3]
    with Program(tmp_path) as program:
        program.wait_for("Hauptmenü")
        program.press("5", "Welche Partie?")
        program.press("1", "weiterspielen?")
        program.press("1")
        assert answers(program, "kbsv") == before


@pytest.mark.parametrize("end", ["kill", "closed window"])
def test_a_deal_that_was_announced_comes_back(tmp_path, end):
    with Program(tmp_path, "skull", "--spieler", "Anna,computer,computer") as program:
        program.wait_for("Runde 1")
        if end == "kill":
            kill(program)
        else:
            program.child.close(force=False)
    assert "Skull & Roses: du" in piped(tmp_path, "--weiter").stdout


def test_two_copies_keep_their_own_games_and_cannot_share_one(start, tmp_path):
    with Program(tmp_path, *TWO_PEOPLE) as one:
        one.wait_for("Anna")
        one.press("1", "Spalte 1")
        with Program(tmp_path, "--weiter") as other:
            other.wait_until(lambda: "in einem anderen Fenster" in other.text)
            other.press("5", "Welche Partie?")
            other.press("1", "weiterspielen?")
            other.press("1", "Partie läuft in einem anderen Fenster.")
        with Program(tmp_path, *TWO_PEOPLE) as other:
            other.wait_for("Anna")
            for program, column in ((other, "7"), (one, "2"), (other, "6"), (one, "3")):
                program.press(column, f"Spalte {column}")
            kill(one)
            assert start().waiting() == [of_newcomers("123"), of_newcomers("76")]
            assert "Spalte 3, Reihe 1" in piped(tmp_path, "--weiter").stdout


def played_on(result, *told_once):
    assert (result.returncode, result.stderr) == (0, "")
    assert "Spalte 7, Reihe 3" in result.stdout
    for words in told_once:
        assert result.stdout.count(words) == 1, result.stdout


def test_a_full_disk(tmp_path):
    store(tmp_path, four("7"))
    with full_disk():
        result = piped(tmp_path, "--weiter", keys="77", PYTHONDONTWRITEBYTECODE="1")
    played_on(result, "Der Datenträger ist voll.", "Speichern ist aus.")
    assert result.stdout.endswith("Die letzten Züge sind nicht gespeichert.\nBis bald.\n")


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_moves_made_on_a_full_disk_are_saved_at_the_end_if_there_is_room_again(start, tmp_path):
    def leave_room(size):
        resource.prlimit(program.child.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    with Program(tmp_path, *TWO_PEOPLE) as program:
        program.wait_for("Anna")
        program.press("1", "Spalte 1")
        leave_room(0)
        program.press("2")
        program.wait_until(lambda: "Speichern ist aus." in program.text)
        leave_room(resource.RLIM_INFINITY)
        program.child.sendintr()
        assert program.exit_status() == 0
        assert "Speichern geht wieder." in program.text
    assert start().waiting() == [of_newcomers("12")]


def test_a_read_only_folder(public):
    store(public, four("7"))
    for path in (*public.rglob("*"), public):
        path.chmod(path.stat().st_mode & ~0o222)
    before = contents(public)
    command = (sys.executable, "-c", BOUND_BY_PERMISSIONS)
    result = piped(public, "--weiter", keys="77", command=command)
    played_on(result, "schreibgeschützt", "Speichern ist aus.")
    assert contents(public) == before


def test_a_damaged_database(start, tmp_path):
    (tmp_path / "spiele.sqlite3").write_bytes(b"damaged" * 99)
    played_on(piped(tmp_path, *TWO_PEOPLE, keys="777"), "spiele-defekt.sqlite3")
    assert start().waiting() == [of_newcomers("777")]


def test_a_damaged_record(tmp_path):
    store(tmp_path, four("7"), four("1"))
    sql(tmp_path, "UPDATE games SET sitting = substr(sitting, 9) WHERE number = 2")
    played_on(piped(tmp_path, "--weiter", keys="77"), "partie-defekt.json")


def test_a_newer_database(tmp_path):
    store(tmp_path, four("1"))
    sql(tmp_path, "PRAGMA user_version = 99")
    before = contents(tmp_path)
    played_on(piped(tmp_path, *TWO_PEOPLE, keys="777"), "von einer neueren Version")
    assert contents(tmp_path) == before


def test_a_bad_setting_is_named_and_flags_are_not_saved(tmp_path):
    content = "Breite = riesig\r\n".encode("utf-16")
    (tmp_path / "settings.toml").write_bytes(content)
    result = piped(tmp_path, *TWO_PEOPLE, "--braille", "terminal", keys="777")
    played_on(result, '"riesig" geht nicht für breite', "von 10 bis 160")
    assert (tmp_path / "settings.toml").read_bytes() == content


def test_an_unexpected_exception_is_logged_and_the_game_is_safe(tmp_path):
    script = """
from accessible_games.cli import main
from accessible_games.screens.play.queries import Queries
Queries._score = lambda *_: 1 / 0
main()
"""
    result = piped(tmp_path, *TWO_PEOPLE, keys="77s5117", command=(sys.executable, "-c", script))
    played_on(result, "Programmfehler", "fehler.log")
    assert "ZeroDivisionError" in (tmp_path / "fehler.log").read_text(encoding="utf-8")
