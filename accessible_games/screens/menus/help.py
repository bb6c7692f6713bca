"""The main menu's help: how the program is worked, and each game's rules and guided game."""

from accessible_games.dialogue.menu import Entry, choose, read
from accessible_games.games.registry import GAMES, load_game
from accessible_games.screens.context import Context
from accessible_games.screens.guided_game import guided_game
from accessible_games.screens.menus.rules import rule_pages


async def help_menu(context: Context) -> None:
    dialogue, say = context.dialogue, context.words.line
    entries = [Entry(say("help-basics-title"), "")]
    entries += [Entry(say(f"common-game-{name}"), name) for name in GAMES]
    while (name := await choose(dialogue, say("help-title"), entries)) is not None:
        if name:
            await _game_help(context, name)
        else:
            await read(dialogue, context.words.prose("help-basics"))


async def _game_help(context: Context, name: str) -> None:
    dialogue, say, game = context.dialogue, context.words.line, load_game(name)
    title = say("help-for", game=say(f"common-game-{name}"))
    entries = [Entry(say("play-rules"), False), Entry(say("help-guided"), True)]
    while (guided := await choose(dialogue, title, entries)) is not None:
        await (guided_game(context, game) if guided else rule_pages(dialogue, game))
