"""The installed program in its own window under Wine, as a user of NVDA meets it."""

import json
import subprocess

from tests.support.terminal import past_first_start
from tests.support.virtual_screen import PIPES
from tests.support.waiting import eventually
from tests.support.wine import SOURCES, windows_path

_PATIENCE = 60


class OwnWindow:
    """Use it in a `with` block, on a virtual screen. tests/windows/window_user.py does the work.

    With `desktop` it starts as after a double click, and otherwise with --fenster.
    """

    def __init__(self, installed, home, nvda, *arguments, desktop=False, first_start=False):
        if not first_start:
            past_first_start(home)
        self.nvda = nvda
        how, flag = ("desktop", ()) if desktop else ("hidden", ("--fenster",))
        user = ("wine", installed.python, "-X", "utf8", SOURCES / "window_user.py")
        self._user = subprocess.Popen(
            [*user, how, windows_path(installed.launcher), *flag, *arguments],
            env={
                **installed.wine.environment,
                "NVDA_LOG": windows_path(nvda.path),
                "ACCESSIBLE_GAMES_HOME": windows_path(home),
            },
            stderr=subprocess.STDOUT,
            **PIPES,
        )
        self.rows, self.row, self.column, self.focus, self.status = [], 0, 0, "", None
        self.printed = []
        """Every line that has appeared, including those that have gone again."""

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._user.stdin.close()
        self._user.wait(_PATIENCE)
        self._user.stdout.close()

    @property
    def text(self):
        return "\n".join(self.rows)

    def do(self, method, *arguments):
        """Call a method of the user, and look at the window."""
        print(json.dumps([method, *arguments]), file=self._user.stdin, flush=True)
        answer = self._user.stdout.readline()
        assert answer.startswith("{"), answer + self._user.stdout.read()
        seen, before = json.loads(answer), self.rows
        result = seen.pop("result")
        vars(self).update(seen)
        kept = (n for n in range(len(before), 0, -1) if before[-n:] == self.rows[:n])
        self.printed += filter(None, self.rows[next(kept, 0) :])
        return result

    def wait_until(self, condition):
        def report():
            return f"status {self.status}, row {self.row}\n{self.text}\n{self.nvda.calls[-20:]}"

        eventually(lambda: self.do("look") or condition(), report, _PATIENCE)

    def wait_for(self, text):
        """Until the caret's line holds it."""
        self.wait_until(lambda: text in self.focus)

    def wait_to_hear(self, text):
        self.wait_until(lambda: text in self.nvda.heard)

    def press(self, key, text=""):
        """Returns what NVDA says by itself, once the caret's line holds `text`."""
        said = self.do("press", key)
        if text:
            self.wait_for(text)
        return said

    def find(self, text):
        """The row and the column where it last stands."""
        row = max(row for row, line in enumerate(self.rows) if text in line)
        return row, self.rows[row].index(text)

    def exit_status(self):
        self.wait_until(lambda: self.status is not None)
        return self.status
