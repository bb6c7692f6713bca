"""Keeps one game in the database, for the one copy of the program that holds its lock."""

import time
from typing import Protocol

import msgspec

from accessible_games.games.sitting import Sitting
from accessible_games.storage.database import Database
from accessible_games.storage.locks import FILE_ERRORS, Lock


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


class GameJournal:
    def __init__(self, database: Database, game_id: str, lock: Lock | None = None) -> None:
        """A new game comes without a lock, and takes one before it is first written."""
        self._database = database
        self._id = game_id
        self._lock = lock
        self._latest: Sitting | None = None
        self._stored = True

    def save(self, sitting: Sitting) -> None:
        """Writes the whole game, so one success makes up for every failure before it."""
        self._latest, self._stored = sitting, False
        try:
            self._lock = self._lock or Lock(self._database.path.parent, self._id)
        except FILE_ERRORS as error:
            self._database.fail(error)
            return
        text = msgspec.json.encode(sitting).decode()
        self._stored = self._database.write(
            "INSERT OR REPLACE INTO games (id, finished, saved, sitting) VALUES (?, ?, ?, ?)",
            (self._id, sitting.outcome is not None, int(time.time()), text),
        )

    def close(self) -> None:
        """The players leave the game. One that never got going is not worth listing."""
        if self._latest and _untouched(self._latest):
            self.delete()
        elif self._latest and not self._stored:
            self.save(self._latest)
        self._release(for_good=bool(self._latest and self._latest.outcome and self._stored))

    def delete(self) -> bool:
        deleted = self._database.write("DELETE FROM games WHERE id = ?", (self._id,))
        self._release(for_good=deleted)
        return deleted

    def abandon(self) -> None:
        """Let go of the game and leave it as stored, just as a kill would."""
        self._release(for_good=False)

    def _release(self, for_good: bool) -> None:
        if self._lock and for_good:
            self._lock.discard()
        elif self._lock:
            self._lock.close()
        self._lock = self._latest = None


def _untouched(sitting: Sitting) -> bool:
    """A rematch does not count as untouched: it carries the tally of its series."""
    tally = sitting.tally
    return not (sitting.record.steps or sitting.undone or any(tally.wins) or tally.draws)
