"""The units of everything the program says."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

ROUTINE_CELLS = 39
"""A 40-cell display, less one cell for the cursor."""
TERSE_CELLS = 19

# German six-dot braille puts a sign before each number, and before some symbols. It needs another
# after a number if the next character could be read as a digit, as a to j and some marks can.
_EXTRA_CELL = re.compile(r"\d+|[&/+=]|(?<!\w)-(?=\d)|(?<=\d)(?:[a-j?!;)]|:(?!\d))")


def cells(text: str) -> int:
    """The cells that `text` takes in six-dot braille, if nothing in it is contracted."""
    return len(text) + len(_EXTRA_CELL.findall(text))


class Grade(IntEnum):
    """What a wording gives up to save cells. Names are the last thing to go."""

    PLAIN = 0
    TERSE = 1
    CUT = 2


class Route(Struct, frozen=True):
    """A routing key over the characters `start` to `end` - 1 acts as if `keys` were typed."""

    start: int
    end: int
    keys: str


class Square(Struct, frozen=True):
    """A place that Left and Right walk to: one cell of a row, or several, as a tile takes."""

    cell: int
    """The first of them, on which the cursor stands."""
    told: "Line"
    moves: tuple[str, ...] = ()
    """What Enter offers here, as far as it is legal."""
    place: tuple[int, ...] = ()
    """The game's own name for it, for its inquiries."""


class Strip(Struct, frozen=True):
    """The squares of one row of a diagram, whose first cell is the line's character `start`."""

    start: int
    squares: tuple[Square, ...]
    first: int | None = None
    """On the row where exploring begins, the cell that it begins on."""


class Line(Struct, frozen=True):
    """One line, in its two wordings."""

    short: str
    """For the display. A screen reader speaks it, so it must sound right too."""
    full: str
    """For the program's own speech."""
    shorter: tuple[str, ...] = ()
    """The same facts in ever fewer cells, for when `short` does not fit."""
    secret: bool = False
    """Others at the same keyboard must not learn it."""
    tactile: str | None = None
    """`short` with Unicode braille patterns for the diagram's symbols, cell for cell."""
    spans: tuple[Route, ...] = ()
    """Routes at fixed places, for a line that has only one wording, as a diagram's has."""
    targets: tuple[tuple[str, str], ...] = ()
    """Words with the keys that they stand for, wherever a wording has them."""
    cover: "Line | None" = None
    """Printed and spoken instead of a secret that goes to the braille display alone."""
    brief: int = 0
    """Which of `wordings` is the shortest in plain German."""
    terse: int = 0
    """Which is the shortest with whole names. Those after it cut them."""
    alone: bool = False
    """Someone's own words: they become the focus line, and no status runs into them."""
    strips: tuple[Strip, ...] = ()
    bare: bool = False
    """A prompt with no facts of its own. On a narrow display it leaves the focus to the news."""
    notice: bool = False
    """No news of the game, so the game's question must not seem to ask about it."""

    @property
    def wordings(self) -> tuple[str, ...]:
        return (self.short, *self.shorter)

    def grade(self, wording: int) -> Grade:
        if wording <= self.brief:
            return Grade.PLAIN
        return Grade.TERSE if wording <= self.terse else Grade.CUT

    def from_wording(self, wording: int) -> "Line":
        """Without the wordings before this one."""
        short, *shorter = self.wordings[wording:]
        brief, terse = max(0, self.brief - wording), max(0, self.terse - wording)
        return replace(self, short=short, shorter=tuple(shorter), brief=brief, terse=terse)

    def routed(self, keys: str, word: str = "") -> "Line":
        """With a route over `word`, or over all of it. A line that holds this one inherits it."""
        words = [word] if word else dict.fromkeys((*self.wordings, self.full))
        return replace(self, targets=(*self.targets, *((each, keys) for each in words)))

    @property
    def routes(self) -> tuple[Route, ...]:
        return self.routes_in(self.short)

    def routes_in(self, text: str) -> tuple[Route, ...]:
        """`text` is the wording that is shown."""
        if not (keys := dict(self.targets)):
            return self.spans if text == self.short else ()
        words = "|".join(map(re.escape, sorted(keys, key=len, reverse=True)))
        found = re.finditer(rf"(?<!\w)(?:{words})(?!\w)", text)
        return tuple(Route(*place.span(), keys[place[0]]) for place in found)


def joined(first: Line, second: Line) -> Line:
    """Both on one line, with every pairing of their wordings that saves cells."""
    ranked = sorted(
        (max(first.grade(a), second.grade(b)), a + b, -cells(text + other), f"{text} {other}")
        for a, text in enumerate(first.wordings)
        for b, other in enumerate(second.wordings)
    )
    line = graded(f"{first.full} {second.full}", [(row[0], row[-1]) for row in ranked])
    tactile = f"{first.tactile or first.short} {second.tactile or second.short}"
    return replace(
        line,
        secret=first.secret or second.secret,
        tactile=tactile if first.tactile or second.tactile else None,
        spans=first.spans,
        targets=first.targets + second.targets,
        strips=first.strips,
    )


def graded(full: str, wordings: Iterable[tuple[Grade, str]]) -> Line:
    """Keeps the first wording, and each later one that takes fewer cells than all before it."""
    kept: list[tuple[Grade, str]] = []
    for grade, text in wordings:
        if not kept or cells(text) < cells(kept[-1][1]):
            kept.append((grade, text))
    return Line(
        kept[0][1],
        full,
        tuple(text for _, text in kept[1:]),
        brief=sum(grade is Grade.PLAIN for grade, _ in kept) - 1,
        terse=sum(grade is not Grade.CUT for grade, _ in kept) - 1,
    )


class Sound(Struct, frozen=True):
    """A short sound. It never carries anything that the text does not."""

    name: Literal["turn", "knock", "click", "chime", "gong", "creak", "crash", "win"]
    pan: float = 0.0
    """From -1, left, to 1, right."""
    level: float = 0.5
    """From 0 to 1: a knock's pitch, a creak's strength."""


class Announcement(Struct, frozen=True):
    """What one event means to one listener. Its last line may become the focus line."""

    lines: Sequence[Line]
    sound: Sound | None = None
    hold: bool = False
    """Stay on the last line until Enter: the result of a round."""
    foreseen: bool = False
    """Step by step does not stop for it, as for what only confirms the listener's own move."""
