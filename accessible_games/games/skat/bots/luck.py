"""What the cards did to a seat, for better or worse. Only this looks at how a deal turned out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import groupby, pairwise
from math import sqrt
from random import Random
from typing import NamedTuple

from accessible_games.engine.rules import KnownStep
from accessible_games.games.cards.rules import JACK, without
from accessible_games.games.skat.bots.plan_faults import prospects_of
from accessible_games.games.skat.bots.prospects import best_plan
from accessible_games.games.skat.bots.remarks import Remark, tenths
from accessible_games.games.skat.bots.solver import NoSolver
from accessible_games.games.skat.bots.verdicts import worths
from accessible_games.games.skat.rules.contracts import RICH, TRUMP, eyes, suit_of
from accessible_games.games.skat.rules.deal import Trick
from accessible_games.games.skat.rules.events import (
    DealEnded,
    Declared,
    Played,
    SkatView,
    TookSkat,
    TrickTaken,
)
from accessible_games.games.skat.rules.outlook import worth
from accessible_games.games.skat.rules.scoring import Result

_NOTABLE = 50
"""The points by which a deal must differ from what was to be expected."""
_FAVOURITE, _OUTSIDER = 8, 4
"""In tenths: the chances from which a loss is bad luck, and up to which a win is good luck."""
_SKAT_SWING, _GAMBLE = 3, 5
"""In tenths too. A gamble that finds no help in the skat is no bad luck."""
_JACKS, _JACKS_VARIANCE = 1.25, 0.776
"""In one hand."""
_JACKS_DEVIATIONS = 1.5
_JACKS_DEALS = 4


class Stroke(NamedTuple):
    """`Luck`, before it is put into words."""

    number: int
    weight: float
    remarks: Sequence[Remark]


class _Turn(NamedTuple):
    view: SkatView
    step: KnownStep


def strokes(log: Sequence[KnownStep]) -> list[Stroke]:
    found: list[Stroke] = []
    first_turns = []
    for _, pairs in groupby(pairwise(log), lambda pair: pair[0].view.deal.number):
        steps = [_Turn(before.view, step) for before, step in pairs]
        turns = [turn for turn in steps if turn.view.moves and turn.step.mover == turn.view.seat]
        events = [event for turn in steps for event in turn.step.events]
        tricks = [event.trick for event in events if isinstance(event, TrickTaken)]
        first_turns += turns[:1]
        for result in (event.result for event in events if isinstance(event, DealEnded) and turns):
            with suppress(NoSolver):
                found += _in_deal(turns, tricks, result)
    return [*found, *_in_jacks(first_turns)]


def _in_deal(turns: Sequence[_Turn], tricks: Sequence[Trick], result: Result) -> Iterator[Stroke]:
    seat = turns[0].view.seat
    if result.declarer is None and tricks and tricks[-1].winner == seat:
        rest = max(taken for other, taken in enumerate(result.eyes) if other != seat)
        if result.eyes[seat] - eyes(result.skat) < rest < result.eyes[seat]:
            remarks = [Remark("skat", cards=result.skat), Remark("ramsch-skat", eyes(result.skat))]
            yield Stroke(turns[-1].step.number, -eyes(result.skat) / (RICH + 1), remarks)
    for turn in turns:
        match turn.step.events[0]:
            case TookSkat():
                yield from _in_skat(turn, result)
            case Declared():
                yield from _in_game(turn, turns, tricks, result)


def _in_skat(turn: _Turn, result: Result) -> Iterator[Stroke]:
    view, found = turn.step.view, without(turn.step.view.hand, *turn.view.hand)
    before, after = best_plan(turn.view, result.bid), best_plan(view, result.bid)
    old, new = tenths(before.chance or 0), tenths(after.chance or 0)
    if (new - old if result.won else (old - new) * (old > _GAMBLE)) >= _SKAT_SWING:
        assert before.contract
        value = worth(view, before.contract).value
        spoilt = value < result.bid <= worth(turn.view, before.contract).value
        remarks = [
            Remark("skat", cards=found),
            *[Remark("spoils", value, result.bid)] * spoilt,
            Remark("found-odds", new, old),
        ]
        yield Stroke(turn.step.number, (after.points - before.points) / _NOTABLE, remarks)


def _in_game(
    turn: _Turn, turns: Sequence[_Turn], tricks: Sequence[Trick], result: Result
) -> Iterator[Stroke]:
    view, game = turn.view, result.contract
    assert game and result.reckoning
    if result.overbid and worth(view, game).value >= result.bid:
        spoils = Remark("spoils", result.reckoning.value, result.bid)
        remarks = [Remark("skat", cards=result.skat), spoils]
        yield Stroke(turn.step.number, result.points[view.seat] / _NOTABLE, remarks)
        return
    (prospect,) = prospects_of(view, game.move)
    odds, weight = tenths(prospect.chance or 0), (result.points[view.seat] - prospect.points)
    if result.won and odds <= _OUTSIDER:
        yield Stroke(turn.step.number, weight / _NOTABLE, [Remark("lucky", odds, game=game)])
    elif not result.won and odds >= _FAVOURITE and all(map(_is_sound, turns)):
        remarks = [Remark("unlucky", odds, game=game), *_causes(view, tricks, result)][:2]
        yield Stroke(turn.step.number, weight / _NOTABLE, remarks)


def _is_sound(turn: _Turn) -> bool:
    """A game that was misplayed was not lost by bad luck."""
    view, event = turn.view, turn.step.events[0]
    if not isinstance(event, Played) or len(view.moves) < 2:
        return True
    values = worths(view, view.moves, Random(0))
    return bool(values) and max(values.values()) - values[f"play {event.card}"] < 1


def _causes(view: SkatView, tricks: Sequence[Trick], result: Result) -> Iterator[Remark]:
    assert result.contract
    kind, plays = result.contract.kind, [play for trick in tricks for play in trick.plays]
    if kind == "null":
        yield Remark("caught", cards=(dict(tricks[-1].plays)[view.seat],))
        return
    holders = [seat for seat, card in plays if seat != view.seat and suit_of(card, kind) == TRUMP]
    if len(holders) > 1 and len(set(holders)) == 1:
        yield Remark("split", len(holders), seat=holders[0])
    opened = {TRUMP}
    for trick in tricks:
        own, led = dict(trick.plays)[view.seat], suit_of(trick.cards[0], kind)
        if own == led + "A" and led not in opened and trick.winner != view.seat:
            yield Remark("ace-trumped", cards=(own,), seat=trick.winner)
        opened.add(led)


def _in_jacks(first_turns: Sequence[_Turn]) -> Iterator[Stroke]:
    """Told at the last of the hands that were poorest in Buben, or richest."""
    counts = [sum(card[1] == JACK for card in turn.view.hand) for turn in first_turns]
    if len(counts) >= _JACKS_DEALS:
        surplus = sum(counts) - _JACKS * len(counts)
        weight = surplus / sqrt(_JACKS_VARIANCE * len(counts)) / _JACKS_DEVIATIONS
        extreme = (max if surplus > 0 else min)(counts)
        *_, turn = (turn for turn, own in zip(first_turns, counts, strict=True) if own == extreme)
        dealt = Remark("jacks-dealt", sum(counts), len(counts))
        usual = Remark("usual-jacks", round(_JACKS * len(counts)))
        yield Stroke(turn.step.number, weight, [dealt, usual])
