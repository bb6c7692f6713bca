"""The changes that one guest was told, kept so that a cut loses none."""

from functools import reduce

from accessible_games.network import limits
from accessible_games.table.news import Moved, Rewound, Seated, applied

StateNews = Seated | Moved | Rewound


class Backlog:
    """It holds only what the table has announced, and so nothing that is not stored yet."""

    def __init__(self) -> None:
        self.sent = 0
        """The latest stamp that went into a connection. It may not have arrived."""
        self._games: list[tuple[Seated, list[Moved | Rewound]]] = []

    def add(self, news: StateNews) -> None:
        if isinstance(news, Seated):
            # A game that the guest missed from start to end is of no use to them.
            known = [game for game in self._games if game[0].stamp <= self.sent]
            self._games = [*known[-limits.KEPT_GAMES :], (news, [])]
            return
        seated, changes = self._games[-1]
        changes.append(news)
        if len(changes) > 2 * limits.LONGEST_GAME:  # Moves and undos without end.
            self._games[-1] = reduce(applied, changes, seated), []

    def after(self, stamp: int) -> list[StateNews]:
        """For a program that knows everything up to `stamp`."""
        everything = (news for seated, changes in self._games for news in (seated, *changes))
        return [news for news in everything if news.stamp > stamp]

    def afresh(self) -> list[StateNews]:
        """For a program that knows nothing: the game as its player left it, and what came after."""
        if not self._games:
            return []
        known = [game for game in self._games if game[0].stamp <= self.sent]
        seated, changes = known[-1] if known else self._games[-1]
        if known:
            changes = [change for change in changes if change.stamp <= self.sent]
        seated = reduce(applied, changes, seated)
        return [seated, *self.after(seated.stamp)]
