"""A match that goes on from what one seat knew of another."""

from collections.abc import Sequence
from typing import Any

from accessible_games.engine.match import Match, Snapshot
from accessible_games.engine.record import Step
from accessible_games.engine.rules import AnyRules, KnownStep


class ImaginedMatch(Match):
    """`state` agrees with the last view of `past`. The steps before it are known only as that seat
    knew them, so the match has no record that could be stored, and no way back."""

    def __init__(
        self, rules: AnyRules, past: Sequence[KnownStep], state: Any, seed: int | None = None
    ) -> None:
        super().__init__(rules, past[0].view.seats, {}, seed)
        self._past = past
        self._steps = [Step(step.mover or 0, "") for step in past[1:]]
        self._positions = [Snapshot(state, step.events, None) for step in past]

    def view(self, seat: int, number: int = -1) -> Any:
        if 0 <= number < len(self._past) - 1:
            return self._past[number].view
        return super().view(seat, number)
