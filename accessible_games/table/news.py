"""What a table tells those who sit at it, and what they can ask of it.

A party is one listener with the seats that it holds: the people at this keyboard, one
computer player, or one guest. It only ever hears its own seats' views and events.
"""

from collections import deque
from collections.abc import Callable
from typing import Any, Protocol

from msgspec import Struct

from accessible_games.dialogue.ports import Fault
from accessible_games.games.lineup import Player
from accessible_games.games.sitting import Tally


class Update(Struct, frozen=True):
    """One step, as one seat knows it. `view.seat` says which."""

    number: int
    """0 for the set-up."""
    mover: int | None
    events: tuple[Any, ...]
    view: Any


class Seated(Struct, frozen=True):
    """A game from its start: the first news, and again for each rematch, where seats rotate."""

    stamp: int
    """Names the table's state. Unlike a step's number it never repeats, not even after undo."""
    game: str
    players: tuple[Player, ...]
    tally: Tally
    logs: tuple[tuple[Update, ...], ...]
    """For each of the party's seats, every step so far."""
    braille_secrets: bool = False


class Moved(Struct, frozen=True):
    stamp: int
    updates: tuple[Update, ...]
    """One for each of the party's seats."""


class Rewound(Struct, frozen=True):
    """`seat` took back its last move. Step `number` is the latest again."""

    stamp: int
    seat: int
    number: int


class UndoAsked(Struct, frozen=True):
    seat: int
    voters: tuple[int, ...]
    """The seats that must agree."""


UndoReason = str
"""One of "nothing", "declined" and "overtaken", or a `Barrier`."""


class UndoRefused(Struct, frozen=True):
    reason: UndoReason


class Thinking(Struct, frozen=True):
    """A computer player has been at it for a while."""

    seat: int


class Limited(Struct, frozen=True):
    """A computer player cannot play at its level."""

    limitation: str


class Closed(Struct, frozen=True):
    """The table is gone for this party."""

    why: Fault


News = Seated | Moved | Rewound | UndoAsked | UndoRefused | Thinking | Limited | Closed


class Party(Protocol):
    def hear(self, news: News) -> None:
        """Called on the event loop. Must neither block nor call back into the table at once."""


class Inbox:
    """The party of the people at this keyboard. News waits here for the play screen."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self.news: deque[News] = deque()
        self._wake = wake

    def hear(self, news: News) -> None:
        self.news.append(news)
        self._wake()


class Link(Protocol):
    """A table, here or at a host's. Every answer comes as news."""

    @property
    def busy(self) -> bool:
        """Whether a computer player is to move."""

    def play(self, seat: int, move: str, stamp: int) -> None: ...

    def resign(self, seat: int) -> None: ...

    def ask_undo(self, seat: int) -> None: ...

    def answer_undo(self, seat: int, agree: bool) -> None: ...

    def note_hint(self) -> None:
        """Mark the game as played with hints."""

    def rematch(self) -> None: ...
