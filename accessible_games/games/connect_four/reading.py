"""The board in words."""

from collections.abc import Sequence
from itertools import groupby

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.connect_four.rules import (
    COLUMNS,
    DIRECTIONS,
    ROWS,
    BoardView,
    Place,
    owner,
)


def readings(words: Wording, view: BoardView) -> Sequence[Sequence[Line]]:
    say = words.line
    columns = [
        say("four-column", column=column + 1, stones=_stones(words, stones))
        for column, stones in enumerate(view.columns)
    ]
    diagonals = []
    for way, places in _diagonals():
        (column, row), seats = places[0], [owner(view.columns, place) for place in places]
        if any(seat is not None for seat in seats):
            stones = _stones(words, seats)
            diagonals.append(
                say(f"four-diagonal-{way}", column=column + 1, row=row + 1, stones=stones)
            )
    return [
        [say("four-by-columns"), *columns],
        [say("four-by-rows"), *(row_line(words, view, row) for row in range(ROWS))],
        [say("four-by-diagonals"), *(diagonals or [say("four-no-stones")])],
    ]


def row_line(words: Wording, view: BoardView, row: int) -> Line:
    seats = [owner(view.columns, (column, row)) for column in range(COLUMNS)]
    return words.line("four-row", row=row + 1, stones=_stones(words, seats))


def place_line(words: Wording, view: BoardView, place: Place) -> Line:
    (stone,) = _runs(words, [owner(view.columns, place)])
    return words.line("four-square", column=place[0] + 1, row=place[1] + 1, stone=stone)


def stones_of(words: Wording, view: BoardView, seat: int) -> list[Line]:
    lines = [
        words.line("four-own-column", column=column + 1, rows=words.series(rows))
        for column, stones in enumerate(view.columns)
        if (rows := [row for row, stone in enumerate(stones, 1) if stone == seat])
    ]
    count = sum(stones.count(seat) for stones in view.columns)
    return [words.line("four-own", who=Person(seat), count=count), *lines]


def lines_through(words: Wording, view: BoardView, place: Place) -> list[Line]:
    lines = []
    for way in DIRECTIONS:
        places = _whole_line(place, way)
        seats, here = [owner(view.columns, each) for each in places], places.index(place)
        (stone,) = _runs(words, [seats[here]])
        parts = [
            *_runs(words, seats[:here]),
            words.line("four-here", stone=stone),
            *_runs(words, seats[here + 1 :]),
        ]
        stones = words.series(parts, "comma") if len(places) >= 4 else words.line("four-too-short")
        lines.append(words.line(f"four-through-{way}", stones=stones))
    return lines


def _stones(words: Wording, seats: Sequence[int | None]) -> Line:
    if all(seat is None for seat in seats):
        return words.line("four-empty")
    return words.series(_runs(words, seats), "comma")


def _runs(words: Wording, seats: Sequence[int | None]) -> list[Line]:
    """Places in order, with equal neighbours counted: "2 frei", "du", "2 mal Ben"."""
    runs = [(seat, len(list(run))) for seat, run in groupby(seats)]
    return [
        words.line("four-gap", count=count)
        if seat is None
        else words.line("four-run", who=Person(seat), count=count)
        for seat, count in runs
    ]


def _whole_line(place: Place, way: str) -> list[Place]:
    """From edge to edge, read from the left or from below."""
    across, up = DIRECTIONS[way]
    steps = range(-COLUMNS, COLUMNS)
    places = [(place[0] + step * across, place[1] + step * up) for step in steps]
    return [(column, row) for column, row in places if 0 <= column < COLUMNS and 0 <= row < ROWS]


def _diagonals() -> list[tuple[str, list[Place]]]:
    """Every diagonal with room for four."""
    found = []
    for way, edge in (("rising", 0), ("falling", ROWS - 1)):
        starts = [(0, row) for row in range(ROWS)] + [(c, edge) for c in range(1, COLUMNS)]
        found += [(way, _whole_line(start, way)) for start in starts]
    return [(way, places) for way, places in found if len(places) >= 4]
