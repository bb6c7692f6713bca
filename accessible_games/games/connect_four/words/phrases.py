"""The pieces that announcements, answers and the diagram share."""

from collections.abc import Sequence
from itertools import groupby

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.connect_four.rules.board import (
    COLUMNS,
    MOVES,
    Slot,
    owner,
    winning_columns,
)
from accessible_games.games.connect_four.rules.events import BoardView


def stones_along(words: Wording, view: BoardView, places: Sequence[Slot]) -> list[Line]:
    """The free places after the last stone go without saying."""
    seats = [owner(view.columns, place) for place in places]
    while seats and seats[-1] is None:
        seats.pop()
    return stone_runs(words, seats) or [words.line("four-empty")]


def stone_runs(words: Wording, seats: Sequence[int | None]) -> list[Line]:
    """Places in order, with equal neighbours counted: "zweimal frei", "du", "zweimal Ben"."""
    runs = [(seat, len(list(run))) for seat, run in groupby(seats)]
    return [
        words.line("four-gap", count=count)
        if seat is None
        else words.line("four-run", who=Person(seat), count=count)
        for seat, count in runs
    ]


def warning(words: Wording, view: BoardView) -> list[Line]:
    """The immediate threat against the player to move, for that player."""
    if "warnung" not in words.settings.aids or view.to_move is None:
        return []
    if words.you not in (None, view.to_move):
        return []
    rival = 1 - view.to_move
    threats = [column + 1 for column in winning_columns(view.columns, rival)]
    if not threats:
        return []
    columns = words.series(threats)
    return [words.line("four-threat", who=Person(rival), columns=columns)]


def last_place(view: BoardView) -> Slot:
    """Of the last stone, or the bottom of the middle column."""
    if not view.history:
        return COLUMNS // 2, 0
    column = MOVES.index(view.history[-1])
    return column, len(view.columns[column]) - 1
