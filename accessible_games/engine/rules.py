"""What a game's rules must provide, and the values that they hand out."""

from collections.abc import Sequence
from random import Random
from typing import Any, Generic, NewType, Protocol, TypeVar

from msgspec import Struct

from accessible_games.engine.chance import Chance

_T = TypeVar("_T")


class IllegalMove(ValueError):
    """The move cannot be made here. The message says why, for developers."""


class MalformedMove(IllegalMove):
    """The text is no move in this game's notation at all."""


class Outcome(Struct, frozen=True):
    """How a game ended. A draw has neither winners nor losers."""

    winners: tuple[int, ...]
    losers: tuple[int, ...]
    reason: str
    resigned: tuple[int, ...] = ()
    """Seats that a computer played to the end. Their win is not their player's."""
    sides: tuple[tuple[int, ...], ...] = ()
    """The seats that played together, in a game of partners."""
    points: tuple[int, ...] = ()
    """By seat; more is better. Empty if the game counts none or was given up, and in the
    outcomes that formats 1 and 2 stored."""

    @property
    def credited(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.winners if seat not in self.resigned)


class Event(Struct, frozen=True, kw_only=True, tag=True):
    """Something that happened.

    A half-secret act is two events with separate audiences: the full one for the seat
    that may know it, and one without the secret for `others`.
    """

    audience: tuple[int, ...] | None = None
    """The seats that may know it; None means everyone."""

    def known_to(self, seat: int) -> bool:
        return self.audience is None or seat in self.audience


class Resigned(Event, frozen=True):
    """The one event that the match makes itself, alike in every game."""

    seat: int


def others(seat: int, seats: int) -> tuple[int, ...]:
    return tuple(other for other in range(seats) if other != seat)


def with_seat(values: tuple[_T, ...], seat: int, value: _T) -> tuple[_T, ...]:
    """Values by seat, with one of them changed."""
    return (*values[:seat], value, *values[seat + 1 :])


class View(Struct, frozen=True, kw_only=True):
    """All that one seat may know. A game adds its own fields; the match fills in these."""

    seat: int = 0
    seats: int = 0
    to_move: int | None = None
    moves: tuple[str, ...] = ()
    """The legal moves on this seat's turn. Empty otherwise, as they could betray a hand."""
    outcome: Outcome | None = None


class Interim(Struct, frozen=True):
    """A view from within a step, such as the one before the next deal. It has no moves."""

    told: int
    """How many of the step's events, as this seat knows them, lead to it."""
    view: Any


class KnownStep(Protocol):
    """One step, as one seat knows it."""

    @property
    def number(self) -> int: ...

    @property
    def mover(self) -> int | None: ...

    @property
    def events(self) -> tuple[Any, ...]: ...

    @property
    def view(self) -> Any:
        """After the step."""

    @property
    def stood_in(self) -> bool:
        """Whether someone else made the move for the mover's player."""


Barrier = NewType("Barrier", str)
"""Why a move cannot be taken back. A game may name its own, told by `<texts>-undo-<barrier>`."""
SECRET = Barrier("secret")

LISTENER = -1
"""The seat in the view of someone who only listens."""


OptionsT = TypeVar("OptionsT", bound=Struct)
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT", bound=View)
EventT = TypeVar("EventT", bound=Event)
_SeenT = TypeVar("_SeenT", bound=View, contravariant=True)


class Rules(Protocol[OptionsT, StateT, ViewT, EventT]):
    """Pure functions over a frozen state. A game inherits the defaults."""

    name: str
    seats: range
    has_secrets: bool
    """Whether some seats know what others do not."""
    options_type: type[OptionsT]
    """A frozen struct with a default for each field. Its annotations bound the values."""
    view_type: type[ViewT]
    event_type: Any
    """The union of the game's events, for decoding them."""

    def start(
        self, seats: int, options: OptionsT, chance: Chance
    ) -> tuple[StateT, Sequence[EventT]]:
        """Set up a game, with at least one event for each seat."""

    def to_move(self, state: StateT) -> int:
        """Whose turn it is. Only asked while there is no outcome."""

    def legal_moves(self, state: StateT) -> tuple[str, ...]:
        """At least one move. Only asked while there is no outcome."""

    def play(self, state: StateT, move: str, chance: Chance) -> tuple[StateT, Sequence[EventT]]:
        """Make a move, with at least one event for each seat, or raise `IllegalMove`."""

    def proceed(self, state: StateT, chance: Chance) -> tuple[StateT, Sequence[EventT]] | None:
        """What follows by itself, such as the next deal; None once someone has to decide.

        It belongs to the move before it. Players can still ask about the state in between.
        """
        return None

    def outcome(self, state: StateT) -> Outcome | None: ...

    def view(self, state: StateT, seat: int) -> ViewT:
        """For `LISTENER`, only what is public."""

    def overheard(self, events: Sequence[EventT]) -> Sequence[EventT]:
        """What a listener learns of one step: at least one event, and no secret."""
        return [event for event in events if event.audience is None]

    def barrier(self, event: EventT, seat: int) -> Barrier | None:
        """Why `seat`, having learnt of this event, may not go back to before it."""
        return None


AnyRules = Rules[Any, Any, Any, Any]


class Bot(Generic[_SeenT]):
    """A computer player for one seat. It sees that seat's view and nothing else.

    It thinks on a budget of nodes or samples, never of time, so that a seed repeats a game.
    """

    view_type: type[View] = View
    limitation: str | None = None
    """Set once the bot finds that it must play below its level; players are told once."""

    def __init__(self, random: Random | None = None) -> None:
        self.random = random or Random()

    def choose(self, view: _SeenT) -> str:
        """One of `view.moves`; `ValueError` if it is not this seat's turn."""
        if not isinstance(view, self.view_type):
            raise ValueError(f"expected a {self.view_type.__name__}, not a {type(view).__name__}")
        if not view.moves:
            raise ValueError(f"seat {view.seat} is not to move")
        return self.think(view)

    def think(self, view: _SeenT) -> str:
        raise NotImplementedError
