"""Sets of tiles as the bits of an integer, for thinking fast."""

from collections.abc import Iterable

from accessible_games.games.dominoes.tiles import NUMBERS, TILES, Ends, Tile, upright

TileSet = int

_PIPS = tuple(map(sum, TILES))


def tile_set(tiles: Iterable[Tile]) -> TileSet:
    return sum(1 << TILES.index(upright(tile)) for tile in tiles)


ALL = tile_set(TILES)
BEARING = tuple(tile_set(tile for tile in TILES if number in tile) for number in NUMBERS)
"""By number, the seven tiles that bear it."""


def fitting(ends: Ends) -> TileSet:
    return BEARING[ends[0]] | BEARING[ends[1]]


def singles(tiles: TileSet) -> list[TileSet]:
    """Each tile as a set of its own."""
    return [1 << index for index in range(len(TILES)) if tiles >> index & 1]


def pips_in(tiles: TileSet) -> int:
    total = 0
    while tiles:
        index = tiles.bit_length() - 1
        total += _PIPS[index]
        tiles ^= 1 << index
    return total
