"""Vier Gewinnt in words and dots."""

from collections.abc import Sequence
from typing import ClassVar, assert_never

from accessible_games.dialogue.diagram import Diagram, Mark, Row
from accessible_games.dialogue.lines import Announcement, Line, Sound, Square
from accessible_games.dialogue.narrator import (
    DIGITS,
    Choice,
    Inquiry,
    MoveMenu,
    Narrator,
    Play,
    Reaction,
    Refusal,
    Shortcut,
)
from accessible_games.dialogue.wording import Person
from accessible_games.engine.rules import LISTENER
from accessible_games.games.connect_four import reading
from accessible_games.games.connect_four.rules import (
    COLUMNS,
    MOVES,
    ROWS,
    BoardEvent,
    BoardView,
    Connected,
    Dropped,
    Filled,
    Place,
    Started,
    direction,
    open_columns,
    owner,
    winning_columns,
)


class BoardNarrator(Narrator[BoardView, BoardEvent]):
    shortcuts = (Shortcut(DIGITS, "four-key-column"),)
    query_help: ClassVar = {"b": "four-key-board", "k": "four-key-own"}
    inquiries = (Inquiry("l", "four-key-lines"),)

    def tell(self, event: BoardEvent, view: BoardView) -> Announcement:
        say = self.words.line
        match event:
            case Started(stones):
                return Announcement([say("four-started", stones=stones), *self._warning(view)])
            case Dropped(seat, column, row):
                line = say("four-dropped", who=Person(seat), column=column + 1, row=row + 1)
                sound = Sound("knock", 2 * column / (COLUMNS - 1) - 1, row / (ROWS - 1))
                return Announcement([line, *self._warning(view)], sound)
            case Connected(seat, places):
                (column, row), (last_column, last_row) = places[0], places[-1]
                ends = {"column": column, "row": row, "column2": last_column, "row2": last_row}
                numbers = {name: index + 1 for name, index in ends.items()}
                way = direction(places)
                return Announcement(
                    [
                        say("four-connected", who=Person(seat), count=len(places), way=way),
                        say(f"four-line-{way}", False, **numbers),
                    ]
                )
            case Filled():
                return Announcement([say("four-filled")])
            case _:
                assert_never(event)

    def prompt(self, view: BoardView) -> Line:
        return self.words.line("common-turn", who=_mover(view))

    def task(self, view: BoardView) -> Sequence[Line]:
        return [self.words.line("four-task", who=_mover(view)), *self._warning(view)]

    def score(self, view: BoardView) -> Sequence[Line]:
        return ()

    def board(self, view: BoardView) -> Sequence[Sequence[Line]]:
        return reading.readings(self.words, view)

    def diagram(self, view: BoardView) -> Diagram:
        # A lone player's stones feel the same in every game, whoever begins.
        strong = self.words.you or 0
        marks = {strong: Mark.STRONG, 1 - strong: Mark.LIGHT, None: Mark.EMPTY}
        rows = [
            Row(
                str(row + 1),
                [marks[owner(view.columns, (column, row))] for column in range(COLUMNS)],
                reading.row_line(self.words, view, row).full,
                MOVES,
                squares=[self._square(view, (column, row)) for column in range(COLUMNS)],
            )
            for row in reversed(range(ROWS))
        ]
        rows.append(Row(" ", MOVES, self.words.text("four-column-numbers"), MOVES))
        symbols = self.words.settings.symbols
        legend = [
            self.words.line("four-legend", symbol=symbols[marks[seat]], who=Person(seat))
            for seat in (strong, 1 - strong)
        ]
        legend.append(self.words.line("four-legend-empty", symbol=symbols[Mark.EMPTY]))
        column, row = _last_place(view)
        return Diagram(rows, legend, start=ROWS - 1 - row, start_square=column)

    def inquire(self, key: str, view: BoardView, square: Square | None) -> Sequence[Line]:
        column, row = square.place if square else _last_place(view)
        return reading.lines_through(self.words, view, (column, row))

    def own(self, view: BoardView) -> Sequence[Line]:
        seats = (0, 1) if view.seat == LISTENER else (view.seat,)
        return [line for seat in seats for line in reading.stones_of(self.words, view, seat)]

    def menu(self, view: BoardView) -> MoveMenu:
        say = self.words.line
        return MoveMenu(
            say("four-menu"),
            [
                Choice(
                    say("four-choice", column=column + 1, row=len(view.columns[column]) + 1),
                    Play(MOVES[column]),
                )
                for column in open_columns(view.columns)
            ],
        )

    def shortcut(self, keys: str, view: BoardView) -> Reaction:
        if keys in view.moves:
            return Play(keys)
        return Refusal(
            self.words.line("four-full" if keys in MOVES else "four-no-column", column=keys)
        )

    def _square(self, view: BoardView, place: Place) -> Square:
        return Square(
            place[0], reading.place_line(self.words, view, place), (MOVES[place[0]],), place
        )

    def _warning(self, view: BoardView) -> list[Line]:
        """The immediate threat against the player to move, for that player."""
        if "warnung" not in self.words.settings.aids or view.to_move is None:
            return []
        if self.words.you not in (None, view.to_move):
            return []
        rival = 1 - view.to_move
        threats = [column + 1 for column in winning_columns(view.columns, rival)]
        if not threats:
            return []
        columns = self.words.series(threats)
        return [self.words.line("four-threat", who=Person(rival), columns=columns)]


def _mover(view: BoardView) -> Person:
    return Person(len(view.history) % 2)


def _last_place(view: BoardView) -> Place:
    """Of the last stone, or the bottom of the middle column."""
    if not view.history:
        return COLUMNS // 2, 0
    column = MOVES.index(view.history[-1])
    return column, len(view.columns[column]) - 1
