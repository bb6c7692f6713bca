"""What a player can ask about the table: S, B, K and F."""

from collections.abc import Sequence

from accessible_games.dialogue.lines import Line, Square
from accessible_games.dialogue.narrator import Topics
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.engine.rules import LISTENER
from accessible_games.games.skull.rules.events import SkullView
from accessible_games.games.skull.rules.rounds import CARDS, FULL_HAND, Card, Round, without
from accessible_games.games.skull.words.phrases import CARD_KEYS, face, points, stack_keys


def score(words: Wording, view: SkullView) -> list[Line]:
    say = words.line
    cards = [say("skull-score-item", who=Person(s), count=n) for s, n in enumerate(view.owned)]
    return [
        points(words, view),
        *words.packed("skull-score-cards", cards),
        say("skull-score-round", number=len(view.past) + 1),
    ]


def board(words: Wording, view: SkullView) -> list[list[Line]]:
    say, round = words.line, view.round
    keys = stack_keys(view)
    stacks = [
        line.routed(keys[seat]) if seat in keys else line
        for seat in round.players
        for line in [stack_line(words, round, seat)]
    ]
    records = [
        line for seat in round.players for line in _record(words, "skull-record", view, seat)
    ]
    return [
        [say("skull-by-stacks", count=round.table), *words.alike(stacks)],
        _calls(words, view),
        [say("skull-by-shown"), *words.alike(records)],
    ]


def inquire(
    words: Wording, key: str, view: SkullView, square: Square | None
) -> list[Line] | Topics:
    """About one player. Those who are out keep their entry, so that each digit is their stack's."""
    if square:
        return _player(words, view, square.place[0])
    answers = [
        (words.line("skull-ask-entry", who=Person(seat)), _player(words, view, seat))
        for seat in range(view.seats)
    ]
    return Topics(words.line("skull-ask"), answers)


def _player(words: Wording, view: SkullView, seat: int) -> list[Line]:
    """All that is public of one seat, with its stack first."""
    round = view.round
    if seat not in round.players:
        return [words.line("skull-ask-out", who=Person(seat))]
    return [
        stack_line(words, round, seat),
        words.line("skull-ask-hand", count=round.in_hand(seat)),
        words.line("skull-ask-wins", wins=view.wins[seat]),
        *_record(words, "skull-ask-record", view, seat),
    ]


def holdings(words: Wording, view: SkullView) -> list[list[Line]]:
    """The number of lines depends only on what everyone knows, as others may count them."""
    say = words.line
    if view.seat == LISTENER:
        return [[say("skull-own-listener")]]
    if not view.cards:
        return [[say("skull-out", who=Person(view.seat))]]
    order = [say("skull-card", face=face(card, view)) for card in reversed(view.stack)]
    if view.phase == "discard":
        order = [
            line.routed(CARD_KEYS[card]) for line, card in zip(order, view.stack[::-1], strict=True)
        ]
    hand = _kinds(words, view, view.hand, routed=True)
    lines = [
        say("skull-own-stack", secret=True, cards=words.series(order, "comma"))
        if order
        else say("skull-own-no-stack", secret=True),
        say("skull-own-hand", secret=True, cards=words.series(hand, "comma")),
    ]
    if lost := without(FULL_HAND, view.cards):
        gone = words.series(_kinds(words, view, lost), "comma")
        lines.append(say("skull-own-lost", secret=True, cards=gone))
    return [lines]


def _kinds(
    words: Wording, view: SkullView, cards: Sequence[Card], routed: bool = False
) -> list[Line]:
    parts = []
    for card in (card for card in CARDS if card in cards):
        part = words.line("skull-counted", face=face(card, view), count=cards.count(card))
        parts.append(part.routed(CARD_KEYS[card]) if routed else part)
    return parts or [words.line("skull-nothing")]


def stance(words: Wording, round: Round, seat: int) -> Line:
    """Once cards are turned, an earlier bid says more than the pass that followed it."""
    if seat not in round.bidders and not (round.shown and round.bid_of(seat)):
        return words.line("skull-stance-passed")
    return words.line("skull-stance-bid", bid=round.bid_of(seat))


def stack_line(words: Wording, round: Round, seat: int) -> Line:
    turned = len(round.shown_by(seat))
    return words.line(
        "skull-stack-turned" if turned else "skull-stack",
        who=Person(seat),
        place=seat + 1,
        count=round.covered(seat),
        turned=turned,
        call=stance(words, round, seat),
    )


def _calls(words: Wording, view: SkullView) -> list[Line]:
    """The bids, passes and turned cards in order: the last round's until this one has any."""
    say, current = words.line, bool(view.round.bid or not view.past)
    round = view.round if current else view.past[-1]
    calls = [
        say("skull-bid", who=Person(call.seat), bid=call.bid, table=round.table)
        if call.bid
        else say("skull-passed", who=Person(call.seat))
        for call in round.calls
        if call.kind != "lay"
    ]
    cards = [
        say("skull-shown", who=Person(shown.seat), face=face(shown.card, view))
        for shown in round.shown
    ]
    return [say("skull-by-calls", current=current), *(calls + cards or [say("skull-no-calls")])]


def _record(words: Wording, key: str, view: SkullView, seat: int) -> list[Line]:
    """All that was ever turned from a seat's stacks."""
    cards = [card for round in (*view.past, view.round) for card in round.shown_by(seat)]
    return words.packed(key, _kinds(words, view, cards), who=Person(seat))
