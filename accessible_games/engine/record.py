"""The record of a match: enough to play it again exactly, and nothing derived."""

from typing import Any

from msgspec import Struct

RESIGN = "resign"


class Step(Struct, frozen=True):
    """A move in the game's notation, or `RESIGN`, and the chance outcomes that it drew."""

    seat: int
    move: str
    chance: tuple[int, ...] = ()


class Record(Struct, frozen=True):
    game: str
    seats: int
    options: dict[str, Any]
    """Every option, defaults included, so that a new default cannot change an old game."""
    chance: tuple[int, ...]
    """The outcomes drawn at set-up."""
    steps: tuple[Step, ...] = ()
