"""The system's speech engine through pyttsx3, which runs in a child process."""

import shutil
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from threading import Event

from accessible_games.devices.child import STARTING_SECONDS, Child
from accessible_games.devices.driver import (
    DeviceError,
    Driver,
    Style,
    longest_seconds,
    without_commands,
)
from accessible_games.dialogue.ports import Speaker

_NORMAL_WORDS_PER_MINUTE = 180
_RATE_STEP = 1.22


class Pyttsx3Voice(Driver):
    def __init__(self) -> None:
        self._child: Child | None = None
        self._speakers: list[Speaker] = []
        self._settled = Event()

    def check(self) -> None:
        if find_spec("pyttsx3") is None:
            raise DeviceError("pyttsx3-missing")
        if sys.platform not in ("win32", "darwin"):
            from ctypes.util import find_library

            if not (find_library("espeak-ng") or find_library("espeak")):
                raise DeviceError("pyttsx3-no-engine")
            if not shutil.which("aplay"):
                raise DeviceError("pyttsx3-no-player")

    def open(self) -> None:
        self._child = Child(f"{__package__}.pyttsx3_child", "pyttsx3-hangs", "pyttsx3-died")
        self._child.answers.allow(STARTING_SECONDS)
        while (speakers := self._child.receive()) is None:
            pass
        self._speakers = [Speaker(*speaker) for speaker in speakers]
        self._settled.set()

    def say(self, text: str, style: Style, cut: Event) -> None:
        assert self._child
        # The saved speaker may belong to another channel, or be gone.
        ids = [speaker.id for speaker in self._speakers]
        properties = {
            "voice": style.speaker if style.speaker in ids else ids[0],
            "rate": round(_NORMAL_WORDS_PER_MINUTE * _RATE_STEP ** (style.rate - 5)),
            "volume": style.volume / 9,
        }
        self._child.send({"text": without_commands(text), "properties": properties})
        self._child.answers.allow()
        cutting = False
        while (answer := self._child.receive()) != "ended":
            if cut.is_set() and not cutting:
                cutting = True
                self._child.send("cut")
                self._child.answers.allow()
            elif answer == "begun" and not cutting:
                self._child.answers.allow(longest_seconds(text, style))

    def wake(self) -> None:
        if self._child:
            self._child.answers.wake()

    def speakers(self) -> Sequence[Speaker]:
        self._settled.wait(STARTING_SECONDS)
        return self._speakers

    def close(self) -> None:
        self._settled.set()
        if self._child:
            self._child.close()
