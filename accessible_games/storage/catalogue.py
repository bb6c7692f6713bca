"""The stored games, and those in memory that the disk has not taken yet.

All but `journal` is for the worker's thread alone.
"""

from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from functools import partial
from weakref import WeakSet

from accessible_games.dialogue.ports import Fault, Report
from accessible_games.games.sitting import Sitting
from accessible_games.storage.game_rows import LAST_NUMBER, GameRows
from accessible_games.storage.guest_game import StoredGame, game_of
from accessible_games.storage.journal import GameJournal, new_id
from accessible_games.storage.locks import Lock
from accessible_games.storage.pending_writes import PendingWrites
from accessible_games.storage.statistics import Figures, figures_of
from accessible_games.storage.summary import GameUnavailable, Summary
from accessible_games.storage.worker import Worker

_LAST_SECOND = 2**32


class Catalogue:
    def __init__(
        self, worker: Worker, pending: PendingWrites, rows: GameRows, report: Report
    ) -> None:
        self._worker = worker
        self._pending = pending
        self._rows = rows
        self._report = report
        self._journals: WeakSet[GameJournal] = WeakSet()

    @property
    def unsaved(self) -> bool:
        return any(journal.would_lose_moves for journal in self._journals)

    def journal(self, game_id: str = "", lock: Lock | None = None) -> GameJournal:
        journal = GameJournal(self._worker, self._pending, self._rows, game_id or new_id(), lock)
        self._worker.later(partial(self._journals.add, journal))
        return journal

    def abandon_journals(self) -> None:
        for journal in self._journals:
            journal.abandon()

    def claim(self, game_id: str) -> tuple[Sitting, GameJournal]:
        if left := self._left_unsaved().get(game_id):
            sitting = _unfinished(left.unsaved)
            journal = self.journal(game_id, left.hand_over())
            journal.take(sitting)
            return sitting, journal
        lock = self._lock(game_id)
        try:
            sitting = _unfinished(self._rows.load(game_id))
        except GameUnavailable:
            if lock:
                lock.close()
            raise
        # Without a lock the stored game must stay as it is, so play goes on in a new one.
        journal = self.journal(game_id, lock) if lock else self.journal()
        journal.resumed = sitting
        return sitting, journal

    def claim_latest(self) -> tuple[Sitting, GameJournal] | None:
        told = []
        for summary in self.summaries(finished=False):
            try:
                return self.claim(summary.id)
            except GameUnavailable as refusal:
                if refusal.fault not in told:
                    told.append(refusal.fault)
                    self._report(refusal.fault)
        return None

    def load(self, game_id: str) -> StoredGame:
        left = self._left_unsaved().get(game_id)
        if left and left.unsaved:
            return left.unsaved
        return self._rows.load(game_id)

    def delete(self, game_id: str) -> None:
        self._pending.catch_up()
        lock = None if game_id in self._pending else self._lock(game_id)
        if lock is None:
            raise GameUnavailable(Fault("storage-game-kept"))
        with closing(lock):
            if not self._rows.delete(game_id):
                raise GameUnavailable(Fault("storage-game-kept"))
            lock.discard()

    def summaries(self, finished: bool) -> Iterator[Summary]:
        """Newest first."""
        unsaved = [
            _summary(journal.id, journal.saved, journal.unsaved)
            for journal in self._left_unsaved().values()
            if journal.unsaved
        ]
        for summary in sorted(unsaved, key=lambda summary: summary.time, reverse=True):
            if bool(summary.outcome) == finished:
                yield summary
        outdated = {summary.id for summary in unsaved}
        for summary, _ in self._stored(finished, newest_first=True):
            if summary.id not in outdated:
                yield summary

    def statistics(self) -> list[Figures]:
        self._pending.catch_up()
        games = self._stored(finished=True, newest_first=False)
        return figures_of((summary.id, stored) for summary, stored in games if stored.outcome)

    def _lock(self, game_id: str) -> Lock | None:
        """None where no lock can be made, as in a read-only folder."""
        try:
            return self._rows.lock(game_id)
        except TimeoutError as error:
            raise GameUnavailable(Fault("storage-game-taken")) from error
        except OSError as error:
            self._rows.database.fail(error)
            return None

    def _left_unsaved(self) -> dict[str, GameJournal]:
        self._pending.catch_up()
        return {each.id: each for each in self._journals if each.left and each.unsaved}

    def _stored(self, finished: bool, newest_first: bool) -> Iterator[tuple[Summary, StoredGame]]:
        """Each batch is a query of its own, so that an open list holds no transaction."""
        edge = LAST_NUMBER if newest_first else 0
        edges: set[int] = set()  # A damaged index could lead round in a circle.
        while edge not in edges:
            edges.add(edge)
            for row in self._rows.batch(finished, newest_first, edge):
                edge = row.number
                if stored := self._rows.listed(row):
                    yield _summary(row.id, row.saved, stored), stored


def _unfinished(stored: StoredGame | None) -> Sitting:
    if not isinstance(stored, Sitting) or stored.outcome:
        raise GameUnavailable(Fault("storage-game-over"))
    return stored


def _summary(game_id: str, saved: float, stored: StoredGame) -> Summary:
    time = datetime.fromtimestamp(min(max(saved, 0), _LAST_SECOND))
    return Summary(game_id, game_of(stored), stored.players, time, stored.outcome)
