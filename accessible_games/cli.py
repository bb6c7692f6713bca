"""Starts the program: the one place that picks concrete devices and files."""

import asyncio
import signal
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import Any, TextIO, TypeVar

from accessible_games.arguments import Arguments, BadArgument, parse
from accessible_games.devices.console.keyboard import TerminalKeyboard
from accessible_games.devices.console.pipe import PipeKeyboard
from accessible_games.devices.console.screen import PlainScreen, TerminalScreen
from accessible_games.devices.outputs import Devices
from accessible_games.dialogue import keys
from accessible_games.dialogue.dialogue import Dialogue, Quit
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.ports import Keyboard, Report, Screen
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts
from accessible_games.dialogue.wording import Wording
from accessible_games.games.lineup import Setup
from accessible_games.screens.context import Context
from accessible_games.screens.menus.main import crash_fault, main_menu
from accessible_games.screens.menus.voice_question import ask_voice
from accessible_games.storage.archive import Archive
from accessible_games.storage.folders import data_folder, settings_folder
from accessible_games.storage.settings_file import SettingsFile

T = TypeVar("T")

_BAD_ARGUMENT = 2
_GRACE_SECONDS = 1.0


def main(argv: Sequence[str] | None = None, texts: Texts | None = None) -> int:
    words = Wording(texts or Texts(), Settings())
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
    except BadArgument as bad:
        _print(sys.stderr, words.fault(bad.fault))
        return _BAD_ARGUMENT
    with suppress(KeyboardInterrupt):
        if arguments.command == "--help":
            _print(sys.stdout, words.prose("cli-help"))
        elif arguments.command == "--version":
            from importlib.metadata import version

            _print(sys.stdout, words.prose("cli-version", version=version("accessible-games")))
        elif arguments.command == "diagnose":
            return _diagnose(arguments, words)
        else:
            # Windows' default loop raises when a reset connection is closed, and stops listening
            # after a reset during accept. Elsewhere this loop is the default.
            with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
                return runner.run(_run(arguments, words))
    return 0


def _print(stream: TextIO, lines: Sequence[Line]) -> None:
    PlainScreen(stream).write([line.short for line in lines], 0, 0)


def _load_settings(arguments: Arguments, settings: Settings, report: Report) -> SettingsFile:
    """Fill `settings` from the file, and then from the command line."""
    file = SettingsFile(settings_folder(), report)
    vars(settings).update(vars(file.load()), **arguments.settings)
    return file


def _diagnose(arguments: Arguments, words: Wording) -> int:
    from accessible_games.devices.diagnose import diagnose

    _load_settings(arguments, words.settings, lambda fault: _print(sys.stdout, words.fault(fault)))
    return diagnose(words, lambda text: _print(sys.stdout, [Line(text, text)]))


async def _run(arguments: Arguments, words: Wording) -> int:
    """The conversation runs as a task of its own, so that a signal can end it anywhere."""
    loop = asyncio.get_running_loop()

    def take_key(key: Key) -> None:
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
    keyboard, screen = _console(lost=lambda: dialogue.fail(Quit()))
    outputs = Devices(words.texts, report, press)
    dialogue = Dialogue(keyboard, screen, outputs, words)
    settings, settings_file = words.settings, _load_settings(arguments, words.settings, report)
    if not keyboard.interactive and "voice" not in arguments.settings:
        settings.voice, settings.sounds = "aus", False
    context = Context(dialogue, settings_file, Archive(data_folder(), report), arguments.seed)
    conversation = loop.create_task(_converse(context, arguments))
    loop.set_exception_handler(fail)
    if sys.platform != "win32":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            loop.add_signal_handler(number, conversation.cancel)

    with closing(keyboard), closing(screen), closing(outputs), closing(context.archive):
        keyboard.start(press)
        try:
            with suppress(asyncio.CancelledError):
                await conversation
        except Exception as error:
            dialogue.report(crash_fault(context, error))
            return 1
        finally:
            farewell = [*dialogue.take_notices(), context.words.line("menu-goodbye")]
            screen.write([line.short for line in farewell], len(farewell) - 1, settings.width)
    return 0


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


def _console(lost: Callable[[], None]) -> tuple[Keyboard, Screen]:
    if sys.stdin is None or not sys.stdin.isatty():
        return PipeKeyboard(), PlainScreen(sys.stdout, lost)
    screen = TerminalScreen if sys.stdout.isatty() else PlainScreen
    return TerminalKeyboard(), screen(sys.stdout, lost)


async def _converse(context: Context, arguments: Arguments) -> None:
    dialogue = context.dialogue
    with suppress(Quit):
        if context.settings.voice == "auto":
            await ask_voice(context)
        dialogue.outputs.apply(context.settings)
        dialogue.ask_voice = partial(ask_voice, context)
        asked = arguments.command or arguments.resume
        await main_menu(context, partial(_obey, arguments) if asked else None)


async def _obey(arguments: Arguments, context: Context) -> None:
    from accessible_games.screens import starting

    listen = starting.Listen(arguments.address, arguments.port)
    if arguments.command == "beitreten":
        from accessible_games.screens.online.joining import join_table

        await join_table(context, arguments.address, arguments.name)
    elif arguments.resume:
        await starting.resume_latest(context, listen)
    elif arguments.players:
        setup = Setup(arguments.game, arguments.players, arguments.options)
        await starting.start(context, setup, listen)
    else:
        hosting = listen if arguments.command == "tisch" else None
        await starting.set_up_and_play(context, arguments.game, arguments.options, hosting)
