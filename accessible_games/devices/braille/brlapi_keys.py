"""Which of a braille display's keys the game takes, and what their BrlAPI codes mean.

The codes are those of brlapi_keycodes.h and brlapi_constants.h.
"""

import sys
from enum import Enum, auto

from accessible_games.dialogue import keys
from accessible_games.dialogue.keys import Key


class Pan(Enum):
    BACK = auto()
    FORWARD = auto()
    START = auto()
    END = auto()


_COMMAND = 0x2000_0000
_ROUTE = _COMMAND + 0x1_0000
_ARGUMENT = 0xFFFF
_UNICODE = 0x0100_0000
_WITHOUT_FLAGS = 0xFFFF_FFFF
_CAPITAL = 0b11 << 32
_CONTROL = 0b100 << 32
_ANY_FLAG = _WITHOUT_FLAGS << 32

_COMMANDS: dict[int, Key | Pan] = {
    _COMMAND + 1: Key(keys.UP),  # LNUP
    _COMMAND + 2: Key(keys.DOWN),  # LNDN
    _COMMAND + 9: Pan.START,  # TOP
    _COMMAND + 10: Pan.END,  # BOT
    _COMMAND + 11: Pan.START,  # TOP_LEFT
    _COMMAND + 12: Pan.END,  # BOT_LEFT
    _COMMAND + 23: Pan.BACK,  # FWINLT
    _COMMAND + 24: Pan.FORWARD,  # FWINRT
    _COMMAND + 25: Pan.BACK,  # FWINLTSKIP
    _COMMAND + 26: Pan.FORWARD,  # FWINRTSKIP
    _COMMAND + 27: Pan.START,  # LNBEG
    _COMMAND + 28: Pan.END,  # LNEND
    _COMMAND + 29: Pan.START,  # HOME
    _COMMAND + 31: Pan.START,  # RETURN
}
_NAMED = {
    0xFF08: keys.BACKSPACE,
    0xFF0D: keys.ENTER,
    0xFF1B: keys.ESCAPE,
    0xFF51: keys.LEFT,
    0xFF52: keys.UP,
    0xFF53: keys.RIGHT,
    0xFF54: keys.DOWN,
    0xFFBE: keys.F1,
}
_WITH_CONTROL = {ord("c"): keys.QUIT, ord("t"): keys.ASK_VOICE}

KEY_RANGES = (
    *((code, code | _ANY_FLAG) for code in _COMMANDS),
    (_ROUTE, _ROUTE | _ARGUMENT | _ANY_FLAG),
    *((code, code | _CAPITAL) for code in _NAMED),
    *((code | _CONTROL, code | _CONTROL | _CAPITAL) for code in _WITH_CONTROL),
    (ord(" "), 0xFF | _CAPITAL),
    (_UNICODE, (_UNICODE + sys.maxunicode) | _CAPITAL),
)
"""First and last codes; the first one's flags are required, the last one's allowed.

All else, such as Alt+Tab or BRLTTY's own menu, stays with BRLTTY.
"""


def meaning(code: int) -> Key | Pan:
    """A routing key's position is its cell, from 0."""
    plain = code & _WITHOUT_FLAGS
    if plain in _COMMANDS:
        return _COMMANDS[plain]
    if plain & ~_ARGUMENT == _ROUTE:
        return Key(keys.ROUTE, position=plain & _ARGUMENT)
    if code & _CONTROL:
        return Key(_WITH_CONTROL.get(plain, keys.UNKNOWN))
    if plain in _NAMED:
        return Key(_NAMED[plain])
    point = plain if plain <= 0xFF else plain - _UNICODE
    if not 0 <= point <= sys.maxunicode or not chr(point).isprintable():
        return Key(keys.UNKNOWN)
    character = chr(point)
    capital = character.upper()
    return Key(capital if code & _CAPITAL and len(capital) == 1 else character)
