"""The conversation: keys in, answers out, and news that waits its turn."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

from accessible_games.dialogue import keys
from accessible_games.dialogue.display import Display
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.ports import Fault, Keyboard, Outputs, Screen
from accessible_games.dialogue.wording import Wording

REPEAT = "w"


class Quit(BaseException):
    """The player ends the program. Like `SystemExit`, it passes handlers for errors."""


class Dialogue:
    """Lives on the event loop, and so must all calls of its methods."""

    def __init__(
        self, keyboard: Keyboard, screen: Screen, outputs: Outputs, words: Wording
    ) -> None:
        self.words = words
        self.outputs = outputs
        self.display = Display(screen, outputs, words)
        self.ask_voice: Callable[[], Awaitable[None]] | None = None
        """What Ctrl+T does, wherever it is pressed."""
        self._keyboard = keyboard
        self._keys: deque[Key] = deque()
        self._requested = False
        self._notices: list[Line] = []
        self._woken = False
        self._failure: BaseException | None = None
        self._stirred = asyncio.Event()

    @property
    def interactive(self) -> bool:
        return self._keyboard.interactive

    # What arrives

    def press(self, key: Key) -> None:
        self._requested = False
        self._keys.append(key)
        self._stirred.set()

    def put_back(self, key: Key) -> None:
        """Leave a key to whoever asks for one next."""
        self._keys.appendleft(key)

    def wake(self) -> None:
        """There is news for whoever waits in `key_or_news` or `news`."""
        self._woken = True
        self._stirred.set()

    def fail(self, error: BaseException) -> None:
        """Raise an error from the background where the conversation waits."""
        self._failure = error
        self._stirred.set()

    def notify(self, lines: Sequence[Line]) -> None:
        """Queue lines until no menu or entry is open, or the next menu opens."""
        self._notices += lines
        self.wake()

    def report(self, fault: Fault) -> None:
        self.notify(self.words.fault(fault))

    def take_notices(self) -> list[Line]:
        notices, self._notices = self._notices, []
        return notices

    # Waiting

    async def key(self) -> Key:
        """The next key. News waits meanwhile."""
        while True:
            if key := await self._next(lambda: False):
                return key

    async def key_or_news(self) -> Key | None:
        """The next key, or None after `wake`."""
        key = await self._next(lambda: self._woken)
        if key is None:
            self._woken = False
        return key

    async def news(self, seconds: float | None = None) -> bool:
        """Wait for `wake` and leave the keys queued. False if the time runs out."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._until(lambda: self._woken)
        woken, self._woken = self._woken, False
        return woken

    async def finishes(self, work: "asyncio.Future[Any]", seconds: float | None = None) -> bool:
        """Wait for `work` unless a key comes first, which stays queued. A pipe's keys wait."""
        work.add_done_callback(lambda _: self._stirred.set())
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds if self.interactive else None):
                await self._until(lambda: work.done() or (self.interactive and bool(self._keys)))
        return work.done()

    # Answering

    def navigate(self, key: Key) -> bool:
        """Answer the keys that read the latest answer. False for any other key."""
        if key.name in (keys.UP, keys.DOWN):
            self.display.step(key.name == keys.DOWN)
        elif key.folded == REPEAT:
            self.display.repeat()
        elif key.name not in (keys.LEFT, keys.RIGHT):
            return False
        return True

    def refuse_key(self, key: Key, way_on: Line) -> None:
        """Say in one line that a key means nothing here, and what to do instead."""
        if key.name == keys.PASTE:
            cause = self.words.line("common-pasted")
        else:
            cause = self.words.line("common-wrong-key")
        self.display.refuse(self.words.line("common-refusal", cause=cause, way=way_on))

    async def _next(self, interrupted: Callable[[], bool]) -> Key | None:
        if not (self._keys or self._requested or interrupted()):
            self._requested = True
            self._keyboard.request()
        await self._until(lambda: bool(self._keys) or interrupted())
        # News that came before a pipe's key was asked for must be told before it.
        if not self._keys or (interrupted() and not self.interactive):
            return None
        key = self._keys.popleft()
        if key.name == keys.QUIT:
            raise Quit
        # A pipe's keys come faster than anyone listens, so they cut nothing.
        if self.interactive:
            self.outputs.hush()
        if key.name == keys.ASK_VOICE and self.ask_voice:
            await self._interrupt_with(self.ask_voice)
            return None
        return key

    async def _interrupt_with(self, question: Callable[[], Awaitable[None]]) -> None:
        answer, self.ask_voice = self.display.answer, None
        try:
            await question()
        finally:
            self.ask_voice = question
        self.display.present(answer)

    async def _until(self, ready: Callable[[], bool]) -> None:
        while not (self._failure or ready()):
            self._stirred.clear()
            await self._stirred.wait()
        if self._failure:
            failure, self._failure = self._failure, None
            raise failure
