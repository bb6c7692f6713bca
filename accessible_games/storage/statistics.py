"""Counts finished games. Nothing is stored, so an undone ending simply stops counting."""

from collections.abc import Iterable
from dataclasses import dataclass

from accessible_games.games.lineup import Kind
from accessible_games.games.registry import DEFAULT_LEVEL, GAMES
from accessible_games.games.sitting import Sitting

LEVELS = ("leicht", "mittel", "schwer", "meister", "")
"""Weakest first. The empty one stands for a game among people only."""


@dataclass
class Figures:
    """How one person has done in one game at one level: that of the strongest computer."""

    name: str
    game: str
    level: str
    played: int = 0
    won: int = 0
    drawn: int = 0
    streak: int = 0
    """Wins in a row, up to the latest game."""
    best_streak: int = 0
    undone: int = 0
    hinted: int = 0

    def count(self, sitting: Sitting, seat: int) -> None:
        outcome = sitting.outcome
        assert outcome
        won = seat in outcome.credited
        self.played += 1
        self.won += won
        self.drawn += not (outcome.winners or outcome.losers or seat in outcome.resigned)
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.undone += sitting.undone
        self.hinted += sitting.hinted


def figures_of(sittings: Iterable[Sitting]) -> list[Figures]:
    """From finished games, oldest first. Sorted by name, game and level.

    Letter case does not tell two people apart, and the latest spelling is used.
    """
    rows: dict[tuple[str, int, int], Figures] = {}
    spellings: dict[str, str] = {}
    for sitting in sittings:
        game, level = sitting.record.game, _level(sitting)
        for seat, player in enumerate(sitting.players):
            if player.kind is not Kind.COMPUTER:
                spellings[player.name.casefold()] = player.name
                key = player.name.casefold(), list(GAMES).index(game), LEVELS.index(level)
                rows.setdefault(key, Figures(player.name, game, level)).count(sitting, seat)
    for (person, _, _), figures in rows.items():
        figures.name = spellings[person]
    return [rows[key] for key in sorted(rows)]


def _level(sitting: Sitting) -> str:
    levels = {p.level or DEFAULT_LEVEL for p in sitting.players if p.kind is Kind.COMPUTER}
    return next((level for level in reversed(LEVELS) if level in levels), "")
