"""The best move with a reason that a player could give for it."""

from random import Random
from typing import Literal, NamedTuple

from accessible_games.games.cards.rules import JACK, Card, without
from accessible_games.games.skat.bots.habits import favourite_game, habitual_move
from accessible_games.games.skat.bots.prospects import appraise, best_move
from accessible_games.games.skat.bots.remarks import Remark, assets, tenths
from accessible_games.games.skat.bots.solver import NoSolver
from accessible_games.games.skat.rules.contracts import (
    RICH,
    TRUMP,
    Contract,
    above,
    eyes,
    highest,
    of_suit,
    suit_of,
)
from accessible_games.games.skat.rules.events import SkatView
from accessible_games.games.skat.rules.outlook import unseen

Reason = Literal[
    "only",  # Nothing else is allowed.
    "worth-bidding",  # For a bid or a hold.
    "too-weak",  # For a pass: the game in mind is too risky.
    "too-high",  # For a pass: the seat has bid, but no game is safe enough at this height.
    "needs-skat",
    "strong-hand",  # For Hand.
    "bank",  # The discard puts an Ass or a Zehn safe.
    "void",  # The discard leaves no card of its suit.
    "spare",  # The discard is the card that the game can best do without.
    "best-game",
    "double",  # For Kontra and Re.
    "draw-trumps",
    "cash",  # The lead is the highest card that is left of its suit.
    "force",  # The lead is a suit that the declarer has shown to lack.
    "cheap-lead",  # The lead risks no eyes.
    "trump",  # It beats the other side with a trump, on another suit.
    "beat",  # It beats the other side within the suit.
    "smear",  # It gives eyes to the partner, who is ahead.
    "throw-off",  # It gets rid of a card of another suit.
    "keep-eyes",  # It follows without eyes.
    "duck",  # Null and Ramsch: it stays below the trick.
    "lead-low",  # Null and Ramsch: no foreign card of the suit is lower, or only one.
    "tried",  # None of these: it just did best in the deals that were tried.
]


class Advice(NamedTuple):
    move: str
    reason: Reason
    remarks: list[Remark]
    """Before the first card: the hand for the game in mind, and the odds if it is played."""


def advise(view: SkatView) -> Advice:
    """The same for the same view."""
    try:
        prospects = appraise(view, Random(0))
        move = best_move(prospects)
        chance, game = prospects[move].chance, prospects[move].contract
    except NoSolver:
        move, chance = habitual_move(view, Random(0)), None
        game = None if view.deal.contract else favourite_game(view.hand)
    if move == "pass":
        game = favourite_game(view.hand)
    remarks = [assets(view, game)] if game and len(view.moves) > 1 else []
    # In the play the odds would count the eyes for a player who has that aid off.
    if game and chance is not None:
        remarks.append(Remark("odds", tenths(chance)))
    return Advice(move, reason_for(move, view, game), remarks)


def reason_for(move: str, view: SkatView, game: Contract | None) -> Reason:
    if len(view.moves) == 1:
        return "only"
    match move.split():
        case ["play", card]:
            return _for_card(card, view)
        case ["discard", card] if game and game.kind != "null":
            if eyes([card]) >= RICH:
                return "bank"
            is_last = of_suit(view.hand, suit_of(card, game.kind), game.kind) == (card,)
            return "void" if is_last else "spare"
        case ["pass"]:
            has_bid = any(call.seat == view.seat for call in view.deal.calls)
            return "too-high" if has_bid else "too-weak"
    return _BY_VERB[move.split()[0]]


_BY_VERB: dict[str, Reason] = {
    "bid": "worth-bidding",
    "hold": "worth-bidding",
    "take": "needs-skat",
    "hand": "strong-hand",
    "discard": "spare",
    "declare": "best-game",
    "kontra": "double",
    "re": "double",
}


def _for_card(card: Card, view: SkatView) -> Reason:
    deal, kind = view.deal, view.deal.kind
    trick, suit, avoids = deal.trick.cards, suit_of(card, kind), kind in ("null", "ramsch")
    if not trick:
        return _for_lead(card, view)
    takes = highest((*trick, card), kind) == card
    ahead = deal.trick.seats[trick.index(highest(trick, kind))]
    with_partner = deal.declarer not in (view.seat, ahead)
    if takes:
        return "tried" if avoids or with_partner else "beat" if suit == deal.led else "trump"
    if with_partner and not avoids and eyes([card]) and card[1] != JACK:
        return "smear"
    if suit not in (deal.led, TRUMP):
        return "throw-off"
    return "duck" if avoids else "tried" if eyes([card]) else "keep-eyes"


def _for_lead(card: Card, view: SkatView) -> Reason:
    deal, kind = view.deal, view.deal.kind
    suit = suit_of(card, kind)
    out = of_suit(unseen(view), suit, kind)
    higher = above(card, out, kind)
    if kind == "null" or deal.declarer is None:
        return "lead-low" if higher and len(without(out, *higher)) < 2 else "tried"
    if view.seat == deal.declarer and suit == TRUMP and out:
        return "draw-trumps"
    if view.seat != deal.declarer and suit != TRUMP and suit in deal.lacks(deal.declarer):
        return "force"
    return "cash" if not higher else "tried" if eyes([card]) else "cheap-lead"
