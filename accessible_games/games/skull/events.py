"""What can happen in Skull & Roses."""

from typing import Literal

from accessible_games.engine.rules import Event
from accessible_games.games.skull.rounds import Card


class RoundBegan(Event, frozen=True):
    number: int
    starter: int


class Laid(Event, frozen=True):
    seat: int
    card: Card | None
    """None for everyone but the seat that laid it."""


class Bid(Event, frozen=True):
    seat: int
    bid: int
    table: int


class Passed(Event, frozen=True):
    seat: int


class Challenged(Event, frozen=True):
    """The bidding is over, and this seat must turn the cards."""

    seat: int
    bid: int


class Turned(Event, frozen=True):
    seat: int
    owner: int
    card: Card
    count: int
    """How many cards have been turned, with this one."""
    bid: int


class Succeeded(Event, frozen=True):
    seat: int
    wins: int


class Failed(Event, frozen=True):
    seat: int
    owner: int
    """Whose skull it was."""


class Lost(Event, frozen=True):
    seat: int
    drawer: int | None
    """Who drew the card blind; None if the challenger picked it."""
    left: int
    card: Card | None
    """None for everyone but the seat that lost it."""


class Crowned(Event, frozen=True):
    seat: int
    reason: Literal["challenges", "survivor"]


SkullEvent = (
    RoundBegan | Laid | Bid | Passed | Challenged | Turned | Succeeded | Failed | Lost | Crowned
)
