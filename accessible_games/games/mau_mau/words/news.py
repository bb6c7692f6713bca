"""The news as it is told in play: turns drawn together, and a result without its arithmetic."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile

from msgspec.structs import replace

from accessible_games.dialogue.lines import ROUTINE_CELLS, Announcement, Line
from accessible_games.dialogue.narrator import ViewedEvent
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.cards.words.phrases import flowed
from accessible_games.games.mau_mau.rules.events import (
    Dealt,
    Drew,
    MauMauView,
    Passed,
    Played,
    RoundEnded,
)
from accessible_games.games.mau_mau.words.history import played_lines, tell
from accessible_games.games.mau_mau.words.queries import result_line, totals

_Merged = tuple[Announcement, int]


def merge(words: Wording, run: Sequence[ViewedEvent]) -> _Merged:
    event, _, view = run[0]
    paced = words.settings.step_by_step and not words.settings.verbose
    # Each line costs a key there, and the prompt will name the card that counts.
    cramped = paced and words.room < ROUTINE_CELLS and bool(view.hand)
    if cramped and (digest := _digest(words, run)):
        return digest
    match [viewed.event for viewed in run[:2]]:
        case [RoundEnded(number), *_]:
            lines = flowed(words, [result_line(words, view, number), *totals(words, view)])
            return Announcement(lines, hold=True), 1
        case [Dealt(), *_] if cramped:
            return Announcement(tell(words, event, view).lines[:-1]), 1
        case [Drew(), *_] if cramped and view.drawn:
            return replace(tell(words, event, view), foreseen=True), 1
        case [Drew(seat, 1, (), shuffled), Passed(same) | Played(same) as then] if seat == same:
            lines = [words.line("maumau-drew-passed", who=Person(seat))]
            if isinstance(then, Played):
                lines = _laid(words, then, view, paced, "maumau-drew-played")
            return Announcement([words.line("maumau-shuffled")] * (shuffled > paced) + lines), 2
        case [Drew(), *_] if paced:
            event = replace(event, shuffled=False)
        case [Played(seat), *_] if seat != view.seat:
            return replace(tell(words, event, view), lines=_laid(words, event, view, paced)), 1
    return tell(words, event, view), 1


def _laid(
    words: Wording, played: Played, view: MauMauView, paced: bool, key: str = "maumau-played"
) -> list[Line]:
    """Step by step, single sentences pack best, and another's missed turn is not worth a key."""
    if not paced:
        return flowed(words, played_lines(words, played, key))
    skipped = played.skipped if played.skipped == view.seat else None
    return played_lines(words, replace(played, skipped=skipped), key)


def _digest(words: Wording, run: Sequence[ViewedEvent]) -> _Merged | None:
    """The others' turns up to the listener's own: who drew, and who is down to one card."""
    seat = run[0].view.seat
    moves = takewhile(lambda each: isinstance(each.event, Played | Drew | Passed), run)
    turns = list(takewhile(lambda each: each.event.seat != seat, moves))
    if not turns:
        return None
    view = turns[-1].view
    if len(turns) < len(run) and isinstance(run[len(turns)].event, RoundEnded):
        return merge(words, run[len(turns) :])[0], len(turns) + 1
    if view.to_move != seat:
        return None
    played = [each.event for each in turns if isinstance(each.event, Played)]
    lines = [*_drawers(words, turns), *_on_mau(words, played, view)]
    if any(each.skipped == seat for each in played):
        lines.insert(0, words.line("maumau-skipped", who=Person(seat)))
    if lines:
        return Announcement(lines), len(turns)
    if not played:
        return None
    last = tell(words, replace(played[-1], skipped=None), view)
    return replace(last, foreseen=True), len(turns)


def _drawers(words: Wording, turns: Sequence[ViewedEvent]) -> list[Line]:
    """Those who kept what they drew. A card that was laid at once adds nothing to a hand."""
    view, drawn = turns[-1].view, Counter[int]()
    for event, following in pairwise([*(each.event for each in turns), None]):
        if isinstance(event, Drew):
            laid = isinstance(following, Played) and following.seat == event.seat
            drawn += Counter({event.seat: event.count - laid})
    seats = list(drawn)
    if len(seats) < 2:
        return [words.line("maumau-drew", who=Person(seat), count=drawn[seat]) for seat in seats]
    if len(seats) == view.seats - 1:
        return [words.line("maumau-all-drew")]
    first, second, *third = map(Person, seats)
    if third:
        return [words.line("maumau-three-drew", first=first, second=second, third=third[0])]
    return [words.line("maumau-two-drew", first=first, second=second)]


def _on_mau(words: Wording, played: Sequence[Played], view: MauMauView) -> list[Line]:
    seats = dict.fromkeys(each.seat for each in played if each.left == 1 == view.held[each.seat])
    names = [words.series([Person(seat)]) for seat in seats]
    return words.packed("maumau-mau-of", names, "maumau-mau-of")
