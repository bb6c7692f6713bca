from collections import Counter
from functools import partial
from math import exp
from random import Random

import pytest

from accessible_games import make_bot, new_match
from accessible_games.engine.rules import Bot, View
from accessible_games.games.adaptive import Adaptive
from accessible_games.games.ladder import ADAPTIVE, Ladder
from accessible_games.games.registry import GAMES, LEVELS, load_game
from accessible_games.games.skat.rules.outlook import certainty
from tests.fifth_game.registration import ALL_GAMES, PIG, fifth_game  # noqa: F401

LADDER = Ladder({"leicht": 0, "mittel": 1, "schwer": 4}, -1)


class Named(Bot):
    def __init__(self, name, random):
        self.name = name

    def think(self, view):
        return self.name


class WithNovice(Adaptive):
    def blunder(self, view):
        return "novice"


def movers(strength):
    levels = {level: partial(Named, level) for level in LADDER.levels}
    bot = WithNovice(levels, LADDER, strength, Random(1))
    return Counter(bot.think(View()) for _ in range(2000))


def test_at_a_levels_strength_it_is_that_level_and_beyond_the_ends_it_stays_there():
    found = [list(movers(strength)) for strength in (-9, -1, 0, 1, 4, 9)]
    assert found == [["novice"], ["novice"], ["leicht"], ["mittel"], ["schwer"], ["schwer"]]


def test_in_between_its_mistakes_lie_as_far_from_each_neighbours_as_its_strength():
    shares = movers(2.5)
    assert set(shares) == {"mittel", "schwer"}
    mistakes = (shares["mittel"] * exp(-1) + shares["schwer"] * exp(-4)) / 2000
    assert mistakes == pytest.approx(exp(-2.5), rel=0.1)


@pytest.mark.parametrize("name", GAMES)
def test_a_ladder_has_the_games_levels_in_their_order(name):
    ladder, levels = GAMES[name].ladder, list(load_game(name).bots)
    assert list(ladder.levels) == levels == list(LEVELS[: len(levels)])
    rungs = [ladder.floor, *ladder.levels.values()]
    assert rungs == sorted(set(rungs)) and ladder.seats in load_game(name).rules.seats


@pytest.mark.parametrize("name", ALL_GAMES)
def test_it_plays_a_whole_game_and_a_seed_repeats_it(name):
    def moves():
        match = new_match(name, seed=1, **{"skat": {"deals": 2}}.get(name, {}))
        strengths = -0.2, 0.2, 0.1
        bots = [make_bot(name, ADAPTIVE, 1, strength=s) for s in strengths]
        while (seat := match.to_move) is not None:
            match.play(bots[seat].choose(match.view(seat)))
        return match.steps

    assert moves() == moves()


def test_a_game_with_fewer_levels_than_its_ladder_gets_its_best():
    view = new_match(PIG, seed=1).view(0)
    assert make_bot(PIG, ADAPTIVE, strength=9).choose(view) == make_bot(PIG).choose(view)


@pytest.mark.parametrize(
    ("level", "strength"), [("mittel", 1), (ADAPTIVE, "1"), (ADAPTIVE, float("nan"))]
)
def test_a_strength_is_a_number_and_only_for_passend(level, strength):
    with pytest.raises(ValueError, match="strength"):
        make_bot("domino", level, strength=strength)


@pytest.mark.parametrize("name", ["vier-gewinnt", "domino", "skull", "mau-mau"])
def test_who_is_ahead_has_no_say_in_which_level_moves(name):
    """The same seed asks the same levels in the same order, however the game goes."""

    def asked(seed):
        game, order, match = load_game(name), [], new_match(name, seed=seed)

        class Spy(Named):
            def think(self, view):
                order.append(self.name)

        levels = {level: partial(Spy, level) for level in game.bots}
        ladder, random = GAMES[name].ladder, Random(seed)
        between = (ladder.levels["mittel"] + ladder.levels["schwer"]) / 2
        bot = game.adaptive(levels, ladder, between, Random(7))
        while match.to_move is not None:
            bot.think(match.view(match.to_move))
            match.play(random.choice(match.legal_moves()))
        return order

    orders = sorted(map(asked, range(6)), key=len)
    assert set(orders[-1]) == {"mittel", "schwer"}
    assert all(order == orders[-1][: len(order)] for order in orders)


def wins_in_this_turn(match, seat, left):
    """By laying at most `left` stones, tiles or cards, with nobody else's move in between."""
    if match.to_move != seat or not left:
        return match.winners == (seat,)
    for move in set(match.legal_moves()) - {"draw", "pass"}:
        match.play(move)
        wins = wins_in_this_turn(match, seat, left - 1)
        match.rewind(match.number - 1)
        if wins:
            return True
    return False


@pytest.mark.parametrize(
    ("name", "options", "games"),
    [("vier-gewinnt", {}, 40), ("domino", {"rounds": 1}, 20), ("mau-mau", {}, 100)],
)
def test_at_its_weakest_it_still_takes_every_win_that_is_at_hand(name, options, games):
    chances = 0
    for seed in range(games):
        match = new_match(name, seed=seed, **options)
        bot = make_bot(name, ADAPTIVE, seed, strength=GAMES[name].ladder.floor)
        while (seat := match.to_move) is not None:
            held = len(getattr(match.view(seat), "hand", "1"))
            at_hand = held <= (2 if name == "mau-mau" else 1) and wins_in_this_turn(
                match, seat, held
            )
            match.play(bot.choose(match.view(seat)))
            if at_hand:
                chances += 1
                assert wins_in_this_turn(match, seat, held - 1)
    assert chances >= games / 2


def test_at_its_weakest_it_brings_a_certain_skat_game_home():
    chances = 0
    for seed in range(40):
        match = new_match("skat", seed=seed, deals=1)
        bot, sure = make_bot("skat", ADAPTIVE, seed, strength=-9), None
        while (seat := match.to_move) is not None:
            view = match.view(seat)
            if sure is None and certainty(view) == "all-tricks":
                sure = seat
            elif sure is not None and not view.deal.trick.cards:
                assert seat == sure
                chances += 1
            match.play(bot.choose(view))
    assert chances >= 10
