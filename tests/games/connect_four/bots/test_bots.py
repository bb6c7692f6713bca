from random import Random

import pytest

from accessible_games import make_bot, new_match
from accessible_games.games.connect_four.game import GAME
from tests.games.contest import RandomBot, contest
from tests.support.connect_four import minimax, random_histories, view_at, words


def moves(level, history, seeds=3):
    view = view_at(history)
    return [make_bot("vier-gewinnt", level, seed).choose(view) for seed in range(seeds)]


@pytest.mark.parametrize("level", GAME.bots)
def test_every_level_prefers_its_win_to_a_block(level):
    assert set(moves(level, "121212", seeds=20)) == {"1"}


@pytest.mark.slow
@pytest.mark.parametrize("level", ["mittel", "schwer", "meister"])
def test_stronger_levels_block_and_see_a_double_threat_coming(level):
    assert set(moves(level, "12121")) == {"1"}
    assert set(moves(level, "443")) <= {"2", "5"}


def test_leicht_overlooks_diagonals_more_often_than_stacks():
    stack = moves("leicht", "12121", seeds=200).count("1")
    diagonal = moves("leicht", "44564335565", seeds=200).count("2")
    assert 50 < diagonal < stack - 40
    assert 140 < stack < 200


@pytest.mark.slow
@pytest.mark.parametrize("level", GAME.bots)
def test_a_seed_repeats_a_move(level):
    assert moves(level, "4") == moves(level, "4")


@pytest.mark.parametrize(("level", "lower"), [("leicht", None), ("mittel", "leicht")])
def test_a_level_beats_the_one_below(level, lower):
    rival = GAME.bots[lower] if lower else RandomBot
    assert contest("vier-gewinnt", GAME.bots[level], [rival], games=40, seed=1).wins >= 28


def test_meister_wins_soonest_and_resists_longest():
    for history in random_histories(list(range(32, 40)) * 4, seed=4):
        truth = minimax(view_at(history).columns)
        assert {truth[int(move) - 1] for move in moves("meister", history)} == {max(truth.values())}


def test_meister_varies_among_equally_good_moves():
    assert set(moves("meister", "443", seeds=20)) == {"2", "5"}


def test_meister_begins_and_wins_against_itself_with_its_last_stone():
    match, bot = new_match("vier-gewinnt"), GAME.bots["meister"](Random(1))
    while not match.outcome:
        match.play(bot.choose(match.view(match.to_move)))
    assert (match.winners, match.number, bot.limitation) == ((0,), 41, None)


def test_without_the_solver_meister_plays_on_and_says_so(no_solver):
    bot = make_bot("vier-gewinnt", "meister", 1)
    assert bot.choose(view_at("12121")) == "1"
    assert "schwer" in words().text(f"four-bot-{bot.limitation}")


@pytest.mark.parametrize("level", ["mittel", "schwer", "meister"])
def test_facing_an_open_three_it_blocks_one_end(level):
    moves = {make_bot("vier-gewinnt", level, seed).choose(view_at("44335")) for seed in range(10)}
    assert moves <= {"2", "6"}
