"""The one thread on which files are touched, so that a slow disk holds up nobody else."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


class Worker:
    """Does its work in the order in which any thread asks for it.

    Python does not exit before all of it is done.
    """

    def __init__(self) -> None:
        self._thread: threading.Thread | None = None
        self._executor = ThreadPoolExecutor(1, "storage")
        self._bug: Exception | None = None

    def soon(self, work: Callable[[], T]) -> Future[T]:
        """The work cannot be cancelled: a move must not be lost because nobody waits for it."""
        future: Future[T] = Future()
        future.set_running_or_notify_cancel()
        self._executor.submit(self._run, work, future)
        return future

    def now(self, work: Callable[[], T]) -> T:
        """Blocks until all earlier work and this is done."""
        if threading.current_thread() is self._thread:
            return work()
        result = self.soon(work).result()
        bug, self._bug = self._bug, None
        if bug:
            raise bug
        return result

    def later(self, work: Callable[[], object]) -> None:
        """Nobody waits for this, so an exception in it is raised by the next `now`."""

        def watched() -> None:
            try:
                work()
            except Exception as error:
                self._bug = error

        self.soon(watched)

    def _run(self, work: Callable[[], T], future: Future[T]) -> None:
        self._thread = threading.current_thread()
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)
