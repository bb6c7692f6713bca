"""Walking over a diagram's squares, which works alike in every game."""

import pytest

from accessible_games.dialogue.keys import DOWN, ENTER, ESCAPE, LEFT, RIGHT, ROUTE, UP, Key
from accessible_games.games.registry import GAMES, load_game
from tests.support.desk import game

BOARD = game("vier-gewinnt", "Anna", ":leicht", position="4453")


def told(desk, *keys):
    for key in keys[:-1]:
        desk.press(key)
    desk.outputs.spoken.clear()
    desk.press(keys[-1])
    return desk.outputs.spoken


@pytest.mark.parametrize("width", [20, 40, 80])
def test_the_cursor_sits_on_the_square_and_up_and_down_keep_the_column(sit, width):
    desk = sit(BOARD, width=width)
    desk.press("p")
    walk = [
        (RIGHT, "Spalte 3, Reihe 1: Ben.", "k"),
        (RIGHT, "Spalte 4, Reihe 1: du.", "q"),
        (UP, "Spalte 4, Reihe 2: Ben.", "k"),
        (UP, "Spalte 4, Reihe 3: frei.", "."),
        (LEFT, "Spalte 3, Reihe 3: frei.", "."),
        (DOWN, "Spalte 3, Reihe 2: frei.", "."),
    ]
    for key, words, symbol in walk:
        assert told(desk, key) == [words]
        column, for_the_reader = desk.screen.pointed
        assert (desk.focus[column], for_the_reader) == (symbol, "")


@pytest.mark.parametrize("before", [(), ("k",), (ENTER,)])
def test_right_starts_exploring_without_p(sit, before):
    desk = sit(BOARD)
    assert told(desk, *before, RIGHT) == ["Spalte 3, Reihe 1: Ben."]
    assert told(desk, RIGHT) == ["Spalte 4, Reihe 1: du."]


def test_with_our_voice_off_the_words_go_to_the_terminal(sit):
    desk = sit(BOARD, voice="aus")
    desk.press("p", LEFT)
    assert desk.screen.pointed == (4, "Spalte 3, Reihe 1: Ben.")


def test_an_edge_is_told_and_down_leads_on_to_the_legend(sit):
    desk = sit(BOARD)
    assert told(desk, "p", *[LEFT] * 4) == ["Rand. Spalte 1, Reihe 1: frei."]
    desk.press(DOWN, DOWN)
    assert desk.focus == "q steht für dich."
    assert told(desk, RIGHT) == ["Spalte 1, Reihe 1: frei."]


def test_l_reads_the_lines_through_the_square_and_the_walk_goes_on(sit):
    desk = sit(BOARD)
    assert desk.press("p", RIGHT, RIGHT, "l") == [
        "Waagerecht: zweimal frei, Ben, hier du.",
        "Und du, zweimal frei.",
        "Senkrecht: hier du, Ben, viermal frei.",
        "Steigend: hier du, dreimal frei.",
        "Fallend: dreimal frei, hier du.",
    ]
    assert told(desk, RIGHT) == ["Spalte 5, Reihe 1: du."]
    assert desk.press("l")[-2] == "Steigend: zu kurz für vier."


@pytest.mark.parametrize("before", [(), (ENTER,)])
def test_enter_offers_the_squares_moves_but_only_after_left_or_right(sit, before):
    desk = sit(BOARD)
    assert len(desk.press(*before, "p", DOWN, ENTER)) == 8
    desk.press(*() if before else (ESCAPE,), "p", RIGHT)
    assert desk.press(ENTER) == ["In welche Spalte?", "Spalte 3, Reihe 2"]
    assert desk.press(DOWN, ENTER)[0] == "Du: Spalte 3, Reihe 2."


def test_on_a_square_without_a_move_enter_offers_all_and_a_routing_key_is_refused(sit):
    desk = sit(game("vier-gewinnt", "Anna", "Ben", position="111111"))
    assert len(desk.press("p", RIGHT, ENTER)) == 7
    desk.press(ESCAPE, "p")
    assert desk.press(Key(ROUTE, position=0)) == ["Hier liegt nichts zum Spielen."]


@pytest.mark.parametrize("name", GAMES)
def test_every_game_can_be_explored_and_no_arrow_plays(sit, name):
    desk = sit(game(name, "Anna", *[":leicht"] * (load_game(name).rules.seats[0] - 1)))
    history = desk.press("v")
    desk.press("p")
    for key in [RIGHT, RIGHT, *[UP] * 20, LEFT, LEFT]:
        desk.screen.pointed = None
        assert len(told(desk, key)) == 1
        assert desk.focus[desk.screen.pointed[0]] != " "
    assert desk.press("v") == history
