"""Codes that the virtual display cannot send. test_brlapi.py presses the others."""

import pytest

from accessible_games.devices.braille.brlapi_keys import KEY_RANGES, meaning
from accessible_games.dialogue import keys
from accessible_games.dialogue.keys import Key

SHIFT, UPPER, CONTROL, ALT = (flag << 32 for flag in (1, 2, 4, 8))
TAB = 0xFF09


def taken(code):
    """As BRLTTY matches a code against a client's ranges."""
    flags, plain = divmod(code, 1 << 32)
    for first, last in KEY_RANGES:
        (required, lowest), (allowed, highest) = divmod(first, 1 << 32), divmod(last, 1 << 32)
        if lowest <= plain <= highest and flags & required == required and not flags & ~allowed:
            return True
    return False


@pytest.mark.parametrize(
    ("code", "key"),
    [
        (0x2001_0000, Key(keys.ROUTE, position=0)),
        (ord(" "), Key(" ")),
        (0x0100_0000 + ord("ł"), Key("ł")),
        (ord("ä") | UPPER, Key("Ä")),
        (ord("ß") | SHIFT, Key("ß")),
        (ord("t") | CONTROL, Key(keys.ASK_VOICE)),
        (ord("c") | CONTROL, Key(keys.QUIT)),
        (0xFFBE, Key(keys.F1)),
        (0x7F, Key(keys.UNKNOWN)),
        (0x0100_D800, Key(keys.UNKNOWN)),
    ],
)
def test_a_code_is_taken_and_understood(code, key):
    assert taken(code)
    assert meaning(code) == key


@pytest.mark.parametrize("code", [TAB | ALT, 0xFFBE | ALT | CONTROL, ord("4") | ALT])
def test_keys_that_switch_windows_stay_with_brltty(code):
    assert not taken(code)
