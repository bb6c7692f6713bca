"""A seeded handful of the benchmark's kills."""

import sys
from random import Random

import pytest

from accessible_games.games.registry import GAMES
from tests.benchmarks.kills import Series

pytestmark = pytest.mark.slow

ONE_MOVE_LATE = """
from accessible_games.cli import main
from accessible_games.storage.journal import GameJournal
save, waiting = GameJournal.take, []
def save_late(*arguments):
    waiting.append(arguments)
    if waiting[1:]:
        save(*waiting.pop(0))
GameJournal.take = save_late
main()
"""


@pytest.mark.parametrize("game", GAMES)
def test_no_announced_move_is_lost(tmp_path, game):
    series = Series(tmp_path, game, Random(5))
    for _ in range(2):
        assert series.kill().startswith("kept")


def test_a_program_that_stores_too_late_is_caught(tmp_path):
    series = Series(tmp_path, "vier-gewinnt", Random(5), (sys.executable, "-c", ONE_MOVE_LATE))
    assert any(series.kill() == "lost" for _ in range(40))
