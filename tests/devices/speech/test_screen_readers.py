"""The real accessible-output2, over stand-ins for the three screen readers."""

import sys
from contextlib import ExitStack

import pytest

from tests.support import screen_readers
from tests.support.audio import eventually

HOSTILE = 'Jö"); Run("x\\ & \\" ist dran.'
NO_BRAILLE = "Weder NVDA noch JAWS läuft. Braille kommt nur über das Terminal."
all_readers = pytest.mark.parametrize("reader", ["nvda", "jaws", "voiceover"])


@pytest.fixture
def desktop(rig):
    with ExitStack() as stack:
        yield lambda *which: stack.enter_context(screen_readers.desktop(*which))
        rig.devices.close()


def lines(desktop):
    return [line for text in desktop.speech if text for line in text.split("\n")]


@all_readers
def test_each_line_is_spoken_once_in_order_and_as_written(rig, desktop, reader):
    desktop = desktop(reader)
    rig.apply("auto")
    assert rig.devices.voice == rig.devices.voices()[0] == "screenreader"
    rig.say("Strg+T", HOSTILE, "Ende")
    eventually(lambda: "Ende" in lines(desktop))
    assert lines(desktop) == ["Strg+T", HOSTILE, "Ende"]
    assert (desktop.braille, rig.reports) == ([], [])


@all_readers
def test_a_key_cuts_our_speech_but_not_the_readers_own(rig, desktop, reader):
    desktop = desktop(reader)
    rig.apply("screenreader")
    rig.devices.hush()
    rig.say("Lang " * 400 + "genug")
    eventually(lambda: desktop.speech)
    rig.devices.hush()
    eventually(lambda: None in desktop.speech)
    rig.devices.hush()
    rig.say("Ende")
    eventually(lambda: "Ende" in desktop.speech)
    assert desktop.speech[1:] == [None, "Ende"]


def test_voiceover_gets_no_line_that_would_cut_off_another(rig, desktop):
    desktop = desktop("voiceover")
    rig.apply("screenreader")
    desktop.responsive.clear()
    rig.say("Eins", "[[volm 0]]", "Drei", "Vier")
    desktop.responsive.set()
    eventually(lambda: lines(desktop) == ["Eins", "[ [volm 0]]", "Drei", "Vier"])
    assert not rig.devices.has_braille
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
    assert desktop.braille == [shown, "Ende\\", "a b"]
    assert (desktop.speech, rig.reports) == ([], [])


@pytest.mark.parametrize(
    ("voice", "braille", "shown"),
    [
        ("screenreader", "auto", ["offen", "geheim", "offen"]),
        ("aus", "auto", ["geheim"]),
        ("aus", "screenreader", ["offen", "geheim", "offen"]),
        ("screenreader", "terminal", []),
    ],
)
def test_which_lines_go_direct(rig, desktop, voice, braille, shown):
    desktop = desktop("nvda")
    rig.apply(voice, braille=braille)
    assert rig.devices.has_braille == bool(shown)
    for line in ("offen", "geheim", "offen"):
        rig.devices.braille(line, secret=line == "geheim")
    rig.say("Ansage")
    rig.devices.close()
    assert desktop.braille == shown
    assert lines(desktop) == (["Ansage"] if voice == "screenreader" else [])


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
    assert not rig.devices.has_braille
    cause, braille = rig.reports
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
    rig.say("Strg", "Ende")
    eventually(lambda: speechd.received() == ["Steuerung", "Ende"])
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
        "Der Screenreader läuft nicht mehr. Braille kommt nur noch über das Terminal."
    ]


def test_a_library_that_cannot_load_is_named(rig, desktop):
    desktop("nvda")
    sys.modules["pywintypes"] = None
    rig.apply("screenreader")
    assert rig.reports[0].startswith("Die Verbindung zum Screenreader lässt sich nicht laden.")
