"""The tables of the game database, and the way from each version to the next."""

import sqlite3
from collections.abc import Sequence

MIGRATIONS: Sequence[Sequence[str]] = (
    (
        # Each save replaces a game's row, so `number` orders by recency whatever the clock says.
        """CREATE TABLE games (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL UNIQUE,
            finished INTEGER NOT NULL,
            saved INTEGER NOT NULL,
            sitting TEXT NOT NULL
        )""",
        "CREATE INDEX games_by_state ON games (finished)",
        "CREATE TABLE notes (key TEXT NOT NULL UNIQUE, value TEXT NOT NULL)",
    ),
)
"""Entry n leads from version n to n + 1, and 0 is an empty file. Only ever append."""

TABLES = ("games", "notes")


class NewerVersion(Exception):
    """A later version of the program has written this database."""


class ForeignDatabase(sqlite3.DatabaseError):
    """The file is a database, but its tables are not ours."""


def checked_version(connection: sqlite3.Connection) -> int:
    """Only reads, and in one statement, as another copy may be migrating right now."""
    version, names = connection.execute(
        "SELECT user_version, (SELECT group_concat(name) FROM sqlite_master)"
        " FROM pragma_user_version"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise NewerVersion
    incomplete = version == len(MIGRATIONS) and not set(TABLES) <= set((names or "").split(","))
    if incomplete or (version <= 0 and names):
        raise ForeignDatabase
    return int(version)


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the database up to date: wholly or, if a step fails, not at all."""
    if checked_version(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for statements in MIGRATIONS[checked_version(connection) :]:
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
