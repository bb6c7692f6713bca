"""The conversation: keys in, answers out, and news that waits its turn."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from accessible_games.dialogue import keys
from accessible_games.dialogue.display import Display
from accessible_games.dialogue.guard import Guard
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.ports import Fault, Keyboard, Outputs, Screen
from accessible_games.dialogue.wording import Wording

REPEAT = "w"
READING_KEYS = (*keys.ARROWS, *keys.JUMPS, REPEAT)


class Quit(BaseException):
    """The player ends the program. Like `SystemExit`, it passes handlers for errors."""


class ToMainMenu(BaseException):
    """The player leaves a game that was begun from within other screens."""


def wrong_key(words: Wording, key: Key, way_on: Line, enough: bool = False) -> Line:
    """`way_on` is `enough` for a narrow display if it shows by itself that the key was wrong."""
    cause = words.line("common-pasted" if key.name == keys.PASTE else "common-wrong-key")
    return words.line("common-refusal", cause=cause, way=way_on, enough=enough)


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
        self.guard = Guard()
        self._keyboard = keyboard
        self._keys: deque[tuple[Key, float]] = deque()
        """Each with the time at which it was pressed."""
        self._requested = False
        self._notices: list[Line] = []
        self._woken = False
        self._failure: BaseException | None = None
        self._stirred = asyncio.Event()

    @property
    def interactive(self) -> bool:
        return self._keyboard.interactive

    @property
    def hasty(self) -> bool:
        """Whether the latest key came too soon to answer a question. A pipe's never do."""
        return self.interactive and self.guard.hasty

    @property
    def has_key(self) -> bool:
        return any(key.name != keys.WORD_END for key, _ in self._keys)

    # What arrives

    def press(self, key: Key) -> None:
        """A key that is held down acts once. One that reads repeats, but never piles up."""
        if key.held and (self._keys or key.name not in keys.REPEATING):
            return
        if key.name in (keys.POINT, keys.CLICK):
            # A key that still waits was meant for what is selected now.
            if self._keys or not self.display.select(key) or key.name == keys.POINT:
                return
            key = Key(keys.ROUTE, position=key.position, block=self.display.block)
        self._requested = False
        self._keys.append((key, self.guard.clock()))
        self._stirred.set()

    def wake(self) -> None:
        """There is news for whoever waits in `key_or_news` or `news`."""
        self._woken = True
        self._stirred.set()

    def fail(self, error: BaseException) -> None:
        """Raise an error from the background where the conversation waits."""
        self._failure = error
        self._stirred.set()

    def notify(self, lines: Sequence[Line], *, alone: bool = False) -> None:
        """Queue lines until no menu or entry is open, or the next menu opens."""
        self._notices += [replace(line, alone=True) for line in lines] if alone else lines
        self.wake()

    def report(self, fault: Fault) -> None:
        self.notify(self.words.fault(fault))

    def take_notices(self) -> list[Line]:
        notices, self._notices = self._notices, []
        return notices

    # Waiting

    async def key(self, *, text: bool = False) -> Key:
        """The next key. News waits meanwhile. Only `text` has a use for what closes a word."""
        while True:
            if key := await self._next(lambda: False, text):
                return key

    async def key_or_news(self) -> Key | None:
        """The next key, or None after `wake`."""
        while True:
            if key := await self._next(lambda: self._woken):
                return key
            if self._woken:
                self._woken = False
                return None

    async def news(self) -> None:
        """Wait for `wake` and leave the keys queued."""
        await self._until(lambda: self._woken)
        self._woken = False

    async def finishes(self, work: "asyncio.Future[Any]", seconds: float | None = None) -> bool:
        """Wait for `work` unless a key comes first, which stays queued. A pipe's keys wait."""
        work.add_done_callback(lambda _: self._stirred.set())
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds if self.interactive else None):
                await self._until(lambda: work.done() or (self.interactive and self.has_key))
        return work.done()

    # Answering

    def navigate(self, key: Key) -> bool:
        """Answer the keys that read the latest answer. False for any other key."""
        if key.name in keys.ARROWS:
            self.display.arrow(key.name)
        elif key.name in keys.JUMPS:
            self.display.jump(key.name)
        elif key.folded == REPEAT:
            self.display.repeat()
        elif key.name == keys.ENTER and self.display.cursor.on_more:
            self.display.turn_page()
        else:
            return False
        return True

    def refuse_key(self, key: Key, way_on: Line) -> None:
        """Say in one line that a key means nothing here, and what to do instead."""
        self.display.refuse(wrong_key(self.words, key, way_on))

    async def interrupt_for_voice(self) -> None:
        """Ask for the voice, and then show the latest answer again."""
        answer, question = self.display.answer, self.ask_voice
        self.ask_voice = None
        try:
            if question:
                await question()
        finally:
            self.ask_voice = question
        self.display.present(answer)

    async def _next(self, interrupted: Callable[[], bool], text: bool = False) -> Key | None:
        if not (self._keys or self._requested or interrupted()):
            self._requested = True
            self._keyboard.request()
        await self._until(lambda: bool(self._keys) or interrupted())
        # News that came before a pipe's key was asked for must be told before it.
        if not self._keys or (interrupted() and not self.interactive):
            return None
        key, pressed_at = self._keys.popleft()
        if key.name == keys.QUIT:
            raise Quit
        if key.name == keys.WORD_END:
            if not (text and key.text == "\n"):
                return key if text else None
            key = Key(keys.ENTER)
        if key.name == keys.ROUTE:
            if key.block and key.block != self.display.block:
                return None  # Its line was answered while it waited.
            meant = self.display.route(key)
            # It must not confirm an entry that is half typed.
            key = key if text and not self.display.answer.is_menu else meant
        self.guard.judge(key.name, pressed_at)
        # A pipe's keys come faster than anyone listens, so they cut nothing.
        if self.interactive:
            self.outputs.hush()
        if key.name == keys.TOO_LONG:
            self.display.refuse(self.words.line("common-too-long", longest=keys.LONGEST_TEXT))
            return None
        if key.name == keys.ASK_VOICE and self.ask_voice:
            await self.interrupt_for_voice()
            return None
        return key

    async def _until(self, ready: Callable[[], bool]) -> None:
        while not (self._failure or ready()):
            self._stirred.clear()
            await self._stirred.wait()
        if self._failure:
            failure, self._failure = self._failure, None
            raise failure
