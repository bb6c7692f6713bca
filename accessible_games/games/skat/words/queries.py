"""What a sighted player sees or remembers: the answers to S, B and K, and to L, M and R."""

from msgspec.structs import replace

from accessible_games.dialogue.diagram import Square
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.engine.rules import LISTENER
from accessible_games.games.cards.words.phrases import card_name, flowed, standing
from accessible_games.games.skat.rules.contracts import DECLARABLE, TRUMP, Contract, of_suit, ranked
from accessible_games.games.skat.rules.events import SkatView
from accessible_games.games.skat.rules.outlook import eyes_so_far, unseen, worth
from accessible_games.games.skat.words.phrases import (
    call_line,
    deal_line,
    decisive,
    position_line,
    routes,
    shown_lines,
    sorted_hand,
    state_lines,
    trick_lines,
)
from accessible_games.games.skat.words.reckoning import (
    arithmetic,
    eyes_lines,
    list_lines,
    matadors,
    result_line,
    value_lines,
)

_AID = "mitzaehlen"


def score(words: Wording, view: SkatView) -> list[Line]:
    """While a result is held, its arithmetic comes first."""
    totals = [
        *standing(words, "skat-standing", view.scores),
        deal_line(words, view, view.deal.number),
    ]
    if not view.results:
        return totals
    last = [result_line(words, view.results[-1]), *arithmetic(words, view.results[-1])]
    if view.deal.phase == "over" and not view.outcome:
        return [*last, *totals]
    return [*totals, words.line("skat-last-deal"), *last]


def board(words: Wording, view: SkatView) -> list[list[Line]]:
    deal, say = view.deal, words.line
    table = state_lines(words, deal)
    if deal.phase == "playing":
        table += trick_lines(words, deal.trick.plays) or [say("card-bare-table")]
    if deal.contract:
        counts = [say("card-total", who=Person(s), total=deal.tricks_of(s)) for s in deal.players]
        table += [*shown_lines(words, view.shown, deal.kind), *words.packed("skat-tricks", counts)]
    seats = [*deal.players, *(seat for seat in range(view.seats) if seat not in deal.players)]
    calls = [call_line(words, call) for call in decisive(deal.calls)]
    return [
        [say("skat-by-table"), *table],
        [say("skat-by-bidding"), *calls, *(position_line(words, deal.players, s) for s in seats)],
        [say("skat-by-list"), *list_lines(words, view)],
    ]


def holdings(words: Wording, view: SkatView) -> list[list[Line]]:
    lines = sorted_hand(words, view.hand, view.deal.kind, routes(view)) or [_no_hand(words, view)]
    discards = [card_name(words, card) for card in view.skat]
    return [[*lines, *words.packed("skat-own-discards", discards, secret=True)]]


def inquire(words: Wording, key: str, view: SkatView, square: Square | None) -> list[Line]:
    return INQUIRIES[key](words, view)


def _no_hand(words: Wording, view: SkatView) -> Line:
    if view.seat == LISTENER:
        return words.line("card-listener")
    if view.seat in view.deal.players:
        return words.line("card-none-left")
    return position_line(words, view.deal.players, view.seat)


def _last_trick(words: Wording, view: SkatView) -> list[Line]:
    if not view.deal.tricks:
        return [words.line("skat-no-trick")]
    trick = view.deal.tricks[-1]
    assert trick.winner is not None
    taken = words.line("skat-trick-taken", who=Person(trick.winner))
    return flowed(words, [*trick_lines(words, trick.plays), taken])


def _worth(words: Wording, view: SkatView) -> list[Line]:
    """Of each game while all are open, and then of the declarer's."""
    deal, say = view.deal, words.line
    bid = [say("skat-bid-was", bid=deal.bid)] * bool(deal.bid)
    if deal.contract and view.seat == deal.declarer:
        lines = value_lines(words, worth(view, deal.contract))
        return [*(replace(line, secret=True) for line in lines), *bid]
    if deal.contract or not view.hand:
        return bid or [say("skat-no-bid")]
    lines = []
    for kind in DECLARABLE:
        plain, hand = (worth(view, Contract(kind, hand)) for hand in (False, True))
        key = "skat-worth-null" if kind == "null" else "skat-worth"
        with_hand = not deal.took_skat
        values = {"value": plain.value, "hand": hand.value, "open": with_hand}
        lines.append(say(key, True, kind=kind, matadors=matadors(words, plain), **values))
    return [*words.alike(lines), *bid]


def _count(words: Wording, view: SkatView) -> list[Line]:
    """The official rules let nobody look at more than the last trick, so this is an aid."""
    deal, say = view.deal, words.line
    if _AID not in words.settings.aids:
        return [say("skat-aid-off"), say("skat-aid-where")]
    if not deal.tricks:
        return [say("skat-no-trick")]
    # The declarer's count includes the discards, and everyone's trumps are their own business.
    secret, lines = view.seat != LISTENER, []
    if deal.declarer is None:
        lines += eyes_lines(words, {seat: deal.eyes_of(seat) for seat in deal.players})
    elif deal.kind != "null":
        own, theirs = eyes_so_far(view)
        sides = [
            say("card-total", who=Person(deal.declarer), total=own),
            say("skat-defenders", total=theirs),
        ]
        lines += words.packed("skat-eyes", sides, secret=secret)
    if deal.kind != "null":
        lines.append(
            say("skat-trumps-out", secret, count=len(of_suit(unseen(view), TRUMP, deal.kind)))
        )
    played = ranked((card for _, card in deal.plays), deal.kind)
    return [*lines, say("skat-gone"), *sorted_hand(words, played, deal.kind, secret=False)]


INQUIRIES = {"r": _worth, "l": _last_trick, "m": _count}
