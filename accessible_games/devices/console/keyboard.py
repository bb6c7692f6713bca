"""Keys from a terminal, through prompt_toolkit's input layer."""

import asyncio
from contextlib import ExitStack

from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyPress

from accessible_games.devices.console.key_names import PASTE_KEPT, named, pasted
from accessible_games.dialogue import keys
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.ports import Press

_ESCAPE_SECONDS = 0.04
"""After this long, an Escape is a key of its own and starts no sequence."""
_PASTE_SECONDS = 0.3
"""A paste is over after this much silence."""
_MOST_TYPED = 3
"""More characters at one instant than the longest shortcut has were pasted, not typed."""


class TerminalKeyboard:
    interactive = True

    def __init__(self) -> None:
        self._input = create_input()
        self._stack = ExitStack()
        self._timer: asyncio.TimerHandle | None = None
        self._flood: list[Key] | None = None
        """The start of a paste that the terminal did not mark as one."""

    def start(self, press: Press) -> None:
        self._press = press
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
            self._after(_ESCAPE_SECONDS, pasting=False)

    def _take(self, presses: list[KeyPress]) -> None:
        found = named(presses)
        if self._flood is None and sum(key.is_character for key in found) > _MOST_TYPED:
            self._flood = []
        if self._flood is None:
            for key in found:
                self._press(key)
        else:
            self._flood += found
            del self._flood[PASTE_KEPT:-1]

    def _after(self, seconds: float, pasting: bool) -> None:
        if self._timer:
            self._timer.cancel()
        then = self._end_paste if pasting else self._flush
        self._timer = asyncio.get_running_loop().call_later(seconds, then)

    def _flush(self) -> None:
        self._take(self._input.flush_keys())
        self._after(_PASTE_SECONDS, pasting=True)

    def _end_paste(self) -> None:
        # A stray start mark would make the parser swallow every key from now on.
        reader = getattr(self._input, "console_input_reader", None)
        parser = getattr(self._input, "vt100_parser", getattr(reader, "_vt100_parser", None))
        if parser is not None and parser._in_bracketed_paste:
            parser.feed("\x1b[201~")
            self._take(self._input.flush_keys())
        if self._flood is None:
            return
        flood, self._flood = self._flood, None
        text = "".join(
            key.name if key.is_character else "\n" if key.name == keys.ENTER else ""
            for key in flood
        )
        self._press(flood[-1] if flood[-1].name == keys.QUIT else pasted(text))
