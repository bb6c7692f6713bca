"""The rules of thumb of a practised player, each worth so many pips."""

from msgspec import Struct

from accessible_games.games.dominoes.guessing import exclusions, unseen
from accessible_games.games.dominoes.rules import DominoView
from accessible_games.games.dominoes.tiles import NUMBERS, Tile, ends_after, without
from accessible_games.games.dominoes.tilesets import BEARING, fitting, tile_set

DOUBLE = 5
"""Being rid of a double, which fits only one number."""
OWN_FIT = 2
"""Each tile left in the hand that fits the new ends."""
UNSEEN_FIT = -3
"""Each unseen tile that fits them."""
LACKED_END = 5
"""Each new end that the next player had to draw or pass on."""


class Traits(Struct, frozen=True):
    """What can be said for a move without looking ahead."""

    pips: int
    double: bool
    own_fits: int
    unseen_fits: int
    lacked_ends: tuple[int, ...]

    def merits(self) -> dict[str, int]:
        return {
            "heavy": self.pips,
            "double": DOUBLE * self.double,
            "follow": OWN_FIT * self.own_fits,
            "scarce": UNSEEN_FIT * self.unseen_fits,
            "lacked": LACKED_END * len(self.lacked_ends),
        }


def traits(view: DominoView, tile: Tile) -> Traits:
    ends = ends_after(view.ends, tile)
    lacked = _lacked(view, next_seat(view))
    return Traits(
        pips=sum(tile),
        double=tile[0] == tile[1],
        own_fits=(tile_set(without(view.hand, tile)) & fitting(ends)).bit_count(),
        unseen_fits=(unseen(view) & fitting(ends)).bit_count(),
        lacked_ends=tuple(end for end in ends if end in lacked),
    )


def next_seat(view: DominoView) -> int:
    return (view.seat + 1) % view.seats


def _lacked(view: DominoView, seat: int) -> list[int]:
    """The numbers that `seat` was stuck on while holding at least half of its present tiles."""
    excluded = exclusions(view, seat)
    middle = excluded[(len(excluded) - 1) // 2]
    # Only being stuck on a number itself excludes its double.
    return [number for number in NUMBERS if not BEARING[number] & ~middle]
