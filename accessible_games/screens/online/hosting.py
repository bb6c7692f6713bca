"""Opening a table for guests, and looking after them."""

import errno
from functools import partial

from accessible_games.dialogue.answer import Answer
from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import Entry, choose
from accessible_games.dialogue.ports import Fault
from accessible_games.network.address import home_address
from accessible_games.network.host import Host
from accessible_games.network.place import Place
from accessible_games.screens.context import Context
from accessible_games.screens.online.chat import Chat
from accessible_games.screens.online.waiting_room import (
    WaitingRoom,
    address_line,
    hold_last_word,
    member_lines,
    waiting_line,
)
from accessible_games.screens.play.screen import play
from accessible_games.table.news import Inbox
from accessible_games.table.table import Table

_EVERY_NETWORK = "0.0.0.0"
"""Not the home network's address alone, so that guests can come through a VPN too."""
_CAUSES: dict[int | None, str] = {errno.EADDRINUSE: "taken", errno.EACCES: "forbidden"}


async def host_table(
    context: Context, table: Table, address: str | None, port: int | None, internet: bool = False
) -> None:
    """Wait for the guests, then play until the host leaves. The caller closes the table."""
    dialogue = context.dialogue
    inbox, chat = Inbox(dialogue.wake), Chat(dialogue, hosting=True)
    host = Host(table, inbox, chat.hear, context.words.text("setup-computer-names").split())
    address = address or _EVERY_NETWORK
    try:
        port = await host.open(address, port)
    except (OSError, UnicodeError) as error:
        cause = _CAUSES.get(getattr(error, "errno", None), "address")
        dialogue.report(Fault(f"net-unopened-{cause}", {"address": address, "port": str(port)}))
        await hold_last_word(dialogue)
        return
    try:
        desk = _Desk(dialogue, host, home_address() if address == _EVERY_NETWORK else address, port)
        extras = [
            chat.command(host),
            Command(("g",), context.words.line("net-key-host"), desk.menu),
        ]
        desk.announce()
        room = WaitingRoom(dialogue, desk.status, extras, context.words.line("net-close-question"))
        # A host without a seat gets no news, and stays in the waiting room.
        if await room.wait(lambda: inbox.news):
            await play(context, table, inbox, extras)
    finally:
        await host.close()
    dialogue.notify([context.words.line("net-table-closed")])


class _Desk:
    """What the host can learn and decide about the table."""

    def __init__(self, dialogue: Dialogue, host: Host, address: str | None, port: int) -> None:
        self._dialogue = dialogue
        self._words = dialogue.words
        self._say = dialogue.words.line
        self._host = host
        if address:
            self._address = [address_line(self._words, address, port)]
        else:
            self._address = self._words.prose("net-no-network", port=str(port))

    def announce(self) -> None:
        game = self._say(f"common-game-{self._host.table.game.rules.name}")
        opened = [self._say("net-opened", game=game), self.status(), self._say("net-opened-keys")]
        self._dialogue.display.tell([*self._dialogue.take_notices(), *opened, *self._invitation()])

    def status(self) -> Line:
        if not self._host.started:
            return waiting_line(self._words, self._host.members)
        return self._say("net-game-over" if self._host.table.match.outcome else "net-game-running")

    async def menu(self) -> None:
        host, say = self._host, self._say
        actions = [Command((), say("net-carry-on"), self._carry_on)]
        for place in host.places:
            if host.can_replace(place):
                line = say("net-replace", name=place.name)
                actions.append(Command((), line, partial(self._replace, place)))
            if place.claim and not place.channel:
                line = say("net-release", name=place.name)
                actions.append(Command((), line, partial(self._release, place)))
        actions.append(Command((), say("net-new-code"), self._change_code))
        if host.started and host.table.match.outcome and not host.plays:
            actions.append(Command((), say("net-next-game"), self._next_game))
        lead = [*member_lines(self._words, host.members), *self._invitation()]
        entries = [Entry(action.help, action) for action in actions]
        action = await choose(self._dialogue, say("net-menu"), entries, lead=lead) or actions[0]
        # The answer comes as a notice, from which the arrows must not lead back into this menu.
        display = self._dialogue.display
        display.answer = display.anchor or Answer([])
        await action()

    def _invitation(self) -> list[Line]:
        door = self._host.door
        code = self._say("net-code", code=" ".join(door.code))
        return [*self._address, self._say("net-code-locked") if door.locked else code]

    def _carry_on(self) -> None:
        self._dialogue.notify([self._say("net-carrying-on")])

    def _replace(self, place: Place) -> None:
        if not self._host.replace(place):
            self._carry_on()

    def _release(self, place: Place) -> None:
        name = place.name
        if self._host.release(place):
            self._dialogue.notify([self._say("net-released", name=name)])
        else:
            self._carry_on()

    def _change_code(self) -> None:
        self._host.door.change_code()
        lines = self._invitation()
        self._dialogue.display.show(lines, len(lines) - 1)

    def _next_game(self) -> None:
        self._host.table.rematch()
        self._carry_on()
