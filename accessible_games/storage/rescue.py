"""Replaces a damaged database with a new one that holds whatever could still be read."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from accessible_games.storage.connections import log_of, open_for_reading, open_for_writing
from accessible_games.storage.files import move_aside
from accessible_games.storage.locks import error_code
from accessible_games.storage.schema import TABLES

_LONGEST_GAP = 50_000
"""Row numbers to try beyond a damaged page. Each stored move uses up one."""


def set_aside(path: Path) -> Path:
    """Rename the database, together with the log that holds its latest moves."""
    aside = move_aside(path)
    with suppress(FileNotFoundError):
        log_of(path).replace(log_of(aside))
    path.with_name(f"{path.name}-shm").unlink(missing_ok=True)
    return aside


def salvage(damaged: Path, path: Path) -> int:
    """Copy each readable row into a new database, and return how many games it now has."""
    with closing(open_for_reading(damaged)) as old, closing(open_for_writing(path)) as new, new:
        with suppress(sqlite3.Error):
            old.execute("PRAGMA writable_schema = ON")  # Lets SQLite read a truncated file.
        new.execute("BEGIN IMMEDIATE")
        for table, columns in TABLES.items():
            insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})"
            for row in _readable_rows(old, table):
                # A mangled row can have the wrong shape, types or encoding.
                with suppress(sqlite3.IntegrityError, sqlite3.ProgrammingError, UnicodeError):
                    new.execute(insert, row)
        return int(new.execute("SELECT count(*) FROM games").fetchone()[0])


def _readable_rows(connection: sqlite3.Connection, table: str) -> Iterator[tuple[Any, ...]]:
    """Each row is looked up afresh, because a scan would end at the first damaged page."""
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    number = last_good = 0
    while number - last_good < _LONGEST_GAP:
        try:
            found = connection.execute(query, (number,)).fetchone()
        except (sqlite3.Error, UnicodeError, OverflowError) as error:
            if error_code(error) in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
                return  # The header or the table itself is gone.
            number += 1
            continue
        if found is None:
            return
        if found[0] >= number:  # A damaged page can also answer with an earlier row.
            yield found[1:]
            number = last_good = found[0]
        number += 1
