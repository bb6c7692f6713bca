"""Whole games in the program's own window, by a second process that behaves like NVDA."""

import re
import time
from collections import Counter
from contextlib import closing
from random import Random

import pytest

from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.games.registry import GAMES, load_game
from accessible_games.storage.archive import Archive

pytestmark = pytest.mark.system

SHORT = {"skat": {"deals": 1}}
WAITS_FOR_US = re.compile(r"Dein Zug|Eingabe|\?|-$")
"""Not "!", which news has too: after "Totenkopf!" a computer may still have to move."""
THINKING_SECONDS = 1.5
RESULT = re.compile(r"\w.*\. Revanche\?")


def entries_below(game):
    return len(game.rows) - 1 - game.row


class Listener:
    """Hears each answer out, since a key would cut it off, and checks that it is said once."""

    def __init__(self, game):
        self._game = game
        self._printed = self._spoken = 0

    def hear_answer(self, by_reader=()):
        """The program speaks once for each new line, and the reader adds nothing."""
        game, seen, since = self._game, None, 0

        def is_over():
            nonlocal seen, since
            now = game.printed[self._printed :], game.nvda.spoken[self._spoken :]
            if now != seen:
                seen, since = now, time.monotonic()
            waits = entries_below(game) or WAITS_FOR_US.search(game.focus)
            all_said = waits and len(seen[1]) >= len(seen[0])
            return all(seen) and (all_said or time.monotonic() > since + THINKING_SECONDS)

        game.wait_until(is_over)
        lines, spoken = seen
        self._printed += len(lines)
        self._spoken += len(spoken)
        # Above the result, the last moves may stand once more, only to be read.
        least = 1 + entries_below(game) if RESULT.search(game.focus) else len(lines)
        assert least <= len(spoken) <= len(lines), seen
        assert max(Counter(spoken).values()) <= max(Counter(lines).values()), seen
        assert not by_reader

    def hear_arrow(self, by_reader):
        """The reader says the line. Whatever we added would show in the next answer."""
        assert by_reader == [self._game.focus]
        self._printed = len(self._game.printed)


@pytest.mark.parametrize("name", GAMES)
def test_each_game_is_played_to_its_end_by_keys_and_each_answer_is_heard_once(window, home, name):
    random = Random(1)
    computers = [Player("", Kind.COMPUTER, "leicht")] * (load_game(name).rules.seats[0] - 1)
    with closing(Archive(home, pytest.fail)) as archive:
        archive.remember(Setup(name, (Player("Jörg"), *computers), SHORT.get(name, {})))
    with window(name, "--zufall", "1") as game:
        listener = Listener(game)
        listener.hear_answer()
        listener.hear_answer(game.press("1"))
        while not RESULT.search(game.focus):
            assert len(game.printed) < 5000, game.text
            if below := entries_below(game):
                for _ in range(random.randint(1, min(below, 4))):
                    listener.hear_arrow(game.press("down"))
            listener.hear_answer(game.press("enter"))
    assert not game.nvda.brailled


def test_a_game_is_set_up_and_played_to_its_end_by_routing_alone(window):
    def take(row):
        for _ in range(1 if (game.row, game.column) == (row, 0) else 2):
            game.do("route", row, 0)
        listener.hear_answer()

    random = Random(1)
    with window("--zufall", "1") as game:
        listener = Listener(game)
        listener.hear_answer()
        take(game.find("Vier Gewinnt")[0])
        take(game.find("Partie beginnen")[0])
        while not RESULT.search(game.focus):
            assert len(game.printed) < 1000, game.text
            below = entries_below(game)
            take(game.row + (below and random.randint(1, below)))
        assert sum(line.startswith("Du: Spalte") for line in game.printed) >= 3
