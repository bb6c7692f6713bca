"""P: the board for the fingers."""

from msgspec.structs import replace

from accessible_games.dialogue.diagram import Diagram, Mark, Row
from accessible_games.dialogue.lines import Line, Route, Square
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.connect_four.rules.board import COLUMNS, MOVES, ROWS, Slot, owner
from accessible_games.games.connect_four.rules.events import BoardView
from accessible_games.games.connect_four.words.phrases import last_place, stone_runs, stones_along


def diagram(words: Wording, view: BoardView) -> Diagram:
    # A lone player's stones feel the same in every game, whoever begins.
    strong = words.you or 0
    marks = {strong: Mark.STRONG, 1 - strong: Mark.LIGHT, None: Mark.EMPTY}
    rows = [
        Row(
            str(row + 1),
            [marks[owner(view.columns, (column, row))] for column in range(COLUMNS)],
            _row_in_words(words, view, row),
            MOVES,
            squares=[_square(words, view, (column, row)) for column in range(COLUMNS)],
        )
        for row in reversed(range(ROWS))
    ]
    symbols = words.settings.symbols
    legend = [
        words.line("four-legend", symbol=symbols[marks[seat]], who=Person(seat))
        for seat in (strong, 1 - strong)
    ]
    legend.append(words.line("four-legend-empty", symbol=symbols[Mark.EMPTY]))
    column, row = last_place(view)
    return Diagram(
        rows, [_column_numbers(words), *legend], start=ROWS - 1 - row, start_square=column
    )


def _row_in_words(words: Wording, view: BoardView, row: int) -> str:
    places = [(column, row) for column in range(COLUMNS)]
    runs = words.series(stones_along(words, view, places), "comma")
    return words.line("four-listed", name=words.line("four-row", row=row + 1), items=runs).full


def _column_numbers(words: Wording) -> Line:
    """Each digit under its column. A reader says them as one number, so a word follows."""
    line = words.line("four-column-numbers", digits="  " + "".join(MOVES))
    return replace(line, spans=tuple(Route(at, at + 1, move) for at, move in enumerate(MOVES, 2)))


def _square(words: Wording, view: BoardView, place: Slot) -> Square:
    column, row = place
    (stone,) = stone_runs(words, [owner(view.columns, place)])
    told = words.line("four-square", column=column + 1, row=row + 1, stone=stone)
    return Square(column, told, (MOVES[column],), place)
