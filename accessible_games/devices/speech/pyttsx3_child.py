"""The child process in which pyttsx3 speaks. It waits for work without using the processor.

pyttsx3's own `runAndWait` is of no use: it returns early with espeak, cannot be cut off,
and on Windows speaks only an engine's first utterance.
"""

import re
import subprocess
import sys
import tempfile
from contextlib import suppress
from importlib import import_module
from queue import SimpleQueue
from threading import Event
from typing import Any

from accessible_games.devices.child import Parent
from accessible_games.devices.driver import DeviceError
from accessible_games.devices.speech.speakers import ESPEAK_VARIANTS, is_german, is_german_lcid

_STEP_SECONDS = 0.01


class Espeak:
    """Linux. pyttsx3 makes the audio, but its playing hides failures and leaves files."""

    def __init__(self, engine: Any) -> None:
        self._engine = engine

    def speakers(self) -> list[tuple[str, str]]:
        (voice, name), *others = _german_voices(self._engine)
        variants = [(f"{voice}+{file}", f"{name}+{kind}") for kind, file in ESPEAK_VARIANTS.items()]
        return [(voice, name), *variants, *others]

    def say(self, text: str, properties: dict[str, Any], cut: Event) -> None:
        _adjust(self._engine, properties)
        # A file without a name cannot be left behind.
        with tempfile.TemporaryFile() as audio:
            self._engine.save_to_file(text, f"/dev/fd/{audio.fileno()}")
            self._engine.startLoop()
            self._engine.endLoop()
            if cut.is_set():
                return
            try:
                player = subprocess.Popen(["aplay", "-q"], stdin=audio)
            except OSError as error:
                raise DeviceError("pyttsx3-no-player") from error
        while player.poll() is None:
            if cut.wait(_STEP_SECONDS):
                player.kill()
                player.wait()
                return
        if player.returncode:
            raise DeviceError("no-audio")


class SystemVoice:
    """SAPI5 on Windows, NSSpeechSynthesizer on macOS.

    Each utterance gets a new engine, so that no late event of one is taken for the next's.
    """

    def __init__(self, engine: Any) -> None:
        is_sapi = engine.driver_name == "sapi5"
        self._speakers = _german_sapi_voices() if is_sapi else _german_voices(engine)
        self._mute: set[str] = set()

    def speakers(self) -> list[tuple[str, str]]:
        return self._speakers

    def say(self, text: str, properties: dict[str, Any], cut: Event) -> None:
        """A voice that was removed may still be listed. Then the next one speaks."""
        for voice in (properties["voice"], *(voice for voice, _name in self._speakers)):
            if voice not in self._mute and self._says(text, properties | {"voice": voice}, cut):
                return
            self._mute.add(voice)
        raise DeviceError("no-audio")

    def _says(self, text: str, properties: dict[str, Any], cut: Event) -> bool:
        engine = _new_engine()
        ended, failed = Event(), Event()
        engine.connect("finished-utterance", lambda **_details: ended.set())
        engine.connect("error", lambda **_details: failed.set())
        _adjust(engine, properties)
        # SAPI5 takes a text for XML if it starts with an angle bracket.
        engine.say(re.sub(r"^\s*<", ", <", text))
        engine.startLoop(False)
        while not (ended.is_set() or failed.is_set() or cut.is_set()):
            engine.iterate()
            _deliver_cocoa_events()
            cut.wait(_STEP_SECONDS)
        with suppress(Exception):  # A voice that cannot speak cannot be stopped either.
            engine.endLoop()
        return not failed.is_set()


def _deliver_cocoa_events() -> None:
    """`iterate` pumps the events of COM, but not those of macOS."""
    if foundation := sys.modules.get("Foundation"):
        now = foundation.NSDate.dateWithTimeIntervalSinceNow_(0)
        foundation.NSRunLoop.currentRunLoop().runUntilDate_(now)


def _new_engine() -> Any:
    try:
        import pyttsx3

        return pyttsx3.Engine()
    except Exception as error:  # Each system's engine fails in its own way.
        raise DeviceError("pyttsx3-no-engine") from error


def _adjust(engine: Any, properties: dict[str, Any]) -> None:
    for name, value in properties.items():
        engine.setProperty(name, value)


def _german_voices(engine: Any) -> list[tuple[str, str]]:
    voices = [
        (str(voice.id), str(voice.name))
        for voice in engine.getProperty("voices")
        if any(is_german(str(language)) for language in voice.languages)
    ]
    if not voices:
        raise DeviceError("pyttsx3-no-german")
    return voices


def _german_sapi_voices() -> list[tuple[str, str]]:
    """Each is read by itself: pyttsx3's list fails whole if one voice lacks an attribute."""
    tokens = import_module("comtypes.client").CreateObject("SAPI.SpVoice").GetVoices()
    voices = []
    for index in range(tokens.Count):
        with suppress(Exception):  # COM's errors have no common class.
            token = tokens.Item(index)
            if is_german_lcid(token.GetAttribute("Language")):
                voices.append((str(token.Id), str(token.GetDescription())))
    if not voices:
        raise DeviceError("pyttsx3-no-german")
    return voices


class Server:
    def __init__(self) -> None:
        self._requests: SimpleQueue[tuple[dict[str, Any], Event]] = SimpleQueue()
        self._cut = Event()
        self.parent = Parent(self._heard)

    def work(self) -> None:
        engine = _new_engine()
        voice = Espeak(engine) if engine.driver_name == "espeak" else SystemVoice(engine)
        self.parent.answer(voice.speakers())
        while True:
            request, cut = self._requests.get()
            self.parent.answer("begun")
            voice.say(request["text"], request["properties"], cut)
            self.parent.answer("ended")

    def _heard(self, request: Any) -> None:
        if request == "cut":
            self._cut.set()
        else:
            self._cut = Event()
            self._requests.put((request, self._cut))


if __name__ == "__main__":
    server = Server()
    server.parent.serve(server.work)
