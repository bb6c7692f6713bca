"""A game as one listener follows it: what was told, and what is still to be told."""

from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from accessible_games.dialogue.lines import Announcement, Line, Sound
from accessible_games.dialogue.narrator import Narrator
from accessible_games.dialogue.wording import Person
from accessible_games.engine.rules import Resigned
from accessible_games.table.news import Update


class Item(NamedTuple):
    line: Line
    sound: Sound | None
    hold: bool


def announce(narrator: Narrator[Any, Any], event: Any, view: Any) -> Announcement:
    """Any event, the match's own included."""
    if not isinstance(event, Resigned):
        return narrator.tell(event, view)
    say = narrator.words.line
    lines = [say("play-resigned", who=Person(event.seat))]
    if view.outcome is None:
        lines.append(say("play-taken-over", who=Person(event.seat)))
    return Announcement(lines)


class Perspective:
    """One seat's, or that of all seats at this keyboard in a game without secrets."""

    def __init__(self, narrator: Narrator[Any, Any], seats: Sequence[int]) -> None:
        self.narrator = narrator
        self.seats = tuple(seats)
        self.log: list[Update] = []
        self.told = 0
        """How many updates have been begun. Queries answer for the last of them."""
        self.items: deque[Item] = deque()
        """The rest of that update."""
        self._lines: list[list[Line]] = []

    @property
    def current(self) -> Update:
        return self.log[max(self.told, 1) - 1]

    @property
    def view(self) -> Any:
        return self.current.view

    @property
    def pending(self) -> bool:
        return bool(self.items) or self.told < len(self.log)

    def add(self, updates: Sequence[Update]) -> None:
        """Of several seats' accounts of a step, keep that of whoever acts next, or just did."""
        own = [update for update in updates if update.view.seat in self.seats]
        self.log.append(
            max(own, key=lambda u: (u.view.to_move == u.view.seat, u.mover == u.view.seat))
        )

    def next_item(self) -> Item | None:
        if not self.items and self.pending:
            self.told += 1
            for announcement in self._announcements(self.current):
                last = len(announcement.lines) - 1
                self.items.extend(
                    Item(line, None if at else announcement.sound, announcement.hold and at == last)
                    for at, line in enumerate(announcement.lines)
                )
        return self.items.popleft() if self.items else None

    def skip_to(self, told: int) -> None:
        self.told = told
        self.items.clear()

    def rewind(self, number: int) -> None:
        del self.log[number + 1 :], self._lines[number + 1 :]
        self.skip_to(min(self.told, number + 1))

    def lines_of(self, update: Update) -> list[Line]:
        return [line for told in self._announcements(update) for line in told.lines]

    def history(self) -> list[Line]:
        """Worded when first asked for, so that a long game resumes as fast as a short one."""
        self._lines += map(self.lines_of, self.log[len(self._lines) : self.told])
        lines = [line for update in self._lines[: self.told] for line in update]
        return lines[: len(lines) - len(self.items)]

    def _announcements(self, update: Update) -> list[Announcement]:
        return [announce(self.narrator, event, update.view) for event in update.events]
