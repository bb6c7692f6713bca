"""Rebuild solver.wasm from solver.c. It needs the dependency group `solver`."""

import argparse
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from accessible_games.games.connect_four.solver import MODULE

# Stripping leaves no path in the module, and a fixed processor no trace of the machine.
_FLAGS = (
    *("--target=wasm32-freestanding", "-mcpu=mvp+sign_ext", "-std=c11", "-O3", "-s"),
    *("-Wall", "-Wextra", "-Werror", "-nostdlib", "-Wl,--no-entry"),
)


def compiled(source: Path) -> bytes:
    with TemporaryDirectory() as folder:
        Path(folder, "solver.c").write_bytes(source.read_bytes())
        command = [sys.executable, "-m", "ziglang", "cc", *_FLAGS, "solver.c", "-o", "solver.wasm"]
        subprocess.run(command, cwd=folder, check=True)
        return Path(folder, "solver.wasm").read_bytes()


def main(arguments: Sequence[str] | None = None, module: Path = MODULE) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only fail if the module differs")
    check = parser.parse_args(arguments).check
    try:
        fresh = compiled(module.with_suffix(".c"))
    except subprocess.CalledProcessError:
        sys.exit("Compiling failed. Is the dependency group `solver` installed?")
    if not check:
        module.write_bytes(fresh)
    elif not module.is_file() or module.read_bytes() != fresh:
        sys.exit(f"{module.name} does not match its source. Run this again without --check.")


if __name__ == "__main__":
    main()
