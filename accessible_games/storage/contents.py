"""The parts behind the archive, put together."""

from pathlib import Path

from accessible_games.dialogue.ports import Fault, Report
from accessible_games.storage.catalogue import Catalogue
from accessible_games.storage.database import Database
from accessible_games.storage.days import Days
from accessible_games.storage.files import Cause
from accessible_games.storage.game_rows import GameRows
from accessible_games.storage.guest_keeper import GuestKeeper
from accessible_games.storage.notes import Notes
from accessible_games.storage.pending_writes import PendingWrites
from accessible_games.storage.puzzles import PuzzleProgress
from accessible_games.storage.rescue import ReportPercent
from accessible_games.storage.worker import Worker


class Contents:
    """Making one touches no file."""

    def __init__(
        self, folder: Path, report: Report, progress: ReportPercent, worker: Worker
    ) -> None:
        self._report = report
        self._database = Database(folder, report, progress)
        self._pending = PendingWrites(self._database)
        self._rows = GameRows(self._database, report)
        self._told_loss = False
        self.guest_games = GuestKeeper(self._pending, self._rows)
        self.games = Catalogue(worker, self._pending, self._rows, self.guest_games, report)
        self.notes = Notes(self._database, self._pending)
        self.puzzles = PuzzleProgress(self._database, self._pending)
        self.days = Days(worker, self._database, self._pending)

    def has_played(self, game: str) -> bool:
        if self.notes.was_guided(game):
            return True
        return any(row.game == game for row in self.games.ledger().figures)

    def why_unsaved(self) -> Cause | None:
        self._pending.catch_up()
        if self._would_lose_moves:
            # Closing frees the room of SQLite's log, which may be enough.
            self._database.close()
            self._pending.catch_up()
        return self._database.outage if self._would_lose_moves else None

    @property
    def _would_lose_moves(self) -> bool:
        return self.games.would_lose_moves or self.days.would_lose_moves

    def close(self) -> None:
        self.games.abandon_journals()
        if not self._told_loss and self.why_unsaved():
            self._told_loss = True
            self._report(Fault("storage-lost"))
        self._database.close()
