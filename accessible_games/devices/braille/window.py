"""The part of a line that lies under the fingers."""

from msgspec import Struct
from msgspec.structs import replace


class BrailleWindow(Struct, frozen=True):
    """A line, cut between words into parts of at most `cells`, and which of them is shown."""

    line: str
    cells: int
    part: int = 0
    cursor: int | None = None
    """An index in the line."""

    @property
    def text(self) -> str:
        start, end = self._parts()[self.part]
        return self.line[start:end]

    @property
    def cursor_cell(self) -> int | None:
        """None while the cursor is in another part."""
        if self.cursor is None or self.part != self._part_of(self.cursor):
            return None
        return min(self.cursor - self._parts()[self.part][0], self.cells - 1)

    def position(self, cell: int) -> int:
        """The index in the line of the character on a cell; past the line for an empty cell."""
        start, end = self._parts()[self.part]
        return start + cell if start + cell < end else len(self.line)

    def panned(self, step: int) -> "BrailleWindow | None":
        """None if the line ends there."""
        part = self.part + step
        return replace(self, part=part) if 0 <= part < len(self._parts()) else None

    def at_start(self) -> "BrailleWindow":
        return replace(self, part=0)

    def at_end(self) -> "BrailleWindow":
        return replace(self, part=len(self._parts()) - 1)

    def showing(self, line: str, cursor: int | None = None) -> "BrailleWindow":
        """A new line is read from its start, but the window follows a cursor, and typing."""
        window = BrailleWindow(line, self.cells, cursor=cursor)
        if cursor is not None:
            return replace(window, part=window._part_of(cursor))
        typed = line != self.line and (line[:-1] == self.line or line == self.line[:-1])
        return window.at_end() if typed else window

    def _part_of(self, index: int) -> int:
        return sum(start <= index for start, _end in self._parts()[1:])

    def _parts(self) -> list[tuple[int, int]]:
        parts = []
        start, length = 0, len(self.line.rstrip(" "))
        while length - start > self.cells:
            # Half a number or half a tile would read as another one.
            space = self.line.rfind(" ", start + 1, start + self.cells + 1)
            end = space if space > 0 else start + self.cells
            parts.append((start, end))
            start = len(self.line) - len(self.line[end:].lstrip(" "))
        return [*parts, (start, length)]
