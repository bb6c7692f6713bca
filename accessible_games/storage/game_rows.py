"""The table of games: rows in, checked games out, and damaged ones aside."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from accessible_games.dialogue.ports import Fault, Report
from accessible_games.games.registry import GAMES
from accessible_games.storage.checks import check_playable, decoded_game, without_moves
from accessible_games.storage.database import Database
from accessible_games.storage.files import place, write_new
from accessible_games.storage.guest_game import StoredGame, game_of
from accessible_games.storage.locks import Lock
from accessible_games.storage.summary import GameUnavailable

_LAST_NUMBER = 2**63 - 1
_BATCH = 50
_ID = re.compile("[0-9a-f]{16}")
# In a damaged file any column can hold anything, so each is forced into its type.
_CONTENT = "CAST(ifnull(sitting, '') AS BLOB)"
_HEAD = "number, CAST(ifnull(id, '') AS TEXT), CAST(ifnull(saved, 0) AS INTEGER)"
_ROWS = f"SELECT {_HEAD}, {_CONTENT} FROM games"


class GameRow(NamedTuple):
    number: int
    id: str
    saved: int
    content: bytes


class Mark(NamedTuple):
    """How many rows lead up to one, and which that is. Since every save gives a game a new number,
    the mark differs once any of them has changed."""

    rows: int = 0
    number: int = 0
    id: str = ""
    saved: int = 0


class GameRows:
    def __init__(self, database: Database, report: Report) -> None:
        self.database = database
        self._report = report
        self._passed_over: set[str] = set()
        """Games that cannot be opened and stay in the database. They are told of once."""

    def lock(self, game_id: str) -> Lock:
        return Lock(self.database.path.parent, game_id)

    def write(self, game_id: str, finished: bool, saved: float, content: bytes) -> bool:
        return self.database.write(
            "INSERT OR REPLACE INTO games (id, finished, saved, sitting) VALUES (?, ?, ?, ?)",
            (game_id, finished, int(saved), content.decode()),
        )

    def delete(self, game_id: str) -> bool:
        return self.database.write("DELETE FROM games WHERE id = ?", (game_id,))

    def all(self, finished: bool, newest_first: bool, beyond: int = 0) -> Iterator[GameRow]:
        """Each batch is a query of its own, so that an open list holds no transaction."""
        order = "< ? ORDER BY number DESC" if newest_first else "> ? ORDER BY number"
        query = f"{_ROWS} WHERE finished = ? AND number {order} LIMIT {_BATCH}"
        edge = beyond or (_LAST_NUMBER if newest_first else 0)
        edges: set[int] = set()  # A damaged index could lead round in a circle.
        while edge not in edges:
            edges.add(edge)
            for row in map(GameRow._make, self.database.read(query, (finished, edge))):
                edge = row.number
                yield row

    def mark(self, up_to: int = _LAST_NUMBER, but_latest: int = 0) -> Mark:
        """Of the finished games up to a number, or of all but so many."""
        finished = "FROM games WHERE finished = 1 AND number <= ?"
        last = f"SELECT number {finished} ORDER BY number DESC LIMIT 1 OFFSET ?"
        query = f"SELECT {_HEAD} FROM games WHERE number = ({last})"
        for number, game_id, saved in self.database.read(query, (up_to, but_latest)):
            for (rows,) in self.database.read(f"SELECT count(*) {finished}", (number,)):
                return Mark(rows, number, ascii(game_id), saved)
        return Mark()

    def listed(self, row: GameRow, skim: bool) -> StoredGame | None:
        """Sound enough to be listed and counted. If not, that is reported once."""
        if row.id in self._passed_over:
            return None
        try:
            return self._opened(row, skim=skim)
        except GameUnavailable as refusal:
            self._report(refusal.fault)
            return None

    def load(self, game_id: str) -> StoredGame:
        rows = self.database.read(f"{_ROWS} WHERE id = ?", (game_id,))
        if not rows:
            raise GameUnavailable(Fault("storage-game-gone"))
        return self._opened(GameRow(*rows[0]), replay=True)

    def peek(self, game_id: str) -> StoredGame | None:
        """Reports nothing. None also for a damaged one, which the caller may then replace."""
        for row in self.database.read(f"{_ROWS} WHERE id = ?", (game_id,)):
            with suppress(ValueError):
                return decoded_game(GameRow(*row).content)
        return None

    def _opened(self, row: GameRow, replay: bool = False, skim: bool = False) -> StoredGame:
        try:
            stored = decoded_game(without_moves(row.content) if skim else row.content)
            if not _ID.fullmatch(row.id):  # It will name a lock file.
                raise ValueError(f"{row.id!r} is no id")
            if game_of(stored) not in GAMES:
                self._passed_over.add(row.id)
                raise GameUnavailable(Fault("storage-game-unknown"))
            if replay:
                check_playable(stored)
        except ValueError as error:
            raise GameUnavailable(self._set_aside(row)) from error
        return stored

    def _set_aside(self, row: GameRow) -> Fault:
        """The row goes only once its content is safe in a file."""
        self._passed_over.add(row.id)
        try:
            aside = write_new(self.database.path.with_name("partie-defekt.json"), row.content)
        except OSError:
            return Fault("storage-game-damaged", place(self.database.path))
        self.database.write(
            f"DELETE FROM games WHERE number = ? AND {_CONTENT} = ?", (row.number, row.content)
        )
        return Fault("storage-game-damaged", place(aside))
