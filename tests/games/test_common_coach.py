"""What every game's coach must hold to, under random play."""

from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from accessible_games.engine.imagined import ImaginedMatch
from accessible_games.games.registry import load_game
from accessible_games.table.table import log_of
from tests.fifth_game.registration import ALL_GAMES, ALL_TABLES, fifth_game  # noqa: F401
from tests.games.answers import assert_presentable, narrator_for
from tests.games.coaching import moments
from tests.games.random_games import random_game
from tests.games.worlds import pairs_of_worlds

every_table = pytest.mark.parametrize(("name", "seats"), ALL_TABLES)


def some_game(name, seats, seed, most_moves=150):
    *_, match = random_game(name, seats, seed, most_moves)
    return match


@every_table
def test_each_move_is_recognised_from_its_events(name, seats):
    for seed in range(3):
        match, coach = some_game(name, seats, seed), load_game(name).coach
        for seat in range(seats):
            for before, step in pairwise(log_of(match, seat)):
                if before.view.moves:
                    made = match.steps[before.number].move
                    blind = name == "skull" and made.startswith("take")  # Shuffled, so all alike.
                    found = coach.move(before.view, step.events)
                    assert found == (before.view.moves[0] if blind else made)


@every_table
def test_an_imagined_game_has_the_same_view_and_can_be_played_on(name, seats):
    game, random = load_game(name), Random(seats)
    for seed in range(2):
        match = some_game(name, seats, seed)
        for number in random.sample(range(match.number), min(6, match.number)):
            seat = match.steps[number].seat
            past = log_of(match, seat)[: number + 1]
            state = game.coach.imagine(past[-1].view, random)
            practice = ImaginedMatch(game.rules, past, state, seed)
            assert log_of(practice, seat) == tuple(replace(u, interims=()) for u in past)
            while practice.to_move is not None and practice.number < number + 30:
                practice.play(random.choice(practice.legal_moves()))
                if practice.to_move is not None:
                    view = practice.view(practice.to_move)
                    assert game.bots["leicht"](random).choose(view) in view.moves


@pytest.mark.slow
@every_table
def test_a_random_player_s_review_has_presentable_reasons(name, seats):
    found = []
    for seed in range(3):
        match = some_game(name, seats, seed, 20 * seats)
        seat = match.steps[-1].seat
        words = narrator_for(name, seats, seat).words
        for moment in moments(match, seat):
            view = match.view(seat, moment.number - 1)
            assert view.moves and moment.lines
            assert_presentable(load_game(name).coach.place(words, view), *moment.lines)
            found.append(moment.kind)
        if "mistake" in found:
            break
    assert "mistake" in found


@pytest.mark.slow
@pytest.mark.parametrize(
    "name", [n for n in ALL_GAMES if ALL_GAMES[n].rules.has_secrets or n == "wackelturm"]
)
def test_what_a_seat_could_not_know_changes_no_verdict(name):
    """The tower keeps no secret between players, but hides its blocks from all."""
    seats, compared = load_game(name).rules.seats[0], 0
    for first, second, fork in pairs_of_worlds(name, seats, 300):
        if first.number > 40:  # A longer game only takes longer.
            continue
        for seat in range(seats):
            log = log_of(first, seat)
            decided = any(len(update.view.moves) > 1 for update in log[fork:-1])
            if decided and log == log_of(second, seat) and first.state != second.state:
                assert moments(first, seat) == moments(second, seat)
                compared += 1
        if compared >= 3:
            break
    assert compared >= 3
