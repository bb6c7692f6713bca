"""Getting in: a member waits for their table, and a newcomer is asked for name and code."""

import asyncio
import secrets
import time
from collections.abc import Callable, Sequence

from accessible_games.dialogue.addresses import Address, parse_address, parse_relays
from accessible_games.dialogue.entry import ask_text
from accessible_games.dialogue.lines import Line, Sound
from accessible_games.dialogue.menu import Entry, choose
from accessible_games.dialogue.names import tidy_name
from accessible_games.network.guest.calling import NotAdmitted, call
from accessible_games.network.guest.handshake import Admission, come_back, join, ticket_for
from accessible_games.network.guest.routes import Approach, Direct, Relayed
from accessible_games.network.invitation import (
    DIGITS,
    LONGEST_INVITATION,
    Invitation,
    parse_digits,
    parse_table,
)
from accessible_games.network.messages import Enter
from accessible_games.network.relay import rendezvous_of
from accessible_games.screens.context import Context
from accessible_games.screens.online.memberships import TableList, forget
from accessible_games.screens.online.relays import relays_to_use
from accessible_games.screens.online.waiting import GaveUp, Wait
from accessible_games.screens.seating import ask_name_for_table
from accessible_games.screens.storing import from_disk
from accessible_games.storage.club import Membership

_PATIENCE_SECONDS = 3.0
"""Before a member hears that the table is not open yet."""


class Arrival:
    def __init__(
        self, context: Context, table: str | None, name: str | None, listening: bool
    ) -> None:
        self._context = context
        self._dialogue = context.dialogue
        self._say = context.words.line
        self._invitation = parse_table(table) if table else None
        self._name = tidy_name(name or "")
        self._code = self._invitation.code if self._invitation else ""
        self._resting: bool | None = listening if listening or table else None
        """None until a newcomer who comes by the menu has been asked."""
        self._memberships: list[Membership] = []
        self._key, self._token = secrets.token_bytes(32), secrets.token_bytes(32)

    async def enter(self) -> tuple[Admission, Membership]:
        """Raises `GaveUp`."""
        found = await from_disk(self._dialogue, self._context.archive.keys.memberships)
        self._memberships = [m for m in found if self._name.casefold() in ("", m.name.casefold())]
        admission = None
        if self._memberships and not self._invitation:
            tables = TableList(self._context, self._memberships, bool(self._resting))
            if membership := await tables.choose():
                self._resting = tables.resting
                admission = await self._come_back(membership, None)
        while admission is None:
            invitation = self._invitation = self._invitation or await self._ask_table()
            if membership := await self._membership_for(invitation):
                admission = await self._come_back(membership, invitation)
            else:
                admission = await self._join(invitation)
        return admission, self._remember(admission)

    def _remember(self, admission: Admission) -> Membership:
        _, welcome, (routes, fingerprint, enter) = admission
        address = next((route.address for route in routes if isinstance(route, Direct)), None)
        relays = tuple(route.relay for route in routes if isinstance(route, Relayed))
        settings = self._context.settings
        settings.last_table = str(Invitation(address or welcome.number, "", relays))
        self._context.settings_file.save_soon(settings, "last_table")
        where = welcome.number, str(address or ""), ",".join(map(str, relays))
        return Membership(
            fingerprint, enter.key, welcome.name, *where, welcome.standings, time.time()
        )

    # A member

    async def _membership_for(self, invitation: Invitation) -> Membership | None:
        for membership in self._memberships:
            if str(invitation.table) in (membership.number, membership.address):
                return membership
        if not (self._memberships and isinstance(invitation.table, Address)):
            return None
        try:  # A router may have given a known host another address.
            called = await self._wait().until(call([Direct(invitation.table)]))
        except NotAdmitted:
            return None
        called.channel.abort()
        return next((m for m in self._memberships if m.fingerprint == called.fingerprint), None)

    async def _come_back(self, member: Membership, typed: Invitation | None) -> Admission | None:
        """None if the player must come as a newcomer, or wants to try something else."""
        address = parse_address(member.address)
        relays = [*(typed.relays if typed else ()), *(parse_relays(member.relays) or ())]
        if typed and isinstance(typed.table, Address):
            address = typed.table
        routes: list[Approach] = [Direct(address)] if address else []
        if relays or self._context.settings.relays or (typed and isinstance(typed.table, str)):
            routes += await self._relayed(member.number, relays, needed=not routes)
        enter = Enter(member.key, member.name, self._token, bool(self._resting))
        try:
            return await self._await_table(member, routes, enter)
        except NotAdmitted as refusal:
            if refusal.reason == "removed":
                forget(self._context, member)
            if refusal.reason in ("removed", "other-table"):
                self._memberships.remove(member)
            self._name = member.name
            self._invitation = typed or Invitation(address or member.number, "", (*relays,))
            if member in self._memberships or not self._code:
                await self._ask_what_now(refusal)
            return None

    async def _await_table(
        self, member: Membership, routes: Sequence[Approach], enter: Enter
    ) -> Admission:
        say, wait, troubles = self._say, self._wait(), dict[Approach, str]()

        def linger() -> None:
            offline = all(troubles.get(route) == "no-relay" for route in routes)
            why = self._context.words.prose("net-not-open-why", table=member.standings.table)
            wait.linger(say("net-not-reached" if offline else "net-not-open"), *why[offline:])

        timer = asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, linger)
        try:
            ticket = ticket_for(routes, member.fingerprint, enter)
            admission = await wait.until(come_back(ticket, troubles))
        finally:
            timer.cancel()
        if wait.lingers:
            self._dialogue.outputs.play(Sound("turn"))
            self._dialogue.notify([say("net-open-now")])
        return admission

    # A newcomer

    async def _join(self, invitation: Invitation) -> Admission | None:
        """None after a refusal, once the player has said how to go on."""
        say, context = self._say, self._context
        routes: Sequence[Approach]
        if isinstance(invitation.table, Address):
            routes = [Direct(invitation.table)]
        else:
            routes = await self._relayed(invitation.table, invitation.relays, needed=True)
        known = next((membership.name for membership in self._memberships), "")
        self._name = self._name or context.settings.name or known or await self._ask_name()
        self._code = self._code or await self._ask_code(say("net-ask-code"))
        if self._resting is None:
            entries = [Entry(say("net-play"), False), Entry(say("net-rest"), True)]
            self._resting = await choose(self._dialogue, say("net-play-or-rest"), entries)
        if self._resting is None:
            raise GaveUp
        wait, enter = self._wait(), Enter(self._key, self._name, self._token, self._resting)

        def knocked() -> None:
            wait.linger(
                say("net-knocked"), *context.words.prose("net-knocked-why", name=enter.name)
            )

        try:
            return await wait.until(join(routes, self._code, enter, knocked))
        except NotAdmitted as refusal:
            await self._mend(refusal)
            return None

    async def _mend(self, refusal: NotAdmitted) -> None:
        """Ask only for what was wrong."""
        reason = refusal.reason
        if reason not in ("code", "locked", "name", "taken"):
            await self._ask_what_now(refusal)
            return
        self._dialogue.display.tell(self._context.words.prose(f"net-why-{reason}", name=self._name))
        if reason in ("code", "locked"):
            self._code = await self._ask_code(self._say(f"net-refusal-{reason}"))
        else:
            self._name = _given(await ask_name_for_table(self._context, f"net-refusal-{reason}"))

    # Questions

    def _wait(self) -> Wait:
        return Wait(self._dialogue, self._say("net-connecting"))

    async def _relayed(self, number: str, named: Sequence[Address], needed: bool) -> list[Relayed]:
        relays = await relays_to_use(self._context, named)
        if relays is None and needed:
            raise GaveUp
        return [Relayed(relay, rendezvous_of(number)) for relay in relays or ()]

    async def _ask_what_now(self, refusal: NotAdmitted) -> None:
        say, reason = self._say, refusal.reason
        if reason in ("moved", "displaced"):  # Neither is an answer to a newcomer.
            reason = "broken"
        again = "code" if reason in ("removed", "other-table") else "again"
        entries = [Entry(say(f"net-try-{way}"), way) for way in (again, "elsewhere", "no-more")]
        why = self._context.words.prose(f"net-why-{reason}", name=self._name, **refusal.values)
        way = await choose(self._dialogue, say(f"net-refusal-{reason}"), entries, lead=why)
        if way == "elsewhere":
            self._invitation = None
        elif way != again:
            raise GaveUp

    async def _ask_table(self) -> Invitation:
        """Enter alone takes the last one, if its key is not here."""
        say = self._say
        last = None if self._memberships else parse_table(self._context.settings.last_table)

        def read(text: str) -> Invitation | None:
            return parse_table(text) if text else last

        def problem(text: str) -> Line | None:
            return (
                None
                if read(text)
                else _miscounted(say, "net-bad-table", text, (DIGITS, 2 * DIGITS))
            )

        question = say("net-ask-table")
        if last:
            missing = self._context.words.prose("net-no-key")
            self._dialogue.display.tell([*self._dialogue.take_notices(), *missing, question])
            spoken = " ".join(last.table) if isinstance(last.table, str) else str(last.table)
            question = say("net-ask-last-table", table=str(last.table), spoken=spoken)
        elif notices := self._dialogue.take_notices():
            self._dialogue.display.tell(notices)
        label = say("net-table-label")
        text = await ask_text(self._dialogue, question, label, problem, longest=LONGEST_INVITATION)
        invitation = None if text is None else read(text)
        if invitation is None:
            raise GaveUp
        self._code = invitation.code or self._code
        return invitation

    async def _ask_name(self) -> str:
        name = _given(await ask_name_for_table(self._context))
        await self._context.change(name=name)
        return name

    async def _ask_code(self, question: Line) -> str:
        """A whole invitation is taken too, as one with a new code follows a lock."""

        def problem(text: str) -> Line | None:
            return (
                None if _code_in(text) else _miscounted(self._say, "net-bad-code", text, (DIGITS,))
            )

        label = self._say("net-code-label")
        text = await ask_text(self._dialogue, question, label, problem, longest=LONGEST_INVITATION)
        return _code_in(_given(text))


def _miscounted(say: Callable[..., Line], key: str, text: str, lengths: Sequence[int]) -> Line:
    """Digits count however they are grouped, and are measured by the nearest of `lengths`."""
    count = sum(map(str.isdigit, text))
    if not parse_digits(text, count):
        return say(key, digits=0, wrong="other")
    meant = min(lengths, key=lambda length: abs(length - count))
    return say(key, digits=count, wrong="few" if count < meant else "many")


def _code_in(text: str) -> str:
    invitation = parse_table(text)
    return parse_digits(text) or (invitation.code if invitation else "")


def _given(answer: str | None) -> str:
    if not answer:
        raise GaveUp
    return answer
