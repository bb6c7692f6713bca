"""Turns messages into lines for one listener.

A message's value is its short wording. These attributes may follow:

    .full       the sentence for speech, if it differs
    .brief      the same facts in fewer cells, for when the short wording does not fit
    .you, .you-full, .you-brief
                the same three, used when the value `who` is the listener

A person passed as `x` gives the message `$x`, the name, and `$x-you`, "yes" or "no".
A line passed as a value lends its short wording to the short one and its full to the full.
A truth value arrives as "yes" or "no".
"""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from accessible_games.dialogue.lines import ROUTINE_CELLS, Line, cells, shrinking
from accessible_games.dialogue.names import LONGEST_NAME, printable, shortened
from accessible_games.dialogue.ports import Fault
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts

_NAME_LENGTHS = (LONGEST_NAME, 4)
"""One short form for each player, since several could not be recognised."""


class Person(NamedTuple):
    seat: int


Value = str | int | Person | Line
_Form = Literal["short", "brief", "full"]


class Wording:
    """`you` is the seat addressed as "du"; with several at one keyboard there is none."""

    def __init__(
        self, texts: Texts, settings: Settings, names: Sequence[str] = (), you: int | None = None
    ) -> None:
        self.texts = texts
        self.settings = settings
        self.names = tuple(names)
        self.you = you
        self._names = {length: shortened(names, length) for length in _NAME_LENGTHS}
        # Fluent is slow, and a board is mostly the same few phrases. `typed` keeps True from 1.
        self._cached_line = lru_cache(maxsize=4096, typed=True)(self._line)

    def for_table(self, names: Sequence[str], you: int | None) -> "Wording":
        return Wording(self.texts, self.settings, names, you)

    def line(self, key: str, /, secret: bool = False, **values: Value) -> Line:
        """The line is secret if asked, or if a line among its values is."""
        return self._cached_line(key, secret, **values)

    def text(self, key: str, /, **values: Value) -> str:
        """Only the short wording."""
        return self._format(key, "short", values)

    def prose(self, key: str, /, **values: Value) -> list[Line]:
        """A message of several lines, one sentence each, alike in both wordings."""
        return [Line(row, row) for row in self.text(key, **values).split("\n") if row]

    def numbered_names(self) -> list[Line]:
        """Explains the short forms that are not simply a name's beginning."""
        pairs = zip(self.names, self._names[_NAME_LENGTHS[-1]], strict=True)
        return [
            self.line("play-short-name", name=name, short=short)
            for name, short in pairs
            if not name.startswith(short)
        ]

    def fault(self, fault: Fault) -> list[Line]:
        """Its values come from files, devices and other programs, so they are cleaned."""
        values = {k: printable(v) if isinstance(v, str) else v for k, v in fault.values.items()}
        return self.prose(fault.message, **values)

    def series(self, items: Sequence[str | int | Person | Line], last: str = "and") -> Line:
        """Such as "A, B und C". `last` is "and", "or", or "comma" for "A, B, C"."""
        result = self.line("common-series-one", item=items[0])
        for position, item in enumerate(items[1:], 2):
            joint = last if position == len(items) else "comma"
            result = self.line(f"common-series-{joint}", first=result, second=item)
        return result

    def packed(
        self, key: str, items: Sequence[Line], /, secret: bool = False, **values: Value
    ) -> list[Line]:
        """`items` with commas between them, on as many routine lines as they need.

        The first line is the message `key` with `$items`; the others hold items alone.
        """
        lines: list[Line] = []
        rest = list(items)
        while rest:
            count, line = 0, None
            while count < len(rest):
                more = self.line(
                    "common-series-more" if lines else key,
                    secret,
                    items=self.series(rest[: count + 1], "comma"),
                    **values,
                )
                if line and cells(more.short) > ROUTINE_CELLS:
                    break
                count, line = count + 1, more
            assert line is not None
            lines.append(line)
            del rest[:count]
        return lines

    def _line(self, key: str, secret: bool, /, **values: Value) -> Line:
        nested = [value for value in values.values() if isinstance(value, Line)]
        longest = max(
            (len(self.names[v.seat]) for v in values.values() if isinstance(v, Person)), default=0
        )
        lengths = [LONGEST_NAME, *(length for length in _NAME_LENGTHS if length < longest)]
        has_brief = self._attribute(key, "brief", values) != self._attribute(key, "short", values)
        forms: list[_Form] = ["short"]
        if has_brief or any(line.shorter for line in nested):
            forms.append("brief")
        wordings = shrinking(
            self._format(key, form, values, length) for length in lengths for form in forms
        )
        return Line(
            short=wordings[0],
            full=self._format(key, "full", values),
            shorter=wordings[1:],
            secret=secret or any(line.secret for line in nested),
        )

    def _attribute(self, key: str, form: _Form, values: Mapping[str, Value]) -> str | None:
        """The attribute that holds a form; None for the message's value."""
        who = values.get("who")
        if isinstance(who, Person) and who.seat == self.you and self.texts.has(key, "you"):
            return f"you-{form}" if self.texts.has(key, f"you-{form}") else "you"
        return form if self.texts.has(key, form) else None

    def _format(
        self, key: str, form: _Form, values: Mapping[str, Value], name_length: int = LONGEST_NAME
    ) -> str:
        plain: dict[str, str | int] = {}
        for name, value in values.items():
            if isinstance(value, Person):
                plain[name] = self._names[name_length][value.seat]
                plain[f"{name}-you"] = "yes" if value.seat == self.you else "no"
            elif isinstance(value, Line):
                briefest = value.wordings[-1]
                plain[name] = {"short": value.short, "brief": briefest, "full": value.full}[form]
            elif isinstance(value, bool):
                plain[name] = "yes" if value else "no"
            else:
                plain[name] = value
        return self.texts.format(key, plain, self._attribute(key, form, values))
