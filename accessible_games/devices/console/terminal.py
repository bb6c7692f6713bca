"""Text on a terminal, written so that a screen reader and a braille display can follow.

The methods of `Screen` only note what should stand there. `_next_write` then gets there in
steps, each of which a screen reader understands. docs/console.md has the rules and their causes.
"""

import asyncio
import os
import time
from collections.abc import Callable, Sequence
from itertools import accumulate, takewhile
from math import ceil
from typing import TextIO

from accessible_games.devices.console.canvas import Canvas, Printing, Spot
from accessible_games.devices.console.cues import Cue, cue_after
from accessible_games.devices.console.modes import REPORTS_ON, Modes
from accessible_games.devices.console.pacing import (
    READING_SECONDS,
    SCROLLING_SECONDS,
    Pacer,
    Write,
)
from accessible_games.devices.console.screen import PlainScreen, parks
from accessible_games.dialogue import keys
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.names import printable

_FIRST_ROOM = 20
"""Rows made free at the start, so that the first menu waits for no scroll."""
_RESERVE = 8
"""Rows made free beyond need, for answers to the keys after which a scroll would be heard."""
_FRESH_KEY_SECONDS = 1.0
"""Later on, the player may have pressed keys that only the screen reader saw."""
_LONGEST_BACKLOG = 24
"""Rows of earlier answers that may wait to be paced. More come only when keys outrun speech."""
_ROUTINE_LINE = 40
_CAPTION_MARK = "-"
"""Keeps a caption's line from being empty: JAWS rereads a window that has lost a line."""


class TerminalScreen(PlainScreen):
    def __init__(
        self,
        stream: TextIO,
        lost: Callable[[], None],
        loop: asyncio.AbstractEventLoop | None,
        for_orca: bool,
        gap: tuple[float, float] = (0, 0),
    ) -> None:
        """`for_orca` adds detours that only Orca needs. `loop` and `gap` are the `Pacer`'s."""
        super().__init__(stream, lost)
        self._paced = loop is not None
        self._for_orca = for_orca and self._paced
        self._clock = loop.time if loop else time.monotonic
        self._canvas = Canvas(self._size())
        self._pacer = Pacer(self._next_write, self._send, loop, gap)
        self._modes = Modes()
        # The Enter that started the program.
        self._key_cue, self._key_time = Cue.TEXT, self._clock()
        self._repeating = False
        """The next answer is to a key that is held down."""
        self._erasing = False
        self._block: list[Printing] = []
        """The lines among which `move` goes, printed or not."""
        self._queue: list[Printing] = []
        """Lines to be printed."""
        self._entry: str | None = None
        """What the focus line is to be changed into."""
        self._words = ""
        """To be told about the cell under the cursor."""
        self._captions: list[Printing] = []
        """The lines below a diagram that take such words in turn, the latest last."""
        self._blank = "" if self._for_orca else _CAPTION_MARK
        """What stands on such a line without words."""
        self._blank_until = 0.0
        self._focus: Printing | None = None
        self._index = 0
        """The character of the focus line on which the cursor belongs."""
        self._key_spot = self._canvas.spot
        self._stale: tuple[Spot, ...] = ()
        """Spots from which a reader may have panned away before a new, parked focus line came."""

    # What should stand there

    def fits(self, lines: Sequence[str]) -> bool:
        size = self._size()
        rows = Canvas(size).height(Printing(printable(line)) for line in lines)
        return rows + _rows_for_aside(size) <= size.lines

    def write(self, lines: Sequence[str], cursor: int, cells: int, extend: bool = False) -> None:
        fresh = [Printing(printable(line)) for line in lines]
        same = [line.text for line in fresh] == [line.text for line in self._block]
        if extend or not (same and self._repeating):
            self._begin([*self._block, *fresh] if extend else fresh)
            self._queue += fresh
        self._aim_at_line(self._block[cursor], cells)

    def move(self, cursor: int, cells: int) -> None:
        line, self._words = self._block[cursor], ""
        if self._cue is Cue.CHARACTER:  # After Home or End, a reader would say one character.
            line = Printing(line.text)
        self._aim_at_line(line, cells)

    def land(self, lines: Sequence[str], cursor: int, cells: int) -> None:
        texts = [printable(line) for line in lines]
        self._begin(self._standing(texts) or [Printing(text) for text in texts])
        self.move(cursor, cells)

    def point(self, cursor: int, column: int, cells: int, words: str = "") -> None:
        self._words = printable(words)
        if self._queue[-1:] == [self._focus] and self._focus not in self._block:
            self._queue.pop()  # What `land` wanted to print again for a reader of characters.
        absent = self._block[cursor] not in (*self._canvas.lines, *self._queue)
        # With `words` a reader would say all that is printed, so it gets only the cursor's row.
        if absent and not words and self.fits([line.text for line in self._block]):
            self._begin([Printing(line.text) for line in self._block])
            self._queue += self._block
        self._aim(self._block[cursor], column)

    def echo(self, line: str, fresh: bool, column: int | None = None) -> None:
        text, entry = printable(line), self._focus
        if fresh or entry is None or [entry] != (self._queue or self._canvas.lines)[-1:]:
            entry = Printing(text, is_entry=True)
            self._begin([entry])
            self._queue.append(entry)
        elif self._queue:
            entry.text = text
        else:
            self._entry = text
        self._aim(entry, len(printable(line[:column])))

    def erase(self) -> None:
        self._begin([])
        self._erasing, self._queue, self._focus = True, [], None

    def note_key(self, key: Key) -> None:
        self._key_cue = cue_after(key)
        self._repeating = key.held and key.name in keys.REPEATING
        self._key_time, self._key_spot = self._clock(), self._canvas.spot
        self._pacer.note_key()

    def bell(self) -> None:
        self._send("\a")

    def open(self, title: str) -> None:
        size = self._size()
        text = self._modes.claim(printable(title)) + self._canvas.forget(size)
        if self._paced:
            text += self._canvas.scroll(min(_FIRST_ROOM, size.lines - 1))
        self._pacer.put(Write(text, SCROLLING_SECONDS, prepares=True))
        self._queue = list(dict.fromkeys([*self._block, *self._queue]))
        self._pacer.wake()

    def ask_for_reports(self) -> None:
        self._send(REPORTS_ON)

    def close(self) -> None:
        self._words = ""
        self._pacer.drain()
        self._send(f"{self._canvas.to_bottom()}\r\n{self._modes.release()}")

    def _begin(self, block: list[Printing]) -> None:
        self._block, self._entry, self._words, self._captions = block, None, "", []

    def _aim_at_line(self, line: Printing, cells: int) -> None:
        parked = parks(line.text, cells, self._size().columns)
        fresh = parked and line not in self._canvas.lines and not self._for_orca
        stale = (self._key_spot, self._canvas.spot) if fresh else ()
        self._aim(line, 0 if parked else len(line.text), stale)

    def _aim(self, line: Printing, index: int, stale: tuple[Spot, ...] = ()) -> None:
        self._focus, self._index, self._stale, self._repeating = line, index, stale, False
        self._pacer.wake()

    def _standing(self, texts: list[str]) -> list[Printing]:
        """These lines, if they are still on the screen. Printing nothing is heard best."""
        lines = [] if self._erasing else self._canvas.lines
        for start in range(len(lines) - len(texts), -1, -1):
            run = lines[start : start + len(texts)]
            if [line.text for line in run] == texts:
                return run
        return []

    # Getting there

    @property
    def _cue(self) -> Cue:
        stale = self._clock() - self._key_time > _FRESH_KEY_SECONDS
        return Cue.NONE if stale and self._key_cue is Cue.TEXT else self._key_cue

    def _next_write(self) -> Write | None:
        canvas, focus = self._canvas, self._focus
        if (size := self._size()) != canvas.size:
            return Write(canvas.forget(size))
        if self._erasing:
            self._erasing = False
            return Write(canvas.erase(), READING_SECONDS, prepares=True)
        if focus is None:
            return None
        if focus not in canvas.lines and focus not in self._queue:
            self._queue.append(focus)
            if self._entry is not None:
                focus.text, self._entry = self._entry, None
        if self._queue:
            return self._print_lines(focus)
        if self._entry is not None:
            return self._edit(focus, self._entry)
        if self._words:
            return self._print_caption(focus)
        text = self._wipe(self._captions[:-1]) + canvas.go(focus, self._index)
        return Write(text, SCROLLING_SECONDS) if text else None

    def _print_lines(self, focus: Printing) -> Write:
        canvas, cue, queue = self._canvas, self._cue, self._queue
        earlier = list(takewhile(lambda line: line is not focus and line not in self._block, queue))
        if canvas.height(earlier) > _LONGEST_BACKLOG:
            del queue[: len(earlier)]
            return Write("".join(map(canvas.append, earlier)), SCROLLING_SECONDS, prepares=True)
        before = list(canvas.lines)
        text = self._make_room(canvas.height(queue))
        if text and cue is not Cue.LINE:
            pause = READING_SECONDS if self._repeats_what_left(before) else SCROLLING_SECONDS
            return Write(text, pause, prepares=True)
        # After an arrow, a scroll of its own would have the old line read again. Joined with
        # one line it goes unheard, and that line is read because the cursor comes to it.
        lines = queue[:1] if text else self._portion(focus)
        del queue[: len(lines)]
        text += "".join(map(canvas.append, lines))
        heard_anyway = cue is Cue.TEXT or (cue is Cue.LINE and lines == [focus])
        if focus in canvas.lines and (heard_anyway or not self._for_orca):
            text += self._park(focus) if self._stale else canvas.go(focus, self._index)
        return Write(text, READING_SECONDS)

    def _park(self, focus: Printing) -> str:
        """On the first character that is on no stale spot: BRLTTY follows only a moved cursor."""
        text = ""
        for index in range(len(self._stale) + 1):
            self._index = index
            text += self._canvas.go(focus, index)
            if self._canvas.spot not in self._stale:
                break
        return text

    def _repeats_what_left(self, before: list[Printing]) -> bool:
        """If so, a reader that compares screens must see the scroll, or it takes new for old."""
        kept = self._canvas.lines
        gone = {line.text for line in before if line not in kept}
        repeated = sum(line.text in gone for line in self._queue)
        return not self._for_orca and 2 * repeated > len(kept)

    def _portion(self, focus: Printing) -> list[Printing]:
        """The queued lines that can be heard from one write."""
        canvas, cue, lines = self._canvas, self._cue, list(self._queue)
        if self._paced:
            heights = accumulate(canvas.height([line]) for line in lines)
            del lines[max(1, sum(height <= canvas.spare for height in heights)) :]
        if not self._for_orca:
            return lines
        if cue is Cue.DELETION:  # Several lines replace newlines, which would be read out.
            return lines[:1]
        if cue is Cue.TEXT and focus in lines[1:]:  # Orca stops at the cursor's line.
            return lines[: lines.index(focus) + 1]
        if cue is Cue.LINE and focus in lines[1:] and self._index == 0:
            return lines[: lines.index(focus)]
        return lines

    def _make_room(self, rows: int) -> str:
        """Scroll for this many rows, or sooner while it goes unheard, and then for a reserve."""
        canvas = self._canvas
        most = canvas.size.lines - 1
        kept = {line for line in (*self._block, *self._captions) if line in canvas.lines}
        if not self._for_orca:  # Beside half of its first printing, a repeat is heard out of order.
            kept.update(self._standing([line.text for line in self._queue]))
        reserve = max(0, min(_RESERVE, most - rows - sum(line.height for line in kept)))
        unheard = self._cue in (Cue.TEXT, Cue.NONE)
        if not self._paced or canvas.spare >= min(most, rows + (reserve // 2 if unheard else 0)):
            return ""
        # If the cursor ended on the spot where it is now, BRLTTY would see no move, and leave
        # a reader who has panned in the middle of the new line.
        below = self._queue[self._queue.index(self._focus) :] if self._focus in self._queue else []
        if reserve and reserve + canvas.height(below) - 1 == canvas.cursor_height:
            reserve -= 1
        spare = min(most, rows + reserve)
        return canvas.scroll(spare) if spare > canvas.spare else ""

    def _edit(self, entry: Printing, text: str) -> Write:
        canvas = self._canvas
        if (rows := canvas.growth(entry, text)) and (room := self._make_room(rows)):
            return Write(room, SCROLLING_SECONDS, prepares=True)
        self._entry = None
        change = canvas.change(entry, text) if text != entry.text else ""
        return Write(change + canvas.go(entry, self._index), READING_SECONDS)

    def _print_caption(self, focus: Printing) -> Write:
        """On a blank line, since of a changed one only the differences would be spoken."""
        canvas, last = self._canvas, self._canvas.lines[-1]
        words = f"{self._blank} {self._words}".lstrip()
        if last not in self._captions:
            self._captions = []
        usable = [line for line in self._captions if line is last or not canvas.growth(line, words)]
        caption = next((x for x in usable if x.text == self._blank and x in canvas.lines), None)
        # Orca gets a second line if there is room, and so its words without a pause.
        second = self._for_orca and canvas.spare >= 2 * _rows_for_aside(canvas.size)
        if usable and not caption and not second:
            pause = SCROLLING_SECONDS if self._for_orca else READING_SECONDS
            self._blank_until = self._clock() + pause if self._paced else 0
            return Write(self._wipe(usable) + canvas.go(focus, self._index))
        if (wait := round(self._blank_until - self._clock(), 3)) > 0:
            return Write(canvas.go(focus, self._index), wait)
        rows = canvas.growth(caption, words) if caption else canvas.height([Printing(words)])
        if rows > canvas.spare and (room := self._make_room(rows)):
            return Write(room, SCROLLING_SECONDS, prepares=True)
        if caption:
            self._captions.remove(caption)
            text = canvas.change(caption, words)
        else:
            caption = Printing(words)
            text = canvas.append(caption)
        self._captions.append(caption)
        self._words = ""
        if not self._for_orca and focus in canvas.lines:
            text += canvas.go(focus, self._index)
        return Write(text, READING_SECONDS)

    def _wipe(self, lines: Sequence[Printing]) -> str:
        canvas, blank = self._canvas, self._blank
        return "".join(
            canvas.change(line, blank)
            for line in lines
            if line.text != blank and line in canvas.lines
        )


def _rows_for_aside(size: os.terminal_size) -> int:
    """Kept free below a page, for a refusal or the words about a diagram's cell."""
    return max(1, min(ceil(_ROUTINE_LINE / size.columns), size.lines // 4))
