"""The board in words: the answers to B, K and L."""

from collections.abc import Sequence

from accessible_games.dialogue.lines import Line, Square, cells
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.connect_four.rules.board import (
    COLUMNS,
    DIRECTIONS,
    MOVES,
    ROWS,
    Slot,
    owner,
)
from accessible_games.games.connect_four.rules.events import BoardView
from accessible_games.games.connect_four.words.phrases import (
    last_place,
    stone_runs,
    stones_along,
)


def board(words: Wording, view: BoardView) -> Sequence[Sequence[Line]]:
    say = words.line
    columns, rows, diagonals = [], [], []
    for column in range(COLUMNS):
        runs = stones_along(words, view, [(column, row) for row in range(ROWS)])
        columns += _listed(words, say("four-column", column=column + 1), runs)
    for row in range(ROWS):
        runs = stones_along(words, view, [(column, row) for column in range(COLUMNS)])
        rows += _listed(words, say("four-row", row=row + 1), runs)
    for way, places in _diagonals():
        (column, row), seats = places[0], [owner(view.columns, place) for place in places]
        if any(seat is not None for seat in seats):
            name = say(f"four-diagonal-{way}", column=column + 1, row=row + 1)
            diagonals += _listed(words, name, stones_along(words, view, places))
    return [
        [say("four-by-columns"), *words.alike(columns)],
        [say("four-by-rows"), *words.alike(rows)],
        [say("four-by-diagonals"), *(words.alike(diagonals) or [say("four-no-stones")])],
    ]


def holdings(words: Wording, view: BoardView) -> list[list[Line]]:
    """The listener's stones first, then the other side's."""
    first = max(view.seat, 0)
    return [_stones_of(words, view, seat) for seat in (first, 1 - first)]


def _stones_of(words: Wording, view: BoardView, seat: int) -> list[Line]:
    lines = [
        words.line("four-own-column", column=column + 1, rows=words.series(rows)).routed(
            MOVES[column]
        )
        for column, stones in enumerate(view.columns)
        if (rows := [row for row, stone in enumerate(stones, 1) if stone == seat])
    ]
    count = sum(stones.count(seat) for stones in view.columns)
    return [words.line("four-own", who=Person(seat), count=count), *words.alike(lines)]


def inquire(words: Wording, key: str, view: BoardView, square: Square | None) -> list[Line]:
    """The four lines through the square, or else through the last stone."""
    place = (square.place[0], square.place[1]) if square else last_place(view)
    lines = []
    for way in DIRECTIONS:
        places = _whole_line(place, way)
        seats, here = [owner(view.columns, each) for each in places], places.index(place)
        (stone,) = stone_runs(words, [seats[here]])
        parts = [
            *stone_runs(words, seats[:here]),
            words.line("four-here", stone=stone),
            *stone_runs(words, seats[here + 1 :]),
        ]
        runs = parts if len(places) >= 4 else [words.line("four-too-short")]
        lines += _listed(words, words.line(f"four-through-{way}"), runs)
    return words.alike(lines)


def _listed(words: Wording, name: Line, runs: Sequence[Line]) -> list[Line]:
    """On one line if any wording allows it. On a narrow display the name may need its own."""
    whole = words.line("four-listed", name=name, items=words.series(runs, "comma"))
    if cells(words.fitted(whole)) <= words.room:
        return [whole]
    if words.fits((lines := words.packed("four-listed", runs, name=name))[0]):
        return lines
    return [words.line("four-list-name", name=name), *words.packed("four-list-rest", runs)]


def _whole_line(place: Slot, way: str) -> list[Slot]:
    """From edge to edge, read from the left or from below."""
    across, up = DIRECTIONS[way]
    steps = range(-COLUMNS, COLUMNS)
    places = [(place[0] + step * across, place[1] + step * up) for step in steps]
    return [(column, row) for column, row in places if 0 <= column < COLUMNS and 0 <= row < ROWS]


def _diagonals() -> list[tuple[str, list[Slot]]]:
    """Every diagonal with room for four."""
    found = []
    for way, edge in (("rising", 0), ("falling", ROWS - 1)):
        starts = [(0, row) for row in range(ROWS)] + [(c, edge) for c in range(1, COLUMNS)]
        found += [(way, _whole_line(start, way)) for start in starts]
    return [(way, places) for way, places in found if len(places) >= 4]
