"""Both ends of a child process that takes and gives lines of JSON.

Audio libraries print to the terminal, hang and crash. In a child they do no harm.
"""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread
from typing import Any

from accessible_games.devices.driver import DeviceError
from accessible_games.devices.line_reader import LineReader
from accessible_games.devices.windows_job import bind_children

STARTING_SECONDS = 20
"""A first start may compile modules and, on Windows, pass a virus scanner."""

_ROOT = Path(__file__).resolve().parents[2]
# With -P and this, the package is found even if not installed, and the current folder is not.
_LAUNCH = (
    "import runpy, sys; sys.path.append(sys.argv[1]);"
    " runpy.run_module(sys.argv[2], run_name='__main__')"
)


class Child:
    """The parent's end."""

    def __init__(self, module: str, hangs: str, died: str) -> None:
        self._died = died
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW
            bind_children()
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-c", _LAUNCH, str(_ROOT), module],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                start_new_session=True,
                creationflags=flags,
            )
        except OSError as error:
            raise DeviceError(died) from error
        assert self._process.stdin and self._process.stdout
        self._requests = self._process.stdin
        self.answers = LineReader(self._process.stdout, hangs, died)

    def send(self, request: object) -> None:
        try:
            self._requests.write(json.dumps(request).encode() + b"\n")
            self._requests.flush()
        except OSError as error:
            raise DeviceError(self._died) from error

    def receive(self) -> Any:
        """The next answer, or None when woken. An answer with a cause is raised."""
        try:
            answer = json.loads(self.answers.get())
        except ValueError:  # Woken, or a start-up hook of this Python has printed something.
            return None
        if isinstance(answer, dict) and "cause" in answer:
            raise DeviceError(answer["cause"])
        return answer

    def close(self) -> None:
        """End the child and whatever it started."""
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        with suppress(OSError):
            self._requests.close()


class Parent:
    """The child's end. It ends the child as soon as the parent is gone, however it went."""

    def __init__(self, heard: Callable[[Any], None]) -> None:
        self._requests = os.fdopen(os.dup(0), "rb")
        self._answers = os.fdopen(os.dup(1), "wb", buffering=0)
        # Libraries and the programs that they start must not touch the two pipes.
        nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(nowhere, 0)
        os.dup2(nowhere, 1)
        Thread(target=self._listen, args=(heard,), daemon=True).start()

    def answer(self, answer: object) -> None:
        self._answers.write(json.dumps(answer).encode() + b"\n")

    def serve(self, work: Callable[[], None]) -> None:
        """Run `work`, and pass on the cause if it fails."""
        try:
            work()
        except DeviceError as trouble:
            self.answer({"cause": trouble.cause})

    def _listen(self, heard: Callable[[Any], None]) -> None:
        try:
            for line in self._requests:
                heard(json.loads(line))
        finally:
            if sys.platform != "win32":
                os.killpg(os.getpid(), signal.SIGKILL)
            os._exit(0)
