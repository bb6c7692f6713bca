"""Locks between running copies of the program, and what SQLite's errors mean.

A lock is an open write transaction on an empty SQLite file. So the same code works on every
platform, and the operating system frees the lock when its process dies.
"""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from accessible_games.storage.files import Cause, cause_of

FILE_ERRORS = (OSError, sqlite3.Error)
PATIENCE_SECONDS = 5.0
"""How long to wait for another copy, which normally needs milliseconds."""

# SQLite says "full" for some writes only. A quota, or no room for its index, is an I/O error.
_NO_ROOM = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMOPEN", "SQLITE_IOERR_SHMSIZE")


def error_code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def cause(error: Exception, folder: Path) -> Cause:
    if isinstance(error, OSError):
        return cause_of(error)
    code = error_code(error)
    if code == sqlite3.SQLITE_BUSY:
        return "locked"
    if code == sqlite3.SQLITE_READONLY or not os.access(folder, os.W_OK):
        return "readonly"
    return "full" if getattr(error, "sqlite_errorname", "") in _NO_ROOM else "other"


class Lock:
    def __init__(self, folder: Path, name: str, wait: float = 0) -> None:
        """Take the lock, or raise one of `FILE_ERRORS`: with the cause "locked" if it is held."""
        self._path = folder / "sperren" / name
        self._path.parent.mkdir(parents=True, exist_ok=True)
        self._connection = sqlite3.connect(self._path, timeout=wait, isolation_level=None)
        try:
            self._connection.execute("PRAGMA journal_mode = OFF")
            self._connection.execute("BEGIN IMMEDIATE")
            # Never committed. It fails on a protected file, where SQLite would lock nothing.
            self._connection.execute("PRAGMA user_version = 1")
        except sqlite3.Error:
            self._connection.close()
            raise

    def close(self) -> None:
        self._connection.close()

    def discard(self) -> None:
        """Only for what nobody can want again: two could hold a lock whose file was replaced."""
        self.close()
        with suppress(OSError):  # At worst, an empty file stays behind.
            self._path.unlink()
