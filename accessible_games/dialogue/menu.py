"""Menus and questions."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Generic, Self, TypeVar

from msgspec.structs import replace

from accessible_games.dialogue import keys
from accessible_games.dialogue.answer import Answer
from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line

T = TypeVar("T")

BACK_KEYS = (keys.ESCAPE, "q")
HELP_KEYS = ("h", keys.F1, "?")
_DIGITS = "123456789"

Queries = Callable[[Key], Awaitable[bool]]
"""Answers a key that the menu does not know, or returns False."""


@dataclass(frozen=True)
class Entry(Generic[T]):
    line: Line
    value: T
    keys: Sequence[str] = ()
    """Keys that take it in place of a digit. Its line must name them itself."""


class Handling(Enum):
    """What a key did to a menu, unless it took an entry."""

    STAYED = auto()
    LEFT = auto()
    UNKNOWN = auto()
    """Not answered yet."""


class Menu(Generic[T]):
    """Open within a `with` block. Most callers only need `choose`."""

    def __init__(
        self,
        dialogue: Dialogue,
        title: Line,
        entries: Sequence[Entry[T]],
        *,
        lead: Sequence[Line] = (),
        numbered: bool = True,
        unasked: bool = False,
    ) -> None:
        """`lead` stands above the title. The first nine entries without keys get digits.

        A menu that comes `unasked` is guarded: a key that would answer it at once repeats it.
        """
        self._unasked = unasked
        self._dialogue = dialogue
        self._display = dialogue.display
        self._digits = iter(_DIGITS if numbered else "")
        self._entries = [self._labelled(entry, place) for place, entry in enumerate(entries, 1)]
        notices = dialogue.take_notices()
        above = [*notices, *lead]
        # Whoever reads step by step feels only the cursor's line, and must not miss a notice.
        start = 0 if notices and dialogue.words.settings.step_by_step else len(above)
        lines = [*above, title, *(entry.line for entry in self._entries)]
        self._answer = Answer(lines, start, lead=len(above))

    def __enter__(self) -> Self:
        self._display.push(self._answer)
        self._display.present(self._answer)
        if self._unasked:
            self._dialogue.guard.begin()
        return self

    def __exit__(self, *_: object) -> None:
        self._display.pop(self._answer)
        if self._unasked:
            self._dialogue.guard.end()

    def entry_for(self, key: Key) -> Entry[T] | None:
        if not self._confirms(key):
            return next((entry for entry in self._entries if key.folded in entry.keys), None)
        answer = self._answer
        if self._display.answer is answer and not answer.on_more and answer.cursor > answer.lead:
            return self._entries[answer.cursor - answer.lead - 1]
        return None

    def handle(self, key: Key) -> Entry[T] | Handling:
        entry = self.entry_for(key)
        if self._unasked and self._dialogue.hasty and (entry or key.folded in BACK_KEYS):
            self.reprint()
            return Handling.STAYED
        if entry:
            return entry
        if self._confirms(key):
            if self._display.answer is self._answer and self._answer.on_more:
                self._display.turn_page()
            else:
                self.reprint()
            return Handling.STAYED
        if self._dialogue.navigate(key):
            return Handling.STAYED
        return Handling.LEFT if key.folded in BACK_KEYS else Handling.UNKNOWN

    def reprint(self) -> None:
        self._display.reopen(self._answer)

    def seek(self, key: Key) -> bool:
        """Go to the next entry that starts with this letter. False if none does."""
        answer, first = self._answer, self._answer.lead + 1
        fitting = [
            line
            for line, entry in enumerate(self._entries, first)
            if key.is_character and key.name.isalpha() and entry.line.short[0].lower() == key.folded
        ]
        if fitting:
            following = [line for line in fitting if line > answer.cursor]
            self._display.go_to(answer, (following or fitting)[0])
        return bool(fitting)

    def refuse(self, key: Key) -> None:
        words = self._dialogue.words
        digits = sorted(key for entry in self._entries for key in entry.keys if key.isdigit())
        if key.folded in HELP_KEYS:
            self._display.show(words.prose("common-menu-help"))
        elif len(digits) > 1:
            way = words.line("common-way-digits", first=digits[0], last=int(digits[-1]))
            self._dialogue.refuse_key(key, way)
        else:
            self._dialogue.refuse_key(key, words.line("common-way-arrows"))

    def _confirms(self, key: Key) -> bool:
        on_menu = self._display.answer is self._answer
        return key.name == keys.ENTER or (key.name == keys.ROUTE and on_menu)

    def _labelled(self, entry: Entry[T], place: int) -> Entry[T]:
        words, line = self._dialogue.words, entry.line
        if line.secret:
            line = replace(line, cover=words.line("common-secret-choice", number=place))
        if not entry.keys and (digit := next(self._digits, None)):
            return Entry(words.line("common-entry", key=digit, text=line), entry.value, (digit,))
        return Entry(line, entry.value, entry.keys)


async def choose(
    dialogue: Dialogue,
    title: Line,
    entries: Sequence[Entry[T]],
    *,
    lead: Sequence[Line] = (),
    numbered: bool = True,
    unasked: bool = False,
    queries: Queries | None = None,
) -> T | None:
    """The value of the entry taken, or None if the player goes back."""
    with Menu(dialogue, title, entries, lead=lead, numbered=numbered, unasked=unasked) as menu:
        while True:
            key = await dialogue.key()
            step = menu.handle(key)
            if isinstance(step, Entry):
                return step.value
            if step is Handling.LEFT:
                return None
            if step is Handling.STAYED or (queries and await queries(key)):
                continue
            if numbered or key.folded in HELP_KEYS or not menu.seek(key):
                menu.refuse(key)


async def confirm(
    dialogue: Dialogue,
    question: Line,
    no: Line,
    yes: Line,
    *,
    lead: Sequence[Line] = (),
    unasked: bool = False,
    queries: Queries | None = None,
) -> bool:
    """The harmless answer comes first, and going back means it too."""
    entries = [Entry(no, False), Entry(yes, True)]
    return bool(
        await choose(dialogue, question, entries, lead=lead, unasked=unasked, queries=queries)
    )


async def read(dialogue: Dialogue, lines: Sequence[Line], way_on: Line | None = None) -> None:
    """Show a text, to be read with Up and Down, until Enter or Escape. `way_on` ends it."""
    display = dialogue.display
    way_on = way_on or dialogue.words.line("common-way-back")
    with display.anchored([*lines, way_on]) as text:
        while True:
            key = await dialogue.key()
            if key.name == keys.ENTER and display.answer is text and text.on_more:
                display.turn_page()
            elif key.folded in (keys.ENTER, *BACK_KEYS):
                return
            elif not dialogue.navigate(key):
                dialogue.refuse_key(key, way_on)
