"""Domino's events in words, one by one, as the history keeps them."""

from typing import assert_never

from accessible_games.dialogue.lines import Announcement, Line, Sound
from accessible_games.dialogue.wording import Person, Wording, mover
from accessible_games.games.dominoes.rules.events import (
    Dealt,
    DominoEvent,
    DominoView,
    Drew,
    Laid,
    MatchEnded,
    Passed,
    RoundEnded,
)
from accessible_games.games.dominoes.words.phrases import (
    partnerships,
    round_line,
    tile_name,
    tile_names,
)
from accessible_games.games.dominoes.words.reckoning import arithmetic, result_lines, standing


def tell(words: Wording, event: DominoEvent, view: DominoView) -> Announcement:
    match event:
        case Dealt():
            sides = partnerships(words, view) if event.round == 1 else []
            heading = [*sides, round_line(words, view, event.round)]
            return Announcement([*heading, *hand(words, event, view), start(words, event, view)])
        case Laid(seat):
            return Announcement(_laid(words, event), Sound("click"), foreseen=seat == view.seat)
        case Drew():
            return Announcement(_drew(words, event))
        case Passed(seat):
            line = words.line("domino-passed", who=Person(seat))
            return Announcement([line], foreseen=seat == view.seat)
        case RoundEnded(number, result, scores):
            lines = result_lines(words, view, number, result)
            return Announcement([*lines, *arithmetic(words, view, result, scores)], hold=True)
        case MatchEnded(scores):
            return Announcement(standing(words, "domino-final-standing", view, scores))
        case _:
            assert_never(event)


def hand(words: Wording, event: Dealt, view: DominoView) -> list[Line]:
    tiles = tile_names(words, event.hand)
    return words.packed("domino-dealt", tiles, secret=True, who=Person(view.seat), count=len(tiles))


def start(words: Wording, event: Dealt, view: DominoView) -> Line:
    if event.start:
        return words.line("domino-start-tile", tile=tile_name(words, event.start))
    return words.line("domino-opener", who=mover(view))


def _laid(words: Wording, event: Laid) -> list[Line]:
    key, who = "domino-opened" if event.opens else "domino-laid", Person(event.seat)
    line = words.line(key, who=who, tile=tile_name(words, event.tile))
    if event.left == 1 and event.seat != words.you:
        return [line, words.line("domino-one-left", who=who)]
    return [line]


def _drew(words: Wording, event: Drew) -> list[Line]:
    who = Person(event.seat)
    public = words.line("domino-drew" if event.stock else "domino-drew-last", who=who)
    if event.tile is None:
        return [public]
    secret = words.line("domino-drew-tiles", True, who=who, items=tile_name(words, event.tile))
    # A lone player need not hear of their own draw twice, but others at the keyboard must.
    return [secret] if event.seat == words.you and event.stock else [public, secret]
