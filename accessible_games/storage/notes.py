"""Small things that are remembered between starts, each under a key."""

from functools import partial

import msgspec

from accessible_games.games.lineup import Setup
from accessible_games.storage.checks import decoded_setup
from accessible_games.storage.database import Database
from accessible_games.storage.pending_writes import PendingWrites


class Notes:
    def __init__(self, database: Database, pending: PendingWrites) -> None:
        self._database = database
        self._pending = pending
        self._written: dict[str, bytes] = {}

    def last_setup(self, game: str) -> Setup | None:
        try:
            return decoded_setup(self._read(f"setup {game}"), game)
        except ValueError:
            return None

    def remember(self, setup: Setup) -> None:
        self._write(f"setup {setup.game}", msgspec.json.encode(setup))

    def was_guided(self, game: str) -> bool:
        return bool(self._read(f"guided {game}"))

    def note_guided(self, game: str) -> None:
        self._write(f"guided {game}", b"true")

    def _read(self, key: str) -> bytes:
        """Empty if there is no such note."""
        if ("note", key) in self._pending:
            return self._written[key]
        rows = self._database.read("SELECT CAST(value AS BLOB) FROM notes WHERE key = ?", (key,))
        return bytes(rows[0][0] or b"") if rows else b""

    def _write(self, key: str, content: bytes) -> None:
        self._written[key] = content
        statement = "REPLACE INTO notes VALUES (?, ?)"
        write = partial(self._database.write, statement, (key, content.decode()))
        self._pending.add(("note", key), write)
