"""A game with the people round it, as it is played and stored."""

from msgspec import Struct

from accessible_games.engine.record import Record
from accessible_games.engine.rules import Outcome
from accessible_games.games.lineup import Player


class Tally(Struct, frozen=True):
    """The score of a series of rematches."""

    wins: tuple[int, ...]
    """By seat."""
    draws: int = 0

    def after(self, outcome: Outcome | None) -> "Tally":
        if outcome is None:
            return self
        wins = tuple(count + (seat in outcome.credited) for seat, count in enumerate(self.wins))
        return Tally(wins, self.draws + (not outcome.winners and not outcome.losers))


class Sitting(Struct, frozen=True):
    """A match and the people round it."""

    record: Record
    players: tuple[Player, ...]
    """By seat."""
    tally: Tally
    """Before this game."""
    outcome: Outcome | None = None
    undone: bool = False
    hinted: bool = False
    braille_secrets: bool = False
