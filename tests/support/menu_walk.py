"""Takes every entry of the menus outside a game, and gathers their lines."""

import shutil
from collections import deque
from contextlib import ExitStack, closing
from unittest.mock import patch

from accessible_games.dialogue.dialogue import Quit
from accessible_games.dialogue.keys import ENTER
from accessible_games.dialogue.wording import Wording
from accessible_games.screens.menus.main import main_menu
from tests.support.desk import Desk

_DEEPEST = 4
_ENDS_OF_THE_WALK = (
    "screens.play.screen.Session",
    "screens.online.hosting.host_table",
    "screens.online.joining.join_table",
    "screens.menus.help.open_manual",
    "screens.today.menu.copy",
)
"""Games are measured apart, no port or browser may open, and the clipboard stays as it is."""


def menu_lines(home, **settings):
    """Each distinct line once, but for prose. Every walk starts on a copy of `home`."""
    lines, prose, taken, ways = set(), set(), set(), deque([()])
    tell_prose = Wording.prose

    def noted(*arguments, **values):
        told = tell_prose(*arguments, **values)
        prose.update(line.short for line in told)
        return told

    with ExitStack() as patches:
        patches.enter_context(patch.object(Wording, "prose", noted))
        for end in _ENDS_OF_THE_WALK:
            patches.enter_context(patch(f"accessible_games.{end}", side_effect=Quit))
        while ways:
            way = ways.popleft()
            shown, entries = _walk(home, way, settings)
            lines.update(shown)
            for place, entry in enumerate(entries if len(way) < _DEEPEST else ()):
                if (way[:1], entry) not in taken:
                    taken.add((way[:1], entry))
                    ways.append((*way, place))
    return sorted(lines - prose)


def _walk(home, way, settings):
    """The lines that the last entry brings, and those of them that are entries."""
    copy = shutil.copytree(home, home.with_name(f"{home.name}-walked"))
    with closing(Desk(copy, main_menu, **settings)) as desk:
        display = desk.dialogue.display
        for place in way:
            display.go_to(display.answer, display.answer.lead + 1 + place)
            desk.press(ENTER)
        answer = display.answer
        shown = [] if desk.ended else [*map(desk.context.words.fitted, answer.lines)]
    shutil.rmtree(copy)
    return shown, shown[answer.lead + 1 :] if answer.is_menu else []
