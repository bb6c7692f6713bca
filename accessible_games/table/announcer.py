"""Holds news back until the game that it tells of is stored."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import Any


class Announcer:
    """Keeps the order in which saves and announcements are given to it."""

    def __init__(self) -> None:
        self._waiting: deque[Future[Any] | Callable[[], None]] = deque()
        """Saves under way, each followed by what must wait for it."""

    def wait_for(self, save: Future[Any]) -> None:
        """Whatever is given to `then` from now on waits for this save."""
        if save.done():
            save.result()
        else:
            self._waiting.append(save)
            asyncio.wrap_future(save).add_done_callback(self._carry_on)

    def then(self, announce: Callable[[], None]) -> None:
        """On the loop, once all that came before is done; at once if nothing is left of it."""
        if self._waiting:
            self._waiting.append(announce)
        else:
            announce()

    def close(self) -> None:
        """Nothing more is announced. The saves go on."""
        self._waiting.clear()

    def _carry_on(self, finished: "asyncio.Future[Any]") -> None:
        while self._waiting:
            first = self._waiting[0]
            if isinstance(first, Future) and not first.done():
                break
            self._waiting.popleft()
            if not isinstance(first, Future):
                first()
        # A journal reports trouble with files itself, so whatever it raises is a bug.
        finished.result()
