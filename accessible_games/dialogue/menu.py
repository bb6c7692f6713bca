"""Menus and questions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, Self, TypeVar

from msgspec.structs import replace

from accessible_games.dialogue import keys
from accessible_games.dialogue.answer import Answer
from accessible_games.dialogue.dialogue import Dialogue, wrong_key
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Wording

T = TypeVar("T")

BACK_KEYS = (keys.ESCAPE, "q")
HELP_KEYS = ("h", keys.F1, "?")
_DIGITS = "123456789"


@dataclass(frozen=True)
class Entry(Generic[T]):
    line: Line
    value: T
    keys: Sequence[str] = ()
    """Keys that take it in place of a digit. Its line must name them itself."""


def labelled(words: Wording, entries: Sequence[Entry[T]], numbered: bool = True) -> list[Entry[T]]:
    """The first nine entries without keys get digits, and a secret one gets a cover."""
    digits, result = iter(_DIGITS if numbered else ""), []
    for place, entry in enumerate(entries, 1):
        line, own_keys = entry.line, entry.keys
        if line.secret:
            line = replace(line, cover=words.line("common-secret-choice", number=place))
        if not own_keys and (digit := next(digits, None)):
            line, own_keys = words.line("common-numbered", key=digit, text=line), (digit,)
        result.append(Entry(line, entry.value, own_keys))
    return result


def taken_entry(entries: Sequence[Entry[T]], key: Key, selected: int | None) -> Entry[T] | None:
    if key.name == keys.ENTER:
        return None if selected is None else entries[selected]
    return next((entry for entry in entries if key.folded in entry.keys), None)


def menu_refusal(words: Wording, entries: Sequence[Entry[T]], key: Key) -> Line:
    digits = sorted(key for entry in entries for key in entry.keys if key.isdigit())
    if len(digits) > 1:
        way = words.line("common-way-digits", first=digits[0], last=int(digits[-1]))
    else:
        way = words.line("common-way-arrows")
    return wrong_key(words, key, way, enough=True)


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
        whole: bool = False,
    ) -> None:
        """`lead` stands above the title. A `whole` menu is one page, if the window has room.

        A menu that comes `unasked` is guarded: a key that would answer it at once repeats it.
        """
        self._numbered, self._unasked = numbered, unasked
        self._dialogue = dialogue
        self._display = dialogue.display
        self._entries = labelled(dialogue.words, entries, numbered)
        notices = dialogue.take_notices()
        above = [*notices, *lead]
        # Whoever reads step by step feels only the cursor's line, and must not miss a notice.
        start = 0 if notices and dialogue.words.settings.step_by_step else len(above)
        lines = [*above, title, *(entry.line for entry in self._entries)]
        self._answer = Answer(lines, start, is_menu=True, lead=len(above), whole=whole)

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
        return taken_entry(self._entries, key, self._display.cursor.entry)

    async def taken(self) -> Entry[T] | None:
        """Answers keys until one takes an entry. None if the player goes back."""
        while True:
            key = await self._dialogue.key()
            entry = self.entry_for(key)
            if entry or key.folded in BACK_KEYS:
                if not (self._unasked and self._dialogue.hasty):
                    return entry
                self._display.reopen(self._answer)
            elif not self._dialogue.navigate(key):
                self._answer_other(key)

    def _answer_other(self, key: Key) -> None:
        words = self._dialogue.words
        if key.name == keys.ENTER:
            self._display.return_to(self._answer)
        elif key.folded in HELP_KEYS:
            self._display.show(words.prose("common-menu-help"))
        elif self._numbered or not self._seek(key):
            self._display.refuse(menu_refusal(words, self._entries, key))

    def _seek(self, key: Key) -> bool:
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


async def choose(
    dialogue: Dialogue,
    title: Line,
    entries: Sequence[Entry[T]],
    *,
    lead: Sequence[Line] = (),
    numbered: bool = True,
    unasked: bool = False,
    whole: bool = False,
) -> T | None:
    """The value of the entry taken, or None if the player goes back."""
    with Menu(
        dialogue, title, entries, lead=lead, numbered=numbered, unasked=unasked, whole=whole
    ) as menu:
        entry = await menu.taken()
    return entry.value if entry else None


async def confirm(
    dialogue: Dialogue,
    question: Line,
    no: Line,
    yes: Line,
    *,
    lead: Sequence[Line] = (),
    unasked: bool = False,
) -> bool:
    """The harmless answer comes first, and going back means it too."""
    entries = [Entry(no, False), Entry(yes, True)]
    return bool(await choose(dialogue, question, entries, lead=lead, unasked=unasked))


async def read(dialogue: Dialogue, lines: Sequence[Line], way_on: Line | None = None) -> None:
    """Show a text, to be read with Up and Down, until Enter or Escape. `way_on` ends it."""
    way_on = way_on or dialogue.words.line("common-way-back")
    with dialogue.display.anchored([*lines, way_on]):
        while True:
            key = await dialogue.key()
            if dialogue.navigate(key):
                continue
            if key.folded in (keys.ENTER, *BACK_KEYS):
                return
            dialogue.refuse_key(key, way_on)


async def browse(
    dialogue: Dialogue, title: Line, topics: Sequence[tuple[Line, Sequence[Line]]]
) -> None:
    """The menu stays open, so that the digit for a second topic cannot play a move."""
    with Menu(dialogue, title, [Entry(name, lines) for name, lines in topics]) as menu:
        while entry := await menu.taken():
            dialogue.display.show(entry.value)
