"""Plays sounds one after another. A child process makes them, so that no key waits."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from queue import SimpleQueue
from threading import Event, Thread

from msgspec.structs import asdict

from accessible_games.devices.child import STARTING_SECONDS, Child
from accessible_games.devices.driver import CLOSING_SECONDS, Unavailable
from accessible_games.dialogue.lines import Sound

_BACKLOG = 4
"""Behind more than these, a sound would come too late to mean anything."""


def _start() -> Child:
    return Child(f"{__package__}.sounds_child", "sounds-hang", "sounds-died")


def _play(child: Child, sounds: Iterable[Sound], stopping: Event) -> None:
    def finish(seconds: float) -> None:
        child.inbox.allow(seconds)
        while not stopping.is_set() and child.receive() is None:
            pass

    finish(STARTING_SECONDS)
    for sound in sounds:
        child.send(asdict(sound))
        finish(1)


def check(sound: Sound) -> None:
    """Play one sound to its end, or raise `Unavailable`."""
    with closing(_start()) as child:
        _play(child, [sound], Event())


class Sounds:
    """After a failure it tells `failed` the cause, once, and stays silent."""

    def __init__(self, failed: Callable[[str], None]) -> None:
        self._failed = failed
        self._waiting: SimpleQueue[Sound | None] = SimpleQueue()
        self._stopping = Event()
        self._child: Child | None = None
        self._thread = Thread(target=self._run, name="sounds", daemon=True)
        self._thread.start()

    def play(self, sound: Sound) -> None:
        if self._waiting.qsize() < _BACKLOG:
            self._waiting.put(sound)

    def stop(self) -> None:
        """Returns at once."""
        self._stopping.set()
        self._waiting.put(None)
        if self._child:
            self._child.inbox.wake()

    def join(self) -> None:
        self._thread.join(CLOSING_SECONDS)

    def _until_stopped(self) -> Iterator[Sound]:
        while (sound := self._waiting.get()) and not self._stopping.is_set():
            yield sound

    def _run(self) -> None:
        try:
            with closing(_start()) as self._child:
                _play(self._child, self._until_stopped(), self._stopping)
        except Unavailable as trouble:
            if not self._stopping.is_set():
                self._failed(trouble.cause)
