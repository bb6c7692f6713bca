"""The program under the real Orca, on a screen that has scrolled. Run this file on its own."""

from contextlib import contextmanager
from itertools import count
from random import Random

import pytest

from accessible_games.devices.console.console import PACING_SWITCH
from accessible_games.dialogue import keys
from accessible_games.dialogue.keys import DOWN, LEFT, RIGHT, UP
from tests.support import tour
from tests.support.orca import Desktop, Window
from tests.support.orca_listener import Listener, exact_share, faults, words

pytestmark = [pytest.mark.system, pytest.mark.slow]

LEAST_EXACT = 0.98
FOUR = "vier-gewinnt --spieler Anna,computer:leicht"


@pytest.fixture(scope="module")
def desktop():
    with Desktop() as running:
        yield running


@pytest.fixture
def start(desktop, tmp_path):
    homes = (tmp_path / str(number) for number in count())

    @contextmanager
    def open_window(command, **env):
        arguments = (*command.split(), "--stimme", "aus", "--zufall", "1")
        with Window(desktop, next(homes), *arguments, **env) as window:
            yield Listener(window)

    return open_window


def printed(answers):
    return "\n".join(line for answer in answers for line in answer.printed)


def assert_heard_as_printed(answers):
    assert exact_share(answers) >= LEAST_EXACT, faults(answers)
    assert not any(answer.lost for answer in answers), faults(answers)
    assert all(answer.ends_on_focus for answer in answers), faults(answers)


def test_a_stretch_of_each_game_is_spoken_as_printed(start):
    answers = []
    for command, goal in [
        (FOUR, ""),
        ("domino --spieler Anna" + ",computer:leicht" * 3, "Runde 2"),
        ("wackelturm --spieler Anna,computer:leicht --breite 20", "Ben"),
        ("skull --spieler Anna,Ben,computer:leicht", "Tastatur an Anna"),
    ]:
        with start(command) as listener:
            chance = Random(1)
            tour.play(listener, chance, 2, reach=3)
            tour.look_around(listener)
            for _ in range(20):
                if goal not in printed(listener.answers[len(tour.SIGHTS) :]):
                    tour.play(listener, chance, 1, reach=6)
            tour.resign(listener)
        assert goal in printed(listener.answers)
        assert not listener.opening.lost, listener.opening
        answers += listener.answers
    print(f"{len(answers)} answers, {exact_share(answers):.1%} as printed\n{faults(answers)}")
    assert_heard_as_printed(answers)


def test_without_the_pacing_that_fails(start):
    with start(FOUR, **{PACING_SWITCH: "off"}) as listener:
        for key in ("4", "b", "3", keys.ESCAPE, "q"):
            listener.press(key)
    print(faults(listener.answers))
    assert exact_share(listener.answers) < 0.7
    with pytest.raises(AssertionError):
        assert_heard_as_printed(listener.answers)


def test_an_arrow_across_a_pages_edge_says_one_line(start):
    with start("wackelturm --spieler Anna,computer:leicht") as listener:
        listener.press("b")
        walk = [listener.press(arrow) for arrow in [DOWN] * 19 + [UP] * 10]
        walk += [listener.press(key) for key in (keys.PAGE_DOWN, keys.PAGE_UP)]
    assert "Weitere" in [answer.focus for answer in walk]
    for answer in walk:
        assert answer.ends_on_focus, answer
        assert words(answer.heard) == words([answer.focus] if answer.output else []), answer


def test_exploring_tells_each_square_once_with_the_cursor_on_it(start):
    def is_told(answer):
        return len(answer.heard) == 2 and answer.ends_on_focus

    with start(FOUR) as listener:
        listener.press("4")
        listener.press("p")
        listener.press(RIGHT, is_told)
        places = []
        for arrow in (RIGHT, UP, LEFT, LEFT, DOWN, UP, UP):
            answer = listener.press(arrow, is_told)
            (told,) = answer.printed
            # Orca adds what it always says after an arrow: the symbol, or the row.
            assert is_told(answer), answer
            assert answer.heard[0] == told
            column, row = (int(word) for word in words([told]) if word.isdigit())
            assert answer.focus.startswith(f"{row} ")
            assert listener.column == len(f"{row} ") + column - 1
            places.append((column, row))
        assert len(set(places)) >= 6
        assert listener.press(keys.ENTER).is_exact


def test_editing_an_entry_is_audible(start):
    with start("") as listener:
        for key in "91ab cd":
            listener.press(key, lambda answer: True)
        for key, heard, line in [
            (LEFT, "d", "ab cd"),
            (keys.HOME, "a", "ab cd"),
            (keys.DELETE, "b", "b cd"),  # Orca names the character that has moved up.
            (RIGHT, "Leerzeichen", "b cd"),
            (keys.BACKSPACE, "b", " cd"),
            (keys.END, "leer", " cd"),
            (keys.DELETE_WORD, "cd gelöscht.", ""),
        ]:
            answer = listener.press(key, lambda answer: answer.heard and answer.ends_on_focus)
            assert answer.heard[:1] == [heard], answer
            assert answer.felt == f"Name: {line}".rstrip(), answer
