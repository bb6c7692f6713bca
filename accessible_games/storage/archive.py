"""All stored games, and the little else that is remembered between starts.

No method raises for a file problem: it is reported once, and play goes on.
"""

import os
import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from weakref import WeakSet

import msgspec

from accessible_games.dialogue.ports import Fault, Report
from accessible_games.games.lineup import Player, Setup
from accessible_games.games.registry import GAMES
from accessible_games.games.sitting import Sitting
from accessible_games.storage.checks import check_playable, decoded_setup, decoded_sitting
from accessible_games.storage.database import Database
from accessible_games.storage.files import place, write_new
from accessible_games.storage.journal import GameJournal, Journal
from accessible_games.storage.locks import FILE_ERRORS, Lock, cause
from accessible_games.storage.statistics import Figures, figures_of

_BATCH = 25
_LAST_NUMBER = 2**63 - 1
_LAST_SECOND = 2**32
_ID = re.compile("[0-9a-f]{16}")
# In a damaged file any column can hold anything, so each is forced into its type.
_CONTENT = "CAST(ifnull(sitting, '') AS BLOB)"
_ROWS = (
    f"SELECT number, CAST(ifnull(id, '') AS TEXT), CAST(ifnull(saved, 0) AS INTEGER), {_CONTENT}"
    " FROM games"
)


class Unavailable(Exception):
    """This game cannot be opened or deleted. The caller tells `fault`; it is not reported."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.message)
        self.fault = fault


class Summary(NamedTuple):
    id: str
    game: str
    players: tuple[Player, ...]
    time: datetime
    """Of the latest move, in local time."""


class _Row(NamedTuple):
    number: int
    id: str
    saved: int
    content: bytes


class Archive:
    def __init__(self, folder: Path, report: Report) -> None:
        self.folder = folder
        self._report = report
        self._database = Database(folder, report)
        self._journals: WeakSet[GameJournal] = WeakSet()
        self._unsaved_notes: dict[str, bytes] = {}
        self._passed_over: set[str] = set()
        """Games that cannot be opened and stay in the database. They are told of once."""

    @property
    def saving(self) -> bool:
        """False while saving is off, so that nobody is promised that their game is safe."""
        return not self._database.failing

    def new_journal(self) -> Journal:
        # A random id cannot collide with another copy's, even in a database made anew.
        return self._journal(os.urandom(8).hex())

    def unfinished(self) -> Iterator[Summary]:
        """Newest first, read only as far as the caller goes."""
        return (summary for summary, _ in self._games(finished=False))

    def finished(self) -> Iterator[Summary]:
        """Newest first, read only as far as the caller goes."""
        return (summary for summary, _ in self._games(finished=True))

    def statistics(self) -> list[Figures]:
        games = self._games(finished=True, newest_first=False)
        return figures_of(sitting for _, sitting in games if sitting.outcome)

    def load(self, game_id: str) -> Sitting:
        """A game to look at, checked by replaying it. Raises `Unavailable`."""
        rows = self._database.read(f"{_ROWS} WHERE id = ?", (game_id,))
        if not rows:
            raise Unavailable(Fault("storage-game-gone"))
        return self._opened(_Row(*rows[0]), replay=True)

    def claim(self, game_id: str) -> tuple[Sitting, Journal]:
        """An unfinished game, for this copy alone until the journal closes. See `load`."""
        lock = self._lock(game_id)
        # Without a lock the stored game must stay as it is, so play goes on in a new one.
        journal = self._journal(game_id, lock) if lock else self.new_journal()
        try:
            sitting = self.load(game_id)
            if sitting.outcome:
                raise Unavailable(Fault("storage-game-over"))
        except Unavailable:
            journal.close()
            raise
        return sitting, journal

    def claim_latest(self) -> tuple[Sitting, Journal] | None:
        """The newest unfinished game that opens. Why newer ones do not is reported."""
        told = []
        for summary in self.unfinished():
            try:
                return self.claim(summary.id)
            except Unavailable as refusal:
                if refusal.fault not in told:
                    told.append(refusal.fault)
                    self._report(refusal.fault)
        return None

    def delete(self, game_id: str) -> None:
        """Raises `Unavailable` if another copy is playing the game, or if it cannot be deleted."""
        lock = self._lock(game_id)
        if not (lock and self._journal(game_id, lock).delete()):
            raise Unavailable(Fault("storage-game-kept"))

    def last_setup(self, game: str) -> Setup | None:
        """None also if it no longer fits the game: the set-up menu then starts afresh."""
        try:
            return decoded_setup(self._note(f"setup {game}"), game)
        except ValueError:
            return None

    def remember(self, setup: Setup) -> None:
        self._write_note(f"setup {setup.game}", msgspec.json.encode(setup))

    def was_offered(self, name: str) -> bool:
        return bool(self._note(f"offered {name}"))

    def note_offered(self, name: str) -> None:
        self._write_note(f"offered {name}", b"true")

    def close(self) -> None:
        """Games whose journals are still open stay exactly as they were last saved."""
        for journal in self._journals:
            journal.abandon()
        self._database.close()

    def _journal(self, game_id: str, lock: Lock | None = None) -> GameJournal:
        journal = GameJournal(self._database, game_id, lock)
        self._journals.add(journal)
        return journal

    def _lock(self, game_id: str) -> Lock | None:
        """None where no lock can be made, as in a read-only folder."""
        try:
            return Lock(self.folder, game_id)
        except FILE_ERRORS as error:
            if cause(error, self.folder) == "locked":
                raise Unavailable(Fault("storage-game-taken")) from error
            self._database.fail(error)
            return None

    def _games(
        self, finished: bool, newest_first: bool = True
    ) -> Iterator[tuple[Summary, Sitting]]:
        """Each batch is a query of its own, so that an open list holds no transaction."""
        order = "< ? ORDER BY number DESC" if newest_first else "> ? ORDER BY number"
        query = f"{_ROWS} WHERE finished = ? AND number {order} LIMIT {_BATCH}"
        edge = _LAST_NUMBER if newest_first else 0
        edges: set[int] = set()  # A damaged index could lead round in a circle.
        while edge not in edges:
            edges.add(edge)
            for row in map(_Row._make, self._database.read(query, (finished, edge))):
                edge = row.number
                if row.id in self._passed_over:
                    continue
                try:
                    sitting = self._opened(row, replay=False)
                except Unavailable as refusal:
                    self._report(refusal.fault)
                    continue
                time = datetime.fromtimestamp(min(max(row.saved, 0), _LAST_SECOND))
                yield Summary(row.id, sitting.record.game, sitting.players, time), sitting

    def _opened(self, row: _Row, replay: bool) -> Sitting:
        try:
            sitting = decoded_sitting(row.content)
            if not _ID.fullmatch(row.id):  # It will name a lock file.
                raise ValueError(f"{row.id!r} is no id")
            if sitting.record.game not in GAMES:
                self._passed_over.add(row.id)
                raise Unavailable(Fault("storage-game-unknown"))
            if replay:
                check_playable(sitting)
        except ValueError as error:
            raise Unavailable(self._set_aside(row)) from error
        return sitting

    def _set_aside(self, row: _Row) -> Fault:
        """The row goes only once its content is safe in a file."""
        self._passed_over.add(row.id)
        try:
            aside = write_new(self.folder / "partie-defekt.json", row.content)
        except OSError:
            return Fault("storage-game-damaged", place(self._database.path))
        self._database.write(
            f"DELETE FROM games WHERE number = ? AND {_CONTENT} = ?", (row.number, row.content)
        )
        return Fault("storage-game-damaged", place(aside))

    def _note(self, key: str) -> bytes:
        if key in self._unsaved_notes:
            return self._unsaved_notes[key]
        rows = self._database.read("SELECT CAST(value AS BLOB) FROM notes WHERE key = ?", (key,))
        return bytes(rows[0][0] or b"") if rows else b""

    def _write_note(self, key: str, content: bytes) -> None:
        self._unsaved_notes[key] = content
        if self._database.write("REPLACE INTO notes VALUES (?, ?)", (key, content.decode())):
            del self._unsaved_notes[key]
