"""Where things are: in the sources, and in the folder that a player gets."""

import re
import shutil
import tomllib
from collections.abc import Iterable
from pathlib import Path

from accessible_games.screens.manual import opening

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]

NAME = "accessible-games"
LAUNCHER = f"{NAME}.exe"
UNINSTALLER = f"{NAME}-deinstallieren.exe"
MANUAL = opening.FILE_NAME
NOTICES = "Lizenzen.txt"
PYTHON = "programm"
"""All the rest is in here, so that a player who opens the folder has few names to listen to."""
PACKAGES = f"{PYTHON}/Lib/site-packages"


def version() -> str:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return str(project["version"])


def file_version(version: str) -> str:
    """The four numbers that Windows wants, such as "0.2.0.0" for "0.2.0rc1"."""
    release = re.split(r"\.?[^\d.]", version)[0].split(".")
    return ".".join([*release, "0", "0", "0"][:4])


def pins(name: str) -> dict[str, str]:
    """The versions in one of the two lists, by package."""
    rows = (HERE / name).read_text(encoding="utf-8").splitlines()
    return dict(row.split("==") for row in rows if row and not row.startswith("#"))


def files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def remove(folder: Path, patterns: Iterable[str]) -> None:
    for pattern in patterns:
        for path in list(folder.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
