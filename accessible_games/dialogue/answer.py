"""The lines of one answer, the reader's place in them, and their pages."""

from dataclasses import dataclass
from functools import cached_property

from accessible_games.dialogue import keys
from accessible_games.dialogue.exploring import Explorer
from accessible_games.dialogue.lines import Line

PAGE = 12
"""Lines on a page, counting the one that offers more."""


@dataclass(eq=False)
class Answer:
    lines: list[Line]
    cursor: int = 0
    on_more: bool = False
    """The cursor is one line further, on the page's offer of more."""
    is_news: bool = False
    """News comes whole, as its last line must be the focus line."""
    lead: int = 0
    """How many lines of news stand above a menu. They come on top of its first page."""
    topic: str = ""
    """The query that it answers."""
    instead: "Answer | None" = None
    """Set for an aside, such as a refusal: what is worth repeating in its place."""
    behind: "Answer | None" = None
    """The menu or list that this interrupted. Moving past either end returns to it."""
    closed: bool = False
    """A menu or an entry that is over, so nothing may lead back to it."""

    @cached_property
    def explorer(self) -> Explorer:
        return Explorer(self.lines)

    @property
    def page(self) -> range:
        """The lines on the cursor's page."""
        count, full = len(self.lines) - self.lead, PAGE - 1
        if self.is_news or count <= PAGE:
            return range(len(self.lines))
        # The last page needs no offer of more, so it has room for one line extra.
        last = (count - 2) // full
        page = min(max(0, self.cursor - self.lead) // full, last)
        start = self.lead + page * full
        return range(start if page else 0, len(self.lines) if page == last else start + full)

    @property
    def has_more(self) -> bool:
        return self.page.stop < len(self.lines)

    @property
    def row(self) -> int:
        """The cursor's line, counted within its page."""
        return self.cursor - self.page.start + self.on_more

    def go_to(self, line: int) -> None:
        self.cursor, self.on_more = max(0, min(line, len(self.lines) - 1)), False

    def jump(self, key: str) -> None:
        """Home, End or a Page key. In a menu, Home is its title."""
        self.explorer.leave()
        targets = {
            keys.HOME: self.lead,
            keys.END: len(self.lines),
            keys.PAGE_UP: self.cursor - (PAGE - 1),
            keys.PAGE_DOWN: self.page.stop,
        }
        self.go_to(targets[key])

    def step(self, down: bool) -> bool:
        """Move by one line; False at the end."""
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
