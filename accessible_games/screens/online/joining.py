"""Taking a seat at someone else's table."""

import asyncio
from functools import partial

from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.entry import ask_name, ask_text
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import BACK_KEYS, Entry, choose
from accessible_games.dialogue.names import printable, tidy_name
from accessible_games.dialogue.ports import Fault
from accessible_games.network import dial
from accessible_games.network.address import parse_address
from accessible_games.network.code import parse_code
from accessible_games.network.dial import Admission, NotSeated
from accessible_games.network.guest import Guest
from accessible_games.network.secret import guest_secret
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
from accessible_games.storage.crash_log import log_exception
from accessible_games.table.news import Closed, Inbox


class _GaveUp(Exception):
    """The player goes back."""


async def join_table(context: Context, address: str | None, name: str | None) -> None:
    """Ask for what is missing, join, and play until the player leaves or the table closes."""
    dialogue = context.dialogue
    try:
        admission = await _Arrival(context, address, name).take_seat()
    except _GaveUp:
        return
    inbox, chat = Inbox(dialogue.wake), Chat(dialogue, hosting=False)
    guest = Guest(admission, inbox, chat.hear, dialogue.wake)
    try:
        await _stay(context, guest, inbox, chat)
        unwillingly = guest.dismissed
    except Exception as error:
        # A view can have the right shape and yet describe no game that a narrator can tell.
        log_exception(context.archive.folder, error)
        dialogue.report(Fault("net-nonsense"))
        unwillingly = True
    finally:
        await guest.close()
    if unwillingly:
        await hold_last_word(dialogue)


async def _stay(context: Context, guest: Guest, inbox: Inbox, chat: Chat) -> None:
    dialogue, say = context.dialogue, context.words.line
    company = Command(("g",), say("net-key-guest"), partial(_show_company, dialogue, guest), True)
    extras = [chat.command(guest), company]
    seated = say("net-seated", game=say(f"common-game-{guest.game}"))
    dialogue.notify([seated, say("net-seated-keys")])
    room = WaitingRoom(
        dialogue,
        lambda: waiting_line(context.words, guest.members),
        extras,
        say("net-leave-question"),
    )
    if await room.wait(lambda: inbox.news):
        if isinstance(first := inbox.news[0], Closed):
            dialogue.report(first.why)
        else:
            await play(context, guest, inbox, extras)


def _show_company(dialogue: Dialogue, guest: Guest) -> None:
    words = dialogue.words
    members = member_lines(words, guest.members) if guest.connected else words.prose("net-cut")
    dialogue.display.show([*members, address_line(words, *guest.address)])


class _Arrival:
    """Asks for address, name and code, and after a refusal only for what was wrong."""

    def __init__(self, context: Context, address: str | None, name: str | None) -> None:
        self._dialogue = context.dialogue
        self._say = context.words.line
        self._secret = guest_secret(context.archive.folder)
        self._address: tuple[str, int] | None = parse_address(address) if address else None
        self._name = tidy_name(name or context.settings.name)
        self._code = ""

    async def take_seat(self) -> Admission:
        while True:
            self._address = self._address or await self._ask_address()
            self._name = self._name or await self._ask_name(self._say("net-ask-name"))
            self._code = self._code or await self._ask_code(self._say("net-ask-code"))
            try:
                return await self._knock(self._address)
            except NotSeated as refusal:
                await self._mend(refusal)

    async def _knock(self, address: tuple[str, int]) -> Admission:
        dialogue = self._dialogue
        attempt = asyncio.create_task(dial.join(address, self._code, self._name, self._secret))
        try:
            dialogue.display.show([self._say("net-connecting")])
            while not await dialogue.finishes(attempt):
                if (await dialogue.key()).folded in BACK_KEYS:
                    raise _GaveUp
                dialogue.display.refuse(self._say("net-connecting"))
            return attempt.result()
        finally:
            attempt.cancel()

    async def _mend(self, refusal: NotSeated) -> None:
        say, reason = self._say, refusal.reason
        title = say(f"net-refusal-{reason}", name=self._name)
        why = self._dialogue.words.prose(f"net-why-{reason}", name=self._name)
        if reason in ("code", "locked"):
            self._dialogue.display.tell(why)
            self._code = await self._ask_code(title)
        elif reason in ("name", "taken"):
            self._dialogue.display.tell(why)
            self._name = await self._ask_name(title)
        elif reason == "stranger":
            names = [tidy_name(printable(name)) for name in refusal.names]
            entries = [Entry(say("net-i-am", name=name), name) for name in names]
            self._name = await self._choose(title, entries, why)
        else:
            entries = [Entry(say(f"net-try-{way}"), way) for way in ("again", "elsewhere")]
            if await self._choose(title, entries, why) == "elsewhere":
                self._address = None

    async def _choose(self, title: Line, entries: list[Entry[str]], why: list[Line]) -> str:
        entries = [*entries, Entry(self._say("net-give-up"), "")]
        answer = await choose(self._dialogue, title, entries, lead=why)
        return _given(answer)

    async def _ask_address(self) -> tuple[str, int]:
        def problem(text: str) -> Line | None:
            return None if parse_address(text) else self._say("net-bad-address")

        question, label = self._say("net-ask-address"), self._say("net-address-label")
        address = parse_address(_given(await ask_text(self._dialogue, question, label, problem)))
        assert address is not None
        return address

    async def _ask_name(self, question: Line) -> str:
        return _given(await ask_name(self._dialogue, question))

    async def _ask_code(self, question: Line) -> str:
        def problem(text: str) -> Line | None:
            return None if parse_code(text) else self._say("net-bad-code")

        text = await ask_text(self._dialogue, question, self._say("net-code-label"), problem)
        return _given(parse_code(_given(text)))


def _given(answer: str | None) -> str:
    if not answer:
        raise _GaveUp
    return answer
