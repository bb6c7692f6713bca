"""Stand-ins for SAPI5's COM object and for NSSpeechSynthesizer, under the real pyttsx3.

With this folder on PYTHONPATH, Python runs it at the start of the speaking child. As the real
objects do, they speak in the background and tell of the end only when events are pumped.
"""

import json
import os
import sys
from pathlib import Path
from types import SimpleNamespace

import pyttsx3.engine

ENGINE = os.environ["STAND_IN_ENGINE"]
LANGUAGES = os.environ["STAND_IN_LANGUAGES"].split()
speaking = []


def log(*entry):
    with Path(os.environ["STAND_IN_LOG"]).open("a", encoding="utf-8") as file:
        file.write(json.dumps(entry) + "\n")


def pump(*_until):
    for voice in list(speaking):
        if "endlos" not in voice.text:
            speaking.remove(voice)
            log("ended", voice.text)
            voice.tell_end()


def stop(voice):
    if voice in speaking:
        speaking.remove(voice)
        log("cut", voice.text)


class Token:
    """`language` may end in a word for what is odd about the voice."""

    def __init__(self, language):
        self.Id = f"HKEY\\Tokens\\{language}"
        language, _, self.oddity = language.partition("-")
        attributes = {"Language": language, "Gender": "Female", "Age": "Adult"}
        self._attributes = {key: value for key, value in attributes.items() if key != self.oddity}

    def GetDescription(self):
        if self.oddity == "nameless":
            raise OSError("COMError")
        return f"Stimme {self.GetAttribute('Language')}"

    def GetAttribute(self, name):
        return self._attributes[name]


class Tokens(list):
    Count = property(list.__len__)
    Item = list.__getitem__


class SpVoice:
    def __init__(self, _name):
        self.Voice, self.Rate, self.Volume = Token(LANGUAGES[0]), 0, 100

    def GetVoices(self):
        return Tokens(map(Token, LANGUAGES))

    def Speak(self, text, flags):
        if flags & 2:
            stop(self)
        if text.startswith("<") or "kaputt" in text or self.Voice.oddity == "removed":
            raise OSError("The XML parser or the audio device failed")
        if text:
            log("begun", text, self.Voice.Id, self.Rate, self.Volume)
            self.text = text
            speaking.append(self)

    def tell_end(self):
        self.sink._ISpeechVoiceEvents_EndStream(1, 0)


class NSObject:
    @classmethod
    def alloc(cls):
        return cls()

    def init(self):
        return self


class Synthesizer(NSObject):
    def __init__(self):
        self._values = {"voice": LANGUAGES[0], "rate": 200, "volume": 1.0}

    def __getattr__(self, name):
        if name.startswith("set"):
            return lambda value: self._values.update({name[3:-1].lower(): value})
        return lambda: self._values[name]

    def initWithVoice_(self, _voice):
        return self

    @staticmethod
    def availableVoices():
        return LANGUAGES

    @staticmethod
    def attributesForVoice_(voice):
        return {"VoiceIdentifier": voice, "VoiceName": f"Stimme {voice}", "VoiceLanguage": voice}

    def startSpeakingString_(self, text):
        log("begun", text, self.voice(), self.rate(), self.volume())
        self.text = text
        speaking.append(self)

    def stopSpeaking(self):
        stop(self)

    def tell_end(self):
        self.delegate().speechSynthesizer_didFinishSpeaking_(self, True)


def provide(name, **members):
    sys.modules[name] = SimpleNamespace(**members)
    return sys.modules[name]


print("Some installations greet at start-up.", flush=True)
pyttsx3.engine.default_engine_by_sys_platform = lambda: ENGINE
if ENGINE == "sapi5":
    provide("pythoncom", PumpWaitingMessages=pump)
    provide("comtypes.gen", SpeechLib=None)
    client = provide(
        "comtypes.client",
        CreateObject=SpVoice,
        GetEvents=lambda voice, sink: setattr(voice, "sink", sink),
    )
    provide("comtypes", client=client)
else:
    provide("objc", python_method=lambda method: method, super=super)
    provide("AppKit", NSSpeechSynthesizer=Synthesizer)
    provide(
        "Foundation",
        NSObject=NSObject,
        NSDate=SimpleNamespace(dateWithTimeIntervalSinceNow_=float),
        NSRunLoop=SimpleNamespace(currentRunLoop=lambda: SimpleNamespace(runUntilDate_=pump)),
        **dict.fromkeys(["NSURL", "NSDefaultRunLoopMode", "NSTimer"]),
    )
    helper = provide("PyObjCTools.AppHelper", PyObjCAppHelperRunLoopStopper=NSObject)
    provide("PyObjCTools", AppHelper=helper)
