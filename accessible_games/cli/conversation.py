"""Joins a keyboard, a screen, the outputs and the files to one conversation, and runs it."""

import asyncio
import threading
from collections.abc import Callable, Coroutine, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import Any, TypeVar

from accessible_games.arguments import Arguments
from accessible_games.cli.ending import Ending
from accessible_games.devices.outputs import Devices
from accessible_games.dialogue import keys
from accessible_games.dialogue.dialogue import Dialogue, Quit
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.ports import Keyboard, Press, Report, Screen
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.wording import Wording
from accessible_games.games.lineup import Setup
from accessible_games.screens.context import Context
from accessible_games.screens.menus.main import crash_fault, main_menu
from accessible_games.screens.menus.voice_question import ask_voice
from accessible_games.screens.storing import finish_storing, tell_progress
from accessible_games.storage.archive import Archive
from accessible_games.storage.folders import data_folder, settings_folder
from accessible_games.storage.settings_file import SettingsFile

T = TypeVar("T")

_GRACE_SECONDS = 0.1


class Conversation:
    """Lives on the event loop. The caller starts the keyboard, with `press`."""

    def __init__(
        self,
        arguments: Arguments,
        words: Wording,
        keyboard: Keyboard,
        screen: Screen,
        bell: Callable[[], None],
        *,
        note_key: Press = lambda key: None,
        in_window: bool = False,
    ) -> None:
        self._loop = loop = asyncio.get_running_loop()
        self.status = 0
        self._screen = screen
        self._note_key = note_key
        self._may_welcome = keyboard.interactive and not arguments.players
        """For the whole run, since a window that is not closed after all plays anew."""
        self._grace: asyncio.TimerHandle | None = None
        self.press = _on_loop(loop, self._take_key)
        report: Report = _on_loop(loop, lambda fault: dialogue.report(fault))
        ring: Callable[[None], None] = _on_loop(loop, lambda _: bell())
        self.outputs = Devices(
            words.texts, report, self.press, lambda: ring(None), in_window=in_window
        )
        dialogue = Dialogue(keyboard, screen, self.outputs, words)
        settings_file = _load_settings(arguments, words.settings, report)
        if not keyboard.interactive and "voice" not in arguments.settings:
            words.settings.voice, words.settings.sounds = "aus", False
        archive = Archive(data_folder(), report, _on_loop(loop, partial(tell_progress, dialogue)))
        self.context = Context(dialogue, settings_file, archive, arguments.seed)

    async def run(self, talk: Coroutine[object, object, None]) -> Ending:
        """`talk` is a task of its own, so that a signal can end it anywhere."""
        context, dialogue = self.context, self.context.dialogue
        self._task = self._loop.create_task(talk)
        self._loop.set_exception_handler(self._fail)
        with closing(self.outputs), closing(context.archive):
            try:
                with suppress(asyncio.CancelledError, Quit):
                    await self._task
            except Exception as error:
                dialogue.report(crash_fault(context, error))
                self.status = 1
            await finish_storing(context.archive, context.settings_file)
            notices = dialogue.take_notices()
            farewell = [line.short for line in (*notices, context.words.line("menu-goodbye"))]
            self._screen.write(farewell, len(notices), context.settings.width)
        return Ending(self.status, notices)

    async def play(self, arguments: Arguments) -> None:
        """Do what the command line asks for, and go on until the player quits."""
        context = self.context
        with suppress(asyncio.CancelledError, Quit):
            if context.settings.voice == "auto" and not self.outputs.in_window:
                await ask_voice(context)
            await self.start_outputs()
            context.dialogue.ask_voice = partial(ask_voice, context)
            if self._may_welcome and context.settings.first_questions:
                await _welcome(arguments, context)
            asked = arguments.command or arguments.resume
            await main_menu(context, partial(_start, arguments) if asked else None)
        if self._grace:
            self._grace.cancel()
            self._grace = None

    async def start_outputs(self) -> None:
        self.outputs.apply(self.context.settings)
        await self.outputs.settled()

    def cancel(self) -> None:
        self._task.cancel()

    def _take_key(self, key: Key) -> None:
        dialogue = self.context.dialogue
        self._note_key(key)
        dialogue.press(key)
        if key.name == keys.TOO_LONG and not dialogue.interactive:
            self.status = 2  # A script should see that its keys were not played.
        if key.name == keys.QUIT and dialogue.interactive and not self._grace:
            # Earlier keys get their turn first, but Ctrl+C also ends a wait that takes no keys.
            self._grace = self._loop.call_later(_GRACE_SECONDS, self.cancel)

    def _fail(self, _: object, details: dict[str, Any]) -> None:
        """An error in a callback, such as a computer's move, is raised in the conversation."""
        if isinstance(error := details.get("exception"), Exception) and "handle" in details:
            self.context.dialogue.fail(error)


def run_diagnosis(
    arguments: Arguments, words: Wording, show: Callable[[Sequence[Line]], None]
) -> Ending:
    """Blocks, and shows its lines as they come."""
    from accessible_games.devices.diagnose import diagnose

    told: list[Line] = []

    def tell(lines: Sequence[Line]) -> None:
        told.extend(lines)
        show(lines)

    _load_settings(arguments, words.settings, lambda fault: tell(words.fault(fault)))
    return Ending(diagnose(words, lambda text: tell([Line(text, text)])), told)


def _load_settings(arguments: Arguments, settings: Settings, report: Report) -> SettingsFile:
    """Fill `settings` from the file, and then from the command line."""
    file = SettingsFile(settings_folder(), report)
    vars(settings).update(vars(file.load()), **arguments.settings)
    return file


def _on_loop(loop: asyncio.AbstractEventLoop, receive: Callable[[T], None]) -> Callable[[T], None]:
    """Lets any thread call `receive`. The loop's own thread does so without delay."""
    own_thread = threading.get_ident()

    def send(value: T) -> None:
        if threading.get_ident() == own_thread and loop.is_running():
            receive(value)
        else:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(receive, value)

    return send


async def _welcome(arguments: Arguments, context: Context) -> None:
    from accessible_games.screens.menus.first_start import ask_first_questions

    # A table cannot do without a name, so it asks for one itself.
    has_name = bool(arguments.name) or arguments.command in ("tisch", "beitreten")
    await ask_first_questions(context, name=not has_name, width="width" not in arguments.settings)


async def _start(arguments: Arguments, context: Context) -> None:
    from accessible_games.screens import starting

    listen = starting.Listen(arguments.address, arguments.port, arguments.internet)
    if arguments.command == "beitreten":
        from accessible_games.screens.online.joining import join_table

        await join_table(context, arguments.address, arguments.name, arguments.watch)
    elif arguments.command == "aufgaben":
        from accessible_games.screens.puzzles.menu import first_puzzles

        await first_puzzles(context)
    elif arguments.command == "heute":
        from accessible_games.screens.today.menu import today_menu

        await today_menu(context, arguments.name)
    elif arguments.resume:
        await starting.resume_latest(context, listen)
    elif arguments.players:
        setup = Setup(arguments.game, arguments.players, arguments.options)
        await starting.start(context, setup, listen)
    else:
        hosting = listen if arguments.command == "tisch" else None
        await starting.set_up_and_play(context, arguments.game, arguments.options, hosting)
