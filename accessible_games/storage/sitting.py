"""What is stored of a game."""

from typing import Protocol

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


class Journal(Protocol):
    """Where one game is kept. No other running copy of the program can open it meanwhile."""

    def save(self, sitting: Sitting) -> None:
        """Durable on return, in one transaction. A failure is reported, never raised."""

    def close(self) -> None: ...


class NoJournal:
    """For games that are not kept, such as a guided one."""

    def save(self, sitting: Sitting) -> None:
        pass

    def close(self) -> None:
        pass
