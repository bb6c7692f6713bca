from itertools import islice, product

import pytest

from accessible_games.dialogue.lines import ROUTINE_CELLS, cells
from accessible_games.dialogue.narrator import DIGITS, ENTER, MoveMenu, Play, Refusal, Typing
from tests.games.dominoes.positions import SOME_TABLES, narrator, position, random_play, table_id

CAN_LAY = position("61 12", "63 62 41", "00").view(0)
MUST_DRAW = position("62", "41", "00").view(0)
MUST_PASS = position("62", "41", "61", stock="").view(0)


@pytest.mark.parametrize(
    ("view", "keys", "move"),
    [
        (CAN_LAY, "63", "6-3"),
        (CAN_LAY, "36", "6-3"),
        (CAN_LAY, "62", "6-2"),
        (CAN_LAY, "26", "2-6"),
        (MUST_DRAW, " ", "draw"),
        (MUST_PASS, " ", "pass"),
    ],
)
def test_shortcuts(view, keys, move):
    assert narrator().shortcut(keys, view) == Play(move)


def test_the_first_digit_is_echoed():
    assert narrator().shortcut("6", CAN_LAY).echo.short == "Stein 6"


@pytest.mark.parametrize(
    ("view", "keys", "refusal"),
    [
        (CAN_LAY, "41", "4:1 ist nicht legbar. Enden 6 und 2."),
        (CAN_LAY, "64", "Du hast 6:4 nicht. Möglich: 6:3, 6:2, 2:6."),
        (CAN_LAY, " ", "Du kannst legen. Möglich: 6:3, 6:2, 2:6."),
        (CAN_LAY, "71", "Keine 7 im Spiel. Wähle 0 bis 6."),
        (CAN_LAY, "69", "Keine 9 im Spiel. Wähle 0 bis 6."),
        (CAN_LAY, "6 ", "Ein Stein hat zwei Zahlen. Tippe beide."),
        (CAN_LAY, "4" + ENTER, "Kein Zug mit 4. Möglich: 6:3, 6:2, 2:6."),
        (MUST_DRAW, "14", "1:4 ist nicht legbar. Leertaste zieht."),
        (MUST_DRAW, "63", "Du hast 6:3 nicht. Leertaste zieht."),
        (MUST_PASS, "41", "4:1 ist nicht legbar. Passe mit der Leertaste."),
    ],
)
def test_a_refusal_says_why_and_what_is_possible(view, keys, refusal):
    line = narrator().shortcut(keys, view).line
    assert line.short == refusal
    assert min(map(cells, (line.short, *line.shorter))) <= ROUTINE_CELLS


def entries(menu):
    return [(c.line.short, c.line.routes[0].keys, c.then.move) for c in menu.choices]


def test_the_menu_tells_the_ends_that_each_move_leaves():
    menu = narrator().menu(CAN_LAY)
    assert menu.title.short == "Enden 6 und 2. Welcher Zug?"
    assert entries(menu) == [
        ("6:3 an die 6, dann Enden 3 und 2", "63", "6-3"),
        ("6:2 an die 6, dann Enden 2 und 2", "62", "6-2"),
        ("2:6 an die 2, dann Enden 6 und 6", "26", "2-6"),
    ]


def test_the_menu_of_a_stuck_player():
    assert entries(narrator().menu(MUST_DRAW)) == [
        ("Nichts legbar: einen Stein ziehen", " ", "draw")
    ]
    assert entries(narrator().menu(MUST_PASS)) == [("Nichts legbar: passen", " ", "pass")]


def test_one_digit_and_enter_offers_the_tiles_with_that_number():
    menu = narrator().shortcut("2" + ENTER, CAN_LAY)
    assert [choice.then for choice in menu.choices] == [Play("6-2"), Play("2-6")]


def test_double_nine_has_the_digits_up_to_9():
    view = position("92", "97 41", "00", highest=9).view(0)
    assert narrator().shortcut("79", view) == Play("9-7")


def test_one_key_draws_until_a_tile_fits():
    view = position("62", "41", "00", stock="55 44 63", drawing="until").view(0)
    assert narrator().shortcut(" ", view) == Play("draw", then=("draw", "draw"))
    (choice,) = narrator().menu(view).choices
    assert choice.line.short == "Ziehen, bis ein Stein legbar ist"
    assert choice.then == narrator().shortcut(" ", view)


def test_the_opening_takes_one_tile_only():
    view = position("", "55 66 41", "00", opening="double").view(0)
    assert entries(narrator().menu(view)) == [("Mit 6:6 eröffnen", "66", "6-6")]
    assert narrator().shortcut("55", view).line.short == "5:5 eröffnet nicht. Möglich: 6:6."
    assert narrator().prompt(view).short == "Leg 6:6 als ersten Stein."


@pytest.mark.parametrize(("seats", "options"), SOME_TABLES[2:4], ids=table_id)
def test_two_keys_reach_every_legal_move_and_no_other(seats, options):
    teller = narrator()
    for match in islice(random_play(seats, 5, 1, **options), 25):
        if match.to_move is None:
            continue
        view = match.view(match.to_move)
        first = {key: teller.shortcut(key, view) for key in DIGITS + " "}
        begun = [key for key, reaction in first.items() if isinstance(reaction, Typing)]
        ended = [reaction for key, reaction in first.items() if key not in begun]
        ended += [teller.shortcut(a + b, view) for a, b in product(begun, DIGITS + " " + ENTER)]
        assert all(isinstance(reaction, Play | Refusal | MoveMenu) for reaction in ended)
        assert {r.move for r in ended if isinstance(r, Play)} == set(view.moves)
