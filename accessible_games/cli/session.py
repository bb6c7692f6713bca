"""Joins the console, the outputs and the files to one conversation, and runs it."""

import asyncio
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from typing import Any, TypeVar

from accessible_games.arguments import Arguments
from accessible_games.cli.ending import Ending
from accessible_games.devices.console.console import Console
from accessible_games.devices.outputs import Devices
from accessible_games.dialogue import keys
from accessible_games.dialogue.dialogue import Dialogue, Quit
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.ports import Report
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.wording import Wording
from accessible_games.games.lineup import Setup
from accessible_games.screens.context import Context
from accessible_games.screens.menus.main import crash_fault, main_menu
from accessible_games.screens.menus.voice_question import ask_voice
from accessible_games.screens.storing import finish_storing
from accessible_games.storage.archive import Archive
from accessible_games.storage.folders import data_folder, settings_folder
from accessible_games.storage.settings_file import SettingsFile

T = TypeVar("T")

_GRACE_SECONDS = 1.0


def load_settings(arguments: Arguments, settings: Settings, report: Report) -> SettingsFile:
    """Fill `settings` from the file, and then from the command line."""
    file = SettingsFile(settings_folder(), report)
    vars(settings).update(vars(file.load()), **arguments.settings)
    return file


async def run(arguments: Arguments, words: Wording, console: Console) -> Ending:
    """The conversation runs as a task of its own, so that a signal can end it anywhere."""
    loop = asyncio.get_running_loop()
    keyboard, screen = console.keyboard, console.screen

    def take_key(key: Key) -> None:
        screen.note_key(key)
        dialogue.press(key)
        if key.name == keys.QUIT and keyboard.interactive:
            # Earlier keys get their turn first, but Ctrl+C also ends a wait that takes no keys.
            loop.call_later(_GRACE_SECONDS, conversation.cancel)

    def fail(_: object, details: dict[str, Any]) -> None:
        """An error in a callback, such as a computer's move, is raised in the conversation."""
        if isinstance(error := details.get("exception"), Exception) and "handle" in details:
            dialogue.fail(error)

    press = _on_loop(loop, take_key)
    report: Report = _on_loop(loop, lambda fault: dialogue.report(fault))
    ring: Callable[[None], None] = _on_loop(loop, lambda _: screen.bell())
    outputs = Devices(words.texts, report, press, lambda: ring(None))
    dialogue = Dialogue(keyboard, screen, outputs, words)
    settings, settings_file = words.settings, load_settings(arguments, words.settings, report)
    if not keyboard.interactive and "voice" not in arguments.settings:
        settings.voice, settings.sounds = "aus", False
    context = Context(dialogue, settings_file, Archive(data_folder(), report), arguments.seed)
    conversation = loop.create_task(_converse(context, arguments, outputs))
    loop.set_exception_handler(fail)
    console.on_end = conversation.cancel
    console.on_lost = lambda: dialogue.fail(Quit())
    console.on_focus = outputs.focus

    status = 0
    with closing(outputs), closing(context.archive):
        console.listen(press)
        try:
            with suppress(asyncio.CancelledError):
                await conversation
        except Exception as error:
            dialogue.report(crash_fault(context, error))
            status = 1
        await finish_storing(context.archive, settings_file)
        notices = dialogue.take_notices()
        farewell = [*notices, words.line("menu-goodbye")]
        screen.write([line.short for line in farewell], len(notices), settings.width)
    return Ending(status, has_message=bool(notices))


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


async def _converse(context: Context, arguments: Arguments, outputs: Devices) -> None:
    dialogue = context.dialogue
    with suppress(Quit):
        if context.settings.voice == "auto":
            await ask_voice(context)
        outputs.apply(context.settings)
        await outputs.settled()
        dialogue.ask_voice = partial(ask_voice, context)
        asked = arguments.command or arguments.resume
        await main_menu(context, partial(_start, arguments) if asked else None)


async def _start(arguments: Arguments, context: Context) -> None:
    from accessible_games.screens import starting

    listen = starting.Listen(arguments.address, arguments.port, arguments.internet)
    if arguments.command == "beitreten":
        from accessible_games.screens.online.joining import join_table

        await join_table(context, arguments.address, arguments.name, arguments.watch)
    elif arguments.command == "aufgaben":
        from accessible_games.screens.puzzles.menu import first_puzzles

        await first_puzzles(context)
    elif arguments.resume:
        await starting.resume_latest(context, listen)
    elif arguments.players:
        setup = Setup(arguments.game, arguments.players, arguments.options)
        await starting.start(context, setup, listen)
    else:
        hosting = listen if arguments.command == "tisch" else None
        await starting.set_up_and_play(context, arguments.game, arguments.options, hosting)
