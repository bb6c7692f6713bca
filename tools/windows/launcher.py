"""Compiles accessible-games.exe."""

import json
import shutil
from pathlib import Path

from tools.windows import layout
from tools.windows.commands import run
from tools.windows.guarded_start import DAMAGED_STATUS
from tools.windows.texts import text

COMPILER = "x86_64-w64-mingw32-gcc"
RESOURCE_COMPILER = "x86_64-w64-mingw32-windres"


def compile_launcher(target: Path, python_stem: str, scratch: Path) -> None:
    """`python_stem` is such as "python313"."""
    strings = {
        "TITLE": layout.NAME,
        "VERSION": layout.version(),
        "PUBLISHER": text("publisher"),
        "DESCRIPTION": text("description"),
        "DAMAGED_TEXT": text("launcher-damaged"),
        "PYTHON_FOLDER": layout.PYTHON,
        "PYTHON_STEM": python_stem,
    }
    settings = {
        name: f"L{json.dumps(value, ensure_ascii=False)}" for name, value in strings.items()
    }
    settings["DAMAGED_STATUS"] = str(DAMAGED_STATUS)
    settings["VERSION_NUMBERS"] = layout.file_version(layout.version()).replace(".", ",")
    rows = [f"#define {name} {value}\n" for name, value in settings.items()]
    (scratch / "settings.h").write_text("".join(rows), encoding="utf-8")
    for name in ("launcher.c", "launcher.rc", "launcher.manifest"):
        shutil.copy(layout.HERE / name, scratch)
    run(RESOURCE_COMPILER, "--codepage=65001", "launcher.rc", "resources.o", folder=scratch)
    run(
        *(COMPILER, "-municode", "-Os", "-s", "-Wall", "-Wextra", "-Werror"),
        # As much stack as python.exe has, on which Python's limit of recursion counts.
        *("-Wl,--stack,4194304", "-o", target, "launcher.c", "resources.o"),
        folder=scratch,
    )
