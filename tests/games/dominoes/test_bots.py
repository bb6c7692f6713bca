import pytest

from accessible_games import make_bot
from accessible_games.games.dominoes.game import GAME
from accessible_games.games.dominoes.playout import play_out
from accessible_games.games.dominoes.tactics import traits
from accessible_games.games.dominoes.tiles import LAYS, ends_of
from accessible_games.games.dominoes.tilesets import tile_set
from tests.benchmarks.arena import contest
from tests.games.dominoes.positions import after, match_at, position, random_play


def choices(level, view, tries=40):
    return [make_bot("domino", level, seed).choose(view) for seed in range(tries)]


@pytest.mark.parametrize("level", GAME.bots)
@pytest.mark.parametrize("seats", [2, 3, 4])
def test_moves_are_legal_and_a_seed_repeats_them(level, seats):
    for match in random_play(seats, seed=6, rounds=1):
        if match.to_move is not None:
            view = match.view(match.to_move)
            move = make_bot("domino", level, 3).choose(view)
            assert move in view.moves
            assert move == make_bot("domino", level, 3).choose(view)


def test_leicht_prefers_the_heavy_tile_but_sometimes_overlooks_it():
    moves = choices("leicht", position("62", "65 20 11", "00").view(0), tries=200)
    assert 130 < moves.count("6-5") < 170


def test_mittel_sheds_a_double_first():
    assert set(choices("mittel", position("63", "33 61 00", "11").view(0))) == {"3-3"}


def test_mittel_brings_back_a_number_that_the_next_player_lacked():
    hands = "63 51 50 42 22 21 20", "55 54 44 41 40 11 10"
    match = position("62", *hands, stock="53 00")
    view = after(match, "6-3", "draw", "3-5").view(0)
    assert traits(view, (2, 2)).lacked_ends == (2,)
    assert traits(view, (2, 4)).lacked_ends == ()
    assert set(choices("mittel", view)) == {"2-2"}


def by_rule_of_thumb(view, me):
    """The policy of a playout, written with the real rules."""
    if view.moves[0] not in LAYS:
        return view.moves[0]

    def worth(move):
        merits = traits(view, LAYS[move]).merits()
        return sum(merits.values()) - merits["lacked"] if view.seat == me else 0

    return max(view.moves, key=lambda move: (worth(move), sum(LAYS[move]), -max(LAYS[move])))


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_playout_ends_as_the_real_rules_do(seats):
    blocked = 0
    for seed in range(60):
        state = next(m.state for m in random_play(seats, seed, 1) if len(m.state.chain) > 2)
        me, match = state.history[-1].seat, match_at(state)
        while match.to_move is not None:
            match.play(by_rule_of_thumb(match.view(match.to_move), me))
        hands = [tile_set(hand) for hand in state.hands]
        stock = [tile_set([tile]) for tile in state.stock]
        assert play_out(hands, stock, ends_of(state.chain), me) == match.view(0).scores
        blocked += all(match.state.hands)
    assert blocked


ALL_SIXES_BUT_ONE = "66 61 12 26 63 34 46 65 50"


@pytest.mark.parametrize(
    ("hand", "blocks"), [("60 11 10 00 20", True), ("60 55 54 53 52 51 44 42 41 40 33", False)]
)
def test_schwer_blocks_the_round_only_with_the_lighter_hand(hand, blocks):
    rest = position(ALL_SIXES_BUT_ONE, hand, "").state.stock
    state = position(ALL_SIXES_BUT_ONE, hand, " ".join(f"{a}{b}" for a, b in rest)).state
    view = match_at(state).view(0)
    assert (make_bot("domino", "schwer", 1).choose(view) == "0-6") == blocks


def test_mittel_beats_leicht():
    assert contest("domino", GAME.bots["mittel"], [GAME.bots["leicht"]], 150, seed=1).wins > 87
