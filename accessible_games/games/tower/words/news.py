"""The news as it is told in play: taps and whole turns drawn together."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from accessible_games.dialogue.lines import Announcement, Line, joined
from accessible_games.dialogue.narrator import ViewedEvent
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.tower.rules.balance import Balance
from accessible_games.games.tower.rules.events import (
    Fell,
    Placed,
    Pulled,
    Settled,
    Tapped,
    TowerView,
)
from accessible_games.games.tower.rules.shape import Block, free_places
from accessible_games.games.tower.rules.statics import axis
from accessible_games.games.tower.words.history import cause_line, fell_line, settled, tell
from accessible_games.games.tower.words.leaning import axis_line, balance_lines, creak
from accessible_games.games.tower.words.phrases import about, block_lists, loosest, whole_layer

_Merged = tuple[Announcement, int]
_LARGE_TABLE = 4


class _ToldTurn(NamedTuple):
    """A turn that came in one piece, as a computer's does."""

    pulled: Pulled
    placed: Placed | None
    """None if the pull brought the tower down."""
    daring: bool
    """The block was not known to be loose."""
    found: list[Block]
    """Loose blocks that its taps have shown, and that are still there."""
    length: int
    """In events."""


def merge(words: Wording, run: Sequence[ViewedEvent]) -> _Merged:
    event, before, view = run[0]
    if isinstance(event, Fell):
        lines = [fell_line(words, event), cause_line(words, event)]
        if _packs(words) and words.fits(both := joined(*lines)):
            lines = [both]
        return replace(tell(words, event, view), lines=lines), 1
    if before is None:
        return tell(words, event, view), 1
    if turns := _turns(run):
        return _whole_turns(words, turns, run)
    return _own(words, run) if before.mover == before.seat else _others(words, run)


def _own(words: Wording, run: Sequence[ViewedEvent]) -> _Merged:
    event, before, view = run[0]
    if isinstance(event, Tapped):
        return _taps(words, run)
    if isinstance(event, Settled):
        told = _told_while_holding(before, view)
        # At a large table the lean is not worth a key, as much will happen before the next turn.
        changed = view.balance.lean != told.lean and view.seats < _LARGE_TABLE
        foreseen = not changed and view.balance.danger != "critical"
        return replace(settled(words, view.balance, told), foreseen=foreseen), 1
    lines, count = list(tell(words, event, view).lines), 1
    if isinstance(event, Pulled) and not view.fall and _has_choice(view):
        # The last line is the lean that the place on top can act on, as the question joins it.
        acting = axis(free_places(view.shape)[0].layer)
        if view.balance.lean[1 - acting] != before.balance.lean[1 - acting]:
            lines.append(axis_line(words, 1 - acting, view.balance, before.balance))
        lines.append(axis_line(words, acting, view.balance, before.balance))
    elif isinstance(event, Placed) and not view.fall and event.seat == words.you:
        unchanged = view.balance.lean == _told_while_holding(before, view).lean
        if unchanged and view.balance.danger == "none":
            count = 2  # The `Settled` that follows would only repeat what the player knows.
    return Announcement(lines, foreseen=True), count


def _has_choice(holding: TowerView) -> bool:
    return len(free_places(holding.shape)) > 1


def _told_while_holding(holding: TowerView, placed: TowerView) -> Balance:
    """A pull's effect is only told at once if there is a place to choose by it."""
    return holding.balance if _has_choice(holding) else placed.earlier[0]


def _others(words: Wording, run: Sequence[ViewedEvent]) -> _Merged:
    event, _, view = run[0]
    if isinstance(event, Settled):
        return settled(words, view.balance, view.earlier[0]), 1
    taps = len(_leading_taps(run))
    if 0 < taps < len(run) and isinstance(run[taps].event, Pulled):
        return tell(words, run[taps].event, run[taps].view), taps + 1
    return _taps(words, run) if taps else (tell(words, event, view), 1)


def _taps(words: Wording, run: Sequence[ViewedEvent]) -> _Merged:
    """Taps that one entry made, and that complete a layer, are one line."""
    event, before, view = run[0]
    taps = _leading_taps(run)
    feels = whole_layer([*before.taps, *taps])
    if len(taps) == 1 or not feels:
        return tell(words, event, view), 1
    key = "tower-tapped-layer-own" if event.seat == before.seat else "tower-tapped-layer"
    left, middle, right = (words.line("tower-felt", feel=feel) for feel in feels.values())
    feel, sides = loosest(feels)
    line = words.line(
        key,
        who=Person(event.seat),
        layer=event.block.layer + 1,
        left=left,
        middle=middle,
        right=right,
        feel=feel,
        sides=sides,
    )
    return Announcement([line]), len(taps)


def _leading_taps(run: Sequence[ViewedEvent]) -> list[Tapped]:
    events = (viewed.event for viewed in run)
    return list(takewhile(lambda event: isinstance(event, Tapped), events))


def _turns(run: Sequence[ViewedEvent]) -> list[_ToldTurn]:
    """The turns with which the run begins, each with its `Settled`, but not with a fall."""
    turns: list[_ToldTurn] = []
    while run:
        taps = len(_leading_taps(run))
        match [viewed.event for viewed in run[taps : taps + 3]]:
            case [Pulled() as pulled, Placed() as placed, Settled()]:
                loose_now = run[taps + 1].view.loose
                found = [block for block in loose_now if block not in run[0].before.loose]
                daring = pulled.block not in run[taps].before.loose
                turns.append(_ToldTurn(pulled, placed, daring, found, taps + 3))
            case [Pulled() as pulled, Placed() as placed, Fell()]:
                daring = pulled.block not in run[taps].before.loose
                turns.append(_ToldTurn(pulled, placed, daring, [], taps + 2))
            case [Pulled() as pulled, Fell()] if turns:
                turns.append(_ToldTurn(pulled, None, False, [], taps + 1))
            case _:
                break
        run = run[turns[-1].length :]
    return turns


def _whole_turns(words: Wording, turns: Sequence[_ToldTurn], run: Sequence[ViewedEvent]) -> _Merged:
    """One line of turns. How the tower stands is told only after the last of a run."""
    line, count = words.most_that_fit(turns if _packs(words) else turns[:1], partial(_line, words))
    found = [block for turn in turns[:count] for block in turn.found]
    used = sum(turn.length for turn in turns[:count])
    lines = [line, *block_lists(words, "tower-found", found)]
    if used < len(run):
        return Announcement(lines), used
    view = run[-1].view
    # Whoever gets the turn learns the change since their own, as the steps between were not told.
    since = view.earlier[: view.seats - 1 if view.mover == words.you else 1][-1]
    lines += balance_lines(words, view.balance, since)
    return Announcement(lines, creak(view.balance)), used


def _packs(words: Wording) -> bool:
    """Turns share lines for an expert, and for a reader who pays a key for each line."""
    return words.expert or (words.settings.step_by_step and not words.settings.verbose)


def _line(words: Wording, turns: Sequence[_ToldTurn]) -> Line:
    """Several turns take the notation of the keys."""
    if len(turns) == 1:
        return _turn_line(words, "tower-turn", turns[0])
    items = [_turn_line(words, "tower-turn-item", turn) for turn in turns]
    return words.line("tower-turns", items=words.series(items, "comma"))


def _turn_line(words: Wording, key: str, turn: _ToldTurn) -> Line:
    who = Person(turn.pulled.seat)
    if turn.placed is None:
        return about(words, "tower-turn-item-last", turn.pulled.block, who=who)
    place = turn.placed.block.side
    return about(words, key, turn.pulled.block, who=who, place=place, daring=turn.daring)
