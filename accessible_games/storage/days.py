"""Each person's first attempts at the tasks of the day. They are no games, and count nowhere else.

An attempt is a note, under its day, its game and the person's case-folded name.
"""

import zlib
from concurrent.futures import Future
from contextlib import suppress
from datetime import date
from functools import partial

import msgspec
from msgspec import Struct

from accessible_games.engine.record import Record
from accessible_games.storage.database import Database
from accessible_games.storage.locks import Lock
from accessible_games.storage.pending_writes import PendingWrites
from accessible_games.storage.worker import Worker


class Attempt(Struct, frozen=True):
    day: date
    record: Record
    finished: bool = False
    hinted: bool = False
    misses: int = 0
    """A puzzle's wrong tries, which are not played."""


class Days:
    """Any thread may call the public methods, as with the archive's."""

    def __init__(self, worker: Worker, database: Database, pending: PendingWrites) -> None:
        self._worker = worker
        self._database = database
        self._pending = pending
        self._unsaved: dict[str, dict[str, Attempt]] = {}
        """By person, and then by key."""
        self._locks: dict[tuple[str, str], Lock] = {}
        """By person and game."""
        self._playing: set[tuple[str, str]] = set()

    @property
    def would_lose_moves(self) -> bool:
        """For the worker's thread."""
        return any(self._unsaved.values())

    def attempts(self, name: str) -> list[Attempt]:
        """Oldest first. Blocks."""
        return self._worker.now(partial(self._read, name.casefold()))

    def claim(self, name: str, game: str) -> bool:
        """False if this person is playing this game in another copy. Blocks."""
        return self._worker.now(partial(self._claim, name.casefold(), game))

    def save_soon(self, name: str, attempt: Attempt) -> Future[None]:
        return self._worker.soon(partial(self._save, name.casefold(), attempt))

    def release(self, name: str, game: str) -> None:
        """Other copies stay out until the disk has taken the last move."""

        def leave() -> None:
            self._playing.discard((name.casefold(), game))
            self._unlock(name.casefold(), game)

        self._worker.later(leave)

    def _read(self, person: str) -> list[Attempt]:
        self._pending.catch_up()
        query = "SELECT CAST(key AS BLOB), CAST(value AS BLOB) FROM notes WHERE key LIKE 'day %'"
        found = {}
        for key, content in self._database.read(query):
            if key.split(b" ", 3)[3:] == [person.encode()]:
                with suppress(ValueError, msgspec.DecodeError):  # It can be played anew.
                    found[key.decode()] = msgspec.json.decode(content or b"", type=Attempt)
        return [attempt for _, attempt in sorted((found | self._unsaved.get(person, {})).items())]

    def _claim(self, person: str, game: str) -> bool:
        if (person, game) not in self._locks:
            file = f"heute-{game}-{zlib.crc32(person.encode()):08x}"
            try:
                self._locks[person, game] = Lock(self._database.path.parent, file)
            except TimeoutError:
                return False
            except OSError:
                pass  # Then nothing can be saved either, and that is told.
        self._playing.add((person, game))
        return True

    def _save(self, person: str, attempt: Attempt) -> None:
        key = f"day {attempt.day} {attempt.record.game} {person}"
        unsaved = self._unsaved.setdefault(person, {})
        unsaved[key] = attempt

        def write() -> bool:
            content = msgspec.json.encode(attempt).decode()
            if written := self._database.write("REPLACE INTO notes VALUES (?, ?)", (key, content)):
                del unsaved[key]
                self._unlock(person, attempt.record.game)
            return written

        self._pending.add(("note", key), write)

    def _unlock(self, person: str, game: str) -> None:
        waiting = any(each.record.game == game for each in self._unsaved.get(person, {}).values())
        in_use = waiting or (person, game) in self._playing
        if not in_use and (lock := self._locks.pop((person, game), None)):
            lock.close()
