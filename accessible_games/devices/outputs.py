"""Speech, direct braille and sounds behind one door. Each is imported when first needed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from accessible_games.dialogue.lines import Sound
from accessible_games.dialogue.ports import Fault, Press, Report, Speaker
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts

if TYPE_CHECKING:
    from accessible_games.devices.braille.brlapi import BrlapiDisplay
    from accessible_games.devices.sound.sounds import Sounds
    from accessible_games.devices.speech.selection import Speech

# Engines take some control characters as commands, and half a surrogate pair has no UTF-8.
_NO_TEXT = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def _all_off() -> Settings:
    return Settings(voice="aus", braille="terminal", sounds=False)


class Devices:
    """Implements `Outputs`."""

    def __init__(self, texts: Texts, report: Report, press: Press) -> None:
        self._texts = texts
        self._report = report
        self._press = press
        self._settings = _all_off()
        self._speech: Speech | None = None
        self._display: BrlapiDisplay | None = None
        self._sounds: Sounds | None = None
        self._stopped_sounds: list[Sounds] = []

    @property
    def voice(self) -> str | None:
        return self._speech.voice if self._speech else None

    @property
    def has_braille(self) -> bool:
        if self._display:
            return self._display.connected
        return self._settings.braille != "terminal" and self._need_speech().has_braille()

    @property
    def cells(self) -> int | None:
        return self._display.cells if self._display else None

    def apply(self, settings: Settings) -> None:
        self._settings = replace(settings)
        if self._speech or settings.voice != "aus" or settings.braille == "screenreader":
            self._need_speech().apply(self._settings)
        if settings.braille == "brlapi" and not self._display:
            from accessible_games.devices.braille.brlapi import BrlapiDisplay

            self._display = BrlapiDisplay(self._report, self._press)
        elif settings.braille != "brlapi" and self._display:
            self._display.close()
            self._display = None
        if self._sounds and not settings.sounds:
            self._sounds.stop()
            self._stopped_sounds.append(self._sounds)
            self._sounds = None

    def voices(self) -> Sequence[str]:
        return self._need_speech().voices()

    def speakers(self) -> Sequence[Speaker]:
        return self._speech.speakers() if self._speech else ()

    def speak(self, text: str) -> None:
        text = _NO_TEXT.sub(" ", text)
        if self._speech and text.strip():
            self._speech.speak(text)

    def hush(self) -> None:
        if self._speech:
            self._speech.hush()

    def braille(self, text: str, tactile: str | None = None, secret: bool = False) -> None:
        choice = self._settings.braille
        if self._display:
            self._display.show(text, tactile)
        elif choice == "screenreader" or (
            choice == "auto" and (secret or self.voice == "screenreader")
        ):
            self._need_speech().braille(_NO_TEXT.sub(" ", text), secret)

    def play(self, sound: Sound) -> None:
        if not self._settings.sounds:
            return
        if not self._sounds:
            from accessible_games.devices.sound.sounds import Sounds

            self._sounds = Sounds(self._sounds_failed)
        self._sounds.play(sound)

    def close(self) -> None:
        self.apply(_all_off())
        if self._speech:
            self._speech.join()
        for sounds in self._stopped_sounds:
            sounds.join()

    def _need_speech(self) -> "Speech":
        if not self._speech:
            from accessible_games.devices.speech.selection import Speech

            self._speech = Speech(self._texts, self._report)
        return self._speech

    def _sounds_failed(self, cause: str) -> None:
        # Sounds are on by default, so whoever has no sound card should not hear of them.
        if cause != "no-audio":
            words = self._texts.format(f"device-cause-{cause}")
            self._report(Fault("device-sounds-lost", {"cause": words}))
