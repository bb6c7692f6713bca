"""A seat at a host's table, which the play screen cannot tell from a table at home."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import chain, repeat

from accessible_games.dialogue.names import printable
from accessible_games.dialogue.ports import Fault
from accessible_games.engine.rules import Resigned
from accessible_games.network import dial, limits
from accessible_games.network.channel import Channel, Disconnected
from accessible_games.network.dial import Admission, NotSeated
from accessible_games.network.messages import (
    AnswerUndo,
    AskUndo,
    Company,
    Dismissed,
    Done,
    FromHost,
    Happened,
    Item,
    Leave,
    Malformed,
    Member,
    NoteHint,
    Notice,
    Play,
    Refused,
    Request,
    Resign,
    Said,
    Say,
    UndoDenied,
    Weakened,
    Wish,
    WishRematch,
)
from accessible_games.network.mirror import Mirror
from accessible_games.network.talk import Tell, tidy_chat
from accessible_games.table.news import Closed, Limited, Party, UndoRefused

_FIRST_PAUSES = (0.05, 0.2, 0.5, 1.0)
_LATER_PAUSE = 2.0
_PATIENCE_SECONDS = 1.0
_POLITE_RATE = limits.Rate(limits.REQUEST_RATE.burst // 2, limits.REQUEST_RATE.per_second / 2)
"""Well within the host's limit, so that a key held down does not cost the seat."""
_PASSING = ("unknown-host", "unreachable", "silent", "no-table")
"""Why an attempt to reconnect may fail while the table is still there."""
_FINAL = ("closed", "released", "broken", "other-table")
"""Why an honest host, or the lack of one, ends a seated guest's game."""


class Guest:
    """The `Link` to a host. It reconnects by itself until it is closed or dismissed."""

    def __init__(
        self,
        admission: Admission,
        party: Party,
        tell: Tell,
        wake: Callable[[], None],
    ) -> None:
        """`wake` is called when `busy` or `members` may have changed."""
        channel, welcome, self._ticket = admission
        self.name = welcome.name
        self.game = welcome.game
        self.members = _printable(welcome.members)
        self._channel: Channel | None = channel
        self._party = party
        self._tell = tell
        self._wake = wake
        self._serial = 0
        self._unanswered: deque[Request] = deque()
        self._heard = 0
        self._question = 0
        self._mirror = Mirror(welcome.game, welcome.name)
        self._allowance = limits.Allowance(_POLITE_RATE)
        self._task = asyncio.create_task(self._attend(channel))

    @property
    def address(self) -> tuple[str, int]:
        return self._ticket.address

    @property
    def connected(self) -> bool:
        return self._channel is not None

    @property
    def dismissed(self) -> bool:
        """Whether the table is gone for good."""
        return self._task.done()

    @property
    def busy(self) -> bool:
        """Whether an answer from the host or a computer's move is on its way."""
        return self.connected and (bool(self._unanswered) or self._computer_to_move())

    @property
    def pending(self) -> bool:
        stamp = self._mirror.stamp
        return any(isinstance(r.wish, Play) and r.stamp == stamp for r in self._unanswered)

    def play(self, seat: int, move: str, stamp: int) -> None:
        """A second move while the first is under way is dropped."""
        if not any(isinstance(r.wish, Play) and r.stamp == stamp for r in self._unanswered):
            self._request(Play(seat, move), stamp)

    def resign(self, seat: int) -> None:
        self._request(Resign(seat))

    def ask_undo(self, seat: int) -> None:
        self._request(AskUndo(seat))

    def answer_undo(self, seat: int, agree: bool, question: int | None = None) -> None:
        self._request(AnswerUndo(seat, agree, question or self._question))

    def note_hint(self) -> None:
        self._request(NoteHint())

    def rematch(self) -> None:
        """Only the host starts one, but everyone hears of the wish."""
        self._request(WishRematch())

    def say(self, text: str) -> None:
        self._request(Say(text))

    async def close(self) -> None:
        channel = self._channel
        self._task.cancel()
        if channel:
            channel.send(Leave())
            await channel.close()
        with suppress(asyncio.CancelledError):
            await self._task

    def _request(self, wish: Wish, stamp: int | None = None) -> None:
        crowded = len(self._unanswered) >= _POLITE_RATE.burst
        if not isinstance(wish, Play) and (crowded or not self._allowance.spend()):
            self._tell(Fault("net-too-fast"))
            return
        self._serial += 1
        request = Request(self._serial, self._mirror.stamp if stamp is None else stamp, wish)
        self._unanswered.append(request)
        if self._channel:
            self._channel.send(request)
        if not isinstance(wish, NoteHint):
            patience = _PATIENCE_SECONDS if self._channel else 0
            asyncio.get_running_loop().call_later(patience, self._report_delay, request)

    def _report_delay(self, request: Request) -> None:
        if request in self._unanswered and not self._task.done():
            self._tell(Fault("net-delayed" if self._channel else "net-kept"))

    async def _attend(self, channel: Channel) -> None:
        try:
            while True:
                with suppress(Disconnected):
                    await self._listen(channel)
                channel.abort()
                self._channel = None
                self._tell(Fault("net-cut"))
                self._wake()
                channel = self._channel = await self._reconnect()
                self._tell(Fault("net-mended"))
                # The host knows by their serials which of these it has had already.
                channel.send(*self._unanswered)
        except NotSeated as refusal:
            known = refusal.reason in _FINAL
            why = Fault(f"net-out-{refusal.reason}" if known else "net-nonsense")
        except Malformed:
            why = Fault("net-nonsense")
        channel.abort()
        self._channel = None
        self._party.hear(Closed(why))

    async def _reconnect(self) -> Channel:
        self._mirror.interrupt()
        pauses = chain(_FIRST_PAUSES, repeat(_LATER_PAUSE))
        while True:
            await asyncio.sleep(next(pauses))
            try:
                return await dial.resume(self._ticket, self._mirror.stamp, self._heard)
            except NotSeated as refusal:
                if refusal.reason not in _PASSING:
                    raise

    async def _listen(self, channel: Channel) -> None:
        while True:
            match message := await channel.receive(FromHost):
                case Dismissed(reason):
                    raise NotSeated(reason)
                case Done(serial):
                    while self._unanswered and self._unanswered[0].serial <= serial:
                        self._unanswered.popleft()
                    self._wake()
                case Company(members):
                    self.members = _printable(members)
                    self._wake()
                case Notice(serial, item):
                    self._heard = serial
                    self._note(item)
                case _:
                    if news := self._mirror.take(message):
                        self._question = getattr(news, "question", self._question)
                        self._party.hear(news)

    def _note(self, item: Item) -> None:
        match item:
            case UndoDenied(reason):
                self._party.hear(UndoRefused(reason))
            case Weakened(limitation):
                self._party.hear(Limited(limitation))
            case Said(name, text):
                self._tell(Said(printable(name), tidy_chat(text)))
            case Happened(name, what):
                self._tell(Happened(printable(name), what))
            case Refused(reason):
                self._tell(Fault(f"net-refused-{reason}"))

    def _computer_to_move(self) -> bool:
        log = self._mirror.log
        seat = log[-1].view.to_move if log else None
        if seat is None:
            return False
        name = self._mirror.players[seat].name
        return any(Resigned(seat) in update.events for update in log) or any(
            Member(name, presence) in self.members for presence in ("computer", "replaced")
        )


def _printable(members: tuple[Member, ...]) -> tuple[Member, ...]:
    return tuple(Member(printable(member.name), member.presence) for member in members)
