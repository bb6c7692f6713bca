"""The menu "Heute", on the real play screen."""

import re
from datetime import date, timedelta
from functools import partial
from types import SimpleNamespace

import pytest

from accessible_games.dialogue.keys import DOWN, ENTER, ESCAPE
from accessible_games.dialogue.lines import cells
from accessible_games.engine.match import Match
from accessible_games.screens.menus.main import main_menu
from accessible_games.screens.today import menu
from accessible_games.screens.today.menu import today_menu
from accessible_games.screens.today.results import Result, shared_line
from accessible_games.screens.today.tasks import DEAL, PUZZLE, TOWER, played_by_yardstick, task_of
from accessible_games.storage.days import Attempt
from tests.storage.obstacles import full_disk
from tests.storage.stored import sql

DAY = date(2026, 12, 30)
"""Its puzzle is a win in one move, with column 2."""
RESCUE_DAY = DAY - timedelta(1)
LONG_PUZZLE_DAY = DAY + timedelta(1)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = SimpleNamespace(day=DAY)
    monkeypatch.setattr(menu, "date", SimpleNamespace(today=lambda: now.day))
    return now


@pytest.fixture(autouse=True)
def clipboard(monkeypatch):
    copied = []
    monkeypatch.setattr(menu, "copy", lambda text: not copied.append(text))
    return copied


@pytest.fixture
def today(sit):
    return partial(sit, today_menu, name="Anna")


def stored(desk, name="Anna"):
    return desk.context.archive.days.attempts(name)


def is_over(desk):
    return any(line.startswith("K: ") for line in desk.screen.lines)


def first_moves(desk, most=400):
    """Takes each menu's first move until the result stands, or for so many steps."""
    for _ in range(most):
        if is_over(desk):
            return
        desk.press(DOWN, ENTER)


def leave(desk):
    desk.press("q")
    desk.choose("Zurück zu Heute")


def test_t_in_the_main_menu_leads_to_a_puzzle_whose_result_stands_beside_schwers(sit, clipboard):
    desk = sit(main_menu, name="Anna")
    assert desk.press("t")[:4] == [
        "Heute für Anna",
        *("1: Aufgabe des Tages", "2: Skat des Tages", "3: Turm des Tages"),
    ]
    desk.press("1", "1", "2")
    assert desk.focus == "Du: gelöst, ein Fehler. Schwer: gelöst."
    assert "1: Aufgabe: gelöst, ein Fehler" in desk.press("1")
    line = "accessible-games am 30.12.2026. Aufgabe: gelöst, ein Fehler (Stufe schwer: gelöst)."
    assert desk.press("k")[:2] == ["In die Zwischenablage kopiert:", line]
    assert clipboard == [line]


def test_without_a_clipboard_the_line_can_be_read(today, monkeypatch):
    monkeypatch.setattr(menu, "copy", lambda text: False)
    told, line, _ = today().press("1", "2", "k")
    assert told.startswith("Keine Zwischenablage") and "Aufgabe: gelöst" in line


def test_the_line_of_a_deal_tells_only_the_lead(today):
    def deal(own, schwer, hinted=False):
        results = Result(DEAL, own > 0, own, hinted), Result(DEAL, True, schwer, False)
        return shared_line(words, DAY, [results], 3).partition("2026. ")[2]

    words = today().context.words
    assert deal(86, 98) == "Skat: 12 Punkte hinter Stufe schwer. 3 Tage in Folge."
    assert deal(99, 98, True).startswith("Skat: ein Punkt vor Stufe schwer, mit Idee.")
    assert deal(-110, -110).startswith("Skat: gleichauf mit Stufe schwer.")


def test_quitting_gives_no_fresh_try_and_loses_no_move(today, clock):
    clock.day = LONG_PUZZLE_DAY
    right = task_of(clock.day, PUZZLE).puzzle.solution
    desk = today()
    desk.press("1", "1" if right != "1" else "7", right, "i")
    desk.close()
    desk = today()
    assert "1: Aufgabe weiterspielen" in desk.screen.lines
    desk.press("1")
    assert desk.focus.startswith("Gewinne in einem Zug.")
    desk.press(re.search(r"Spalte (\d)", desk.press("i", "i")[0])[1])
    assert desk.focus == "Du: gelöst, ein Fehler, mit Idee."


def test_a_rescue_is_stored_though_its_move_is_never_played(today, clock):
    clock.day = RESCUE_DAY
    puzzle = task_of(clock.day, PUZZLE).puzzle
    assert puzzle.kind == "defence"
    today().press("1", puzzle.solution)
    assert "1: Aufgabe: gelöst" in today().screen.lines


def test_only_looking_begins_nothing(today):
    desk = today()
    desk.press("2", "1", "k")
    leave(desk)
    assert stored(desk) == []


def test_a_second_attempt_is_practice(today, clipboard):
    desk = today()
    desk.press("1", "1", "7", "2")
    desk.choose("Noch einmal")
    desk.press("2")
    assert desk.focus == "Übung: gelöst. Stufe schwer: gelöst."
    assert "1: Aufgabe: gelöst, 2 Fehler" in desk.press("k", ESCAPE, "1")
    assert "2 Fehler" in clipboard[0]


@pytest.mark.slow
@pytest.mark.parametrize("key", ["2", "3"], ids=[DEAL, TOWER])
def test_settings_seeds_and_breaks_change_no_move_and_nothing_is_counted(today, key):
    anna = today(seed=1)
    anna.press(key, "1")
    assert "nicht belegt" in anna.press("z")[0]
    first_moves(anna)

    odd = {"seed": 2, "name": "Ben", "aids": frozenset({"mitzaehlen"}), "verbose": True}
    ben = today(**odd)
    ben.press(key, "1")
    first_moves(ben, 4)
    ben.close()
    ben = today(**odd)
    assert not stored(ben, "Ben")[0].finished
    ben.press(key)
    first_moves(ben)

    assert stored(anna)[0].finished
    assert stored(anna) == stored(ben, "Ben")
    archive = ben.context.archive
    assert [*archive.finished(), *archive.unfinished()] == []


@pytest.mark.slow
def test_whoever_plays_like_schwer_gets_its_result_and_can_watch_it(today):
    desk, task = today(), task_of(DAY, DEAL)
    record = played_by_yardstick(task, desk.context.words).record
    points = Match.replay(task.game.rules, record).outcome.points[0]
    desk.context.archive.days.save_soon("Anna", Attempt(DAY, record, finished=True)).result()
    desk = today()
    desk.press("2")
    assert desk.focus == f"Du: plus {points}. Stufe schwer: plus {points}."
    assert "Computer ist Vorhand" in " ".join(desk.choose("Stufe schwer"))
    desk.press(ESCAPE)
    assert desk.choose("nachbesprechen")[0].startswith("Ich prüfe")
    desk.press(ESCAPE)
    assert desk.focus.startswith(f"Du: plus {points}.")


def test_forced_moves_are_made_if_the_settings_say_so(today):
    def keys_to_the_end(name, **settings):
        desk = today(name=name, **settings)
        desk.press("2", "1")
        first_moves(desk)
        return desk.now

    assert keys_to_the_end("Anna", forced_moves=True) < keys_to_the_end("Ben")


def test_someone_new_to_skat_is_offered_the_guided_game_once(today):
    desk = today()
    desk.press("2")
    assert desk.focus == "Kennst du Skat schon?"
    desk.press("2")
    assert desk.screen.lines[0] == desk.context.words.prose("help-guide-welcome")[0].short
    desk = today()
    desk.press("2", "1", "0")
    leave(desk)
    assert desk.press("2")[0] == "Skat geht weiter."


def test_days_in_a_row_are_counted_for_each_person_and_a_gap_is_not_mentioned(today, clock):
    desk = today()
    for ago in (1, 2):
        task = task_of(DAY - timedelta(ago), PUZZLE)
        desk.context.archive.days.save_soon("anna", Attempt(task.day, task.start, finished=True))
    desk.wait_for_disk()
    desk = today()
    assert desk.focus == "Heute für Anna. 2 Tage in Folge."
    desk.press("1", "2", "1")
    assert desk.focus == "Heute für Anna. 3 Tage in Folge."
    desk.press("n")
    assert desk.type("Ben")[:2] == ["Heute für Ben", "1: Aufgabe des Tages"]
    clock.day += timedelta(2)
    assert today().screen.lines == [line.replace("Ben", "Anna") for line in desk.screen.lines]


def test_a_task_belongs_to_the_day_on_which_it_began(today, clock, clipboard):
    desk = today()
    desk.press("1", "1")
    clock.day += timedelta(1)
    leave(desk)
    assert "1: Aufgabe des Tages" in desk.screen.lines
    desk.choose("Aufgabe von gestern")
    desk.press("2", "k")
    assert clipboard[0].startswith("accessible-games am 30.12.2026. Aufgabe: gelöst, ein Fehler")
    assert not any("gestern" in line for line in desk.press(ESCAPE, "1"))


def test_what_was_begun_is_offered_for_a_week(today, clock):
    today().press("1", "1")
    clock.day = DAY + timedelta(7)
    assert any("vor 7 Tagen" in line for line in today().screen.lines)
    clock.day = DAY + timedelta(8)
    assert not any("Tagen" in line for line in today().screen.lines)


def test_a_menu_that_stood_over_midnight_begins_no_task_of_yesterday(today, clock):
    desk = today()
    clock.day += timedelta(1)
    assert desk.press("1")[:2] == ["Ein neuer Tag hat begonnen.", "Heute für Anna"]
    assert "Gewinne in 2 Zügen" in desk.press("1")[-1]


def test_a_clock_set_back_finds_that_days_result(today, clock):
    today().press("1", "1", "2")
    clock.day = LONG_PUZZLE_DAY
    today().press("1", "i")
    clock.day = DAY
    assert today().screen.lines[1:5] == [
        *("1: Aufgabe: gelöst, ein Fehler", "2: Skat des Tages", "3: Turm des Tages"),
        "K: Ergebnis als Text kopieren",
    ]


def test_two_copies_share_one_attempt(today):
    one, other = today(), today()
    one.press("1", "1")
    assert "anderen Fenster" in other.press("1")[0]
    one.press("2")
    one.wait_for_disk()
    other.press("1")
    assert other.focus == "Du: gelöst, ein Fehler. Schwer: gelöst."


def test_a_full_disk_is_told_and_the_result_waits_for_room(sit, today):
    desk = sit(main_menu, name="Anna")
    with full_disk():
        desk.press("t", "1", "1", "2")
        assert "voll" in " ".join(desk.screen.printed)
        assert "1: Aufgabe: gelöst, ein Fehler" in desk.press("1")
        desk.press("q", "0")
        assert not desk.ended
    desk.press("1")
    assert desk.ended
    assert "1: Aufgabe: gelöst, ein Fehler" in today().screen.lines


def test_an_attempt_that_no_longer_replays_can_be_made_anew(today, tmp_path):
    desk = today()
    desk.press("1", "2")
    desk.close()
    sql(tmp_path, """UPDATE notes SET value = replace(value, '"move":"2"', '"move":"9"')""")
    assert "1: Aufgabe des Tages" in today().screen.lines


@pytest.mark.slow
def test_the_menus_fit_20_cells(today, clock):
    desk, seen = today(width=20), set()
    for key in "123":
        seen.update(desk.press(key), desk.press("1"))
        desk.press(*"i2"[: 2 if key == "1" else 1])
        first_moves(desk)
        lines = desk.screen.lines
        seen.update(lines[lines.index(desk.focus) - 1 :], desk.press("1"))
    ours = {line for line in seen if re.match(r"(\d|K:|Du:|Schwer:) |\w: |Heute|Schon", line)}
    assert len(ours) > 15
    assert {line for line in ours if cells(line) > 19} == set()
