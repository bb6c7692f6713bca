"""Whole games as a player meets them: by three keys, on a braille line, and in the ear."""

from functools import cache
from random import Random

import pytest

from accessible_games.dialogue.keys import ENTER
from tests.support.blind_player import play_to_the_end
from tests.support.desk import game
from tests.support.lines import misread, too_long
from tests.support.measured_game import KINDS, measure
from tests.support.programs import require
from tests.support.tables import TABLES

LARGEST = list(dict(TABLES).items())


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """By table and width, two games in which the player asks everything, one of them with aids."""
    home = tmp_path_factory.mktemp("home")

    @cache
    def games(table, width):
        both = measure(home, table, 0, "random", curious=True, width=width)
        both.add(measure(home, table, 1, "random", curious=True, width=width, step_by_step=True))
        return both

    return games


@pytest.mark.system
@pytest.mark.parametrize("table", TABLES, ids=str)
def test_on_forty_cells_all_focus_lines_and_moves_fit_and_nearly_all_news(played, table):
    require("lou_translate")
    assert too_long(["Spalte 1 " * 5], 40), "the measure itself is broken"
    lines = played(table, 40).lines
    assert set(too_long(lines["focus"] + lines["move menus"], 40)) == set()
    long = too_long(lines["news"], 40)
    assert len(long) <= len(lines["news"]) / 100, set(long)


@pytest.mark.system
@pytest.mark.parametrize("table", sorted({*LARGEST, *dict(reversed(TABLES)).items()}), ids=str)
def test_on_twenty_cells_nearly_all_lines_fit(played, table):
    require("lou_translate")
    lines = played(table, 20).lines
    for found in (lines["focus"], lines["move menus"], [x for k in KINDS for x in lines[k]]):
        long = too_long(found, 20)
        assert len(long) <= len(found) / 20, set(long)


@pytest.mark.system
@pytest.mark.parametrize("table", TABLES, ids=str)
def test_no_line_is_misread_aloud(played, table):
    require("espeak-ng")
    bad = ["Ben hat 1 Stein.", "Es steht 2:10.", "Stein 6-3."]
    assert misread([*bad, "Stein 6:3, 1:1."]) == bad, "the measure itself is broken"
    found = played(table, 40)
    assert misread([*found.spoken, *(x for kind in KINDS for x in found.lines[kind])]) == []


@pytest.mark.slow
@pytest.mark.parametrize("table", LARGEST, ids=str)
def test_few_keys_only_carry_on(tmp_path, table):
    """Two games stray further than the benchmark, whose aim is 2."""
    games = [
        measure(tmp_path, table, seed, "first", step_by_step=True, width=20) for seed in (0, 1)
    ]
    assert 0 < sum(each.keys for each in games) <= 2.5 * sum(each.moves for each in games)


@pytest.mark.slow
@pytest.mark.parametrize(("name", "seats"), TABLES)
@pytest.mark.parametrize("mode", ["plain", "step_by_step", "verbose", "braille_secrets"])
def test_people_at_one_keyboard_finish_with_up_down_and_enter(sit, name, seats, mode):
    names = ["Anna", "Bartholomäus-Ludwig", ":leicht", "Cem", ":leicht", ":leicht"][:seats]
    options = {"domino": {"rounds": 2}, "wackelturm": {"layers": 8}}.get(name, {})
    settings = {mode: True} if mode in ("step_by_step", "verbose") else {}
    screen = game(name, *names, braille_secrets=mode == "braille_secrets", **options)
    desk = sit(screen, seed=seats, **settings)
    if mode == "braille_secrets" and "Tastatur" in desk.focus:
        desk.press(ENTER)
        desk.confirm_test_word()
    play_to_the_end(desk.press, lambda: desk.focus, Random(seats))
    (summary,) = desk.context.archive.finished()
    assert summary.game == name
    assert min(len(line) for lines, _ in desk.screen.writes for line in lines) >= 3
