"""Finds what a program has started, on Linux, by a mark in its environment."""

from contextlib import suppress
from pathlib import Path


def marked(variable, value):
    """The command lines of living processes that inherited this variable, by process id."""
    mark, found = f"{variable}={value}".encode(), {}
    for folder in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if mark in (folder / "environ").read_bytes().split(b"\0"):
                found[int(folder.name)] = (folder / "cmdline").read_text().replace("\0", " ")
    return found


def wakeups(pid):
    """How often the threads of a process have been given a processor."""
    rows = (
        row
        for status in Path(f"/proc/{pid}/task").glob("*/status")
        for row in status.read_text().splitlines()
    )
    return sum(int(row.split()[1]) for row in rows if "ctxt_switches" in row)
