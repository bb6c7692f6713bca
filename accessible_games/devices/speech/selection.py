"""Keeps exactly one voice, and the screen reader's braille, whatever fails."""

from collections.abc import Sequence
from threading import RLock

from accessible_games.devices.driver import Driver, Style, Unavailable
from accessible_games.devices.speech.pronunciation import Pronunciation
from accessible_games.devices.speech.pyttsx3_voice import Pyttsx3Voice
from accessible_games.devices.speech.screen_reader import ScreenReader, takes_braille
from accessible_games.devices.speech.speaking import Channel
from accessible_games.devices.speech.speechd import SpeechDispatcher
from accessible_games.dialogue.ports import Fault, Report, Speaker
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts

READER = "screenreader"
DRIVERS: dict[str, type[Driver]] = {
    READER: ScreenReader,
    "speechd": SpeechDispatcher,
    "pyttsx3": Pyttsx3Voice,
}
"""Best first."""


class Speech:
    """Called on the event loop, and by a channel's thread when its driver fails."""

    def __init__(self, texts: Texts, report: Report) -> None:
        self._texts = texts
        self._report = report
        self._pronounce = Pronunciation(texts)
        self._lock = RLock()
        self._settings = Settings(voice="aus")
        self._open: dict[str, Channel] = {}
        self._stopped: list[Channel] = []
        self._broken: set[str] = set()
        """Channels whose fault was reported. They rest until the player chooses a voice."""
        self._choosing = False
        self._braille_missed = False
        self.voice: str | None = None

    def apply(self, settings: Settings) -> None:
        """Keeps `settings`, so pass a copy."""
        with self._lock:
            before, self._settings = self._settings, settings
            choosing, self._choosing = self._choosing, False
            if choosing or settings.voice != before.voice:
                self._choose(settings.voice, is_news=settings.voice != before.voice)
            if settings.braille == READER and (choosing or before.braille != READER):
                self._open_braille()
            elif settings != before:
                self._stop_unused()

    def voices(self) -> list[str]:
        """Whoever asks is choosing a voice, so the next `apply` tries broken ones again."""
        with self._lock:
            self._choosing = True
            return [name for name in DRIVERS if not self._fault(name)]

    def speakers(self) -> Sequence[Speaker]:
        with self._lock:
            channel = self._open.get(self.voice or "")
        return [self._named(speaker) for speaker in channel.driver.speakers()] if channel else ()

    def speak(self, text: str) -> None:
        with self._lock:
            if self.voice:
                self._open[self.voice].speak(text, Style.of(self._settings))

    def hush(self) -> None:
        with self._lock:
            if self.voice:
                self._open[self.voice].hush()

    def has_braille(self) -> bool:
        with self._lock:
            return takes_braille() and not self._fault(READER)

    def braille(self, text: str, secret: bool) -> None:
        with self._lock:
            # A secret has no other way to its reader, so each one tries anew.
            if secret:
                self._open_braille()
            if READER in self._open and takes_braille():
                self._open[READER].braille(text)

    def join(self) -> None:
        """Wait for the channels that were stopped."""
        for channel in list(self._stopped):
            channel.join()

    def _choose(self, wanted: str, is_news: bool) -> None:
        self._broken.clear()
        voice, cause = None, None
        if wanted in DRIVERS:
            cause = self._fault(wanted)
            voice = self._best() if cause else wanted
        elif wanted == "auto":
            voice = self._best()
            cause = None if voice else "none-found"
        # The end of speech needs no hush: stopping cuts our own, and a reader may finish.
        if voice and voice != self.voice:
            self.hush()
        self._switch(voice)
        if cause and is_news:
            self._report_lost(cause)

    def _best(self) -> str | None:
        whole = (name for name in DRIVERS if name not in self._broken)
        return next((name for name in whole if not self._fault(name)), None)

    def _fault(self, name: str) -> str | None:
        """Why a channel cannot work, if that can be told without starting it."""
        try:
            if name not in self._open:
                DRIVERS[name]().check()
        except Unavailable as trouble:
            return trouble.cause
        return None

    def _switch(self, voice: str | None) -> None:
        if voice:
            self._start(voice)
        self.voice = voice
        self._stop_unused()

    def _open_braille(self) -> None:
        known, self._braille_missed = self._braille_missed, not self.has_braille()
        if not self._braille_missed:
            self._start(READER)
        elif not known:
            self._report(Fault("device-braille-missing"))

    def _start(self, name: str) -> None:
        if name not in self._open:
            self._open[name] = Channel(DRIVERS[name](), self._pronounce, self._failed)

    def _stop_unused(self) -> None:
        for name in set(self._open) - {self.voice, self._settings.braille}:
            self._stop(name)

    def _stop(self, name: str) -> None:
        channel = self._open.pop(name)
        channel.stop()
        self._stopped.append(channel)

    def _failed(self, channel: Channel, cause: str) -> None:
        with self._lock:
            name = next((name for name in self._open if self._open[name] is channel), None)
            if name is None:
                return
            unsaid = channel.unsaid()
            self._stop(name)
            self._broken.add(name)
            if name != self.voice:
                self._braille_missed = True
                self._report(Fault("device-braille-lost", {"cause": self._cause(cause)}))
                return
            self._switch(self._best())
            for text in unsaid:
                self.speak(text)
            self._report_lost(cause)

    def _report_lost(self, cause: str) -> None:
        now = self.voice or "none"
        self._report(Fault("device-voice-lost", {"cause": self._cause(cause), "now": now}))

    def _cause(self, cause: str) -> str:
        return self._texts.format(f"device-cause-{cause}")

    def _named(self, speaker: Speaker) -> Speaker:
        """espeak-ng's names, such as "German+female2", mean nothing to a player."""
        voice, _, variant = speaker.name.partition("+")
        if voice != "German":
            return speaker
        return Speaker(speaker.id, self._texts.format(f"device-speaker-{variant or 'plain'}"))
