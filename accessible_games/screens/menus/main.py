"""The main menu. Each screen behind it is imported when it is first chosen, for a fast start."""

from collections.abc import Awaitable, Callable
from functools import partial

from accessible_games.dialogue.dialogue import Quit, ToMainMenu
from accessible_games.dialogue.menu import HELP_KEYS, Entry, choose, confirm
from accessible_games.dialogue.ports import Fault
from accessible_games.screens.context import Context
from accessible_games.screens.menus.games import game_entries
from accessible_games.screens.storing import may_quit
from accessible_games.storage.crash_log import log_exception

Destination = Callable[[Context], Awaitable[None]]


async def main_menu(context: Context, first: Destination | None = None) -> None:
    """Runs until `Quit`. `first` is what the command line asks for."""
    action = first or await _ask(context)
    while True:
        try:
            await action(context)
        except ToMainMenu:
            pass
        except Exception as error:
            context.dialogue.report(crash_fault(context, error))
        action = await _ask(context)


def crash_fault(context: Context, error: Exception) -> Fault:
    log = log_exception(context.archive.folder, error)
    return Fault("menu-crash", {"log": str(log)}) if log else Fault("menu-crash-unlogged")


async def _ask(context: Context) -> Destination:
    say = context.words.line
    entries: list[Entry[Destination]] = game_entries(
        context.words, lambda name: partial(_new_game, name=name)
    )
    entries += [
        Entry(say("menu-today"), _today, ("t",)),
        Entry(say("menu-resume"), _resume),
        Entry(say("menu-host"), _host),
        Entry(say("menu-join"), _join),
        Entry(say("menu-statistics"), _statistics),
        Entry(say("menu-settings"), _settings),
        Entry(say("menu-help"), _help, HELP_KEYS),
        Entry(say("menu-quit-key"), _quit, ("0",)),
    ]
    return await choose(context.dialogue, say("menu-title"), entries, whole=True) or _ask_to_quit


async def _new_game(context: Context, name: str) -> None:
    from accessible_games.screens.starting import set_up_and_play

    await set_up_and_play(context, name)


async def _today(context: Context) -> None:
    from accessible_games.screens.today.menu import today_menu

    await today_menu(context)


async def _resume(context: Context) -> None:
    from accessible_games.screens.starting import resume_chosen

    await resume_chosen(context)


async def _host(context: Context) -> None:
    from accessible_games.screens.starting import choose_and_host

    await choose_and_host(context)


async def _join(context: Context) -> None:
    from accessible_games.screens.online.joining import join_table

    await join_table(context, None, None)


async def _statistics(context: Context) -> None:
    from accessible_games.screens.menus.statistics import statistics_menu

    await statistics_menu(context)


async def _settings(context: Context) -> None:
    from accessible_games.screens.menus.settings import settings_menu

    await settings_menu(context)


async def _help(context: Context) -> None:
    from accessible_games.screens.menus.help import help_menu

    await help_menu(context)


async def _ask_to_quit(context: Context) -> None:
    say = context.words.line
    if await confirm(context.dialogue, say("menu-ask-quit"), say("menu-stay"), say("menu-quit")):
        await _quit(context)


async def _quit(context: Context) -> None:
    if await may_quit(context.dialogue, context.archive):
        raise Quit
