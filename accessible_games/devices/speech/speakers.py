"""Which of an engine's voices are offered."""

import re

ESPEAK_VARIANTS = {"male3": "m3", "female2": "f2", "female4": "f4", "klatt": "klatt"}
"""espeak-ng has one German voice and a hundred variants. These few, by name and file, differ."""

_WINDOWS_GERMAN = 0x07


def is_german(language: str) -> bool:
    """Engines write "de", "de-DE" or "de_AT"."""
    return re.match(r"de(?![a-z])", language, re.IGNORECASE) is not None


def is_german_lcid(languages: str) -> bool:
    """SAPI5 writes Windows' codes in hex, such as "407" or "409;9". Ten bits name the language."""
    codes = re.findall(r"[0-9a-f]+", languages, re.IGNORECASE)
    return any(int(code, 16) & 0x3FF == _WINDOWS_GERMAN for code in codes)
