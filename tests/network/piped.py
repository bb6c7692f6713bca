"""A real program that is played through its pipes, where keys wait for the table."""

import re
import subprocess
import threading
import time

from tests.network.programs import text
from tests.support.terminal import PATIENCE

_UNBOUND = "#"


class Piped:
    """Use it in a `with` block."""

    def __init__(self, command, environment):
        streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen([*command, "--breite", "80"], env=environment, **streams)
        self.lines = []
        self._refusal = text("common-wrong-key")
        self._refusals = 0
        self._grown = threading.Condition()
        threading.Thread(target=self._read, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self.process.stdin.close()
            self.process.wait(15)
        except (OSError, subprocess.TimeoutExpired):
            self.process.kill()
            self.process.wait()

    def count(self, words):
        return sum(words in line for line in self.lines)

    def send(self, keys):
        self.process.stdin.write(keys.encode())
        self.process.stdin.flush()

    def press(self, keys):
        """Returns once all are answered, which the refusal of one more key shows."""
        before = self._refusals
        self.send(keys + _UNBOUND)
        self.wait_until(lambda: self._refusals > before, f"the answer to {keys!r}")

    def choose(self, words):
        """Take the latest entry that starts with these words."""
        entries = (re.match(rf"(\w): {re.escape(words)}", line) for line in reversed(self.lines))
        self.press(next(entry for entry in entries if entry)[1])

    def wait_for(self, words, times=1):
        """Returns the latest line with these words."""
        self.wait_until(lambda: self.count(words) >= times, repr(words))
        return next(line for line in reversed(self.lines) if words in line)

    def wait_until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        with self._grown:
            while not condition():
                alive = self.process.poll() is None and time.monotonic() < deadline
                assert alive, f"waited for {what} after:\n" + "\n".join(self.lines[-25:])
                self._grown.wait(0.2)

    def _read(self):
        for raw in self.process.stdout:
            with self._grown:
                self.lines.append(line := raw.decode(errors="replace").rstrip())
                self._refusals += self._refusal in line
                self._grown.notify_all()
