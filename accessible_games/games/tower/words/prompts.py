"""What is asked of the player to move: in a few cells after the news, and at length for T."""

from msgspec.structs import replace

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.tower.rules.events import Pulled, TowerView
from accessible_games.games.tower.rules.model import FEELS
from accessible_games.games.tower.rules.shape import free_places, is_crosswise
from accessible_games.games.tower.rules.statics import axis
from accessible_games.games.tower.words.leaning import axis_line
from accessible_games.games.tower.words.phrases import (
    about,
    loosest,
    named_place,
    side_names,
    whole_layer,
)


def prompt(words: Wording, view: TowerView) -> Line:
    turn = words.line("common-turn", who=Person(view.mover))
    if view.mover != view.seat:
        return turn
    if view.steadying:
        return _where(words, view)
    if view.taps:
        # Where both do not fit, what the tap showed matters more than the advice.
        return replace(_after_tap(words, view), bare=view.taps[0].block in view.spare)
    return turn if view.spare else words.line("tower-ask-stuck", turn=turn)


def task(words: Wording, view: TowerView) -> list[Line]:
    return _placing_task(words, view) if view.steadying else _pulling_task(words, view)


def _where(words: Wording, view: TowerView) -> Line:
    places = free_places(view.shape)
    if len(places) == 1:
        return words.line("tower-ask-only", side=places[0].side)
    if side := named_place(words, view):
        return words.line("tower-ask-steadying", side=side)
    key = "tower-ask-crosswise" if is_crosswise(places[0].layer) else "tower-ask-place"
    return words.line(key, sides="".join(place.side for place in places))


def _after_tap(words: Wording, view: TowerView) -> Line:
    """Always a next step: to pull this block, to pull another, or to tap on."""
    if feels := whole_layer(view.taps):
        return words.line("tower-ask-side", sides=loosest(feels)[1])
    last, spare = view.taps[0], view.spare
    if not (view.taps_left and spare):
        rivals = [FEELS.index(tap.feel) for tap in view.taps if tap.block in spare]
        best_found = last.block in spare and FEELS.index(last.feel) == min(rivals)
        pull_it = best_found and last.feel != "bearing"
        return words.line("tower-ask-pull-now" if pull_it else "tower-ask-menu")
    return words.line(f"tower-ask-{last.feel}" if last.block in spare else "tower-ask-needed")


def _pulling_task(words: Wording, view: TowerView) -> list[Line]:
    say, own = words.line, view.mover == view.seat
    lines = [
        say("tower-task-pull", who=Person(view.mover)),
        say("tower-task-taps", count=view.taps_left),
    ]
    if own and whole_layer(view.taps):
        lines.append(say("tower-task-sides", layer=view.taps[0].block.layer + 1))
    elif own and view.taps and view.taps[0].block in view.spare:
        lines.append(about(words, "tower-task-space", view.taps[0].block))
    elif own and view.spare and view.taps_left:
        lines.append(about(words, "tower-task-keys", view.spare[-1]))
    # The dialogue adds the last step, but of a whole move the pull matters most.
    if pulls := [touch for touch in view.history if isinstance(touch, Pulled)]:
        lines.append(about(words, "tower-task-pulled", pulls[-1].block))
    return lines


def _placing_task(words: Wording, view: TowerView) -> list[Line]:
    say, places = words.line, free_places(view.shape)
    layer, sides = places[0].layer, "".join(place.side for place in places)
    lines = [
        say("tower-task-place", who=Person(view.mover), layer=layer + 1),
        say("tower-task-free", free=side_names(words, sides), keys=sides),
    ]
    if is_crosswise(layer):
        lines.append(say("tower-task-crosswise"))
    lines.append(axis_line(words, axis(layer), view.balance))
    if side := named_place(words, view):
        lines.append(say("tower-task-steadying", side=side))
    return lines
