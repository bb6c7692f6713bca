"""The program and its dependencies, from wheels for Windows."""

import marshal
import sys
import zipfile
from importlib.metadata import PathDistribution
from pathlib import Path

from tools.windows import layout, packed_modules
from tools.windows.commands import run
from tools.windows.notices import COMMON_LICENCES, Notice, licence_texts

_UNUSED = (
    *("bin", ".lock", "*.pth", "pypiwin32-*", "**/*.pyi", "**/*.h", "**/*.c", "**/*.lib"),
    *("PyWin32.chm", "adodbapi", "isapi", "pythonwin", "win32comext", "comtypes/test"),
    *(f"win32/{name}" for name in ("Demos", "include", "libs", "scripts", "test", "*.exe")),
    *(f"win32com/{name}" for name in ("HTML", "demos", "include", "libs", "makegw", "test")),
    "bitbully_databases/assets/book_8ply*",
    "bitbully_databases/assets/book_12ply.dat",
)
_PACKED = ("accessible_games", "prompt_toolkit", "wcwidth")
"""Most of the modules that a start imports are theirs."""
_MARSHAL_VERSION = 2
"""Every Python reads it, and it depends on nothing but the data."""
_NVDA_CLIENT = "nvdaControllerClient64.dll"
"""The other libraries beside it are for readers that we do not drive, and are not all free."""
_WITHOUT_LICENCE_FILE = {"fluent.runtime": "Apache-2.0", "fluent.syntax": "Apache-2.0"}
_LICENCE_NAMES = ("licen", "copying", "notice", "authors")


def install_dependencies(target: Path, python: Path, minor: str) -> list[Notice]:
    run(
        *("uv", "pip", "install", "--quiet", "--python", sys.executable, "--target", target),
        *("--python-platform", "x86_64-pc-windows-msvc", "--python-version", minor),
        *("--only-binary", ":all:", "--no-deps", "--link-mode", "copy"),
        *("--requirements", layout.HERE / "wheels.txt"),
    )
    layout.remove(target, _UNUSED)
    languages = {"root", *(folder.name for folder in (layout.ROOT / "locales").iterdir())}
    locale_data = {"LICENSE.unicode", *(f"{name}.dat" for name in languages)}
    _keep_only(target / "babel" / "locale-data", locale_data)
    _keep_only(target / "accessible_output2" / "lib", {_NVDA_CLIENT})
    # Beside Python, pywin32 finds them without the help of its .pth file.
    for library in list(target.glob("pywin32_system32/*.dll")):
        library.rename(python / library.name)
    layout.remove(target, ["pywin32_system32"])
    return [_notice(record) for record in sorted(target.glob("*.dist-info"))]


def install_program(target: Path, scratch: Path) -> None:
    run(
        *("uv", "build", "--quiet", "--wheel", "--python", sys.executable),
        *("--out-dir", scratch / "wheel", layout.ROOT),
    )
    (wheel,) = scratch.glob("wheel/*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(target)


def pack_start(target: Path) -> None:
    """Once the bytecode is compiled."""
    modules = {}
    for package in _PACKED:
        for source in sorted((target / package).rglob("*.py")):
            path = source.relative_to(target)
            name = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
            (compiled,) = source.parent.glob(f"__pycache__/{source.stem}.*.pyc")
            modules[name] = path.as_posix(), compiled.read_bytes()
    (target / packed_modules.FILE_NAME).write_bytes(marshal.dumps(modules, _MARSHAL_VERSION))


def _keep_only(folder: Path, names: set[str]) -> None:
    layout.remove(folder, [file.name for file in folder.iterdir() if file.name not in names])


def _notice(record: Path) -> Notice:
    package = PathDistribution(record)
    found = [file for file in layout.files(record) if file.name.lower().startswith(_LICENCE_NAMES)]
    if package.name in _WITHOUT_LICENCE_FILE:
        found.append(COMMON_LICENCES / _WITHOUT_LICENCE_FILE[package.name])
    if package.name == "pywin32":
        found = [file for file in found if file.parent.name in ("win32", "com")]
    if package.name == "babel":  # Unicode's, for the locale data.
        found += record.parent.glob("babel/locale-data/LICENSE*")
    return Notice(f"{package.name} {package.version}", licence_texts(package.name, found))
