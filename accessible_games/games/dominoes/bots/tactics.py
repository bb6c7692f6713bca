"""The rules of thumb of a practised player, each worth so many pips."""

from msgspec import Struct

from accessible_games.games.dominoes.bots.evidence import Evidence, among
from accessible_games.games.dominoes.bots.tilesets import fitting, tile_set
from accessible_games.games.dominoes.rules.events import DominoView
from accessible_games.games.dominoes.rules.tiles import LAYS, Ends, ends_after, without

DOUBLE = 5
"""Being rid of a double, which fits only one number."""
OWN_FIT = 2
"""Each tile left in the hand that fits the new ends."""
UNSEEN_FIT = -3
"""Each unseen tile that fits them."""
LACKED_END = 5
"""Each new end that the next player had to draw or pass on. The partner's count against it."""


class Traits(Struct, frozen=True):
    """What can be said for a move without looking ahead."""

    ends: Ends
    pips: int
    double: bool
    own_fits: int
    unseen_fits: int
    lacked_ends: tuple[int, ...]
    partner_lacked_ends: tuple[int, ...]
    reserved_ends: tuple[int, ...]
    """Those that only tiles of the own hand fit."""

    @property
    def blocks(self) -> bool:
        return not (self.own_fits or self.unseen_fits)

    def merits(self) -> dict[str, int]:
        return {
            "heavy": self.pips,
            "double": DOUBLE * self.double,
            "follow": OWN_FIT * self.own_fits,
            "scarce": UNSEEN_FIT * self.unseen_fits,
            "lacked": LACKED_END * len(self.lacked_ends),
            "partner": -LACKED_END * len(self.partner_lacked_ends),
        }


def traits(view: DominoView) -> dict[str, Traits]:
    """Of each legal move, which must lay a tile."""
    evidence = Evidence(view)
    found = {}
    for move in view.moves:
        tile = LAYS[move]
        ends = ends_after(view.ends, tile)
        rest = tile_set(without(view.hand, tile))
        found[move] = Traits(
            ends=ends,
            pips=sum(tile),
            double=tile[0] == tile[1],
            own_fits=(rest & fitting(ends)).bit_count(),
            unseen_fits=(evidence.unseen & fitting(ends)).bit_count(),
            lacked_ends=among(ends, evidence.lacked(next_seat(view))),
            partner_lacked_ends=among(ends, evidence.lacked(view.options.partner(view.seat))),
            reserved_ends=tuple(
                end
                for end in ends
                if rest & fitting([end]) and not evidence.unseen & fitting([end])
            ),
        )
    return found


def next_seat(view: DominoView) -> int:
    return (view.seat + 1) % view.seats
