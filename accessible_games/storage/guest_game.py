"""A finished game at another's table. A guest never has its record, only one seat's log."""

import zlib
from collections.abc import Sequence
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct

from accessible_games.engine.rules import KnownStep, Outcome, Resigned
from accessible_games.games.ladder import Strength
from accessible_games.games.lineup import Player
from accessible_games.games.registry import load_game
from accessible_games.games.sitting import Sitting, Tally


class GuestGame(Struct, frozen=True, tag_field="kept", tag="guest"):
    origin: str
    """The id of the game at the host's."""
    game: str
    players: tuple[Player, ...]
    """By seat. The person at this keyboard is a `PERSON`, and every other one a `GUEST`."""
    seat: int
    tally: Tally
    """Before this game."""
    outcome: Outcome
    packed_log: bytes
    """Compressed JSON: each view repeats nearly all of the one before."""
    undone: bool = False
    hinted: bool = False
    strengths: tuple[Strength, ...] = ()
    replaced: tuple[int, ...] = ()
    """These two as in the host's `Sitting`."""
    practice: bool | None = None
    """None in format 2, where only the log tells."""

    def log(self) -> tuple[KnownStep, ...]:
        """Raises `ValueError` if it is damaged."""
        try:
            steps = _log_decoder(self.game).decode(zlib.decompress(self.packed_log))
        except (zlib.error, msgspec.DecodeError, RecursionError) as error:
            raise ValueError(str(error)) from error
        return tuple(steps)


StoredGame = Sitting | GuestGame


def game_of(stored: StoredGame) -> str:
    return stored.game if isinstance(stored, GuestGame) else stored.record.game


def packed(log: Sequence[KnownStep]) -> bytes:
    fields = "number", "mover", "events", "view", "stood_in"
    steps = [{field: getattr(step, field) for field in fields} for step in log]
    return zlib.compress(msgspec.json.encode(steps))


@cache
def _log_decoder(game: str) -> msgspec.json.Decoder[Any]:
    rules = load_game(game).rules
    events: Any = tuple[rules.event_type | Resigned, ...]  # type: ignore[name-defined]
    fields = [("number", int), ("mover", int | None), ("events", events)]
    step = msgspec.defstruct(
        "Step", [*fields, ("view", rules.view_type), ("stood_in", bool, False)]
    )
    return msgspec.json.Decoder(list[step])  # type: ignore[valid-type]
