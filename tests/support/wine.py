"""The built wheel, installed in Windows Python in a private Wine prefix."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tests.support.programs import require

ROOT = Path(__file__).resolve().parents[2]
PYTHON = "3.12"
COMPILER = "x86_64-w64-mingw32-gcc"
_PATIENCE = 600
_DISABLED = (
    *("mscoree", "mshtml"),  # Wine would offer to download these.
    *("winemenubuilder.exe", "winedbg.exe", "wbemprox"),
    *("winepulse.drv", "winealsa.drv"),  # No sound card.
)


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine:
    """Python and the prefix in `folder` are used again if they are there; the wheel never is."""

    def __init__(self, folder):
        require("wine", "wineserver", "micromamba", "uv", COMPILER)
        self._folder = folder
        self._home = folder / "python"
        self._packages = self._home / "Lib" / "site-packages"
        self.python = self._home / "python.exe"
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("PYTHON")},
            "WINEPREFIX": str(folder / "prefix"),
            "TMPDIR": str(folder),  # Debian's Wine leaves a folder there.
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": ",".join(_DISABLED) + "=d",
            "DBUS_SYSTEM_BUS_ADDRESS": f"unix:path={folder / 'no-bus'}",
            "LC_ALL": "C.UTF-8",
        }
        for name in ("TERM", "DISPLAY", "WAYLAND_DISPLAY"):
            self.environment.pop(name, None)

    def start(self):
        (self._folder / "prefix").mkdir(parents=True, exist_ok=True)
        # Otherwise Wine would boot anew for each test.
        self._run("wineserver", "--persistent")
        ready = self._folder / "ready"
        if not ready.exists():
            source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
            self._run("micromamba", "create", "-y", "-p", self._home, *source, f"python={PYTHON}")
            self._run("wine", "wineboot", "--init")
            self._run("wine", "winecfg", "-v", "win10")
            ready.touch()
        # The first program starts Wine's services, which would keep a test's pipes open.
        self._run("wine", "cmd", "/c", "exit")
        random_numbers = self._folder / "prefix/drive_c/windows/system32/bcryptprimitives.dll"
        if not random_numbers.exists():
            self._compile("bcryptprimitives.c", random_numbers)
        self._install_wheel()
        dll = self._packages / "accessible_output2" / "lib" / "nvdaControllerClient64.dll"
        dll.unlink()  # It may be a link into uv's cache.
        self._compile("nvda_stand_in.c", dll)

    def stop(self):
        """Ends the processes of this prefix and no others."""
        for option in ("--kill", "--wait"):
            subprocess.run(["wineserver", option], env=self.environment, timeout=_PATIENCE)

    def _compile(self, source, dll):
        self._run(COMPILER, "-shared", "-o", dll, ROOT / "tests" / "windows" / source)

    def _install_wheel(self):
        wheels = self._folder / "wheels"
        shutil.rmtree(wheels, ignore_errors=True)
        self._run("uv", "build", "--wheel", "--python", sys.executable, "--out-dir", wheels, ROOT)
        self._run(
            *("uv", "pip", "install", "--python", sys.executable, "--target", self._packages),
            *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON),
            *("--only-binary", ":all:", "--reinstall-package", "accessible-games"),
            *wheels.glob("*.whl"),
        )

    def _run(self, *command):
        # A file, since Wine's services would keep a pipe open.
        log = self._folder / "setup.log"
        with log.open("wb") as output:
            streams = {"stdin": subprocess.DEVNULL, "stdout": output, "stderr": output}
            result = subprocess.run(command, env=self.environment, timeout=_PATIENCE, **streams)
        assert result.returncode == 0, f"{command} failed:\n{log.read_text(errors='replace')}"
