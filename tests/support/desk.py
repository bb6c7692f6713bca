"""The real screens in this process, with spies in place of the devices."""

import asyncio
import re
from contextlib import suppress
from functools import cache, partial

from accessible_games.dialogue import keys
from accessible_games.dialogue.dialogue import Dialogue, Quit
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.loop import Loop
from accessible_games.dialogue.ports import Speaker
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts
from accessible_games.dialogue.wording import Wording
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.screens.context import Context
from accessible_games.screens.menus.voice_question import ask_voice
from accessible_games.screens.starting import start
from accessible_games.storage.archive import Archive
from accessible_games.storage.settings_file import SettingsFile


@cache
def german():
    return Texts()


def players(*names):
    """A name for a person, or ":level" for a computer."""
    return tuple(Player("", Kind.COMPUTER, n[1:]) if n[:1] == ":" else Player(n) for n in names)


def game(name, *names, braille_secrets=False, **options):
    """A screen that starts this game at once. A list of Skat is short unless asked for."""
    options = ({"deals": 2} if name == "skat" else {}) | options
    setup = Setup(name, players(*names), options, braille_secrets=braille_secrets)
    return partial(start, setup=setup)


class SpyScreen:
    def __init__(self, window=False, rows=99):
        self.printed = []
        """Every line since the last erasure."""
        self.writes = []
        """The lines of each write, and the focus line after it."""
        self.erasures = 0
        self.lines = []
        """Those among which the cursor moves."""
        self.block = 0
        self.blocks = {}
        """In a `window`, the lines by their block's number."""
        self.focus = None
        self.pointed = None
        """The column of the last cell explored, and the words for a screen reader."""
        self._window, self._rows = window, rows

    def fits(self, lines):
        return len(lines) <= self._rows

    def write(self, lines, cursor, cells, extend=False):
        self.printed += lines
        self.block += self._window and not extend
        self.lines = self.blocks[self.block] = [*self.lines, *lines] if extend else list(lines)
        self.focus = self.lines[cursor]
        self.writes.append((list(lines), self.focus))

    def move(self, cursor, cells):
        self.write([], cursor, cells, extend=True)

    def land(self, lines, cursor, cells):
        self.write([lines[cursor]], 0, cells)
        self.lines = self.blocks[self.block] = list(lines)

    def point(self, cursor, column, cells, words=""):
        self.move(cursor, cells)
        self.pointed = column, words

    def echo(self, line, fresh, column=None):
        self.write([line], 0, 0)
        self.column = column

    def erase(self):
        self.printed = []
        self.erasures += 1


class SpyOutputs:
    """Records speech, braille and sounds apart."""

    in_window = needs_key = False

    def __init__(self, channels, has_braille):
        self.channels = channels
        self.has_braille = has_braille
        self.voice = None
        self.cells = None
        self.spoken, self.brailled, self.sounds, self.applied = [], [], [], []
        self.hushes = 0

    def apply(self, settings):
        self.voice = settings.voice if settings.voice in self.channels else None
        self.applied.append(Settings(**vars(settings)))

    async def settled(self):
        pass

    async def find_voices(self):
        return self.channels

    async def find_braille(self):
        return self.has_braille

    async def reader_needs_key(self):
        return self.needs_key

    def retry(self):
        pass

    def speakers(self):
        return [Speaker("de+f1", "Frau"), Speaker("de+m1", "Mann")]

    def speak(self, text):
        self.spoken.append(text)

    def hush(self):
        self.hushes += 1

    def braille(self, text, tactile=None, secret=False, cursor=None):
        self.brailled.append((text, tactile, secret))

    def forget_secret(self):
        self.brailled.append(("", None, False))

    def play(self, sound):
        self.sounds.append(sound.name)


class Desk:
    """Each `press` runs the program until it wants the next key.

    Like a pipe's, the keys wait for the computer's move, unless the desk is `interactive`.
    """

    def __init__(
        self,
        home,
        screen,
        *,
        seed=1,
        interactive=False,
        channels=("speechd", "pyttsx3"),
        has_braille=True,
        texts=None,
        window=False,
        rows=99,
        **settings,
    ):
        self.interactive = interactive
        self.loop = Loop()
        self.screen = SpyScreen(window, rows)
        self.outputs = SpyOutputs(channels, has_braille)
        self.settings = Settings(**{"voice": "speechd", **settings})
        self.outputs.apply(self.settings)
        words = Wording(texts or german(), self.settings)
        self.dialogue = Dialogue(self, self.screen, self.outputs, words)
        self.now, self.pause = 0.0, 1.0
        """The guard's clock, and how far it moves before each key."""
        self.dialogue.guard.clock = lambda: self.now
        report = self.dialogue.report
        self.context = Context(
            self.dialogue, SettingsFile(home, report), Archive(home, report), seed
        )
        self.dialogue.ask_voice = partial(ask_voice, self.context)
        self.loop.set_exception_handler(lambda _, why: self.dialogue.fail(why["exception"]))
        self.result = None
        self._wants_key = asyncio.Event()
        self._task = self.loop.create_task(self._run(screen))
        self._until(self._wants_key.is_set)

    def request(self):
        self._wants_key.set()

    @property
    def focus(self):
        return self.screen.focus

    @property
    def ended(self):
        return self._task.done()

    def press(self, *names):
        """Press keys by name, and return the lines that the last one brought."""
        for name in names:
            assert not self.ended, f"the screen had ended before {name!r}"
            before = len(self.screen.writes)
            self._wants_key.clear()
            self.now += self.pause
            self.dialogue.press(name if isinstance(name, Key) else Key(name))
            self._until(self._wants_key.is_set)
        return [line for lines, _ in self.screen.writes[before:] for line in lines]

    def route(self, name, text, offset=0, block=None):
        """Send `POINT` or `CLICK` at the latest printing of `text`. Returns the new lines."""
        blocks = [block] if block else reversed(self.screen.blocks)
        places = ((b, *each) for b in blocks for each in enumerate(self.screen.blocks[b]))
        block, row, line = next(place for place in places if text in place[2])
        before = len(self.screen.writes)
        self.now += self.pause
        self.dialogue.press(Key(name, position=line.index(text) + offset, block=block, row=row))
        if self.dialogue._keys:
            self._wants_key.clear()
            self._until(self._wants_key.is_set)
        return [line for lines, _ in self.screen.writes[before:] for line in lines]

    def type(self, text):
        return self.press(*text, keys.ENTER)

    def go_to(self, text):
        """Down to the line that holds `text`."""
        for _ in range(100):
            self.press(keys.DOWN)
            if text in self.focus:
                return
        raise AssertionError(f"no {text!r} in {self.screen.lines}")

    def choose(self, text):
        self.go_to(text)
        return self.press(keys.ENTER)

    def confirm_test_word(self):
        """Take the word that the braille display shows."""
        word = re.search(r"(?:Testwort|Wähle) (\w+)", self.outputs.brailled[-1][0])[1]
        return self.choose(word)

    def wait_for(self, text):
        """For later news, at an interactive desk."""
        self._until(lambda: text in self.focus)

    def wait_for_disk(self):
        self.context.archive._worker.now(lambda: None)

    def close(self):
        if not self.ended:
            self.dialogue.fail(Quit())
            self._until(lambda: False)
        self.context.archive.close()
        self.loop.close()

    async def _run(self, screen):
        try:
            with suppress(Quit):
                self.result = await screen(self.context)
        finally:
            self._wants_key.set()

    def _until(self, ready):
        async def wait():
            async with asyncio.timeout(120):
                await asyncio.sleep(0)
                while not (ready() or self.ended):
                    if self._wants_key.is_set():
                        await asyncio.sleep(0.002)
                    else:
                        await self._wants_key.wait()

        self.loop.run_until_complete(wait())
        if self.ended:
            self.wait_for_disk()
            self._task.result()
