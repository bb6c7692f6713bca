"""Players who know only what a real BRLTTY puts under their fingers."""

import re

from tests.support.waiting import eventually, outlast_the_guard


class TerminalReader:
    """BRLTTY watches the program's terminal, as it would the Linux console."""

    def __init__(self, program, brltty, screen):
        self._program, self._brltty, self._screen = program, brltty, screen

    def feel(self):
        """The focus line, read window by window. The display must begin at its start."""
        line = None
        while line is None:
            self._program.wait_until(lambda: self._program.focus)
            line = self._read(self._program.focus, len(self._program.raw))
        return line

    def _read(self, focus, written):
        """None if news arrives meanwhile."""
        brltty, windows = self._brltty, []
        for start in range(0, len(focus), brltty.cells):
            if start:
                brltty.press("fwinrt")
            self._await(focus[start : start + brltty.cells].rstrip(), written)
            if len(self._program.raw) != written:
                return None
            windows.append(brltty.text.ljust(brltty.cells))
        return "".join(windows).rstrip()

    def _await(self, window, written):
        def arrived():
            self._program.read()
            terminal = self._program.screen
            self._screen.put(terminal.display, terminal.cursor.x, terminal.cursor.y)
            return self._brltty.text == window or len(self._program.raw) != written

        eventually(arrived, lambda: f"{window!r} after {self._brltty.history[-5:]}")


class DisplayPlayer:
    """Plays over BrlAPI with the display's own keys alone."""

    def __init__(self, program, brltty):
        self.program, self.brltty = program, brltty

    def feel(self, pattern):
        """Wait until the display matches a regular expression."""

        def match():
            self.program.read()
            return re.search(pattern, self.brltty.text)

        return eventually(match, lambda: f"{pattern!r} after {self.brltty.history[-8:]}")

    def press(self, command, pattern=""):
        """Wait for the display to change, and then to match."""
        before = len(self.brltty.history)
        self.brltty.press(command)
        eventually(
            lambda: len(self.brltty.history) > before,
            lambda: f"an answer to {command} on {self.brltty.text!r}",
        )
        return self.feel(pattern)

    def type(self, character, pattern=""):
        return self.press(f"passchar {ord(character)}", pattern)

    def enter(self, pattern=""):
        return self.press("key_enter", pattern)

    def route(self, cell, pattern=""):
        return self.press(f"route {cell}", pattern)

    def take_over(self, name, pattern=""):
        self.feel(f"Tastatur an {name}")
        outlast_the_guard()
        return self.enter(pattern)

    def take_over_with_test_word(self, name):
        word = self.take_over(name, r"Testwort (\w+)\.")[1]
        outlast_the_guard()
        self.route(self.pan_to(f": {word}$").start())

    def pan_to(self, pattern):
        """Read on, along the line and down the answer."""
        while not (match := re.search(pattern, self.brltty.text)):
            self.press("fwinrt")
        return match
