"""Opens a file in the player's browser."""

import os
import subprocess
import sys
from pathlib import Path

from accessible_games.devices.windows_job import bind_children

_OPEN = "import sys, webbrowser; sys.exit(not webbrowser.open(sys.argv[1]))"
_ANSWER_SECONDS = 3


def open_in_browser(file: Path) -> bool:
    """Through a child, so that the browser cannot print into our terminal, and outlives us."""
    address, flags = file.absolute().as_uri(), 0
    if sys.platform == "win32":
        address = str(file)
        bind_children()  # Only from our own job are we sure to be let go.
        flags = subprocess.CREATE_NO_WINDOW | subprocess.CREATE_BREAKAWAY_FROM_JOB
    try:
        child = subprocess.Popen(
            [sys.executable, "-P", "-c", _OPEN, address],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            # Without it, no text browser is tried, which would need the terminal.
            env={name: value for name, value in os.environ.items() if name != "TERM"},
            start_new_session=True,
            creationflags=flags,
        )
        return child.wait(_ANSWER_SECONDS) == 0
    except subprocess.TimeoutExpired:
        return True  # Some browsers return only when they are closed.
    except OSError:
        return False
