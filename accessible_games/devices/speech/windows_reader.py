"""NVDA and JAWS, through accessible-output2.

The library's `Auto` is of no use: it prints errors, never sends braille, and falls back to SAPI5.

Nothing here cancels speech. The reader sees each key before we do and stops by itself. A cancel
of ours would arrive later, and cut off its echo of the key or the line that an arrow has reached.
"""

import sysconfig
from collections.abc import Callable
from concurrent.futures import Future
from importlib import import_module
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any

from accessible_games.devices import line_reader
from accessible_games.devices.driver import DeviceError, Driver, Style

_READERS = ("nvda", "jaws")
_CHECKING_SECONDS = 2
_STARTING_SECONDS = 20
"""The first call may build COM's cache."""


class WindowsReader(Driver):
    """Makes every call on one further thread: COM objects belong to theirs, and calls may hang."""

    own_voice = False

    def __init__(self) -> None:
        self._calls: SimpleQueue[tuple[Callable[[], object], Future[None]] | None] = SimpleQueue()
        self._name = ""
        self._reader: Any = None

    def check(self) -> None:
        trial = WindowsReader()
        try:
            trial._start(_CHECKING_SECONDS)
        except DeviceError as trouble:
            # The library may only be slow to load. `open` waits longer.
            if trouble.cause != "reader-hangs":
                raise
        finally:
            trial.close()

    def open(self) -> None:
        self._start(_STARTING_SECONDS)

    def say(self, text: str, style: Style, cut: Event) -> None:
        self._send(lambda: self._reader.speak(text))

    def braille(self, text: str) -> None:
        if self._name == "jaws":
            # The library pastes the text into a script call, and guards only against quotes.
            text = text.replace("\\", "\\\\")
        self._send(lambda: self._reader.braille(text))

    def close(self) -> None:
        self._calls.put(None)

    def _start(self, seconds: float) -> None:
        Thread(target=self._serve, name="screen reader", daemon=True).start()
        self._call(self._find, seconds, "reader-library")

    def _find(self) -> None:
        import_module("pythoncom").CoInitialize()
        not_installed = import_module("accessible_output2.outputs.base").OutputError
        cause = "reader-not-running"
        for name in _READERS:
            try:
                reader = _load(name)
            except not_installed:
                continue
            except Exception:  # ctypes and COM each have their own. The other reader may load.
                cause = _load_failure()
                continue
            if reader.is_active():
                self._name, self._reader = name, reader
                return
        raise DeviceError(cause)

    def _send(self, call: Callable[[], object]) -> None:
        def checked() -> None:
            # The library drops error codes.
            if not self._reader.is_active():
                raise DeviceError("reader-died")
            call()

        self._call(checked, line_reader.ANSWER_SECONDS, "reader-died")

    def _call(self, call: Callable[[], object], seconds: float, failure: str) -> None:
        done: Future[None] = Future()
        self._calls.put((call, done))
        try:
            error = done.exception(seconds)
        except TimeoutError:
            raise DeviceError("reader-hangs") from None
        if error:
            raise error if isinstance(error, DeviceError) else DeviceError(failure)

    def _serve(self) -> None:
        for call, done in iter(self._calls.get, None):
            try:
                call()
                done.set_result(None)
            except Exception as error:  # ctypes and COM each have their own.
                done.set_exception(error)
        # A COM object must be released on the thread that made it.
        self._reader = None


def _load(name: str) -> Any:
    reader = import_module(f"accessible_output2.outputs.{name}").output_class()
    if name == "jaws":
        import_module("win32gui")  # Without it, the library says that JAWS is not running.
    return reader


def _load_failure() -> str:
    """NVDA's client comes for x86 and x64 only.

    What counts is how Python was built: `platform.machine()` also says ARM64 for the x64 build on
    an ARM computer, which loads the client.
    """
    return "reader-arm" if sysconfig.get_platform() == "win-arm64" else "reader-library"
