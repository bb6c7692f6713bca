"""The installed program under Wine, in a Windows console or through pipes."""

import json
import subprocess
import tempfile
import threading

from tests.support.processes import Descendants
from tests.support.terminal import DOWN, ENTER, past_first_start
from tests.support.waiting import eventually
from tests.support.wine import SOURCES, windows_path
from tools.windows import layout

_PATIENCE = 180


def _environment(installed, home, nvda, more):
    """With no `home`, the program keeps its files where Windows says."""
    environment = {**installed.wine.environment, "NVDA_LOG": windows_path(nvda.path), **more}
    if home:
        environment["ACCESSIBLE_GAMES_HOME"] = windows_path(home)
    return environment


def through_pipes(command, environment, keys="", seconds=_PATIENCE):
    """Python crashes under Wine 8 if its output is a file, and a service that Wine starts
    meanwhile keeps a pipe open. So `cat` empties the pipe, and only the program is waited for.
    """
    with tempfile.TemporaryFile() as log:
        cat = subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=log)
        streams = {"stdout": cat.stdin, "stderr": cat.stdin}
        result = subprocess.run(
            ["wine", *command], input=keys.encode(), env=environment, timeout=seconds, **streams
        )
        cat.stdin.close()
        timer = threading.Timer(5, cat.kill)
        timer.start()
        cat.wait()
        timer.cancel()
        log.seek(0)
        return result.returncode, log.read().decode().replace("\r\n", "\n")


def piped(installed, home, nvda, *arguments, keys="", status=0, env=None):
    """Run to the end of `keys`, and return the output."""
    environment = _environment(installed, home, nvda, env or {})
    ended, output = through_pipes([installed.launcher, *arguments], environment, keys)
    assert ended == status, output
    assert "Traceback" not in output, output
    return output


def python(installed, code, *arguments, **env):
    """Run `code` on the download's Python, and return what it prints."""
    command = [installed.python, "-X", "utf8", "-c", code, *arguments]
    status, output = through_pipes(command, {**installed.wine.environment, **env})
    assert status == 0, output
    return output


class Console:
    """Use it in a `with` block. `alone` leaves the console to the program, as the Start menu
    does; otherwise it shares it, as with a command prompt.
    """

    def __init__(self, installed, home, nvda, *arguments, alone=False, env=None, first_start=False):
        if home and not first_start:
            past_first_start(home)
        # Wine's console claims to obey escape sequences, and then prints them.
        environment = _environment(installed, home, nvda, {"TERM": "dumb", **(env or {})})
        self._started = Descendants()
        self._user = subprocess.Popen(
            [
                *("wine", installed.python, SOURCES / "console_user.py"),
                *("alone" if alone else "shared", windows_path(installed.launcher), *arguments),
            ],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.rows, self.focus, self.status = [], "", None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        """Kills the program if it still runs. None of its children may outlive it."""
        self._user.stdin.close()
        self._user.wait(_PATIENCE)
        self._user.stdout.close()
        eventually(lambda: not self._survivors(), self._survivors, _PATIENCE)

    @property
    def text(self):
        """All that the console held at the last look."""
        return "\n".join(self.rows)

    def send(self, characters):
        """An arrow key is its escape sequence, as a console of Windows 10 or later sends it."""
        self._request(keys=characters)

    def look(self):
        self._request()

    def copy(self, text):
        """Puts it on the clipboard."""
        self._request(clipboard=text)

    def deliver(self, event):
        """A console's control event, by its number."""
        self._request(event=event)

    def wait_until(self, condition):
        eventually(lambda: self.look() or condition(), lambda: self.text, _PATIENCE)

    def wait_for(self, *texts):
        """Until the cursor's line holds one of the texts. Returns it."""
        self.wait_until(lambda: self.status is not None or any(t in self.focus for t in texts))
        assert self.status is None, self.text
        return self.focus

    def press(self, key, *texts):
        """Wait for an answer, and then for one of the texts, if given."""
        self.look()
        before = self.text
        self.send(key)
        self.wait_until(lambda: self.text != before)
        return self.wait_for(*texts or [""])

    def type(self, text):
        for key in text:
            self.send(key)
            # Several characters at one instant would count as a paste.
            self._request(drain=True)

    def choose(self, text):
        """Go down a menu to the entry that holds `text`, and take it."""
        for _ in range(30):
            if text in self.press(DOWN):
                return self.press(ENTER)
        raise AssertionError(f"no entry {text!r} in:\n{self.text}")

    def exit_status(self):
        self.wait_until(lambda: self.status is not None)
        return self.status

    def _request(self, **request):
        print(json.dumps(request), file=self._user.stdin, flush=True)
        answer = self._user.stdout.readline()
        assert answer.startswith("{"), answer
        console = json.loads(answer)
        self.rows = [row for row in console["rows"] if row]
        self.focus, self.status = console["rows"][console["y"]], console["status"]

    def _survivors(self):
        return self._started.running(layout.LAUNCHER)
