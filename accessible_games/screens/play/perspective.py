"""A game as one listener follows it: what was told, and what is still to be told."""

from bisect import bisect_right
from collections import deque
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, NamedTuple

from accessible_games.dialogue.lines import Announcement, Line, Sound
from accessible_games.dialogue.narrator import Narrator, ViewedEvent
from accessible_games.dialogue.wording import Person
from accessible_games.engine.rules import Resigned
from accessible_games.table.news import Update


class NewsLine(NamedTuple):
    """One line of news."""

    line: Line
    sounds: tuple[Sound, ...]
    hold: bool
    foreseen: bool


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
        self._events: list[ViewedEvent] = []
        self._starts: list[int] = []
        """By update, the place of its first event."""
        self._begun = 0
        """How many events have been told, or are being told."""
        self._items: deque[NewsLine] = deque()
        """The rest of the announcement that is being told."""
        self._partly: tuple[int, list[Line]] = (0, [])
        """Its first event, and its lines so far."""
        self._history: list[Sequence[Line]] = []
        self._told_by: dict[int, Narrator[Any, Any]] = {}
        """By event. What was told as a stand-in's doing stays so in the history."""

    @property
    def current(self) -> Update:
        """The latest update of which anything was told."""
        return self.log[self._number_of(max(0, self._begun - 1))]

    @property
    def between_updates(self) -> bool:
        return not self._items and self._begun == self._end_of(self.current.number)

    @property
    def view(self) -> Any:
        """What queries answer for: a result that is held still shows the round that it ends."""
        update = self.current
        told = self._begun - self._starts[update.number]
        return next((each.view for each in update.interims if 0 < told <= each.told), update.view)

    @property
    def pending(self) -> bool:
        return bool(self._items) or self._begun < len(self._events)

    def reword(self, narrator: Narrator[Any, Any]) -> None:
        """The players have other names from now on."""
        self.narrator, self._history, self._told_by = narrator, [], {}

    def add(self, updates: Sequence[Update]) -> None:
        """Of several seats' accounts of a step, keep that of whoever acts next, or just did."""
        own = [update for update in updates if update.view.seat in self.seats]
        update = max(own, key=lambda u: (u.view.to_move == u.view.seat, u.mover == u.view.seat))
        before = self.log[-1].view if self.log else None
        self.log.append(update)
        self._starts.append(len(self._events))
        self._events += [ViewedEvent(event, before, update.view) for event in update.events]

    def next_item(
        self,
        updates: int | None = None,
        decided: Callable[[Update], bool] = lambda update: False,
        narrator: Narrator[Any, Any] | None = None,
    ) -> NewsLine | None:
        """The next line about the first `updates` updates. `decided` finds the listener's moves."""
        if not self._items and (run := self._run(updates, decided)):
            self._begin(run, narrator or self.narrator)
        if not self._items:
            return None
        item = self._items.popleft()
        self._partly[1].append(item.line)
        return item

    def bookmark(self) -> Callable[[], None]:
        """Call it to count as untold what has been told since."""
        begun, items, (first, lines) = self._begun, self._items.copy(), self._partly
        partly = first, lines.copy()

        def go_back() -> None:
            self._begun, self._items, self._partly = begun, items, partly

        return go_back

    def skip_to(self, updates: int) -> None:
        """Count this many updates as told."""
        self._begun = self._end_of(updates - 1) if updates else 0
        self._items.clear()

    def rewind(self, number: int) -> None:
        end = self._end_of(number)
        del self.log[number + 1 :], self._starts[number + 1 :]
        del self._events[end:], self._history[end:]
        self._told_by = {at: narrator for at, narrator in self._told_by.items() if at < end}
        self._begun = min(self._begun, end)
        self._items.clear()

    def lines_of(self, update: Update) -> list[Line]:
        announcements = (announce(self.narrator, event, update.view) for event in update.events)
        return [line for announcement in announcements for line in announcement.lines]

    def history(self, since: int = 0) -> list[Line]:
        """Every step from update `since` on, as far as told.

        Worded when first asked for, so that a long game resumes as fast as a short one.
        """
        told, partly = self._partly if self._items else (self._begun, [])
        start = self._starts[since]
        if since:
            return [line for at in range(start, told) for line in self._told(at).lines] + partly
        self._history += [self._told(at).lines for at in range(len(self._history), told)]
        return [line for lines in self._history[:told] for line in lines] + partly

    def _run(self, updates: int | None, decided: Callable[[Update], bool]) -> list[ViewedEvent]:
        """The events that came with no decision of the listener's in between."""
        end = len(self._events) if updates is None else self._end_of(updates - 1)
        if self._begun >= end:
            return []
        first = self.log[self._number_of(self._begun)]

        def belongs(at: int) -> bool:
            update = self.log[self._number_of(at)]
            if isinstance(self._events[at].event, Resigned):
                return False
            alone = first.mover is None or decided(first) or decided(update)
            return update.mover == first.mover or not alone

        places = list(takewhile(belongs, range(self._begun, end))) or [self._begun]
        return [self._events[at] for at in places]

    def _begin(self, run: Sequence[ViewedEvent], narrator: Narrator[Any, Any]) -> None:
        if isinstance(run[0].event, Resigned):
            announcement, count = self._told(self._begun), 1
        else:
            announcement, count = narrator.merge(run)
        covered = range(self._begun, self._begun + count)
        self._told_by |= dict.fromkeys(covered, narrator)
        sounds = tuple(sound for at in covered if (sound := self._told(at).sound))
        for at, line in enumerate(announcement.lines, 1):
            hold = announcement.hold and at == len(announcement.lines)
            self._items.append(
                NewsLine(line, sounds if at == 1 else (), hold, announcement.foreseen)
            )
        self._partly, self._begun = (self._begun, []), covered.stop

    def _told(self, at: int) -> Announcement:
        viewed = self._events[at]
        return announce(self._told_by.get(at, self.narrator), viewed.event, viewed.view)

    def _number_of(self, at: int) -> int:
        return bisect_right(self._starts, at) - 1

    def _end_of(self, number: int) -> int:
        return self._starts[number + 1] if number + 1 < len(self.log) else len(self._events)
