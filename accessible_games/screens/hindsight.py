"""A stored game as those at this keyboard may see it, in the replay and in a transcript."""

from typing import NamedTuple

from accessible_games.engine.match import Match
from accessible_games.engine.rules import LISTENER
from accessible_games.games.game import Game
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.registry import load_game
from accessible_games.games.sitting import Tally
from accessible_games.storage.guest_game import GuestGame, StoredGame, game_of
from accessible_games.table.news import Update
from accessible_games.table.table import log_of


class Hindsight(NamedTuple):
    game: Game
    players: tuple[Player, ...]
    tally: Tally
    """Before this game."""
    seats: tuple[int, ...]
    """Those whose secrets may be shown, or `LISTENER` alone."""
    logs: tuple[tuple[Update, ...], ...]
    """One for each of `seats`."""
    you: int | None
    """The seat to address as "du", if just one person played at this keyboard."""


def in_hindsight(stored: StoredGame) -> Hindsight:
    """Nobody learns more afterwards than they could have known at the table."""
    game = load_game(game_of(stored))
    kinds = [player.kind for player in stored.players]
    people = tuple(seat for seat, kind in enumerate(kinds) if kind is Kind.PERSON)
    seats: tuple[int, ...]
    logs: tuple[tuple[Update, ...], ...]
    if isinstance(stored, GuestGame):
        seats = people = (stored.seat,)
        log = (Update(s.number, s.mover, s.events, s.view, (), s.stood_in) for s in stored.log())
        logs = (tuple(log),)
    else:
        # Where only computers played, we looked over the first one's shoulder.
        seats = people or ((LISTENER,) if Kind.GUEST in kinds else (0,))
        match = Match.replay(game.rules, stored.record)
        logs = tuple(log_of(match, seat, 0, stored.outcome, stored.stood_in) for seat in seats)
    you = people[0] if len(people) == 1 else None
    return Hindsight(game, stored.players, stored.tally, seats, logs, you)
