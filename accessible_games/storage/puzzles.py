"""Which of a game's puzzles each person has tried or solved."""

from functools import partial

from accessible_games.storage.database import Database
from accessible_games.storage.pending_writes import PendingWrites
from accessible_games.storage.schema import FIRST_VERSIONS


class PuzzleProgress:
    def __init__(self, database: Database, pending: PendingWrites) -> None:
        self._database = database
        self._pending = pending
        self._noted: dict[tuple[str, str], dict[str, bool]] = {}
        """By game and name: what this copy has noted, whether or not the disk took it."""

    def read(self, game: str, name: str) -> dict[str, bool]:
        query = "SELECT CAST(puzzle AS TEXT), solved FROM puzzles WHERE game = ? AND name = ?"
        rows = self._database.read(query, (game, name), since=FIRST_VERSIONS["puzzles"])
        progress = {puzzle: solved == 1 for puzzle, solved in rows}
        for puzzle, solved in self._noted.get((game, name), {}).items():
            progress[puzzle] = solved or progress.get(puzzle, False)
        return progress

    def write(self, game: str, name: str, puzzle: str, solved: bool) -> None:
        noted = self._noted.setdefault((game, name), {})
        noted[puzzle] = solved or noted.get(puzzle, False)
        conflict = "REPLACE" if noted[puzzle] else "IGNORE"
        statement = f"INSERT OR {conflict} INTO puzzles VALUES (?, ?, ?, ?)"
        write = partial(self._database.write, statement, (game, name, puzzle, noted[puzzle]))
        self._pending.add(("puzzle", game, name, puzzle), write)
