"""Waiting for another thread or process."""

import time

PATIENCE = 60
"""Seconds. Long, since tests must pass on a busy machine."""


def eventually(condition, what="the condition", seconds=PATIENCE):
    """Poll until `condition` gives something true, and return that.

    `what` names it for the failure. A function is called only then, so it can tell how things are.
    """
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"waited in vain: {what() if callable(what) else what}"
        time.sleep(0.005)
    return result


def outlast_the_guard():
    """Right after a hand-over or a question that was not asked for, a key only repeats it."""
    time.sleep(0.9)
