"""Players' names and other text that people type."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import Literal

LONGEST_NAME = 20

NameProblem = Literal["empty", "long", "unprintable", "taken"]


def printable(text: str) -> str:
    """`text` without anything that could steer a terminal, a voice or a display."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "" for c in text)


def tidy_name(name: str) -> str:
    """One spelling for names that look alike: composed umlauts, no stray spaces."""
    return " ".join(filter(None, unicodedata.normalize("NFC", name).split(" ")))


def name_problem(name: str, taken: Iterable[str] = ()) -> NameProblem | None:
    """Why a tidy name cannot be used. Letter case does not tell two names apart."""
    if not name:
        return "empty"
    if len(name) > LONGEST_NAME:
        return "long"
    if not name.isprintable():
        return "unprintable"
    if name.casefold() in {other.casefold() for other in taken}:
        return "taken"
    return None


def shortened(names: Sequence[str], length: int) -> tuple[str, ...]:
    """The names cut to `length` characters, and still all different."""
    starts = [name[:length].rstrip() for name in names]
    by_end = [name if len(name) <= length else name[: length - 1] + name[-1] for name in names]
    by_seat = [f"{name[: length - 2]}{seat}" for seat, name in enumerate(names, 1)]
    result = starts
    for fallback in (by_end, by_seat):
        folded = [name.casefold() for name in result]
        result = [
            other if folded.count(name.casefold()) > 1 and len(whole) > length else name
            for name, other, whole in zip(result, fallback, names, strict=True)
        ]
    distinct = len({name.casefold() for name in result}) == len(names)
    return tuple(result if distinct else names)
