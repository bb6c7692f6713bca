"""The tower's balance in words and as a creak."""

from typing import Literal

from accessible_games.dialogue.lines import Line, Sound
from accessible_games.dialogue.wording import Wording
from accessible_games.games.tower.rules.balance import Balance
from accessible_games.games.tower.rules.model import Direction

_Trend = Literal["same", "more", "less", "turned"]
_AXES = (0, 1)
_CREAK = {"none": 0.3, "shaky": 0.65, "critical": 1.0}
_AUDIBLE_LEAN = 2


def balance_lines(words: Wording, now: Balance, before: Balance | None = None) -> list[Line]:
    """The lean, with its change since `before`, and then the warning if there is one."""
    lines = [_lean_line(words, now, before or now)]
    if now.towards:
        lines.append(words.line(f"tower-danger-{now.danger}", towards=now.towards))
    return lines


def axis_line(words: Wording, axis: int, now: Balance, before: Balance | None = None) -> Line:
    """The lean on one axis alone."""
    before = before or now
    if not now.lean[axis]:
        key = "tower-lean-level-again" if before.lean[axis] else "tower-lean-level"
        return words.line(key, crosswise=bool(axis))
    part = _part(words, axis, now, before)
    line = words.line(f"tower-lean-{_trend(axis, now, before)}", parts=part)
    return words.line(
        "tower-lean-axis", line=line, towards=now.direction(axis), steps=abs(now.lean[axis])
    )


def pan(towards: Direction | None) -> float:
    return {"left": -0.7, "right": 0.7}.get(towards or "", 0.0)


def creak(balance: Balance) -> Sound | None:
    """Made of the balance alone, so that it tells no more than the words."""
    steepest = max(_AXES, key=lambda axis: abs(balance.lean[axis]))
    if not balance.towards and abs(balance.lean[steepest]) < _AUDIBLE_LEAN:
        return None
    towards = balance.towards or balance.direction(steepest)
    return Sound("creak", pan(towards), _CREAK[balance.danger])


def _lean_line(words: Wording, now: Balance, before: Balance) -> Line:
    """An axis that has changed comes first. One that was and is level is left out."""
    if not any(now.lean):
        return words.line("tower-lean-none", again=any(before.lean))
    axes = [axis for axis in _AXES if now.lean[axis] or before.lean[axis]]
    axes.sort(key=lambda axis: _trend(axis, now, before) == "same")
    trends = {_trend(axis, now, before) for axis in axes} - {"same"}
    trend = "turned" if len(trends) > 1 else next(iter(trends), "same")
    parts = [_part(words, axis, now, before, paired=len(axes) > 1) for axis in axes]
    if len(parts) > 1:
        parts = [words.line("tower-lean-both", first=parts[0], second=parts[1])]
    return words.line(f"tower-lean-{trend}", parts=parts[0])


def _part(words: Wording, axis: int, now: Balance, before: Balance, paired: bool = False) -> Line:
    """A lean that has gone is told as 0 on the side where it was."""
    towards = (now if now.lean[axis] else before).direction(axis)
    trend, steps = _trend(axis, now, before), abs(now.lean[axis])
    return words.line("tower-lean-part", towards=towards, steps=steps, trend=trend, paired=paired)


def _trend(axis: int, now: Balance, before: Balance) -> _Trend:
    new, old = now.lean[axis], before.lean[axis]
    if new == old:
        return "same"
    if new * old < 0:
        return "turned"
    return "more" if abs(new) > abs(old) else "less"
