"""How a beginner plays: by a few habits, without counting cards or eyes."""

from random import Random

from accessible_games.games.cards.rules import JACK, Card, Cards
from accessible_games.games.skat.rules.contracts import (
    DECLARABLE,
    TRUMP,
    Contract,
    eyes,
    highest,
    of_suit,
    playable,
    suit_of,
)
from accessible_games.games.skat.rules.events import SkatView
from accessible_games.games.skat.rules.outlook import bid_up_to, worth

ENOUGH = 7
"""Trumps and aces for a bid. A Bube counts one and a half."""
_FORGETS_PARTNER = 0.3


def habitual_move(view: SkatView, random: Random) -> str:
    """Never Hand or Null. It bids as if the skat held no Bube, and keeps bare tens."""
    if view.deal.phase == "playing":
        return f"play {_card(view, random)}"
    game = favourite_game(view.hand)
    match view.deal.phase:
        case "bidding":
            limit = worth(view, game).value if strength(view.hand, game) >= ENOUGH else 0
            return bid_up_to(limit, view) or "pass"
        case "skat":
            return "take"
        case "discarding":
            return f"discard {_cheapest(view.hand, game)}"
    return game.move


def favourite_game(hand: Cards) -> Contract:
    """The suit with the most cards, or a Grand if Buben and aces make half the hand."""
    if sum(card[1] in (JACK, "A") for card in hand) > 5:
        return Contract("grand")
    return max(map(Contract, DECLARABLE[:4]), key=lambda game: strength(hand, game))


def strength(hand: Cards, game: Contract) -> float:
    counted = [card for card in hand if card[1] == "A" or suit_of(card, game.kind) == TRUMP]
    return sum(1.5 if card[1] == JACK else 1 for card in counted)


def _cheapest(cards: Cards, game: Contract) -> Card:
    return min(reversed(cards), key=lambda c: (suit_of(c, game.kind) == TRUMP, eyes([c])))


def _card(view: SkatView, random: Random) -> Card:
    deal, game = view.deal, view.deal.contract
    assert game
    kind, trick = game.kind, deal.trick.cards
    cards = playable(view.hand, trick, kind)
    if kind in ("null", "ramsch"):
        # Always low, even where a dangerous card could go for free.
        return _cheapest(cards, game)
    if not trick:
        # Aces come before the trumps are drawn, and the top trump whether or not it is the best.
        aces = [card for card in cards if card[1] == "A" and suit_of(card, kind) != TRUMP]
        trumps = of_suit(cards, TRUMP, kind) if view.seat == deal.declarer else ()
        return next(iter((*aces, *trumps)), _cheapest(cards, game))
    ahead = deal.trick.seats[trick.index(highest(trick, kind))]
    if deal.declarer not in (view.seat, ahead) and random.random() >= _FORGETS_PARTNER:
        # Even if the declarer is still to play.
        return max(cards, key=lambda card: (suit_of(card, kind) != TRUMP, eyes([card])))
    # Any trick that can be had is taken, however empty.
    taking = [card for card in cards if highest((*trick, card), kind) == card]
    return taking[-1] if taking else _cheapest(cards, game)
