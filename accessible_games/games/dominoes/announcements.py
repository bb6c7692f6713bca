"""Domino's events in words."""

from typing import assert_never

from accessible_games.dialogue.lines import Announcement, Line, Sound
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.dominoes.phrases import (
    round_summary,
    signed,
    standing,
    tile_name,
    tile_names,
)
from accessible_games.games.dominoes.rules import (
    Dealt,
    DominoEvent,
    DominoView,
    Drew,
    Laid,
    MatchEnded,
    Passed,
    Result,
    RoundEnded,
)
from accessible_games.games.dominoes.tiles import Hand, pips


def announce(words: Wording, event: DominoEvent, view: DominoView) -> Announcement:
    match event:
        case Dealt():
            return Announcement(_dealt(words, event, view))
        case Laid():
            return Announcement(_laid(words, event), Sound("click"))
        case Drew():
            return Announcement(_drew(words, event))
        case Passed(seat):
            return Announcement([words.line("domino-passed", who=Person(seat))])
        case RoundEnded():
            return Announcement(_round_ended(words, event), hold=True)
        case MatchEnded(scores):
            return Announcement(standing(words, "domino-final-standing", scores))
        case _:
            assert_never(event)


def _dealt(words: Wording, event: Dealt, view: DominoView) -> list[Line]:
    tiles = tile_names(words, event.hand)
    return [
        words.line("domino-round", round=event.round, rounds=view.rounds),
        *words.packed("domino-dealt", tiles, secret=True, who=Person(view.seat)),
        words.line("domino-start-tile", tile=tile_name(words, event.start)),
    ]


def _laid(words: Wording, event: Laid) -> list[Line]:
    who = Person(event.seat)
    line = words.line("domino-laid", who=who, tile=tile_name(words, event.tile))
    if event.left == 1 and event.seat != words.you:
        # The warning comes first, since the focus line is for the tile and the ends.
        return [words.line("domino-last-but-one", who=who), line]
    return [line]


def _drew(words: Wording, event: Drew) -> list[Line]:
    who = Person(event.seat)
    public = words.line("domino-drew" if event.stock else "domino-drew-last", who=who)
    if event.tile is None:
        return [public]
    secret = words.line("domino-drew-tile", True, who=who, tile=tile_name(words, event.tile))
    # A lone player need not hear of their own draw twice, but others at the keyboard must.
    return [secret] if event.seat == words.you and event.stock else [public, secret]


def _round_ended(words: Wording, event: RoundEnded) -> list[Line]:
    result = event.result
    if all(result.hands):
        lines = [words.line("domino-blocked")]
    else:
        lines = [words.line("domino-went-out", who=Person(result.hands.index(())))]
    for seat, hand in enumerate(result.hands):
        lines += _shown(words, seat, hand)
    if result.winner is None:
        lines.append(words.line("domino-fewest-tied"))
    else:
        lines += _winnings(words, result, result.winner)
        lines += [_new_total(words, event, seat) for seat in range(len(result.hands))]
    return [*lines, round_summary(words, event.round, result)]


def _shown(words: Wording, seat: int, hand: Hand) -> list[Line]:
    if not hand:
        return []
    who = Person(seat)
    return [
        *words.packed("domino-shown", tile_names(words, hand), who=who),
        words.line("domino-shown-pips", pips=pips(hand)),
    ]


def _winnings(words: Wording, result: Result, winner: int) -> list[Line]:
    """Why the winner has won, where that is not plain, and the sum, where there is one."""
    lines = [words.line("domino-fewest", who=Person(winner))] if result.hands[winner] else []
    first, *rest = [pips(hand) for seat, hand in enumerate(result.hands) if seat != winner]
    if rest:
        terms = words.line("common-series-one", item=first)
        for term in rest:
            terms = words.line("domino-plus", first=terms, second=term)
        lines.append(words.line("domino-sum", terms=terms, sum=result.points[winner]))
    return lines


def _new_total(words: Wording, event: RoundEnded, seat: int) -> Line:
    points, total = event.result.points[seat], event.scores[seat]
    return words.line(
        "domino-new-total",
        who=Person(seat),
        before=signed(words, total - points),
        won=seat == event.result.winner,
        points=abs(points),
        total=signed(words, total),
    )
