"""All that a session can ask of the screen."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct

from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line, Sound
from accessible_games.dialogue.menu import Entry
from accessible_games.dialogue.narrator import Topics


class Tell(Struct, frozen=True):
    """News, and then what is awaited."""

    lines: Sequence[Line]
    prompt: Line | None = None


class Remind(Struct, frozen=True):
    """Like `Tell`, but nothing in it is new."""

    lines: Sequence[Line]
    prompt: Line


class Hold(Struct, frozen=True):
    """News that stands until `Do.RELEASE`."""

    lines: Sequence[Line]


class HoldAnswer(Struct, frozen=True):
    """The latest answer stands until `Do.RELEASE`, and ends on this line."""

    line: Line


class PassOn(Struct, frozen=True):
    """A hand-over, which stands until `Do.RELEASE`. `known` is printed again, but not spoken."""

    known: Sequence[Line]
    lines: Sequence[Line]


class Ask(Struct, frozen=True):
    """A menu that nobody opened. It stands until `Do.RELEASE`."""

    lead: Sequence[Line]
    title: Line
    entries: Sequence[Entry[object]]
    back: object
    """The value of going back."""


class Show(Struct, frozen=True):
    lines: Sequence[Line]
    cursor: int = 0
    whole_page: bool = True
    topic: str = ""


class Append(Struct, frozen=True):
    line: Line


class Refuse(Struct, frozen=True):
    line: Line


class Read(Struct, frozen=True):
    """A key that moves through the latest answer, or repeats it."""

    key: Key


class Do(Enum):
    ERASE = auto()
    RELEASE = auto()
    REPEAT = auto()
    """Whatever stands, again."""
    REVEAL = auto()
    """Secrets are printed and spoken from now on."""
    GUARD = auto()
    REMATCH = auto()
    LEAVE = auto()
    """By choice."""
    END = auto()
    """The table is gone."""


class OpenMenu(Enum):
    """A conversation of its own, during which news waits."""

    HELP = auto()
    PAUSE = auto()
    HINT = auto()
    REVIEW = auto()
    VERBOSITY = auto()
    BRAILLE_CHECK = auto()


class PickMove(Struct, frozen=True):
    key: Key


class Farewell(Struct, frozen=True):
    """Lines for whichever screen comes next."""

    lines: Sequence[Line]


class Submit(Struct, frozen=True):
    seat: int
    move: str
    stamp: int


class GiveUp(Struct, frozen=True):
    seat: int


class RequestUndo(Struct, frozen=True):
    seat: int


class Vote(Struct, frozen=True):
    seat: int
    agree: bool
    question: int


Words = Tell | Remind | Hold | HoldAnswer | PassOn | Ask | Show | Append | Refuse | Farewell
Request = Submit | GiveUp | RequestUndo | Vote
Effect = Words | Request | Read | Sound | Do | OpenMenu | PickMove | Topics | Command
