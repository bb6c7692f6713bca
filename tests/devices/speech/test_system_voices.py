"""The real pyttsx3 with its drivers for Windows and macOS, over the stand-ins in engines/."""

import json
from pathlib import Path

import pytest

from tests.support.programs import require
from tests.support.waiting import eventually

pytestmark = pytest.mark.system

ENGLISH_GERMAN_AUSTRIAN = {"sapi5": "409 407 c07", "nsss": "en_US de_DE de_AT"}
engines = pytest.mark.parametrize("engine", ENGLISH_GERMAN_AUSTRIAN)


@pytest.fixture
def start(rig, folder):
    def start(engine, languages=None):
        require("espeak-ng", "aplay")
        log = folder / "log"
        log.touch()
        rig.use(
            {
                "PYTHONPATH": str(Path(__file__).with_name("engines")),
                "STAND_IN_ENGINE": engine,
                "STAND_IN_LANGUAGES": languages or ENGLISH_GERMAN_AUSTRIAN[engine],
                "STAND_IN_LOG": str(log),
            }
        )
        rig.apply("pyttsx3")

        def entries(count):
            eventually(lambda: log.read_text().count("\n") >= count, f"{count} calls")
            return [json.loads(row) for row in log.read_text().splitlines()]

        return entries

    return start


@engines
def test_several_sentences_follow_each_other(rig, start, engine):
    entries = start(engine)
    rig.say("Jörg beginnt.", 'A"b\\c ist dran.', "<silence/> gewinnt.", "[[volm 0]] verliert.")
    spoken = ["Jörg beginnt.", 'A"b\\c ist dran.', ", <silence/> gewinnt.", "[ [volm 0]] verliert."]
    expected = [[event, text] for text in spoken for event in ("begun", "ended")]
    assert [entry[:2] for entry in entries(8)] == expected
    assert rig.reports == []


@engines
def test_a_key_cuts_one_sentence_and_the_next_is_whole(rig, start, engine):
    entries = start(engine)
    rig.say("endlos", "verworfen")
    entries(1)
    rig.devices.hush()
    rig.say("danach")
    assert [entry[:2] for entry in entries(4)] == [
        ["begun", "endlos"],
        ["cut", "endlos"],
        ["begun", "danach"],
        ["ended", "danach"],
    ]


@engines
def test_the_voice_is_german_and_follows_the_settings(rig, start, engine):
    entries = start(engine)
    german, austrian = speakers = rig.devices.speakers()
    assert [speaker.name for speaker in speakers] == [
        f"Stimme {language}" for language in ENGLISH_GERMAN_AUSTRIAN[engine].split()[1:]
    ]
    rig.say("eins")
    rig.apply("pyttsx3", speaker=austrian.id, rate=8, volume=3)
    rig.say("zwei")
    (*_, voice, rate, volume), _, (*_, new_voice, new_rate, new_volume), _ = entries(4)
    assert (voice, new_voice) == (german.id, austrian.id)
    assert new_rate > rate
    assert new_volume == pytest.approx(volume / 3, rel=0.02)


def test_a_system_without_a_german_voice_says_so(rig, start):
    start("sapi5", "409")
    assert rig.wait_for_report().startswith("Es ist keine deutsche Systemstimme installiert.")
    assert rig.devices.speakers() == ()


def test_odd_voices_do_not_hide_the_others(rig, start):
    entries = start("sapi5", "409;9 407-nameless 407-Language zz 807-Age 409;407 C07-Gender 407")
    found = [speaker.id.rpartition("\\")[2] for speaker in rig.devices.speakers()]
    assert found == ["807-Age", "409;407", "C07-Gender", "407"]
    rig.say("Hallo")
    assert entries(2)[0][:3] == ["begun", "Hallo", "HKEY\\Tokens\\807-Age"]


def test_a_voice_that_is_listed_but_cannot_speak_gives_way(rig, start):
    entries = start("sapi5", "409 407-removed c07")
    rig.say("Hallo", "Ende")
    assert [entry[1:3] for entry in entries(4)[::2]] == [
        [text, "HKEY\\Tokens\\c07"] for text in ("Hallo", "Ende")
    ]
    assert rig.reports == []


def test_an_error_in_the_engine_is_reported(rig, start):
    start("sapi5")
    rig.say("kaputt")
    assert rig.wait_for_report().startswith("Die Tonausgabe ist nicht erreichbar.")
