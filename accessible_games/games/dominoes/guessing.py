"""What the draws and passes of a round tell about the hidden hands.

Whoever draws or passes holds no tile that fits. That is known of the tiles held at that
moment, but not of those drawn later. So each hidden tile has its own set of tiles that it
cannot be, and an older tile's set includes every younger one's.
"""

from random import Random

from accessible_games.engine.rules import others
from accessible_games.games.dominoes.rules import HAND_SIZES, DominoView
from accessible_games.games.dominoes.tiles import DRAW, LAYS
from accessible_games.games.dominoes.tilesets import ALL, TileSet, fitting, singles, tile_set


def unseen(view: DominoView) -> TileSet:
    """The tiles in the other hands and the stock."""
    return ALL & ~tile_set(view.hand + view.chain)


def exclusions(view: DominoView, seat: int) -> list[TileSet]:
    """For each tile that `seat` holds, oldest first, the tiles that it cannot be."""
    excluded = [0] * HAND_SIZES[view.seats]
    for deed in view.history:
        if deed.seat != seat:
            continue
        if deed.move in LAYS:
            # Striking out the oldest that it could have been claims the least about the rest.
            laid = tile_set([LAYS[deed.move]])
            excluded.remove(next(tiles for tiles in excluded if not tiles & laid))
        else:
            excluded = [tiles | fitting(deed.ends) for tiles in excluded]
            if deed.move == DRAW:
                excluded.append(0)
    return excluded


class Dealer:
    """Deals the unseen tiles at random, in ways that fit all that a view has seen."""

    def __init__(self, view: DominoView, random: Random) -> None:
        self._view = view
        self._random = random
        self._hand = tile_set(view.hand)
        self._tiles = singles(unseen(view))
        places = [
            (seat, [tile for tile in self._tiles if not tile & excluded])
            for seat in others(view.seat, view.seats)
            for excluded in exclusions(view, seat)
        ]
        # The narrowest places choose first, so that they seldom find all their tiles taken.
        self._places = sorted(places, key=lambda place: len(place[1]))

    def deal(self) -> tuple[list[TileSet], list[TileSet]]:
        """All hands by seat, the view's own included, and the stock tile by tile."""
        taken: dict[TileSet, int] = {}
        for place, (_, possible) in enumerate(self._places):
            if free := [tile for tile in possible if tile not in taken]:
                taken[self._random.choice(free)] = place
            else:
                self._make_room(place, taken, set())
        hands = [0] * self._view.seats
        hands[self._view.seat] = self._hand
        for tile, place in taken.items():
            hands[self._places[place][0]] |= tile
        stock = [tile for tile in self._tiles if tile not in taken]
        self._random.shuffle(stock)
        return hands, stock

    def _make_room(self, place: int, taken: dict[TileSet, int], tried: set[TileSet]) -> bool:
        """Give `place` a tile whose holder can move on to another: an augmenting path.

        The real hands fit all places at once, so the outermost call always finds one.
        """
        possible = self._places[place][1]
        for tile in self._random.sample(possible, len(possible)):
            if tile not in tried:
                tried.add(tile)
                if tile not in taken or self._make_room(taken[tile], taken, tried):
                    taken[tile] = place
                    return True
        return False
