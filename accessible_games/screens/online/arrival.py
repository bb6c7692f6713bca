"""Getting in: asks for table, name and code, and after a refusal only for what was wrong."""

from functools import partial

from accessible_games.dialogue.addresses import Address
from accessible_games.dialogue.entry import ask_name, ask_text
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import Entry, choose
from accessible_games.dialogue.names import printable, tidy_name
from accessible_games.network.guest.handshake import Admission, NotAdmitted, join
from accessible_games.network.guest.routes import Direct, Relayed, Route
from accessible_games.network.guest.secret import guest_secret
from accessible_games.network.invitation import (
    LONGEST_INVITATION,
    Invitation,
    parse_digits,
    parse_table,
)
from accessible_games.network.relay import rendezvous_of
from accessible_games.screens.context import Context
from accessible_games.screens.online.relays import relays_to_use
from accessible_games.screens.online.waiting import GaveUp, patiently
from accessible_games.screens.storing import from_disk


class Arrival:
    def __init__(
        self, context: Context, table: str | None, name: str | None, listening: bool
    ) -> None:
        self._context = context
        self._dialogue = context.dialogue
        self._say = context.words.line
        self._invitation = parse_table(table) if table else None
        self._name = tidy_name(name or context.settings.name)
        self._code = self._invitation.code if self._invitation else ""
        self._listening = listening

    async def enter(self) -> tuple[Admission, str | Address]:
        """With the table's number or address. Raises `GaveUp`."""
        context, say = self._context, self._say
        secret = await from_disk(self._dialogue, partial(guest_secret, context.archive.folder))
        while True:
            invitation = self._invitation = self._invitation or await self._ask_table()
            route = await self._route(invitation)
            self._name = self._name or await self._ask_name(say("net-ask-name"))
            self._code = self._code or await self._ask_code(say("net-ask-code"))
            attempt = join(route, self._code, self._name, secret, self._listening)
            try:
                admission = await patiently(self._dialogue, attempt, say("net-connecting"))
            except NotAdmitted as refusal:
                await self._mend(refusal)
            else:
                relays = route.relays if isinstance(route, Relayed) else ()
                context.settings.last_table = str(Invitation(invitation.table, "", relays))
                context.settings_file.save_soon(context.settings, "last_table")
                return admission, invitation.table

    async def _route(self, invitation: Invitation) -> Route:
        if isinstance(invitation.table, Address):
            return Direct(invitation.table)
        relays = await relays_to_use(self._context, invitation.relays)
        if relays is None:
            raise GaveUp
        return Relayed(relays, rendezvous_of(invitation.table))

    async def _mend(self, refusal: NotAdmitted) -> None:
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
            self._name = await self._choose(title, entries, why, may_listen=True) or self._name
        else:
            entries = [Entry(say(f"net-try-{way}"), way) for way in ("again", "elsewhere")]
            if await self._choose(title, entries, why, reason == "full") == "elsewhere":
                self._invitation = None

    async def _choose(
        self, title: Line, entries: list[Entry[str]], why: list[Line], may_listen: bool
    ) -> str:
        """Empty if the player will listen."""
        offered: list[Entry[str | None]] = [Entry(entry.line, entry.value) for entry in entries]
        offered.append(Entry(self._say("net-try-no-more"), None))
        if may_listen:
            offered.append(Entry(self._say("net-try-listening"), ""))
        answer = await choose(self._dialogue, title, offered, lead=why)
        if answer is None:
            raise GaveUp
        self._listening = self._listening or not answer
        return answer

    async def _ask_table(self) -> Invitation:
        """Enter alone takes the last one."""
        say, last = self._say, parse_table(self._context.settings.last_table)

        def read(text: str) -> Invitation | None:
            return parse_table(text) if text else last

        def problem(text: str) -> Line | None:
            return None if read(text) else say("net-bad-table")

        question = say("net-ask-table")
        if last:
            self._dialogue.display.tell([question])
            spoken = " ".join(last.table) if isinstance(last.table, str) else str(last.table)
            question = say("net-ask-last-table", table=str(last.table), spoken=spoken)
        label = say("net-table-label")
        text = await ask_text(self._dialogue, question, label, problem, longest=LONGEST_INVITATION)
        invitation = None if text is None else read(text)
        if invitation is None:
            raise GaveUp
        self._code = invitation.code or self._code
        return invitation

    async def _ask_name(self, question: Line) -> str:
        return _given(await ask_name(self._dialogue, question))

    async def _ask_code(self, question: Line) -> str:
        """A whole invitation is taken too, as one with a new code follows a lock."""

        def problem(text: str) -> Line | None:
            return None if _code_in(text) else self._say("net-bad-code")

        label = self._say("net-code-label")
        text = await ask_text(self._dialogue, question, label, problem, longest=LONGEST_INVITATION)
        return _code_in(_given(text))


def _code_in(text: str) -> str:
    invitation = parse_table(text)
    return parse_digits(text) or (invitation.code if invitation else "")


def _given(answer: str | None) -> str:
    if not answer:
        raise GaveUp
    return answer
