"""All stored games, and the little else that is remembered between starts.

Any thread may call any method, and the calls take effect in their order. One that returns
something, or may raise, blocks until the disk has answered; screens use `from_disk` for those.
The others, and `new_journal`, return at once.

No method raises for a file problem: it is reported once, and play goes on. What the disk did
not take is kept in memory, and tried again with each later write and at the end.
"""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from accessible_games.storage.worker import Worker

if TYPE_CHECKING:
    from accessible_games.dialogue.ports import Report
    from accessible_games.engine.rules import KnownStep
    from accessible_games.games.lineup import Player, Setup
    from accessible_games.games.sitting import Sitting, Tally
    from accessible_games.storage.contents import Contents
    from accessible_games.storage.days import Days
    from accessible_games.storage.files import Cause
    from accessible_games.storage.guest_game import StoredGame
    from accessible_games.storage.journal import Journal
    from accessible_games.storage.keys import KeyFiles
    from accessible_games.storage.ledger import Ledger
    from accessible_games.storage.rescue import ReportPercent
    from accessible_games.storage.statistics import Figures
    from accessible_games.storage.summary import Summary


class Archive:
    def __init__(
        self, folder: Path, report: Report, progress: ReportPercent = lambda _: None
    ) -> None:
        """`progress` hears how far the rescue of a damaged database has come, if it takes long."""
        self.folder = folder
        self._report = report
        self._progress = progress
        self._worker = Worker()
        self._made: Contents | None = None
        self._making = threading.Lock()

    # Games at this computer's own tables

    def new_journal(self) -> Journal:
        return self._contents.games.journal()

    def no_journal(self) -> Journal:
        """For a game that is not kept, but whose `passend` must know the players."""
        return self._contents.games.no_journal()

    def claim(self, game_id: str) -> tuple[Sitting, Journal]:
        """An unfinished game, for this copy alone until the journal closes. See `load`."""
        return self._worker.now(lambda: self._contents.games.claim(game_id))

    def claim_latest(self) -> tuple[Sitting, Journal] | None:
        """The newest unfinished game that opens. Why newer ones do not is reported."""
        return self._worker.now(lambda: self._contents.games.claim_latest())

    def delete(self, game_id: str) -> None:
        """Raises `GameUnavailable` if another copy is playing it, or if it cannot be deleted."""
        self._worker.now(lambda: self._contents.games.delete(game_id))

    # Games at other tables

    def keep_guest_game(
        self,
        origin: str,
        game: str,
        players: Sequence[Player],
        tally: Tally,
        log: Sequence[KnownStep],
        undone: bool = False,
        hinted: bool = False,
        strengths: tuple[float, ...] = (),
    ) -> None:
        """Tell how a guest's game stands, as often as you like. `origin` is the host's id for it.

        It is kept, once, as long as `log` ends in an outcome. A listener's is not kept.
        """
        facts = origin, game, tuple(players), tally, tuple(log), undone, hinted, strengths
        self._worker.later(lambda: self._contents.guest_games.keep(*facts))

    # Looking back

    def unfinished(self) -> Iterator[Summary]:
        """Newest first, read only as far as the caller goes. Unsaved ones are among them."""
        return self._summaries(finished=False)

    def finished(self) -> Iterator[Summary]:
        """Like `unfinished`."""
        return self._summaries(finished=True)

    def load(self, game_id: str) -> StoredGame:
        """A game to look at, checked by replaying it. Raises `GameUnavailable`."""
        return self._worker.now(lambda: self._contents.games.load(game_id))

    def ledger(self) -> Ledger:
        return self._worker.now(lambda: self._contents.games.ledger())

    def statistics(self) -> list[Figures]:
        return self.ledger().figures

    def hosted(self) -> dict[str, Sitting]:
        """By id, oldest first: the finished games of our own shared tables, without practice."""
        return self._worker.now(lambda: self._contents.games.hosted())

    # The set-up menu's memory

    def last_setup(self, game: str) -> Setup | None:
        """None also if it no longer fits the game: the set-up menu then starts afresh."""
        return self._worker.now(lambda: self._contents.notes.last_setup(game))

    def remember(self, setup: Setup) -> None:
        self._worker.later(lambda: self._contents.notes.remember(setup))

    def has_played(self, game: str) -> bool:
        """Whether anyone has finished a game of this kind that counts, or its guided game."""
        return self._worker.now(lambda: self._contents.has_played(game))

    def note_guided(self, game: str) -> None:
        """The guided game was played to its end."""
        self._worker.later(lambda: self._contents.notes.note_guided(game))

    # Puzzles. Letter case does not tell two names apart.

    def puzzle_progress(self, game: str, name: str) -> dict[str, bool]:
        """For the id of each puzzle that this person has tried, whether they ever solved it."""
        return self._worker.now(lambda: self._contents.puzzles.read(game, name.casefold()))

    def note_puzzle(self, game: str, name: str, puzzle: str, solved: bool) -> None:
        """A solved puzzle stays solved."""
        person = name.casefold()
        self._worker.later(lambda: self._contents.puzzles.write(game, person, puzzle, solved))

    @property
    def days(self) -> Days:
        """The attempts at the tasks of the day."""
        return self._contents.days

    # Shared tables

    @cached_property
    def keys(self) -> KeyFiles:
        from accessible_games.storage.keys import KeyFiles

        return KeyFiles(self.folder, self._report, self._worker)

    # Ending

    def abandon_games(self) -> None:
        """Nobody chose to leave the open games, so even one without a move is kept."""
        self._worker.later(lambda: self._contents.games.abandon_journals())

    def why_unsaved(self) -> Cause | None:
        """Tries once more to write what waits. None if ending now would lose no move."""
        return self._worker.now(lambda: self._made.why_unsaved() if self._made else None)

    def close(self) -> None:
        """Blocks until all is written that can be, and reports the moves that cannot."""
        self._worker.now(self._close)

    @property
    def _contents(self) -> Contents:
        """Imported on first use, since the main menu needs no database."""
        with self._making:
            if self._made is None:
                from accessible_games.storage.contents import Contents

                self._made = Contents(self.folder, self._report, self._progress, self._worker)
            return self._made

    def _close(self) -> None:
        if self._made:
            self._made.close()

    def _summaries(self, finished: bool) -> Iterator[Summary]:
        summaries = self._contents.games.summaries(finished)
        while summary := self._worker.now(lambda: next(summaries, None)):
            yield summary
