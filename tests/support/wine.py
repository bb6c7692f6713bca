"""A private Wine prefix, and the Windows download installed in it."""

import os
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support.programs import require
from tools.windows import layout
from tools.windows.launcher import COMPILER

SOURCES = layout.ROOT / "tests" / "windows"
PATIENCE = 600
APP_KEY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{layout.NAME}"
_DISABLED = (
    *("mscoree", "mshtml"),  # Wine would offer to download these.
    *("winemenubuilder.exe", "winedbg.exe", "wbemprox"),
    *("winepulse.drv", "winealsa.drv"),  # No sound card.
)


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


def compile_c(source, target, *options):
    subprocess.run([COMPILER, *options, "-o", target, SOURCES / source], check=True)


class Wine:
    """A prefix that is already in `folder` is used again."""

    def __init__(self, folder):
        require("wine", "wineserver", COMPILER)
        self._folder = folder
        self.drive = folder / "prefix" / "drive_c"
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("PYTHON")},
            "WINEPREFIX": str(folder / "prefix"),
            "TMPDIR": str(folder),  # Debian's Wine leaves a folder there.
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ",".join(_DISABLED) + "=d",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder / 'no-bus'}",
            "LC_ALL": "C.UTF-8",
        }
        for name in ("TERM", "DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "ACCESSIBLE_GAMES_HOME"):
            self.environment.pop(name, None)

    @property
    def user(self):
        """The folder of the user's profile."""
        (folder,) = (path for path in (self.drive / "users").iterdir() if path.name != "Public")
        return folder

    @property
    def start_menu(self):
        return self.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs" / layout.NAME

    def start(self):
        (self._folder / "prefix").mkdir(parents=True, exist_ok=True)
        self.stop()
        # Otherwise Wine would boot anew for each test.
        self._run(["wineserver", "--persistent"], check=True)
        ready = self._folder / "ready"
        if not ready.exists():
            self.run("wineboot", "--init")
            self.run("winecfg", "-v", "win10")
            library = self.drive / "windows/system32/bcryptprimitives.dll"
            if not library.exists():
                compile_c("bcryptprimitives.c", library, "-shared")
            ready.touch()
        # The first program starts Wine's services, which would keep a test's pipes open.
        self.run("cmd", "/c", "exit")

    def stop(self):
        """Ends the processes of this prefix and no others."""
        for option in ("--kill", "--wait"):
            self._run(["wineserver", option], check=False)

    @contextmanager
    def showing_on(self, display):
        """Wine picks its graphics when it boots, so this ends all that runs in the prefix."""
        self.environment["DISPLAY"] = display
        try:
            self.start()
            yield
        finally:
            del self.environment["DISPLAY"]
            self.start()

    def run(self, *command, check=True):
        """Runs a Windows program other than Python. The result has its status and its output."""
        return self._run(["wine", *command], check)

    def run_with_folder(self, program, option, folder, check=True):
        """Runs an installer silently. Its last option takes a path with spaces but no quotes."""
        return self.run(program, "/S", *f"{option}={windows_path(folder)}".split(" "), check=check)

    def forget_installation(self):
        """Or the next installer would remove that copy, as an older version."""
        self.run("reg", "delete", APP_KEY, "/f", check=False)

    def _run(self, command, check):
        # A file, since Wine's services would keep a pipe open.
        with tempfile.TemporaryFile() as log:
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            result = subprocess.run(command, env=self.environment, timeout=PATIENCE, **streams)
            log.seek(0)
            result.stdout = log.read().decode(errors="replace")
        assert not check or result.returncode == 0, result
        return result


class Installed:
    """The download's folder, wherever it came from."""

    def __init__(self, wine, folder):
        self.wine = wine
        self.folder = Path(folder)
        self.launcher = self.folder / layout.LAUNCHER
        self.python = self.folder / layout.PYTHON / "python.exe"
        self.packages = self.folder / layout.PACKAGES

    def use_nvda_stand_in(self):
        client = self.packages / "accessible_output2" / "lib" / "nvdaControllerClient64.dll"
        client.unlink()
        compile_c("nvda_stand_in.c", client, "-shared")


def install(wine, installer, folder):
    wine.run_with_folder(installer, "/D", folder)
    return Installed(wine, folder)
