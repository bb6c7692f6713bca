from random import Random

import pytest

from accessible_games.engine.rules import Outcome
from accessible_games.games.ladder import ADAPTIVE
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.rating import (
    Rating,
    Trial,
    is_settled,
    ratings_after,
    seated_strengths,
    trend,
    trial_of,
)
from accessible_games.games.registry import GAMES

LADDER = GAMES["domino"].ladder
SIDES = ((0, 2), (1, 3))


def table(*levels):
    """An empty level is a person."""
    return [Player("A", Kind.COMPUTER, level) if level else Player("A") for level in levels]


def trial(levels, winners, losers=None, strengths=(), replaced=(), **more):
    losers = tuple(s for s in range(len(levels)) if s not in winners) if losers is None else losers
    outcome = Outcome(winners, losers, "points", **more)
    return trial_of(LADDER, table(*levels), strengths, outcome, replaced, 0)


def change(*arguments, **more):
    """For the newcomer in seat 0, who starts at 0."""
    return ratings_after(LADDER, [trial(*arguments, **more)])[0].strength


def test_a_win_counts_more_and_a_loss_less_the_stronger_the_rival():
    wins = [change(("", level), (0,)) for level in LADDER.levels]
    losses = [change(("", level), (1,)) for level in LADDER.levels]
    assert losses == sorted(set(losses)) and losses[-1] <= 0 < wins[0] and wins == sorted(set(wins))


@pytest.mark.parametrize("winners", [(), (0, 1)], ids=["draw", "shared"])
def test_a_draw_moves_towards_the_rival(winners):
    assert change(("", "leicht"), winners, ()) == 0
    assert 0 < change(("", "schwer"), winners, ()) < change(("", "schwer"), (0,))


def test_losing_in_strong_company_gains_nothing_and_sharing_a_win_costs_nothing():
    assert change(("", "mittel", "schwer", "schwer"), (1,)) < 0
    assert change(("", "", "leicht"), (0, 1), strengths=(0, -3, 0)) > 0


def test_a_fair_share_of_wins_among_equals_changes_nothing():
    levels = ("", "leicht", "leicht", "leicht")
    assert change(levels, (0,)) == pytest.approx(-3 * change(levels, (1,)))


def test_whoever_neither_wins_nor_topples_the_tower_stands_in_between():
    levels = ("", "mittel", "mittel")
    assert change(levels, (1,), (0,)) < change(levels, (1,), (2,)) < change(levels, (0,), (1,))


def test_a_strong_partner_takes_some_of_the_credit_and_leaves_more_of_the_blame():
    for winners in SIDES:
        weak, strong = (
            change(("", "mittel", partner, "mittel"), winners, sides=SIDES)
            for partner in ("leicht", "schwer")
        )
        assert strong < weak and (strong > 0) == (weak > 0) == (0 in winners)


def test_passend_and_people_count_as_strong_as_they_were_then():
    for level in (ADAPTIVE, ""):
        weak, strong = (change(("", level), (0,), strengths=(0, then)) for then in (0.1, 2))
        assert weak < strong
    assert change(("", ADAPTIVE), (0,), strengths=(0, 0.9)) == change(("", "mittel"), (0,))


@pytest.mark.parametrize("winners", [(0,), (1,)])
def test_resigning_is_one_ordinary_loss_whatever_the_computer_makes_of_the_seat(winners):
    levels = ("", "mittel", "mittel", "mittel")
    assert change(levels, winners, resigned=(0,)) == change(levels, (1,)) < 0


def test_nobody_is_measured_against_or_with_a_seat_that_a_computer_took_over():
    assert trial(("", "", "mittel"), (1,), resigned=(1,)) is None
    assert len(trial(("", "", "mittel"), (0,), resigned=(1,)).rivals) == 1
    assert trial(("", ""), (0,), replaced=(1,)) is None
    assert trial(("", ""), (1,), replaced=(0,), resigned=(0,)) is None
    assert trial(("", "mittel", "", "mittel"), (0, 2), replaced=(2,), sides=SIDES) is None


def test_passend_meets_the_people_in_the_middle_as_far_as_it_can():
    players = table("", ADAPTIVE, "", "mittel")
    assert seated_strengths(LADDER, players, {0: 0.2, 2: 1.0}) == (0.2, 0.6, 1.0, 0.9)
    assert seated_strengths(LADDER, players, {0: 5, 2: 9})[1] == LADDER.top
    assert seated_strengths(LADDER, players, {0: -5, 2: -9})[1] == LADDER.floor
    assert seated_strengths(LADDER, table(ADAPTIVE, "mittel"), {}) == (0, 0.9)


def test_a_rating_finds_a_player_and_follows_one_who_improves():
    random = Random(1)
    shares = [0.29] * 100 + [0.79] * 60  # As `leicht` and then as `schwer` do against `mittel`.
    trials = [trial(("", "mittel"), (int(random.random() >= share),)) for share in shares]
    ratings = ratings_after(LADDER, trials)
    assert abs(ratings[99].strength) < 2 * ratings[99].doubt < 0.9 and ratings[-1].strength > 1.5
    assert trend(ratings[:125]) == 1
    assert not is_settled(LADDER, ratings[:9]) and is_settled(LADDER, ratings[:10])


def test_always_beating_leicht_makes_nobody_a_master_and_takes_nothing_from_one():
    ladder = GAMES["vier-gewinnt"].ladder
    easy, hard = (Trial([], [([Rating(level, 0)], 1)], 2) for level in (0, ladder.top))
    assert 3 < ratings_after(ladder, [easy] * 100)[-1].strength < ladder.levels["mittel"]
    before, after = ratings_after(ladder, [hard] * 10 + [easy])[-2:]
    assert after.strength >= before.strength > ladder.levels["schwer"]


def test_always_losing_to_a_master_leaves_open_how_strong_one_is():
    ladder = GAMES["vier-gewinnt"].ladder
    ratings = ratings_after(ladder, [Trial([], [([Rating(ladder.top, 0)], -1)], 2)] * 30)
    assert ratings[-1].strength == 0 and not is_settled(ladder, ratings)


def test_finding_ones_place_is_no_trend_and_neither_is_a_wobble():
    found = [Rating(n / 3, 0.5) for n in range(10)]
    assert trend(found + [Rating(3, 0.5)] * 4) is None
    trends = [trend(found + [Rating(now, 0.5)] * 5) for now in (2.4, 2.6, 3.4, 3.6)]
    assert trends == [-1, 0, 0, 1]
    assert trend(found + [Rating(5, 0.5)] * 31) == 0
