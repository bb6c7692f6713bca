"""Guesses where the unseen tiles lie."""

from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import NamedTuple

from accessible_games.engine.rules import others
from accessible_games.games.dominoes.bots.evidence import Evidence
from accessible_games.games.dominoes.bots.styles import HandOdds, StyleOdds
from accessible_games.games.dominoes.bots.tilesets import TileSet, fitting, singles, tile_set
from accessible_games.games.dominoes.rules.events import DominoView

_SWAPS = 8
"""Tried between one guess and the next."""
_SETTLING_SWAPS = 100
"""Tried on a fresh deal, before it counts as a guess."""
_GUESSES_PER_DEAL = 150
"""Swaps of two tiles cannot reach every deal, so the walk starts afresh now and then."""


class Guess(NamedTuple):
    hands: list[TileSet]
    """By seat, the view's own included."""
    stock: list[TileSet]
    """Tile by tile, in the order of drawing."""
    casual: list[bool]
    """By seat, whether it just lays its heaviest tile."""


class _Hideout(NamedTuple):
    """Where one unseen tile lies. The stock counts as one more seat."""

    seat: int
    part: int
    excluded: TileSet


class Guesser:
    """Each guess fits all draws and passes, and comes as often as it explains the tiles laid.

    This is a Metropolis walk: it swaps two tiles, and may swap them back if the moves seen
    have become less likely.
    """

    def __init__(self, view: DominoView, evidence: Evidence, random: Random) -> None:
        self._view = view
        self._random = random
        self._tiles = singles(evidence.unseen)
        spots = [
            _Hideout(seat, place.since, place.excluded & evidence.unseen)
            for seat in others(view.seat, view.seats)
            for place in evidence.places[seat]
        ]
        # The narrowest spots choose first, so that they seldom find all their tiles taken.
        spots.sort(key=lambda spot: -spot.excluded.bit_count())
        self._held = len(spots)
        self._spots = spots + [_Hideout(view.seats, 0, 0)] * view.stock
        self._swaps = [
            (a, b, *one, *other)
            for (a, one), (b, other) in combinations(enumerate(self._spots), 2)
            if one != other
        ]
        decisions = [*evidence.decisions, []]
        decisions[view.seat] = []
        self._readings = [HandOdds(made, view.options.highest) for made in decisions]
        self._parts = [[0] * (len(made) + 1) for made in decisions]
        self._lying: list[TileSet] = []
        """By spot."""
        self._odds: list[StyleOdds] = []
        """By seat, those of its present hand."""

    def guesses(self) -> Iterator[Guess]:
        """Without end."""
        random, seats = self._random, self._view.seats
        while True:
            self._deal()
            self._walk(_SETTLING_SWAPS)
            for _ in range(_GUESSES_PER_DEAL):
                self._walk(_SWAPS)
                stock = self._lying[self._held :]
                random.shuffle(stock)
                casual = [random.random() * (a + b) > a for a, b in self._odds]
                yield Guess([sum(parts) for parts in self._parts[:seats]], stock, casual[:seats])

    def _deal(self) -> None:
        taken: dict[TileSet, int] = {}
        for spot in range(len(self._spots)):
            self._find_tile(spot, taken, set())
        self._lying = sorted(taken, key=taken.__getitem__)
        self._parts = [[0] * len(parts) for parts in self._parts]
        self._parts[self._view.seat][0] = tile_set(self._view.hand)
        for (seat, part, _), tile in zip(self._spots, self._lying, strict=True):
            self._parts[seat][part] |= tile
        pairs = zip(self._readings, self._parts, strict=True)
        self._odds = [reading[tuple(parts)] for reading, parts in pairs]

    def _find_tile(self, spot: int, taken: dict[TileSet, int], tried: set[TileSet]) -> bool:
        """A free one, or else one whose holder can move on to another: an augmenting path.

        The real hands fit all spots at once, so the outermost call always finds one.
        """
        possible = [tile for tile in self._tiles if not tile & self._spots[spot].excluded]
        if free := [tile for tile in possible if tile not in taken]:
            taken[self._random.choice(free)] = spot
            return True
        for tile in self._random.sample(possible, len(possible)):
            if tile not in tried:
                tried.add(tile)
                if self._find_tile(taken[tile], taken, tried):
                    taken[tile] = spot
                    return True
        return False

    def _walk(self, swaps: int) -> None:
        if not self._swaps:
            return
        lying, parts, odds, readings = self._lying, self._parts, self._odds, self._readings
        random, stock = self._random, self._view.seats
        for swap in random.choices(self._swaps, k=swaps):
            a, b, seat_a, part_a, excluded_a, seat_b, part_b, excluded_b = swap
            if lying[a] & excluded_b or lying[b] & excluded_a:
                continue
            both = lying[a] | lying[b]
            parts[seat_a][part_a] ^= both
            parts[seat_b][part_b] ^= both
            new_a, old_a = readings[seat_a][tuple(parts[seat_a])], odds[seat_a]
            new_b = old_b = odds[seat_b]
            if seat_b == seat_a:
                new_b = old_b = new_a
            elif seat_b != stock:
                new_b = readings[seat_b][tuple(parts[seat_b])]
            before = (old_a[0] + old_a[1]) * (old_b[0] + old_b[1])
            if random.random() * before < (new_a[0] + new_a[1]) * (new_b[0] + new_b[1]):
                lying[a], lying[b] = lying[b], lying[a]
                odds[seat_a], odds[seat_b] = new_a, new_b
            else:
                parts[seat_a][part_a] ^= both
                parts[seat_b][part_b] ^= both


def possible_deals(view: DominoView, random: Random) -> Iterator[Guess]:
    """The guesses under which the round would still be going on, as it is."""
    goes_on = not view.chain or view.options.draws_left(view.stock)
    for guess in Guesser(view, Evidence(view), random).guesses():
        if goes_on or sum(guess.hands) & fitting(view.ends):
            yield guess
