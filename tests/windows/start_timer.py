"""Runs on Windows Python: times the program's start and its reference in turns, in one console.

Its arguments are the launcher and the number of runs. It prints the pairs of seconds as JSON.
"""

import json
import msvcrt
import subprocess
import sys
import time
from pathlib import Path

sys.path.append(str(Path(__file__).parent))

from console_user import kernel, open_console, read


def until_menu(launcher, screen, streams):
    subprocess.run("cls", shell=True, **streams)
    assert "Hauptmenü" not in read(screen)["rows"]
    started = time.perf_counter()
    program = subprocess.Popen(launcher, **streams)
    while "Hauptmenü" not in read(screen)["rows"]:
        assert program.poll() is None and time.perf_counter() < started + 40, read(screen)
        time.sleep(0.01)
    seconds = time.perf_counter() - started
    program.kill()
    program.wait()
    return seconds


def until_imported(streams):
    started = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import prompt_toolkit"], check=True, **streams)
    return time.perf_counter() - started


def main(launcher, runs):
    waiting = [sys.executable, "-c", "import time; time.sleep(600)"]
    holder = subprocess.Popen(waiting, creationflags=subprocess.CREATE_NO_WINDOW)
    kernel.FreeConsole()
    while not kernel.AttachConsole(holder.pid):
        time.sleep(0.01)
    holder.kill()
    screen = open_console("CONOUT$")
    keys, text = (msvcrt.open_osfhandle(h.value, 0) for h in (open_console("CONIN$"), screen))
    streams = {"stdin": keys, "stdout": text, "stderr": text}
    pairs = [
        (until_menu(launcher, screen, streams), until_imported(streams)) for _ in range(int(runs))
    ]
    print(json.dumps(pairs))


if __name__ == "__main__":
    main(*sys.argv[1:])
