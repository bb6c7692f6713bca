"""Sets of tiles as the bits of an integer, for thinking fast."""

from collections.abc import Iterable
from functools import lru_cache

from accessible_games.games.dominoes.rules.tiles import NUMBERS, Tile, full_set, turned

TileSet = int

TILES = full_set(NUMBERS[-1])
"""By bit."""
_BITS = {way: 1 << bit for bit, tile in enumerate(TILES) for way in (tile, turned(tile))}


def tile_set(tiles: Iterable[Tile]) -> TileSet:
    return sum(_BITS[tile] for tile in tiles)


_BEARING = tuple(tile_set(tile for tile in TILES if number in tile) for number in NUMBERS)


def fitting(numbers: Iterable[int]) -> TileSet:
    """The tiles that bear any of these."""
    tiles = 0
    for number in numbers:
        tiles |= _BEARING[number]
    return tiles


def singles(tiles: TileSet) -> list[TileSet]:
    """Each tile as a set of its own."""
    return [1 << bit for bit in range(tiles.bit_length()) if tiles >> bit & 1]


def tiles_in(tiles: TileSet) -> list[Tile]:
    return [tile for bit, tile in enumerate(TILES) if tiles >> bit & 1]


@lru_cache(maxsize=1 << 14)
def pips_in(tiles: TileSet) -> int:
    total = 0
    while tiles:
        bit = tiles.bit_length() - 1
        total += sum(TILES[bit])
        tiles ^= 1 << bit
    return total
