"""Keeps one game in the database, for the one copy of the program that holds its lock."""

import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Protocol, TypeVar

import msgspec

from accessible_games.games.ladder import START
from accessible_games.games.sitting import Sitting
from accessible_games.storage.game_rows import GameRows
from accessible_games.storage.locks import Lock
from accessible_games.storage.pending_writes import PendingWrites
from accessible_games.storage.worker import Worker

T = TypeVar("T")
StrengthsSoon = Callable[[str, Sequence[str]], Future[list[float]]]
"""From a game and names, how strong each of these people is at it."""


def new_id() -> str:
    """A random id cannot collide with another copy's, even in a database made anew."""
    return os.urandom(8).hex()


class Journal(Protocol):
    """Where one game is kept. No other running copy of the program can open it meanwhile.

    Any thread may call the methods. They take effect in the order of the calls.
    """

    id: str
    """Names the game: the same after an undo, and when it is resumed."""
    strengths_soon: StrengthsSoon

    def save_soon(self, sitting: Sitting) -> Future[None]:
        """Durable once the future is done, which cannot be cancelled. A failure is reported."""

    def close(self) -> None:
        """Does not block. Later saves are ignored."""


def _done(result: T) -> Future[T]:
    future: Future[T] = Future()
    future.set_result(result)
    return future


def all_new(game: str, names: Sequence[str]) -> Future[list[float]]:
    return _done([START] * len(names))


class NoJournal:
    """For games that are not kept, such as a guided one."""

    def __init__(self, strengths_soon: StrengthsSoon = all_new) -> None:
        self.id = new_id()
        self.strengths_soon = strengths_soon

    def save_soon(self, sitting: Sitting) -> Future[None]:
        return _done(None)

    def close(self) -> None:
        pass


class GameJournal:
    """The methods of `Journal` go through the worker. All others are for its thread alone."""

    def __init__(
        self,
        worker: Worker,
        pending: PendingWrites,
        rows: GameRows,
        strengths_soon: StrengthsSoon,
        game_id: str,
        lock: Lock | None,
    ) -> None:
        """Without a lock, as for a new game or in a read-only folder, it takes one to write."""
        self.id = game_id
        self.strengths_soon = strengths_soon
        self.left = False
        self.latest: Sitting | None = None
        self.stored: Sitting | None = None
        """The game as it was last read from the disk, or written to it."""
        self.saved = 0.0
        """Unix time of the latest move."""
        self._worker = worker
        self._pending = pending
        self._rows = rows
        self._lock = lock
        self._row_id = game_id

    def save_soon(self, sitting: Sitting) -> Future[None]:
        return self._worker.soon(partial(self.take, sitting))

    def close(self) -> None:
        self._worker.later(self._leave)

    @property
    def unsaved(self) -> Sitting | None:
        """The game, if it has moves that the disk has not taken yet."""
        if self.latest and self.id in self._pending and not _untouched(self.latest):
            return self.latest
        return None

    @property
    def would_lose_moves(self) -> bool:
        on_disk = self.stored.record.steps if self.stored else ()
        return self.unsaved is not None and self.unsaved.record.steps != on_disk

    def take(self, sitting: Sitting) -> None:
        """Writes the whole game, so one success makes up for every failure before it."""
        if self.left:
            return
        self.latest, self.saved = sitting, time.time()
        if not self._lock and sitting == self.stored:
            self._pending.drop(self.id)  # Resuming alone is no reason for a second game.
        else:
            self._pending.add(self.id, partial(self._write, sitting))

    def abandon(self) -> None:
        """Let go of the game as it is. The lock stays until its last move is on the disk."""
        self.left = True
        if self.id not in self._pending:
            self._release(for_good=bool(self.latest and self.latest.outcome))

    def take_over(self, left: "GameJournal") -> None:
        """Continue the game of a journal that was left with unsaved moves."""
        self._lock, self._row_id, self.stored = left._lock, left._row_id, left.stored
        left._lock = left.latest = None

    def _leave(self) -> None:
        """The players leave the game. One that never got going is not worth listing."""
        if self.left:
            return
        if not (self.latest and _untouched(self.latest)):
            self._pending.catch_up()
        elif self.stored:
            self._pending.add(self.id, self._erase)
        else:
            self._pending.drop(self.id)
            self._release(for_good=True)
        self.abandon()

    def _write(self, sitting: Sitting) -> bool:
        if not self._locked():
            return False
        finished = sitting.outcome is not None
        if not self._rows.write(self._row_id, finished, self.saved, msgspec.json.encode(sitting)):
            return False
        self.stored = sitting
        if self.left:
            self._release(for_good=finished)
        return True

    def _erase(self) -> bool:
        erased = self._locked() and self._rows.delete(self._row_id)
        if erased:
            self._release(for_good=True)
        return erased

    def _locked(self) -> bool:
        """If another copy got at the game while we had no lock, ours becomes a game of its own."""
        if self._lock:
            return True
        try:
            with suppress(TimeoutError):
                self._lock = self._rows.lock(self._row_id)
            if not self._lock or (self.stored and self._rows.peek(self._row_id) != self.stored):
                if self._lock:
                    self._lock.close()
                self._lock, self._row_id, self.stored = None, new_id(), None
                self._lock = self._rows.lock(self._row_id)
        except OSError as error:
            self._rows.database.fail(error)
            return False
        return True

    def _release(self, for_good: bool) -> None:
        if self._lock:
            self._lock.close(for_good)
        self._lock = self.latest = None


def _untouched(sitting: Sitting) -> bool:
    """A rematch does not count as untouched: it carries the tally of its series."""
    tally = sitting.tally
    return not (sitting.record.steps or sitting.undone or any(tally.wins) or tally.draws)
