"""A table that is open to guests. The rules run here and nowhere else."""

import asyncio
import secrets
from collections.abc import Awaitable, Sequence
from functools import partial

from accessible_games.dialogue.addresses import Address
from accessible_games.dialogue.ports import Fault
from accessible_games.games.lineup import Setup
from accessible_games.network import limits
from accessible_games.network.certificate import fresh_identity
from accessible_games.network.channel import Channel, Disconnected
from accessible_games.network.host.handshake import Gate, TurnedAway
from accessible_games.network.host.listener import Acceptor
from accessible_games.network.host.place import Place
from accessible_games.network.host.relayed import RelayedRoute, free_number
from accessible_games.network.host.requests import grant
from accessible_games.network.host.score import Scorekeeper
from accessible_games.network.host.seating import Seating, is_reserved
from accessible_games.network.messages import (
    Change,
    Dismissed,
    Done,
    FromGuest,
    Happened,
    Join,
    Malformed,
    Objection,
    Refused,
    Request,
    Resume,
    Roster,
    Said,
    Say,
    Welcome,
    WishRematch,
)
from accessible_games.network.talk import Tell, tidy_chat
from accessible_games.table.news import News, Party, Seated
from accessible_games.table.table import Table


class Host:
    """Starts the table as soon as no guest is missing, and stays open from game to game."""

    def __init__(
        self, table: Table, keyboard: Party, tell: Tell, spare_names: Sequence[str]
    ) -> None:
        """`keyboard` is the party of the people here. `spare_names` are for computer players."""
        self.table = table
        self.seating = Seating(table, self, spare_names)
        tls, fingerprint = fresh_identity()
        self.gate = Gate(fingerprint, self._admit, tell)
        self.relayed: RelayedRoute | None = None
        self._acceptor = Acceptor(tls, self.gate.meet)
        self._rendezvous = secrets.token_bytes(32)
        self._keyboard = keyboard
        self._tell = tell
        self._scorekeeper = Scorekeeper()
        self._chats = limits.Allowance(limits.CHAT_RATE)
        self._closed = False

    @property
    def name(self) -> str:
        """Empty unless exactly one person is at this keyboard."""
        people = self.seating.people
        return people[0] if len(people) == 1 else ""

    @property
    def roster(self) -> Roster:
        return Roster(self.seating.members, self._scorekeeper.score)

    async def listen(self, address: str, port: int | None) -> int:
        """Open the direct route, and say on which port. Raises `OSError`."""
        port = await self._acceptor.listen(address, port)
        self._update()
        return port

    async def wait_at(self, relays: Sequence[Address]) -> None:
        """Open the relayed route. Raises `NoRelay`."""
        number = await free_number(relays)
        self.relayed = RelayedRoute(relays, number, self._rendezvous, self._acceptor, self._tell)
        self._update()

    async def close(self) -> None:
        self._closed = True
        await self.table.announced()
        channels = [place.channel for place in self.seating.places if place.channel]
        for place in self.seating.places:
            place.send(Dismissed("closed"))
            place.channel = None
        if self.relayed:
            await self.relayed.close()
        await asyncio.gather(*(channel.close() for channel in channels))
        await self._acceptor.close()

    def hear(self, news: News) -> None:
        """The news of the people here passes through, and shows when a game begins or ends."""
        self._keyboard.hear(news)
        before = self._scorekeeper.score
        self._scorekeeper.hear(news)
        if isinstance(news, Seated) or self._scorekeeper.score != before:
            # A party must not call back into the table while it hears news.
            asyncio.get_running_loop().call_soon(self._update)
        if isinstance(news, Seated):
            self._tell_who_is_missing()

    # What the host decides

    def say(self, text: str) -> None:
        if not self._chats.spend():
            self._tell(Fault("net-refused-chat"))
        elif text := tidy_chat(text):
            self._announce(Said(self.name, text))

    def next_game(self, setup: Setup) -> bool:
        """False if it is too late for this set-up."""
        return self.seating.next_game(setup)

    def can_replace(self, place: Place) -> bool:
        """Whether the guest is missing from their seat, or keeps the others waiting."""
        seat = self.seating.seat_of(place)
        if seat is None:
            return False
        if place.presence == "here":
            return self.seating.started and seat == self.table.match.to_move and not self.table.busy
        return place.presence in ("away", "awaited")

    def replace(self, place: Place) -> bool:
        """Let the computer play until the guest connects or sends anything. False if too late."""
        if not self.can_replace(place):
            return False
        place.replaced = True
        self._report(place, "idle" if place.channel else "replaced")
        return True

    def release(self, place: Place) -> bool:
        """Let the code and the name take a guest's seat. False if they are back."""
        if place.channel:
            return False
        self.seating.release(place)
        self._update()
        return True

    def remove(self, place: Place) -> None:
        """Send a guest away. They know the code, so there is a new one."""
        self.gate.change_code()
        if place not in self.seating.places:
            return
        removed = Happened(place.name, "removed")
        if place.channel:
            place.channel.finish(Dismissed("removed"))
            place.channel = None
        self.seating.remove(place)
        self._update()
        self._announce(removed)

    # What guests do

    def _admit(self, channel: Channel, claim: Join | Resume) -> Awaitable[None]:
        if self._closed:
            raise TurnedAway(Dismissed("closed"))
        resume = claim if isinstance(claim, Resume) else None
        if isinstance(claim, Resume):
            place = self.seating.place_of_token(claim.token)
        else:
            place = self.seating.place_for(claim)
            if is_reserved(place, claim):
                self._tell(Fault("net-knocking", {"name": place.name}))
                raise TurnedAway(Dismissed("reserved"))
        if not place.returns.spend():
            raise Disconnected
        arrival: Change = "returned"
        if not place.claim:
            arrival = "listens" if self.seating.seat_of(place) is None else "joined"
        if isinstance(claim, Join):
            place.claim = claim
        was_absent = place.channel is None
        place.connect(channel)
        place.send(Welcome(place.name, self.table.game.rules.name, self.roster, self._rendezvous))
        place.catch_up(resume)
        if was_absent:
            self._report(place, arrival, but=place)
        self._reclaim(place)
        return self._serve(place, channel)

    def _reclaim(self, place: Place) -> None:
        if not place.replaced:
            return
        place.replaced = False
        seat = self.seating.seat_of(place)
        if seat is not None and self.table.is_delegated(seat):
            self.table.reclaim(seat)
            if not self.table.is_delegated(seat):
                self._announce(Happened(place.name, "reclaimed"))
        self._update()

    async def _serve(self, place: Place, channel: Channel) -> None:
        ending: Change = "dropped"
        try:
            while isinstance(request := await channel.receive(FromGuest), Request):
                if place.channel is not channel or self._closed:
                    return
                self._handle(place, channel, request)
            ending = "left"
        finally:
            if place.channel is channel and not self._closed:
                place.channel = None
                happened = Happened(place.name, ending)
                if ending == "left":
                    self.seating.vacate(place)
                self._update()
                self._announce(happened, but=place)

    def _handle(self, place: Place, channel: Channel, request: Request) -> None:
        if request.serial > place.handled + 1:
            raise Malformed("a request is missing")
        before = self.table.stamp
        if request.serial > place.handled:
            place.handled = request.serial
            self._reclaim(place)
            if objection := self._grant(place, request):
                self.table.after_news(partial(place.notify, Refused(request.serial, objection)))
        self.table.after_news(partial(channel.send, Done(request.serial)))
        if self.table.stamp == before and not place.requests.spend():
            raise Disconnected

    def _grant(self, place: Place, request: Request) -> Objection | None:
        match wish := request.wish:
            case Say(text):
                if not place.chats.spend():
                    return "chat"
                if text := tidy_chat(text):
                    self._announce(Said(place.name, text))
            case WishRematch():
                if self.table.match.outcome:
                    self._announce(Happened(place.name, "rematch"))
            case _:
                return grant(self.table, self.seating.seat_of(place), wish, request.stamp)
        return None

    # Telling everyone

    def _report(self, place: Place, what: Change, but: Place | None = None) -> None:
        """The roster goes first, as whoever hears the news also hears who is still missing."""
        self._update()
        self._announce(Happened(place.name, what), but)

    def _announce(self, item: Said | Happened, but: Place | None = None) -> None:
        self._tell(item)
        for place in self.seating.places:
            if place is not but:
                place.notify(item)

    def _tell_who_is_missing(self) -> None:
        for member in self.seating.members:
            if member.presence in ("away", "awaited") and not member.listening:
                self._tell(Fault("net-missing", {"name": member.name}))

    def _update(self) -> None:
        """Bring the table and the guests in line with who is here."""
        if self._closed:
            return
        seating, roster = self.seating, self.roster
        for place in seating.places:
            place.send(roster)
        if not seating.started and seating.complete:
            seating.start()
        # With each new game the table forgets for whom the computer plays.
        for place in seating.places if seating.started else ():
            seat = seating.seat_of(place)
            if place.replaced and seat is not None and not self.table.is_delegated(seat):
                self.table.delegate(seat)
