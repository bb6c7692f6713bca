"""All that can happen to a session."""

from collections.abc import Sequence

from msgspec import Struct

from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line, Square
from accessible_games.dialogue.narrator import Play
from accessible_games.table.news import News


class Reading(Struct, frozen=True):
    """Where the player reads when they press a key."""

    topic: str = ""
    """The query whose answer it is."""
    square: Square | None = None
    more_below: bool = False
    """In a query's list, and not on its last line."""


class Pressed(Struct, frozen=True):
    key: Key
    reading: Reading = Reading()
    hasty: bool = False
    """Too soon after `Do.GUARD` to be meant for what came with it."""


class Heard(Struct, frozen=True):
    """What has come since the last time, if anything."""

    news: Sequence[News] = ()
    notices: Sequence[Line] = ()
    unanswered: bool = False
    """The last key has had no answer yet, so something must be said."""
    pending: bool = False
    """A move made here is still on its way."""
    impatient: bool = False
    """The computers have been playing for a while, and nothing was said."""


class Picked(Struct, frozen=True):
    play: Play


class Chose(Struct, frozen=True):
    """The value of an `Ask`'s entry, or what an `OpenMenu` came back with."""

    value: object


Input = Pressed | Heard | Picked | Chose
