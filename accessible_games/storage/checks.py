"""Decodes what was stored, and trusts none of it. Whatever is wrong raises `ValueError`."""

from collections.abc import Sequence
from typing import TypeVar

import msgspec

from accessible_games.dialogue.names import printable
from accessible_games.engine.match import Match
from accessible_games.games.lineup import Player, Setup
from accessible_games.games.registry import load_game
from accessible_games.games.sitting import Sitting

T = TypeVar("T")


def decoded_sitting(content: bytes) -> Sitting:
    """Sound enough to be listed and counted. This imports no game."""
    sitting = _decoded(content, Sitting)
    if not sitting.record.seats == len(sitting.players) == len(sitting.tally.wins):
        raise ValueError("the players or the tally do not fit the seats")
    _check_names(sitting.players)
    return sitting


def check_playable(sitting: Sitting) -> None:
    match = Match.replay(load_game(sitting.record.game).rules, sitting.record)
    if match.outcome != sitting.outcome:
        raise ValueError("the outcome does not fit the moves")
    _check_levels(sitting.record.game, sitting.players)


def decoded_setup(content: bytes, game: str) -> Setup:
    setup = _decoded(content, Setup)
    if setup.game != game or setup.starter not in (None, *range(len(setup.players))):
        raise ValueError("the game or the starter does not fit")
    Match(load_game(game).rules, len(setup.players), setup.options)
    _check_names(setup.players)
    _check_levels(game, setup.players)
    return setup


def _decoded(content: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(content, type=kind)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from error


def _check_names(players: Sequence[Player]) -> None:
    if any(printable(text) != text for player in players for text in (player.name, player.level)):
        raise ValueError("a name or a level has control characters")


def _check_levels(game: str, players: Sequence[Player]) -> None:
    levels = ("", *load_game(game).bots)
    if any(player.level not in levels for player in players):
        raise ValueError("a player has an unknown level")
