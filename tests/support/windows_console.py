"""The installed program in a Windows console under Wine, with a stand-in for NVDA listening."""

import json
import os
import subprocess

from tests.support.brltty import wait_until
from tests.support.processes import marked
from tests.support.wine import ROOT, windows_path

_PATIENCE = 180


class Nvda:
    """The log of tests/windows/nvda_stand_in.c."""

    def __init__(self, path):
        self.path = path
        path.touch()

    def _texts(self, kind):
        calls = self.path.read_text(encoding="utf-16-le").splitlines()
        return [call.partition("\t")[2] for call in calls if call.startswith(f"{kind}\t")]

    @property
    def spoken(self):
        return self._texts("speak")

    @property
    def brailled(self):
        return self._texts("braille")

    @property
    def heard(self):
        return " ".join(self.spoken)

    @property
    def cuts(self):
        return len(self._texts("cancel"))

    def quit(self):
        self.path.unlink()


def _invocation(wine, home, nvda, arguments):
    command = [windows_path(wine.python), "-P", "-m", "accessible_games", *arguments]
    return command, {
        **wine.environment,
        "ACCESSIBLE_GAMES_HOME": windows_path(home),
        "NVDA_LOG": windows_path(nvda.path),
    }


def piped(wine, home, nvda, *arguments, keys=""):
    """Run to the end of `keys`, and return the output, which must fit a pipe's buffer."""
    command, environment = _invocation(wine, home, nvda, arguments)
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(["wine", *command], env=environment, **pipes) as program:
        program.stdin.write(keys.encode())
        program.stdin.close()
        try:
            status = program.wait(_PATIENCE)
        finally:
            program.kill()
        # A service that Wine has started meanwhile keeps the pipes open.
        for pipe in (program.stdout, program.stderr):
            os.set_blocking(pipe.fileno(), False)
        output, errors = (pipe.read() or b"" for pipe in (program.stdout, program.stderr))
    assert (status, errors) == (0, b""), output
    return output.decode()


class Console:
    """Use it in a `with` block."""

    def __init__(self, wine, home, nvda, *arguments):
        command, environment = _invocation(wine, home, nvda, arguments)
        self._user = subprocess.Popen(
            ["wine", wine.python, ROOT / "tests" / "windows" / "console_user.py", *command],
            # Wine's console claims to obey escape sequences, and then prints them.
            env={**environment, "TERM": "dumb"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self._mark = environment["NVDA_LOG"]
        self.rows, self.focus, self.status = [], "", None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        """Kills the program if it still runs. None of its children may outlive it."""
        self._user.stdin.close()
        self._user.wait(_PATIENCE)
        self._user.stdout.close()
        wait_until(lambda: not self._survivors(), self._survivors, _PATIENCE)

    @property
    def text(self):
        return "\n".join(self.rows)

    def send(self, characters):
        """An arrow key is its escape sequence, as a console of Windows 10 or later sends it."""
        print(json.dumps(characters), file=self._user.stdin, flush=True)
        answer = self._user.stdout.readline()
        assert answer.startswith("{"), answer
        console = json.loads(answer)
        self.rows = [row for row in console["rows"] if row]
        self.focus, self.status = console["rows"][console["y"]], console["status"]

    def wait_until(self, condition):
        wait_until(lambda: self.send("") or condition(), lambda: self.text, _PATIENCE)

    def wait_for(self, *texts):
        """Until the cursor's line holds one of the texts. Returns it."""
        self.wait_until(lambda: self.status is not None or any(t in self.focus for t in texts))
        assert self.status is None, self.text
        return self.focus

    def press(self, key, *texts):
        """Wait for an answer, and then for one of the texts, if given."""
        before = self.text
        self.send(key)
        self.wait_until(lambda: self.text != before)
        return self.wait_for(*texts or [""])

    def exit_status(self):
        self.wait_until(lambda: self.status is not None)
        return self.status

    def _survivors(self):
        return [line for line in marked("NVDA_LOG", self._mark).values() if "python.exe" in line]
