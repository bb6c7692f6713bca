"""Keeps the ledger of all but the latest games in a file, so that they are read only once.

The file is never needed: if it is missing, damaged or out of step, the games are counted anew.
"""

import zlib
from collections.abc import Iterator
from contextlib import suppress

import msgspec
from msgspec import Struct

from accessible_games.games.registry import GAMES
from accessible_games.storage.files import write_over
from accessible_games.storage.game_rows import GameRows, Mark
from accessible_games.storage.guest_game import StoredGame
from accessible_games.storage.ledger import Ledger

_LAG = 50
"""So many of the latest games stay out of it, since an undo may yet reopen one."""
_BASIS = repr([1, *((name, listing.ladder) for name, listing in GAMES.items())])
"""What the ledger rests on besides the games. Raise the number when the way of counting changes."""


class _Kept(Struct):
    basis: str
    mark: Mark
    ledger: Ledger


def settled_ledger(rows: GameRows) -> tuple[Ledger, int]:
    """With the number of the last row in it."""
    file = rows.database.path.with_name("statistik.cache")
    kept = _Kept(_BASIS, Mark(), Ledger())
    with suppress(OSError, zlib.error, msgspec.DecodeError):
        found = msgspec.json.decode(zlib.decompress(file.read_bytes()), type=_Kept)
        if found.basis == _BASIS and found.mark == rows.mark(up_to=found.mark.number):
            kept = found
    mark, read = rows.mark(but_latest=_LAG), kept.mark.rows
    if mark.rows < read + _LAG:
        return kept.ledger, kept.mark.number

    def games() -> Iterator[tuple[str, StoredGame]]:
        nonlocal read
        for row in rows.all(finished=True, newest_first=False, beyond=kept.mark.number):
            if row.number > mark.number:
                return
            read += 1
            if game := rows.listed(row, skim=True):
                yield row.id, game

    kept.ledger.add(games())
    if read == mark.rows:  # Or else the disk failed, or another copy changed something.
        content = msgspec.json.encode(_Kept(_BASIS, mark, kept.ledger))
        with suppress(OSError):
            write_over(file, zlib.compress(content, 1))
    return kept.ledger, mark.number
