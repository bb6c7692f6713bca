"""Turns messages into lines for one listener.

A message's value is its short wording. These attributes may follow:

    .full       the sentence for speech, if it differs
    .brief      the same facts in fewer cells, for when the short wording does not fit
    .terse      the deciding facts in the fewest cells, for narrow displays and for experts
    .tiny       what is left of them on a display of fewer than 20 cells
    .you, .you-full, .you-brief, .you-terse, .you-tiny
                the same five, used when the value `who` is the listener

A person passed as `x` gives the message `$x`, the name, and `$x-you`, "yes" or "no".
A line passed as a value lends its short wording to the short one and its full to the full.
A truth value arrives as "yes" or "no".
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple, TypeVar

from msgspec.structs import replace

from accessible_games.dialogue.lines import ROUTINE_CELLS, TERSE_CELLS, Grade, Line, cells, graded
from accessible_games.dialogue.names import printable, shortened
from accessible_games.dialogue.ports import Fault
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts
from accessible_games.engine.rules import View

_CUT_NAME = 4
"""One short form for each player, since several could not be recognised."""
_TERMINAL_COLUMNS = 80
_ITEMS = "\0"
"""Stands in for a list, to find the words before and after it."""

_T = TypeVar("_T")


class Person(NamedTuple):
    seat: int


def mover(view: View) -> Person:
    """Only while the game runs."""
    assert view.to_move is not None
    return Person(view.to_move)


Value = str | int | Person | Line
_Form = Literal["short", "brief", "terse", "tiny", "full"]
_STAND_INS: dict[_Form, tuple[str, ...]] = {
    "short": (),
    "brief": ("brief",),
    "terse": ("terse", "brief"),
    "tiny": ("tiny", "terse", "brief"),
    "full": ("full",),
}
"""The attributes that can hold a form, best first. Failing those, the value does."""


class Wording:
    """`you` is the seat addressed as "du"; with several at one keyboard there is none."""

    def __init__(
        self, texts: Texts, settings: Settings, names: Sequence[str] = (), you: int | None = None
    ) -> None:
        self.texts = texts
        self.settings = settings
        self.names = tuple(names)
        self.you = you
        self.display_cells: Callable[[], int | None] = lambda: None
        """The display's width, where a braille channel knows it."""
        self._cut_names = shortened(names, _CUT_NAME)
        # Fluent is slow, and a board is mostly the same few phrases. `typed` keeps True from 1.
        self._cached_line = lru_cache(maxsize=4096, typed=True)(self._line)

    def for_table(self, names: Sequence[str], you: int | None) -> "Wording":
        words = Wording(self.texts, self.settings, names, you)
        words.display_cells = self.display_cells
        return words

    @property
    def cells(self) -> int:
        return self.display_cells() or self.settings.width

    @property
    def room(self) -> int:
        """The cells that a line may take. One is left for the cursor."""
        return min(self.cells, _TERMINAL_COLUMNS) - 1

    @property
    def expert(self) -> bool:
        return self.settings.terse and not self.settings.verbose

    def fits(self, line: Line) -> bool:
        """Whether it fits the display in a wording that this reader expects.

        That is a plain one, unless the display is narrow or the reader an expert.
        """
        terse = self.expert or self.room < ROUTINE_CELLS
        return cells(line.wordings[line.terse if terse else line.brief]) <= self.room

    def fitted(self, line: Line) -> str:
        """The first wording that fits. Failing that, a narrow display gets the tersest."""
        wordings = line.wordings[line.terse if self.expert else 0 :]
        fallback = wordings[-1 if self.room < ROUTINE_CELLS else 0]
        return next((text for text in wordings if cells(text) <= self.room), fallback)

    def line(self, key: str, /, secret: bool = False, **values: Value) -> Line:
        """The line is secret if asked, or if a line among its values is."""
        return self._cached_line(key, secret, self.room < TERSE_CELLS, **values)

    def text(self, key: str, /, **values: Value) -> str:
        """Only the short wording."""
        return self._format(key, "short", values)

    def prose(self, key: str, /, **values: Value) -> list[Line]:
        """A message of several lines, one sentence each, alike in both wordings."""
        return [Line(row, row) for row in self.text(key, **values).split("\n") if row]

    def numbered_names(self) -> list[Line]:
        """Explains the short forms that are not simply a name's beginning."""
        pairs = zip(self.names, self._cut_names, strict=True)
        return [
            self.line("play-short-name", name=name, short=short)
            for name, short in pairs
            if not name.startswith(short)
        ]

    def fault(self, fault: Fault) -> list[Line]:
        """Its values come from files, devices and other programs, so they are cleaned.

        Its shorter wordings stand for its last line, which stays on the display.
        """
        values = {k: printable(v) if isinstance(v, str) else v for k, v in fault.values.items()}
        *lines, last = self.prose(fault.message, **values)
        whole = self.line(fault.message, False, **values)
        shorter = [(whole.grade(at), text) for at, text in enumerate(whole.shorter, 1)]
        full = last.full if lines else whole.full
        return [*lines, graded(full, [(Grade.PLAIN, last.short), *shorter])]

    def series(self, items: Sequence[str | int | Person | Line], last: str = "and") -> Line:
        """Such as "A, B und C". `last` is "and", "or", or "comma" for "A, B, C"."""
        result = self.line("common-series-one", item=items[0])
        for position, item in enumerate(items[1:], 2):
            joint = last if position == len(items) else "comma"
            result = self.line(f"common-series-{joint}", first=result, second=item)
        return result

    def most_that_fit(
        self, items: Sequence[_T], line_of: Callable[[Sequence[_T]], Line]
    ) -> tuple[Line, int]:
        """The line for as many of the first items as fit, and their number: at least one."""
        for count in range(len(items), 1, -1):
            if self.fits(line := line_of(items[:count])):
                return line, count
        return line_of(items[:1]), 1

    def alike(self, lines: Sequence[Line]) -> list[Line]:
        """A list in one wording throughout: the first that leaves no line needlessly too long."""
        shown = [(line, line.wordings.index(self.fitted(line))) for line in lines]
        if any(at > line.terse for line, at in shown):
            return [line.from_wording(len(line.shorter)) for line in lines]
        if self.expert or all(at == 0 for _, at in shown):
            return list(lines)
        terse = any(at > line.brief for line, at in shown)
        return [line.from_wording(line.terse if terse else line.brief) for line in lines]

    def packed(
        self,
        key: str,
        items: Sequence[Line],
        rest_key: str = "common-series-more",
        /,
        secret: bool = False,
        **values: Value,
    ) -> list[Line]:
        """`items` with commas between them, on as many lines as the display needs.

        The first line is the message `key` with `$items`; the others are `rest_key`. For speech,
        they are the parts of the one sentence that `key` makes of all the items.
        """
        before, _, after = self.line(key, False, items=_ITEMS, **values).full.partition(_ITEMS)
        lines: list[Line] = []

        def line_of(some: Sequence[Line]) -> Line:
            listed = self.series(some, "comma")
            return self.line(rest_key if lines else key, secret, items=listed, **values)

        # The terminal then shows the sentence for speech, which a screen reader may say.
        if self.settings.verbose and items:
            return [line_of(items)]
        while items:
            widths = accumulate(cells(item.wordings[-1]) + 1 for item in items)
            conceivable = sum(width <= self.room for width in widths)
            line, count = self.most_that_fit(items[: conceivable or 1], line_of)
            spoken, items = self.series(items[:count], "comma").full, items[count:]
            lines.append(replace(line, full=f"{before}{spoken}{',' if items else after}"))
            before = ""
        return self.alike(lines)

    def _line(self, key: str, secret: bool, tiny: bool, /, **values: Value) -> Line:
        nested = [value for value in values.values() if isinstance(value, Line)]
        least: _Form = "tiny" if tiny else "terse"
        attributes = {self._attribute(key, form, values) for form in ("short", least)}
        forms: list[tuple[Grade, _Form]] = [(Grade.PLAIN, "short")]
        if len(attributes) > 1 or any(line.shorter for line in nested):
            forms += [(Grade.PLAIN, "brief"), (Grade.TERSE, "terse")]
            forms += [(Grade.TERSE, least)] * tiny
        wordings = [(grade, self._format(key, form, values)) for grade, form in forms]
        if any(self._can_be_cut(value) for value in values.values()):
            wordings += [(Grade.CUT, self._format(key, form, values, True)) for _, form in forms]
        line = graded(self._format(key, "full", values), wordings)
        targets = tuple(target for each in nested for target in each.targets)
        return replace(line, secret=secret or any(each.secret for each in nested), targets=targets)

    def _can_be_cut(self, value: Value) -> bool:
        if isinstance(value, Person):
            return self._cut_names[value.seat] != self.names[value.seat]
        return isinstance(value, Line) and value.terse < len(value.shorter)

    def _attribute(self, key: str, form: _Form, values: Mapping[str, Value]) -> str | None:
        """The attribute that holds a form; None for the message's value."""
        who, names = values.get("who"), _STAND_INS[form]
        if isinstance(who, Person) and who.seat == self.you and self.texts.has(key, "you"):
            names = (*(f"you-{name}" for name in names), "you")
        return next((name for name in names if self.texts.has(key, name)), None)

    def _format(self, key: str, form: _Form, values: Mapping[str, Value], cut: bool = False) -> str:
        plain: dict[str, str | int] = {}
        for name, value in values.items():
            if isinstance(value, Person):
                plain[name] = (self._cut_names if cut else self.names)[value.seat]
                plain[f"{name}-you"] = "yes" if value.seat == self.you else "no"
            elif isinstance(value, Line):
                plain[name] = _lent(value, form, cut)
            elif isinstance(value, bool):
                plain[name] = "yes" if value else "no"
            else:
                plain[name] = value
        return self.texts.format(key, plain, self._attribute(key, form, values))


def _lent(line: Line, form: _Form, cut: bool) -> str:
    """The wording that a line lends to one that holds it."""
    if form == "full":
        return line.full
    if form in ("terse", "tiny"):
        return line.wordings[-1 if cut else line.terse]
    return line.wordings[line.brief if form == "brief" else 0]
