"""Runs on Windows Python: times the program's start and its reference in turns, in one console.

Its arguments are the launcher and the number of runs. It prints the pairs of seconds as JSON.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parent))

from console_user import open_console, read

PATIENCE = 60


def until_menu(launcher, screen):
    print("\n" * len(read(screen)["rows"]), flush=True)
    assert "Hauptmenü" not in read(screen)["rows"]
    started = time.perf_counter()
    with subprocess.Popen([launcher]) as program:
        try:
            while "Hauptmenü" not in read(screen)["rows"]:
                assert time.perf_counter() < started + PATIENCE
                time.sleep(0.01)
            return time.perf_counter() - started
        finally:
            program.kill()


def until_imported(screen):
    """Watched in the same way, since each look at the console holds up Wine's server."""
    started = time.perf_counter()
    with subprocess.Popen([sys.executable, "-c", "import prompt_toolkit"]) as reference:
        while reference.poll() is None:
            read(screen)
            time.sleep(0.01)
    assert reference.returncode == 0
    return time.perf_counter() - started


def main(launcher, runs, results=None):
    if results:
        screen = open_console("CONOUT$")
        pairs = [(until_menu(launcher, screen), until_imported(screen)) for _ in range(int(runs))]
        Path(results).write_text(json.dumps(pairs))
        return
    with tempfile.TemporaryDirectory() as folder:
        results = Path(folder) / "results"
        again = [sys.executable, __file__, launcher, runs, results]
        subprocess.run(again, creationflags=subprocess.CREATE_NO_WINDOW, check=True)
        print(results.read_text())


if __name__ == "__main__":
    main(*sys.argv[1:])
