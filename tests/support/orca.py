"""The real Orca, with its default settings, reading a terminal on a private desktop.

What Orca says is taken from the log of the Speech Dispatcher that it speaks through, and what it
brailles from BRLTTY's virtual display.
"""

import os
import re
import shlex
import signal
import subprocess
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from html import unescape
from pathlib import Path

from filelock import FileLock

from tests.support.audio import Pulse, deaf_environment, private_home
from tests.support.brltty import Brltty
from tests.support.emulator import Emulator
from tests.support.programs import require
from tests.support.speechd import Speechd
from tests.support.terminal import PROGRAM, past_first_start
from tests.support.waiting import eventually

COLUMNS, ROWS = 80, 24
_PROMPT = "bereit"
_LOGGED = re.compile(r"Queueing message \|(.*?)\| with priority|DATA:\|(CANCEL)", re.S | re.I)


class Desktop(ExitStack):
    """Use it in a `with` block. Orca allows a user one instance, so a second desktop waits."""

    def __enter__(self):
        require("orca", "Xvfb", "dbus-daemon", "openbox", "xfce4-terminal", "xdotool")
        require("setxkbmap", "localedef", "script")
        with ExitStack() as on_failure:
            on_failure.push(self)
            self._start()
            on_failure.pop_all()
        return self

    def run(self, *command):
        subprocess.run(command, env=self.environment, check=True)

    def spawn(self, stack, *command, env=None, **options):
        """It ends with `stack`, together with its children."""
        with (self.folder / "output").open("ab") as log:
            process = subprocess.Popen(
                command,
                env=env or self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **options,
            )
        stack.callback(_end, process)

    def utterances(self):
        """What Orca has given to the voice since the last call. None stands for a cut."""
        self._unread += self._speech_log.read()
        found = list(_LOGGED.finditer(self._unread))
        if found:
            self._unread = self._unread[found[-1].end() :]
        return [None if m[2] else unescape(re.sub("<[^>]*>", "", m[1])) for m in found]

    def _start(self):
        self.enter_context(FileLock(Path(tempfile.gettempdir()) / f"orca-tests-{os.getuid()}.lock"))
        # Not pytest's folder, whose name is too long for a socket.
        self.folder = folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="orca")))
        pulse = self.enter_context(closing(Pulse(folder)))
        speechd = Speechd(folder / "speechd", pulse.environment)
        self.callback(speechd.kill)
        log = folder / "speechd" / "speech-dispatcher.log"
        self._speech_log = self.enter_context(log.open(encoding="utf-8", errors="replace"))
        self._unread = ""
        self.display = self.enter_context(closing(Brltty())).start()
        self.environment = {
            **speechd.environment,
            **self.display.environment,
            **private_home(folder),
            "PATH": os.defpath,
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder / 'bus'}",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={os.devnull}/dbus",
            "GSETTINGS_BACKEND": "memory",
            "GIO_USE_VFS": "local",
            "LOCPATH": str(folder),
            "LANG": "de_DE.UTF-8",
        }
        self.run("localedef", "-i", "de_DE", "-f", "UTF-8", folder / "de_DE.UTF-8")
        self._start_x()
        bus = self.environment["DBUS_SESSION_BUS_ADDRESS"]
        self.spawn(self, "dbus-daemon", "--session", "--nofork", f"--address={bus}")
        eventually((folder / "bus").exists, "D-Bus")
        self.spawn(self, "openbox")
        self.spawn(self, "orca")
        eventually(lambda: any(self.utterances()), (folder / "output").read_text)

    def _start_x(self):
        with (self.folder / "display").open("w+") as number:
            descriptor = number.fileno()
            options = ("-displayfd", str(descriptor), "-nolisten", "tcp", "-noreset")
            self.spawn(self, "Xvfb", *options, pass_fds=[descriptor])
        chosen = eventually((self.folder / "display").read_text, "the X server")
        self.environment["DISPLAY"] = f":{chosen.strip()}"
        self.run("setxkbmap", "de")


def _end(process):
    for number in (signal.SIGTERM, signal.SIGKILL):
        with suppress(ProcessLookupError):
            os.killpg(process.pid, number)
        with suppress(subprocess.TimeoutExpired):
            process.wait(1)


class Window(ExitStack):
    """A terminal that has scrolled, where Enter starts the program. Use it in a `with` block."""

    def __init__(self, desktop, home, *arguments, **env):
        super().__init__()
        self.desktop = desktop
        self.screen = Emulator(COLUMNS, ROWS)
        past_first_start(home)
        self._record = home / "terminal"
        self._env = {
            "ACCESSIBLE_GAMES_HOME": home,
            "LC_ALL": "C.UTF-8",
            **deaf_environment(),
            **env,
        }
        self._command = shlex.join([*PROGRAM, *arguments])

    def __enter__(self):
        desktop = self.desktop
        self._record.touch()
        self._output = self.enter_context(self._record.open("rb"))
        variables = [f"{name}={value}" for name, value in self._env.items()]
        shell = f"seq {2 * ROWS}; printf {_PROMPT}; read -r line; exec {self._command}"
        recorder = ("env", *variables, "SHELL=/bin/sh", "script", "-qfc", shell, self._record)
        options = (
            "--disable-server",
            f"--geometry={COLUMNS}x{ROWS}",
            f"--working-directory={Path.cwd()}",
        )
        desktop.spawn(self, "xfce4-terminal", *options, "-x", *recorder)
        eventually(lambda: _PROMPT in desktop.display.text, lambda: desktop.display.history[-5:])
        time.sleep(1)  # Orca still describes the new window.
        self.read()
        return self

    def press(self, name):
        """An X key name. It is held for a moment, since Orca echoes a letter at its release."""
        self.desktop.run("xdotool", "keydown", name, "sleep", "0.05", "keyup", name)

    def read(self):
        """What has been written since the last call."""
        data = self._output.read()
        self.screen.feed(data)
        return data
