"""What stands on a terminal, and the escape sequences that change it.

The terminal is never asked where its cursor is. All places count from the last line written.
"""

import os
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass, replace

_ERASE_ALL = "\x1b[H\x1b[2J\x1b[3J"
_ERASE_REST_OF_ROW = "\x1b[K"
_TO_BOTTOM = "\x1b[999B"

Spot = tuple[int, int | None]
"""A place on the screen: the rows below it, and its column if that is known."""


@dataclass(eq=False)
class Printing:
    """One printing of a line. Two with the same text stand in different places."""

    text: str
    height: int = 1
    """Rows of the screen, once it stands there."""
    is_entry: bool = False
    """It is not broken between words, which would rewrite one in the middle of typing it."""


def width_of(text: str) -> int:
    if text.isascii():
        return len(text)
    # Imported late: the terminal is prepared while this large package loads.
    from prompt_toolkit.utils import get_cwidth

    return get_cwidth(text)


def broken(text: str, columns: int, end: int | None = None) -> str:
    """`text[:end]`, with spaces that fill each row, so that the terminal breaks between words.

    Newlines would make several lines of it, of which a screen reader says only the first.
    """
    if width_of(text) <= columns:
        return text[:end]
    result, start, stop = "", 0, 0
    rows = textwrap.wrap(text, max(1, columns - 1), break_long_words=False, break_on_hyphens=False)
    for row in rows:
        following = text.index(row, stop)
        if end is not None and following >= end:
            break
        result += text[start:following]
        result += " " * (-width_of(result) % columns)
        start, stop = following, following + len(row)
    return result + text[start:end]


class Canvas:
    """Each method that returns a string expects it to be written."""

    def __init__(self, size: os.terminal_size) -> None:
        self.size = size
        self.lines: list[Printing] = []
        """Those that the cursor can still reach, from the top."""
        self.spare = 0
        """Empty rows known to lie below the last line."""
        self._up = 0
        """From the cursor down to the last line's last row."""
        self._column: int | None = None

    @property
    def cursor_height(self) -> int:
        """Rows below the cursor."""
        return self._up + self.spare

    @property
    def spot(self) -> Spot:
        """The cursor's."""
        return self.cursor_height, self._column

    def height(self, lines: Iterable[Printing]) -> int:
        return sum(self._end(self._shown(line))[0] + 1 for line in lines)

    def forget(self, size: os.terminal_size) -> str:
        """Lines have been wrapped anew, or others have written, so that no place is known."""
        text = _TO_BOTTOM if self._up else ""
        self.size, self.lines, self.spare, self._up, self._column = size, [], 0, 0, None
        return text

    def erase(self) -> str:
        self.forget(self.size)
        self.spare = self.size.lines - 1
        return _ERASE_ALL

    def scroll(self, spare: int) -> str:
        """Leave this many empty rows below. The cursor stays on its line, if that stays."""
        up, column = self._up, self._column
        text = self.to_bottom() + "\r" + "\n" * spare
        self._up, self._column, self.spare = -spare, 0, spare
        self._trim()
        if up + spare >= self.size.lines:
            up, column = 0, 0
        return text + self._to(up, column or 0)

    def append(self, line: Printing) -> str:
        """The newline comes before a line, never after, since a display shows the cursor's."""
        shown = self._shown(line)
        text = f"{self.to_bottom()}\r\n{shown}"
        row, self._column = self._end(shown)
        line.height = row + 1
        self.lines.append(line)
        self.spare = max(0, self.spare - line.height)
        self._trim()
        return text

    def growth(self, line: Printing, text: str) -> int:
        """The further rows that `line` would need for `text`. Only the last line can grow."""
        return max(0, self.height([replace(line, text=text)]) - line.height)

    def change(self, line: Printing, text: str) -> str:
        """Write only from the first difference on, which is all that a reader should notice."""
        old, growth = self._shown(line), self.growth(line, text)
        line.text = text
        new = self._shown(line)
        kept = len(os.path.commonprefix([old, new]))  # noqa: RUF071 - no paths
        # Terminals wrap only when they are given the character that no longer fits.
        if kept and self._end(new[:kept])[1] >= self.size.columns - 1:
            kept -= 1
        output = self._go(line, old[: kept + 1], old[kept : kept + 1]) + new[kept:]
        old_end, (row, column) = self._end(old), self._end(new)
        line.height += growth
        self.spare = max(0, self.spare - growth)
        self._up, self._column = self._rows_below(line) - row, column
        if old_end > (row, column) and column < self.size.columns:
            output += _ERASE_REST_OF_ROW
        for _ in range(row, old_end[0]):
            output += self._to(self._up - 1, 0) + _ERASE_REST_OF_ROW
        self._trim()
        return output

    def go(self, line: Printing, index: int) -> str:
        """Put the cursor on a character of a line, or behind its last."""
        return self._go(line, self._shown(line, index + 1), line.text[index : index + 1])

    def to_bottom(self) -> str:
        text = f"\x1b[{self._up}B" if self._up else ""
        self._up = 0
        return text

    def _shown(self, line: Printing, end: int | None = None) -> str:
        return line.text[:end] if line.is_entry else broken(line.text, self.size.columns, end)

    def _go(self, line: Printing, start: str, character: str) -> str:
        """To the `character` with which that `start` of the line ends."""
        row, column = self._end(start)
        return self._to(self._rows_below(line) - row, column - width_of(character))

    def _to(self, up: int, column: int) -> str:
        if (up, column) == (self._up, self._column):
            return ""
        rise, self._up, self._column = up - self._up, up, column
        vertical = f"\x1b[{abs(rise)}{'A' if rise > 0 else 'B'}" if rise else ""
        return f"{vertical}\r" + (f"\x1b[{column}C" if column else "")

    def _rows_below(self, line: Printing) -> int:
        """Counted from its first row."""
        return sum(other.height for other in self.lines[self.lines.index(line) :]) - 1

    def _end(self, text: str) -> tuple[int, int]:
        """The row and column behind `text`. A wide character is not split between rows."""
        row = column = 0
        for width in map(width_of, text):
            if column + width > self.size.columns:
                row, column = row + 1, 0
            column += width
        return row, column

    def _trim(self) -> None:
        height = self.spare + sum(line.height for line in self.lines)
        while height > self.size.lines and len(self.lines) > 1:
            height -= self.lines.pop(0).height
