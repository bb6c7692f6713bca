"""Where a game stands for the people at this keyboard.

Each phase names its `holder`: the seat whose secrets may be told. None means that anyone may have
the keyboard, so that nobody's may. Only `HandOver` and Enter lead from None to a seat.

    Waiting -> Turn -> Sending -> Waiting     a move
    Waiting -> Held -> Waiting                news that waits for Enter
    Waiting -> HandOver -> Waiting            the keyboard changes hands
    Waiting -> Out <-> Held                   nobody here has a move left
    Waiting, Out -> Over
    any -> Voting -> back, or Waiting         someone asks to undo
"""

from enum import Enum, auto

from msgspec import Struct

from accessible_games.dialogue.lines import Line


class Pace(Enum):
    ASKING = auto()
    FOLLOWING = auto()
    """Each turn waits for Enter."""
    SKIPPING = auto()
    """Nothing is told until the result."""


class Turn(Struct, frozen=True):
    holder: int


class Sending(Struct, frozen=True):
    """The table has not answered the holder's move yet."""

    holder: int
    then: tuple[str, ...] = ()
    """The moves that follow it at once."""


class Waiting(Struct, frozen=True):
    """For others to move, or for their moves to be told."""

    holder: int | None
    hurried: bool = False
    """Only the last line before the holder's turn is told."""


class Out(Struct, frozen=True):
    holder: int | None
    pace: Pace


class Held(Struct, frozen=True):
    line: Line
    then: Waiting | Out

    @property
    def holder(self) -> int | None:
        return self.then.holder


class HandOver(Struct, frozen=True):
    to: int

    @property
    def holder(self) -> None:
        return None


class Over(Struct, frozen=True):
    holder: int | None
    ready: bool = False
    """The players have said yes to a next game."""


class Voting(Struct, frozen=True):
    question: int
    asker: int
    voters: tuple[int, ...]
    """Those here who have yet to answer. The first is being asked."""
    then: "Phase"
    asked: bool = False
    """False until the question is up. News that comes with it may overtake it before that."""

    @property
    def holder(self) -> int | None:
        return self.then.holder


Phase = Turn | Sending | Waiting | Held | HandOver | Voting | Out | Over


def stands(phase: Phase) -> bool:
    """Whether a hold or a menu is up, which other answers come back to."""
    if isinstance(phase, Voting):
        return phase.asked
    if isinstance(phase, Out):
        return phase.pace is Pace.ASKING
    return isinstance(phase, Held | HandOver | Over)
