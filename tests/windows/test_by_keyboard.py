"""The windows of the installer and the launcher on a virtual screen, worked by keys alone."""

import json
import shutil
import subprocess
import time
from contextlib import suppress

import pytest

from tests.support.processes import Descendants
from tests.support.programs import require
from tests.support.virtual_screen import PIPES, running
from tests.support.waiting import eventually
from tests.support.wine import APP_KEY, PATIENCE, SOURCES, windows_path
from tools.windows import layout
from tools.windows.texts import text

pytestmark = pytest.mark.system

STANDARD_CONTROLS = {"#32770", "Button", "Edit", "Static"}


class Desktop:
    def __init__(self, wine, watcher):
        self._wine, self._watcher = wine, watcher
        self._started = Descendants()

    def open(self, file):
        """As Explorer does."""
        self._wine.run("start", windows_path(file))

    def front(self):
        print(file=self._watcher.stdin, flush=True)
        return json.loads(self._watcher.stdout.readline())

    def wait_for(self, message):
        """Until a dialog in front says it, and has the keyboard."""

        def found():
            window = self.front()
            said = [words.replace("\r", "") for _, words in window["controls"]]
            return message in said and window["focus"] and window

        window = eventually(found, self.front, PATIENCE)
        assert {kind for kind, _ in window["controls"]} <= STANDARD_CONTROLS

    def press(self, *keys):
        subprocess.run(["xdotool", "key", *keys], env=self._wine.environment, check=True)

    def takes_keys(self):
        """The title of the window that has the focus of X."""
        command = ["xdotool", "getwindowfocus", "getwindowname"]
        found = subprocess.run(command, env=self._wine.environment, capture_output=True, text=True)
        return found.stdout.strip()

    def answer(self, message, key):
        """Wine gives a new dialog the focus before X does, and a key in between is lost."""
        self.wait_for(message)
        dialog = self.front()
        for _ in range(5):
            time.sleep(0.5)
            self.press(key)
            with suppress(AssertionError):
                return eventually(lambda: self.front() != dialog, message, 5)
        raise AssertionError(f"{key} does not close {dialog}")

    def tab(self):
        before = self.front()["focus"]
        self.press("Tab")
        return eventually(lambda: (now := self.front()["focus"]) != before and now, self.front)

    def games(self):
        return self._started.running(layout.LAUNCHER)


@pytest.fixture
def desktop(bare_windows, installed, screen):
    require("xdotool")
    watcher = ("wine", installed.python, SOURCES / "front_window.py")
    options = {**PIPES, "stderr": subprocess.STDOUT, "env": bare_windows.environment}
    with running(*watcher, **options) as process:
        yield Desktop(bare_windows, process)


def test_enter_alone_leads_from_the_installer_to_the_game_and_out_again(
    desktop, bare_windows, download, tmp_path
):
    folder = bare_windows.user / "AppData" / "Local" / "Programs" / layout.NAME
    desktop.open(download.installer)
    desktop.wait_for(text("installer-welcome"))
    eventually(lambda: desktop.front()["focus"].endswith(layout.NAME), desktop.front)
    assert desktop.front()["title"].strip() == text("installer-title", version=layout.version())
    time.sleep(0.5)  # As in `answer`.
    stops = [desktop.tab().rpartition("\\")[2].rstrip(" .") for _ in range(4)]
    assert stops == ["Durchsuchen", "Installieren", "Abbrechen", layout.NAME]
    desktop.press("Return")
    desktop.wait_for(text("installer-done"))
    assert (folder / layout.LAUNCHER).exists()
    desktop.answer(text("installer-done"), "Return")
    for question in ("Wie heißt du?", "Zellen der Braillezeile"):
        eventually(lambda q=question: q in desktop.front()["focus"], desktop.front, PATIENCE)
        time.sleep(0.5)
        desktop.press("Return")
    eventually(lambda: "Hauptmenü" in desktop.front()["focus"], desktop.front, PATIENCE)
    assert desktop.games()

    desktop.open(download.installer)
    desktop.answer(text("installer-welcome"), "Return")
    desktop.answer(text("installer-running"), "Escape")
    eventually(lambda: desktop.front()["title"] == layout.NAME, desktop.front)
    eventually(lambda: desktop.takes_keys() == layout.NAME, desktop.takes_keys)
    time.sleep(1)
    desktop.press("alt+F4")
    eventually(lambda: not desktop.games(), desktop.games)

    # Explorer unpacks only the file that is opened from within a zip.
    desktop.open(shutil.copy(folder / layout.LAUNCHER, tmp_path))
    desktop.answer(text("launcher-damaged"), "Return")
    eventually(lambda: not desktop.games(), desktop.games)

    desktop.open(folder / layout.UNINSTALLER)
    desktop.answer(text("uninstaller-question"), "Return")
    desktop.answer(text("uninstaller-done"), "Return")
    assert not folder.exists()
    assert not bare_windows.start_menu.exists()
    assert bare_windows.run("reg", "query", APP_KEY, check=False).returncode != 0
