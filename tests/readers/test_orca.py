"""The program under the real Orca, on a screen that has scrolled. Run this file on its own."""

from contextlib import contextmanager
from random import Random

import pytest

from accessible_games.devices.console.console import PACING_SWITCH
from tests.support import tour
from tests.support.orca import Desktop, Window
from tests.support.orca_listener import Listener, exact_share, faults

pytestmark = [pytest.mark.system, pytest.mark.slow]

LEAST_EXACT = 0.98


@pytest.fixture(scope="module")
def desktop():
    with Desktop() as running:
        yield running


@pytest.fixture
def start(desktop, tmp_path):
    @contextmanager
    def open_window(command, **env):
        arguments = (*command.split(), "--stimme", "aus", "--zufall", "1")
        with Window(
            desktop, tmp_path / (command.partition(" ")[0] or "menu"), *arguments, **env
        ) as w:
            yield Listener(w)

    return open_window


def stretch(listener, turns):
    chance = Random(1)
    tour.play(listener, chance, 2, reach=3)
    tour.look_around(listener)
    tour.play(listener, chance, turns, reach=3)
    tour.resign(listener)
    return listener.answers


def assert_heard_as_printed(answers):
    assert exact_share(answers) >= LEAST_EXACT, faults(answers)
    assert not any(answer.lost for answer in answers), faults(answers)
    assert all(answer.ends_on_focus for answer in answers), faults(answers)


def test_a_stretch_of_each_game_is_spoken_as_printed(start):
    answers = []
    for command, turns in [
        ("vier-gewinnt --spieler Anna,computer:leicht", 3),
        ("domino --spieler Anna,computer:leicht,computer:leicht,computer:leicht", 9),
        ("wackelturm --spieler Anna,computer:leicht", 3),
        ("skull --spieler Anna,Ben,computer:leicht", 9),
    ]:
        with start(command) as listener:
            answers += stretch(listener, turns)
            assert not listener.opening.lost, listener.opening
    print(f"{len(answers)} answers, {exact_share(answers):.1%} exact\n{faults(answers)}")
    assert_heard_as_printed(answers)
    printed = "\n".join(line for answer in answers for line in answer.printed)
    assert printed.count("Revanche") >= 4
    assert "Tastatur an Ben" in printed
    assert "Runde 2" in printed


def test_without_the_pacing_that_fails(start):
    with start("vier-gewinnt --spieler Anna,computer:leicht", **{PACING_SWITCH: "off"}) as listener:
        for key in ("4", "b", "3", "q", "q"):
            listener.press(key)
    assert exact_share(listener.answers) < 0.7
    with pytest.raises(AssertionError):
        assert_heard_as_printed(listener.answers)
