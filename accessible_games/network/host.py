"""A table that is open to guests. The rules run here and nowhere else."""

import asyncio
from collections.abc import Awaitable, Sequence

from accessible_games.dialogue.ports import Fault
from accessible_games.engine.rules import IllegalMove
from accessible_games.games.lineup import Kind
from accessible_games.network import limits
from accessible_games.network.channel import Channel, Disconnected
from accessible_games.network.door import Door, TurnedAway
from accessible_games.network.messages import (
    AnswerUndo,
    AskUndo,
    Change,
    Company,
    Dismissed,
    Done,
    FromGuest,
    Happened,
    Join,
    Malformed,
    Member,
    NoteHint,
    Objection,
    Play,
    Refused,
    Request,
    Resign,
    Resume,
    Said,
    Say,
    WishRematch,
)
from accessible_games.network.place import Place
from accessible_games.network.seating import is_reserved, place_for, place_of_token, rename_namesake
from accessible_games.network.talk import Tell, tidy_chat
from accessible_games.table.news import Party
from accessible_games.table.table import StaleMove, Table


class Host:
    """Starts the table as soon as no guest is missing."""

    def __init__(
        self, table: Table, locals_: Party, tell: Tell, spare_names: Sequence[str]
    ) -> None:
        """`locals_` is the party at this keyboard. `spare_names` are for computer players."""
        self.table = table
        self.door = Door(self, lambda: tell(Fault("net-locked")))
        self.started = False
        self._locals = locals_
        self._tell = tell
        self._spare_names = spare_names
        self._places = {
            seat: Place(table, player.name, self._game_began)
            for seat, player in enumerate(table.sitting.players)
            if player.kind is Kind.GUEST
        }
        """By their seat in the first game."""
        self._chats = limits.Allowance(limits.CHAT_RATE)
        self._closed = False
        for seat, place in self._places.items():
            place.replaced = seat in table.match.resigned

    @property
    def name(self) -> str:
        """Empty unless exactly one person plays at this keyboard."""
        names = [member.name for member in self.members if member.presence == "host"]
        return names[0] if len(names) == 1 else ""

    @property
    def plays(self) -> bool:
        return any(member.presence == "host" for member in self.members)

    @property
    def places(self) -> list[Place]:
        return list(self._places.values())

    @property
    def members(self) -> tuple[Member, ...]:
        """By seat."""
        places = {place.seat: place for place in self.places} if self.started else self._places
        return tuple(
            Member(place.name, place.presence)
            if (place := places.get(seat))
            else Member(player.name, "host" if player.kind is Kind.PERSON else "computer")
            for seat, player in enumerate(self.table.sitting.players)
        )

    async def open(self, address: str, port: int | None) -> int:
        """Listen, and say on which port. Raises `OSError`."""
        port = await self.door.open(address, port)
        self._company_changed()
        return port

    async def close(self) -> None:
        self._closed = True
        channels = [place.channel for place in self.places if place.channel]
        for place in self.places:
            place.send(Dismissed("closed"))
            place.channel = None
        await asyncio.gather(*(channel.close() for channel in channels))
        await self.door.close()

    def say(self, text: str) -> None:
        if not self._chats.spend():
            self._tell(Fault("net-refused-chat"))
        elif text := tidy_chat(text):
            self._announce(Said(self.name, text))

    def can_replace(self, place: Place) -> bool:
        """Whether the guest is missing, or keeps the others waiting."""
        if place.presence == "here":
            to_move = self.table.match.to_move
            return to_move is not None and place.seat == to_move and not self.table.busy
        return place.presence in ("away", "awaited")

    def replace(self, place: Place) -> bool:
        """Let the computer play until the guest connects or sends anything. False if too late."""
        if not self.can_replace(place):
            return False
        place.replaced = True
        self._announce(Happened(place.name, "idle" if place.channel else "replaced"))
        self._company_changed()
        return True

    def release(self, place: Place) -> bool:
        """Let the code and the name take a guest's place. False if they are back."""
        if place.channel:
            return False
        place.release()
        self._company_changed()
        return True

    def admit(self, channel: Channel, claim: Join | Resume) -> Awaitable[None]:
        if self._closed:
            raise TurnedAway(Dismissed("closed"))
        if isinstance(claim, Resume):
            place, known = place_of_token(self.places, claim.token), True
        else:
            place, known = self._seat_newcomer(claim)
        if not place.returns.spend():
            raise Disconnected
        was_absent = place.channel is None
        place.connect(channel)
        place.welcome(self.members, claim if isinstance(claim, Resume) else None)
        if was_absent:
            self._announce(Happened(place.name, "returned" if known else "joined"), but=place)
        self._reclaim(place)
        self._company_changed()
        return self._serve(place, channel)

    def _reclaim(self, place: Place) -> None:
        place.replaced = False
        seat = place.seat
        if seat is not None and self.table.is_delegated(seat):
            self.table.reclaim(seat)
            if not self.table.is_delegated(seat):
                self._announce(Happened(place.name, "reclaimed"))

    def _seat_newcomer(self, join: Join) -> tuple[Place, bool]:
        """Their place, and whether they have sat there before."""
        hosts = [member.name for member in self.members if member.presence == "host"]
        place, name = place_for(self.places, join, hosts)
        if is_reserved(place, join):
            self._tell(Fault("net-knocking", {"name": name}))
            raise TurnedAway(Dismissed("reserved"))
        known = place.claim is not None
        place.name, place.claim = name, join
        rename_namesake(self.table, name, self._spare_names, self.members)
        return place, known

    async def _serve(self, place: Place, channel: Channel) -> None:
        ending: Change = "dropped"
        try:
            while isinstance(request := await channel.receive(FromGuest), Request):
                if place.channel is not channel:
                    return
                self._handle(place, request)
            ending = "left"
        finally:
            if place.channel is channel:
                place.channel = None
                self._announce(Happened(place.name, ending), but=place)
                if ending == "left" and not self.started:
                    place.release()
                self._company_changed()

    def _handle(self, place: Place, request: Request) -> None:
        objection = None
        if request.serial > place.handled + 1:
            raise Malformed("a request is missing")
        before = self.table.stamp
        if request.serial > place.handled:
            place.handled = request.serial
            if place.replaced:
                self._reclaim(place)
                self._company_changed()
            objection = self._grant(place, request)
        if objection:
            place.notify(Refused(objection))
        self.table.after_news(lambda: place.send(Done(request.serial)))
        if self.table.stamp == before and not place.requests.spend():
            raise Disconnected

    def _grant(self, place: Place, request: Request) -> Objection | None:
        """Do what a guest wishes, or say why not."""
        match wish := request.wish:
            case Say(text):
                if not place.chats.spend():
                    return "chat"
                if text := tidy_chat(text):
                    self._announce(Said(place.name, text))
            case _ if not self.started or request.stamp < place.since:
                return "stale"
            case NoteHint():
                self.table.note_hint()
            case WishRematch():
                if self.table.match.outcome:
                    self._announce(Happened(place.name, "rematch"))
            case _ if wish.seat != place.seat:
                return "seat"
            case Play(seat, move):
                try:
                    self.table.play(seat, move, request.stamp)
                except IllegalMove as error:
                    return "stale" if isinstance(error, StaleMove) else "illegal"
            case Resign(seat):
                self.table.resign(seat)
            case AskUndo(seat):
                self.table.ask_undo(seat)
            case AnswerUndo(seat, agree, question):
                self.table.answer_undo(seat, agree, question)
        return None

    def _announce(self, item: Said | Happened, but: Place | None = None) -> None:
        self._tell(item)
        for place in self.places:
            if place is not but:
                place.notify(item)

    def _company_changed(self) -> None:
        if self._closed:
            return
        if not self.started and all(place.channel or place.replaced for place in self.places):
            self._start()
        for place in self.places:
            place.send(Company(self.members))
            seat = place.seat
            if place.replaced and seat is not None and not self.table.is_delegated(seat):
                self.table.delegate(seat)

    def _start(self) -> None:
        self.started = True
        for seat, place in self._places.items():
            self.table.rename(seat, place.name)
        self.table.start(
            [
                self._locals if player.kind is Kind.PERSON else self._places.get(seat)
                for seat, player in enumerate(self.table.sitting.players)
            ]
        )

    def _game_began(self) -> None:
        """At a rematch the seats rotate, and the table forgets for whom the computer plays."""
        # A party must not call back into the table while it hears news.
        asyncio.get_running_loop().call_soon(self._company_changed)
