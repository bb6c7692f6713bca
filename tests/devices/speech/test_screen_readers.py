"""Over stand-ins for the three screen readers, with the real accessible-output2 on Windows."""

import asyncio
import platform
import sys
import sysconfig
import threading

import pytest

from accessible_games.devices.speech.pyttsx3_voice import Pyttsx3Voice
from accessible_games.devices.speech.speechd import SpeechDispatcher
from accessible_games.devices.speech.windows_reader import WindowsReader
from accessible_games.dialogue.loop import run
from accessible_games.dialogue.settings import Settings
from tests.support.waiting import eventually

HOSTILE = 'Jö"); Run("x\\ & \\" ist dran.'
NO_BRAILLE = "Weder NVDA noch JAWS läuft. Geheimes erreicht die Braillezeile nicht."
all_readers = pytest.mark.parametrize("reader", ["nvda", "jaws", "voiceover"])


def lines(desktop):
    return [line for text in desktop.speech if text for line in text.split("\n")]


@all_readers
def test_each_line_is_spoken_once_in_order_and_as_written(rig, desktop, reader):
    desktop = desktop(reader)
    rig.apply("auto")
    assert rig.devices.voice == rig.voices()[0] == "screenreader"
    rig.say("Revanche", HOSTILE, "Ende")
    eventually(lambda: "Ende" in lines(desktop))
    assert lines(desktop) == ["Revanche", HOSTILE, "Ende"]
    assert (desktop.braille, rig.reports) == ([], [])


@all_readers
def test_a_key_sends_no_cancel_since_the_reader_saw_it(rig, desktop, reader):
    desktop = desktop(reader)
    rig.apply("screenreader")
    rig.say("Lang " * 400 + "genug")
    eventually(lambda: desktop.speech)
    rig.devices.hush()
    rig.say("Ende")
    eventually(lambda: "Ende" in desktop.speech)
    assert desktop.speech[1:] == ["Ende"]


def test_a_key_drops_what_the_reader_has_not_been_given_yet(rig, desktop):
    desktop = desktop("nvda")
    rig.apply("screenreader")
    desktop.responsive.clear()
    rig.say("Unterwegs", "Verworfen")
    rig.devices.hush()
    rig.say("Ende")
    desktop.responsive.set()
    eventually(lambda: "Ende" in desktop.speech)
    assert "Verworfen" not in desktop.speech


def test_the_reader_speaks_in_other_windows_too(rig, desktop):
    desktop = desktop("nvda")
    rig.apply("screenreader", quiet_unfocused=True)
    rig.devices.focus(False)
    rig.say("Dein Zug")
    eventually(lambda: desktop.speech == ["Dein Zug"])


@pytest.mark.slow
def test_voiceover_gets_no_line_that_would_cut_off_another(rig, desktop):
    desktop = desktop("voiceover")
    rig.apply("screenreader")
    desktop.responsive.clear()
    rig.say("Eins", "[[volm 0]]", "Drei", "Vier")
    desktop.responsive.set()
    eventually(lambda: lines(desktop) == ["Eins", "[ [volm 0]]", "Drei", "Vier"])
    assert not rig.has_braille()
    rig.say("Lang " * 400)
    eventually(lambda: "Lang" in desktop.speech[-1])
    rig.say("Wartet")
    rig.devices.close()
    assert "Wartet" not in lines(desktop)


@pytest.mark.parametrize(
    ("reader", "shown"), [("nvda", HOSTILE), ("jaws", HOSTILE.replace('"', "'"))]
)
def test_braille_stays_text(rig, desktop, reader, shown):
    desktop = desktop(reader)
    rig.apply("screenreader")
    for line in (HOSTILE, "Ende\\", "a\nb"):
        rig.devices.braille(line)
    rig.devices.close()
    assert desktop.braille[:3] == [shown, "Ende\\", "a b"]
    assert (desktop.speech, rig.reports) == ([], [])


@pytest.mark.parametrize(
    ("voice", "braille", "shown"),
    [
        ("screenreader", "auto", ["offen", "geheim", "offen"]),
        ("aus", "auto", ["geheim", "offen"]),
        ("aus", "screenreader", ["offen", "geheim", "offen"]),
        ("screenreader", "terminal", []),
    ],
)
def test_which_lines_go_direct(rig, desktop, voice, braille, shown):
    desktop = desktop("nvda")
    rig.apply(voice, braille=braille)
    assert rig.has_braille() == bool(shown)
    for line in ("offen", "geheim", "offen"):
        rig.devices.braille(line, secret=line == "geheim")
    rig.say("Ansage")
    rig.devices.close()
    assert desktop.braille == shown
    assert lines(desktop) == (["Ansage"] if voice == "screenreader" else [])


@pytest.mark.parametrize("reader", ["nvda", "jaws"])
@pytest.mark.parametrize(
    ("voice", "braille"), [("screenreader", "auto"), ("aus", "auto"), ("aus", "screenreader")]
)
@pytest.mark.parametrize("ending", ["hand-over", "exploring", "setting", "quit"])
def test_no_secret_stays_the_last_message(rig, desktop, reader, voice, braille, ending):
    desktop = desktop(reader)
    shown = ["geheim", " " if reader == "nvda" else None]
    rig.apply(voice, braille=braille)
    rig.devices.braille("geheim", secret=True)
    rig.apply(voice, braille=braille, rate=7)
    {
        "hand-over": rig.devices.forget_secret,
        "exploring": lambda: rig.devices.braille(" ", cursor=0),
        "setting": lambda: rig.apply(voice, braille="terminal"),
        "quit": rig.devices.close,
    }[ending]()
    eventually(lambda: desktop.braille == shown, lambda: desktop.braille)
    rig.devices.forget_secret()
    rig.devices.close()
    assert (desktop.braille, desktop.speech, rig.reports) == (shown, [], [])


@pytest.mark.parametrize("ending", ["exploring", "another window", "voice off", "quit"])
@pytest.mark.parametrize("reader", ["nvda", "jaws"])
def test_jaws_holds_a_line_only_while_it_is_true(rig, desktop, reader, ending):
    desktop = desktop(reader)
    rig.apply("screenreader")
    rig.devices.braille("Dein Zug.")
    {
        "exploring": lambda: rig.devices.braille("3 ..qc...", cursor=4),
        "another window": lambda: (rig.devices.focus(False), rig.devices.braille("Ben ist da.")),
        "voice off": lambda: rig.apply("aus"),
        "quit": rig.devices.close,
    }[ending]()
    shown = ["Dein Zug."] if reader == "nvda" else ["Dein Zug.", None]
    eventually(lambda: desktop.braille == shown, lambda: desktop.braille)
    rig.devices.close()
    assert desktop.braille == shown


def test_no_message_covers_the_cursor(rig, desktop):
    desktop = desktop("nvda")
    rig.apply("screenreader")
    rig.devices.braille("3 ..%c...", cursor=4)
    rig.devices.braille("geheim", secret=True, cursor=1)
    eventually(lambda: desktop.braille == ["geheim"])


def test_voiceover_never_speaks_a_secret(rig, desktop):
    desktop = desktop("voiceover")
    rig.apply("screenreader")
    rig.devices.braille("geheim", secret=True)
    rig.devices.close()
    assert (desktop.speech, rig.reports) == ([], [NO_BRAILLE])


def test_a_missing_reader_is_known_at_once(rig, desktop):
    desktop(None)
    rig.apply("screenreader", braille="screenreader")
    rig.apply("screenreader", braille="screenreader")
    assert rig.devices.voice != "screenreader"
    assert not rig.has_braille()
    braille, cause = rig.reports
    assert cause.startswith("Es läuft kein Screenreader, den das Programm kennt.")
    assert braille == NO_BRAILLE


@pytest.mark.parametrize(
    ("reader", "mishap", "cause"),
    [
        ("nvda", "quits", "Der Screenreader läuft nicht mehr."),
        ("jaws", "quits", "Der Screenreader läuft nicht mehr."),
        ("jaws", "hangs", "Der Screenreader antwortet nicht."),
        ("voiceover", "refuses", "VoiceOver erlaubt die Steuerung mit AppleScript nicht."),
    ],
)
def test_the_next_voice_takes_over(rig, speechd, desktop, reader, mishap, cause):
    desktop = desktop(reader)
    rig.apply("screenreader", rate=9)
    rig.say("Vor")
    eventually(lambda: desktop.speech)
    desktop.running = None if mishap == "quits" else reader
    desktop.refuses = mishap == "refuses"
    if mishap == "hangs":
        rig.be_impatient()
        desktop.responsive.clear()
    rig.say("Skull", "Ende")
    eventually(lambda: speechd.received() == ["Skall", "Ende"])
    assert rig.reports == [f"{cause} Jetzt spricht Speech Dispatcher."]


def test_lost_braille_is_reported_once(rig, desktop):
    desktop = desktop("nvda")
    rig.apply("aus", braille="screenreader")
    rig.devices.braille("eins")
    eventually(lambda: desktop.braille)
    desktop.running = None
    rig.devices.braille("zwei")
    rig.wait_for_report()
    rig.devices.braille("drei", secret=True)
    rig.devices.close()
    assert rig.reports == [
        "Der Screenreader läuft nicht mehr. Geheimes erreicht die Braillezeile nicht."
    ]


@pytest.mark.parametrize("broken", ["pythoncom", "pywintypes", "the DLL"])
def test_a_library_that_cannot_load_is_named(rig, desktop, broken):
    desktop("nvda").dll_loads = broken != "the DLL"
    sys.modules[broken] = None
    rig.apply("screenreader", braille="screenreader")
    cause = "Die Verbindung zum Screenreader geht nicht."
    assert [report[: len(cause)] for report in rig.reports] == [cause, cause]


def test_jaws_without_a_part_of_its_library_is_not_called_absent(rig, desktop):
    desktop("jaws")
    sys.modules["win32gui"] = None
    rig.apply("screenreader")
    assert rig.reports[0].startswith("Die Verbindung zum Screenreader geht nicht.")


def test_jaws_speaks_although_nvdas_library_is_broken(rig, desktop):
    desktop = desktop("jaws")
    desktop.dll_loads = False
    rig.apply("screenreader")
    rig.say("Hallo")
    eventually(lambda: desktop.speech == ["Hallo"])


@pytest.mark.parametrize("build", ["win-amd64", "win-arm64"])
def test_on_an_arm_computer_the_x64_build_reaches_nvda(rig, desktop, monkeypatch, build):
    desktop = desktop("nvda")
    desktop.dll_loads = build == "win-amd64"
    monkeypatch.setattr(platform, "machine", lambda: "ARM64")
    monkeypatch.setattr(sysconfig, "get_platform", lambda: build)
    rig.apply("screenreader")
    assert desktop.libraries[0].endswith("nvdaControllerClient64.dll")
    if build == "win-amd64":
        rig.say("Hallo")
        eventually(lambda: desktop.speech == ["Hallo"])
    else:
        assert "für dieses Python für ARM nicht" in rig.reports[0]


def test_no_check_runs_on_the_loop(rig, desktop, monkeypatch):
    """With NVDA's library stuck, every call returns, and nothing that was said is lost."""
    desktop, devices, checkers = desktop("nvda"), rig.devices, []
    for driver in (WindowsReader, SpeechDispatcher, Pyttsx3Voice):

        def check(self, real=driver.check):
            checkers.append(threading.current_thread())
            real(self)

        monkeypatch.setattr(driver, "check", check)

    async def converse():
        devices.apply(Settings(voice="screenreader"))
        devices.hush()
        devices.speak("Hallo")
        devices.braille("geheim", secret=True)
        asked = asyncio.gather(devices.settled(), devices.find_voices(), devices.find_braille())
        await asyncio.sleep(0.05)
        assert desktop.speech == []
        desktop.loading.set()
        _, voices, braille = await asked
        assert (voices[0], braille) == ("screenreader", True)

    desktop.loading.clear()
    run(converse())
    eventually(lambda: (desktop.speech, desktop.braille) == (["Hallo"], ["geheim"]))
    assert len(checkers) >= 3
    assert threading.current_thread() not in checkers
