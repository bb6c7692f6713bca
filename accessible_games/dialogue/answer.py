"""The lines of one answer, the reader's place in them, and their pages."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from accessible_games.dialogue import keys
from accessible_games.dialogue.exploring import Explorer
from accessible_games.dialogue.lines import Line, Route

PAGE = 12
"""The most lines on a page, counting the one that offers more."""


@dataclass(eq=False)
class Answer:
    lines: list[Line]
    cursor: int = 0
    on_more: bool = False
    """The cursor is one line further, on the page's offer of more."""
    route: Route | None = None
    """What a routing key has selected within the cursor's line."""
    is_news: bool = False
    """News comes whole, as its last line must be the focus line."""
    is_menu: bool = False
    lead: int = 0
    """How many lines of news stand above a menu. They come on top of its first page."""
    whole: bool = False
    """It is one page, if the window has room for it."""
    topic: str = ""
    """The query that it answers."""
    subject: object = None
    """What that query was about. Once that has changed, nothing in the answer may play."""
    instead: "Answer | None" = None
    """Set for an aside, such as a refusal: what is worth repeating in its place."""
    behind: "Answer | None" = None
    """The menu or list that this interrupted. Moving past either end returns to it."""
    closed: bool = False
    """A menu or an entry that is over, so nothing may lead back to it."""
    _breaks: list[int] = field(default_factory=list)
    """The first line of each page but the first."""

    @cached_property
    def explorer(self) -> Explorer:
        return Explorer(self.lines)

    @property
    def page(self) -> range:
        """The lines on the cursor's page."""
        bounds = [0, *self._breaks, len(self.lines)]
        number = bisect_right(self._breaks, self.cursor)
        return range(bounds[number], bounds[number + 1])

    @property
    def has_more(self) -> bool:
        return self.page.stop < len(self.lines)

    @property
    def row(self) -> int:
        """The cursor's line, counted within its page."""
        return self.cursor - self.page.start + self.on_more

    def break_pages(self, fits: Callable[[Sequence[Line], bool], bool]) -> None:
        """`fits` tells whether these lines make a page, with or without an offer of more."""
        self._breaks, start = [], self.lead
        while not self.is_news and (left := len(self.lines) - start) > 2:
            if (self.whole or left <= PAGE) and fits(self.lines[start:], False):
                break
            sizes = range(min(PAGE - 1, left - 2), 1, -1)
            start += next((n for n in sizes if fits(self.lines[start : start + n], True)), 1)
            self._breaks.append(start)

    def go_to(self, line: int) -> None:
        self.cursor = max(0, min(line, len(self.lines) - 1))
        self.on_more, self.route = False, None

    def aim(self, character: int, shown: str) -> None:
        """Select the tile, card or square at this character of the cursor's line, as `shown`."""
        routes = () if self.on_more else self.lines[self.cursor].routes_in(shown)
        self.route = next((r for r in routes if r.start <= character < r.end), None)
        self.explorer.aim(-1 if self.on_more else self.cursor, character)

    def jump(self, key: str) -> None:
        """Home, End or a Page key. In a menu, Home is its title."""
        self.explorer.leave()
        page = self.page
        starts = [start for start in (self.lead, *self._breaks) if start < page.start]
        targets = {
            keys.HOME: self.lead,
            keys.END: len(self.lines),
            keys.PAGE_UP: self.cursor - (page.start - starts[-1] if starts else PAGE - 1),
            keys.PAGE_DOWN: page.stop,
        }
        self.go_to(targets[key])

    def step(self, down: bool) -> bool:
        """Move by one line; False at the end."""
        self.route = None
        if self.on_more:
            self.on_more = False
            self.cursor += down
        elif down and self.has_more and self.cursor == self.page[-1]:
            self.on_more = True
        elif 0 <= (target := self.cursor + (1 if down else -1)) < len(self.lines):
            self.cursor = target
        else:
            return False
        return True
