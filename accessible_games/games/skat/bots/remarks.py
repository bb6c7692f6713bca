"""The facts that the hint and the coach put into words."""

from typing import NamedTuple

from accessible_games.games.cards.rules import Cards, without
from accessible_games.games.skat.rules.contracts import TRUMP, Contract, of_suit
from accessible_games.games.skat.rules.events import SkatView
from accessible_games.games.skat.rules.outlook import exposed, unseen


class Remark(NamedTuple):
    """One sentence, `skat-remark-<name>`, with what it speaks of."""

    name: str
    amount: int = 0
    other: int = 0
    """A second number."""
    cards: Cards = ()
    seat: int | None = None
    suit: str = ""
    game: Contract | None = None


def assets(view: SkatView, game: Contract) -> Remark:
    """What a player counts to judge a hand: its trumps and side aces, or its gaps for a Null."""
    hand, kind = view.hand, game.kind
    if kind == "null":
        gaps = exposed(hand, unseen(view))
        return Remark("gaps", len({card[0] for card in gaps}))
    trumps = of_suit(hand, TRUMP, kind)
    aces = sum(card[1] == "A" for card in without(hand, *trumps))
    if kind == "grand":
        return Remark("jacks", len(trumps), aces)
    return Remark("trumps", len(trumps), aces, game=Contract(kind))


def tenths(chance: float) -> int:
    return round(10 * chance)
