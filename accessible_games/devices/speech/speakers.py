"""Which of an engine's voices are offered."""

import re

ESPEAK_VARIANTS = {"male3": "m3", "female2": "f2", "female4": "f4", "klatt": "klatt"}
"""espeak-ng has one German voice and a hundred variants. These few, by name and file, differ."""


def is_german(language: str) -> bool:
    """Engines write "de", "de-DE" or "de_AT"."""
    return re.match(r"de(?![a-z])", language, re.IGNORECASE) is not None
