"""A private BRLTTY with a virtual braille display, whose cells a test reads and keys it presses."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from tests.support.programs import require
from tests.support.waiting import PATIENCE, eventually

_FIRST_PORT = 4101
"""BrlAPI names a TCP port by its distance from this one."""
_NOBODY = 65534


class Brltty:
    """Owns its port and folder from the start; `start` and `kill` run and end the daemon."""

    def __init__(self):
        require("brltty")
        # Not pytest's folder: that is closed to the unprivileged user, and too long for a socket.
        self.folder = Path(tempfile.mkdtemp(prefix="brltty-"))
        (self.folder / "conf").touch()
        (self.folder / "key").write_bytes(os.urandom(32))
        # Bound but not listening: connections are refused, and nobody else is given the port.
        self._reservation = socket.socket()
        self._reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._reservation.bind(("127.0.0.1", 0))
        self.environment = {
            "BRLAPI_HOST": f"127.0.0.1:{self._reservation.getsockname()[1] - _FIRST_PORT}",
            "BRLAPI_AUTH": f"keyfile:{self.folder / 'key'}",
        }
        self._listener = socket.create_server(str(self.folder / "vr"), family=socket.AF_UNIX)
        self._listener.settimeout(PATIENCE)
        self.process = self._display = self._reader = None
        self.cells = 0
        self.text = ""
        """What the display shows, without the empty cells at its end."""
        self.dots = []
        """The raised dots of each cell, such as "125"."""
        self.history = []
        """Every text that was shown."""

    def start(self, cells=40, table="de", screen="no"):
        user = {}
        if os.geteuid() == 0:
            # As root it would load kernel modules and write below /var.
            user = {"user": _NOBODY, "group": _NOBODY, "extra_groups": []}
            for path in (self.folder, *self.folder.iterdir()):
                os.chown(path, _NOBODY, _NOBODY)
        at = self.folder
        host, auth = self.environment["BRLAPI_HOST"], self.environment["BRLAPI_AUTH"]
        command = [shutil.which("brltty"), "-n", "-e", "-q", "-Z", "-s", "no", "-x", screen]
        command += ["-f", at / "conf", "-P", at / "pid", "-U", at, "-W", at, "-F", at / "prefs"]
        command += ["-b", "vr", "-d", f"client:{at / 'vr'}", "-t", table]
        command += ["-A", f"host={host},auth={auth}"]
        environment = {"HOME": str(at), "LANG": "C"}
        for bus in ("SYSTEM", "SESSION"):
            environment[f"DBUS_{bus}_BUS_ADDRESS"] = f"unix:path={at / 'no-bus'}"
        (at / "pid").unlink(missing_ok=True)
        with (at / "log").open("wb") as log:
            self.process = subprocess.Popen(
                command, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log, **user
            )
        self.plug_in(cells)
        eventually(lambda: self.dots and self._answers(), (at / "log").read_text)
        return self

    def plug_in(self, cells):
        self._display, _ = self._listener.accept()
        self._reader = threading.Thread(target=self._read, args=[self._display], daemon=True)
        self._reader.start()
        self.cells = cells
        self.press(f"cells {cells}")

    def unplug(self):
        with suppress(OSError):  # already hung up, if BRLTTY is dead
            self._display.shutdown(socket.SHUT_RDWR)
        self._reader.join()
        self._display.close()
        self._display, self.text, self.dots = None, "", []

    def press(self, command):
        """A BRLTTY command, such as "fwinrt" or "lndn"."""
        self._display.sendall(f"{command}\n".encode())

    def route(self, cell):
        """The routing key over a cell, counted from 0. The virtual display lacks key 0."""
        self.press(f"route {cell}")

    def shows(self, pattern):
        """Wait until the display matches a regular expression."""
        return eventually(
            lambda: re.search(pattern, self.text), lambda: f"{pattern!r} after {self.history[-8:]}"
        )

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process = None
        if self._display:
            self.unplug()

    def close(self):
        self.kill()
        self._listener.close()
        self._reservation.close()
        shutil.rmtree(self.folder)

    def _answers(self):
        with socket.socket() as client:
            client.settimeout(PATIENCE)
            return client.connect_ex(self._reservation.getsockname()) == 0 and client.recv(1)

    def _read(self, display):
        with suppress(ConnectionResetError), display.makefile(encoding="utf-8") as lines:
            for line in lines:
                kind, _, content = line.rstrip("\n").partition(" ")
                if kind == "Visual":
                    text = re.sub(r"\\(.)", r"\1", content[1:-1]).rstrip()
                    self.history.append(text)
                    self.text = text
                elif kind == "Braille":
                    self.dots = [cell.strip() for cell in content[1:-1].split("|")]
