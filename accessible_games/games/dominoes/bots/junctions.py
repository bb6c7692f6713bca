"""Each pair of ends with the moves that lead on from it, worked out once."""

from functools import cache

from accessible_games.games.dominoes.bots.evidence import NumberSet, number_set
from accessible_games.games.dominoes.bots.tactics import DOUBLE, LACKED_END, OWN_FIT
from accessible_games.games.dominoes.bots.tilesets import TileSet, fitting, tile_set
from accessible_games.games.dominoes.rules.tiles import (
    Ends,
    Tile,
    ends_after,
    full_set,
    notation,
    ways,
)

_MOST_REMEMBERED = 3
"""Longer lists of moves are rare, but so many that they would fill the memory."""


class Lay:
    def __init__(self, way: Tile, then: "Junction") -> None:
        self.way = way
        self.then = then
        self.tile = tile_set([way])
        self.pips = sum(way)
        self.riddance = self.pips + DOUBLE * (way[0] == way[1])
        """The worth of being rid of the tile."""


class Junction(dict[TileSet, tuple[Lay, ...]]):
    """By the tiles of a hand that fit, their moves."""

    def __init__(self, ends: Ends) -> None:
        self.left, self.right = ends
        self.numbers = number_set(ends)
        self.fitting = fitting(ends)
        self.lays: list[Lay] = []

    def __missing__(self, tiles: TileSet) -> tuple[Lay, ...]:
        lays = tuple(lay for lay in self.lays if lay.tile & tiles)
        if len(lays) <= _MOST_REMEMBERED:
            self[tiles] = lays
        return lays


@cache
def junctions(highest: int) -> dict[Ends, Junction]:
    numbers = range(highest + 1)
    found: dict[Ends, Junction] = {(a, b): Junction((a, b)) for a in numbers for b in numbers}
    for ends, junction in found.items():
        fitting_ways = (way for tile in full_set(highest) for way in ways(tile, ends))
        junction.lays = [Lay(way, found[ends_after(ends, way)]) for way in fitting_ways]
    return found


def lays_at(highest: int, ends: Ends) -> dict[str, Lay]:
    return {notation(lay.way): lay for lay in junctions(highest)[ends].lays}


def worth(lay: Lay, hand: TileSet, next_lacked: NumberSet, partner_lacked: NumberSet) -> int:
    """The sum of the rules of thumb that need no counting of tiles, as `mittel` has it."""
    then = lay.then
    total = lay.riddance + OWN_FIT * ((hand ^ lay.tile) & then.fitting).bit_count()
    if next_lacked & then.numbers:
        total += LACKED_END * ((next_lacked >> then.left & 1) + (next_lacked >> then.right & 1))
    if partner_lacked & then.numbers:
        total -= LACKED_END * (
            (partner_lacked >> then.left & 1) + (partner_lacked >> then.right & 1)
        )
    return total
