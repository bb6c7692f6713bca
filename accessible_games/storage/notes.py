"""Small things that are remembered between starts, each under a key."""

from functools import partial

from accessible_games.storage.backlog import Backlog
from accessible_games.storage.database import Database


class Notes:
    def __init__(self, database: Database, backlog: Backlog) -> None:
        self._database = database
        self._backlog = backlog
        self._written: dict[str, bytes] = {}

    def read(self, key: str) -> bytes:
        """Empty if there is no such note."""
        if ("note", key) in self._backlog:
            return self._written[key]
        rows = self._database.read("SELECT CAST(value AS BLOB) FROM notes WHERE key = ?", (key,))
        return bytes(rows[0][0] or b"") if rows else b""

    def write(self, key: str, content: bytes) -> None:
        self._written[key] = content
        statement = "REPLACE INTO notes VALUES (?, ?)"
        write = partial(self._database.write, statement, (key, content.decode()))
        self._backlog.add(("note", key), write)
