import platform
import re
import socket
from pathlib import Path

import pytest

from accessible_games import devices
from accessible_games.devices.diagnose import diagnose
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts, locale_folder
from accessible_games.dialogue.wording import Wording
from tests.support import screen_readers
from tests.support.hearing import voiced_seconds
from tests.support.terminal import piped

SYSTEMS = ("windows", "macos", "debian", "fedora", "arch", "other")
FIRST_BRLAPI_PORT = 4101


@pytest.fixture(autouse=True)
def no_brltty(rig):
    """A port of our own, on which nothing listens."""
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        rig.use({"BRLAPI_HOST": f"127.0.0.1:{reserved.getsockname()[1] - FIRST_BRLAPI_PORT}"})
        yield


def run(**settings):
    lines = []
    return diagnose(Wording(Texts(), Settings(**settings)), lines.append), lines


def test_each_working_channel_is_heard(speechd, ear):
    status, lines = run(rate=9)
    assert status == 0
    assert speechd.received() == ["Schöne Grüße von Spietsch Dispätscher."]
    assert voiced_seconds(ear.heard()[0]) > 1
    assert [line for line in lines if line.startswith(("Funktioniert", "Ergebnis"))] == [
        "Funktioniert. Zu hören war: Schöne Grüße von Speech Dispatcher.",
        "Funktioniert. Zu hören war: Schöne Grüße von der Systemstimme.",
        "Funktioniert. Zu hören war eine kurze Fanfare.",
        "Ergebnis: Sprache geht über Speech Dispatcher und Systemstimme.",
    ]


@pytest.mark.system
def test_the_command_names_every_fault_and_prints_nothing_else(folder):
    result = piped(folder, "diagnose")
    assert (result.returncode, result.stderr) == (1, "")
    sections = result.stdout.split("Prüfung: ")[1:]
    reader, speechd, pyttsx3, brlapi, sounds = sections
    assert "kein Fehler" in reader
    assert "unset SPEECHD_ADDRESS" in speechd
    assert "Abhilfe" in pyttsx3
    assert "sudo" in brlapi
    assert "Die Tonausgabe ist nicht erreichbar." in sounds
    assert "Funktioniert" not in result.stdout


@pytest.mark.parametrize(
    ("release", "command"),
    [
        ({"ID": "linuxmint", "ID_LIKE": "ubuntu debian"}, "sudo apt install"),
        ({"ID": "fedora"}, "sudo dnf install"),
    ],
)
@pytest.mark.system
def test_the_remedy_fits_the_system(rig, folder, monkeypatch, release, command):
    monkeypatch.setattr(platform, "freedesktop_os_release", lambda: release)
    rig.use({"PATH": str(folder)})
    status, lines = run(voice="aus")
    assert f"{command} espeak-ng alsa-utils" in lines
    assert status == 0


@pytest.mark.slow
def test_a_broken_library_is_not_mended_by_starting_nvda():
    with screen_readers.desktop("nvda") as desktop:
        desktop.dll_loads = False
        _status, lines = run(voice="screenreader")
    assert "Die Verbindung zum Screenreader geht nicht." in lines
    assert not any("Starte NVDA" in line for line in lines)


@pytest.mark.slow
def test_a_screen_reader_gets_speech_and_braille():
    with screen_readers.desktop("jaws") as desktop:
        status, lines = run(voice="pyttsx3", braille="brlapi")
    assert desktop.speech == ["Schöne Grüße von deinem Screenreader."]
    assert desktop.braille == ["Schöne Grüße!", None]
    assert status == 1
    assert "accessible-games --stimme screenreader" in lines
    assert "accessible-games --braille terminal" in lines


@pytest.mark.parametrize(
    ("reader", "window_voice", "status", "verdict"),
    [
        ("nvda", "auto", 0, "spricht dein Screenreader."),
        ("nvda", "aus", 0, "sind die Ansagen stumm geschaltet."),
        ("nvda", "pyttsx3", 1, "spricht dein Screenreader."),
        (None, "auto", 1, "bleiben die Ansagen stumm."),
    ],
)
@pytest.mark.slow
def test_the_window_has_a_verdict_of_its_own(desktop, reader, window_voice, status, verdict):
    desktop(reader)
    ended, lines = run(voice="aus", window_voice=window_voice)
    assert ended == status
    assert f"Im eigenen Fenster {verdict}" in lines


def test_each_cause_in_the_code_has_words_and_a_remedy_on_every_system():
    code = "".join(file.read_text("utf-8") for file in Path(devices.__file__).parent.rglob("*.py"))
    in_code = set(re.findall(r'"((?:reader|voiceover|speechd|pyttsx3|sounds|no)-[a-z-]+)"', code))
    remedies = (locale_folder() / "diagnose.ftl").read_text("utf-8")
    assert in_code == set(re.findall(r"^diagnose-mend-(\S+)", remedies, re.MULTILINE))
    texts = Texts()
    for cause in in_code:
        assert texts.format(f"device-cause-{cause}").endswith(".")
        for system in SYSTEMS:
            remedy = texts.format(f"diagnose-mend-{cause}", {"system": system})
            assert "Abhilfe" in remedy or "kein Fehler" in remedy
