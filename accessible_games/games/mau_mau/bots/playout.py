"""Rounds played to their end by rules of thumb, fast: a hand is a set of bits."""

from collections import deque
from collections.abc import Iterable
from functools import cache, lru_cache

from accessible_games.games.cards.rules import PACK, SUITS, Card
from accessible_games.games.mau_mau.rules import DRAW, PASS, PENALTY, PLAYS, POINTS
from accessible_games.games.mau_mau.rules.events import Demand, MauMauView, Options

BIT = {card: 1 << place for place, card in enumerate(PACK)}
_RANK_POINTS = [(sum(BIT[suit + rank] for suit in SUITS), worth) for rank, worth in POINTS.items()]
_MOST_TURNS = 200


def bits(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def points(hand: int) -> int:
    return sum((hand & rank).bit_count() * worth for rank, worth in _RANK_POINTS)


class Tactics:
    """The rules of thumb, for one set of options and one number of seats."""

    def __init__(self, options: Options, seats: int) -> None:
        self._options, self._seats = options, seats
        self._jacks, self._sevens, self._eights = (
            bits(filter(kind, PACK)) for kind in (options.wishes, options.punishes, options.skips)
        )
        self._suits = {s: bits(card for card in PACK if card[0] == s) & ~self._jacks for s in SUITS}
        self.admitted = cache(self._admitted)
        self._best = lru_cache(maxsize=1 << 15)(self._best_play)

    def merit(self, hand: int, card: Card, wish: str) -> float:
        """Stay in a long suit, and keep a Bube for last."""
        rest = hand & ~BIT[card]
        length = (rest & self._suits[wish or card[0]]).bit_count()
        if wish:
            return length - 10
        follows = rest & self.admitted(card, "", 0) & ~self._jacks
        if BIT[card] & self._eights and self._seats == 2:
            return length + (5 if follows or rest == rest & self._jacks else -2)
        if BIT[card] & self._sevens:
            return length + (3 if follows else -1)
        return length - 0.4 * (follows.bit_count() - length)

    def winner(self, view: MauMauView, move: str, hands: list[int], stock: deque[Card]) -> int:
        """After `move`, on a guess that it uses up. Laid cards go under the stock."""
        seat, top, wish, penalty = view.seat, view.top, view.demand.wish, view.demand.penalty
        play, draws = PLAYS.get(move), move != PASS
        for turn in range(_MOST_TURNS):
            admitted = self.admitted(top, wish, penalty)
            if turn:
                play, draws = self._best(hands[seat], hands[seat] & admitted), True
            if draws and not play:
                drawn = bits(stock.popleft() for _ in range(min(penalty or 1, len(stock))))
                hands[seat] |= drawn
                play, penalty = None if penalty else self._best(hands[seat], drawn & admitted), 0
            if play:
                stock.append(top)
                top, wish = play
                hands[seat] ^= BIT[top]
                if not hands[seat]:
                    return seat
                penalty += PENALTY if BIT[top] & self._sevens else 0
                seat += bool(BIT[top] & self._eights)
            seat = (seat + 1) % self._seats
        return min(range(self._seats), key=lambda seat: hands[seat].bit_count())

    def _admitted(self, top: Card, wish: str, penalty: int) -> int:
        demand = Demand(top, wish, penalty)
        return bits(card for card in PACK if demand.admits(card, self._options))

    def _best_play(self, hand: int, fitting: int) -> tuple[Card, str] | None:
        plays: list[tuple[Card, str]] = []
        while fitting:
            card = PACK[fitting.bit_length() - 1]
            fitting ^= BIT[card]
            plays += [(card, wish) for wish in (SUITS if BIT[card] & self._jacks else [""])]
        return max(plays, key=lambda play: self.merit(hand, *play), default=None)


tactics_for = lru_cache(maxsize=2)(Tactics)


def merits(view: MauMauView) -> dict[str, float]:
    """For each legal move. Any card is better than none."""
    tactics, hand = tactics_for(view.options, view.seats), bits(view.hand)
    return {
        move: -20 if move in (DRAW, PASS) else tactics.merit(hand, *PLAYS[move])
        for move in view.moves
    }
