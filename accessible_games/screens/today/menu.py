"""The menu "Heute", and what it offers after a task. Only a day's first attempt counts."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from datetime import date, timedelta
from functools import partial

from accessible_games.devices.clipboard import copy
from accessible_games.dialogue.background import in_background
from accessible_games.dialogue.entry import ask_name
from accessible_games.dialogue.lines import Line, Sound
from accessible_games.dialogue.menu import HELP_KEYS, Entry, choose, read
from accessible_games.games.lineup import Kind, Player
from accessible_games.screens.context import Context
from accessible_games.screens.guided_game import guided_game
from accessible_games.screens.hindsight import in_hindsight
from accessible_games.screens.play.screen import play_here
from accessible_games.screens.replay import step_through
from accessible_games.screens.review.reading import review
from accessible_games.screens.storing import from_disk
from accessible_games.screens.today.playing import play_task, sitting_of
from accessible_games.screens.today.results import (
    comparison,
    days_in_a_row,
    result_of,
    result_words,
    shared_line,
    task_name,
)
from accessible_games.screens.today.tasks import (
    DEAL,
    GAMES_OF_THE_DAY,
    YARDSTICK,
    Task,
    played_by_yardstick,
    task_of,
)
from accessible_games.storage.days import Attempt

_KEPT_OPEN = timedelta(days=7)
"""So long a task that was begun is offered. For ever would be nagging."""
_SILENT_SECONDS = 0.7
_LAST_LINES = 6

_Action = Callable[[], Awaitable[None]]


async def today_menu(context: Context, name: str | None = None) -> None:
    await _Today(context, name or context.settings.name).run()


class _Today:
    def __init__(self, context: Context, name: str) -> None:
        self._context, self._dialogue, self._words = context, context.dialogue, context.words
        self._days = context.archive.days
        self._nobody = context.words.text("setup-own-name")
        self._name = name or self._nobody
        self._attempts: dict[tuple[date, str], Attempt] = {}
        """This person's, by day and game, oldest first."""
        self._yardsticks: dict[tuple[date, str], Attempt] = {}

    async def run(self) -> None:
        say = self._words.line
        while True:
            today = date.today()
            await from_disk(self._dialogue, partial(self._load, today))
            entries = [self._entry(today, game) for game in GAMES_OF_THE_DAY]
            entries += self._left_open(today)
            if self._finished(today):
                entries.append(Entry(say("today-copy"), partial(self._copy, today), ("k",)))
            entries.append(Entry(say("today-other-name"), self._change_name, ("n",)))
            entries.append(Entry(say("today-how"), self._explain, HELP_KEYS))
            if not (action := await choose(self._dialogue, self._title(today), entries)):
                return
            await action()

    def _load(self, day: date) -> None:
        """Blocks. A damaged attempt of the days in reach is as good as none."""
        self._attempts = {}
        for attempt in self._days.attempts(self._name):
            with suppress(ValueError):
                if attempt.record.game in GAMES_OF_THE_DAY:
                    if attempt.day == day or _is_left_open(attempt, day):
                        result_of(task_of(attempt.day, attempt.record.game), attempt)
                    self._attempts[attempt.day, attempt.record.game] = attempt

    def _finished(self, day: date) -> list[Attempt]:
        attempts = (self._attempts.get((day, game)) for game in GAMES_OF_THE_DAY)
        return [attempt for attempt in attempts if attempt and attempt.finished]

    # The menu

    def _title(self, today: date) -> Line:
        say, days = self._words.line, days_in_a_row(self._attempts.values(), today)
        title = say("today-title" if self._name == self._nobody else "today-for", name=self._name)
        return say("today-title-streak", title=title, days=days) if days > 1 else title

    def _entry(self, today: date, game: str) -> Entry[_Action]:
        words, attempt = self._words, self._attempts.get((today, game))
        task = task_name(words, game)
        if attempt and attempt.finished:
            result = result_words(words, result_of(task_of(today, game), attempt))
            line = words.line("today-entry-done", task=task, result=result)
        else:
            line = words.line("today-entry-begun" if attempt else "today-entry", task=task)
        return Entry(line, partial(self._open, today, game))

    def _left_open(self, today: date) -> list[Entry[_Action]]:
        """Of each game the latest, so that midnight takes nothing away."""
        latest = {
            game: day for (day, game), each in self._attempts.items() if _is_left_open(each, today)
        }
        say = partial(self._words.line, "today-entry-earlier", False)
        return [
            Entry(
                say(task=task_name(self._words, game), days=(today - day).days),
                partial(self._open, day, game),
            )
            for game, day in latest.items()
        ]

    async def _change_name(self) -> None:
        question = self._words.line("today-ask-name")
        self._name = await ask_name(self._dialogue, question) or self._name

    async def _explain(self) -> None:
        await read(self._dialogue, self._words.prose("today-rules"))

    async def _copy(self, day: date) -> None:
        """It is shown too, for whoever has no clipboard."""
        results = []
        for attempt in self._finished(day):
            task = task_of(day, attempt.record.game)
            results.append((result_of(task, attempt), result_of(task, await self._yardstick(task))))
        text = shared_line(self._words, day, results, days_in_a_row(self._attempts.values(), day))
        copied = await in_background(partial(copy, text))
        told = self._words.line("today-copied" if copied else "today-not-copied")
        await read(self._dialogue, [told, Line(text, text)])

    # A task

    async def _open(self, day: date, game: str) -> None:
        dialogue, say, task = self._dialogue, self._words.line, task_of(day, game)
        attempt = self._attempts.get((day, game))
        if attempt and attempt.finished:
            await self._look_back(task, attempt)
        elif not attempt and day != date.today():
            dialogue.notify([say("today-new-day")])
        elif await self._is_ready_for(task):
            await self._first_attempt(task)

    async def _is_ready_for(self, task: Task) -> bool:
        """Whoever has never played this game here is offered its guided game first."""
        say, has_played = self._words.line, partial(self._context.archive.has_played, task.name)
        tried = any(game == task.name for _, game in self._attempts)
        if task.puzzle or tried or await from_disk(self._dialogue, has_played):
            return True
        entries = [Entry(say("today-known"), True), Entry(say("today-unknown"), False)]
        title = say("today-ask-known", game=say(f"common-game-{task.name}"))
        if (known := await choose(self._dialogue, title, entries)) is False:
            await guided_game(self._context, task.game)
        return bool(known)

    async def _first_attempt(self, task: Task) -> None:
        dialogue, say, name = self._dialogue, self._words.line, self._name
        if not await from_disk(dialogue, partial(self._days.claim, name, task.name)):
            dialogue.notify([say("today-elsewhere")])
            return
        try:
            # Another copy may have played on since the menu was read.
            await from_disk(dialogue, partial(self._load, task.day))
            attempt = self._attempts.get((task.day, task.name)) or Attempt(task.day, task.start)
            last_lines: Sequence[Line] = ()
            if not attempt.finished:
                if task.name == DEAL and not attempt.record.steps:
                    dialogue.notify([say("today-ramsch")])
                save = partial(self._days.save_soon, name)
                attempt, last_lines = await play_task(self._context, task, attempt, name, save)
        finally:
            self._days.release(name, task.name)
        if attempt.finished:
            self._attempts[task.day, task.name] = attempt
            await self._look_back(task, attempt, last_lines)

    async def _look_back(self, task: Task, first: Attempt, last_lines: Sequence[Line] = ()) -> None:
        """At the first attempt, or at the practice that has just ended."""
        context, words, attempt = self._context, self._words, first
        yardstick = await self._yardstick(task)
        while True:
            result = result_of(task, attempt)
            if last_lines and result.won:
                self._dialogue.outputs.play(Sound("win"))
            *lead, title = comparison(
                words, result, result_of(task, yardstick), attempt is not first
            )
            lead[:0] = last_lines[-_LAST_LINES:]
            ways = ["back", "again", *(() if task.puzzle else ("review", "replay", "watch"))]
            entries = [Entry(words.line(f"today-way-{way}"), way) for way in ways]
            entries.append(Entry(words.line("today-copy"), "copy", ("k",)))
            way = await choose(self._dialogue, title, entries, lead=lead, unasked=bool(last_lines))
            own, last_lines = sitting_of(words, task, attempt, Player(self._name)), ()
            match way:
                case "again":
                    fresh = Attempt(task.day, task.start)
                    practice, last_lines = await play_task(context, task, fresh, self._name, None)
                    attempt = practice if practice.finished else first
                case "review":
                    await review(context, in_hindsight(own), play_here, at_table=True)
                case "replay":
                    await step_through(context, own)
                case "watch":
                    player = Player(words.text("today-yardstick-name"), Kind.COMPUTER, YARDSTICK)
                    await step_through(context, sitting_of(words, task, yardstick, player))
                case "copy":
                    await self._copy(task.day)
                case _:
                    return

    async def _yardstick(self, task: Task) -> Attempt:
        """Keys stay queued meanwhile."""
        if (key := (task.day, task.name)) not in self._yardsticks:
            names = sitting_of(self._words, task, Attempt(task.day, task.start), Player("")).players
            words = self._words.for_table([player.name for player in names], task.seat)
            work = in_background(partial(played_by_yardstick, task, words))
            await asyncio.wait([work], timeout=_SILENT_SECONDS)
            if self._dialogue.interactive and not work.done():
                self._dialogue.display.show([self._words.line("today-waiting")])
            self._yardsticks[key] = await work
        return self._yardsticks[key]


def _is_left_open(attempt: Attempt, today: date) -> bool:
    return not attempt.finished and timedelta(0) < today - attempt.day <= _KEPT_OPEN
