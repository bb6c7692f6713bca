"""A deal that agrees with one seat's view, for playing on from a moment of the review."""

from random import Random

from accessible_games.games.cards.rules import PACK, Card, Cards, without
from accessible_games.games.skat.bots.habits import ENOUGH, favourite_game, strength
from accessible_games.games.skat.rules import State
from accessible_games.games.skat.rules.contracts import TRUMP, of_suit, ranked, suit_of
from accessible_games.games.skat.rules.events import SkatView
from accessible_games.games.skat.rules.outlook import exposed, unseen
from accessible_games.games.skat.rules.scoring import TRICKS, reckon

_DRAWS = 150
"""Of so many deals, the one that best explains the bidding is taken."""
_SKAT = -1
_Places = dict[int, Cards]
"""The cards by seat, and in the skat."""


def imagine(view: SkatView, random: Random) -> State:
    """On the seat's turn. It needs no solver."""
    draws: list[_Places] = []
    while len(draws) < _DRAWS:
        if places := _drawn(view, random):
            draws.append(places)
    places = max(draws, key=lambda places: _likelihood(view, places))
    hands = tuple(ranked(places.get(seat, ()), view.deal.kind) for seat in range(view.seats))
    return State(hands, places[_SKAT], view.deal, view.options, view.results, view.scores)


def _drawn(view: SkatView, random: Random) -> _Places | None:
    """None at a dead end."""
    deal = view.deal
    places: _Places = {**dict.fromkeys(deal.players, ()), _SKAT: view.skat, view.seat: view.hand}
    if view.shown and deal.declarer is not None:
        places[deal.declarer] = view.shown
    sizes = {seat: TRICKS - len(deal.played_by(seat)) for seat in deal.players if not places[seat]}
    if not (deal.took_skat and deal.declarer == view.seat):
        sizes[_SKAT] = 2
    lacks = {place: deal.lacks(place) for place in sizes}

    def open_to(card: Card) -> list[int]:
        return [place for place in sizes if suit_of(card, deal.kind) not in lacks[place]]

    for card in sorted(without(unseen(view), *view.shown), key=lambda card: len(open_to(card))):
        gaps = [each for each in open_to(card) for _ in range(sizes[each] - len(places[each]))]
        if not gaps:
            return None
        places[random.choice(gaps)] += (card,)
    return places


def _likelihood(view: SkatView, places: _Places) -> float:
    """0 if the others' hands are as good or bad as their bids say, and else less."""
    deal, total = view.deal, 0.0
    for seat in set(deal.players) - {view.seat}:
        hand, game = places[seat] + deal.played_by(seat), deal.contract
        words = {call.word for call in deal.calls if call.seat == seat}
        if seat != deal.declarer or not game:
            surplus = strength(hand, favourite_game(hand)) - ENOUGH
            total += min(0, surplus if words - {"pass"} else -surplus * bool(words))
        elif game.kind == "null":
            total -= len(exposed(hand, without(PACK, *hand)))
        else:
            total += 2 * min(0, strength(hand, game) - ENOUGH)
            total -= 2 * (reckon(game, hand + places[_SKAT]).value < deal.bid)
            total -= deal.took_skat * len(of_suit(places[_SKAT], TRUMP, game.kind))
    return total
