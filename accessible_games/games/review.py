"""The review of one seat's game: the few moments that mattered, by what the seat knew then."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice, pairwise
from random import Random
from threading import Event
from typing import Any, Literal, NamedTuple

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.rules import KnownStep, Resigned
from accessible_games.games.coach import Coach, Luck

_MOST_MISTAKES = 3
_NOTABLE = 1.0
"""On the scale of `Coach.worth`."""
_PRAISEWORTHY = 0.5


class Moment(NamedTuple):
    kind: Literal["mistake", "good-luck", "bad-luck", "praise"]
    number: int
    """The step at which the seat moved. The position is the one before it."""
    lines: Sequence[Line]


class _Decision(NamedTuple):
    number: int
    view: Any
    played: str
    worth: Mapping[str, float]

    @property
    def best(self) -> str:
        return max(self.worth, key=self.worth.__getitem__)

    @property
    def usual(self) -> str:
        """The middling one of the other moves."""
        others = sorted((m for m in self.worth if m != self.played), key=self.worth.__getitem__)
        return others[len(others) // 2]

    def gain_over(self, move: str) -> float:
        return self.worth[self.played] - self.worth[move]

    @property
    def loss(self) -> float:
        return -self.gain_over(self.best)


class Review:
    """`log` is that of the seat which `words` addresses. Any thread may read the counts."""

    def __init__(self, coach: Coach, words: Wording, log: Sequence[KnownStep]) -> None:
        self._coach, self._words, self._log = coach, words, log
        self._moves = list(_own_moves(log))
        self._choices = [(view, step) for view, step in self._moves if len(view.moves) > 1]
        self.stop = Event()
        """Ends `moments` soon, with an answer that is of no use."""
        self.total = len(self._choices)
        """The seat's decisions."""
        self.done = 0
        self.unclear = 0
        self.sound = 0

    def moments(self) -> list[Moment]:
        """The mistakes in the order of the game, then luck, and last one thing done well."""
        decisions = list(self._decisions())
        doubted = sorted((d for d in decisions if d.loss >= _NOTABLE), key=lambda d: -d.loss)
        self.sound = len(decisions) - len(doubted)
        mistakes = sorted(islice(self._mistakes(doubted), _MOST_MISTAKES), key=lambda m: m.number)
        # Bad luck does not excuse a doubtful move.
        excuses = {d.number for d in doubted}
        lucks = [
            luck
            for luck in self._coach.luck(self._words, self._log)
            if luck.weight >= _NOTABLE or (luck.weight <= -_NOTABLE and luck.number not in excuses)
        ]
        lucky = {x.number: [self._words.line("review-but-lucky"), *x.lines] for x in lucks}
        moments = [m._replace(lines=[*m.lines, *lucky.pop(m.number, ())]) for m in mistakes]
        moments += self._luck([luck for luck in lucks if luck.number in lucky])
        told = {moment.number for moment in moments}
        return [*moments, *islice(self._praises([d for d in decisions if d.number not in told]), 1)]

    def _decisions(self) -> Iterator[_Decision]:
        for view, step in self._choices:
            if self.stop.is_set():
                return
            played = self._coach.move(view, step.events)
            worth = self._coach.worth(view, view.moves, Random(0), self.stop)
            self.done += 1
            self.unclear += not worth
            if worth:
                yield _Decision(step.number, view, played, worth)

    def _again(self, decision: _Decision, other: str) -> float:
        """What the move gains over the other, on fresh samples. The first look chose that one for
        its lead, part of which was noise."""
        if self.stop.is_set():
            return 0
        worth = self._coach.worth(decision.view, (decision.played, other), Random(1), self.stop)
        return decision._replace(worth=worth).gain_over(other) if worth else 0

    def _mistakes(self, doubted: Sequence[_Decision]) -> Iterator[Moment]:
        """What was overlooked for several turns running is one mistake."""
        turn = {step.number: count for count, (_, step) in enumerate(self._choices)}
        running: set[tuple[int, str]] = set()
        for each in doubted:
            at, best = turn[each.number], each.best
            if running & {(at - 1, best), (at + 1, best)}:
                running.add((at, best))
            elif self._again(each, best) > -_NOTABLE:
                self.sound += 1
            elif lines := self._coach.mistake(self._words, each.view, each.played, best):
                running.add((at, best))
                yield Moment("mistake", each.number, lines)
            else:
                self.unclear += 1

    def _luck(self, lucks: Sequence[Luck]) -> list[Moment]:
        """The greatest, and rather one that explains the result."""
        view = self._log[-1].view
        won = bool(view.outcome) and view.seat in view.outcome.winners
        own_turns = {step.number for _, step in self._moves}
        luck = max(
            (each for each in lucks if each.number in own_turns),
            key=lambda each: ((each.weight > 0) == won, abs(each.weight)),
            default=None,
        )
        if luck is None:
            return []
        return [Moment("good-luck" if luck.weight > 0 else "bad-luck", luck.number, luck.lines)]

    def _praises(self, decisions: Sequence[_Decision]) -> Iterator[Moment]:
        good = [d for d in decisions if d.loss < _PRAISEWORTHY <= d.gain_over(d.usual)]
        for each in sorted(good, key=lambda d: -d.gain_over(d.usual)):
            lines = self._coach.praise(self._words, each.view, each.played, each.usual)
            if lines and self._again(each, each.usual) >= _PRAISEWORTHY:
                yield Moment("praise", each.number, lines)


def _own_moves(log: Sequence[KnownStep]) -> Iterator[tuple[Any, KnownStep]]:
    """Each move that the seat's player made, with the view before it."""
    for before, step in pairwise(log):
        view = before.view
        if isinstance(step.events[0], Resigned):
            if step.mover == view.seat:
                return
        elif view.moves and not step.stood_in:
            yield view, step
