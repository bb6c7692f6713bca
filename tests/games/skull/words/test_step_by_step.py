"""The real screens step by step: on 20 cells, no fact is lost that a move needs."""

from contextlib import closing
from random import Random

import pytest

from accessible_games.dialogue.keys import ENTER
from accessible_games.dialogue.lines import cells
from accessible_games.engine.match import Match
from tests.games.skull.follower import Follower
from tests.support.desk import Desk, game

NAMES = ("Anna", "Ben", "Eva", "Max", "Ida", "Tom")


def felt(line):
    while cells(line) > 19:
        line = line[:-1]
    return line


def facts(round):
    return (
        [round.height(seat) for seat in range(len(round.owned))],
        [(call.seat, call.bid) for call in round.calls if call.kind != "lay"],
    )


def keys_for(move):
    verb, _, number = move.partition(" ")
    if verb == "bid":
        return [*number, ENTER]
    if verb == "flip":
        return [str(int(number) + 1)]
    return [number or {"rose": "r", "skull": "x", "pass": "0"}[verb]]


@pytest.fixture
def matches(monkeypatch):
    """Every match in which a move is made, to compare with."""
    seen, play = [], Match.play
    monkeypatch.setattr(Match, "play", lambda match, move: seen.append(match) or play(match, move))
    return seen


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("seats", range(3, 7))
def test_the_first_19_cells_of_each_focus_line_tell_all_for_the_next_move(
    tmp_path, matches, seats, seed
):
    screen = game("skull", "Anna", *[":mittel"] * (seats - 1))
    follower, random, read = Follower(NAMES[:seats]), Random(seed), 0
    with closing(Desk(tmp_path, screen, seed=seed, width=20, step_by_step=True)) as desk:
        while not desk.focus.startswith("Runde 1"):
            desk.press(ENTER)
        while True:
            follower.read(felt(desk.focus))
            if follower.champion is not None or not follower.owned[0]:
                break
            if desk.focus.endswith(("-", "Eingabe.")):
                desk.press(ENTER)
                continue
            moves = ["rose"]
            if matches:
                view = matches[-1].view(0)
                follower.turn_has_come()
                assert (follower.owned, follower.wins) == (list(view.owned), list(view.wins))
                if view.phase in ("add", "bid", "flip"):
                    assert follower.round == facts(view.round)
                moves, read = view.moves, read + 1
            follower.made(move := random.choice([moves[0], *moves[:3]]))
            desk.press(*keys_for(move))
    assert read >= 4
    assert follower.champion is None or matches[-1].winners == (follower.champion,)
