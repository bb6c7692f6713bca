import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from accessible_games.devices import line_reader, outputs
from accessible_games.devices.outputs import Devices
from accessible_games.devices.speech import screen_reader
from accessible_games.dialogue.loop import run
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts
from tests.support import screen_readers
from tests.support.audio import Pulse, deaf_environment
from tests.support.processes import Descendants
from tests.support.programs import require
from tests.support.speechd import Speechd
from tests.support.waiting import eventually


class Rig:
    """`Devices`, with what it reports and what it starts."""

    def __init__(self, folder, monkeypatch):
        self.temp = folder / "temp"
        self.temp.mkdir()
        self._monkeypatch = monkeypatch
        self._texts = Texts()
        self.reports = []
        self.children = Descendants().running
        self.use({**deaf_environment(), "TMPDIR": str(self.temp)})
        # No test may reach a screen reader that runs on this computer.
        monkeypatch.setattr(screen_reader, "SYSTEM", "linux")
        monkeypatch.setattr(outputs, "in_windows_terminal", lambda: False)
        self.bells = []
        self.start()

    def start(self, **where):
        self.devices = Devices(self._texts, self._report, lambda key: None, self._ring, **where)

    def use(self, environment):
        for name, value in environment.items():
            self._monkeypatch.setenv(name, value)

    def apply(self, voice, **settings):
        self.devices.apply(Settings(voice=voice, **settings))
        run(self.devices.settled())

    def voices(self):
        return run(self.devices.find_voices())

    def has_braille(self):
        return run(self.devices.find_braille())

    def say(self, *lines):
        for line in lines:
            self.devices.speak(line)

    def be_impatient(self, seconds=1.5):
        self._monkeypatch.setattr(line_reader, "ANSWER_SECONDS", seconds)

    def wait_for_report(self):
        return eventually(lambda: self.reports, "a report")[-1]

    def _ring(self):
        self.bells.append("bell")

    def _report(self, fault):
        self.reports.append(self._texts.format(fault.message, fault.values))


@pytest.fixture
def folder():
    """Short, since the path of a socket may have only about 100 characters."""
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


@pytest.fixture
def rig(folder, monkeypatch, capfd):
    """Each test that uses it also shows that nothing is printed and nothing is left behind."""
    rig = Rig(folder, monkeypatch)
    yield rig
    rig.devices.close()
    eventually(lambda: not rig.children("python") + rig.children("aplay"), "the children's end")
    assert list(rig.temp.iterdir()) == []
    assert capfd.readouterr() == ("", "")


@pytest.fixture
def desktop(rig):
    with ExitStack() as stack:
        yield lambda *which: stack.enter_context(screen_readers.desktop(*which))
        rig.devices.close()


@pytest.fixture
def pulse(folder, rig):
    require("espeak-ng", "aplay")
    server = Pulse(folder)
    rig.use(server.environment)
    yield server
    server.close()


@pytest.fixture
def ear(pulse):
    with pulse.listen() as ear:
        yield ear


@pytest.fixture
def speechd(folder, pulse, rig):
    daemon = Speechd(folder / "speechd", pulse.environment)
    rig.use(daemon.environment)
    yield daemon
    daemon.kill()
