"""The pieces that Skat's announcements, answers and hints share."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.cards.rules import SUIT_NAMES, Card, Cards
from accessible_games.games.cards.words.hands import hand_lines
from accessible_games.games.cards.words.moves import card_keys
from accessible_games.games.cards.words.phrases import card_name, flowed, listed, rank_name
from accessible_games.games.skat.rules.contracts import Contract, GameKind
from accessible_games.games.skat.rules.deal import Call, Deal
from accessible_games.games.skat.rules.events import SkatView

_SUITS = {name: suit for suit, name in SUIT_NAMES.items()}


def game_name(words: Wording, contract: Contract) -> Line:
    """As it is declared: "Herz", "Null Ouvert Hand", "Grand Hand, Schneider angesagt"."""
    kind = words.line("skat-kind", kind=contract.kind)
    if contract.announced == "ouvert":
        both = contract.kind == "null" and contract.hand
        return words.line("skat-name-ouvert-hand" if both else "skat-name-ouvert", kind=kind)
    if contract.hand:
        return words.line(f"skat-name-{contract.announced or 'hand'}", kind=kind)
    return kind


def game_lines(words: Wording, seat: int | None, contract: Contract, bid: int = 0) -> list[Line]:
    """Who plays what. On a narrow display the game may need a line of its own."""
    if seat is None:
        return [words.line("skat-ramsch")]
    who, game = Person(seat), game_name(words, contract)
    lines = [words.line("skat-declared", who=who, game=game)]
    if not words.fits(lines[0]):
        lines = [words.line("skat-declares", who=who), words.line("skat-sentence", text=game)]
    return flowed(words, [words.line("skat-bid-was", bid=bid), *lines]) if bid else lines


def sorted_hand(
    words: Wording,
    hand: Cards,
    kind: GameKind,
    routes: Mapping[Card, str] | None = None,
    secret: bool = True,
) -> list[Line]:
    trump = _SUITS.get(kind, "")
    return hand_lines(words, hand, jacks=kind != "null", trump=trump, routes=routes, secret=secret)


def shown_lines(words: Wording, shown: Cards, kind: GameKind) -> list[Line]:
    lines = sorted_hand(words, shown, kind, secret=False)
    return flowed(words, [words.line("skat-shown"), *lines]) if lines else []


def plays_line(words: Wording, plays: Sequence[tuple[int, Card]]) -> Line:
    """Cards of one trick. Briefly, a card of the suit just named is told by its rank."""
    (seat, card), *rest = plays
    if not rest:
        return words.line("skat-played", who=Person(seat), card=card_name(words, card))
    parts, before = [], ""
    for seat, card in plays:
        name = card_name(words, card)
        short = rank_name(words, card) if card[0] == before else name
        parts.append(words.line("skat-play", who=Person(seat), card=name, short=short))
        before = card[0]
    return words.line("skat-sentence", text=words.series(parts, "comma"))


def trick_lines(words: Wording, plays: Sequence[tuple[int, Card]]) -> list[Line]:
    lines = []
    while plays:
        line, count = words.most_that_fit(plays, lambda some: plays_line(words, some))
        lines.append(line)
        plays = plays[count:]
    return lines


def unnamed_line(words: Wording, plays: Sequence[tuple[int, Card]]) -> Line:
    """For a narrow display, which can do without the names: the order of the seats is fixed."""
    line = words.line("skat-sentence", text=listed(words, tuple(card for _, card in plays)))
    return replace(line, full=plays_line(words, plays).full)


def call_line(words: Wording, call: Call) -> Line:
    return words.line(f"skat-called-{call.word}", who=Person(call.seat), value=call.value)


def decisive(calls: Sequence[Call]) -> list[Call]:
    """Of each seat, only the highest bid or hold, and the pass."""
    return [
        call
        for place, call in enumerate(calls, 1)
        if not any(later.seat == call.seat and later.word != "pass" for later in calls[place:])
    ]


def position_line(words: Wording, players: Sequence[int], seat: int) -> Line:
    place = players.index(seat) if seat in players else len(players)
    return words.line("skat-position", who=Person(seat), place=place)


def deal_line(words: Wording, view: SkatView, number: int) -> Line:
    return words.line("skat-deal", number=number, deals=view.options.deals)


def state_lines(words: Wording, deal: Deal) -> list[Line]:
    """How far the bidding has come, or what is being played."""
    if deal.contract:
        doubled = [words.line("skat-doubled-state", count=len(deal.doublers))] * bool(deal.doublers)
        return [*game_lines(words, deal.declarer, deal.contract), *doubled]
    if deal.declarer is not None:
        return [words.line("skat-won-bidding", who=Person(deal.declarer), bid=deal.bid)]
    return [words.line("skat-bid-was", bid=deal.bid) if deal.bid else words.line("skat-no-bid")]


def card_moves(view: SkatView) -> dict[Card, str]:
    """By card, the legal move that plays or discards it."""
    return {move[-2:]: move for move in view.moves if move.startswith(("play", "discard"))}


def routes(view: SkatView) -> dict[Card, str]:
    """In the other phases a card's keys would mean a bid or a game."""
    return {card: card_keys(card) for card in view.hand} if card_moves(view) else {}
