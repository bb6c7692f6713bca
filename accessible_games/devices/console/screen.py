"""Text on a terminal, written so that a screen reader and a braille display can follow.

The newline comes before a line, never after, since a display shows the cursor's line.
"""

import os
import sys
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TextIO

from prompt_toolkit.utils import get_cwidth

from accessible_games.dialogue.lines import cells as braille_cells
from accessible_games.dialogue.names import printable

_MARK_PASTES, _UNMARK_PASTES = "\x1b[?2004h", "\x1b[?2004l"
_ERASE_ALL = "\x1b[H\x1b[2J\x1b[3J"
_TO_BOTTOM = "\x1b[999B"
_SPARE_ROWS = 6
_WITHOUT_UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"}


class PlainScreen:
    """Whole lines and nothing else, for pipes and files. Moving the cursor prints its line."""

    def __init__(self, stream: TextIO, lost: Callable[[], None] = lambda: None) -> None:
        """`lost` is called when nothing can be written any more."""
        self._stream = stream
        self._lost = lost
        # Windows would give a pipe its old code page.
        self._encoding = stream.encoding if stream.isatty() else "utf-8"
        self._lines: list[str] = []

    def write(self, lines: Sequence[str], cursor: int, cells: int, extend: bool = False) -> None:
        self._send("".join(f"{line}\n" for line in self._keep(lines, extend)))

    def move(self, cursor: int, cells: int) -> None:
        self._send(f"{self._lines[cursor]}\n")

    def land(self, lines: Sequence[str], cursor: int, cells: int) -> None:
        self.write(lines, cursor, cells)

    def point(self, cursor: int, column: int, cells: int, words: str = "") -> None:
        self.move(cursor, cells)

    def echo(self, line: str, fresh: bool) -> None:
        self.write([line], 0, 0)

    def erase(self) -> None:
        pass

    def close(self) -> None:
        pass

    def _keep(self, lines: Sequence[str], extend: bool) -> list[str]:
        fresh = ["".join(map(self._encodable, printable(line))) for line in lines]
        self._lines = self._lines + fresh if extend else fresh
        return fresh

    def _encodable(self, character: str) -> str:
        if character.isascii() or character.encode(self._encoding, "ignore"):
            return character
        bare = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
        return _WITHOUT_UMLAUTS.get(character, bare or "?")

    def _send(self, text: str) -> None:
        try:
            self._stream.buffer.write(text.encode(self._encoding))
            self._stream.buffer.flush()
        except OSError:
            # Python would fail once more, aloud, when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self._stream.fileno())
            self._lost()


class TerminalScreen(PlainScreen):
    """A dumb terminal cannot move its cursor up, so there the focus line is printed again."""

    def __init__(self, stream: TextIO, lost: Callable[[], None]) -> None:
        super().__init__(stream, lost)
        self._dumb = os.environ.get("TERM") in ("dumb", "unknown") or not _enable_sequences(stream)
        self._next = "" if self._dumb else _MARK_PASTES
        """What the next write starts with."""
        self._size = self._measure()
        self._rows_below = 0
        """From the cursor down to the last line."""
        self._spare = 0
        """Empty rows known to lie below the last line."""
        self._parked = False
        self._reachable = 0
        """The first of the lines that still stand in one piece above the bottom."""

    def write(self, lines: Sequence[str], cursor: int, cells: int, extend: bool = False) -> None:
        height = self._rows_below + self._spare
        text = self._to_bottom()
        if not extend:
            self._reachable = 0
        fresh = self._keep(lines, extend)
        text += "".join(f"\r\n{line}" for line in fresh)
        focus = self._lines[cursor]
        scrolled = self._use_rows(fresh)
        was_parked, self._parked = self._parked, self._parks(focus, cells)
        if scrolled and was_parked and self._parked and not self._dumb:
            text += self._make_room(avoid=height - self._rows_after(cursor))
        if cursor < len(self._lines) - 1 or (self._rows(focus) > 1 and not self._dumb):
            text += self._to_line(cursor, cells)
        elif self._parked:
            text += "\r"
        self._send(text)

    def move(self, cursor: int, cells: int) -> None:
        if self._size == self._measure():
            self._send(self._to_line(cursor, cells))
        else:  # The lines may have been wrapped anew, so that their places are unknown.
            self.write(self._lines, cursor, cells)

    def echo(self, line: str, fresh: bool) -> None:
        before = self._lines[-1] if self._lines else ""
        (line,) = self._keep([line], extend=False)
        if not fresh and line.startswith(before) and line != before:
            self._send(line.removeprefix(before))
        elif not fresh and before.startswith(line) and line != before and self._rows(before) == 1:
            count = get_cwidth(before) - get_cwidth(line)
            self._send("\b" * count + " " * count + "\b" * count)
        else:
            self._send(self._alone(line))
        self._reachable, self._parked = 0, False

    def erase(self) -> None:
        self._rows_below = self._spare = 0
        self._next += "\r\n" * 2 * self._size.lines if self._dumb else _ERASE_ALL

    def close(self) -> None:
        self._send(self._to_bottom() + "\r\n" + ("" if self._dumb else _UNMARK_PASTES))

    def _to_bottom(self) -> str:
        text, size = self._next, self._measure()
        if self._rows_below:
            text += f"\x1b[{self._rows_below}B" if size == self._size else _TO_BOTTOM
        self._next, self._rows_below, self._size = "", 0, size
        return text

    def _alone(self, line: str) -> str:
        self._use_rows([line])
        return f"{self._to_bottom()}\r\n{line}"

    def _use_rows(self, lines: Sequence[str]) -> bool:
        """Whether writing these lines may have scrolled the screen."""
        left = self._spare - sum(map(self._rows, lines))
        self._spare = max(0, left)
        return left < 0

    def _make_room(self, avoid: int) -> str:
        """Scroll ahead, so that a parked cursor does not stay on one spot of the screen.

        BRLTTY would see no cursor move, and leave a reader who has panned in mid-line.
        """
        room = min(_SPARE_ROWS, self._size.lines - 1 - self._rows_after(0))
        self._spare = max(0, room - (room == avoid))
        return "\n" * self._spare + f"\x1b[{self._spare}A" if self._spare else ""

    def _rows_after(self, cursor: int) -> int:
        return sum(map(self._rows, self._lines[cursor:])) - 1

    def _to_line(self, cursor: int, cells: int) -> str:
        line, below = self._lines[cursor], self._rows_after(cursor)
        parks = self._parked = self._parks(line, cells)
        if self._dumb or cursor < self._reachable or below + self._spare >= self._size.lines:
            self._reachable = len(self._lines)
            return self._alone(line) + ("\r" if parks else "")
        up, self._rows_below = below - self._rows_below, below
        vertical = f"\x1b[{abs(up)}{'A' if up > 0 else 'B'}" if up else ""
        return f"{vertical}\r" + ("" if parks else f"\x1b[{get_cwidth(line)}C")

    def _parks(self, line: str, cells: int) -> bool:
        """At the end of a line this long, the cursor would drag the display past its start."""
        return braille_cells(line) >= cells or get_cwidth(line) >= self._size.columns

    def _rows(self, line: str) -> int:
        return max(1, -(-get_cwidth(line) // self._size.columns))

    def _measure(self) -> os.terminal_size:
        with suppress(OSError):
            size = os.get_terminal_size(self._stream.fileno())
            if size.columns and size.lines:
                return size
        return os.terminal_size((80, 24))


def _enable_sequences(stream: TextIO) -> bool:
    """A Windows console obeys escape sequences only when asked to."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        kernel = ctypes.windll.kernel32
        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())), ctypes.c_ulong()
        virtual_terminal_processing = 0x0004
        return bool(
            kernel.GetConsoleMode(handle, ctypes.byref(mode))
            and kernel.SetConsoleMode(handle, mode.value | virtual_terminal_processing)
        )
    return True
