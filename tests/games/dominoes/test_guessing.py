from collections import Counter
from random import Random

import pytest

from accessible_games.games.dominoes.guessing import Dealer, exclusions, unseen
from accessible_games.games.dominoes.tilesets import fitting, singles, tile_set
from tests.games.dominoes.positions import after, position, random_play

OWN = "63 66 65 64 61 60 33"


def can_be(tiles, excluded):
    """Whether the tiles can be matched to places whose exclusions are nested, widest first."""
    for places, ruled_out in enumerate(excluded, 1):
        if (tiles & ~ruled_out).bit_count() < places:
            return False
    return tiles.bit_count() == len(excluded)


def test_a_draw_rules_out_the_ends_only_for_the_tiles_held_until_then():
    match = position("62", OWN, "55 54 51 50 44 41 40", stock="10 21 00")
    after(match, "6-3", "draw", "draw")
    assert exclusions(match.view(0), 1) == [fitting((3, 2))] * 8 + [0]
    assert exclusions(after(match, "2-1").view(0), 1) == [fitting((3, 2))] * 8


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_real_hands_and_every_sample_fit_what_was_seen(seats):
    for seed in range(8):
        for match in random_play(seats, seed):
            view = match.view(0)
            hands, stock = Dealer(view, Random(seed)).deal()
            assert (hands[0], len(stock)) == (tile_set(view.hand), view.stock)
            dealt = [tile for hand in hands[1:] for tile in singles(hand)]
            assert sorted(dealt + stock) == singles(unseen(view))
            for seat in range(1, seats):
                assert can_be(tile_set(match.state.hands[seat]), exclusions(view, seat))
                assert can_be(hands[seat], exclusions(view, seat))


def test_samples_spread_evenly_over_the_tiles_that_are_still_possible():
    view = after(position("62", OWN, "55 54 51 50 44 41 40"), "6-0").view(0)
    dealer = Dealer(view, Random(1))
    counts = Counter(tile for _ in range(2000) for tile in singles(dealer.deal()[0][1]))
    assert set(counts) == set(singles(unseen(view)))
    assert all(600 < count < 800 for count in counts.values())  # 7 of 20 tiles


def test_draws_in_vain_can_give_a_whole_hand_away():
    match = position("62", OWN, "55 54 51 50 44 41 40", stock="10 11 00 21")
    view = after(match, "6-3", "draw", "draw", "draw", "pass").view(0)
    assert Dealer(view, Random(1)).deal()[0][1] == unseen(view) & ~fitting((3, 2))
