"""NVDA, JAWS and VoiceOver, through accessible-output2.

The library's `Auto` is of no use: it prints errors, never sends braille, and falls back to SAPI5.
"""

import platform
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any

from accessible_games.devices import inbox
from accessible_games.devices.driver import Driver, Style, Unavailable, without_commands

_READERS = {"Windows": ("nvda", "jaws"), "Darwin": ("voiceover",)}
_CHECKING_SECONDS = 2
_STARTING_SECONDS = 20
"""A call may build COM's cache, or make macOS ask the user for permission."""

_VOICEOVER_CHARACTERS_PER_SECOND = 18


def takes_braille() -> bool:
    return platform.system() == "Windows"


class ScreenReader(Driver):
    """Makes every call on one further thread: COM objects belong to theirs, and calls may hang."""

    own_voice = False

    def __init__(self) -> None:
        # In VoiceOver, each output cuts off the one before.
        self.joins_lines = platform.system() == "Darwin"
        self._calls: SimpleQueue[tuple[Callable[[], object], Future[None]] | None] = SimpleQueue()
        self._name = ""
        self._reader: Any = None
        self._spoke = False

    def check(self) -> None:
        trial = ScreenReader()
        try:
            trial._start(_CHECKING_SECONDS)
        except Unavailable as trouble:
            # The library may only be slow to load. `open` waits longer.
            if trouble.cause != "reader-hangs":
                raise
        finally:
            trial.close()

    def open(self) -> None:
        self._start(_STARTING_SECONDS)

    def say(self, text: str, style: Style, cut: Event) -> None:
        self._spoke = True
        if self._name == "voiceover":
            self._send(lambda: self._reader.speak(without_commands(text)))
            # VoiceOver neither queues nor tells when it has finished, so we can only estimate.
            cut.wait(len(text) / _VOICEOVER_CHARACTERS_PER_SECOND)
        else:
            self._send(lambda: self._reader.speak(text))

    def silence(self) -> None:
        """Only after our own speech: the reader's echo of a key is not ours to cut."""
        if self._spoke:
            self._spoke = False
            jaws = self._name == "jaws"
            self._send(lambda: self._reader.object.StopSpeech() if jaws else self._reader.silence())

    def braille(self, text: str) -> None:
        if self._name == "jaws":
            # The library pastes the text into a script call, and guards only against quotes.
            text = text.replace("\\", "\\\\")
        self._send(lambda: self._reader.braille(text))

    def close(self) -> None:
        self._calls.put(None)

    def _start(self, seconds: float) -> None:
        if platform.system() not in _READERS:
            raise Unavailable("reader-unsupported")
        Thread(target=self._serve, name="screen reader", daemon=True).start()
        self._call(self._find, seconds, "reader-library")

    def _find(self) -> None:
        if platform.system() == "Windows":
            import_module("pythoncom").CoInitialize()
        for name in _READERS[platform.system()]:
            output = import_module(f"accessible_output2.outputs.{name}")
            # A reader that is not installed fails to load, in as many ways as COM has.
            with suppress(Exception):
                reader = output.output_class()
                if reader.is_active():
                    self._name, self._reader = name, reader
                    return
        raise Unavailable("reader-not-running")

    def _send(self, call: Callable[[], object]) -> None:
        def checked() -> None:
            # The library drops error codes, and AppleScript would start a stopped VoiceOver.
            if not self._reader.is_active():
                raise Unavailable("reader-died")
            call()

        if self._name == "voiceover":
            self._call(checked, _STARTING_SECONDS, "voiceover-refuses")
        else:
            self._call(checked, inbox.ANSWER_SECONDS, "reader-died")

    def _call(self, call: Callable[[], object], seconds: float, failure: str) -> None:
        done: Future[None] = Future()
        self._calls.put((call, done))
        try:
            error = done.exception(seconds)
        except TimeoutError:
            raise Unavailable("reader-hangs") from None
        if error:
            raise error if isinstance(error, Unavailable) else Unavailable(failure)

    def _serve(self) -> None:
        for call, done in iter(self._calls.get, None):
            try:
                call()
                done.set_result(None)
            except Exception as error:  # ctypes, COM and AppleScript each have their own.
                done.set_exception(error)
        # A COM object must be released on the thread that made it.
        self._reader = None
