from random import Random

import pytest
from msgspec.structs import replace

from accessible_games import IllegalMove, make_bot, new_match
from accessible_games.engine.chance import BrokenRecord, Chance
from accessible_games.engine.match import Match
from accessible_games.engine.record import Step
from accessible_games.engine.rules import MalformedMove


def four(moves):
    match = new_match("vier-gewinnt")
    for move in moves:
        match.play(move)
    return match


@pytest.mark.parametrize(
    "call",
    [
        lambda: new_match("schach"),
        lambda: new_match(["domino"]),
        lambda: new_match("domino", seats=5),
        lambda: new_match("domino", seats="3"),
        lambda: new_match("domino", seats=2.0),
        lambda: new_match("domino", seed=[1]),
        lambda: new_match("domino", rounds=13),
        lambda: new_match("domino", rounds="4"),
        lambda: new_match("domino", colour="red"),
        lambda: new_match("vier-gewinnt", position="1111111"),
        lambda: new_match("vier-gewinnt", position="1212121"),
        lambda: new_match("domino").view(2),
        lambda: new_match("domino").view(-1),
        lambda: new_match("domino").resign(None),
        lambda: make_bot("domino", "meister"),
        lambda: make_bot("domino", None),
        lambda: make_bot("domino").choose(None),
        lambda: make_bot("skull").choose(new_match("domino").view(0)),
        lambda: make_bot("domino").choose(new_match("domino").view(1)),
    ],
)
def test_bad_arguments_raise_value_error(call):
    with pytest.raises(ValueError, match=r"\w"):
        call()


def test_malformed_moves_are_told_from_illegal_ones():
    match = four("111111")
    with pytest.raises(MalformedMove):
        match.play("a")
    with pytest.raises(IllegalMove, match="column 1 is full") as refusal:
        match.play("1")
    assert not isinstance(refusal.value, MalformedMove)


def test_only_the_seat_to_move_sees_moves():
    match = new_match("domino", seed=1)
    assert (match.view(0).moves, match.view(1).moves) == (tuple(match.legal_moves()), ())


def test_undo_goes_back_to_before_the_seats_last_move_but_not_past_a_resignation():
    match = four("445")
    assert (match.before_last_move(0), match.before_last_move(1)) == (2, 1)
    match.rewind(1)
    assert (match.state, match.record) == (four("4").state, four("4").record)
    assert match.before_last_move(1) is None
    match.resign(1)
    assert match.before_last_move(0) is None


@pytest.mark.parametrize(
    "damage",
    [
        lambda record: replace(record, chance=record.chance[:-1]),
        lambda record: replace(record, chance=(*record.chance, 0)),
        lambda record: replace(record, chance=(99, *record.chance[1:])),
        lambda record: replace(record, steps=(Step(1, record.steps[0].move),)),
        lambda record: replace(record, steps=(Step(0, "9-9"),)),
        lambda record: replace(record, game="skull"),
        lambda record: replace(record, options={"rounds": 0}),
    ],
)
def test_a_damaged_record_is_recognised(damage):
    match = new_match("domino", seed=1)
    match.play(match.legal_moves()[0])
    with pytest.raises(BrokenRecord):
        Match.replay(match.rules, damage(match.record))


def test_chance_repeats_its_outcomes_and_shuffles_every_way():
    def draws(chance):
        return chance.shuffled("abc"), chance.normal(100), chance.below(6)

    orders = set()
    for seed in range(60):
        fresh = Chance(Random(seed))
        drawn = draws(fresh)
        assert draws(Chance(fresh.outcomes)) == drawn
        orders.add(drawn[0])
    assert len(orders) == 6
