"""One game at a table: the loop that takes turns between news and keys."""

from collections.abc import Sequence
from functools import partial

from accessible_games.dialogue import keys
from accessible_games.dialogue.commands import Command, command_for, help_entries
from accessible_games.dialogue.dialogue import REPEAT
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import BACK_KEYS, HELP_KEYS, Entry, choose
from accessible_games.dialogue.names import name_problem
from accessible_games.dialogue.wording import Person
from accessible_games.engine.rules import IllegalMove
from accessible_games.screens.context import Context
from accessible_games.screens.menus.rules import rule_pages
from accessible_games.screens.play import menus as play_menus
from accessible_games.screens.play.coaching import give_hint
from accessible_games.screens.play.picker import MovePicker, is_off, shortcut_for
from accessible_games.screens.play.presenter import Presenter
from accessible_games.screens.play.queries import Queries
from accessible_games.table.news import (
    Closed,
    Inbox,
    Limited,
    Link,
    Moved,
    Rewound,
    Seated,
    Thinking,
    UndoAsked,
    UndoRefused,
)
from accessible_games.table.table import Table

_ECHO_SECONDS = 0.25
"""How long a distant table may take to answer before the key gets a word of its own."""


async def play(context: Context, link: Link, inbox: Inbox, extras: Sequence[Command] = ()) -> None:
    """Play the games that `inbox` announces, rematches included, until the players leave."""
    while not inbox.news:
        await context.dialogue.news()
    while not await PlayScreen(context, link, inbox, extras).run():
        pass


class PlayScreen:
    """The inbox must start with `Seated`."""

    way_out = "play-to-main"
    """The pause menu's entry for leaving."""

    def __init__(
        self, context: Context, link: Link, inbox: Inbox, extras: Sequence[Command] = ()
    ) -> None:
        seated = inbox.news.popleft()
        assert isinstance(seated, Seated)
        self.context = context
        self.dialogue = context.dialogue
        self.link = link
        self.inbox = inbox
        self.extras = extras
        self.tally = seated.tally
        self.presenter = Presenter(self.dialogue, seated)
        self.say = self.presenter.words.line
        self.left = False
        self.wants_rematch = False
        self._stamp = seated.stamp
        self._queries = {
            perspective: Queries(self.dialogue.display, perspective, self.tally)
            for perspective in self.presenter.perspectives
        }
        self.unanswered = True
        """The last key has not had its answer yet."""
        if len(seated.logs[0]) > 1:
            self.presenter.resume()
        else:
            self.presenter.lead += play_menus.opening(self.presenter)

    async def run(self) -> bool:
        """True if the players have left, False if the table has seated them afresh."""
        presenter, display = self.presenter, self.dialogue.display
        try:
            while not self.left:
                await self._hear()
                if self.left or self.reseated:
                    break
                self._tell()
                if self.link.busy and not self.dialogue.interactive:
                    await self.dialogue.news()  # A pipe's keys wait for the computer.
                elif presenter.view.outcome and not presenter.waiting:
                    await self.finish()
                elif presenter.everyone_out and not presenter.waiting:
                    await play_menus.ask_pace(self)
                    self.unanswered = True
                elif key := await self.dialogue.key_or_news():
                    await self.answer(key)
        finally:
            display.conceal, display.anchor = False, None
            if presenter.shared and not presenter.view.outcome:
                display.erase()
        return self.left

    @property
    def next_game_waits(self) -> bool:
        return bool(self.inbox.news) and isinstance(self.inbox.news[0], Seated)

    @property
    def has_news(self) -> bool:
        """Of this game."""
        return bool(self.inbox.news) and not self.next_game_waits

    @property
    def reseated(self) -> bool:
        """A host's rematch waits for the guest's yes, whose key would otherwise make a move."""
        over = self.presenter.active.log[-1].view.outcome is not None
        return self.next_game_waits and (self.wants_rematch or not over)

    def commands(self) -> list[Command]:
        """The key table, as it stands for whoever has the keyboard."""
        presenter, say = self.presenter, self.say
        queries = self._queries[presenter.active]
        queries.withheld = presenter.prompt() if presenter.in_transit else None
        enter = partial(self._move, Key(keys.ENTER))
        moves = [Command((keys.ENTER,), say("play-key-menu"), enter)] + [
            Command((), say(row.help), enter)
            for row in presenter.narrator.shortcuts
            if not is_off(row, presenter.privacy)
        ]
        running = presenter.view.outcome is None
        return [
            *(moves if running else ()),
            *queries.commands(),
            *([Command(("i",), say("play-key-hint"), self._hint, True)] if running else ()),
            Command(("z",), say("play-key-undo"), self._ask_undo),
            *self.extras,
            Command(HELP_KEYS, say("play-key-help"), self._help),
            *([Command(BACK_KEYS[::-1], say("play-key-pause"), self._pause)] if running else ()),
        ]

    async def await_table(self) -> None:
        """The key is answered by the table's news."""
        self.unanswered = True
        while not self.inbox.news and self.link.busy and await self.dialogue.news(_ECHO_SECONDS):
            pass

    # Hooks for the guided game

    def pauses(self) -> bool:
        """Whether to hold before the player's turn."""
        return False

    def go_on(self) -> None:
        """After Enter has ended a hold."""
        self.unanswered = True

    def rename(self, name: str) -> None:
        """A lone player's new name counts in this game too, if the table is here."""
        words = self.presenter.words
        free = not name_problem(name, words.names)
        if free and words.you is not None and isinstance(self.link, Table):
            self.link.rename(words.you, name)

    async def finish(self) -> None:
        await play_menus.last_menu(self)

    async def submit(self, move: str) -> None:
        self.presenter.forget_recent()
        try:
            self.link.play(self.presenter.view.seat, move, self._stamp)
        except IllegalMove:  # A guest has resigned while a menu was open here.
            self.presenter.lead.append(self.say("play-overtaken"))
        await self.await_table()
        if not self.inbox.news:
            self.unanswered = False
            self.dialogue.display.tell([*self.dialogue.take_notices(), self.say("play-sent")])

    # News

    async def _hear(self) -> None:
        presenter, news = self.presenter, self.inbox.news
        while self.has_news:
            match news.popleft():
                case Moved(stamp, updates):
                    self._stamp = stamp
                    presenter.add(updates)
                case Rewound(stamp, seat, number):
                    self._stamp = stamp
                    presenter.rewind(seat, number)
                case UndoAsked() as question:
                    if await play_menus.vote_on_undo(self, question):
                        await self.await_table()
                case UndoRefused(reason):
                    presenter.lead.append(self.say(f"play-undo-{reason}"))
                case Thinking(seat) if not (presenter.waiting or presenter.active.pending or news):
                    thinking = self.say("play-thinking", who=Person(seat))
                    self.dialogue.display.tell([thinking], later=True)
                case Limited(limitation):
                    message = f"{presenter.game.texts}-bot-{limitation}"
                    self.dialogue.notify(presenter.words.prose(message))
                case Closed(why):
                    self.dialogue.notify(presenter.last_words())
                    self.dialogue.report(why)
                    self.left = True

    def _tell(self) -> None:
        presenter, later = self.presenter, not self.unanswered
        self.unanswered = False
        if presenter.waiting:
            lines, presenter.lead = presenter.lead, []
            if not self.context.settings.step_by_step:  # Then each notice gets a hold of its own.
                lines += self.dialogue.take_notices()
            if lines or not later:
                presenter.restate(lines, later)
            return
        told = presenter.tell(later=later, pause=self.pauses())
        if not (told or later or presenter.view.outcome or presenter.everyone_out):
            presenter.restate()

    # Keys

    async def answer(self, key: Key) -> None:
        presenter = self.presenter
        if self.dialogue.navigate(key):
            return
        if key.name == keys.ROUTE or shortcut_for(key, presenter.narrator):
            await self._move(key)
        elif command := command_for(key, self.commands()):
            await command()
        elif key.name == keys.ENTER:  # A hold on the last lines of a game.
            await self._move(key)
        else:
            way_on = "play-way-enter" if presenter.waiting else "play-way-help"
            self.dialogue.refuse_key(key, self.say(way_on))

    async def _move(self, key: Key) -> None:
        presenter = self.presenter
        if key.name == keys.ENTER and presenter.waiting:
            if presenter.held:
                presenter.release()
            elif await play_menus.secrets_can_be_told(self):
                presenter.take_over()
            self.go_on()
        elif obstacle := self._obstacle():
            self.dialogue.display.refuse(obstacle)
        else:
            picker = MovePicker(
                self.dialogue,
                presenter.narrator,
                presenter.view,
                presenter.privacy,
                self.commands(),
            )
            if move := await picker.pick(key):
                await self.submit(move)

    def _obstacle(self) -> Line | None:
        """Why whoever has the keyboard cannot move now."""
        presenter = self.presenter
        if presenter.handing_to:
            return presenter.handover_line()
        if presenter.held:
            return self.say("play-enter-first")
        if presenter.own_turn:
            return None
        if presenter.view.seat not in presenter.playing:
            return self.say("play-only-listening")
        return self.say("play-not-your-turn", who=Person(presenter.view.to_move))

    async def _hint(self) -> None:
        presenter = self.presenter
        if presenter.in_transit or not presenter.own_turn:
            self.dialogue.display.refuse(self._obstacle() or presenter.prompt())
        elif await give_hint(self.dialogue, presenter.game, presenter.words, presenter.view):
            self.link.note_hint()

    async def _ask_undo(self) -> None:
        presenter = self.presenter
        # Where several share one perspective, it is whoever of them moved last.
        movers = [u.mover for u in presenter.active.log if u.mover in presenter.active.seats]
        seat = movers[-1] if movers else presenter.view.seat
        if seat is None or seat not in presenter.own:
            self.dialogue.display.refuse(self.say("play-only-listening"))
            return
        self.link.ask_undo(seat)
        await self.await_table()
        if self.inbox.news and isinstance(refusal := self.inbox.news[0], UndoRefused):
            self.inbox.news.popleft()
            self.unanswered = False
            self.dialogue.display.refuse(self.say(f"play-undo-{refusal.reason}"))

    async def _help(self) -> None:
        """Taking an entry presses its key."""
        presenter, say, before = self.presenter, self.say, self.dialogue.display.answer
        rows = [(command.keys, command.help) for command in self.commands()]
        rows += [((REPEAT,), say("play-key-repeat")), ((keys.ASK_VOICE,), say("play-key-voice"))]
        entries = [Entry(say("play-rules"), ""), *help_entries(presenter.words, rows)]
        key = await choose(self.dialogue, say("play-help"), entries, numbered=False)
        if key:
            self.dialogue.display.answer = before
            self.dialogue.put_back(Key(key))
            return
        if key is not None:
            await rule_pages(self.dialogue, presenter.game)
        self.unanswered = True

    async def _pause(self) -> None:
        await play_menus.pause_menu(self)
        self.unanswered = True
