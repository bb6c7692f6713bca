"""Vier Gewinnt in the review. It speaks of winning and losing only where that is proven."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from random import Random
from threading import Event
from typing import Any

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.engine.rules import KnownStep
from accessible_games.games.coach import Luck
from accessible_games.games.connect_four.bots.appraisal import appraise
from accessible_games.games.connect_four.bots.bitboard import Position, moves_to_win
from accessible_games.games.connect_four.bots.search import CERTAIN, Estimate
from accessible_games.games.connect_four.bots.solver import Stopped
from accessible_games.games.connect_four.bots.tactics import Reason, reason_for, traps
from accessible_games.games.connect_four.hint import explanation
from accessible_games.games.connect_four.rules import State
from accessible_games.games.connect_four.rules.board import MOVES, direction, line_through
from accessible_games.games.connect_four.rules.events import BoardView

_PRAISED = (Reason.BLOCKS, Reason.TRAPS, Reason.DEFUSES)
_WIN_IN = {1: 5}
_LOSS_IN = {1: 9, 2: 4}
"""By moves. What can be seen on the board outweighs a result that only the solver sees, and is a
mistake even where the result stays the same."""


class BoardCoach:
    def move(self, view: BoardView, events: Sequence[Any]) -> str:
        column: int = events[0].column
        return MOVES[column]

    def worth(
        self, view: BoardView, moves: Sequence[str], random: Random, stop: Event
    ) -> Mapping[str, float]:
        """Of equal moves, the one that is easiest to explain comes first."""
        position = Position.after(view.history)
        try:
            appraisal = appraise(position, stop)
        except Stopped:
            return {}
        if not any(map(appraisal.result, appraisal.scores)):
            return {}
        columns = [column for column in position.open_columns if MOVES[column] in moves]
        columns.sort(key=lambda column: reason_for(position, column))
        return {MOVES[column]: _worth(position, appraisal, column) for column in columns}

    def place(self, words: Wording, view: BoardView) -> Line:
        return words.line("review-own-turn", number=(len(view.history) - view.preset) // 2 + 1)

    def mistake(self, words: Wording, view: BoardView, played: str, better: str) -> list[Line]:
        position, column, best = Position.after(view.history), int(played) - 1, int(better) - 1
        appraisal, rival = appraise(position), Person(1 - view.seat)
        before, after = appraisal.result(best) or "open", appraisal.result(column) or "open"
        lines = [words.line("four-review-better", played=played, better=better)]
        lines += _why(words, view, position, column, best)
        if not position.wins(best) and (before, after) != ("open", "open"):
            lines.append(words.line(f"four-review-was-{before}", who=rival, better=better))
        if after != before and after != "open":
            lines.append(words.line(f"four-review-then-{after}", who=rival))
        return lines

    def praise(self, words: Wording, view: BoardView, played: str, worse: str) -> list[Line]:
        position, column = Position.after(view.history), int(played) - 1
        reason, rival = reason_for(position, column), Person(1 - view.seat)
        if reason in _PRAISED:
            key = f"four-review-good-{reason.name.lower()}"
            return [words.line(key, column=played, who=rival)]
        appraisal = appraise(position)
        result = appraisal.result(column)
        if reason is Reason.WINS or result in (None, "loss", appraisal.result(int(worse) - 1)):
            return []
        return [words.line(f"four-review-good-{result}", column=played)]

    def luck(self, words: Wording, log: Sequence[KnownStep]) -> Iterator[Luck]:
        """There is no chance, but a rival can overlook something too."""
        for step, reply in pairwise(log[1:]):
            view = step.view
            if step.mover != view.seat or reply.view.history == view.history or reply.view.outcome:
                continue
            position, rival = Position.after(view.history), Person(1 - view.seat)
            wins = [column for column in position.open_columns if position.wins(column)]
            chances = wins or [c for c in position.open_columns if traps(position, c)]
            if chances and int(reply.view.history[-1]) - 1 not in chances:
                key = "four-review-luck-win" if wins else "four-review-luck-trap"
                line = words.line(key, who=rival, column=chances[0] + 1)
                yield Luck(step.number, 2 if wins else 1, [line])

    def imagine(self, view: BoardView, random: Random) -> State:
        return State(view.columns, view.history, (), view.preset)


def _worth(position: Position, appraisal: Estimate, column: int) -> float:
    score = appraisal.scores[column] // CERTAIN
    match appraisal.result(column):
        case "win":
            moves = moves_to_win(position.stones, score)
            return _WIN_IN.get(moves, 1 + 1 / moves)
        case "loss":
            moves = moves_to_win(position.stones + 1, -score)
            return -_LOSS_IN.get(moves, 1 + 1 / moves)
    return 0


def _why(words: Wording, view: BoardView, position: Position, column: int, best: int) -> list[Line]:
    """What could be seen on the board, if anything."""
    reason, after, rival = reason_for(position, best), position.play(column), 1 - view.seat
    if reason in (Reason.WINS, Reason.BLOCKS) and reason_for(position, column) is not reason:
        seat = view.seat if reason is Reason.WINS else rival
        way = direction(line_through(view.columns, (best, len(view.columns[best])), seat))
        key = "four-review-missed-win" if reason is Reason.WINS else "four-review-missed-threat"
        return [words.line(key, column=best + 1, way=way, who=Person(rival))]
    if after.wins(column):
        return [words.line("four-review-built-up", column=column + 1, who=Person(rival))]
    if reason is Reason.TRAPS:
        return [words.line("four-review-missed-trap", column=best + 1)]
    for reply in after.open_columns:
        if traps(after, reply):
            return [words.line("four-review-allowed-trap", column=reply + 1, who=Person(rival))]
    if reason < reason_for(position, column) and reason is not Reason.WAITS:
        return list(explanation(words, view, position, best, reason))
    return []
