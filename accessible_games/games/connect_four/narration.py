"""Vier Gewinnt in words and dots."""

from collections.abc import Sequence
from itertools import groupby
from typing import ClassVar, assert_never

from accessible_games.dialogue.diagram import Diagram, Mark, Row
from accessible_games.dialogue.lines import Announcement, Line, Sound
from accessible_games.dialogue.narrator import (
    DIGITS,
    Choice,
    MoveMenu,
    Narrator,
    Play,
    Reaction,
    Refusal,
    Shortcut,
)
from accessible_games.dialogue.wording import Person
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
        say = self.words.line
        columns = [
            say("four-column", column=column + 1, stones=self._stones(stones))
            for column, stones in enumerate(view.columns)
        ]
        rows = [self._row(view, row) for row in range(ROWS)]
        diagonals = [
            say(f"four-diagonal-{way}", column=column + 1, row=row + 1, stones=self._stones(seats))
            for way, places in _diagonals()
            for column, row in places[:1]
            for seats in [[owner(view.columns, place) for place in places]]
            if any(seat is not None for seat in seats)
        ]
        return [
            [say("four-by-columns"), *columns],
            [say("four-by-rows"), *rows],
            [say("four-by-diagonals"), *(diagonals or [say("four-no-stones")])],
        ]

    def diagram(self, view: BoardView) -> Diagram:
        # A lone player's stones feel the same in every game, whoever begins.
        strong = self.words.you or 0
        marks = {strong: Mark.STRONG, 1 - strong: Mark.LIGHT, None: Mark.EMPTY}
        rows = [
            Row(
                str(row + 1),
                [marks[owner(view.columns, (column, row))] for column in range(COLUMNS)],
                self._row(view, row).full,
                MOVES,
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
        height = len(view.columns[MOVES.index(view.history[-1])]) if view.history else 1
        return Diagram(rows, legend, start=ROWS - height)

    def own(self, view: BoardView) -> Sequence[Line]:
        say, who = self.words.line, Person(view.seat)
        lines = [
            say("four-own-column", column=column + 1, rows=self.words.series(rows))
            for column, stones in enumerate(view.columns)
            if (rows := [row for row, seat in enumerate(stones, 1) if seat == view.seat])
        ]
        count = sum(stones.count(view.seat) for stones in view.columns)
        return [say("four-own", who=who, count=count), *lines]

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

    def _row(self, view: BoardView, row: int) -> Line:
        seats = [owner(view.columns, (column, row)) for column in range(COLUMNS)]
        return self.words.line("four-row", row=row + 1, stones=self._stones(seats))

    def _stones(self, seats: Sequence[int | None]) -> Line:
        """Places in order, with equal neighbours counted: "2 frei, du, 2 mal Ben"."""
        say = self.words.line
        if all(seat is None for seat in seats):
            return say("four-empty")
        runs = [(seat, len(list(run))) for seat, run in groupby(seats)]
        parts = [
            say("four-gap", count=count)
            if seat is None
            else say("four-run", who=Person(seat), count=count)
            for seat, count in runs
        ]
        return self.words.series(parts, "comma")


def _mover(view: BoardView) -> Person:
    return Person(len(view.history) % 2)


def _diagonals() -> list[tuple[str, list[Place]]]:
    """Every diagonal with room for four, read from the left."""
    found = []
    for way, up, edge in (("rising", 1, 0), ("falling", -1, ROWS - 1)):
        starts = [(0, row) for row in range(ROWS)] + [(c, edge) for c in range(1, COLUMNS)]
        for column, row in starts:
            places = [(column + step, row + up * step) for step in range(COLUMNS - column)]
            places = [place for place in places if 0 <= place[1] < ROWS]
            if len(places) >= 4:
                found.append((way, places))
    return found
