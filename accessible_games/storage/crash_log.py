"""Keeps the details of an unexpected exception, which a player should not have to hear."""

import sys
import time
from pathlib import Path

_LARGEST_BYTES = 1_000_000


def log_exception(folder: Path, error: BaseException) -> Path | None:
    """Append the traceback to the log and return its path; None if it cannot be written."""
    import traceback

    heading = f"{time.strftime('%Y-%m-%d %H:%M:%S')}, {sys.platform}, Python {sys.version}"
    path = folder / "fehler.log"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _LARGEST_BYTES:
            path.replace(path.with_stem("fehler-alt"))
        with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
            log.write(f"{heading}\n{''.join(traceback.format_exception(error))}\n")
    except OSError:
        return None
    return path
