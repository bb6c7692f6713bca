"""The rules of Vier Gewinnt. Columns and rows count from 0 here, and from 1 in moves."""

from collections.abc import Sequence

from msgspec import Struct

from accessible_games.engine.chance import Chance
from accessible_games.engine.rules import (
    Barrier,
    Event,
    IllegalMove,
    MalformedMove,
    Outcome,
    View,
)

COLUMNS = 7
ROWS = 6
MOVES = tuple(str(column + 1) for column in range(COLUMNS))

Place = tuple[int, int]
"""Column and row."""
Columns = tuple[tuple[int, ...], ...]
"""By column, the seats that own its stones, from the bottom up."""

DIRECTIONS = {"across": (1, 0), "up": (0, 1), "rising": (1, 1), "falling": (1, -1)}


class Options(Struct, frozen=True):
    position: str = ""
    """Moves that are already made when the game starts."""


class State(Struct, frozen=True):
    columns: Columns = ((),) * COLUMNS
    history: str = ""
    winning_line: tuple[Place, ...] = ()
    preset: int = 0


class BoardView(View, frozen=True):
    columns: Columns
    history: str
    """Every move from the empty board on, one digit each."""
    preset: int
    """How many of them were given at the start."""
    winning_line: tuple[Place, ...]


class Started(Event, frozen=True):
    stones: int


class Dropped(Event, frozen=True):
    seat: int
    column: int
    row: int


class Connected(Event, frozen=True):
    seat: int
    line: tuple[Place, ...]


class Filled(Event, frozen=True):
    pass


BoardEvent = Started | Dropped | Connected | Filled


def owner(columns: Columns, place: Place) -> int | None:
    column, row = place
    if 0 <= column < COLUMNS and 0 <= row < len(columns[column]):
        return columns[column][row]
    return None


def line_through(columns: Columns, place: Place, seat: int) -> tuple[Place, ...]:
    """The line of four or more that a stone of `seat` at `place` completes, if any."""
    for across, up in DIRECTIONS.values():
        line = [place]
        for way in (1, -1):
            column, row = place
            while owner(columns, (column := column + way * across, row := row + way * up)) == seat:
                line.append((column, row))
        if len(line) >= 4:
            return tuple(sorted(line))
    return ()


def direction(line: Sequence[Place]) -> str:
    step = (line[1][0] - line[0][0], line[1][1] - line[0][1])
    return next(name for name, candidate in DIRECTIONS.items() if candidate == step)


def open_columns(columns: Columns) -> list[int]:
    return [column for column, stones in enumerate(columns) if len(stones) < ROWS]


def winning_columns(columns: Columns, seat: int) -> list[int]:
    """Where the next stone of `seat` would win."""
    return [
        column
        for column in open_columns(columns)
        if line_through(columns, (column, len(columns[column])), seat)
    ]


class ConnectFour:
    name = "vier-gewinnt"
    seats = range(2, 3)
    has_secrets = False
    options_type = Options
    view_type = BoardView
    event_type = BoardEvent

    def start(
        self, seats: int, options: Options, chance: Chance
    ) -> tuple[State, Sequence[BoardEvent]]:
        state = State(preset=len(options.position))
        for move in options.position:
            state, _ = self.play(state, move, chance)
            if self.outcome(state):
                raise IllegalMove(f"the game is over after {state.history}")
        return state, [Started(len(state.history))]

    def to_move(self, state: State) -> int:
        return len(state.history) % 2

    def legal_moves(self, state: State) -> tuple[str, ...]:
        return tuple(MOVES[column] for column in open_columns(state.columns))

    def play(self, state: State, move: str, chance: Chance) -> tuple[State, Sequence[BoardEvent]]:
        if move not in MOVES:
            raise MalformedMove(f"a move is a column from 1 to {COLUMNS}, not {move!r}")
        seat, column = self.to_move(state), MOVES.index(move)
        row = len(state.columns[column])
        if row == ROWS:
            raise IllegalMove(f"column {move} is full")
        columns = list(state.columns)
        columns[column] += (seat,)
        line = line_through(state.columns, (column, row), seat)
        after = State(tuple(columns), state.history + move, line, state.preset)
        events: list[BoardEvent] = [Dropped(seat, column, row)]
        if line:
            events.append(Connected(seat, line))
        elif self.outcome(after):
            events.append(Filled())
        return after, events

    def outcome(self, state: State) -> Outcome | None:
        if state.winning_line:
            loser = self.to_move(state)
            return Outcome((1 - loser,), (loser,), "four")
        if len(state.history) == COLUMNS * ROWS:
            return Outcome((), (), "full")
        return None

    def view(self, state: State, seat: int) -> BoardView:
        return BoardView(state.columns, state.history, state.preset, state.winning_line)

    def overheard(self, events: Sequence[BoardEvent]) -> Sequence[BoardEvent]:
        return events

    def barrier(self, event: BoardEvent, seat: int) -> Barrier | None:
        return None
