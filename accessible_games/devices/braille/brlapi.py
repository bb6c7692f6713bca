"""A braille display driven through BRLTTY's BrlAPI: the focus line goes out, keys come in."""

import ctypes
import select
import socket
import threading
import time
from contextlib import closing, suppress

from accessible_games.devices.braille import brlapi_library
from accessible_games.devices.braille.brlapi_keys import KEY_RANGES, Pan, meaning
from accessible_games.devices.braille.brlapi_library import (
    ABSENT,
    NO_DISPLAY,
    BrlapiClient,
    BrlapiError,
)
from accessible_games.devices.braille.window import BrailleWindow
from accessible_games.dialogue import keys
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.ports import Fault, Press, Report

# All in seconds.
_FIRST_ANSWER = 1.0
_PATIENCE = 5.0
_FIRST_RETRY, _LONGEST_RETRY = 0.25, 2.0
_READING_TIME = 4.0

_GONE = Fault("brlapi-gone")
_NO_ANSWER = Fault("brlapi-no-answer")
_BACK = Fault("brlapi-back")
_EVERY_WINDOW = Fault("brlapi-every-window")


class BrlapiDisplay:
    """Connects, and reconnects, on a thread of its own. No method raises."""

    def __init__(self, report: Report, press: Press) -> None:
        self._report = report
        self._press = press
        self._latest: tuple[str, int | None] = ("", None)
        """The line to show, and its cursor."""
        self._cells: int | None = None
        self._told: list[Fault] = []
        """The faults of the present outage, so that each is said once."""
        self._warned_of_windows = False
        self._settled = threading.Event()
        self._settle_by = time.monotonic() + _FIRST_ANSWER
        self._closed = threading.Event()
        self._bell, self._ear = socket.socketpair()
        self._bell.setblocking(False)
        # A daemon, because a BRLTTY that hangs holds the thread inside the library.
        self._thread = threading.Thread(target=self._run, name="brlapi", daemon=True)
        self._thread.start()

    @property
    def cells(self) -> int | None:
        """The display's width while connected."""
        return self._cells

    def settle(self) -> None:
        """In the driver's first second, wait for BRLTTY's answer. It takes milliseconds."""
        self._settled.wait(max(0.0, self._settle_by - time.monotonic()))

    def show(self, text: str, tactile: str | None = None, cursor: int | None = None) -> None:
        """`tactile` is `text` with braille patterns for its symbols, cell for cell."""
        self._latest = "".join(c if c.isprintable() else " " for c in tactile or text), cursor
        self._ring()

    def stop(self) -> None:
        """Returns at once."""
        self._closed.set()
        self._ring()

    def join(self) -> None:
        self._thread.join(_FIRST_ANSWER)
        self._bell.close()

    def close(self) -> None:
        self.stop()
        self.join()

    def _ring(self) -> None:
        # A full buffer will wake the thread just as well, and a closed one has nobody to wake.
        with suppress(OSError):
            self._bell.send(b"!")

    def _run(self) -> None:
        with self._ear:
            try:
                library = brlapi_library.load()
            except BrlapiError as error:
                self._tell(error.fault)
                return
            pause = _FIRST_RETRY
            while not self._closed.is_set():
                try:
                    self._attend(library)
                except BrlapiError as error:
                    was_connected, self._cells = self._cells is not None, None
                    pause = _FIRST_RETRY if was_connected else min(2 * pause, _LONGEST_RETRY)
                    lost = was_connected and error.fault != NO_DISPLAY
                    self._tell(_GONE if lost else error.fault)
                    self._closed.wait(pause)
            self._cells = None

    def _attend(self, library: ctypes.CDLL) -> None:
        """One connection, until the driver is closed or BRLTTY fails."""
        watchdog = threading.Timer(_PATIENCE, self._tell, [_NO_ANSWER])
        watchdog.daemon = True
        watchdog.start()
        try:
            with closing(BrlapiClient(library)) as connection:
                follows_focus = connection.claim(KEY_RANGES)
                watchdog.cancel()
                self._greet(connection.cells, follows_focus)
                self._serve(connection)
        finally:
            watchdog.cancel()

    def _greet(self, cells: int, follows_focus: bool) -> None:
        self._cells = cells
        self._settled.set()
        if self._told:
            self._told.clear()
            self._report(_BACK)
        if not follows_focus and not self._warned_of_windows:
            self._warned_of_windows = True
            self._report(_EVERY_WINDOW)

    def _tell(self, fault: Fault) -> None:
        self._settled.set()
        # A BRLTTY that restarts is absent at first and then has no display yet: no news.
        restarting = _GONE in self._told and fault in (ABSENT, NO_DISPLAY)
        # Nor does it answer while it looks for a display.
        searching = NO_DISPLAY in self._told and fault == _NO_ANSWER
        if not (fault in self._told or restarting or searching or self._closed.is_set()):
            self._told.append(fault)
            self._report(fault)

    def _serve(self, connection: BrlapiClient) -> None:
        window = BrailleWindow("", connection.cells).showing(*self._latest)
        while not self._closed.is_set():
            # Keys first: they were pressed on what the display showed until now.
            for code in connection.receive():
                window = self._handle(meaning(code), window)
            if select.select([self._ear], [], [], 0)[0]:
                self._ear.recv(4096)
                window = window.showing(*self._latest)
            connection.write(window.text, window.cursor_cell)
            if not self._closed.is_set():
                select.select([connection.fileno(), self._ear.fileno()], [], [])

    def _handle(self, key: Key | Pan, window: BrailleWindow) -> BrailleWindow:
        if key is Pan.START:
            return window.at_start()
        if key is Pan.END:
            return window.at_end()
        if isinstance(key, Pan):
            forward = key is Pan.FORWARD
            if panned := window.panned(1 if forward else -1):
                return panned
            self._press(Key(keys.DOWN if forward else keys.UP))
        elif key.name != keys.ROUTE:
            self._press(key)
        elif window.line == self._latest[0]:
            # Otherwise it would play something in a line that the player has not felt yet.
            self._press(Key(keys.ROUTE, position=window.position(key.position)))
        return window


def probe(sentence: str) -> Fault:
    """Show `sentence` for a few seconds or until a key on the display, and say how that went."""
    faults: list[Fault] = []
    done = threading.Event()

    def report(fault: Fault) -> None:
        if fault != _EVERY_WINDOW:
            faults.append(fault)
            done.set()

    with closing(BrlapiDisplay(report, lambda key: done.set())) as display:
        display.show(sentence)
        done.wait(_READING_TIME)
        display.settle()
        cells = display.cells
    if faults:
        return faults[0]
    return Fault("brlapi-works", {"cells": cells}) if cells else _NO_ANSWER
