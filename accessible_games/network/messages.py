"""The protocol: each message is one JSON object in one WebSocket message."""

import re
from itertools import accumulate
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from accessible_games.dialogue.names import LONGEST_NAME
from accessible_games.games.lineup import Player
from accessible_games.games.sitting import Tally
from accessible_games.network import limits
from accessible_games.table.news import Message as Message
from accessible_games.table.news import UndoClosed, UndoReason, Update

VERSION = 2
"""Raise it with any change to these messages, or to a game's views, events or notation."""

Count = Annotated[int, Meta(ge=0, lt=2**53)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
Word = Annotated[str, Meta(max_length=limits.LONGEST_WORD)]
ChatText = Annotated[str, Meta(max_length=limits.LONGEST_CHAT)]
Digest = Annotated[bytes, Meta(min_length=32, max_length=32)]

_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(rb"[\[\]{}]")


class Malformed(ValueError):
    """The other side broke the protocol."""


# The handshake


class Hello(Message, frozen=True, forbid_unknown_fields=False):
    """Each side's first message. Every version must be able to read it."""

    version: Count


class Share(Message, frozen=True):
    """One side's SPAKE2 message."""

    value: Annotated[bytes, Meta(min_length=33, max_length=33)]


class Proof(Message, frozen=True):
    """Shows that the sender has derived the same key."""

    value: Digest


class Join(Message, frozen=True):
    name: Word
    badge: Digest
    """The same whenever this computer joins this table under this name."""
    token: Digest
    """For `Resume`. New with each `Join`, so that two running programs cannot share a seat."""


class Resume(Message, frozen=True):
    """Takes the place of the code and `Join` when a seated guest connects again."""

    token: Digest
    stamp: Count
    """The latest state that the guest knows; 0 for none."""
    heard: Count
    """The serial of the latest notice that the guest has had."""


Presence = Literal["host", "computer", "open", "awaited", "here", "away", "replaced"]


class Member(Struct, frozen=True, forbid_unknown_fields=True):
    name: Name
    presence: Presence


Members = Annotated[tuple[Member, ...], Meta(max_length=16)]


class Welcome(Message, frozen=True):
    name: Name
    game: Word
    members: Members


Dismissal = Literal[
    "code",
    "locked",
    "name",
    "taken",
    "full",
    "stranger",
    "reserved",
    "released",
    "broken",
    "closed",
]


class Dismissed(Message, frozen=True):
    """The host's last word on a connection."""

    reason: Dismissal
    names: Annotated[tuple[Name, ...], Meta(max_length=16)] = ()
    """For "stranger": those for whom seats are kept."""


# From a seated guest


class Play(Message, frozen=True):
    seat: Count
    move: Word


class Resign(Message, frozen=True):
    seat: Count


class AskUndo(Message, frozen=True):
    seat: Count


class AnswerUndo(Message, frozen=True):
    seat: Count
    agree: bool
    question: Count


class NoteHint(Message, frozen=True):
    pass


class WishRematch(Message, frozen=True):
    pass


class Say(Message, frozen=True):
    text: ChatText


Wish = Play | Resign | AskUndo | AnswerUndo | NoteHint | WishRematch | Say


class Request(Message, frozen=True):
    serial: Count
    """Counts from 1. A request is sent again after a cut, but handled only once."""
    stamp: Count
    """The state that the guest had before them."""
    wish: Wish


class Leave(Message, frozen=True):
    pass


# To a seated guest: the game


class Opening(Message, frozen=True):
    """A game from its start. Its `steps` follow, each with this stamp."""

    stamp: Count
    players: Annotated[tuple[Player, ...], Meta(max_length=16)]
    tally: Tally
    steps: Annotated[int, Meta(ge=1, le=limits.LONGEST_GAME)]


class Step(Message, frozen=True):
    stamp: Count
    update: Update


class Undone(Message, frozen=True):
    stamp: Count
    seat: Count
    number: Count


class UndoQuestion(Message, frozen=True):
    seat: Count
    voters: tuple[Count, ...]
    question: Count


class Pondering(Message, frozen=True):
    seat: Count


GameMessage = Opening | Step | Undone | UndoQuestion | UndoClosed | Pondering


# To a seated guest: notices, which are kept for whoever misses them


class UndoDenied(Message, frozen=True):
    reason: UndoReason


class Weakened(Message, frozen=True):
    """A computer player cannot play at its level."""

    limitation: Annotated[str, Meta(pattern=r"\A[a-z-]{1,40}\Z")]


class Said(Message, frozen=True):
    name: Name
    """Empty for a host who does not play."""
    text: ChatText


Change = Literal[
    "joined", "dropped", "returned", "left", "replaced", "idle", "reclaimed", "rematch"
]


class Happened(Message, frozen=True):
    name: Name
    what: Change


Objection = Literal["stale", "illegal", "seat", "chat"]


class Refused(Message, frozen=True):
    reason: Objection


Item = UndoDenied | Weakened | Said | Happened | Refused


class Notice(Message, frozen=True):
    serial: Count
    item: Item


# To a seated guest: the company, and receipts


class Company(Message, frozen=True):
    members: Members


class Done(Message, frozen=True):
    """Follows whatever news the request caused."""

    serial: Count


FromGuest = Request | Leave
FromHost = GameMessage | Notice | Company | Done | Dismissed


def encode(message: Message) -> bytes:
    return msgspec.json.encode(message)


def decode(data: bytes, expected: Any) -> Any:
    """A message of the `expected` class or union, or `Malformed`."""
    if nesting(data) > limits.NESTING:
        raise Malformed("nested too deeply")
    try:
        return msgspec.json.decode(data, type=expected)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Malformed(str(error)) from error


def nesting(data: bytes) -> int:
    """Counted before parsing, because the parser recurses as deep as it is led."""
    brackets = _BRACKET.findall(_STRING.sub(b"", data))
    return max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0)
