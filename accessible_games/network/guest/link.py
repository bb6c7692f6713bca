"""A place at a host's table, which the play screen cannot tell from a table at home."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import chain, repeat
from typing import get_args

from accessible_games.dialogue.names import printable
from accessible_games.dialogue.ports import Fault
from accessible_games.engine.rules import Resigned
from accessible_games.network import limits
from accessible_games.network.channel import Channel, Disconnected
from accessible_games.network.guest.handshake import Admission, NotAdmitted, Unreached, resume
from accessible_games.network.guest.validate import Validator, check_reason, cleaned
from accessible_games.network.messages import (
    AnswerUndo,
    AskUndo,
    Dismissed,
    Done,
    FromHost,
    Happened,
    Item,
    Leave,
    MakeMove,
    Malformed,
    Member,
    NoteHint,
    Notice,
    Refused,
    Request,
    Resign,
    Roster,
    Said,
    Say,
    Wish,
    WishRematch,
)
from accessible_games.network.talk import Tell, tidy_chat
from accessible_games.table.news import Closed, Inbox, Limited, Moved, Rewound, Seated, UndoRefused

_FIRST_PAUSES = (0.05, 0.2, 0.5, 1.0)
_LATER_PAUSE = 2.0
_PATIENCE_SECONDS = 1.0
_POLITE_RATE = limits.Rate(limits.REQUEST_RATE.burst // 2, limits.REQUEST_RATE.per_second / 2)
"""Well within the host's limit, so that a key held down does not cost the seat."""
_FINAL = ("closed", "released", "removed", "broken", "other-table")
"""Why an honest host, or the lack of one, ends a guest's evening."""


class Guest:
    """The `Link` to a host. It reconnects by itself until it is closed or dismissed."""

    def __init__(
        self, admission: Admission, inbox: Inbox, tell: Tell, keep: Callable[[Seated], None]
    ) -> None:
        """`keep` gets the game after each change, before `inbox` does."""
        channel, welcome, self._ticket = admission
        self.name = welcome.name
        self.first_game = welcome.game
        self.roster = cleaned(welcome.roster)
        self._channel: Channel | None = channel
        self._inbox = inbox
        self._tell = tell
        self._keep = keep
        self._serial = 0
        self._unanswered: deque[Request] = deque()
        self._heard = 0
        self._validator = Validator(welcome.name)
        self._allowance = limits.Allowance(_POLITE_RATE)
        self._task = asyncio.create_task(self._attend(channel))
        self._task.add_done_callback(_raise_bug)

    @property
    def game(self) -> Seated | None:
        """The latest one as it stands. The screen may still be telling an earlier state."""
        return self._validator.game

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
        return self._has_moved(self._validator.stamp)

    def play(self, seat: int, move: str, stamp: int) -> None:
        if self._has_moved(stamp):
            self._tell(Fault("net-move-under-way"))
        else:
            self._request(MakeMove(seat, move), stamp)

    def resign(self, seat: int) -> None:
        self._request_in_this_game(Resign(seat))

    def ask_undo(self, seat: int) -> None:
        self._request_in_this_game(AskUndo(seat))

    def answer_undo(self, seat: int, agree: bool, question: int) -> None:
        self._request(AnswerUndo(seat, agree, question))

    def note_hint(self) -> None:
        if self.game and not self.game.hinted:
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
        await asyncio.wait([self._task])

    def _has_moved(self, stamp: int) -> bool:
        return any(isinstance(r.wish, MakeMove) and r.stamp == stamp for r in self._unanswered)

    def _request_in_this_game(self, wish: Wish) -> None:
        """It must not count for a next game of which the player has not heard yet."""
        if any(isinstance(news, Seated) for news in self._inbox.news):
            self._tell(Fault("net-refused-stale"))
        else:
            self._request(wish)

    def _request(self, wish: Wish, stamp: int | None = None) -> None:
        crowded = len(self._unanswered) >= _POLITE_RATE.burst
        if not isinstance(wish, MakeMove) and (crowded or not self._allowance.spend()):
            self._tell(Fault("net-too-fast"))
            return
        self._serial += 1
        request = Request(self._serial, self._validator.stamp if stamp is None else stamp, wish)
        self._unanswered.append(request)
        if self._channel:
            self._channel.send(request)
        if not isinstance(wish, NoteHint):
            patience = _PATIENCE_SECONDS if self._channel else 0
            asyncio.get_running_loop().call_later(patience, self._report_delay, request)

    def _report_delay(self, request: Request) -> None:
        if request in self._unanswered and not self._task.done():
            self._tell(Fault("net-delayed" if self._channel else "net-kept"))

    def _settle(self, serial: int) -> None:
        while self._unanswered and self._unanswered[0].serial <= serial:
            self._unanswered.popleft()
        self._inbox.wake()

    async def _attend(self, channel: Channel) -> None:
        try:
            while True:
                with suppress(Disconnected):
                    await self._receive(channel)
                channel.abort()
                self._channel = None
                self._tell(Fault("net-cut"))
                self._inbox.wake()
                channel, welcome, _ = await self._reconnect()
                self._channel, self.roster = channel, cleaned(welcome.roster)
                self._tell(Fault("net-mended"))
                # The host knows by their serials which of these it has had already.
                channel.send(*self._unanswered)
        except NotAdmitted as refusal:
            known = refusal.reason in _FINAL
            why = Fault(f"net-out-{refusal.reason}" if known else "net-nonsense")
        except Malformed:
            why = Fault("net-nonsense")
        channel.abort()
        self._channel = None
        self._inbox.hear(Closed(why))

    async def _reconnect(self) -> Admission:
        self._validator.interrupt()
        pauses = chain(_FIRST_PAUSES, repeat(_LATER_PAUSE))
        while True:
            await asyncio.sleep(next(pauses))
            try:
                return await resume(self._ticket, self._validator.stamp, self._heard)
            except NotAdmitted as refusal:
                if refusal.reason not in get_args(Unreached):
                    raise

    async def _receive(self, channel: Channel) -> None:
        while True:
            match message := await channel.receive(FromHost):
                case Dismissed(reason):
                    raise NotAdmitted(reason)
                case Done(serial):
                    self._settle(serial)
                case Roster():
                    self.roster = cleaned(message)
                    self._inbox.wake()
                case Notice(serial, item):
                    self._heard = serial
                    self._note(item)
                case _:
                    news = self._validator.take(message)
                    if isinstance(news, Seated | Moved | Rewound) and self.game:
                        self._keep(self.game)
                    if news:
                        self._inbox.hear(news)

    def _note(self, item: Item) -> None:
        match item:
            case UndoRefused(reason) | Limited(reason):
                check_reason(reason)
                self._inbox.hear(item)
            case Said(name, text):
                self._tell(Said(printable(name), tidy_chat(text)))
            case Happened(name, what):
                self._tell(Happened(printable(name), what))
            case Refused(serial, objection):
                self._settle(serial)
                self._tell(Fault(f"net-refused-{objection}"))

    def _computer_to_move(self) -> bool:
        game = self.game
        seat = game.logs[0][-1].view.to_move if game else None
        if game is None or seat is None:
            return False
        name = game.players[seat].name
        return any(Resigned(seat) in update.events for update in game.logs[0]) or any(
            Member(name, presence) in self.roster.members for presence in ("computer", "replaced")
        )


def _raise_bug(task: "asyncio.Task[None]") -> None:
    """From a callback the error reaches the conversation. In the task it would go unnoticed."""
    if not task.cancelled():
        task.result()
