"""What a date brings."""

from datetime import date, timedelta
from zlib import crc32

import pytest

from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.match import Match
from accessible_games.screens.today.results import days_in_a_row
from accessible_games.screens.today.tasks import (
    DEAL,
    PUZZLE,
    TOWER,
    played_by_yardstick,
    task_of,
)
from accessible_games.storage.days import Attempt
from tests.support.desk import german

DAY = date(2027, 1, 1)


def days(count):
    return [DAY + timedelta(number) for number in range(count)]


def digest(values):
    return crc32(repr(values).encode())


def begun(task):
    return Match.replay(task.game.rules, task.start)


def yardstick(day, name):
    return played_by_yardstick(task_of(day, name), Wording(german(), Settings(), "ABC"))


def test_the_tasks_are_the_same_on_every_platform_and_in_every_version():
    """Friends compare their results, so a change here needs a line in the changelog."""
    assert task_of(DAY, PUZZLE).puzzle.id == "14421443532"
    assert " ".join(begun(task_of(DAY, DEAL)).view(0).hand) == "CJ HJ CK SA ST S7 HK H8 DT D7"
    month = [task_of(day, name).start.chance for day in days(31) for name in (DEAL, TOWER)]
    assert digest(month) == 451691245


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "expected"), [(PUZZLE, 179268310), (DEAL, 3066128365), (TOWER, 1204379148)]
)
def test_so_are_the_moves_of_the_opponents_and_of_schwer(name, expected):
    """Only a change to the opponents themselves may change these numbers."""
    games = [yardstick(day, name).record.steps for day in days(6)]
    assert digest([[step.move for step in steps] for steps in games]) == expected


def test_no_puzzle_comes_again_for_210_days_and_no_kind_on_the_next():
    puzzles = [task_of(day, PUZZLE).puzzle for day in days(420)]
    assert len({puzzle.id for puzzle in puzzles[:210]}) == 210
    assert puzzles[:210] == puzzles[210:]
    assert len({puzzle.kind for puzzle in puzzles[:6]}) == 6


@pytest.mark.parametrize("name", [DEAL, TOWER])
def test_each_day_has_its_own_chance(name):
    assert len({task_of(day, name).start.chance for day in days(30)}) == 30


def test_a_deal_that_everyone_passes_is_still_played():
    match = begun(task_of(DAY, DEAL))
    for _ in range(3):
        match.play("pass")
    assert len(match.legal_moves()) == 10


@pytest.mark.parametrize(
    ("finished", "expected"),
    [([], 0), ([0], 1), ([1, 2], 2), ([0, 0, 1, 2, 4], 3), ([2, 3], 0), ([-2, -1, 0, 1], 2)],
    ids=["none", "today", "until yesterday", "a gap", "long ago", "clock set back"],
)
def test_days_in_a_row(finished, expected):
    record = task_of(DAY, PUZZLE).start
    attempts = [Attempt(DAY - timedelta(ago), record, finished=True) for ago in finished]
    begun_only = [Attempt(DAY - timedelta(ago), record) for ago in range(9)]
    assert days_in_a_row(attempts + begun_only, DAY) == expected
