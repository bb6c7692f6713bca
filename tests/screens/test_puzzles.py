"""Puzzles."""

from collections import Counter

import pytest

from accessible_games import new_match
from accessible_games.games.connect_four.bots.bitboard import Position, best_columns
from accessible_games.games.connect_four.bots.solver import exact_scores
from accessible_games.games.connect_four.puzzles import KINDS
from accessible_games.games.lineup import rotated
from accessible_games.games.registry import load_game
from accessible_games.screens.menus.main import main_menu
from accessible_games.screens.menus.setup import SetupMenu
from accessible_games.screens.puzzles.menu import first_puzzles
from tools.connect_four import puzzles as builder

PUZZLES = load_game("vier-gewinnt").puzzles.all()


def of_kind(kind):
    return [puzzle for puzzle in PUZZLES if puzzle.kind == kind]


def test_there_are_enough_of_each_kind_and_all_are_small_and_different():
    assert Counter(puzzle.kind for puzzle in PUZZLES) == dict.fromkeys(KINDS, 35)
    assert len({Position.after(puzzle.id) for puzzle in PUZZLES}) == len(PUZZLES)
    for puzzle in PUZZLES:
        match = new_match("vier-gewinnt", **puzzle.options)
        assert (match.to_move, len(puzzle.id) <= 11) == (puzzle.seat, True)


@pytest.mark.slow
def test_the_solver_proves_each_first_move_to_be_the_only_one():
    for puzzle in PUZZLES:
        position = Position.after(puzzle.id)
        scores = exact_scores(position)
        good = [
            c + 1 for c, score in scores.items() if score > (-1 if puzzle.kind == "defence" else 0)
        ]
        assert good == [int(puzzle.solution)], puzzle
        assert builder.kind_of(position, scores) == puzzle.kind


@pytest.mark.slow
def test_the_command_makes_the_same_puzzles_again(monkeypatch):
    """The first two of each kind. With --check it compares them all."""
    monkeypatch.setattr(builder, "EACH", 2)
    rows = builder.build().splitlines()
    assert len(rows) == 12
    assert set(rows) <= set(builder.FILE.read_text().splitlines())


@pytest.mark.parametrize("moves", range(1, 6))
def test_the_best_defence_lasts_exactly_as_long_as_the_puzzle_says(sit, moves):
    desk = sit(first_puzzles)
    desk.press(str(moves))
    assert desk.focus.startswith("Gewinne in") and desk.focus.endswith("Dein Zug.")
    history = of_kind(str(moves))[0].id
    for _ in range(moves):
        assert "Gelöst" not in desk.focus
        lines = desk.press(str(best_columns(exact_scores(Position.after(history)))[0] + 1))
        history += "".join(line.split("Spalte ")[1][0] for line in lines[:2] if ": Spalte" in line)
    assert desk.focus == "Gelöst! Noch eine Aufgabe?"
    assert desk.press("1")[0] == "Aufgabe 2 von 35."
    assert list(desk.context.archive.finished()) == []


@pytest.mark.parametrize("kind", ["2", "defence"])
def test_each_wrong_try_is_explained_by_the_best_reply_and_not_played(sit, kind):
    desk, puzzle = sit(first_puzzles, width=80), of_kind(kind)[0]
    board = desk.press(str(KINDS.index(kind) + 1), "p")
    position = Position.after(puzzle.id)
    for column in set(position.open_columns) - {int(puzzle.solution) - 1}:
        verdict, why, _ = desk.press(str(column + 1))
        assert desk.focus == verdict
        scores = exact_scores(position.play(column))
        assert (
            verdict
            == f"Spalte {column + 1} {'verliert' if max(scores.values()) else 'reicht nicht'}."
        )
        assert f" {best_columns(scores)[0] + 1}" in why
        assert desk.press("p") == board


def test_the_first_hint_narrows_the_choice_and_the_second_names_the_move(sit):
    desk, puzzle = sit(first_puzzles), of_kind("3")[0]
    first, last = (word for word in desk.press("3", "i")[0][:-1].split() if word.isdigit())
    assert first <= puzzle.solution <= last and int(last) - int(first) == 2
    assert f"Spalte {puzzle.solution}" in desk.press("i")[0]
    assert desk.press("t")[0] == "Gewinne in 3 Zügen."


def test_progress_is_kept_for_each_name_and_skipped_ones_come_last(sit):
    desk = sit(main_menu, name="Anna")
    desk.press("1", "a", "6", of_kind("defence")[0].solution)
    assert desk.focus == "Gelöst! Noch eine Aufgabe?"
    desk.press("1", "n", "q", "3")
    desk.close()
    desk = sit(first_puzzles, name="anna")
    assert "6: Die einzige Rettung, 1 von 35" in desk.screen.printed
    assert desk.press("6")[0] == "Aufgabe 3 von 35."
    desk.press("q", "3", "n")
    assert "6: Die einzige Rettung, 0 von 35" in desk.type("Ben")


def test_a_puzzle_can_be_solved_without_the_solver(sit, monkeypatch):
    monkeypatch.setattr("accessible_games.games.connect_four.bots.solver._load", lambda: None)
    desk, puzzle = sit(first_puzzles), of_kind("2")[0]
    desk.press("2", puzzle.solution)
    for column in "1234567":
        if "Gelöst" not in desk.focus:
            desk.press(column)
    assert desk.focus == "Gelöst! Noch eine Aufgabe?"


@pytest.mark.parametrize("seed", range(4))
def test_at_a_shared_table_whoever_begins_has_the_move_in_the_puzzle(sit, seed):
    desk = sit(lambda context: SetupMenu(context, "vier-gewinnt", True).run(), seed=seed)
    desk.press("a", "3")
    assert "Aufgabe: Sieg in 3 Zügen" in desk.focus
    desk.press("1")
    (puzzle,) = (puzzle for puzzle in of_kind("3") if puzzle.options == desk.result.options)
    assert rotated(desk.result.players, desk.result.starter)[puzzle.seat].name == "Spieler"
