"""Runs one speech driver on a thread of its own, so that no key waits for it."""

from collections import deque
from collections.abc import Callable
from threading import Condition, Event, Thread
from typing import NamedTuple

from accessible_games.devices.driver import CLOSING_SECONDS, Driver, Style, Unavailable


class Utterance(NamedTuple):
    text: str
    style: Style
    cut: Event


class Channel:
    """Says lines once and in order. If the driver fails, it keeps those not yet said."""

    def __init__(
        self,
        driver: Driver,
        pronounce: Callable[[str], str],
        failed: Callable[["Channel", str], None],
    ) -> None:
        self.driver = driver
        self._pronounce = pronounce
        self._failed = failed
        self._changed = Condition()
        self._unsaid: deque[Utterance] = deque()
        """The first ones may be being said."""
        self._braille: deque[str] = deque()
        self._cut = Event()
        """Shared by all lines since the last hush."""
        self._silence_due = False
        self._stopping = False
        self._thread = Thread(target=self._run, name="speech", daemon=True)
        self._thread.start()

    def speak(self, text: str, style: Style) -> None:
        with self._changed:
            self._unsaid.append(Utterance(text, style, self._cut))
            self._changed.notify()

    def braille(self, text: str) -> None:
        with self._changed:
            self._braille.append(text)
            self._changed.notify()

    def hush(self) -> None:
        with self._changed:
            self._cut.set()
            self._cut = Event()
            self._unsaid.clear()
            self._silence_due = True
            self._changed.notify()
        self.driver.wake()

    def unsaid(self) -> list[str]:
        with self._changed:
            return [utterance.text for utterance in self._unsaid]

    def stop(self) -> None:
        """Returns at once. A screen reader still gets what waits, since it outlives us."""
        if self.driver.own_voice:
            self.hush()
        with self._changed:
            self._stopping = True
            self._changed.notify()

    def join(self) -> None:
        self._thread.join(CLOSING_SECONDS)

    def _run(self) -> None:
        try:
            self.driver.open()
            while self._step():
                pass
        except Unavailable as trouble:
            self._failed(self, trouble.cause)
        finally:
            self.driver.close()

    def _step(self) -> bool:
        """Wait for work and do one round of it. False once there will be no more."""
        with self._changed:
            self._changed.wait_for(
                lambda: self._silence_due or self._braille or self._unsaid or self._stopping
            )
            silence, self._silence_due = self._silence_due, False
            braille = self._braille.popleft() if self._braille else None
            batch = list(self._unsaid)[: None if self.driver.joins_lines else 1]
        if silence:
            self.driver.silence()
        if braille is not None:
            self.driver.braille(braille)
        if batch and not batch[0].cut.is_set():
            self._say(batch)
        return silence or braille is not None or bool(batch)

    def _say(self, batch: list[Utterance]) -> None:
        _, style, cut = batch[0]
        text = "\n".join(utterance.text for utterance in batch)
        self.driver.say(self._pronounce(text) if self.driver.own_voice else text, style, cut)
        with self._changed:
            if not cut.is_set():
                for _utterance in batch:
                    self._unsaid.popleft()
