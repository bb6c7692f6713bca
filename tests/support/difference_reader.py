"""A model of a screen reader that speaks what changed between two looks at a console.

It is written from facts about NVDA's two methods, and is not NVDA. docs/console.md has them.
"""

import os
from difflib import ndiff

from tests.support.programs import missing

_SMALL_CHANGE = 15
_SHORTEST_SPOKEN = 3


def by_characters(before, after):
    """Windows Terminal and today's console: all insertions into the whole buffer."""
    try:
        from fast_diff_match_patch import diff
    except ImportError:
        missing("fast-diff-match-patch is not installed")
    changes = diff(_buffer(before), _buffer(after), counts_only=False)
    return _spoken(line for sign, text in changes if sign == "+" for line in text.split("\n"))


def by_lines(before, after):
    """Windows 10's console: new visible lines, but only the changed part of an altered one."""
    found, replaced = [], None
    for entry in ndiff(before.visible, after.visible):
        sign, line = entry[0], entry[2:]
        if sign == "+":
            found.append(_changed_part(replaced, line) if replaced else line)
        if sign != "?":
            replaced = line if sign == "-" else None
    return _spoken(found)


class Look:
    def __init__(self, emulator):
        self.visible = emulator.rows
        self.scrollback = list(emulator.scrollback)


def _buffer(look):
    """A console gives whole rows, down to the last one that holds text."""
    rows = [*look.scrollback, *look.visible]
    while rows and rows[-1].isspace():
        rows.pop()
    return "".join(f"{row}\n" for row in rows)


def _changed_part(old, new):
    start = len(os.path.commonprefix([old, new]))  # noqa: RUF071 - no paths
    end = len(new) - len(os.path.commonprefix([old[::-1], new[::-1]]))  # noqa: RUF071
    return new[start:end] if end - start < _SMALL_CHANGE else new


def _spoken(lines):
    lines = [line.strip() for line in lines if line.strip()]
    return [] if len(lines) == 1 and len(lines[0]) < _SHORTEST_SPOKEN else lines
