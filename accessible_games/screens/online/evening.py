"""What host and guest do alike: wait, play, wait again, and use the table's keys meanwhile."""

from collections.abc import Callable, Sequence
from functools import partial

from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import Entry, choose, confirm
from accessible_games.network.talk import Gathering
from accessible_games.screens.context import Context
from accessible_games.screens.online.chat import Chat
from accessible_games.screens.online.roster import (
    absent,
    attendee_lines,
    is_absent,
    remarks,
    waiting_line,
)
from accessible_games.screens.online.standings import score_lines, standings_menu
from accessible_games.screens.online.waiting_room import WaitingRoom
from accessible_games.screens.play.extras import Extras
from accessible_games.screens.play.screen import play
from accessible_games.table.news import Closed, Inbox, Link, Seated


class Evening:
    def __init__(self, context: Context, *, hosting: bool) -> None:
        self.chat = Chat(context.dialogue, hosting=hosting)
        self.inbox = Inbox(context.dialogue.wake)
        self._context = context
        self._dialogue = context.dialogue
        self._say = context.words.line
        self._hosting = hosting
        self._left = False

    @property
    def _gathering(self) -> Gathering:
        return self.chat.gathering

    def status(self) -> Line:
        return waiting_line(self._context.words, self._gathering.roster, self._hosting)

    async def spend(
        self,
        link: Link,
        commands: Sequence[Command],
        endings: Sequence[Command] = (),
        between: Sequence[Command] = (),
        is_over: Callable[[], object] = lambda: False,
    ) -> None:
        """Until the player leaves, or it `is_over`. `between` are keys for between games."""
        words, news = self._context.words, self.inbox.news
        commands = [Command(("c",), self._say("net-key-chat"), self.chat.write), *commands]
        extras = Extras(
            commands,
            score=lambda: score_lines(words, self._gathering),
            remarks=lambda: remarks(words, self._gathering.roster),
            stand_in=self.is_replaced,
            away=lambda name: is_absent(self._gathering.roster, name),
            endings=endings,
            may_leave=self._may_leave,
        )
        score = Command(("s",), self._say("net-standings"), self._standings)
        leave = partial(self._may_leave, ask=True)
        room = WaitingRoom(self._dialogue, self.status, [*between, *commands, score], leave)

        def is_busy() -> bool:
            roster = self._gathering.roster
            return link.busy or roster.started or bool(roster.game and not absent(roster))

        while not self._left and (news or not is_over()) and await room.wait(lambda: news, is_busy):
            if isinstance(news[0], Seated):
                await play(self._context, link, self.inbox, extras)
                if not (self._left or news or is_over()):
                    room.tell(self._dialogue.take_notices(), later=True)
            elif isinstance(skipped := news.popleft(), Closed):
                self._dialogue.report(skipped.why)

    def is_replaced(self, name: str) -> bool:
        attendees = self._gathering.roster.attendees
        return any(each.name == name and each.presence == "replaced" for each in attendees)

    # The key G

    async def menu(
        self, urgent: Sequence[Command], more: Sequence[Command], about: Sequence[Line]
    ) -> None:
        """Below who is at the table. The `urgent` entries come and go, so they take the digits."""
        say, gathering = self._say, self._gathering
        resting = any(a.resting and a.name == gathering.name for a in gathering.roster.attendees)
        muted = self._context.settings.chat_muted
        actions = [
            Command((), say("net-carry-on"), self.carry_on),
            *urgent,
            Command(("r",), say("net-standings"), self._standings),
            Command(("m",), say("net-unmute" if muted else "net-mute"), self._switch_chat),
        ]
        if gathering.name:
            rest = say("net-play-again" if resting else "net-rest")
            actions.append(Command(("z",), rest, partial(gathering.rest, not resting)))
        entries = [self._entry(action) for action in (*actions, *more)]
        lead = [*attendee_lines(self._context.words, gathering.roster.attendees), *about]
        await (await choose(self._dialogue, say("net-menu"), entries, lead=lead) or actions[0])()

    def carry_on(self) -> None:
        """Answers a key that has changed nothing."""
        if self._gathering.roster.started:
            self._dialogue.notify([self._say("net-carrying-on")])
        else:
            self._dialogue.notify([self.status()], alone=True)

    def _entry(self, action: Command) -> Entry[Command]:
        if not action.keys:
            return Entry(action.help, action)
        line = self._say("common-entry", key=action.keys[0].upper(), text=action.help)
        return Entry(line, action, action.keys)

    async def _standings(self) -> None:
        await standings_menu(self._context, self._gathering.standings, at_table=True)
        self.carry_on()

    async def _switch_chat(self) -> None:
        await self._context.change(chat_muted=(muted := not self._context.settings.chat_muted))
        self._dialogue.notify([self._say("net-muted" if muted else "net-unmuted")])

    async def _may_leave(self, ask: bool = False) -> bool:
        """A guest in a game has been asked by its menu."""
        say, what = self._say, "close" if self._hosting else "leave"
        question = say(f"net-sure-{what}"), say("net-stay"), say(f"net-yes-{what}")
        self._left = not (ask or self._hosting) or await confirm(self._dialogue, *question)
        return self._left
