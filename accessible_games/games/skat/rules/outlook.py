"""What a seat can work out from its own view: worth, overbids, and whether the rest is certain."""

from typing import Literal

from accessible_games.games.cards.rules import Cards, without
from accessible_games.games.skat.rules import asked, bid_of, declared
from accessible_games.games.skat.rules.contracts import (
    ALL_EYES,
    TRUMP,
    Contract,
    below,
    contracts,
    eyes,
    highest,
    of_suit,
    playable,
    ranked,
    ranking,
    suit_of,
)
from accessible_games.games.skat.rules.events import SkatView
from accessible_games.games.skat.rules.scoring import TRICKS, Reckoning, judge, reckon

Certainty = Literal["all-tricks", "no-trick", "decided"]
"""The seat takes all the rest; its Null is safe; no card can change the result."""


def worth(view: SkatView, contract: Contract) -> Reckoning:
    """The value by the cards that the seat has seen. An unseen skat can change the Spitzen."""
    return reckon(contract, view.hand + view.skat + view.deal.played_by(view.seat))


def overbid(view: SkatView, move: str) -> int | None:
    """For a move that visibly overbids, the value that it would reach.

    A declaration is measured by its own value. A bid is measured by the dearest game that needs no
    Schneider, since the game is still open.
    """
    deal, word = view.deal, move.split()[0]
    if word == "declare":
        bid, games = deal.bid, [declared(deal, move)]
    elif word in ("bid", "hold"):
        bid = bid_of(deal, move)
        games = [game for game in contracts(hand=True) if game.kind == "null" or not game.announced]
    else:
        return None
    value = max(worth(view, game).value for game in games)
    return value if value < bid else None


def bid_up_to(limit: int, view: SkatView) -> str | None:
    """The next move of someone who goes up to `limit`, step by step. None after the bidding."""
    if view.deal.phase != "bidding":
        return None
    return view.moves[0] if asked(view.deal) <= limit else "pass"


def unseen(view: SkatView) -> Cards:
    """The cards in the other hands and in an unknown skat, ranked."""
    played = (card for _, card in view.deal.plays)
    return without(ranking(view.deal.kind), *view.hand, *view.skat, *played)


def eyes_so_far(view: SkatView) -> tuple[int, int]:
    """The declarer's, with the skat if this seat knows it, and the defenders'."""
    deal = view.deal
    own = 0 if deal.declarer is None else deal.eyes_of(deal.declarer)
    return own + eyes(view.skat), sum(map(deal.eyes_of, deal.players)) - own


def exposed(hand: Cards, out: Cards) -> Cards:
    """The cards that a Null can be caught with. 7, 9 and Bube have none: the n-th lowest card of a
    suit is safe if fewer than n foreign ones are below it."""
    return tuple(
        card for card in hand if len(below(card, out, "null")) > len(below(card, hand, "null"))
    )


def certainty(view: SkatView) -> Certainty | None:
    """On the seat's turn, why nothing is left to decide, however the unseen cards lie."""
    deal = view.deal
    if deal.phase != "playing" or deal.declarer is None or not view.moves or len(view.hand) < 2:
        return None
    if deal.kind == "null":
        return "no-trick" if view.seat == deal.declarer and _ducks_all(view) else None
    if _takes_all(view):
        return "all-tricks"
    return "decided" if _is_decided(view, deal.declarer) else None


def play_out(number: int, view: SkatView) -> str | None:
    """The next move for a rest that was certain in the deal of that `number`. None after it."""
    deal = view.deal
    if deal.number != number or deal.phase != "playing":
        return None
    trick, cards = deal.trick.cards, playable(view.hand, deal.trick.cards, deal.kind)
    if deal.kind == "null":
        cards = tuple(card for card in cards if highest((*trick, card), "null") != card) or cards
    return f"play {cards[0]}"


def _takes_all(view: SkatView) -> bool:
    """By playing the hand from the top, trumps first, even if one player holds all that is out."""
    deal, kind = view.deal, view.deal.kind
    rivals = [seat for seat in deal.players if seat != view.seat]
    gone = set.intersection(*map(deal.lacks, rivals))
    out = [card for card in unseen(view) if suit_of(card, kind) not in gone]
    out_trumps = of_suit((*out, *deal.trick.cards), TRUMP, kind)
    trumps = of_suit(view.hand, TRUMP, kind)
    if trumps != view.hand and (deal.trick.cards or len(trumps) < len(out_trumps)):
        return False
    for suit in {suit_of(card, kind) for card in view.hand}:
        own, theirs = (
            of_suit(cards, suit, kind) for cards in (view.hand, (*out, *deal.trick.cards))
        )
        needed = own if deal.trick.cards else own[: len(theirs)]
        if ranked(needed + theirs, kind)[: len(needed)] != needed:
            return False
    return True


def _ducks_all(view: SkatView) -> bool:
    trick = view.deal.trick.cards
    return bool(trick) and not exposed(view.hand, unseen(view) + trick)


def _is_decided(view: SkatView, declarer: int) -> bool:
    deal, (own, theirs) = view.deal, eyes_so_far(view)
    contract, tricks = deal.contract, deal.tricks_of(declarer)
    assert contract
    worst = judge(contract, (), own, tricks)
    return worst == judge(contract, (), ALL_EYES - theirs, tricks + TRICKS - len(deal.tricks))
