"""The real program in a real pty, read through a terminal emulator."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pexpect
import pyte
import pytest

from accessible_games.devices.console.console import PACING_SWITCH
from accessible_games.dialogue import keys as names
from tests.support.audio import deaf_environment

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
HOME, END, PAGE_UP, PAGE_DOWN = "\x1b[H", "\x1b[F", "\x1b[5~", "\x1b[6~"
DELETE = "\x1b[3~"
ENTER, ESCAPE, BACKSPACE = "\r", "\x1b", "\x7f"
BYTES = {
    names.UP: UP,
    names.DOWN: DOWN,
    names.HOME: HOME,
    names.END: END,
    names.ENTER: ENTER,
    names.ESCAPE: ESCAPE,
    names.BACKSPACE: BACKSPACE,
}
"""By the key's name."""
PROGRAM = (sys.executable, "-m", "accessible_games")
PATIENCE = 60
"""Seconds. Generous, as nothing here measures time."""
GUARD_SECONDS = 0.9
"""A little longer than the program ignores an answer that may come from habit."""
GUARDED = re.compile(rb"Tastatur an|Revanche|\?[^\n]*\n1: ")
"""A hand-over, a game's last menu, or a question, which the player may not have opened."""
_APART_SECONDS = 0.015
"""Keys that are closer together would count as one burst."""
_SETTLED_SECONDS = 0.4
"""Longer than any pause between the paced writes of one answer."""
_BELL_OR_TITLE = re.compile(rb"(\x1b\][^\a]*\a)|\a")


def environment(home, **more):
    """Keeps the program's files in `home`, and away from the developer's speech and sound."""
    return {
        **os.environ,
        "ACCESSIBLE_GAMES_HOME": str(home),
        "TERM": "xterm",
        "LC_ALL": "C.UTF-8",
        **deaf_environment(),
        **more,
    }


def past_first_start(home):
    """Whoever has a settings file is asked for neither name nor width."""
    with suppress(OSError):  # The file is there, or a test has made the folder unusable.
        home.mkdir(parents=True, exist_ok=True)
        (home / "settings.toml").touch(exist_ok=False)


def piped(home, *arguments, keys="", command=PROGRAM, **env):
    """Run to the end of `keys`; the result has returncode, stdout and stderr."""
    return subprocess.run(
        [*command, *arguments],
        input=keys,
        env=environment(home, **env),
        capture_output=True,
        encoding="utf-8",
        timeout=5 * PATIENCE,
        check=False,
    )


class Program:
    """Use it in a `with` block. `voice=None` leaves out --stimme.

    Unless `paced`, each answer is written at once. If it is, `press` waits for all its writes.
    """

    def __init__(
        self,
        home,
        *arguments,
        voice="aus",
        env=None,
        rows=40,
        columns=80,
        command=PROGRAM,
        paced=False,
        first_start=False,
    ):
        if not hasattr(os, "openpty"):
            pytest.skip("this system has no pty")
        if not first_start:
            past_first_start(home)
        self._paced = paced
        self._sent = self._guarded = 0.0
        self.screen = pyte.Screen(columns, rows)
        self._stream = pyte.ByteStream(self.screen)
        self.raw = b""
        """Every byte written so far, but for the bell."""
        self.bells = 0
        """It rings whenever the sound's child gives up, and is no answer to a key."""
        self.child = pexpect.spawn(
            command[0],
            [*command[1:], *arguments, *(("--stimme", voice) if voice else ())],
            env=environment(home, **{PACING_SWITCH: "on" if paced else "off", **(env or {})}),
            dimensions=(rows, columns),
        )
        self.child.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.child.isalive():
            self.child.kill(signal.SIGTERM)
            self.exit_status()
        self.child.close(force=True)

    @property
    def focus(self):
        """The line that the cursor is on."""
        row = self.screen.buffer[self.screen.cursor.y]
        return "".join(row[x].data for x in range(self.screen.columns)).rstrip()

    @property
    def lines(self):
        return [line.rstrip() for line in self.screen.display if line.strip()]

    @property
    def text(self):
        return self.raw.decode(errors="replace")

    def send(self, keys):
        """As a player who has listened. More than three characters at once count as a paste."""
        self.read()
        ready = self._sent + _APART_SECONDS
        if keys not in (UP, DOWN, LEFT, RIGHT):
            ready = max(ready, self._guarded + GUARD_SECONDS)
        time.sleep(max(0, ready - time.monotonic()))
        self.read()
        self.hurry(keys)

    def hurry(self, keys):
        """At once, even if the program then takes the key for a habit."""
        self.child.send(keys)
        self._sent = time.monotonic()

    def hold(self, key, seconds):
        """The repeats of a key that is held down, 30 a second."""
        for _ in range(round(30 * seconds)):
            self.hurry(key)
            time.sleep(1 / 30)
            self.read()

    def pour(self, text):
        """As a terminal pastes."""
        data = memoryview(text.encode())
        while data:
            data = data[os.write(self.child.child_fd, data[:4096]) :]

    def read(self, seconds=0.0):
        """Take in what has been written, waiting this long for a first byte."""
        before = len(self.raw)
        try:
            while True:
                data = self.child.read_nonblocking(65536, seconds)
                self.bells += _BELL_OR_TITLE.findall(data).count(b"")
                self.raw += _BELL_OR_TITLE.sub(rb"\1", data)
                self._stream.feed(data)
                seconds = 0
        except (pexpect.TIMEOUT, pexpect.EOF):
            if GUARDED.search(self.raw, before):
                self._guarded = time.monotonic()
            return len(self.raw) > before

    def settle(self):
        """Until the paced writes are over. Returns the focus line."""
        while self._paced and self.read(_SETTLED_SECONDS):
            pass
        return self.focus

    def wait_until(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE
        self.read()
        while not condition():
            ended = not self.read(0.05) and not self.child.isalive() and not self.read()
            if (ended or time.monotonic() > deadline) and not condition():
                screen = "\n".join(self.lines)
                raise AssertionError(f"waited for {what}; focus {self.focus!r}; screen:\n{screen}")
        return self.focus

    def wait_for(self, *texts):
        """Until the focus line holds one of the texts. Returns it."""
        return self.wait_until(lambda: any(text in self.focus for text in texts), texts)

    def press(self, key, *texts):
        """Press a key and wait for its answer, and then for one of the texts, if given."""
        self.send(key)
        before = len(self.raw)
        self.wait_until(lambda: len(self.raw) > before, f"an answer to {key!r}")
        self.settle()
        return self.wait_for(*texts) if texts else self.focus

    def press_until(self, key, text):
        """Again and again, as a player does whose keys are taken for the end of a paste."""

        def answered():
            if text in self.focus:
                return True
            self.send(key)
            time.sleep(0.15)
            self.read()
            return text in self.focus

        self.wait_until(answered, text)

    def type(self, text):
        for key in text:
            self.press(key)
        return self.focus

    def choose(self, text):
        """Go down a menu to the entry that holds `text`, and take it."""
        while text not in self.press(DOWN):
            pass
        return self.press(ENTER)

    def exit_status(self):
        self.wait_until(lambda: not self.child.isalive(), "the end")
        self.read()
        return self.child.exitstatus
