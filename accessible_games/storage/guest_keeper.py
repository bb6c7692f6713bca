"""Stores a guest's game when it ends, once, and removes it if the ending is undone."""

from collections.abc import Sequence
from functools import partial
from time import time

import msgspec
from msgspec.structs import replace

from accessible_games.engine.rules import LISTENER, KnownStep, Resigned
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.sitting import Tally, replaced_seats
from accessible_games.storage.game_rows import GameRows
from accessible_games.storage.guest_game import GuestGame, packed
from accessible_games.storage.pending_writes import PendingWrites
from accessible_games.storage.practice import is_practice


class GuestKeeper:
    def __init__(self, pending: PendingWrites, rows: GameRows) -> None:
        self._pending = pending
        self._rows = rows
        self._kept: dict[str, GuestGame | None] = {}
        """What is stored, or waits to be, under each id met so far."""
        self._times: dict[str, float] = {}
        self._taken_back: dict[str, GuestGame] = {}

    def unsaved(self) -> dict[str, tuple[float, GuestGame | None]]:
        """By id, with its time, each game that waits for the disk; None if it waits to go."""
        waiting = (game_id for game_id in self._kept if game_id in self._pending)
        return {game_id: (self._times.get(game_id, 0), self._kept[game_id]) for game_id in waiting}

    def keep(
        self,
        origin: str,
        game: str,
        players: Sequence[Player],
        tally: Tally,
        log: Sequence[KnownStep],
        undone: bool,
        hinted: bool,
        strengths: tuple[float, ...],
    ) -> None:
        if not log or log[-1].view.seat == LISTENER:
            return
        seat, outcome = log[-1].view.seat, log[-1].view.outcome
        game_id = _own_id(origin, seat)
        if game_id not in self._kept:
            found = self._rows.peek(game_id)
            self._kept[game_id] = found if isinstance(found, GuestGame) else None
        before = self._kept[game_id]
        if outcome is None:
            if before:
                self._kept[game_id] = None
                self._taken_back[game_id] = replace(before, undone=True)
                self._pending.add(game_id, partial(self._rows.delete, game_id))
            return
        # A guest who was restarted or cut off has missed what set the marks.
        if earlier := before or self._taken_back.get(game_id):
            undone = undone or earlier.undone
            hinted = hinted or earlier.hinted
        seated = _from_here(players, seat)
        kept = GuestGame(origin, game, seated, seat, tally, outcome, packed(log), undone, hinted)
        replaced = replaced_seats(
            (step.mover, step.stood_in, isinstance(step.events[0], Resigned))
            for step in log
            if step.mover is not None
        )
        kept = replace(kept, strengths=strengths, replaced=replaced, practice=is_practice(kept))
        if kept != before:
            self._kept[game_id] = kept
            now = self._times[game_id] = time()
            content = msgspec.json.encode(kept)
            self._pending.add(game_id, partial(self._rows.write, game_id, True, now, content))


def _own_id(origin: str, seat: int) -> str:
    """Never the host's own id: host and guests may share a folder, and a host picks `origin`."""
    from hashlib import sha256

    return sha256(msgspec.json.encode([origin, seat])).hexdigest()[:16]


def _from_here(players: Sequence[Player], own_seat: int) -> tuple[Player, ...]:
    """The host's kinds say who sits at the host's keyboard."""
    seen = [p if p.kind is Kind.COMPUTER else Player(p.name, Kind.GUEST) for p in players]
    seen[own_seat] = Player(players[own_seat].name)
    return tuple(seen)
