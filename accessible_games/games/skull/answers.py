"""What a player can ask about the table: S, B, P and K."""

from collections.abc import Sequence

from accessible_games.dialogue.diagram import Diagram, Mark, Row
from accessible_games.dialogue.lines import ROUTINE_CELLS, Line, cells
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.engine.rules import LISTENER
from accessible_games.games.skull.phrases import face, stack_keys
from accessible_games.games.skull.rounds import CARDS, FULL_HAND, Card, Round
from accessible_games.games.skull.rules import SkullView, without

_CAPTION_CELLS = ROUTINE_CELLS - cells("1 .... ")


def score(words: Wording, view: SkullView) -> list[Line]:
    lines = [
        words.line(
            "skull-score" if cards else "skull-score-out", who=Person(seat), count=cards, wins=wins
        )
        for seat, (cards, wins) in enumerate(zip(view.owned, view.wins, strict=True))
    ]
    return [words.line("skull-score-round", number=len(view.past) + 1), *lines]


def board(words: Wording, view: SkullView) -> list[list[Line]]:
    say, round = words.line, view.round
    keys = stack_keys(view)
    stacks = [
        line.routed_whole(keys[seat]) if seat in keys else line
        for seat in round.players
        for line in [_stack(words, round, seat)]
    ]
    return [
        [say("skull-by-stacks", count=round.table), *stacks],
        _calls(words, view),
        [say("skull-by-shown"), *(_record(words, view, seat) for seat in round.players)],
    ]


def diagram(words: Wording, view: SkullView) -> Diagram:
    round, keys = view.round, stack_keys(view)
    rows = []
    for seat in round.players:
        marks: list[Mark | str] = [
            *[Mark.STRONG] * round.covered(seat),
            *[Mark.LIGHT] * len(round.shown_by(seat)),
            *[Mark.EMPTY] * round.in_hand(seat),
            *" " * (len(FULL_HAND) - round.owned[seat]),
        ]
        caption = words.line("skull-caption", who=Person(seat), call=_stance(words, round, seat))
        wordings = caption.wordings
        marks += " " + next((w for w in wordings if cells(w) <= _CAPTION_CELLS), wordings[-1])
        spoken = _stack(words, round, seat).full
        rows.append(Row(str(seat + 1), marks, spoken, [keys.get(seat, "")] * len(marks)))
    legend = [
        words.line(f"skull-legend-{meaning}", symbol=words.settings.symbols[mark])
        for mark, meaning in zip(Mark, ("covered", "turned", "hand"), strict=True)
    ]
    return Diagram(rows, legend)


def own(words: Wording, view: SkullView) -> list[Line]:
    """The number of lines depends only on what everyone knows, as others may count them."""
    say = words.line
    if view.seat == LISTENER:
        return [say("skull-own-listener")]
    if not view.cards:
        return [say("skull-out", who=Person(view.seat))]
    order = [say("skull-card", face=face(card, view)) for card in reversed(view.stack)]
    lines = [
        say("skull-own-stack", secret=True, cards=words.series(order, "comma"))
        if order
        else say("skull-own-no-stack", secret=True),
        say("skull-own-hand", secret=True, cards=_counted(words, view, view.hand)),
    ]
    if lost := without(FULL_HAND, view.cards):
        lines.append(say("skull-own-lost", secret=True, cards=_counted(words, view, lost)))
    return lines


def _counted(words: Wording, view: SkullView, cards: Sequence[Card]) -> Line:
    parts = [
        words.line("skull-counted", face=face(card, view), count=cards.count(card))
        for card in CARDS
        if card in cards
    ]
    return words.series(parts, "comma") if parts else words.line("skull-nothing")


def _stance(words: Wording, round: Round, seat: int) -> Line:
    if seat not in round.bidders:
        return words.line("skull-stance-passed")
    return words.line("skull-stance-bid", bid=round.bid_of(seat))


def _stack(words: Wording, round: Round, seat: int) -> Line:
    turned = len(round.shown_by(seat))
    return words.line(
        "skull-stack-turned" if turned else "skull-stack",
        who=Person(seat),
        place=seat + 1,
        count=round.covered(seat),
        turned=turned,
        call=_stance(words, round, seat),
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


def _record(words: Wording, view: SkullView, seat: int) -> Line:
    """All that has ever been turned from a seat's stacks."""
    cards = [card for round in (*view.past, view.round) for card in round.shown_by(seat)]
    return words.line("skull-record", who=Person(seat), cards=_counted(words, view, cards))
