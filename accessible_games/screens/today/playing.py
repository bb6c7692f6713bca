"""A task of the day on the real play screen, without undo, resigning or a last menu."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import closing
from typing import Any

from msgspec.structs import replace

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.narrator import Play
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.match import Match
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.sitting import Sitting, Tally
from accessible_games.screens.context import Context
from accessible_games.screens.play.extras import Extras
from accessible_games.screens.play.guide import Guide, Ruling
from accessible_games.screens.play.screen import play
from accessible_games.screens.puzzles.solving import PuzzleGuide
from accessible_games.screens.seating import named
from accessible_games.screens.today.tasks import Task
from accessible_games.storage.days import Attempt
from accessible_games.storage.journal import NoJournal
from accessible_games.table.news import Inbox
from accessible_games.table.table import Table

Save = Callable[[Attempt], Future[None]]


def sitting_of(words: Wording, task: Task, attempt: Attempt, player: Player) -> Sitting:
    seats = range(attempt.record.seats)
    players = [player if s == task.seat else Player("", Kind.COMPUTER, task.level) for s in seats]
    outcome = Match.replay(task.game.rules, attempt.record).outcome
    tally = Tally((0,) * len(seats))
    return Sitting(attempt.record, named(words, players), tally, outcome, hinted=attempt.hinted)


async def play_task(
    context: Context, task: Task, attempt: Attempt, name: str, save: Save | None
) -> tuple[Attempt, Sequence[Line]]:
    """How it stands once the player has finished or left, and the last lines, not yet told."""
    journal = _AttemptJournal(task, attempt, save)
    guide = _Solving(task, journal, context.words) if task.puzzle else _Playing()
    sitting = sitting_of(context.words, task, attempt, Player(name))
    inbox, seats = Inbox(context.dialogue.wake), range(attempt.record.seats)
    with closing(Table(sitting, journal, NoJournal)) as table:
        table.start([inbox if seat == task.seat else None for seat in seats])
        for seat in seats:
            if seat != task.seat:
                table.delegate(seat, task.bot(task.level))
        await play(context, table, inbox, Extras(way_out="today-way-back"), guide)
    return journal.attempt, guide.ending or ()


class _AttemptJournal(NoJournal):
    """Only looking begins no attempt."""

    def __init__(self, task: Task, attempt: Attempt, save: Save | None) -> None:
        super().__init__()
        self.attempt = attempt
        self._seat, self._save = task.seat, save

    def save_soon(self, sitting: Sitting) -> Future[None]:
        if sitting.hinted or any(step.seat == self._seat for step in sitting.record.steps):
            over = sitting.outcome is not None
            if saved := self.note(record=sitting.record, hinted=sitting.hinted, finished=over):
                return saved
        return super().save_soon(sitting)

    def note(self, **changes: object) -> Future[None] | None:
        self.attempt = replace(self.attempt, **changes)
        return self._save(self.attempt) if self._save else None


class _Playing(Guide):
    may_resign = False
    judges_every_move = False

    def __init__(self) -> None:
        self.ending: Sequence[Line] | None = None

    def finish(self, words: Wording, view: Any, last_lines: Sequence[Line]) -> None:
        self.ending = last_lines


class _Solving(PuzzleGuide):
    def __init__(self, task: Task, journal: _AttemptJournal, words: Wording) -> None:
        assert task.game.puzzles and task.puzzle
        super().__init__(task.game.puzzles, task.puzzle, words.line("today-puzzle-heading"))
        self._journal = journal

    def judge(self, words: Wording, view: Any, play: Play) -> Ruling:
        """Neither a wrong try nor a rescue reaches the table. Both are stored, and then told."""
        ruling, journal = super().judge(words, view, play), self._journal
        misses = journal.attempt.misses + bool(ruling.objection)
        if (ruling.objection or ruling.ends) and (
            saved := journal.note(misses=misses, finished=ruling.ends)
        ):
            saved.result()
        return ruling
