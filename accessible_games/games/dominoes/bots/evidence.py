"""What the moves of a round tell about the hidden hands.

Whoever draws or passes holds no tile that fits. That is known of the tiles held at that
moment, but not of those drawn later. So each hidden tile has its own set of tiles that it
cannot be, and an older tile's set includes every younger one's.
"""

from collections.abc import Sequence

from msgspec import Struct

from accessible_games.games.dominoes.bots.tilesets import TileSet, fitting, tile_set
from accessible_games.games.dominoes.rules.events import Deed, DominoView
from accessible_games.games.dominoes.rules.tiles import (
    DRAW,
    LAYS,
    Ends,
    Tile,
    full_set,
    opening_rank,
)

NumberSet = int
"""Number n is bit n."""


class HiddenTile(Struct):
    """A tile in a hand, known only by its back."""

    excluded: TileSet = 0
    stuck_on: NumberSet = 0
    since: int = 0
    """How many of its holder's decisions were made before it was drawn."""


class FreeLay(Struct):
    """A tile laid where there may have been a choice."""

    ends: Ends
    tile: Tile
    known: TileSet
    """The tiles held then that have been laid by now."""
    next_lacked: NumberSet
    partner_lacked: NumberSet


class Evidence:
    """By seat, its `places`, oldest first, and its `decisions`."""

    def __init__(self, view: DominoView) -> None:
        self._options = options = view.options
        size = options.hand_size(view.seats)
        self.places = [[HiddenTile() for _ in range(size)] for _ in range(view.seats)]
        self.decisions: list[list[FreeLay]] = [[] for _ in range(view.seats)]
        self.unseen = tile_set(full_set(options.highest)) & ~tile_set(view.hand + view.chain)
        """The tiles in the other hands and the stock."""
        drawer = None
        for deed in view.history:
            if deed.move not in LAYS:
                self._stuck(deed)
            elif not deed.ends:
                self.places[deed.seat].pop()
                self._opens_with(LAYS[deed.move])
            else:
                self._laid(deed, forced=deed.seat == drawer)
            drawer = deed.seat if deed.move == DRAW else None
        if view.moves and not view.chain:
            self._opens_with(LAYS[view.moves[0]])

    def lacked(self, seat: int | None) -> NumberSet:
        """What `seat` was stuck on while holding at least half of its present tiles."""
        if seat is None:
            return 0
        places = self.places[seat]
        return places[(len(places) - 1) // 2].stuck_on

    def _stuck(self, deed: Deed) -> None:
        places = self.places[deed.seat]
        for place in places:
            place.excluded |= fitting(deed.ends)
            place.stuck_on |= number_set(deed.ends)
        if deed.move == DRAW:
            places.append(HiddenTile(since=len(self.decisions[deed.seat])))

    def _opens_with(self, tile: Tile) -> None:
        """No hand was dealt a tile that would have had the better right."""
        rank = opening_rank(tile)
        better = tile_set(t for t in full_set(self._options.highest) if opening_rank(t) > rank)
        for places in self.places:
            for place in places:
                place.excluded = better

    def _laid(self, deed: Deed, forced: bool) -> None:
        tile, places, decisions = LAYS[deed.move], self.places[deed.seat], self.decisions[deed.seat]
        if not forced:
            rival = self.lacked((deed.seat + 1) % len(self.places))
            partner = self.lacked(self._options.partner(deed.seat))
            decisions.append(FreeLay(deed.ends, tile, 0, rival, partner))
        # Striking out the oldest that it could have been claims the least about the rest.
        laid = tile_set([tile])
        place = places.pop(next(at for at, p in enumerate(places) if not p.excluded & laid))
        for decision in decisions[place.since :]:
            decision.known |= laid


def number_set(numbers: Sequence[int]) -> NumberSet:
    return sum(1 << number for number in set(numbers))


def among(numbers: Sequence[int], chosen: NumberSet) -> tuple[int, ...]:
    return tuple(number for number in numbers if chosen >> number & 1)
