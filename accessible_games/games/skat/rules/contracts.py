"""The games that can be played, and how each ranks the cards."""

from collections.abc import Iterable
from functools import cache
from typing import Literal, get_args

from msgspec import Struct

from accessible_games.games.cards.rules import JACK, PACK, SUIT_NAMES, SUITS, Card, Cards, without

GameKind = Literal["clubs", "spades", "hearts", "diamonds", "grand", "null", "ramsch"]
Announced = Literal["", "schneider", "schwarz", "ouvert"]
"""Each implies those before it, except in Null, which knows only the last."""

DECLARABLE: tuple[GameKind, ...] = get_args(GameKind)[:-1]
ANNOUNCEMENTS: tuple[Announced, ...] = get_args(Announced)
TRUMP = "trump"
"""What `suit_of` calls the trumps, as if they were a fifth suit."""
ALL_EYES = 120
RICH = 10
"""The eyes of a Zehn. It and the Ass are the cards that a game is about."""

_EYES = {"A": 11, "T": 10, "K": 4, "Q": 3, "J": 2}


class Contract(Struct, frozen=True):
    kind: GameKind
    hand: bool = False
    announced: Announced = ""

    @property
    def move(self) -> str:
        return f"declare {self.kind} {self.announced}".rstrip()

    def announces(self, announcement: Announced) -> bool:
        return ANNOUNCEMENTS.index(self.announced) >= ANNOUNCEMENTS.index(announcement)


def contracts(hand: bool) -> tuple[Contract, ...]:
    """All that can be declared with or without the skat, whatever the bid."""
    return tuple(
        Contract(kind, hand, announced)
        for kind in DECLARABLE
        for announced in ANNOUNCEMENTS
        if not announced or (announced == "ouvert" if kind == "null" else hand)
    )


def eyes(cards: Iterable[Card]) -> int:
    return sum(_EYES.get(card[1], 0) for card in cards)


def suit_of(card: Card, kind: GameKind) -> str:
    """The suit that the card follows: its letter, or `TRUMP`."""
    is_trump = kind != "null" and (card[1] == JACK or SUIT_NAMES[card[0]] == kind)
    return TRUMP if is_trump else card[0]


@cache
def ranking(kind: GameKind) -> Cards:
    """The whole pack: trumps, then suit by suit, each from its highest card down."""
    if kind == "null":
        return PACK
    jacks = [suit + JACK for suit in SUITS]
    rest = [suit + rank for suit in SUITS for rank in "ATKQ987"]
    return (*jacks, *sorted(rest, key=lambda card: suit_of(card, kind) != TRUMP))


def ranked(cards: Iterable[Card], kind: GameKind) -> Cards:
    return tuple(sorted(cards, key=ranking(kind).index))


def of_suit(cards: Iterable[Card], suit: str, kind: GameKind) -> Cards:
    return tuple(card for card in cards if suit_of(card, kind) == suit)


def above(card: Card, cards: Iterable[Card], kind: GameKind) -> Cards:
    """Those of its suit that are higher, the highest first."""
    suit = ranked(of_suit({card, *cards}, suit_of(card, kind), kind), kind)
    return suit[: suit.index(card)]


def below(card: Card, cards: Cards, kind: GameKind) -> Cards:
    return without(of_suit(cards, suit_of(card, kind), kind), card, *above(card, cards, kind))


def playable(hand: Cards, trick: Cards, kind: GameKind) -> Cards:
    return (of_suit(hand, suit_of(trick[0], kind), kind) if trick else ()) or hand


def highest(trick: Cards, kind: GameKind) -> Card:
    """The card that takes the trick as it lies."""
    rivals = of_suit(trick, TRUMP, kind) or of_suit(trick, suit_of(trick[0], kind), kind)
    return ranked(rivals, kind)[0]


def matadors(cards: Cards, kind: GameKind) -> int:
    """The Spitzen: positive for "mit", negative for "ohne", and 0 in Null."""
    trumps = of_suit(ranking(kind), TRUMP, kind)
    if not trumps:
        return 0
    holds = trumps[0] in cards
    breaks = without(trumps, *cards) if holds else [card for card in trumps if card in cards]
    run = trumps.index(breaks[0]) if breaks else len(trumps)
    return run if holds else -run
