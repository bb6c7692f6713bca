"""Decodes what was stored, and trusts none of it. Whatever is wrong raises `ValueError`."""

from collections.abc import Sequence
from itertools import chain
from typing import TypeVar

import msgspec

from accessible_games.engine.match import Match
from accessible_games.engine.rules import Outcome
from accessible_games.games.lineup import Player, Setup
from accessible_games.games.registry import levels_of, load_game
from accessible_games.games.sitting import Sitting
from accessible_games.storage.guest_game import GuestGame, StoredGame, game_of

T = TypeVar("T")


def decoded_game(content: bytes) -> StoredGame:
    """Sound enough to be listed and counted. This imports no game."""
    stored: StoredGame
    if content.startswith(b'{"kept"'):
        stored = _decoded(content, GuestGame)
    else:
        stored = _decoded(content, Sitting)
        if stored.record.seats != len(stored.players):
            raise ValueError("the players do not fit the seats")
    seats = len(stored.players)
    if len(stored.tally.wins) != seats or len(stored.strengths) not in (0, seats):
        raise ValueError("the tally or the strengths do not fit the seats")
    if stored.outcome and not fits(stored.outcome, seats):
        raise ValueError("the outcome does not fit the seats")
    _check_names(stored.players)
    return stored


def without_moves(content: bytes) -> bytes:
    """A `Sitting` with an empty record. The moves are most of it, and counting needs none of them,
    but to tell whom a stand-in played for. No name can hold these texts: JSON escapes quotes."""
    end = content.rfind(b']},"players":')
    start = content.find(b',"chance":[', 0, end) if end > 0 else -1
    rest = content[end:]
    if start < 0 or (b'"stood_in":[' in rest and b'"stood_in":[]' not in rest):
        return content
    return b"".join((content[:start], b',"chance":[', rest))


def fits(outcome: Outcome, seats: int) -> bool:
    """Whether it names only seats that exist, and its sides hold each of them once."""
    for seat in (*outcome.winners, *outcome.losers, *outcome.resigned):
        if not 0 <= seat < seats:
            return False
    if outcome.sides and (() in outcome.sides or sorted(chain(*outcome.sides)) != [*range(seats)]):
        return False
    return len(outcome.points) in (0, seats)


def check_playable(stored: StoredGame) -> None:
    if isinstance(stored, GuestGame):
        outcome = _end_of_log(stored)
    else:
        outcome = Match.replay(load_game(stored.record.game).rules, stored.record).outcome
    if _result(outcome) != _result(stored.outcome):
        raise ValueError("the outcome does not fit the moves")
    _check_levels(game_of(stored), stored.players)


def decoded_setup(content: bytes, game: str) -> Setup:
    setup = _decoded(content, Setup)
    if setup.game != game or setup.starter not in (None, *range(len(setup.players))):
        raise ValueError("the game or the starter does not fit")
    Match(load_game(game).rules, len(setup.players), setup.options)
    _check_names(setup.players)
    _check_levels(game, setup.players)
    return setup


def _result(outcome: Outcome | None) -> object:
    """Formats 1 and 2 stored no points, and a table adds its own seats to `resigned`."""
    if outcome is None:
        return None
    return outcome.winners, outcome.losers, outcome.reason, outcome.sides


def _end_of_log(stored: GuestGame) -> Outcome | None:
    log, seats = stored.log(), len(stored.players)
    if not log or stored.seat not in range(seats):
        raise ValueError("the log is empty, or nobody's")
    for number, step in enumerate(log):
        if (step.number, step.view.seat, step.view.seats) != (number, stored.seat, seats):
            raise ValueError(f"step {number} does not belong in this log")
    outcome: Outcome | None = log[-1].view.outcome
    return outcome


def _decoded(content: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(content, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from error


def _check_names(players: Sequence[Player]) -> None:
    if not "".join([player.name + player.level for player in players]).isprintable():
        raise ValueError("a name or a level has control characters")


def _check_levels(game: str, players: Sequence[Player]) -> None:
    levels = ("", *levels_of(game))
    if any(player.level not in levels for player in players):
        raise ValueError("a player has an unknown level")
