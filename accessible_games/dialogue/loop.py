"""The event loop on which the program runs."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import Context
from threading import RLock
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Ts = TypeVarTuple("Ts")


class Loop(asyncio.SelectorEventLoop):
    """A selector loop on Windows too, whose default loop raises when a reset connection is
    closed, and stops listening after a reset during accept.
    """

    _waking = RLock()

    def call_soon_threadsafe(
        self, callback: Callable[[*Ts], object], *args: *Ts, context: Context | None = None
    ) -> asyncio.Handle:
        """A thread wakes the loop by sending it a byte. Wine refuses that while another thread's
        send has not returned, and asyncio ignores the refusal: the loop would sleep on.
        """
        with self._waking:
            return super().call_soon_threadsafe(callback, *args, context=context)


def run(main: Coroutine[object, object, T]) -> T:
    with asyncio.Runner(loop_factory=Loop) as runner:
        return runner.run(main)
