"""What a move does, in the terms in which people see the board."""

from collections.abc import Sequence
from enum import IntEnum, auto

from accessible_games.games.connect_four.bots.bitboard import (
    BOARD,
    CENTRE_FIRST,
    HEIGHT,
    Position,
    landings,
    threats,
)


class Reason(IntEnum):
    """What a move does, the most telling first."""

    WINS = auto()
    BLOCKS = auto()
    TRAPS = auto()
    DEFUSES = auto()
    FORCES = auto()
    PREPARES = auto()
    HINDERS = auto()
    CENTRE = auto()
    LINES = auto()
    WAITS = auto()
    LOSES = auto()


def reason_for(position: Position, column: int) -> Reason:
    place, after = position.landing(column), position.play(column)
    dangers = threats(position.rival, position.taken)
    if position.wins(column):
        return Reason.WINS
    if place & dangers:
        return Reason.BLOCKS
    if dangers & landings(after.taken):
        return Reason.LOSES  # The rival wins next, so nothing else that the move does counts.
    rivals_turn = Position(position.rival, position.taken)
    facts = {
        Reason.TRAPS: traps(position, column),
        Reason.FORCES: urgent_places(position, column),
        # A threat would only put the rival's trap off.
        Reason.DEFUSES: can_trap(rivals_turn)
        and not (can_trap(after) or urgent_places(position, column)),
        Reason.PREPARES: new_threats(position, column),
        Reason.HINDERS: new_threats(rivals_turn, column),
        Reason.CENTRE: column == CENTRE_FIRST[0],
        Reason.LINES: open_lines(position, column),
    }
    return min((reason for reason, holds in facts.items() if holds), default=Reason.WAITS)


def blocking(position: Position, columns: Sequence[int], overlooked: int = 0) -> Sequence[int]:
    """Of moves that are equal, a person takes one that blocks, even if a second threat remains."""
    dangers = threats(position.rival, position.taken) & ~overlooked
    return [column for column in columns if position.landing(column) & dangers] or columns


def new_threats(position: Position, column: int) -> int:
    after = position.play(column)
    return threats(after.rival, after.taken) & ~threats(position.own, position.taken)


def urgent_places(position: Position, column: int) -> int:
    """The places that the rival must block after this move."""
    after = position.play(column)
    return threats(after.rival, after.taken) & landings(after.taken)


def traps(position: Position, column: int) -> bool:
    """Whether the move makes two threats, side by side or stacked, and leaves no way out."""
    after, urgent = position.play(column), urgent_places(position, column)
    if threats(after.own, after.taken) & landings(after.taken):
        return False
    return urgent.bit_count() > 1 or bool(urgent << 1 & threats(after.rival, after.taken))


def can_trap(position: Position) -> bool:
    return any(traps(position, column) for column in position.open_columns)


def open_lines(position: Position, column: int) -> int:
    """How many lines of four through the move's place hold no stone of the rival."""
    place, free = position.landing(column), BOARD & ~position.rival
    count = 0
    for step in (1, HEIGHT - 1, HEIGHT, HEIGHT + 1):
        starts = free & free >> step & free >> 2 * step & free >> 3 * step
        count += sum(bool(starts & place >> back * step) for back in range(4))
    return count
