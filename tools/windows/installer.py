"""Packs the program's folder into an NSIS installer."""

import shlex
import shutil
from collections.abc import Sequence
from pathlib import Path

from tools.windows import layout
from tools.windows.commands import run
from tools.windows.texts import text

_TEXTS = (
    *("publisher", "start-game", "start-manual", "start-diagnosis"),
    *("installer-title", "installer-welcome", "installer-folder", "installer-browse"),
    *("installer-unwritable", "installer-running", "installer-done"),
    *("uninstaller-title", "uninstaller-question", "uninstaller-done"),
)
_GENERATED = f"{layout.PACKAGES}/comtypes/gen"
"""comtypes writes its wrappers for the system voice there when it first speaks."""


def make_installer(
    folder: Path, target: Path, version: str, scratch: Path, quick: bool, sign: Sequence[str] = ()
) -> None:
    strings = {key.upper().replace("-", "_"): text(key, version=version) for key in _TEXTS}
    strings |= {
        "NAME": layout.NAME,
        "VERSION": version,
        "FILE_VERSION": layout.file_version(version),
        "LAUNCHER": layout.LAUNCHER,
        "UNINSTALLER": layout.UNINSTALLER,
        "MANUAL": layout.MANUAL,
        "KILOBYTES": str(sum(file.stat().st_size for file in layout.files(folder)) // 1024),
        # Relative, as NSIS reads a path with its own escapes and wildcards.
        "SOURCE": "source",
        "TARGET": "installer.exe",
    }
    settings = {name: _escaped(value) for name, value in strings.items()}
    settings["INSTALLER_FILE_ERROR"] = _escaped(text("installer-file-error", file="\0")).replace(
        "\0", "$0"
    )
    if quick:
        settings["QUICK"] = ""
    work = scratch / "installer"
    work.mkdir()
    (work / "source").symlink_to(folder.resolve())
    if sign:
        settings["SIGN"] = "sh sign.sh"
        script = f'file="$(realpath "$1")"\ncd {shlex.quote(str(Path.cwd()))}\n'
        (work / "sign.sh").write_text(f'{script}{shlex.join(sign)} "$file"\n', encoding="utf-8")
    _write(work / "settings.nsh", [f'!define {name} "{value}"' for name, value in settings.items()])
    _write(work / "removal.nsh", _removal(folder))
    shutil.copy(layout.HERE / "installer.nsi", work)
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", "installer.nsi", folder=work)
    shutil.move(work / "installer.exe", target)


def _removal(folder: Path) -> list[str]:
    """Names each file, since the player may keep others in the same folder."""

    def installed(path: Path) -> str:
        return '"$INSTDIR\\' + _escaped(str(path.relative_to(folder))).replace("/", "\\") + '"'

    folders = sorted((path for path in folder.rglob("*") if path.is_dir()), reverse=True)
    return [
        *(f"Delete {installed(file)}" for file in layout.files(folder)),
        f"RMDir /r {installed(folder / _GENERATED)}",
        *(f"RMDir {installed(path)}" for path in folders),
    ]


def _escaped(value: str) -> str:
    return value.replace("$", "$$").replace('"', '$\\"').replace("\n", "$\\r$\\n")


def _write(file: Path, rows: Sequence[str]) -> None:
    file.write_text("".join(f"{row}\n" for row in rows), encoding="utf-8")
