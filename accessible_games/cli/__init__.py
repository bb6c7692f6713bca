"""Starts the program. Only this package picks concrete devices and files."""

import asyncio
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO

from accessible_games.arguments import Arguments, BadArgument, parse
from accessible_games.cli.ending import Ending
from accessible_games.devices.console.console import Console, window_closes_at_exit
from accessible_games.devices.console.screen import PlainScreen
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts
from accessible_games.dialogue.wording import Wording

_BAD_ARGUMENT = 2


def main(argv: Sequence[str] | None = None, texts: Texts | None = None) -> int:
    words = Wording(texts or Texts(), Settings())
    ending = Ending(0, has_message=False)
    with suppress(KeyboardInterrupt):
        ending = _obey(sys.argv[1:] if argv is None else argv, words)
        if ending.has_message and window_closes_at_exit():
            print(words.text("console-close"), end="", flush=True)
            sys.stdin.buffer.readline()
    return ending.status


def _obey(argv: Sequence[str], words: Wording) -> Ending:
    try:
        arguments = parse(argv, words.texts)
    except BadArgument as bad:
        _print(sys.stderr, words.fault(bad.fault))
        return Ending(_BAD_ARGUMENT)
    if arguments.command == "--help":
        _print(sys.stdout, words.prose("cli-help"))
        return Ending(0)
    if arguments.command == "--version":
        from importlib.metadata import version

        _print(sys.stdout, words.prose("cli-version", version=version("accessible-games")))
        return Ending(0)
    if arguments.command == "diagnose":
        return Ending(_diagnose(arguments, words))
    # Windows' default loop raises when a reset connection is closed, and stops listening
    # after a reset during accept. Elsewhere this loop is the default.
    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        return runner.run(_play(arguments, words))


def _print(stream: TextIO, lines: Sequence[Line]) -> None:
    PlainScreen(stream).write([line.short for line in lines], 0, 0)


def _diagnose(arguments: Arguments, words: Wording) -> int:
    from accessible_games.cli.session import load_settings
    from accessible_games.devices.diagnose import diagnose

    load_settings(arguments, words.settings, lambda fault: _print(sys.stdout, words.fault(fault)))
    return diagnose(words, lambda text: _print(sys.stdout, [Line(text, text)]))


async def _play(arguments: Arguments, words: Wording) -> Ending:
    console = Console(words.text("console-title"))
    with console.opened():
        # Imported late: meanwhile a screen reader takes in the new title and the scroll.
        from accessible_games.cli.session import run

        return await run(arguments, words, console)
