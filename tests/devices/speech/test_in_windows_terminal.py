"""JAWS looks for new text in Windows Terminal only for three seconds after a key."""

import pytest

from accessible_games.devices import outputs
from accessible_games.dialogue.loop import run
from tests.support.waiting import eventually


@pytest.fixture
def clock(rig, monkeypatch):
    now = [100.0]
    monkeypatch.setattr(outputs, "monotonic", lambda: now[0])
    monkeypatch.setattr(outputs, "in_windows_terminal", lambda: True)
    rig.start()
    return now


@pytest.mark.parametrize(
    ("reader", "voice", "sent"),
    [
        ("jaws", "aus", ["spät", "später"]),
        ("jaws", "screenreader", ["Start", "Antwort", "spät", "gleich", "später"]),
        ("nvda", "aus", []),
    ],
)
def test_we_say_just_what_the_reader_misses(rig, desktop, clock, reader, voice, sent):
    desktop = desktop(reader)
    rig.apply(voice)
    for seconds, line in ((1, "Start"), (0, "Antwort"), (4, "spät"), (2, "gleich"), (60, "später")):
        if line in ("Antwort", "gleich"):
            rig.devices.hush()
        clock[0] += seconds
        rig.say(line)
        eventually(lambda line=line: line not in sent or line in desktop.speech)
    assert rig.has_braille()  # Calls keep their order, so none is under way after this one.
    assert (desktop.speech, rig.reports) == (sent, [])


def test_in_another_terminal_off_means_silent(rig, desktop, clock, monkeypatch):
    desktop = desktop("jaws")
    monkeypatch.setattr(outputs, "in_windows_terminal", lambda: False)
    rig.start()
    rig.apply("aus")
    clock[0] += 60
    rig.say("spät")
    assert rig.has_braille()
    assert desktop.speech == []
    assert not run(rig.devices.reader_needs_key())


@pytest.mark.parametrize("reader", ["jaws", "nvda", None])
def test_only_jaws_needs_a_key_before_the_question(rig, desktop, clock, reader):
    desktop(reader)
    assert run(rig.devices.reader_needs_key()) == (reader == "jaws")
    rig.devices.hush()
    assert not run(rig.devices.reader_needs_key())
