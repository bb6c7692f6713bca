"""What Speech Dispatcher and pyttsx3 must both do, heard at a null sink."""

import time

import pytest

from tests.support.hearing import distance, espeak, loudness, pitch_period, voiced_seconds

LONG = "Dieser Satz hört und hört nicht auf, " * 30
WORDS_PER_MINUTE = {"speechd": 170, "pyttsx3": 180}


@pytest.fixture(params=["speechd", "pyttsx3"])
def voice(request, rig, pulse):
    if request.param == "speechd":
        request.getfixturevalue("speechd")
    rig.apply(request.param)
    assert rig.devices.voice == request.param
    yield request.param
    assert rig.reports == []


def hear(rig, ear, *lines):
    ear.forget()
    rig.say(*lines)
    ear.wait_for_sound()
    ear.wait_for_silence(0.5)
    return ear.heard()[0]


def test_the_audio_is_german(rig, ear, voice):
    heard = hear(rig, ear, "777")
    german, english = (espeak("777", name, WORDS_PER_MINUTE[voice]) for name in ("de", "en"))
    assert distance(heard, german) < 0.6 * distance(heard, english)


def test_a_key_stops_the_speech_and_drops_the_queue(rig, ear, voice):
    rig.say(LONG, LONG)
    ear.wait_for_sound()
    rig.devices.hush()
    ear.wait_for_silence()
    assert ear.seconds() < 20, "one of the two lines alone takes a minute"
    assert voiced_seconds(hear(rig, ear, "Ja")) < 0.6


def test_another_window_silences_the_voice_if_the_player_wants_that(rig, ear, voice):
    rig.devices.focus(False)
    assert hear(rig, ear, "Ja")
    rig.apply(voice, quiet_unfocused=True)
    for comes_back in (lambda: rig.devices.focus(True), rig.devices.hush):
        rig.devices.focus(True)
        ear.forget()
        rig.say(LONG)
        ear.wait_for_sound()
        rig.devices.focus(False)
        rig.say(LONG)
        ear.wait_for_silence()
        assert ear.seconds() < 20
        comes_back()
        assert voiced_seconds(hear(rig, ear, "Ja")) < 0.6


def test_a_storm_of_keys_leaves_only_the_last_answer(rig, ear, voice):
    for number in range(28):
        rig.say(LONG)
        time.sleep(number % 7 / 200)
        rig.devices.hush()
    ear.wait_for_silence()
    assert voiced_seconds(hear(rig, ear, "Ja")) < 0.6


def test_rate_volume_and_speaker_are_heard(rig, ear, voice):
    speakers = {speaker.name: speaker.id for speaker in rig.devices.speakers()}
    assert {"Mann 1", "Mann 2", "Frau 1", "Frau 2"} < set(speakers)

    def sample(**settings):
        rig.apply(voice, **settings)
        return hear(rig, ear, "Mama")

    normal = sample()
    assert pitch_period(sample(speaker=speakers["Frau 1"])) < 0.75 * pitch_period(normal)
    assert pitch_period(sample(speaker="fort\r\nQUIT")) > 0.75 * pitch_period(normal)
    fast_and_soft = sample(rate=9, volume=2)
    assert voiced_seconds(fast_and_soft) < 0.75 * voiced_seconds(normal)
    assert loudness(fast_and_soft) < 0.5 * loudness(normal)
