"""What each move is worth, tried against many hands that the others could hold."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from msgspec.structs import replace

from accessible_games.engine.rules import others
from accessible_games.games.cards.rules import PACK, Card, by_suit, without
from accessible_games.games.mau_mau.bots.playout import BIT, bits, merits, points, tactics_for
from accessible_games.games.mau_mau.rules import State
from accessible_games.games.mau_mau.rules.events import MauMauView

_PLAYOUTS = 700
_POINTS_AT_STAKE = 50
"""About what winning a round instead of losing it makes of the lead."""


def best_move(view: MauMauView, random: Random) -> str:
    return ranked(view, random)[0]


def ranked(view: MauMauView, random: Random) -> Sequence[str]:
    """While a plain card fits, a draw is not even tried: it hardly ever pays."""
    if not all(map(view.options.wishes, view.fitting)):
        view = replace(view, moves=view.moves[:-1])
    return list(values(view, random)) if view.moves[1:] else view.moves


def values(view: MauMauView, random: Random) -> dict[str, float]:
    """For each legal move, the mean of its `payoffs`. The best move comes first."""
    thumb, tries = merits(view), _PLAYOUTS // len(view.moves)
    columns = zip(*islice(payoffs(view, view.moves, random), tries), strict=True)
    means = {move: sum(each) / tries for move, each in zip(view.moves, columns, strict=True)}
    order = sorted(means, key=lambda move: (means[move], thumb[move]), reverse=True)
    return {move: means[move] for move in order}


def payoffs(view: MauMauView, moves: Sequence[str], random: Random) -> Iterator[list[float]]:
    """For one guessed deal after another, what each move leads to: 1 for a win and 0 for a loss.

    In a match of several rounds the points count instead, on about the same scale.
    """
    tactics = tactics_for(view.options, view.seats)

    def payoff(move: str, hands: list[int], stock: deque[Card]) -> float:
        winner = tactics.winner(view, move, hands, stock)
        if view.options.rounds == 1:
            return winner == view.seat
        own = points(hands.pop(view.seat))
        return 0.5 + (sum(map(points, hands)) / len(hands) - own) / _POINTS_AT_STAKE

    for hands, stock in _guesses(view, random):
        yield [payoff(move, [*hands], deque(stock)) for move in moves]


def imagine(view: MauMauView, random: Random) -> State:
    """On the seat's turn."""
    hands, stock = next(_guesses(view, random))
    return State(
        tuple(by_suit(card for card in PACK if BIT[card] & hand) for hand in hands),
        tuple(stock[: view.stock]),
        view.demand,
        view.seat,
        view.round,
        view.results,
        view.options,
        view.pile,
        view.drawn,
        view.draws,
    )


def unseen(view: MauMauView) -> tuple[Card, ...]:
    """The cards in the other hands and in the stock."""
    return without(PACK, view.top, *view.pile, *view.hand)


def lacks(view: MauMauView, seat: int) -> list[int]:
    """For each card of the seat, what it cannot be, if whoever drew had nothing that fitted."""
    admitted = tactics_for(view.options, view.seats).admitted
    barred, newer = [0] * view.held[seat], 0
    for draw in reversed(view.draws):
        if draw.seat == seat:
            demand = draw.demand
            first = newer + (draw.kept if demand.penalty else 0)
            for place in range(first, len(barred)):
                barred[place] |= admitted(demand.top, demand.wish, demand.penalty)
            newer += draw.kept
    return barred


def _guesses(view: MauMauView, random: Random) -> Iterator[tuple[list[int], list[Card]]]:
    """The hands, and the stock with the pile shuffled under it."""
    places = [(s, barred) for s in others(view.seat, view.seats) for barred in lacks(view, s)]
    places.sort(key=lambda place: -place[1].bit_count())
    hidden = unseen(view)
    while True:
        cards, hands = random.sample(hidden, len(hidden)), [0] * view.seats
        hands[view.seat] = bits(view.hand)
        for seat, barred in places:
            card = next((card for card in cards if not BIT[card] & barred), cards[0])
            cards.remove(card)
            hands[seat] |= BIT[card]
        # The cards that were passed over lie in front, and would all be drawn first.
        random.shuffle(cards)
        yield hands, cards + random.sample(view.pile, len(view.pile))
