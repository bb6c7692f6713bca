"""The review on the real screens."""

import threading
from contextlib import closing

import pytest

from accessible_games.dialogue.keys import DOWN, ENTER, ESCAPE, Key
from accessible_games.dialogue.lines import cells
from accessible_games.games.connect_four.coach import BoardCoach
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.registry import GAMES, load_game
from accessible_games.screens.menus.main import main_menu
from accessible_games.screens.menus.statistics import statistics_menu
from accessible_games.screens.review import reading
from tests.games.coaching import played
from tests.storage.stored import ANNA, Copy, computer, four, sitting_of, sql, store
from tests.support.desk import game

LOST = game("vier-gewinnt", "Anna", ":schwer", position="141474")
PAIR = game("vier-gewinnt", "Anna", "Ben", position="121212")


def test_it_names_the_threat_and_goes_back_to_the_last_menu(sit):
    desk = sit(LOST)
    assert desk.press("2", "3")[1:] == [
        "Ein Fehler. Dein erster Zug.",
        "Besser Spalte 4 als Spalte 2.",
        "Ben drohte in Spalte 4, senkrecht.",
        "Du standest schon vorher auf Verlust.",
        "B: Stellung. N: üben. Eingabe: fertig.",
    ]
    assert desk.focus == "Ein Fehler. Dein erster Zug."
    desk.press(ENTER)
    assert desk.focus == "Ben hat gewonnen. Revanche?"


def test_each_moment_has_its_own_position(sit):
    desk = sit(game("vier-gewinnt", "Anna", "Ben"))
    first = desk.press("p")
    last = desk.press(*"141474", "p")
    desk.press("2", "4", "3")
    assert desk.focus == "Wessen Züge?"
    desk.press("1")
    assert desk.focus.startswith("Fehler 1 von")
    assert desk.press("p")[:7] == first[:7]
    desk.press(ESCAPE)
    while "Ben drohte in Spalte 4, senkrecht." not in desk.screen.lines:
        desk.press(ENTER)
    assert desk.press("p")[:7] == last[:7]
    assert desk.press(ENTER, "z", "z", "z")[0].startswith("Fehler 1 von")


def test_step_by_step_enter_reads_on_and_skips_no_line(sit):
    desk = sit(LOST, step_by_step=True)
    desk.press("2")
    while "Revanche" not in desk.focus:
        desk.press(ENTER)
    page = desk.press("3")[1:]
    for line in page[1:]:
        desk.press(ENTER)
        assert desk.focus == line


def test_a_narrow_display_gets_the_same_sentences_in_parts_and_the_voice_gets_them_whole(sit):
    wide, narrow = sit(LOST), sit(LOST, width=20)
    sentences, parts = (desk.press("2", "3")[1:-1] for desk in (wide, narrow))
    assert " ".join(parts) == " ".join(sentences)
    assert all(3 <= cells(part) <= 19 for part in parts)
    assert narrow.outputs.spoken[-4:] == wide.outputs.spoken[-4:]


def test_the_help_runs_its_keys(sit):
    desk = sit(LOST)
    desk.press("2", "3", "h")
    assert "Spalte 4: dreimal Ben." in desk.press("b")
    assert desk.press("x") == ["Taste nicht belegt. H ist die Hilfe."]


def test_practice_begins_at_the_moment_and_is_not_stored(sit):
    desk = sit(LOST)
    board = desk.press("p")
    assert desk.press("2", "3", "n") == [
        "Diese Übung wird nicht gespeichert.",
        "N führt zurück zur Nachbesprechung.",
        "6 Steine liegen schon. Dein Zug.",
    ]
    assert desk.press("p") == board
    desk.press("k", *[DOWN] * 5)
    assert desk.focus.startswith("Noch mal K"), "the review must not be behind this"
    desk.press("3")
    assert desk.focus == "Ben hat gewonnen. Noch einmal?"
    assert desk.press("1", "p") == board
    desk.press("4", "n")
    assert desk.focus == "Ein Fehler. Dein erster Zug."
    desk.wait_for_disk()
    archive = desk.context.archive
    assert (len(list(archive.finished())), list(archive.unfinished())) == (1, [])


def test_after_practice_the_main_menu_is_the_main_menu(sit):
    desk = sit(lambda context: main_menu(context, LOST))
    desk.press("2", "3", "n", "3", "2")
    assert desk.focus == "Hauptmenü"


def test_someone_who_gave_up_at_once_is_told_so(sit):
    desk = sit(LOST)
    desk.press("q", "3", "2", "3")
    assert desk.focus == "Du hattest nichts zu entscheiden."


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_a_host_gets_the_same_review_and_practice_as_a_guest_who_has_no_record(sit, tmp_path, name):
    match = played(name, ["leicht"] * load_game(name).rules.seats[0], 2)
    others = [Player(each, Kind.GUEST) for each in ("Gerd", "Hanna")]
    hosted = sitting_of(match, (others[0], ANNA, others[1])[: match.seats])

    def review_and_practise():
        desk = sit(statistics_menu)
        desk.press("2", "1", "1")
        before = len(desk.screen.printed)
        desk.press("i")
        assert any("Fehler" in line for line in desk.screen.lines)
        hand = desk.press("k")
        desk.press("n")
        assert desk.press("k") == hand
        for _ in range(8):
            desk.press(ENTER, DOWN)
        return desk.screen.printed[before:]

    store(tmp_path, hosted)
    expected = review_and_practise()
    sql(tmp_path, "DELETE FROM games")
    with closing(Copy(tmp_path)) as archive:
        archive.keep_as_guest(hosted, seat=1)
    assert review_and_practise() == expected


def test_a_stand_in_s_moves_are_neither_the_player_s_mistakes_nor_their_luck(sit, tmp_path):
    store(tmp_path, four("1414747764", (ANNA, computer()), stood_in=(0, 2, 4, 6, 8)))
    desk = sit(statistics_menu)
    assert desk.press("2", "1", "1", "i")[1:-1] == ["Du hattest nichts zu entscheiden."]


@pytest.fixture
def slow_coach(monkeypatch):
    """It judges nothing until the event is set, or it is stopped."""
    go_on, worth = threading.Event(), BoardCoach.worth

    def slowly(self, view, moves, random, stop):
        while not (go_on.wait(0.01) or stop.is_set()):
            pass
        return worth(self, view, moves, random, stop)

    monkeypatch.setattr(BoardCoach, "worth", slowly)
    monkeypatch.setattr(reading, "_PROGRESS_SECONDS", 0.02)
    yield go_on
    go_on.set()


@pytest.mark.parametrize("patient", [True, False])
def test_a_long_wait_tells_its_progress_and_only_q_ends_it(sit, slow_coach, patient):
    desk = sit(PAIR, interactive=True)
    desk.press("1")
    desk.wait_for("Revanche")
    desk.press("3")
    desk.now += 1
    desk.dialogue.press(Key("1"))
    desk.wait_for("0 von 1")
    desk.dialogue.press(Key("x"))
    if patient:
        slow_coach.set()
        desk.wait_for("Ich finde keinen Fehler.")
    else:
        desk.dialogue.press(Key("q"))
        desk.wait_for("Revanche")
    assert ("Ich finde keinen Fehler." in desk.screen.printed) == patient
