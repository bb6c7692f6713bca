"""A private Speech Dispatcher with espeak-ng, which plays to a private PulseAudio."""

import os
import re
import signal
import socket
import subprocess
from contextlib import suppress
from pathlib import Path

from tests.support.audio import private_home
from tests.support.programs import missing, require
from tests.support.waiting import eventually

_MODULE_CONF = Path("/etc/speech-dispatcher/modules/espeak-ng.conf")


def configure(folder: Path):
    require("speech-dispatcher")
    if not _MODULE_CONF.exists():
        missing("speech-dispatcher-espeak-ng is not installed")
    folder.mkdir(parents=True)
    (folder / "speechd.conf").write_text(
        'AudioOutputMethod "pulse"\nLogLevel 5\nDefaultVolume 100\n'
        f'AddModule "espeak-ng" "sd_espeak-ng" "{_MODULE_CONF}"\n'
    )


class Speechd:
    def __init__(self, folder: Path, audio_environment):
        configure(folder / "conf")
        self._folder = folder
        self._socket = folder / "speechd.sock"
        self.environment = {**audio_environment, "SPEECHD_ADDRESS": f"unix_socket:{self._socket}"}
        self.start()

    def start(self):
        folder = self._folder
        self._socket.unlink(missing_ok=True)
        self.process = subprocess.Popen(
            [
                *("speech-dispatcher", "-s", "-t", "0", "-C", folder / "conf", "-L", folder),
                *("-c", "unix_socket", "-S", self._socket, "-P", folder / "pid"),
            ],
            env={**os.environ, **self.environment, **private_home(folder)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        eventually(self._answers, "Speech Dispatcher")

    def log(self):
        return (self._folder / "speech-dispatcher.log").read_text("utf-8", errors="replace")

    def received(self):
        """The texts that the daemon queued, by its own log."""
        return re.findall(r"Queueing message \|(.*)\| with priority", self.log())

    def freeze(self):
        os.kill(self.process.pid, signal.SIGSTOP)

    def kill(self):
        """The daemon and its modules."""
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def _answers(self):
        with socket.socket(socket.AF_UNIX) as client, suppress(OSError):
            client.settimeout(20)
            client.connect(str(self._socket))
            client.sendall(b"GET RATE\r\n")
            return client.recv(100)
        return False
