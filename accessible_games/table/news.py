"""What a table tells those who sit at it, and what they can ask of it.

A party is the people at this keyboard, or one guest. It only ever hears its own seats' views
and events. A party without a seat is a listener, and hears the public ones.
"""

from collections import deque
from collections.abc import Callable
from typing import Any, Protocol

from msgspec import Struct
from msgspec.structs import replace

from accessible_games.dialogue.ports import Fault
from accessible_games.engine.rules import Interim
from accessible_games.games.ladder import Strength
from accessible_games.games.lineup import Player
from accessible_games.games.sitting import Tally


class Update(Struct, frozen=True):
    """One step, as one seat knows it. `view.seat` says which."""

    number: int
    """0 for the set-up."""
    mover: int | None
    events: tuple[Any, ...]
    view: Any
    interims: tuple[Interim, ...] = ()
    """The views between the step's events, such as the one before the next deal."""
    stood_in: bool = False
    """A computer or an earlier player made this step for the person who has the mover's seat."""


class Message(Struct, frozen=True, tag=True, forbid_unknown_fields=True):
    """Can travel to a guest as it is."""


class Seated(Message, frozen=True):
    """A game from its start: the first news, and again for each further game."""

    stamp: int
    """Names the table's state. Unlike a step's number it never repeats, not even after undo."""
    game: str
    players: tuple[Player, ...]
    tally: Tally
    logs: tuple[tuple[Update, ...], ...]
    """For each of the party's seats, every step so far. A listener has one log."""
    braille_secrets: bool = False
    game_id: str = ""
    """Its journal's. It stays when a game is resumed, or told afresh with other players."""
    undone: bool = False
    hinted: bool = False
    strengths: tuple[Strength, ...] = ()


class Moved(Message, frozen=True):
    stamp: int
    updates: tuple[Update, ...]
    """One for each of the party's logs."""
    hinted: bool = False
    """Whether anyone has had a hint in this game."""


class Rewound(Message, frozen=True):
    """`seat` took back its last move. Step `number` is the latest again."""

    stamp: int
    seat: int
    number: int


class UndoAsked(Message, frozen=True):
    seat: int
    voters: tuple[int, ...]
    """The seats that must agree."""
    question: int
    """Never repeats. An answer counts only for the question that it names."""


UndoReason = str
"""One of "nothing", "declined" and "overtaken", or a `Barrier`."""


class UndoRefused(Message, frozen=True):
    """To whoever asked."""

    reason: UndoReason


class UndoClosed(Message, frozen=True):
    """To the voters, before the news of what came of the question."""

    question: int
    reason: UndoReason = "settled"
    """Why it was refused, or "settled" if all agreed."""


class Thinking(Message, frozen=True):
    """A computer player has been at it for a while."""

    seat: int


class Limited(Message, frozen=True):
    """A computer player cannot play at its level."""

    limitation: str


class Closed(Struct, frozen=True):
    """The table is gone for this party."""

    why: Fault


News = Seated | Moved | Rewound | UndoAsked | UndoRefused | UndoClosed | Thinking | Limited | Closed


def applied(game: Seated, change: Moved | Rewound) -> Seated:
    """The game as it would be told afresh after this change."""
    if isinstance(change, Rewound):
        logs = tuple(log[: change.number + 1] for log in game.logs)
        return replace(game, stamp=change.stamp, logs=logs, undone=True)
    logs = tuple((*log, update) for log, update in zip(game.logs, change.updates, strict=True))
    return replace(game, stamp=change.stamp, logs=logs, hinted=change.hinted)


def ends_game(news: News) -> bool:
    return isinstance(news, Moved) and news.updates[0].view.outcome is not None


class Party(Protocol):
    def hear(self, news: News) -> None:
        """Called on the event loop. Must neither block nor call back into the table at once."""


class Inbox:
    """The party of the people at this keyboard. News waits here for the play screen."""

    def __init__(self, wake: Callable[[], None]) -> None:
        self.news: deque[News] = deque()
        self.wake = wake

    def hear(self, news: News) -> None:
        self.news.append(news)
        self.wake()


class Link(Protocol):
    """A table, here or at a host's. Every answer comes as news."""

    @property
    def busy(self) -> bool:
        """Whether news is on its way: a computer is to move, or a change is not told yet."""

    @property
    def pending(self) -> bool:
        """Whether a move from this keyboard has been neither announced nor refused yet."""

    def play(self, seat: int, move: str, stamp: int) -> None: ...

    def resign(self, seat: int) -> None: ...

    def ask_undo(self, seat: int) -> None: ...

    def answer_undo(self, seat: int, agree: bool, question: int) -> None: ...

    def note_hint(self) -> None:
        """Mark the game as played with hints."""

    def rematch(self) -> None: ...
