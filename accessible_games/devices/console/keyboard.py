"""Keys from a terminal, through prompt_toolkit's input layer."""

import asyncio
import sys
from collections.abc import Callable
from contextlib import ExitStack

from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyPress

from accessible_games.devices.console.bursts import Bursts
from accessible_games.devices.console.key_names import CLIPBOARD, FOCUS_IN, FOCUS_OUT, named, pasted
from accessible_games.dialogue import keys
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.ports import Press

_ESCAPE_SECONDS = 0.04
"""After this long, an Escape is a key of its own and starts no sequence."""
_MARK_SECONDS = 0.3
"""A marked paste is over after this much silence, even without its closing mark."""


class TerminalKeyboard:
    interactive = True

    def __init__(self, focus: Callable[[bool], None]) -> None:
        """`focus` learns when the window gains and loses the focus, if the terminal tells."""
        self._focus = focus
        self._input = create_input()
        self._stack = ExitStack()
        self._timer: asyncio.TimerHandle | None = None

    def start(self, press: Press) -> None:
        """May follow `close`, to take the terminal back."""
        self._press = press
        self._bursts = Bursts(press, asyncio.get_running_loop())
        self._stack.callback(self._bursts.close)
        self._stack.enter_context(self._input.raw_mode())
        self._stack.enter_context(self._input.attach(self._read))

    def request(self) -> None:
        pass

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._stack.close()

    def _read(self) -> None:
        self._take(self._input.read_keys())
        if self._input.closed:
            self._press(Key(keys.QUIT))
        else:
            self._after(_ESCAPE_SECONDS, self._flush)

    def _take(self, presses: list[KeyPress]) -> None:
        found = []
        for key in named(presses):
            if key.name in (FOCUS_IN, FOCUS_OUT):
                self._focus(key.name == FOCUS_IN)
            else:
                found.append(_clipboard() if key.name == CLIPBOARD else key)
        self._bursts.take(found)

    def _after(self, seconds: float, then: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, then)

    def _flush(self) -> None:
        self._take(self._input.flush_keys())
        self._after(_MARK_SECONDS, self._close_mark)

    def _close_mark(self) -> None:
        # A stray start mark would make the parser swallow every key from now on.
        reader = getattr(self._input, "console_input_reader", None)
        parser = getattr(self._input, "vt100_parser", getattr(reader, "_vt100_parser", None))
        if parser is not None and parser._in_bracketed_paste:
            parser.feed("\x1b[201~")
            self._take(self._input.flush_keys())


def _clipboard() -> Key:
    """Windows' classic console leaves Ctrl+V to the program. Other terminals paste themselves."""
    if sys.platform == "win32":
        from accessible_games.devices.console.windows import clipboard_text

        return pasted(clipboard_text())
    return Key(keys.UNKNOWN)
