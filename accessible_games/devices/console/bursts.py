"""Tells typing from pasting, by what arrives together.

A braille keyboard sends a whole word with its space at once, and so does a slow link. A terminal
that does not mark pastes sends them in the same way.
"""

import asyncio
import sys

from accessible_games.devices.console.key_names import PASTE_KEPT, pasted
from accessible_games.dialogue import keys
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.ports import Press

_GATHER_SECONDS = 0.02 if sys.platform == "win32" else 0.004
"""Characters this close together are one burst. Windows hands them over one by one."""
_WORD_SECONDS = 0.04
"""A burst too long for a shortcut is over after this much silence."""
_PASTE_SECONDS = 0.3
"""One that is no single word may come in parts, with gaps up to this long."""
_LONGEST_SHORTCUT = 3
_LONGEST_WORD = 30


class Bursts:
    def __init__(self, press: Press, loop: asyncio.AbstractEventLoop) -> None:
        self._press = press
        self._loop = loop
        self._keys: list[Key] = []
        self._timer: asyncio.TimerHandle | None = None
        self._last = 0.0
        """When the latest part of the burst came."""

    def take(self, found: list[Key]) -> None:
        """Keys that were read at one instant."""
        if not found:
            return
        now = self._loop.time()
        after_pause = _is_text(self._keys) and now - self._last > _WORD_SECONDS
        self._last = now
        if after_pause and not any(map(_could_be_pasted, found)):
            self._end()
        self._keys += found
        del self._keys[PASTE_KEPT:-1]
        if after_pause and len(self._keys) > 1 and len(found) == 1:
            return  # It may be a paste's last character, or typing, which must not prolong it.
        self.close()
        if _is_text(self._keys):
            seconds = _WORD_SECONDS if _is_word(self._keys) else _PASTE_SECONDS
            self._timer = self._loop.call_later(seconds, self._end)
        elif any(key.is_character for key in self._keys):
            self._timer = self._loop.call_later(_GATHER_SECONDS, self._end)
        else:
            self._end()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _end(self) -> None:
        burst, self._keys = self._keys, []
        if not _is_text(burst):
            for before, key in zip([None, *burst], burst, strict=False):
                ends_word = key.name == " " and before is not None and before.is_character
                self._press(Key(keys.WORD_END) if ends_word else key)
        elif burst[-1].name == keys.QUIT:
            self._press(burst[-1])
        else:
            self._press(pasted(_text(burst)))


def _is_text(burst: list[Key]) -> bool:
    """Whether it has more characters than any shortcut, not counting a single word's space."""
    characters = "".join(key.name for key in burst if key.is_character)
    if " " not in characters[:-1]:
        characters = characters.removesuffix(" ")
    return len(characters) > _LONGEST_SHORTCUT or len(burst) > PASTE_KEPT


def _is_word(burst: list[Key]) -> bool:
    letters = all(key.is_character and key.name != " " for key in burst[:-1])
    return letters and len(burst) <= _LONGEST_WORD and burst[-1].name != keys.ENTER


def _could_be_pasted(key: Key) -> bool:
    return key.is_character or key.name in (keys.ENTER, keys.UNKNOWN)


def _text(burst: list[Key]) -> str:
    text = ""
    for key in burst:
        if key.name == keys.BACKSPACE:
            text = text[:-1]
        elif key.name == keys.ENTER:
            text += "\n"
        else:
            text += key.name if key.is_character else key.text
    return text
