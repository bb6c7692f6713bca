"""An evening as the host: open the table, wait for the guests, play one game after another."""

from functools import partial

from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import confirm
from accessible_games.network.host.host import Host
from accessible_games.screens.context import Context
from accessible_games.screens.online.chat import Chat
from accessible_games.screens.online.entrance import Entrance
from accessible_games.screens.online.guest_menu import GuestMenu
from accessible_games.screens.online.next_game import NextGame
from accessible_games.screens.online.roster import score_lines, waiting_line
from accessible_games.screens.online.waiting import hold_last_word
from accessible_games.screens.online.waiting_room import WaitingRoom
from accessible_games.screens.play.company import Company
from accessible_games.screens.play.screen import play
from accessible_games.table.news import Inbox
from accessible_games.table.table import Table


async def host_table(
    context: Context, table: Table, address: str | None, port: int | None, internet: bool = False
) -> None:
    """Until the host closes it to the guests. The caller closes `table`."""
    dialogue, say = context.dialogue, context.words.line
    inbox, chat = Inbox(dialogue.wake), Chat(dialogue, hosting=True)
    host = Host(table, inbox, chat.hear, context.words.text("setup-computer-names").split())
    entrance = Entrance(context, host)
    try:
        opened = await entrance.open(address, port, internet)
        if opened:
            await _entertain(context, host, entrance, inbox, chat)
    finally:
        await host.close()
    if opened:
        dialogue.notify([say("net-table-closed")])
    else:
        await hold_last_word(dialogue)


async def _entertain(
    context: Context, host: Host, entrance: Entrance, inbox: Inbox, chat: Chat
) -> None:
    dialogue, words, say = context.dialogue, context.words, context.words.line

    def status() -> Line:
        return waiting_line(words, host.roster.members)

    question = say("net-close-question"), say("net-stay"), say("net-close")
    company = Company(
        commands=[
            chat.command(host),
            Command(("g",), say("net-key-host"), GuestMenu(dialogue, host, entrance).run),
            Command(("n",), say("net-key-unlock"), entrance.unlock),
        ],
        score=partial(score_lines, words, host),
        endings=NextGame(context, host).commands(),
        may_leave=partial(confirm, dialogue, *question),
    )
    game = say(f"common-game-{host.table.game.rules.name}")
    opened = [say("net-opened", game=game), status(), say("net-opened-keys")]
    dialogue.display.tell([*dialogue.take_notices(), *opened, *entrance.lines()])
    if await WaitingRoom(dialogue, status, company).wait(lambda: inbox.news):
        await play(context, host.table, inbox, company)
