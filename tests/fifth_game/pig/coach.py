"""Schwein in the review."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from random import Random
from threading import Event
from typing import Any

from accessible_games.games.pig.rules import HOLD, ROLL
from accessible_games.games.pig.rules.events import Busted, Held, PigView, State

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.rules import KnownStep
from accessible_games.games.coach import Luck


class PigCoach:
    def move(self, view: PigView, events: Sequence[Any]) -> str:
        return HOLD if isinstance(events[0], Held) else ROLL

    def worth(
        self, view: PigView, moves: Sequence[str], random: Random, stop: Event
    ) -> Mapping[str, float]:
        """Holding pays from 10 points on."""
        return {ROLL: 0, HOLD: (sum(view.state.rolls) - 9.5) / 3}

    def place(self, words: Wording, view: PigView) -> Line:
        return words.line("pig-review-place", score=view.state.scores[view.seat])

    def mistake(self, words: Wording, view: PigView, played: str, better: str) -> list[Line]:
        return [words.line(f"pig-review-better-{better}", stake=sum(view.state.rolls))]

    def praise(self, words: Wording, view: PigView, played: str, worse: str) -> list[Line]:
        return [words.line(f"pig-review-good-{played}", stake=sum(view.state.rolls))]

    def luck(self, words: Wording, log: Sequence[KnownStep]) -> Iterator[Luck]:
        for before, step in pairwise(log):
            if before.view.moves and isinstance(step.events[0], Busted):
                yield Luck(step.number, -1, [words.line("pig-review-busted")])

    def imagine(self, view: PigView, random: Random) -> State:
        return view.state
