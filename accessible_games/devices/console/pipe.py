"""Keys from a pipe or a file: each character is one, and a newline is Enter."""

import codecs
import os
import threading
from collections import deque

from prompt_toolkit.input.vt100_parser import Vt100Parser
from prompt_toolkit.key_binding import KeyPress

from accessible_games.devices.console.key_names import FOCUS_IN, FOCUS_OUT, named
from accessible_games.dialogue import keys
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.ports import Press

_CHUNK = 65536


class PipeKeyboard:
    """Hands over a key only on request, so that a script's keys wait for the computer."""

    interactive = False

    def __init__(self, descriptor: int = 0) -> None:
        self._descriptor = descriptor
        self._decoder = codecs.getincrementaldecoder("utf-8-sig")("surrogateescape")
        self._keys: deque[Key] = deque()
        self._after_return = False

    def start(self, press: Press) -> None:
        self._press = press

    def request(self) -> None:
        if self._keys:
            self._press(self._keys.popleft())
        else:
            # Windows cannot wait for a pipe on the event loop, and no system for a file.
            threading.Thread(target=self._read, daemon=True).start()

    def close(self) -> None:
        pass

    def _read(self) -> None:
        while not self._keys:
            try:
                data = os.read(self._descriptor, _CHUNK)
            except OSError:
                data = b""
            text = self._decoder.decode(data)
            if self._after_return:
                text = text.removeprefix("\n")
            self._after_return = text.endswith("\r")
            presses: list[KeyPress] = []
            Vt100Parser(presses.append).feed_and_flush(text)
            found = named(presses, piped=True) if data else [Key(keys.QUIT)]
            self._keys.extend(key for key in found if key.name not in (FOCUS_IN, FOCUS_OUT))
        self._press(self._keys.popleft())
