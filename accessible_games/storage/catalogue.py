"""The stored games, and those in memory that the disk has not taken yet.

All but the making of journals is for the worker's thread alone.
"""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import closing
from datetime import datetime
from functools import partial
from itertools import chain
from weakref import WeakSet

from accessible_games.dialogue.ports import Fault, Report
from accessible_games.games.sitting import Sitting
from accessible_games.storage.game_rows import GameRows
from accessible_games.storage.guest_game import StoredGame, game_of
from accessible_games.storage.guest_keeper import GuestKeeper
from accessible_games.storage.journal import GameJournal, NoJournal, new_id
from accessible_games.storage.ledger import Ledger
from accessible_games.storage.ledger_cache import settled_ledger
from accessible_games.storage.locks import Lock
from accessible_games.storage.pending_writes import PendingWrites
from accessible_games.storage.practice import is_practice
from accessible_games.storage.summary import GameUnavailable, Summary
from accessible_games.storage.worker import Worker

_LAST_SECOND = 2**32
_Found = tuple[str, float, StoredGame]
"""A game with its id and the time of its latest move."""


class Catalogue:
    def __init__(
        self,
        worker: Worker,
        pending: PendingWrites,
        rows: GameRows,
        guest_games: GuestKeeper,
        report: Report,
    ) -> None:
        self._worker = worker
        self._pending = pending
        self._rows = rows
        self._guest_games = guest_games
        self._report = report
        self._journals: WeakSet[GameJournal] = WeakSet()

    @property
    def would_lose_moves(self) -> bool:
        as_guest = any(game for _, game in self._guest_games.unsaved().values())
        return as_guest or any(journal.would_lose_moves for journal in self._journals)

    def journal(self, game_id: str = "", lock: Lock | None = None) -> GameJournal:
        parts = self._worker, self._pending, self._rows, self._strengths_soon
        journal = GameJournal(*parts, game_id or new_id(), lock)
        self._worker.later(partial(self._journals.add, journal))
        return journal

    def no_journal(self) -> NoJournal:
        return NoJournal(self._strengths_soon)

    def abandon_journals(self) -> None:
        for journal in self._journals:
            journal.abandon()

    def claim(self, game_id: str) -> tuple[Sitting, GameJournal]:
        if left := self._left_unsaved().get(game_id):
            sitting = _unfinished(left.unsaved)
            journal = self.journal(game_id)
            journal.take_over(left)
            journal.take(sitting)
            return sitting, journal
        lock = self._lock(game_id)
        try:
            sitting = _unfinished(self._rows.load(game_id))
        except GameUnavailable:
            if lock:
                lock.close()
            raise
        journal = self.journal(game_id, lock)
        journal.stored = sitting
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
        _, unsaved = self._unsaved().get(game_id, (0, None))
        return unsaved or self._rows.load(game_id)

    def delete(self, game_id: str) -> None:
        self._pending.catch_up()
        lock = None if game_id in self._pending else self._lock(game_id)
        if lock is None:
            raise GameUnavailable(Fault("storage-game-kept"))
        with closing(lock):
            if not self._rows.delete(game_id):
                raise GameUnavailable(Fault("storage-game-kept"))
            lock.close(for_good=True)

    def summaries(self, finished: bool) -> Iterator[Summary]:
        """Newest first."""
        return (_summary(*each) for each in self._games(finished, newest_first=True))

    def ledger(self) -> Ledger:
        ledger, edge = settled_ledger(self._rows)
        latest = self._games(finished=True, newest_first=False, beyond=edge, skim=True)
        ledger.add((game_id, game) for game_id, _, game in latest)
        return ledger

    def hosted(self) -> dict[str, Sitting]:
        return {
            game_id: game
            for game_id, _, game in self._games(finished=True, newest_first=False)
            if isinstance(game, Sitting) and game.venue and game.outcome and not is_practice(game)
        }

    def _strengths_soon(self, game: str, names: Sequence[str]) -> Future[list[float]]:
        return self._worker.soon(lambda: self.ledger().strengths(game, names))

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

    def _unsaved(self) -> dict[str, tuple[float, StoredGame | None]]:
        """By id, with its time, what the disk should hold instead of what it does."""
        left = {key: (each.saved, each.unsaved) for key, each in self._left_unsaved().items()}
        return {**left, **self._guest_games.unsaved()}

    def _games(
        self, finished: bool, newest_first: bool, beyond: int = 0, skim: bool = False
    ) -> Iterator[_Found]:
        """The one source of the lists and the statistics, so that they agree."""
        unsaved = self._unsaved()
        newest = [
            (game_id, saved, game)
            for game_id, (saved, game) in sorted(unsaved.items(), key=lambda item: item[1][0])
            if game and bool(game.outcome) == finished
        ]
        older = (
            (row.id, row.saved, game)
            for row in self._rows.all(finished, newest_first, beyond)
            if row.id not in unsaved and (game := self._rows.listed(row, skim))
        )
        yield from chain(reversed(newest), older) if newest_first else chain(older, newest)


def _unfinished(stored: StoredGame | None) -> Sitting:
    if not isinstance(stored, Sitting) or stored.outcome:
        raise GameUnavailable(Fault("storage-game-over"))
    return stored


def _summary(game_id: str, saved: float, stored: StoredGame) -> Summary:
    time = datetime.fromtimestamp(min(max(saved, 0), _LAST_SECOND))
    return Summary(
        game_id, game_of(stored), stored.players, time, stored.outcome, is_practice(stored)
    )
