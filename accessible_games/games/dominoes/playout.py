"""Plays a round to its end with all hands given. `schwer` spends its time here."""

from collections.abc import Sequence

from accessible_games.games.dominoes.rules import MOST_DRAWS, blocked_winner, round_points
from accessible_games.games.dominoes.tactics import DOUBLE, OWN_FIT, UNSEEN_FIT
from accessible_games.games.dominoes.tiles import NUMBERS, TILES, Ends, ends_after, ways
from accessible_games.games.dominoes.tilesets import TileSet, fitting, pips_in, tile_set

_Lay = tuple[TileSet, int, int, TileSet, int]
"""The tile, the two new ends, the tiles that fit those, and the worth of being rid of it."""


def _lays(ends: Ends) -> tuple[_Lay, ...]:
    """Every move at these ends, the heaviest first."""
    return tuple(
        (tile_set([way]), *after, fitting(after), sum(way) + DOUBLE * (way[0] == way[1]))
        for tile in sorted(TILES, key=sum, reverse=True)
        for way in ways(tile, ends)
        for after in [ends_after(ends, way)]
    )


_LAYS = tuple(tuple(_lays((left, right)) for right in NUMBERS) for left in NUMBERS)


def play_out(
    hands: list[TileSet], stock: Sequence[TileSet], ends: Ends, me: int
) -> tuple[int, ...]:
    """The round's points by seat, from just after `me` has laid a tile. Uses up `hands`.

    `me` goes on by rules of thumb that need no sight of the other hands: a playout that
    peeked would credit a move with follow-ups that nobody could find. The others lay their
    heaviest tile. Helper functions would double the time, hence the one long loop.
    """
    (left, right), fit = ends, fitting(ends)
    seats, seat, drawn = len(hands), me, 0
    hidden = sum(hands) + sum(stock) - hands[me]
    while hands[seat]:
        seat = (seat + 1) % seats
        hand = hands[seat]
        if not hand & fit:
            for tile in stock[drawn : drawn + MOST_DRAWS]:
                hand |= tile
                drawn += 1
                if tile & fit:
                    break
            hands[seat] = hand
            hidden &= ~hands[me]
            if not hand & fit:
                if drawn == len(stock) and not sum(hands) & fit:
                    pips = [pips_in(tiles) for tiles in hands]
                    return round_points(pips, blocked_winner(pips))
                continue
        best = None
        for lay in _LAYS[left][right]:
            if hand & lay[0]:
                if seat != me:
                    chosen = lay
                    break
                worth = (
                    lay[4]
                    + OWN_FIT * (hand & lay[3]).bit_count()
                    + UNSEEN_FIT * (hidden & lay[3]).bit_count()
                )
                if best is None or worth > best:
                    best, chosen = worth, lay
        tile, left, right, fit, _ = chosen
        hands[seat] = hand ^ tile
        hidden &= ~tile
    return round_points([pips_in(tiles) for tiles in hands], seat)
