"""A person's figures in the statistics."""

from collections.abc import Sequence
from dataclasses import dataclass

from accessible_games.engine.rules import Outcome
from accessible_games.games.ladder import ADAPTIVE
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.registry import DEFAULT_LEVEL, LEVELS
from accessible_games.games.sitting import won_or_drawn
from accessible_games.storage.guest_game import StoredGame

_LEVELS = (*LEVELS, ADAPTIVE, "")
LEVEL_ORDER = {level: rank for rank, level in enumerate(_LEVELS)}


@dataclass
class Figures:
    """How one person has done in one game at one level: that of the strongest opponent."""

    name: str
    game: str
    level: str
    """Empty if no computer played against them."""
    played: int = 0
    won: int = 0
    drawn: int = 0
    streak: int = 0
    """Wins in a row, up to the latest game."""
    best_streak: int = 0
    undone: int = 0
    hinted: int = 0

    def count(self, stored: StoredGame, seat: int) -> None:
        outcome = stored.outcome
        assert outcome
        won, drawn = won_or_drawn(outcome, seat)
        self.played += 1
        self.won += won
        self.drawn += drawn
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.undone += stored.undone
        self.hinted += stored.hinted


def level_against(players: Sequence[Player], outcome: Outcome | None, seat: int | None) -> str:
    """That of the strongest computer which is not the seat's partner; empty if there is none."""
    sides = outcome.sides if outcome else ()
    own_side = next((side for side in sides if seat in side), ()) if sides else ()
    strongest = -1
    for other, player in enumerate(players):
        if player.kind is Kind.COMPUTER and other not in own_side:
            strongest = max(strongest, LEVEL_ORDER.get(player.level or DEFAULT_LEVEL, -1))
    return _LEVELS[strongest]
