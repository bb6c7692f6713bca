"""Lines from a pipe or a socket, awaited with a time limit on every system."""

from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO

from accessible_games.devices.driver import DeviceError

ANSWER_SECONDS = 5.0
"""A device that takes longer over a simple request hangs."""


class LineReader:
    """Reads `stream` to its end, then closes it. The two causes name a silent and a dead peer."""

    def __init__(self, stream: IO[bytes], hangs: str, died: str) -> None:
        self._hangs = hangs
        self._died = died
        self._lines: SimpleQueue[str | None] = SimpleQueue()
        self._deadline = 0.0
        Thread(target=self._read, args=(stream,), name="line reader", daemon=True).start()

    def allow(self, seconds: float = 0) -> None:
        """Set the time limit: that of any answer, and `seconds` more."""
        self._deadline = monotonic() + ANSWER_SECONDS + seconds

    def wake(self) -> None:
        """From any thread, let `get` return an empty line."""
        self._lines.put("")

    def get(self) -> str:
        try:
            line = self._lines.get(timeout=max(0, self._deadline - monotonic()))
        except Empty:
            raise DeviceError(self._hangs) from None
        if line is None:
            raise DeviceError(self._died)
        return line

    def _read(self, stream: IO[bytes]) -> None:
        with suppress(OSError), stream:
            for line in stream:
                self._lines.put(line.decode("utf-8", "replace").rstrip("\r\n"))
        self._lines.put(None)
