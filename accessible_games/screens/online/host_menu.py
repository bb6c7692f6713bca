"""The host's key G: what the host can decide about seats, members and the table."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.entry import ask_text
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import Entry, choose, confirm
from accessible_games.dialogue.names import printable, tidy_name
from accessible_games.games.lineup import Kind, Player
from accessible_games.network.host.host import Host
from accessible_games.network.host.seating import NEWCOMER
from accessible_games.screens.context import Context
from accessible_games.screens.online.entrance import Entrance
from accessible_games.screens.online.evening import Evening
from accessible_games.screens.online.next_game import NextGame
from accessible_games.screens.online.roster import attendee_lines
from accessible_games.screens.online.waiting import GaveUp
from accessible_games.storage.club import Member

Decision = Callable[[], bool]
"""False if it comes too late."""
Refusal = Callable[[], Awaitable[None]]

_COMPUTER = Player("", Kind.COMPUTER)
_LONGEST_TITLE = 30


class Afresh(Exception):
    """The host gives the table up for a new one."""


class HostMenu:
    def __init__(
        self, context: Context, host: Host, entrance: Entrance, evening: Evening, games: NextGame
    ) -> None:
        self._dialogue = context.dialogue
        self._say = context.words.line
        self._host, self._seating = host, host.seating
        self._entrance = entrance
        self._evening = evening
        self._games = games

    async def run(self) -> None:
        say, host, entrance = self._say, self._host, self._entrance
        more = [
            ("p", "net-give-seat", self._give_seat, self._seating.seats),
            ("v", "net-put-off-now", self._put_off, self._seating.seats),
            ("e", "net-copy", entrance.copy_invitation, True),
            ("j", "net-members", self._list_members, host.club.members),
            ("i", "net-also-internet", self._open_relayed, not host.relayed),
            ("u", "net-rename", self._rename, True),
            ("a", "net-afresh", self._afresh, True),
        ]
        offered = [Command((key,), say(text), run) for key, text, run, wanted in more if wanted]
        await self._evening.menu(self._urgent(), offered, entrance.lines())

    def unlock(self) -> None:
        """The key N, which also ends a stand-in, as it does for a guest."""
        if replaced := [name for name in self._seating.own if self._evening.is_replaced(name)]:
            for name in replaced:
                self._seating.rest(Player(name), False)
        else:
            self._entrance.unlock()

    async def begin(self) -> None:
        """Enter, while no game is running."""
        say, seating = self._say, self._seating
        question = say("net-start-question"), say("net-start-no"), say("net-start-anyway")
        if questions := self._questions():
            await questions[0]()
        elif seating.table is None:
            await self._games.choose()
            if not seating.started:
                self._evening.carry_on()
        else:
            self._decide(self._start_anyway if await confirm(self._dialogue, *question) else None)

    def _urgent(self) -> list[Command]:
        say, seating = self._say, self._seating
        actions = self._questions()
        if seating.missing and not seating.started:
            start = partial(self._decide, self._start_anyway)
            actions.append(Command((), say("net-start-anyway"), start))
        for seat in seating.seats:
            name, presence = seating.players[seat].name, seating.presence(seat)
            if presence in ("awaited", "away") or (presence, name) == ("here", self._host.to_move):
                replace = partial(self._decide, partial(seating.stand_in, seat))
                actions.append(Command((), say("net-replace", name=name), replace))
        return [*actions, Command((), say("net-new-code"), self._entrance.change_code)]

    def _questions(self) -> list[Command]:
        """Each computer that has only a name to show for a membership or a seat."""
        members, seating = self._host.members, self._seating
        cases: list[tuple[str, Decision, Refusal]] = [
            (member.name, partial(members.admit, answer), partial(self._decline, member))
            for member, answer in members.knocking.items()
        ]
        cases += [
            (person.name, partial(seating.give, seat, person), partial(self._remove, member))
            for seat, person in seating.claims
            if (member := members.named(person.name))
        ]
        return [
            Command((), self._say("net-request", name=case[0]), partial(self._identify, *case))
            for case in cases
        ]

    async def _identify(self, name: str, yes: Decision, no: Refusal) -> None:
        """A question of its own, so that no slip of a digit gives cards away."""
        say, facts = self._say, self._dialogue.words.prose("net-identify-facts", name=name)
        entries = [Entry(say(f"net-identify-{way}"), way) for way in ("later", "no", "yes")]
        way = await choose(self._dialogue, say("net-identify", name=name), entries, lead=facts)
        if way == "no":
            await no()
        else:
            self._decide(yes if way == "yes" else None)

    async def _decline(self, member: Member) -> None:
        self._host.members.decline(member)
        self._dialogue.notify([self._say("net-identify-declined")])

    def _decide(self, decide: Decision | None) -> None:
        """All are told of it, unless it was too late."""
        if not (decide and decide()):
            self._evening.carry_on()

    def _start_anyway(self) -> bool:
        missing = [] if self._seating.started else self._seating.missing
        for seat in missing:
            self._seating.stand_in(seat)
        return bool(missing)

    async def _give_seat(self) -> None:
        say, seating, words = self._say, self._seating, self._dialogue.words
        lines = attendee_lines(words, seating.attendees)
        entries = [Entry(lines[seat], seat) for seat in seating.seats]
        if (seat := await choose(self._dialogue, say("net-give-which"), entries)) is None:
            self._evening.carry_on()
            return
        offers: list[Entry[Player]] = [
            Entry(say("net-name", name=person.name), person)
            for person in seating.people
            if person not in seating.players
        ]
        if seating.presence(seat) not in ("computer", "replaced"):
            offers.append(Entry(say("net-computer"), _COMPUTER))
        if seating.presence(seat) != "open":
            offers.append(Entry(say("net-newcomer"), NEWCOMER))
        player = await choose(self._dialogue, say("setup-who", seat=seat + 1), offers)
        secret = seating.table and seating.table.game.rules.has_secrets
        if player is None or player == _COMPUTER:
            self._decide(partial(seating.stand_in, seat) if player else None)
        elif not secret or await self._confirm(
            "give" if player.name else "vacate", name=player.name
        ):
            self._decide(partial(seating.give, seat, player))

    async def _put_off(self) -> None:
        if await self._confirm("put-off"):
            started = self._seating.started
            await self._host.programme.put_off()
            if not started:
                self._dialogue.notify([self._say("net-put-off")])

    async def _list_members(self) -> None:
        entries = [Entry(self._member_line(member), member) for member in self._host.club.members]
        member = await choose(self._dialogue, self._say("net-remove-whom"), entries)
        if member is None:
            self._evening.carry_on()
        else:
            await self._remove(member)

    async def _remove(self, member: Member) -> None:
        if await self._confirm("remove", name=member.name):
            self._host.remove(member)
            self._entrance.show(*self._dialogue.take_notices(), self._say("net-code-changed"))

    def _member_line(self, member: Member) -> Line:
        place = self._seating.place_of(member.id)
        return self._say("net-member", name=member.name, here=bool(place and place.channel))

    async def _rename(self) -> None:
        say, host = self._say, self._host
        question, label = say("net-ask-title"), say("entry-label-name")
        text = await ask_text(self._dialogue, question, label, longest=_LONGEST_TITLE)
        if name := tidy_name(printable(text or "")):
            host.club.name = name
            host.keep()
        self._dialogue.notify([say("net-title", table=host.standings.table)])

    async def _afresh(self) -> None:
        if await self._confirm("afresh", *self._dialogue.words.prose("net-afresh-facts")):
            raise Afresh

    async def _open_relayed(self) -> None:
        with suppress(GaveUp):
            await self._entrance.open_relayed()
        if self._host.relayed:
            self._entrance.show()
        else:
            self._evening.carry_on()

    async def _confirm(self, text: str, *lead: Line, name: str = "") -> bool:
        say = self._say
        question = say(f"net-sure-{text}", name=name), say("net-no"), say(f"net-yes-{text}")
        if not (sure := await confirm(self._dialogue, *question, lead=lead)):
            self._evening.carry_on()
        return sure
