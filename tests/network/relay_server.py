"""A private magic-wormhole-transit-relay on loopback.

Run as a program, this is the relay itself, which also writes all that it receives to a file.
"""

import socket
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path

from accessible_games.dialogue.addresses import Address
from tests.support.programs import missing

LOOPBACK = "127.0.0.1"
_PATIENCE = 60
_ROOT = Path(__file__).parents[2]


class RelayServer:
    """Its port stays reserved while it is dead, so nothing else can answer in its place."""

    def __init__(self, recording=None):
        self._recording = recording
        self._reservation = socket.socket()
        self._reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        self._reservation.bind((LOOPBACK, 0))
        self.address = Address(*self._reservation.getsockname())
        self.process = None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self._reservation.close()

    def start(self):
        if not find_spec("wormhole_transit_relay"):
            missing("magic-wormhole-transit-relay is not installed")
        program = [Path(sys.executable).with_name("twist")]
        if self._recording:
            program = [sys.executable, "-m", __name__, self._recording]
        port = f"--port=tcp:{self.address.port}:interface={LOOPBACK}"
        quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "cwd": _ROOT}
        self.process = subprocess.Popen([*program, "transitrelay", port], **quiet)
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                socket.create_connection(self.address).close()
                return
            except ConnectionRefusedError:
                assert self.process.poll() is None and time.monotonic() < deadline, "no relay"
                time.sleep(0.05)

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    @property
    def carried(self):
        return self._recording.read_bytes()


def _run_recording(path, arguments):
    from twisted.application.twist._twist import Twist
    from wormhole_transit_relay.transit_server import TransitConnection

    receive = TransitConnection.dataReceived
    with Path(path).open("ab", buffering=0) as file:

        def record(connection, data):
            file.write(data)
            receive(connection, data)

        TransitConnection.dataReceived = record
        Twist.main(["twist", *arguments])


if __name__ == "__main__":
    _run_recording(sys.argv[1], sys.argv[2:])
