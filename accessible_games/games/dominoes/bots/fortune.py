"""How unlikely a deal or a turn was, by what one seat knew before it."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import comb
from random import Random
from typing import NamedTuple

from accessible_games.games.dominoes.bots.evidence import Evidence
from accessible_games.games.dominoes.bots.guessing import possible_deals
from accessible_games.games.dominoes.bots.tilesets import fitting
from accessible_games.games.dominoes.rules.events import DominoView
from accessible_games.games.dominoes.rules.tiles import DRAW, LAYS, full_set

_UNLIKELY = 0.2
_UNLIKELY_END = 0.33
"""A last tile that fits decides the round, so it is worth a word sooner."""
_GUESSES = 200


class Surprise(NamedTuple):
    name: str
    welcome: bool
    """To the seat that it befell."""
    chance: float
    tiles: int
    """How many were dealt of that kind, or drawn."""
    number: int = 0


def in_deal(view: DominoView) -> Iterator[Surprise]:
    """Many doubles, or many tiles with one number. `view` still has the hand as dealt."""
    numbers = view.options.numbers
    doubles = sum(high == low for high, low in view.hand)
    if (chance := _dealt_at_least(view, doubles)) <= _UNLIKELY / 2:
        yield Surprise("doubles", False, chance, doubles)
    most, number = max((sum(n in tile for tile in view.hand), n) for n in numbers)
    if (chance := len(numbers) * _dealt_at_least(view, most)) <= _UNLIKELY / 2:
        yield Surprise("suit", True, chance, most, number)


def in_turn(view: DominoView, seat: int, moves: Sequence[str]) -> Iterator[Surprise]:
    """`seat` made `moves`, a whole turn, from `view`."""
    draws, laid = moves.count(DRAW), moves[-1] in LAYS
    if draws - laid > 1 or (draws and not laid):
        name, draws = "in-vain", draws - laid
    elif draws == 1:
        name = "drew"
    elif not draws and seat != view.seat and (not laid or view.held[seat] == 1):
        name = "out" if laid else "passed"
    else:
        return
    welcome = name in ("drew", "out")
    chance = _chance(view, seat, draws, welcome)
    if chance <= (_UNLIKELY_END if name == "out" else _UNLIKELY):
        yield Surprise(name, welcome, chance, draws)


def hidden_fits(view: DominoView) -> tuple[int, int]:
    """How many of the unseen tiles fit the ends, and how many there are."""
    unseen = Evidence(view).unseen
    return (unseen & fitting(view.ends)).bit_count(), unseen.bit_count()


def _chance(view: DominoView, seat: int, draws: int, fits: bool) -> float:
    """That something `fits`, or nothing: in the hand of `seat`, or else among its `draws`."""
    tiles, guesses = fitting(view.ends), islice(possible_deals(view, Random(0)), _GUESSES)
    if draws:
        cases = [sum(guess.stock[:draws]) for guess in guesses if not guess.hands[seat] & tiles]
    else:
        cases = [guess.hands[seat] for guess in guesses]
    # It did happen, which counts as one more case.
    return (sum(bool(case & tiles) == fits for case in cases) + 1) / (len(cases) + 1)


def _dealt_at_least(view: DominoView, count: int) -> float:
    """Of the doubles, or of the tiles with one number, which are just as many."""
    special, size = len(view.options.numbers), len(view.hand)
    plain = len(full_set(view.options.highest)) - special
    hands = sum(comb(special, n) * comb(plain, size - n) for n in range(count, size + 1))
    return hands / comb(special + plain, size)
