"""Wackelturm for the review: what the strongest level makes of a move, in a player's words."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from random import Random
from threading import Event

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Value, Wording
from accessible_games.engine.rules import KnownStep
from accessible_games.games.coach import Luck
from accessible_games.games.tower.bots.appraisal import UNIT, Appraisal
from accessible_games.games.tower.bots.imagining import imagine
from accessible_games.games.tower.bots.planner import Plan
from accessible_games.games.tower.rules.events import (
    Fell,
    Placed,
    Pulled,
    Tapped,
    TowerEvent,
    TowerView,
)
from accessible_games.games.tower.rules.shape import Block
from accessible_games.games.tower.words.phrases import about

_UNLIKELY = 0.25
"""Up to this risk a fall is bad luck."""
_DARING = 0.4
"""From this risk on it is good luck if the tower stands."""


class TowerCoach:
    imagine = staticmethod(imagine)

    def move(self, view: TowerView, events: Sequence[TowerEvent]) -> str:
        action, block = _plan(events)
        return block.move(action)

    def worth(
        self, view: TowerView, moves: Sequence[str], random: Random, stop: Event
    ) -> Mapping[str, float]:
        return Appraisal(view).worth(moves)

    def place(self, words: Wording, view: TowerView) -> Line:
        return words.line("review-own-turn", number=view.completed // view.seats + 1)

    def mistake(self, words: Wording, view: TowerView, played: str, better: str) -> list[Line]:
        appraisal = Appraisal(view)
        own, other = appraisal.plans[played], appraisal.plans[better]
        faults, block = appraisal.faults(own, other), own.block
        if faults.miscounted:
            other = Plan("pull", other.block)
        lines = [_told(words, "did", own), _told(words, "better", other)]
        if faults.fatal:
            lines.append(about(words, "tower-coach-fatal", block))
        if faults.miscounted:
            lines += _counted(words, appraisal, other.block, block)
        if faults.firm:
            lines += [*_loose(words, appraisal, other), _felt(words, view, block)]
        if faults.peril:
            kind, towards, layer, leans = faults.peril
            key = f"tower-coach-{kind}"
            lines.append(about(words, key, block, towards=towards, narrow=layer + 1, leans=leans))
        elif faults.firm:
            lines.append(words.line(f"tower-coach-jolt-{view.balance.danger}"))
        return lines

    def praise(self, words: Wording, view: TowerView, played: str, worse: str) -> list[Line]:
        appraisal = Appraisal(view)
        own, other = appraisal.plans[played], appraisal.plans[worse]
        if own.action == "tap":
            return _tapped_on(words, appraisal, own.block)
        if own.action == "pull":
            # `worse` may be a tap, or a pull that nobody would make.
            blocks = sorted(view.spare, key=appraisal.pull_cost)
            other = Plan("pull", blocks[-1 if own.block in view.loose else len(blocks) // 2])
        did, faults = _told(words, "did", own), appraisal.faults(other, own)
        if faults.firm and (loose := _loose(words, appraisal, own)):
            return [did, *loose, about(words, "tower-coach-riskier", other.block)]
        if faults.peril:
            return [did, _told(words, "narrow", other, towards=faults.peril.towards)]
        if faults.miscounted:
            return [did, *_counted(words, appraisal, own.block, other.block)]
        if own.action == "place" and appraisal.is_trap(own.block, other.block):
            return [did, words.line("tower-coach-trap", who=Person((view.seat + 1) % view.seats))]
        return []

    def luck(self, words: Wording, log: Sequence[KnownStep]) -> Iterator[Luck]:
        number = 0
        for before, step in pairwise(log):
            view, fell = before.view, isinstance(step.events[-1], Fell)
            own = step.mover == view.seat
            number = step.number if own else number
            if fell or (own and isinstance(step.events[0], Pulled | Placed)):
                yield from _luck(words, number, view, _plan(step.events), step.view)


def _plan(events: Sequence[TowerEvent]) -> Plan:
    touch = events[0]
    assert isinstance(touch, Tapped | Pulled | Placed)
    if isinstance(touch, Tapped):
        return Plan("tap", touch.block)
    return Plan("pull" if isinstance(touch, Pulled) else "place", touch.block)


def _told(words: Wording, role: str, plan: Plan, **values: Value) -> Line:
    return about(words, f"tower-coach-{role}-{plan.action}", plan.block, **values)


def _felt(words: Wording, view: TowerView, block: Block) -> Line:
    return about(words, "tower-coach-firm", block, feel=view.known.get(block, "none"))


def _loose(words: Wording, appraisal: Appraisal, plan: Plan) -> list[Line]:
    if plan.action != "pull" or not appraisal.seems_loose(plan.block):
        return []
    known = plan.block in appraisal.view.loose
    return [words.line("tower-why-was-loose" if known else "tower-coach-likely-loose")]


def _counted(words: Wording, appraisal: Appraisal, *blocks: Block) -> list[Line]:
    view, lines = appraisal.view, [words.line("tower-coach-scarce")]
    for block in blocks:
        who = Person((view.seat + (appraisal.stuck(block) or 0)) % view.seats)
        lines.append(about(words, "tower-coach-count", block, who=who))
    return lines


def _tapped_on(words: Wording, appraisal: Appraisal, block: Block) -> list[Line]:
    """Praise for not settling for the block just tapped."""
    view = appraisal.view
    if not view.taps or (last := view.taps[0]).feel == "loose" or last.block not in view.spare:
        return []
    if block == last.block or appraisal.risk(last.block) < 2 * UNIT:
        return []
    return [_felt(words, view, last.block), words.line("tower-coach-tapped-on")]


def _luck(
    words: Wording, number: int, view: TowerView, plan: Plan, after: TowerView
) -> Iterator[Luck]:
    """A rival's unlikely fall is the luck of whoever wins by it."""
    appraisal, own = Appraisal(view), view.mover == view.seat
    risk = appraisal.chance_of_fall(plan)
    odds = words.line("tower-coach-risk", tenths=min(9, round(10 * risk)))
    if not after.fall:
        if risk >= _DARING:
            yield Luck(number, risk / UNIT, [words.line("tower-coach-stood"), odds])
        return
    fell = words.line("tower-coach-fell", who=Person(view.mover))
    if not own:
        if risk <= _UNLIKELY and after.outcome and view.seat in after.outcome.winners:
            yield Luck(number, (1 - risk) / UNIT, [fell, odds])
    elif risk <= _UNLIKELY:
        yield Luck(number, (risk - 1) / UNIT, [_told(words, "did", plan), fell, odds])
    elif (
        plan.action == "pull" and view.spare and risk < min(map(appraisal.risk, view.spare)) + UNIT
    ):
        lines = [_told(words, "did", plan), fell, words.line("tower-coach-no-safer")]
        yield Luck(number, -1, lines)
