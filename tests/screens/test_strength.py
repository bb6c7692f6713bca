"""Spielstärke in the statistics and at the end of a game, and `passend` as players meet it."""

import pytest
from msgspec.structs import replace

from accessible_games.dialogue.lines import cells
from accessible_games.games.registry import GAMES
from accessible_games.screens.menus.main import main_menu
from accessible_games.screens.menus.setup import SetupMenu
from accessible_games.screens.menus.statistics import statistics_menu
from accessible_games.screens.starting import resume_latest
from accessible_games.table import table
from tests.storage.stored import ANNA, FIRST_SEAT_WINS, SECOND_SEAT_WINS, computer, four, store
from tests.support.desk import game


def games(results, level="mittel"):
    moves = {"+": FIRST_SEAT_WINS, "-": SECOND_SEAT_WINS}
    return [four(moves[result], (ANNA, computer(level))) for result in results]


@pytest.mark.parametrize(
    ("results", "level", "expected"),
    [
        ("+", "leicht", ["Fast so stark wie Stufe mittel.", "Noch unsicher, nach einer Partie."]),
        ("--+" + "-" * 7, "leicht", ["Noch unter Stufe leicht.", "Geschätzt aus 10 Partien."]),
        (
            "+-" * 10,
            "mittel",
            ["Etwa so stark wie Stufe mittel.", "Zuletzt etwa gleich geblieben."],
        ),
        (
            "+-" * 10 + "+" * 8,
            "mittel",
            ["Etwas stärker als Stufe mittel.", "Zuletzt ging es aufwärts."],
        ),
        (
            "+-" * 10 + "-" * 8,
            "schwer",
            ["Fast so stark wie Stufe schwer.", "Zuletzt ging es abwärts."],
        ),
    ],
)
def test_a_rating_is_told_by_the_levels_and_fits_20_cells(sit, tmp_path, results, level, expected):
    store(tmp_path, *games(results, level))
    assert sit(statistics_menu).press("3")[:3] == ["Anna, Vier Gewinnt:", *expected]
    assert max(map(cells, sit(statistics_menu, width=20).press("3"))) <= 19


def test_without_a_rated_game_the_statistics_say_so(sit, tmp_path):
    assert sit(statistics_menu).press("3")[0] == "Noch keine Partie ist beendet."
    store(tmp_path, replace(*games("+"), hinted=True))
    assert sit(statistics_menu).press("3")[0] == "Dafür zählt bisher keine Partie."


def test_each_person_has_their_own(sit, tmp_path):
    store(tmp_path, four(FIRST_SEAT_WINS), four(FIRST_SEAT_WINS))
    desk = sit(statistics_menu, name="Ben")
    assert desk.press("3") == ["Wessen Spielstärke?", "1: Ben", "2: Anna"]
    assert desk.press("1")[:2] == ["Ben, Vier Gewinnt:", "Noch unter Stufe leicht."]


@pytest.mark.parametrize("name", GAMES)
def test_the_set_up_proposes_passend_and_its_menus_fit_20_cells(sit, name):
    desk = sit(lambda context: SetupMenu(context, name).run(), width=20)
    shown = [*desk.screen.printed[:6], *desk.press("3"), *desk.press("q", "2"), *desk.press("2")]
    assert "3 Stufe passend" in shown and not [line for line in shown if cells(line) > 19]
    desk.press("q", "q", "1")
    assert {player.level for player in desk.result.players[1:]} == {"passend"}


@pytest.fixture
def opponents(monkeypatch):
    """The level and the strength of each computer that comes to move."""
    made, new_bot = [], table.new_bot

    def spy(name, level, random, strength):
        made.append((level, strength))
        return new_bot(name, "leicht", random)

    monkeypatch.setattr(table, "new_bot", spy)
    return made


def test_passend_follows_its_player_from_game_to_game_but_not_within_one(sit, tmp_path, opponents):
    store(tmp_path, *games("+-+-"))
    desk = sit(main_menu, name="Anna")
    desk.press("1", "1", "4", "q")
    desk.choose("Aufgeben")
    desk.press("2")
    assert desk.focus.endswith("Revanche?")
    desk.press("1", "q")
    desk.choose("Hauptmenü")
    (level, first), (_, second) = opponents
    assert level == "passend" and 0 < second < first
    store(tmp_path, *games("+++"))
    sit(resume_latest, name="Anna").press("4")
    assert opponents[2:] == [("passend", second)]


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        ("+-" * 4, []),
        ("+-" * 4 + "+", ["Erste Spielstärke für Anna:", "Etwas stärker als Stufe leicht."]),
        ("+-" * 5, []),
    ],
)
def test_the_end_of_a_game_tells_only_a_milestone(sit, tmp_path, before, expected):
    store(tmp_path, *games(before, "leicht"))
    desk = sit(game("vier-gewinnt", "Anna", "Ben"))
    lines = desk.press(*FIRST_SEAT_WINS)
    assert [line for line in lines if "stärke" in line or "Stufe" in line] == expected
    assert desk.focus == "Anna hat gewonnen. Revanche?"


def test_a_new_best_is_told_once(sit, tmp_path):
    store(tmp_path, *games("+-" * 5, "leicht"))
    told = []
    for _ in range(4):
        lines = sit(game("vier-gewinnt", "Anna", "Ben")).press(*FIRST_SEAT_WINS)
        told += [line for line in lines if "stärke" in line]
    assert told == ["Die Spielstärke von Anna ist gestiegen:", "Etwas stärker als Stufe leicht."]
