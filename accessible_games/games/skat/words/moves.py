"""How a player makes a move: the menu and the shortcuts. Those for the cards are here."""

from functools import partial

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.narrator import (
    DIGITS,
    ENTER,
    SPACE,
    Caution,
    Choice,
    MoveMenu,
    Play,
    Reaction,
    Refusal,
)
from accessible_games.dialogue.wording import Wording
from accessible_games.games.cards.rules import Card, Cards
from accessible_games.games.cards.words.moves import allowing, card_keys, typed_cards
from accessible_games.games.cards.words.phrases import card_name, listed, suit_name
from accessible_games.games.skat.rules import DOUBLINGS
from accessible_games.games.skat.rules.events import SkatView
from accessible_games.games.skat.rules.outlook import certainty, overbid, play_out
from accessible_games.games.skat.words import bidding
from accessible_games.games.skat.words.phrases import card_moves

PLAY_OUT, DOUBLE = "f", "x"
_BEFORE_THE_CARDS = {
    "bidding": (bidding.bid_menu, bidding.bid_shortcut),
    "skat": (bidding.skat_menu, bidding.skat_shortcut),
    "declaring": (bidding.game_menu, bidding.game_shortcut),
}


def menu(words: Wording, view: SkatView) -> MoveMenu:
    if view.deal.phase in _BEFORE_THE_CARDS:
        return _BEFORE_THE_CARDS[view.deal.phase][0](words, view)
    cards = _card_menu(words, view, tuple(card_moves(view)))
    choices = [*cards.choices]
    if word := _doubling(view):
        choices.append(Choice(words.line(f"skat-choice-{word}").routed(DOUBLE), Play(word)))
    if certainty(view):
        choices.append(Choice(words.line("skat-choice-rest", True).routed(PLAY_OUT), _rest(view)))
    return MoveMenu(cards.title, choices, shuffled=True)


def shortcut(words: Wording, keys: str, view: SkatView) -> Reaction:
    phase = view.deal.phase
    react = _BEFORE_THE_CARDS[phase][1] if phase in _BEFORE_THE_CARDS else _card_shortcut
    return react(words, keys, view) or Refusal(words.line(f"skat-refuse-{phase}"))


def caution(words: Wording, move: str, view: SkatView) -> Caution | None:
    if (value := overbid(view, move)) is None:
        return None
    say, deal = words.line, view.deal
    key = "skat-caution-bid" if deal.phase == "bidding" else "skat-caution-game"
    return Caution(
        say(key, True, value=value, bid=deal.bid),
        say("skat-caution-cancel", True),
        say("skat-caution-confirm", True, phase=deal.phase),
    )


def _card_shortcut(words: Wording, keys: str, view: SkatView) -> Reaction | None:
    moves, say = card_moves(view), words.line
    if keys[0] in DIGITS[1:]:
        cards = typed_cards(words, keys, view.hand, tuple(moves), partial(_refuse, words, view))
        if not isinstance(cards, tuple):
            return cards
        return _card_menu(words, view, cards) if keys[-1] == ENTER else Play(moves[cards[0]])
    if view.deal.phase != "playing":
        return None
    if keys == SPACE:
        several = say("skat-refuse-several", True)
        return Play(view.moves[0]) if len(moves) == 1 else _refuse(words, view, several)
    if keys == PLAY_OUT:
        return _rest(view) if certainty(view) else Refusal(say("skat-refuse-rest", True))
    if keys == DOUBLE:
        word = _doubling(view)
        return Play(word) if word else Refusal(say("skat-refuse-double", on=view.options.kontra))
    return None


def _card_menu(words: Wording, view: SkatView, cards: Cards) -> MoveMenu:
    moves, choices = card_moves(view), []
    for card in cards:
        line = words.line("card-choice", True, card=card_name(words, card))
        choices.append(Choice(line.routed(card_keys(card)), Play(moves[card])))
    return MoveMenu(words.line(f"skat-menu-{view.deal.phase}"), choices, shuffled=True)


def _refuse(words: Wording, view: SkatView, cause: Line | None, card: Card = "") -> Refusal:
    """The cause, and the cards that are allowed unless all are."""
    allowed, led = tuple(card_moves(view)), view.deal.led
    if cause and allowed == view.hand:
        return Refusal(cause)
    if cause:
        return allowing(words, cause, allowed)
    assert led
    cards, suit = listed(words, allowed), suit_name(words, led)
    return Refusal(words.line("skat-refuse-follow", True, suit=suit, cards=cards))


def _doubling(view: SkatView) -> str | None:
    return next((word for word in DOUBLINGS if word in view.moves), None)


def _rest(view: SkatView) -> Play:
    order = partial(play_out, view.deal.number)
    return Play(order(view) or view.moves[0], standing=order)
