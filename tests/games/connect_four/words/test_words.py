"""Position + key = exact sentence."""

import pytest

from accessible_games.dialogue import keys
from tests.support.desk import game


@pytest.fixture
def at(sit):
    def position(moves, *names, **settings):
        return sit(game("vier-gewinnt", *(names or ("Anna", "Ben")), position=moves), **settings)

    return position


@pytest.mark.parametrize(
    ("moves", "pressed", "answer"),
    [
        ("", "4", ["Anna: Spalte 4, Reihe 1. Ben dran."]),
        ("", "9", ["Keine Spalte 9. Wähle 1 bis 7."]),
        ("444444", "4", ["Spalte 4 ist voll. Wähle eine andere."]),
        ("4", "t", ["Ben wählt eine Spalte."]),
        ("", "4T", ["Ben wählt eine Spalte.", "Zuletzt: Anna: Spalte 4, Reihe 1."]),
        ("4", "s", ["Siege: Anna 0, Ben 0."]),
        ("4544", "k", ["Anna hat 2 Steine im Brett.", "Spalte 4: Reihe 1 und 2."]),
        ("45", "k", ["Anna hat einen Stein im Brett.", "Spalte 4: Reihe 1."]),
        ("", "bbb", ["Diagonalen, von links gelesen", "Auf keiner Diagonale liegt ein Stein."]),
    ],
)
def test_answers(at, moves, pressed, answer):
    assert at(moves).press(*pressed)[: len(answer)] == answer


def test_the_board_by_columns_rows_and_diagonals(at):
    desk = at("45443")
    assert desk.press("b")[3:6] == [
        "Spalte 3: Anna.",
        "Spalte 4: zweimal Anna, Ben.",
        "Spalte 5: Ben.",
    ]
    assert desk.press("b")[1] == "R1: zweimal frei, zweimal Anna, Ben."
    diagonals = desk.press("b")[1:-1]
    assert "Steigend S3 R1: zweimal Anna." in diagonals
    assert not any("Spalte" in line for line in diagonals), "one list takes one wording"


def test_k_reads_the_own_stones_and_then_the_others(at):
    desk = at("45443")
    assert desk.press("k")[:3] == [
        "Ben hat 2 Steine im Brett.",
        "Spalte 4: Reihe 3.",
        "Spalte 5: Reihe 1.",
    ]
    assert desk.press("k")[:2] == ["Anna hat 3 Steine im Brett.", "Spalte 3: Reihe 1."]


@pytest.mark.parametrize(
    ("moves", "named"),
    [
        ("1212121", ["Anna hat 4 Steine senkrecht.", "Spalte 1, Reihe 1 bis 4."]),
        ("112244553", ["Anna hat 5 Steine waagerecht.", "Reihe 1, Spalte 1 bis 5."]),
        ("76655454414", ["Anna hat 4 Steine diagonal.", "Spalte 4 bis 7, Reihe 4 bis 1."]),
    ],
)
def test_the_winning_line_is_named(at, moves, named):
    desk = at(moves[:-1])
    assert desk.press(moves[-1])[1:3] == named
    assert desk.focus == "Anna hat gewonnen. Revanche?"


def test_the_diagram_starts_on_the_last_move_and_is_spoken_in_words(at):
    desk = at("4434")
    assert desk.press("p")[3:9] == [
        "3 ...k...",
        "2 ...k...",
        "1 ..qq...",
        "  1234567 Spalten",
        "q steht für Anna.",
        "k steht für Ben.",
    ]
    assert desk.outputs.brailled[-1] == ("3 ...k...", "3 ⠄⠄⠄⠉⠄⠄⠄", False)
    assert "Reihe 3: dreimal frei, Ben." in desk.outputs.spoken


def test_a_routing_key_over_a_column_drops_there(at):
    desk = at("4")
    desk.press("p")
    assert desk.press(keys.Key(keys.ROUTE, position=8))[0].startswith("Ben: Spalte 7, Reihe 1.")


@pytest.mark.parametrize(
    ("warning", "focus"),
    [
        (True, "Anna droht in Spalte 2 und 6. Ben ist dran."),
        (False, "Anna: Spalte 5, Reihe 1. Ben ist dran."),
    ],
)
def test_the_warning_names_an_immediate_threat(at, warning, focus):
    desk = at("3344", aids={"warnung"} if warning else set(), width=80)
    desk.press("5")
    assert desk.focus == focus
