"""A game in progress, and the record that brings it back."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple, Self

import msgspec
from msgspec.structs import replace

from accessible_games.engine.chance import BrokenRecord, Chance
from accessible_games.engine.record import RESIGN, Record, Step
from accessible_games.engine.rules import (
    LISTENER,
    AnyRules,
    Barrier,
    Event,
    IllegalMove,
    Interim,
    MalformedMove,
    Outcome,
    Resigned,
    others,
)


class Snapshot(NamedTuple):
    state: Any
    events: tuple[Event, ...]
    outcome: Outcome | None
    interims: tuple[tuple[int, Any], ...] = ()
    """The states on the way here, each with the number of events that led to it."""


class Match:
    """Positions are numbered from 0, the set-up; each step adds one."""

    def __init__(
        self,
        rules: AnyRules,
        seats: int,
        options: Mapping[str, object],
        seed: int | None = None,
        *,
        recorded_chance: Sequence[int] | None = None,
    ) -> None:
        if type(seats) is not int or seats not in rules.seats:
            raise ValueError(f"{rules.name} is for {list(rules.seats)} seats, not {seats!r}")
        self.rules = rules
        self.seats = seats
        self.options = _checked_options(rules, options)
        self._random = Random(checked_seed(seed))
        chance = Chance(self._random if recorded_chance is None else recorded_chance)
        self._steps: list[Step] = []
        self._positions = [self._settled(*rules.start(seats, self.options, chance), chance)]
        self._first_chance = tuple(chance.outcomes)

    @classmethod
    def replay(cls, rules: AnyRules, record: Record, seed: int | None = None) -> Self:
        """The match that `record` describes. `seed` is for the chance still to come."""
        try:
            match = cls(rules, record.seats, record.options, seed, recorded_chance=record.chance)
            for step in record.steps:
                if step.move == RESIGN:
                    match.resign(step.seat)
                else:
                    match._play(step.move, Chance(step.chance))
        except ValueError as error:
            raise BrokenRecord(str(error)) from error
        again = match.record
        if (again.game, again.chance, again.steps) != (record.game, record.chance, record.steps):
            raise BrokenRecord("the game, a seat or a chance outcome does not fit the moves")
        return match

    @property
    def record(self) -> Record:
        options = msgspec.to_builtins(self.options)
        return Record(self.rules.name, self.seats, options, self._first_chance, self.steps)

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(self._steps)

    @property
    def number(self) -> int:
        return len(self._steps)

    @property
    def state(self) -> Any:
        """Everything, secrets included. Players and opponents get a `view` instead."""
        return self._positions[-1].state

    @property
    def outcome(self) -> Outcome | None:
        return self._positions[-1].outcome

    @property
    def winners(self) -> tuple[int, ...]:
        return self.outcome.winners if self.outcome else ()

    @property
    def losers(self) -> tuple[int, ...]:
        return self.outcome.losers if self.outcome else ()

    @property
    def resigned(self) -> tuple[int, ...]:
        return tuple(step.seat for step in self._steps if step.move == RESIGN)

    @property
    def to_move(self) -> int | None:
        return None if self.outcome else self.rules.to_move(self.state)

    def legal_moves(self) -> list[str]:
        return [] if self.outcome else list(self.rules.legal_moves(self.state))

    def view(self, seat: int, number: int = -1) -> Any:
        """What `seat` may know at a position, by default the latest."""
        self._check_seat(seat)
        return self._view(seat, number)

    def public_view(self, number: int = -1) -> Any:
        """What someone without a seat may know. Its `seat` is `LISTENER`."""
        return self._view(LISTENER, number)

    def events(self, seat: int, number: int = -1) -> tuple[Event, ...]:
        """What `seat` or a `LISTENER` may know of the step that led to a position."""
        return self._known(self._positions[number].events, seat)

    def interims(self, seat: int, number: int = -1) -> tuple[Interim, ...]:
        """The views of `seat` or a `LISTENER` within the step that led to a position."""
        position = self._positions[number]
        return tuple(
            Interim(len(self._known(position.events[:count], seat)), self._seen(state, seat))
            for count, state in position.interims
        )

    def play(self, move: str) -> tuple[Event, ...]:
        """Make a move and return all its events, each with its audience."""
        return self._play(move, Chance(self._random))

    def resign(self, seat: int) -> tuple[Event, ...]:
        """With two seats the other one wins. With more, the seat is left to a computer."""
        self._check_seat(seat)
        self._check_running()
        if seat in self.resigned:
            raise IllegalMove(f"seat {seat} has already resigned")
        outcome = Outcome(others(seat, 2), (seat,), "resigned") if self.seats == 2 else None
        return self._add(Step(seat, RESIGN), Snapshot(self.state, (Resigned(seat),), outcome))

    def before_last_move(self, seat: int) -> int | None:
        """The position to which `seat` would undo. A resignation by anyone is final."""
        for number in reversed(range(self.number)):
            step = self._steps[number]
            if step.move == RESIGN:
                break
            if step.seat == seat:
                return number
        return None

    def barrier(self, seat: int, number: int) -> Barrier | None:
        """Why `seat` may not go back to a position, given what it has learnt since."""
        for later in range(self.number, number, -1):
            for event in self.events(seat, later):
                if barrier := self.rules.barrier(event, seat):
                    return barrier
        return None

    def rewind(self, number: int) -> None:
        if not 0 <= number <= self.number:
            raise ValueError(f"there is no position {number}")
        del self._steps[number:], self._positions[number + 1 :]

    def _known(self, events: tuple[Event, ...], seat: int) -> tuple[Event, ...]:
        if seat == LISTENER and not isinstance(events[0], Resigned):
            return tuple(self.rules.overheard(events))
        return tuple(event for event in events if event.known_to(seat))

    def _view(self, seat: int, number: int) -> Any:
        state, _, outcome, _ = self._positions[number]
        view = self._seen(state, seat, outcome)
        return replace(view, moves=self.rules.legal_moves(state)) if view.to_move == seat else view

    def _seen(self, state: Any, seat: int, outcome: Outcome | None = None) -> Any:
        view, to_move = self.rules.view(state, seat), None if outcome else self.rules.to_move(state)
        return replace(view, seat=seat, seats=self.seats, to_move=to_move, outcome=outcome)

    def _settled(self, state: Any, events: Sequence[Event], chance: Chance) -> Snapshot:
        """With all that follows by itself."""
        interims = []
        while not (outcome := self.rules.outcome(state)):
            if not (following := self.rules.proceed(state, chance)):
                break
            interims.append((len(events), state))
            state, events = following[0], [*events, *following[1]]
        outcome = outcome and replace(outcome, resigned=self.resigned)
        return Snapshot(state, tuple(events), outcome, tuple(interims))

    def _play(self, move: str, chance: Chance) -> tuple[Event, ...]:
        if not isinstance(move, str):
            raise MalformedMove(f"a move is a string, not {move!r}")
        self._check_running()
        seat = self.rules.to_move(self.state)
        position = self._settled(*self.rules.play(self.state, move, chance), chance)
        return self._add(Step(seat, move, tuple(chance.outcomes)), position)

    def _add(self, step: Step, position: Snapshot) -> tuple[Event, ...]:
        self._steps.append(step)
        self._positions.append(position)
        return position.events

    def _check_seat(self, seat: int) -> None:
        if type(seat) is not int or not 0 <= seat < self.seats:
            raise ValueError(f"seats go from 0 to {self.seats - 1}, not {seat!r}")

    def _check_running(self) -> None:
        if self.outcome:
            raise IllegalMove("the game is over")


def checked_seed(seed: object) -> int | None:
    if seed is None or isinstance(seed, int):
        return seed
    raise ValueError(f"a seed is a whole number, not {seed!r}")


def _checked_options(rules: AnyRules, options: Mapping[str, object]) -> Any:
    known = rules.options_type.__struct_fields__
    if unknown := sorted(set(options) - set(known)):
        raise ValueError(f"{rules.name} has no option {unknown[0]!r}, only {list(known)}")
    try:
        return msgspec.convert(dict(options), rules.options_type)
    except msgspec.ValidationError as error:
        raise ValueError(f"bad option for {rules.name}: {error}") from error
