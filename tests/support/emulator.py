"""A terminal emulator with a scrollback, and what a stream of output has printed."""

import re

import pyte

_SEQUENCE = re.compile(r"\x1b\[[ -?]*[@-~]|\x1b\][^\a]*\a|[\a\r]")


def printed_lines(output):
    return [line for line in _SEQUENCE.sub("", output).split("\n") if line.strip()]


class Emulator(pyte.Screen):
    def __init__(self, columns=80, rows=24):
        self.scrollback = []
        super().__init__(columns, rows)
        self.feed = pyte.ByteStream(self).feed

    def row(self, number):
        """With its empty cells."""
        cells = self.buffer[number]
        written = max(cells, default=-1) + 1
        return "".join(cells[x].data for x in range(written)) + " " * (self.columns - written)

    @property
    def rows(self):
        return [self.row(number) for number in range(self.lines)]

    @property
    def focus(self):
        return self.row(self.cursor.y).rstrip()

    @property
    def below(self):
        """How many lines stand below the cursor's."""
        return sum(bool(self.row(y).strip()) for y in range(self.cursor.y + 1, self.lines))

    def index(self):
        if self.cursor.y == self.lines - 1:
            self.scrollback.append(self.row(0))
        super().index()

    def erase_in_display(self, how=0, *arguments, **options):
        if how == 3:
            self.scrollback.clear()
        super().erase_in_display(how, *arguments, **options)
