"""Fewer keys: holds that show it, End, chat, and the three levels of wording."""

import re
from itertools import takewhile
from random import Random

import pytest

from accessible_games.dialogue.keys import DOWN, END, ENTER, UP
from accessible_games.dialogue.lines import Line, cells
from accessible_games.games.registry import GAMES, load_game
from tests.support.blind_player import play_to_the_end
from tests.support.desk import game

SOLO = game("vier-gewinnt", "Anna", ":leicht")
CHAT = "Ben: gut so"


def alone(name, **options):
    return game(name, "Anna", *[":leicht"] * (load_game(name).rules.seats[-1] - 1), **options)


def is_held(desk):
    anchor = desk.dialogue.display.anchor
    return anchor is not None and anchor.is_news


@pytest.mark.slow
@pytest.mark.parametrize("width", [20, 40])
@pytest.mark.parametrize("name", GAMES)
def test_every_hold_shows_that_it_waits(sit, name, width):
    desk, random, holds = sit(alone(name), step_by_step=True, width=width), Random(1), 0
    for _ in range(60):
        if is_held(desk):
            holds += 1
            assert desk.focus.endswith(("Eingabe.", "-")), desk.focus
        elif "Revanche" in desk.focus:
            break
        else:
            desk.press(*[DOWN] * random.randrange(1, 3))
        desk.press(ENTER)
    assert holds or width == 20


def test_a_hold_with_no_room_for_words_has_them_below_for_a_reader_that_speaks(sit):
    full = Line("Diese Zeile ist schon ganz voll belegt.", "")
    for voice, below in (("aus", ["Weiter mit Eingabe."]), ("speechd", [])):
        desk = sit(SOLO, step_by_step=True, voice=voice)
        desk.dialogue.notify([full])
        desk.wait_for("belegt-")
        assert desk.screen.lines[-1 - len(below) :] == [desk.focus, *below]
        assert cells(desk.focus) == 39


def test_end_skips_to_the_turn_and_the_history_has_the_rest(sit):
    slow, quick = (sit(alone("domino"), step_by_step=True) for _ in range(2))
    while is_held(slow):
        slow.press(ENTER)
    assert is_held(quick)
    quick.press("p", END)
    assert is_held(quick), "in a list, End first goes to its end"
    assert len(quick.press(END)) <= 2
    assert not is_held(quick)
    assert (quick.press("v"), quick.press("t")) == (slow.press("v"), slow.press("t"))


def test_the_history_does_not_run_ahead_of_a_hold(sit):
    desk = sit(alone("domino"), step_by_step=True)
    held = desk.focus
    assert held.startswith(desk.press("v")[-1].rstrip("."))


@pytest.mark.parametrize("step_by_step", [False, True])
def test_chat_is_the_focus_line_at_once_and_costs_no_key_on_ones_turn(sit, step_by_step):
    desk = sit(SOLO, step_by_step=step_by_step)
    desk.dialogue.notify([Line(CHAT, CHAT)], alone=True)
    desk.wait_for("gut so")
    assert desk.focus == desk.outputs.spoken[-1] == CHAT
    assert desk.press("4")[0].startswith("Du: Spalte 4")


def test_chat_comes_during_a_hold_which_stays_behind_it(sit):
    desk = sit(SOLO, step_by_step=True)
    desk.press("4")
    desk.dialogue.notify([Line(CHAT, CHAT)], alone=True)
    desk.wait_for("gut so")
    assert desk.focus == CHAT
    desk.press(UP)
    assert desk.focus == "Du: Spalte 4, Reihe 1. Eingabe."


def test_u_goes_round_the_levels_of_wording_and_is_saved(sit):
    desk = sit(game("vier-gewinnt", "Anna", "Ben"), voice="aus")
    assert desk.press("u") == ["Ansagen: knapp."]
    assert desk.context.settings_file.load().terse
    assert desk.press("4") == ["Anna S4 R1. Ben"]
    assert desk.press("u", "4") == ["Ben wirft in Spalte 4, Reihe 2. Anna ist dran."]
    assert desk.press("u", "4") == ["Anna: Spalte 4, Reihe 3. Ben dran."]


def test_an_expert_hears_neither_a_lists_line_breaks_nor_only_a_holds_mark(sit):
    desk = sit(alone("skull"), terse=True, width=14, step_by_step=True)
    spoken = " ".join(desk.outputs.spoken)
    assert re.search(r"Es spielen: du(, \w+){5}\.", spoken), spoken
    desk.dialogue.notify([Line("Ganz volle Zeile.", "Ganz volle Zeile.")])
    desk.wait_for("Zeile-")
    assert desk.outputs.spoken[-1] == "Ganz volle Zeile. Weiter mit Eingabe."


def test_a_narrow_display_gets_the_terse_wording_and_the_voice_the_full_one(sit):
    desk = sit(SOLO, width=20)
    desk.press("4")
    assert re.fullmatch(r"Ben S\d R\d\. (Du|Dein Zug\.)", desk.focus)
    assert desk.outputs.spoken[-1].startswith("Ben wirft in Spalte")


@pytest.mark.parametrize("name", GAMES)
def test_an_expert_gets_no_line_too_short_for_a_screen_reader(sit, name):
    desk = sit(alone(name), terse=True)
    desk.press(*"tskq", "1", ENTER, "q")
    for _ in range(30):
        desk.press(ENTER, DOWN)
    assert min(map(len, desk.screen.printed)) >= 3


@pytest.mark.parametrize("step_by_step", [False, True])
@pytest.mark.parametrize("names", [("Anna", ":leicht"), ("Maximiliane", "Bartholomäus")])
def test_nineteen_cells_of_each_line_rebuild_vier_gewinnts_board(sit, names, step_by_step):
    desk = sit(game("vier-gewinnt", *names), width=20, step_by_step=step_by_step)
    play_to_the_end(desk.press, lambda: desk.focus, Random(2))
    news = takewhile(lambda line: line != "Zuletzt:", desk.screen.printed)
    felt = [line[: 19 - (cells(line) - len(line))] for line in news]
    stones = [found for line in felt if (found := re.match(r"(\w{2,4}) S(\d) R(\d)[.-]", line))]
    (summary,) = desk.context.archive.finished()
    steps = desk.context.archive.load(summary.id).record.steps
    assert [stone[2] for stone in stones] == [step.move for step in steps]
    for at, stone in enumerate(stones):
        assert int(stone[3]) == [earlier[2] for earlier in stones[: at + 1]].count(stone[2])
        assert stone[1][:2] == stones[at % 2][1][:2] != stones[1 - at % 2][1][:2]
