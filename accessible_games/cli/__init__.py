"""Starts the program. Only this package picks concrete devices and files."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO

from accessible_games.arguments import Arguments, BadArgument, parse, wants_window
from accessible_games.cli.ending import Ending
from accessible_games.devices.console.console import Console, window_closes_at_exit
from accessible_games.devices.console.screen import PlainScreen
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.loop import run
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts
from accessible_games.dialogue.wording import Wording

_BAD_ARGUMENT = 2


def main(argv: Sequence[str] | None = None, texts: Texts | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    words = Wording(texts or Texts(), Settings())
    ending = Ending(0)
    with suppress(KeyboardInterrupt):
        request = _understand(argv, words)
        if sys.platform == "win32" and wants_window(argv):
            return run(_in_window(request, words)).status
        ending = _in_terminal(request, words)
        if ending.message and window_closes_at_exit():
            print(words.text("console-close"), end="", flush=True)
            sys.stdin.buffer.readline()
    return ending.status


def _understand(argv: Sequence[str], words: Wording) -> Arguments | Ending:
    """An ending if a text is all the answer."""
    if sys.platform != "win32" and wants_window(argv):
        return Ending(_BAD_ARGUMENT, words.prose("cli-no-window"))
    try:
        arguments = parse(argv, words.texts)
    except BadArgument as bad:
        return Ending(_BAD_ARGUMENT, words.fault(bad.fault))
    if arguments.command == "--help":
        return Ending(0, words.prose("cli-help"))
    if arguments.command == "--version":
        from importlib.metadata import version

        return Ending(0, words.prose("cli-version", version=version("accessible-games")))
    return arguments


def _in_terminal(request: Arguments | Ending, words: Wording) -> Ending:
    if isinstance(request, Ending):
        _print(sys.stderr if request.status else sys.stdout, request.message)
        return request
    if request.command == "diagnose":
        from accessible_games.cli.conversation import run_diagnosis

        return run_diagnosis(request, words, lambda lines: _print(sys.stdout, lines))
    return run(_play(request, words))


def _print(stream: TextIO, lines: Sequence[Line]) -> None:
    PlainScreen(stream).write([line.short for line in lines], 0, 0)


async def _play(arguments: Arguments, words: Wording) -> Ending:
    console = Console(words.text("console-title"))
    with console.opened():
        # Imported late: meanwhile a screen reader takes in the new title and the scroll.
        from accessible_games.cli.conversation import Conversation
        from accessible_games.dialogue.dialogue import Quit

        keyboard, screen = console.keyboard, console.screen
        conversation = Conversation(
            arguments, words, keyboard, screen, screen.bell, note_key=screen.note_key
        )
        console.on_end = conversation.cancel
        console.on_lost = lambda: conversation.context.dialogue.fail(Quit())
        console.on_focus = conversation.outputs.focus
        console.listen(conversation.press)
        return await conversation.run(conversation.play(arguments))


if sys.platform == "win32":

    async def _in_window(request: Arguments | Ending, words: Wording) -> Ending:
        from accessible_games.devices.window.window import Window

        window = Window(words)
        with window.opened():
            # Imported late: meanwhile a screen reader names the window, which cuts other speech.
            from accessible_games.cli.window import obey

            return await obey(request, words, window)
