"""The real program in a pty, speaking through the real engines."""

import signal
import time

import pytest

from tests.support import processes
from tests.support.terminal import Program
from tests.support.waiting import eventually

GAME = ("vier-gewinnt", "--spieler", "Jörg,Anna")


@pytest.fixture
def play(request, folder, pulse):
    def play(voice, settings):
        server = request.getfixturevalue("speechd") if voice == "speechd" else pulse
        (folder / "settings.toml").write_text(settings, encoding="utf-8")
        return Program(folder, *GAME, voice=voice, env=server.environment)

    return play


def test_each_announcement_is_sent_once_and_in_order(play, speechd):
    def moves():
        return [line for line in speechd.received() if "Spalte" in line and "Reihe" in line]

    with play("speechd", "tempo = 9") as program:
        program.wait_for("Jörg")
        for count, column in enumerate("1212121", 1):
            program.press(column)
            eventually(lambda count=count: len(moves()) >= count, "the move to be spoken")
        program.wait_for("Revanche")
        eventually(lambda: any("Rewangsch" in line for line in speechd.received()))
    for number, line in enumerate(moves()[:7]):
        assert line.startswith(("Jörg", "Anna")[number % 2])
        assert f"Spalte {number % 2 + 1}, Reihe {number // 2 + 1}" in line
    assert len(set(moves())) == len(moves())


@pytest.mark.parametrize("voice", ["speechd", "pyttsx3"])
def test_a_key_stops_the_speech(play, ear, voice):
    with play(voice, "tempo = 1\ntoene = false") as program:
        program.wait_for("Jörg")
        program.press("h")
        ear.wait_for_sound()
        program.send("\x1b[D")
        ear.wait_for_silence(1.5)
        assert ear.seconds() < 15, "the whole list of commands takes a minute"


def test_killing_the_daemon_in_mid_game_loses_no_move(play, speechd, ear):
    with play("speechd", "toene = false") as program:
        program.wait_for("Jörg")
        program.type("121")
        eventually(lambda: any("Spalte 1, Reihe 2" in line for line in speechd.received()))
        speechd.kill()
        program.wait_until(lambda: "Jetzt spricht die Systemstimme." in program.text)
        program.press("2", "Spalte 2, Reihe 2")
        ear.forget()
        ear.wait_for_sound()
        program.type("121")
        program.wait_for("Revanche")
        assert "Jörg" in program.focus
        assert program.text.count("Speech Dispatcher läuft nicht mehr.") == 1


@pytest.mark.parametrize("voice", ["speechd", "pyttsx3"])
def test_nothing_runs_while_the_program_waits_for_a_key(play, rig, ear, voice):
    def asleep():
        pids = [program.child.pid, *rig.children("_child")]
        before = [processes.wakeups(pid) for pid in pids]
        time.sleep(1)
        return before == [processes.wakeups(pid) for pid in pids]

    with play(voice, "tempo = 9") as program:
        program.wait_for("Jörg")
        program.press("4")
        eventually(lambda: rig.children("sounds_child"))
        ear.wait_for_sound()
        ear.wait_for_silence()
        eventually(asleep, "the program and its children to sleep")


@pytest.mark.parametrize("ending", ["Ctrl+C", "SIGHUP", "SIGKILL"])
def test_nothing_outlives_the_program(play, rig, ear, ending):
    with play("pyttsx3", "tempo = 1") as program:
        program.wait_for("Jörg")
        program.press("4")
        eventually(lambda: rig.children("aplay") and rig.children("sounds_child"))
        if ending == "Ctrl+C":
            program.send("\x03")
        else:
            program.child.kill(getattr(signal, ending))
        program.exit_status()
        if ending == "SIGKILL":
            eventually(lambda: not rig.children("_child"))
        assert rig.children("_child") + rig.children("aplay") == []
        assert "ALSA" not in program.text
