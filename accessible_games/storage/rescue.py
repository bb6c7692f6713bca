"""Replaces a damaged database with a new one that holds whatever could still be read."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from accessible_games.storage.connections import log_of, open_for_reading, open_for_writing
from accessible_games.storage.errors import error_code
from accessible_games.storage.files import move_aside, remove, rename
from accessible_games.storage.schema import TABLES

_LONGEST_GAP = 50_000
"""Row numbers to try beyond a damaged page. Each stored move uses up one."""


def rescue(path: Path) -> tuple[Path, int]:
    """Returns where the damaged file is now, and how many games the new one has.

    The new one is complete before the old one goes, so after a failure all can be tried again.
    """
    draft = path.with_stem(f"{path.stem}-neu")
    _remove_database(draft)
    try:
        games = _salvage(path, draft)
        aside = _set_aside(path)
    except BaseException:
        _remove_database(draft)
        raise
    try:
        rename(draft, path)
    except OSError:
        _move_database(aside, path)
        raise
    return aside, games


def _set_aside(path: Path) -> Path:
    """Rename the database, together with the log that holds its latest moves."""
    aside = move_aside(path)
    try:
        _move_log(path, aside)
    except OSError:
        rename(aside, path)
        raise
    return aside


def _move_database(source: Path, target: Path) -> None:
    rename(source, target)
    _move_log(source, target)


def _move_log(source: Path, target: Path) -> None:
    with suppress(FileNotFoundError):
        rename(log_of(source), log_of(target))
    remove(_index_of(source))


def _remove_database(path: Path) -> None:
    for file in (path, log_of(path), _index_of(path)):
        remove(file)


def _index_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-shm")


def _salvage(damaged: Path, path: Path) -> int:
    """Copy each readable row into a new database, and return how many games it now has."""
    with closing(open_for_reading(damaged)) as old, closing(open_for_writing(path)) as new:
        with suppress(sqlite3.Error):
            old.execute("PRAGMA writable_schema = ON")  # Lets SQLite read a truncated file.
        # Without a log, all is in the one file that will be renamed.
        new.execute("PRAGMA journal_mode = MEMORY")
        new.execute("BEGIN IMMEDIATE")
        for table, columns in TABLES.items():
            insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})"
            for row in _readable_rows(old, table):
                # A mangled row can have the wrong shape, types or encoding.
                with suppress(sqlite3.IntegrityError, sqlite3.ProgrammingError, UnicodeError):
                    new.execute(insert, row)
        new.execute("COMMIT")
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
