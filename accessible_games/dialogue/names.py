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
    """One spelling for names that look alike: composed umlauts, plain single spaces.

    Joiners, soft hyphens and marks of direction come along with copied text. Nobody can hear or
    feel them, so they go.
    """
    visible = "".join(c for c in name if unicodedata.category(c) != "Cf")
    return " ".join(unicodedata.normalize("NFC", visible).split())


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
    """The names cut to `length` cells, and still all different.

    Those that begin alike are numbered in alphabetical order, which a rematch does not change.
    """
    result = []
    for name in names:
        start = name[:length].rstrip()
        alike = sum(other[:length].rstrip().casefold() == start.casefold() for other in names)
        # A number takes a sign before it, and may take another after it.
        stem = name[: max(1, length - 3)]
        rank = sorted(other for other in names if other.casefold().startswith(stem.casefold()))
        result.append(f"{stem}{rank.index(name) + 1}" if alike > 1 and name != start else start)
    distinct = len({name.casefold() for name in result}) == len(names)
    return tuple(result if distinct else names)
