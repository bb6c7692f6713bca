"""Speech Dispatcher, the speech server of Linux desktops, which Orca uses too."""

import sys
from collections.abc import Sequence
from contextlib import closing
from threading import Event

from accessible_games.devices.driver import (
    DeviceError,
    Driver,
    Style,
    longest_seconds,
    without_commands,
)
from accessible_games.devices.speech import ssip
from accessible_games.devices.speech.speakers import ESPEAK_VARIANTS, is_german
from accessible_games.dialogue.ports import Speaker

_CHECKING_SECONDS = 0.3
_QUEUEING_SECONDS = 60
"""Our line may have to wait while Orca reads a long page."""


class SpeechDispatcher(Driver):
    """Sends a line when the one before has ended, so it knows what a dead daemon left unsaid."""

    def __init__(self) -> None:
        self._connection: ssip.SsipClient | None = None
        self._style: Style | None = None
        self._speakers: list[Speaker] = []

    def check(self) -> None:
        if sys.platform == "win32":
            raise DeviceError("speechd-unsupported")
        if not ssip.may_spawn():
            ssip.connect(_CHECKING_SECONDS).close()

    def open(self) -> None:
        self._connection = connection = ssip.SsipClient()
        connection.demand("SET self CLIENT_NAME user:accessible-games:main")
        # With the default priority, each sentence would cancel the one before.
        for setting in ("LANGUAGE de", "PRIORITY message", "SSML_MODE off", "NOTIFICATION all on"):
            connection.demand(f"SET self {setting}")
        # With no real module, the daemon answers each line with an apology in English.
        if not set(connection.ask("LIST OUTPUT_MODULES") or ()) - {"dummy"}:
            raise DeviceError("speechd-no-german")

    def say(self, text: str, style: Style, cut: Event) -> None:
        connection = self._connection
        assert connection
        if style != self._style:
            self._adjust(connection, style)
        message = connection.speak(without_commands(text))
        connection.answers.allow(_QUEUEING_SECONDS)
        while not cut.is_set():
            event = connection.event(message)
            if event in (ssip.ENDED, ssip.CANCELLED):
                return
            if event == ssip.BEGUN:
                connection.answers.allow(longest_seconds(text, style))
        connection.ask("CANCEL self")

    def wake(self) -> None:
        if self._connection:
            self._connection.answers.wake()

    def speakers(self) -> Sequence[Speaker]:
        try:
            with closing(ssip.SsipClient()) as connection:
                connection.demand("SET self LANGUAGE de")
                return self._listed(connection)
        except DeviceError:
            return ()

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def _adjust(self, connection: ssip.SsipClient, style: Style) -> None:
        connection.demand(f"SET self RATE {(style.rate - 5) * 20}")
        connection.demand(f"SET self VOLUME {style.volume * 200 // 9 - 100}")
        if style.speaker != (self._style.speaker if self._style else ""):
            # The saved speaker may belong to another channel, or be gone.
            if any(speaker.id == style.speaker for speaker in self._listed(connection)):
                connection.ask(f"SET self SYNTHESIS_VOICE {style.speaker}")
            else:
                connection.ask("SET self VOICE_TYPE MALE1")
        self._style = style

    def _listed(self, connection: ssip.SsipClient) -> list[Speaker]:
        """Asked once only: espeak-ng lists 13,000 voices, which takes most of a second."""
        if not self._speakers:
            rows = connection.ask("LIST SYNTHESIS_VOICES") or ()
            voices = (f"{row}\t\t".split("\t") for row in rows)
            self._speakers = [
                Speaker(name, name)
                for name, language, variant, *_rest in voices
                if is_german(language) and ("+" not in name or variant in ESPEAK_VARIANTS)
            ]
        return self._speakers
