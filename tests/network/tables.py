"""A host and its guests on one event loop, joined by real connections over loopback."""

import asyncio
import secrets
import time
from concurrent.futures import Future
from contextlib import AsyncExitStack, asynccontextmanager

from msgspec.structs import replace
from websockets.asyncio.client import connect

from accessible_games.dialogue.addresses import Address
from accessible_games.dialogue.ports import Fault
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.network.certificate import guest_context, host_context, new_identity
from accessible_games.network.channel import Disconnected
from accessible_games.network.guest.calling import NotAdmitted
from accessible_games.network.guest.handshake import come_back, join, ticket_for
from accessible_games.network.guest.link import Guest
from accessible_games.network.guest.routes import Direct, Relayed
from accessible_games.network.host.host import Host
from accessible_games.network.host.members import new_club
from accessible_games.network.host.programme import Programme
from accessible_games.network.messages import Enter, FromHost
from accessible_games.network.relay import rendezvous_of
from accessible_games.storage.journal import all_new
from accessible_games.table.news import Inbox, Moved, Rewound, Seated
from accessible_games.table.table import Table

LOOPBACK = "127.0.0.1"


async def until(condition, seconds=60):
    deadline, pause = time.monotonic() + seconds, 0.001
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        await asyncio.sleep(pause)
        pause = min(1.2 * pause, 0.05)
    return result


class Disk:
    """A journal that keeps nothing. While it is `stuck`, saves wait."""

    strengths_soon = staticmethod(all_new)

    def __init__(self):
        self.stuck = False
        self._saves = []

    def next_journal(self):
        self.id = secrets.token_hex(8)
        return self

    def save_soon(self, sitting):
        self._saves.append(save := Future())
        if not self.stuck:
            self.free()
        return save

    def free(self):
        self.stuck = False
        while self._saves:
            self._saves.pop(0).set_result(None)

    def close(self):
        pass


class Ear:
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


class Seat(Ear):
    """A guest, as the product runs one, whose screen takes all news at once."""

    def __init__(self, admission):
        super().__init__()
        self.ticket = admission.ticket
        self.kept = []
        self.inbox = Inbox(self._take_news)
        self.link = Guest(admission, self.inbox, self.talk.append, self._keep)

    def _keep(self, news):
        if isinstance(news, Seated):
            self.kept.append(news)

    def _take_news(self):
        while self.inbox.news:
            self.hear(self.inbox.news.popleft())

    def play(self, move):
        self.link.play(self.view.seat, move, self.stamp)


def new_table(game, lineup, seed=1, disk=None, **options):
    """`lineup` as on the command line, such as "Anna,gast,computer"."""
    special = {"gast": Player("", Kind.GUEST), "computer": Player("Max", Kind.COMPUTER, "leicht")}
    players = tuple(special.get(name, Player(name)) for name in lineup.split(","))
    return Table.set_up(Setup(game, players, options), (disk or Disk()).next_journal, seed)


def reopened(sitting):
    disk = Disk()
    return Table(sitting, disk.next_journal(), disk.next_journal)


def newcomer(name, resting=False):
    return Enter(secrets.token_bytes(32), name, secrets.token_bytes(32), resting)


def restarted(ticket, **changes):
    """The same computer's ticket in a new run of the program."""
    return ticket._replace(enter=replace(ticket.enter, token=secrets.token_bytes(32), **changes))


class Room:
    def __init__(self, stack, club, evening, results):
        self.anna, self.stack = Ear(), stack
        self.club = club or replace(new_club(), name="Stammtisch")
        self.programme = Programme(
            self.club, evening, results, self._new_table, self.anna, ["Ben", "Max", "Pia"]
        )
        self.seating = self.programme.seating
        self.host = Host(self.club, self.programme, Disk().save_soon, self.anna.talk.append)
        self.address, self.routes = None, ()

    @property
    def table(self):
        return self.seating.table

    @property
    def wrong_code(self):
        return f"{(int(self.host.gate.code) + 1) % 10**6:06}"

    def begin(self, game, *names, rota="", **options):
        people = {person.name: person for person in self.seating.people}
        self.programme.begin(
            self._new_table(Setup(game, (*map(people.get, names),), options)), rota
        )

    async def admission(self, name, *, code=None, via=None, listening=False):
        """`name` is a newcomer's, or a member's ticket.

        `via` is a cable to the host, or to the relay at which it waits.
        """
        routes = self.routes
        if via and isinstance(routes[0], Relayed):
            routes = [routes[0]._replace(relay=via.address)]
        elif via:
            routes = [Direct(via.address)]
        if isinstance(name, str):
            admission = await join(routes, code or self.host.gate.code, newcomer(name, listening))
        else:
            enter = restarted(name, resting=listening).enter
            admission = await come_back(ticket_for(routes, name.fingerprint, enter))
        self.stack.callback(admission.channel.abort)
        return admission

    async def join(self, name, **how):
        seat = Seat(await self.admission(name, **how))
        self.stack.push_async_callback(seat.link.close)
        if self.seating.started:
            await self.settled(seat)
        return seat

    async def refusal(self, name, **how):
        try:
            await self.admission(name, **how)
        except NotAdmitted as refusal:
            return refusal.reason
        return None

    async def settled(self, *seats):
        await until(lambda: all(seat.link._validator.stamp == self.table.stamp for seat in seats))

    def play(self, move):
        """For the person at the host's keyboard."""
        self.table.play(self.anna.view.seat, move, self.table.stamp)

    def place(self, name):
        return next(place for place in self.seating.places if place.name == name)

    def member(self, name):
        return self.host.members.named(name)

    def presence(self, name):
        return next(each.presence for each in self.host.roster.attendees if each.name == name)

    def _new_table(self, setup):
        return Table.set_up(setup, Disk().next_journal, 1)


@asynccontextmanager
async def room(
    game="vier-gewinnt",
    lineup="Anna,gast",
    table=None,
    relays=(),
    club=None,
    evening="2030-01-01",
    results=None,
    **options,
):
    """With no `game` the table opens without one. A `club` is that of an earlier evening."""
    async with AsyncExitStack() as stack:
        opened = Room(stack, club, evening, {} if results is None else results)
        stack.push_async_callback(opened.host.close)
        if relays:
            await opened.host.wait_at(relays)
            opened.routes = [Relayed(relay, rendezvous_of(opened.club.number)) for relay in relays]
        else:
            await opened.host.listen(LOOPBACK, 0)
            opened.address = Address(LOOPBACK, opened.club.port)
            opened.routes = [Direct(opened.address)]
        if game:
            opened.programme.begin(table or new_table(game, lineup, **options))
        else:
            opened.seating.add_own("Anna")
        yield opened


def die(r):
    """As if the host's program were killed: no guest gets a last word."""
    for place in r.seating.places:
        if place.channel:
            place.channel.abort()
            place.channel = None


def another_identity():
    return host_context(*new_identity())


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
