"""A host and its guests on one event loop, joined by real connections over loopback."""

import asyncio
import secrets
import time
from contextlib import AsyncExitStack, asynccontextmanager

from websockets.asyncio.client import connect

from accessible_games.dialogue.ports import Fault
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.network import dial
from accessible_games.network.certificate import guest_context
from accessible_games.network.channel import Disconnected
from accessible_games.network.guest import Guest
from accessible_games.network.host import Host
from accessible_games.network.messages import FromHost
from accessible_games.storage.journal import NoJournal
from accessible_games.table.news import Moved, Rewound, Seated
from accessible_games.table.table import Table

LOOPBACK = "127.0.0.1"


async def until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        await asyncio.sleep(0.002)
    return result


class Listener:
    """A party that keeps all it hears, and the log that follows from it."""

    def __init__(self):
        self.news, self.talk, self.log, self.stamp = [], [], [], 0

    def hear(self, news):
        self.news.append(news)
        match news:
            case Seated():
                self.log = list(news.logs[0])
            case Moved():
                self.log.append(news.updates[0])
            case Rewound():
                del self.log[news.number + 1 :]
            case _:
                return
        self.stamp = news.stamp

    @property
    def view(self):
        return self.log[-1].view

    @property
    def faults(self):
        return [talk.message for talk in self.talk if isinstance(talk, Fault)]

    def heard(self, kind):
        return [news for news in self.news if isinstance(news, kind)]


class Seat(Listener):
    """A guest, as the product runs one."""

    def __init__(self, admission):
        super().__init__()
        self.ticket = admission.ticket
        self.link = Guest(admission, self, self.talk.append, lambda: None)

    def play(self, move):
        self.link.play(self.view.seat, move, self.stamp)


def new_table(game, lineup, seed=1, **options):
    """`lineup` as on the command line, such as "Anna,gast,computer"."""
    special = {"gast": Player("", Kind.GUEST), "computer": Player("Max", Kind.COMPUTER, "leicht")}
    players = tuple(special.get(name, Player(name)) for name in lineup.split(","))
    return Table.set_up(Setup(game, players, options), NoJournal, seed)


class Room:
    def __init__(self, table, stack):
        self.table = table
        self.anna = Listener()
        self.host = Host(table, self.anna, self.anna.talk.append, ["Ben", "Max", "Pia"])
        self.stack = stack
        self.address = None

    @property
    def wrong_code(self):
        return f"{(int(self.host.door.code) + 1) % 10**6:06}"

    async def admission(self, name, *, code=None, via=None, secret=None):
        address = via.address if via else self.address
        code, secret = code or self.host.door.code, secret or secrets.token_bytes(32)
        admission = await dial.join(address, code, name, secret)
        self.stack.callback(admission.channel.abort)
        return admission

    async def join(self, name, **how):
        seat = Seat(await self.admission(name, **how))
        self.stack.push_async_callback(seat.link.close)
        if self.host.started:
            await self.settled(seat)
        return seat

    async def refusal(self, name, **how):
        try:
            await self.admission(name, **how)
        except dial.NotSeated as refusal:
            return refusal.reason
        return None

    async def settled(self, *seats):
        await until(lambda: all(seat.stamp == self.table.stamp for seat in seats))

    def play(self, move):
        """For the person at the host's keyboard."""
        self.table.play(self.anna.view.seat, move, self.table.stamp)

    def presence(self, name):
        return next(member.presence for member in self.host.members if member.name == name)


@asynccontextmanager
async def room(game="vier-gewinnt", lineup="Anna,gast", table=None, **options):
    async with AsyncExitStack() as stack:
        opened = Room(table or new_table(game, lineup, **options), stack)
        stack.callback(opened.table.close)
        opened.address = LOOPBACK, await opened.host.open(LOOPBACK, 0)
        stack.push_async_callback(opened.host.close)
        yield opened


def bare_connection(address, **options):
    """A WebSocket to a table, with no handshake of the protocol made."""
    return connect(f"wss://{address[0]}:{address[1]}/", ssl=guest_context(), proxy=None, **options)


async def next_of(channel, kind):
    while not isinstance(message := await channel.receive(FromHost), kind):
        pass
    return message


async def until_hung_up(channel):
    """All that the host still sends."""
    messages = []
    try:
        while True:
            messages.append(await channel.receive(FromHost))
    except Disconnected:
        return messages
