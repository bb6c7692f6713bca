"""What each move is worth: the rest of the round, played out against the rivals' habits.

Values are the viewer's chances of winning the game. To keep the tree small, rivals make only
the lowest or the highest bid, and branches that are unlikely to be reached are left out.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from accessible_games.games.skull.odds import own_chance
from accessible_games.games.skull.rounds import CARDS, ROSE, SKULL, Card
from accessible_games.games.skull.rules import SkullView, without
from tests.benchmarks.skull_bayes.habits import Reading
from tests.benchmarks.skull_bayes.odds import (
    Rivals,
    Stack,
    read_rivals,
    rival_chance,
    stakes,
)

_LURE = 1.5
"""How much more readily a stack is turned if its owner has bid, and less if not."""
_DETERRENCE = 0.03
"""What laying the skull earns beyond this round: a player known never to lay it is easy prey."""
_BLUFF_COST = 0.02
"""What a bluff costs beyond this round: a player known to bluff is left to turn the cards."""
_NEGLIGIBLE = 0.04
"""A branch that is less likely than this to be reached is left out."""
_HOPELESS = 0.1
"""A bid with less chance than this is weighed only if it is the lowest, as a bluff."""

_Branch = Callable[[float], float]
"""From the probability of reaching a branch to its value."""


class _Table(NamedTuple):
    rivals: Rivals
    stack: Stack
    lure: float = 1 / _LURE

    @property
    def total(self) -> int:
        return len(self.stack) + sum(len(reading.skull) for reading in self.rivals.values())

    def believing(self, seat: int, reading: Reading) -> "_Table":
        return _Table({**self.rivals, seat: reading}, self.stack, self.lure)


class Outlook:
    def __init__(self, view: SkullView) -> None:
        self._view = view
        self._me = view.seat
        self._stakes = {seat: stakes(view, seat) for seat in view.round.players}
        self._rivals = read_rivals(view)

    def values(self) -> dict[str, float]:
        """The moves worth a thought while cards are laid or bid for, with their values."""
        view, round = self._view, self._view.round
        values: dict[str, float] = {
            card: self._after_laying(card) for card in CARDS if card in view.moves
        }
        if view.phase == "lay":
            return values
        table = _Table(self._rivals, view.stack, _LURE if round.bid_of(self._me) else 1 / _LURE)
        ring = [seat for seat in self._rivals if seat in round.bidders]
        if round.bid:
            ahead = [seat for seat in ring if seat != round.challenger]
            values["pass"] = self._bidding(table, ahead, round.bid, round.challenger, 1.0)
        for bid in range(round.bid + 1, round.table + 1):
            if bid == round.bid + 1 or own_chance(self._rivals, view.stack, bid) > _HOPELESS:
                values[f"bid {bid}"] = self._own_bid(table, ring, bid, 1.0)
        return values

    def _after_laying(self, card: Card) -> float:
        rivals = {
            seat: reading if reading.skull else reading.after_laying()
            for seat, reading in self._rivals.items()
        }
        # Those who have yet to lay their first card get to open only after this seat.
        ahead = [seat for seat, reading in self._rivals.items() if reading.skull]
        value = self._laying(_Table(rivals, (*self._view.stack, card)), ahead, 1.0)
        return value + _DETERRENCE * (card == SKULL)

    def _laying(self, table: _Table, ahead: Sequence[int], reach: float) -> float:
        """The rivals `ahead` each open or add a card, and then it is this seat's turn."""
        if not ahead:
            return self._own_turn(table, reach)
        seat, reading = ahead[0], table.rivals[ahead[0]]
        order = [self._me, *table.rivals]
        at = order.index(seat)

        def adds(reach: float) -> float:
            grown = table.believing(seat, reading.after_call(0, False).after_laying())
            return self._laying(grown, ahead[1:], reach)

        opens = partial(self._rival_bid, table, order[at + 1 :] + order[:at], 0, seat)
        return _either(reading.calls(0)[0], opens, adds, reach)

    def _own_turn(self, table: _Table, reach: float) -> float:
        """With the skull laid this seat waits by adding roses; otherwise it opens."""
        ring = list(table.rivals)
        if SKULL in table.stack and ROSE in without(self._view.cards, table.stack):
            return self._laying(table._replace(stack=(*table.stack, ROSE)), ring, reach)
        bids = range(1, table.total + 1)
        likely = [bid for bid in bids if own_chance(table.rivals, table.stack, bid) > 0.5]
        return max(self._own_bid(table, ring, bid, reach) for bid in {1, *likely[-1:]})

    def _bidding(
        self, table: _Table, ring: Sequence[int], bid: int, holder: int, reach: float
    ) -> float:
        """`holder` has bid, and the seats in `ring` have not passed."""
        if not ring or bid == table.total:
            return self._challenge(table, holder, bid)
        seat, rest = ring[0], ring[1:]
        if seat == self._me:
            if self._challenge(table, seat, bid + 1) > self._challenge(table, holder, bid):
                return self._own_bid(table, [*rest, holder], bid + 1, reach)
            return self._bidding(table, rest, bid, holder, reach)
        reading = table.rivals[seat]

        def passes(reach: float) -> float:
            wary = table.believing(seat, reading.after_call(bid, False))
            return self._bidding(wary, rest, bid, holder, reach)

        raises = partial(self._rival_bid, table, [*rest, holder], bid, seat)
        return _either(reading.calls(bid)[0], raises, passes, reach)

    def _own_bid(self, table: _Table, ring: Sequence[int], bid: int, reach: float) -> float:
        value = self._bidding(table._replace(lure=_LURE), ring, bid, self._me, reach)
        return value - _BLUFF_COST * (SKULL in table.stack[-bid:])

    def _rival_bid(
        self, table: _Table, ring: Sequence[int], standing: int, seat: int, reach: float
    ) -> float:
        reading = table.rivals[seat].after_call(standing, True)
        bid = partial(self._bidding, table.believing(seat, reading), ring)
        # A third of the stray bids are counted as the highest, the rest as the lowest.
        high = reading.temper.jumps + reading.temper.strays / 3
        return _either(
            high, partial(bid, table.total, seat), partial(bid, standing + 1, seat), reach
        )

    def _challenge(self, table: _Table, seat: int, bid: int) -> float:
        if seat == self._me:
            chance = own_chance(table.rivals, table.stack, bid)
        else:
            chance = rival_chance(table.rivals, table.stack, seat, bid, table.lure)
        won, lost = self._stakes[seat]
        return lost + chance * (won - lost)


def _either(chance: float, then: _Branch, otherwise: _Branch, reach: float) -> float:
    """The mean of two branches, or the likelier one alone if the other is remote."""
    if min(chance, 1 - chance) * reach < _NEGLIGIBLE:
        return then(reach) if chance > 0.5 else otherwise(reach)
    return chance * then(chance * reach) + (1 - chance) * otherwise((1 - chance) * reach)
