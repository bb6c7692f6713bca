"""All stored games, and the little else that is remembered between starts.

Any thread may call any method, and the calls take effect in their order. One that returns
something, or may raise, blocks until the disk has answered; screens use `from_disk` for those.
The others return at once.

No method raises for a file problem: it is reported once, and play goes on. What the disk did
not take is kept in memory, and tried again with each later write and at the end.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple
from weakref import WeakSet

import msgspec

from accessible_games.dialogue.ports import Fault, Report
from accessible_games.engine.rules import Outcome
from accessible_games.games.lineup import Player, Setup
from accessible_games.games.sitting import Sitting, Tally
from accessible_games.storage.backlog import Backlog
from accessible_games.storage.checks import decoded_setup
from accessible_games.storage.database import Database
from accessible_games.storage.game_rows import LAST_NUMBER, GameRows, GameUnavailable
from accessible_games.storage.guest_game import KnownStep, StoredGame, game_of
from accessible_games.storage.guest_keeper import GuestKeeper
from accessible_games.storage.journal import GameJournal, Journal, new_id
from accessible_games.storage.locks import Lock
from accessible_games.storage.notes import Notes
from accessible_games.storage.puzzles import PuzzleProgress
from accessible_games.storage.statistics import Figures, figures_of
from accessible_games.storage.worker import Worker

_LAST_SECOND = 2**32


class Summary(NamedTuple):
    id: str
    game: str
    players: tuple[Player, ...]
    time: datetime
    """Of the latest move, in local time."""
    outcome: Outcome | None = None


class Archive:
    def __init__(self, folder: Path, report: Report) -> None:
        self.folder = folder
        self._report = report
        self._worker = Worker()
        self._database = Database(folder, report)
        self._backlog = Backlog(self._database)
        self._rows = GameRows(self._database, report)
        self._notes = Notes(self._database, self._backlog)
        self._guest_keeper = GuestKeeper(self._backlog, self._rows)
        self._journals: WeakSet[GameJournal] = WeakSet()
        self._told_loss = False
        self.puzzles = PuzzleProgress(self._worker, self._database, self._backlog)

    # Games at this computer's own tables

    def new_journal(self) -> Journal:
        """Does not block."""
        return self._journal(new_id())

    def claim(self, game_id: str) -> tuple[Sitting, Journal]:
        """An unfinished game, for this copy alone until the journal closes. See `load`."""
        return self._worker.now(partial(self._claim, game_id))

    def claim_latest(self) -> tuple[Sitting, Journal] | None:
        """The newest unfinished game that opens. Why newer ones do not is reported."""
        told = []
        for summary in self.unfinished():
            try:
                return self.claim(summary.id)
            except GameUnavailable as refusal:
                if refusal.fault not in told:
                    told.append(refusal.fault)
                    self._report(refusal.fault)
        return None

    def delete(self, game_id: str) -> None:
        """Raises `GameUnavailable` if another copy is playing it, or if it cannot be deleted."""
        self._worker.now(partial(self._delete, game_id))

    # Games at other tables

    def keep_guest_game(
        self,
        origin: str,
        game: str,
        players: Sequence[Player],
        tally: Tally,
        log: Sequence[KnownStep],
        undone: bool = False,
        hinted: bool = False,
    ) -> None:
        """Tell how a guest's game stands, as often as you like. `origin` is the host's id for it.

        It is kept, once, as long as `log` ends in an outcome. A listener's is not kept.
        """
        keep = self._guest_keeper.keep
        self._worker.later(partial(keep, origin, game, players, tally, tuple(log), undone, hinted))

    # Looking back

    def unfinished(self) -> Iterator[Summary]:
        """Newest first, read only as far as the caller goes. Unsaved ones are among them."""
        unsaved = self._worker.now(self._unsaved_summaries)
        yield from unsaved.values()
        for summary, _ in self._games(finished=False):
            if summary.id not in unsaved:
                yield summary

    def finished(self) -> Iterator[Summary]:
        """Newest first, read only as far as the caller goes."""
        return (summary for summary, _ in self._games(finished=True))

    def load(self, game_id: str) -> StoredGame:
        """A game to look at, checked by replaying it. Raises `GameUnavailable`."""
        return self._worker.now(partial(self._load, game_id))

    def statistics(self) -> list[Figures]:
        games = self._games(finished=True, newest_first=False)
        ended = ((summary.id, stored) for summary, stored in games if stored.outcome)
        return self._worker.now(partial(figures_of, ended))

    # The set-up menu's memory

    def last_setup(self, game: str) -> Setup | None:
        """None also if it no longer fits the game: the set-up menu then starts afresh."""
        try:
            return decoded_setup(self._worker.now(partial(self._notes.read, f"setup {game}")), game)
        except ValueError:
            return None

    def remember(self, setup: Setup) -> None:
        self._write_note(f"setup {setup.game}", msgspec.json.encode(setup))

    def has_played(self, game: str) -> bool:
        """Whether a game of this kind, or its guided game, was ever played to the end here."""
        return self._worker.now(
            lambda: bool(self._notes.read(f"guided {game}")) or self._rows.any_finished(game)
        )

    def note_guided(self, game: str) -> None:
        """The guided game was played to its end."""
        self._write_note(f"guided {game}", b"true")

    def was_offered(self, name: str) -> bool:
        return bool(self._worker.now(partial(self._notes.read, f"offered {name}")))

    def note_offered(self, name: str) -> None:
        self._write_note(f"offered {name}", b"true")

    # Ending

    def abandon_games(self) -> None:
        """Nobody chose to leave the open games, so even one without a move is kept."""
        self._worker.later(self._abandon_games)

    def wait(self) -> None:
        """Blocks until all earlier calls have taken effect."""
        self._worker.now(lambda: None)

    def close(self) -> None:
        """Blocks until all is written that can be, and reports the moves that cannot."""
        self._worker.now(self._close)

    # On the worker's thread, but for `_journal`, `_games` and `_write_note`

    def _journal(self, game_id: str, lock: Lock | None = None) -> GameJournal:
        journal = GameJournal(self._worker, self._backlog, self._rows, game_id, lock)
        self._worker.later(partial(self._journals.add, journal))
        return journal

    def _claim(self, game_id: str) -> tuple[Sitting, Journal]:
        if left := self._left_unsaved().get(game_id):
            sitting = _unfinished(left.unsaved)
            journal = self._journal(game_id, left.hand_over())
            journal.take(sitting)
            return sitting, journal
        lock = self._lock(game_id)
        if lock is None:  # The stored game must then stay as it is, so play goes on in a new one.
            return _unfinished(self._rows.load(game_id)), self.new_journal()
        try:
            return _unfinished(self._rows.load(game_id)), self._journal(game_id, lock)
        except GameUnavailable:
            lock.close()
            raise

    def _load(self, game_id: str) -> StoredGame:
        left = self._left_unsaved().get(game_id)
        return (left and left.unsaved) or self._rows.load(game_id)

    def _delete(self, game_id: str) -> None:
        self._backlog.catch_up()
        lock = None if game_id in self._backlog else self._lock(game_id)
        if lock is None:
            raise GameUnavailable(Fault("storage-game-kept"))
        with closing(lock):
            if not self._rows.delete(game_id):
                raise GameUnavailable(Fault("storage-game-kept"))
            lock.discard()

    def _lock(self, game_id: str) -> Lock | None:
        """None where no lock can be made, as in a read-only folder."""
        try:
            return self._rows.lock(game_id)
        except TimeoutError as error:
            raise GameUnavailable(Fault("storage-game-taken")) from error
        except OSError as error:
            self._database.fail(error)
            return None

    def _left_unsaved(self) -> dict[str, GameJournal]:
        self._backlog.catch_up()
        return {j.id: j for j in self._journals if j.left and j.unsaved}

    def _unsaved_summaries(self) -> dict[str, Summary]:
        journals = sorted(self._left_unsaved().values(), key=lambda journal: -journal.saved)
        return {
            journal.id: _summary(journal.id, journal.saved, journal.unsaved)
            for journal in journals
            if journal.unsaved and not journal.unsaved.outcome
        }

    def _games(
        self, finished: bool, newest_first: bool = True
    ) -> Iterator[tuple[Summary, StoredGame]]:
        """Each batch is a query of its own, so that an open list holds no transaction."""
        if finished:  # `unfinished` has done this already.
            self._worker.now(self._backlog.catch_up)
        edge = LAST_NUMBER if newest_first else 0
        edges: set[int] = set()  # A damaged index could lead round in a circle.
        while edge not in edges:
            edges.add(edge)
            batch = self._worker.now(partial(self._rows.batch, finished, newest_first, edge))
            for row in batch:
                edge = row.number
                if stored := self._worker.now(partial(self._rows.listed, row)):
                    yield _summary(row.id, row.saved, stored), stored

    def _write_note(self, key: str, content: bytes) -> None:
        self._worker.later(partial(self._notes.write, key, content))

    def _abandon_games(self) -> None:
        for journal in self._journals:
            journal.abandon()

    def _close(self) -> None:
        self._abandon_games()
        self._backlog.catch_up()
        lost = self._guest_keeper.unsaved or any(journal.unsaved for journal in self._journals)
        if lost and not self._told_loss:
            self._told_loss = True
            self._report(Fault("storage-lost"))
        self._database.close()


def _unfinished(stored: StoredGame | None) -> Sitting:
    if not isinstance(stored, Sitting) or stored.outcome:
        raise GameUnavailable(Fault("storage-game-over"))
    return stored


def _summary(game_id: str, saved: float, stored: StoredGame) -> Summary:
    time = datetime.fromtimestamp(min(max(saved, 0), _LAST_SECOND))
    return Summary(game_id, game_of(stored), stored.players, time, stored.outcome)
