"""Pairs of games that differ in one step: in its chance, or in its move.

What an observer may know is judged by comparing such worlds, never by the audiences that the
events under test claim for themselves.
"""

from collections import namedtuple
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from accessible_games.engine.chance import BrokenRecord
from accessible_games.engine.match import Match
from accessible_games.engine.rules import LISTENER
from accessible_games.table.table import log_of
from tests.games.random_games import random_game

Worlds = namedtuple("Worlds", "first second fork")
"""Two matches of equal length. They are the same before position `fork`."""


def pairs_of_worlds(name, seats, count):
    random = Random(seats)
    for seed in range(count):
        if seed % 10 == 0:
            *_, model = random_game(name, seats, seed, most_moves=100)
        if worlds := _forked(model, random, moves_after=8 * seats):
            yield worlds


def observers(match):
    return (LISTENER, *range(match.seats))


def while_alike(worlds, observer):
    """The observer's steps in both worlds, from the fork on, as long as the views are the same."""
    logs = (log_of(match, observer, worlds.fork) for match in worlds[:2])
    for first, second in zip(*logs, strict=True):
        if first.view != second.view:
            return
        yield first, second


def _forked(model, random, moves_after):
    record = model.record
    with_chance = [number for number, step in enumerate(record.steps, 1) if step.chance]
    early, anywhere = range(min(2 * model.seats, model.number) + 1), range(model.number + 1)
    fork = random.choice(random.choice([[0], early, anywhere, with_chance or anywhere]))
    steps = record.steps[:fork]
    if fork == 0:
        altered = replace(record, chance=_other_chance(record.chance, random), steps=())
    elif steps[-1].chance and random.random() < 0.7:
        step = replace(steps[-1], chance=_other_chance(steps[-1].chance, random))
        altered = replace(record, steps=(*steps[:-1], step))
    else:
        moves = model.view(steps[-1].seat, fork - 1).moves
        altered = replace(
            record, steps=(*steps[:-1], replace(steps[-1], move=random.choice(moves)))
        )
    if (altered.chance, altered.steps) == (record.chance, steps):
        return None
    # The same moves follow, for as long as they are legal in both worlds.
    second = None
    with suppress(BrokenRecord):
        second = Match.replay(model.rules, altered)
        for step in record.steps[fork : fork + moves_after]:
            if step.chance:
                second = Match.replay(model.rules, replace(altered, steps=(*second.steps, step)))
            elif not _plays_without_chance(second, step):
                break
    if second is None:
        return None
    first = Match.replay(model.rules, replace(record, steps=record.steps[: second.number]))
    return Worlds(first, second, fork)


def _plays_without_chance(match, step):
    if match.to_move != step.seat or step.move not in match.legal_moves():
        return False
    match.play(step.move)
    if match.steps[-1] != step:
        match.rewind(match.number - 1)
        return False
    return True


def _other_chance(outcomes, random):
    """In a shuffle, a neighbouring number swaps two items, and a new tail mixes what lies last."""
    if not outcomes:
        return outcomes
    at = random.randrange(len(outcomes))
    if random.random() < 0.4:
        return (*outcomes[:at], *(round(random.random() * outcome) for outcome in outcomes[at:]))
    other = random.choice([outcomes[at] - 1, outcomes[at] + 1, random.choice(outcomes)])
    return (*outcomes[:at], other, *outcomes[at + 1 :])
