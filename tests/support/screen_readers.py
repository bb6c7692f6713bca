"""Stand-ins for NVDA's DLL, JAWS's COM object, and the commands that reach VoiceOver.

The real accessible-output2 runs on top of the first two, believing itself on Windows.
"""

import ctypes
import platform
import re
import subprocess
import sys
import threading
from contextlib import contextmanager
from types import SimpleNamespace
from unittest import mock

from accessible_games.devices.speech import screen_reader, voiceover

_BRAILLE_CALL = re.compile(r'BrailleString\("((?:[^"\\\n]|\\\\)*)"\)')
_OUTPUT_SCRIPT = (
    "on run argv",
    'tell application "VoiceOver" to output (item 1 of argv)',
    "end run",
)


class ComError(Exception):
    pass


class Desktop:
    """Records speech and braille apart. `running` names the screen reader that runs."""

    def __init__(self, running):
        self.running = running
        self.speech = []
        """Texts, and None for each cut."""
        self.braille = []
        self.refuses = False
        self.responsive = threading.Event()
        self.responsive.set()
        self.com_threads = set()
        self.libraries = []
        """The paths of the DLLs that were loaded."""
        self.dll_loads = True
        self.loading = threading.Event()
        """While it is clear, the DLL takes its time."""
        self.loading.set()

    def hear(self, text):
        self.responsive.wait()
        if self.refuses:
            raise ComError("refused")
        self.speech.append(text)

    def nvda(self, path):
        self.libraries.append(path)
        self.loading.wait()
        if not self.dll_loads:
            raise OSError("[WinError 193] not a valid Win32 application")
        return SimpleNamespace(
            nvdaController_testIfRunning=lambda: 0 if self.running == "nvda" else 1722,
            nvdaController_speakText=lambda text: self.hear(text),
            nvdaController_cancelSpeech=lambda: self.hear(None),
            nvdaController_brailleMessage=lambda text: self.braille.append(text),
        )

    def run(self, command, **_options):
        """In the place of `subprocess.run` on macOS."""
        if command[0] == "pgrep":
            return subprocess.CompletedProcess(command, int(self.running != command[-1].lower()))
        program, *script, last_option, text = command
        assert (program, tuple(script[1::2]), last_option) == ("osascript", _OUTPUT_SCRIPT, "--")
        if not self.refuses:
            self.hear(text or None)
        return subprocess.CompletedProcess(command, int(self.refuses))


class Jaws:
    """Like COM, it serves only the thread that made it, once that has called CoInitialize."""

    def __init__(self, desktop):
        self._desktop, self._thread = desktop, threading.current_thread()
        if self._thread not in desktop.com_threads or desktop.running != "jaws":
            raise ComError("not registered")

    def SayString(self, text, _interrupt):
        self._guard()
        if text:
            self._desktop.hear(text.strip())
        return self._desktop.running == "jaws"

    def StopSpeech(self):
        self._guard()
        self._desktop.hear(None)

    def RunFunction(self, script):
        self._guard()
        if not (call := _BRAILLE_CALL.fullmatch(script)):
            raise ComError(f"not one string: {script}")
        self._desktop.braille.append(call[1].replace("\\\\", "\\"))

    def _guard(self):
        if threading.current_thread() is not self._thread:
            raise ComError("wrong thread")


@contextmanager
def desktop(running, system=None):
    desktop = Desktop(running)
    system = system or ("Darwin" if running == "voiceover" else "Windows")
    commands = SimpleNamespace(run=desktop.run, TimeoutExpired=subprocess.TimeoutExpired)
    gencache = SimpleNamespace(is_readonly=False, EnsureDispatch=lambda _name: Jaws(desktop))
    modules = {
        "pythoncom": SimpleNamespace(
            CoInitialize=lambda: desktop.com_threads.add(threading.current_thread())
        ),
        "pywintypes": SimpleNamespace(com_error=ComError),
        "win32com": SimpleNamespace(),
        "win32com.client": SimpleNamespace(gencache=gencache),
        "win32gui": SimpleNamespace(FindWindow=lambda *_names: 0),
    }
    libraries = mock.MagicMock()
    libraries.__getitem__.side_effect = desktop.nvda
    with (
        mock.patch.dict(sys.modules, modules),
        mock.patch.object(platform, "system", lambda: system),
        mock.patch.object(screen_reader, "SYSTEM", "darwin" if system == "Darwin" else "win32"),
        mock.patch.object(voiceover, "subprocess", commands),
        mock.patch.multiple(ctypes, windll=libraries, WinDLL=None, WINFUNCTYPE=None, create=True),
    ):
        try:
            yield desktop
        finally:
            desktop.loading.set()
            desktop.responsive.set()
