import re

import pytest

from accessible_games.dialogue.lines import ROUTINE_CELLS, cells
from accessible_games.games.connect_four.bots.bitboard import Position, best_columns
from accessible_games.games.connect_four.bots.solver import exact_scores
from accessible_games.games.connect_four.hint import hint
from tests.support.connect_four import random_histories, view_at, words


def hinted(history):
    view = view_at(history)
    return hint(words(view.seat), view)


def shown(history):
    return [line.short for line in hinted(history)]


def column_of(lines):
    return int(re.match(r"Spalte (\d)", lines[0].short)[1]) - 1


@pytest.mark.parametrize(
    ("history", "reason"),
    [
        ("121212", "Spalte 1 gewinnt sofort, senkrecht."),
        ("12121", "Spalte 1 blockt den Stapel von Eva."),
        ("22451", "Spalte 3 blockt die Reihe von Eva."),
        ("44564335565", "Spalte 2 blockt die Diagonale von Eva."),
        ("4433", "Spalte 5 droht doppelt: 2 und 6."),
        ("4753413434334517", "Spalte 2 droht zweimal in Spalte 2."),
        ("475", "Spalte 3 stoppt eine Doppeldrohung."),
        ("4456", "Spalte 2 zwingt Ben, in 3 zu blocken."),
        ("14345351", "Spalte 5 zwingt Ben, in 5 zu blocken."),
        ("734", "Spalte 5 stört eine Linie von Eva."),
        ("6", "Spalte 5 baut an 3 freien Linien."),
        ("545433425564544577777712122221111", "Spalte 3, aber jeder Zug verliert."),
    ],
)
def test_the_first_line_is_the_move_and_its_reason(history, reason):
    assert shown(history)[0] == reason


def test_further_lines_name_the_gap_the_columns_to_avoid_and_the_result():
    assert shown("") == ["Spalte 4 stärkt die Mitte.", "Bei bestem Spiel: Sieg in 21 Zügen."]
    assert shown("3")[1:] == ["Bei bestem Spiel: unentschieden."]
    assert shown("4")[1:] == ["Bei bestem Spiel gewinnt Eva."]
    assert shown("4433")[1:] == ["Bei bestem Spiel: Sieg in 2 Zügen."]
    assert shown("73473445")[:2] == [
        "Spalte 2 baut eine Drohung auf.",
        "Dann fehlt nur Spalte 5, Reihe 4.",
    ]
    assert shown("14345351")[1] == "Meide Spalte 2: darüber gewinnt Ben."


@pytest.mark.slow
def test_every_hint_is_a_best_move_and_fits_the_display():
    for history in random_histories(list(range(42)) * 3, seed=1):
        lines = hinted(history)
        assert column_of(lines) in best_columns(exact_scores(Position.after(history))), history
        for line in lines:
            assert cells((line.short, *line.shorter)[-1]) <= ROUTINE_CELLS, line.short


def test_without_the_solver_only_proven_results_are_told(no_solver):
    assert shown("") == ["Spalte 4 stärkt die Mitte."]
    assert shown("12121") == ["Spalte 1 blockt den Stapel von Eva."]
    assert shown("4433")[1:] == ["Bei bestem Spiel: Sieg in 2 Zügen."]
    assert shown("44335")[1:] == ["Bei bestem Spiel gewinnt Eva."]
