"""The main menu's help: the basics, each game's rules and guided game, and the manual."""

from collections.abc import Awaitable, Callable
from functools import partial

from accessible_games.dialogue.menu import Entry, choose, read
from accessible_games.games.registry import load_game
from accessible_games.screens.context import Context
from accessible_games.screens.guided_game import guided_game
from accessible_games.screens.manual.opening import open_manual
from accessible_games.screens.menus.games import game_entries
from accessible_games.screens.menus.rules import rule_pages

_Topic = Callable[[Context], Awaitable[None]]


async def help_menu(context: Context) -> None:
    words = context.words
    entries: list[Entry[_Topic]] = [Entry(words.line("help-basics-title"), _basics)]
    entries += game_entries(words, _game_topic)
    entries.append(Entry(words.line("manual-entry"), open_manual, ("a",)))
    while topic := await choose(context.dialogue, words.line("help-title"), entries):
        await topic(context)


async def _basics(context: Context) -> None:
    await read(context.dialogue, context.words.prose("help-basics"))


def _game_topic(name: str) -> _Topic:
    return partial(_game_help, name=name)


async def _game_help(context: Context, name: str) -> None:
    dialogue, say, game = context.dialogue, context.words.line, load_game(name)
    title = say("help-for", game=say(f"common-game-{name}"))
    entries = [Entry(say("play-rules"), False), Entry(say("help-guided"), True)]
    while (guided := await choose(dialogue, title, entries)) is not None:
        await (guided_game(context, game) if guided else rule_pages(dialogue, game))
