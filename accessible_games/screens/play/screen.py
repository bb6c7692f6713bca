"""The only loop of a game: it feeds the session keys and news, and carries out its effects."""

import asyncio
from contextlib import closing
from functools import partial

from accessible_games.dialogue.commands import Command, command_for
from accessible_games.dialogue.dialogue import Quit
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Sound
from accessible_games.dialogue.menu import Handling
from accessible_games.dialogue.names import name_problem
from accessible_games.dialogue.narrator import Play, Privacy, Topics
from accessible_games.games.lineup import Kind, Setup
from accessible_games.screens.context import Context
from accessible_games.screens.menus.rules import rule_pages
from accessible_games.screens.menus.settings import settings_menu, switch_verbosity
from accessible_games.screens.play import menus
from accessible_games.screens.play.coaching import give_hint
from accessible_games.screens.play.company import Company
from accessible_games.screens.play.effects import (
    Do,
    Effect,
    OpenMenu,
    PickMove,
    Read,
    Request,
    Words,
)
from accessible_games.screens.play.exchange import Exchange
from accessible_games.screens.play.inputs import Chose, Heard, Input, Picked, Pressed
from accessible_games.screens.play.keymap import Action
from accessible_games.screens.play.phases import Over, Voting
from accessible_games.screens.play.picker import MovePicker
from accessible_games.screens.play.questions import Decision
from accessible_games.screens.play.review import review
from accessible_games.screens.play.session import Session
from accessible_games.screens.play.stage import Stage
from accessible_games.table.news import Inbox, Link, Seated
from accessible_games.table.table import Table

_PATIENCE_SECONDS = 0.7
"""How long the computers' turns are gathered before the finished ones are told."""


async def play(context: Context, link: Link, inbox: Inbox, company: Company | None = None) -> None:
    """Play the games that `inbox` announces, rematches included, until the players leave."""
    screen = PlayScreen(context, link, inbox)
    while await screen.run(Session(context.words, await screen.exchange.take_game(), company)):
        pass


async def play_here(context: Context, table: Table) -> None:
    """With no guests."""
    inbox, players = Inbox(context.dialogue.wake), table.sitting.players
    # Where only computers play, we look over the first one's shoulder.
    seats = [seat for seat, player in enumerate(players) if player.kind is Kind.PERSON] or [0]
    table.start([inbox if seat in seats else None for seat in range(len(players))])
    await play(context, table, inbox)


async def play_aside(context: Context, setup: Setup) -> None:
    """A game of its own, after which the player is back where they were."""
    table = Table.set_up(setup, context.archive.new_journal, context.seed)
    with closing(table), context.dialogue.display.afresh():
        await play_here(context, table)


class PlayScreen:
    way_out = "play-to-main"
    """The pause menu's entry for leaving."""

    def __init__(self, context: Context, link: Link, inbox: Inbox) -> None:
        self._context = context
        self._dialogue = context.dialogue
        self.exchange = Exchange(context.dialogue, link, inbox)
        self._stage = Stage(context.dialogue)
        self._left = False
        self._unanswered = True
        """The last key has not had its answer yet."""
        self._display_felt = False
        self._invited: Seated | None = None
        self._patience: float | None = None
        """When the news that the session holds back is due."""

    async def run(self, session: Session) -> bool:
        """True if the table has seated the players afresh, False if they have left."""
        self._session, self._unanswered = session, True
        dialogue, circle = self._dialogue, session.circle
        dialogue.display.conceal(session.privacy is Privacy.BRAILLE_ONLY)
        try:
            while not self._left:
                await self._hear()
                if self._left or self._reseated:
                    break
                if self._unanswered:
                    continue
                if self.exchange.link.busy and not dialogue.interactive:
                    await dialogue.news()  # A pipe's keys wait for the computer.
                elif key := await self._key_or_news():
                    await self._press(key)
        finally:
            self._stage.release()
            dialogue.display.conceal(False)
            if circle.shared and not circle.latest.view.outcome:
                dialogue.display.erase()
        return not self._left

    # Inputs

    @property
    def _reseated(self) -> bool:
        return self.exchange.next_game is not None and self._session.gives_way

    async def _hear(self) -> None:
        news = self.exchange.take_news()
        if self._reseated and not news:
            return
        now = asyncio.get_running_loop().time()
        impatient = self._patience is not None and now >= self._patience
        notices = self._dialogue.take_notices()
        heard = Heard(news, notices, self._unanswered, self.exchange.link.pending, impatient)
        await self._feed(heard)
        if (next_game := self.exchange.next_game) and not self._reseated:
            self._invite(next_game)
        if not (self._session.holds_news_back and self._dialogue.interactive):
            self._patience = None
        elif impatient or self._patience is None:
            self._patience = now + _PATIENCE_SECONDS

    def _invite(self, seated: Seated) -> None:
        """The others are waiting in the next game, which is said once."""
        say = self._context.words.line
        if seated is not self._invited and isinstance(self._session.phase, Over):
            self._invited = seated
            game = say(f"common-game-{seated.game}")
            self._dialogue.notify([say("play-next-game", game=game)])

    async def _key_or_news(self) -> Key | None:
        if self._patience is None:
            return await self._dialogue.key_or_news()
        timer = asyncio.get_running_loop().call_at(self._patience, self._dialogue.wake)
        try:
            return await self._dialogue.key_or_news()
        finally:
            timer.cancel()

    async def _press(self, key: Key) -> None:
        stage = self._stage
        choice = stage.choice(key)
        if choice is Handling.STAYED:
            return
        self._unanswered = True
        if isinstance(choice, Chose):
            await self._feed(choice)
        elif stage.menu and not self._works_in_menu(key):
            self._unanswered = False
            stage.menu.refuse(key)
        else:
            await self._feed(Pressed(key, stage.reading, self._dialogue.hasty))

    def _works_in_menu(self, key: Key) -> bool:
        command = command_for(key, self._commands())
        if isinstance(self._session.phase, Voting):
            return command is not None and command.is_query
        return command is not None

    def _commands(self) -> list[Command]:
        """The keys that a menu leaves to the game. Only the queries run while it stays open."""
        session = self._session
        commands = [
            Command(
                binding.keys,
                session.circle.words.line(binding.help),
                partial(self._query, binding.action, binding.keys[0]),
                is_query=binding.action in (Action.QUERY, Action.HINT),
            )
            for binding in session.bindings()
            if binding.action not in (Action.MOVE, Action.READ, Action.SKIP)
        ]
        return [*commands, *session.company.commands]

    async def _query(self, action: Action, key: str) -> None:
        """From within a menu of moves."""
        answer = (
            OpenMenu.HINT
            if action is Action.HINT
            else self._session.query(key, self._stage.reading)
        )
        await self._carry_out(answer)
        if isinstance(answer, Topics) and (menu := self._dialogue.display.anchor):
            self._dialogue.display.reopen(menu)

    # Effects

    async def _feed(self, happened: Input) -> None:
        for effect in self._session.handle(happened):
            await self._carry_out(effect)

    async def _carry_out(self, effect: Effect) -> None:
        dialogue = self._dialogue
        if isinstance(effect, Words):
            self._stage.say(effect, later=not self._unanswered)
            self._unanswered = False
        elif isinstance(effect, Request):
            self._unanswered = True
            await self.exchange.request(effect)
        elif isinstance(effect, Do):
            await self._do(effect)
        elif isinstance(effect, OpenMenu):
            await self._open(effect)
        elif isinstance(effect, PickMove):
            await self._pick(effect.key)
        elif isinstance(effect, Topics):
            await menus.browse(dialogue, effect)
        elif isinstance(effect, Sound):
            dialogue.outputs.play(effect)
        elif isinstance(effect, Read):
            self._unanswered = False
            dialogue.navigate(effect.key)
        else:
            self._unanswered = effect in self._session.company.endings
            await effect()
            if self._unanswered:
                await self.exchange.answer()

    async def _do(self, what: Do) -> None:
        dialogue = self._dialogue
        match what:
            case Do.ERASE:
                dialogue.display.erase()
            case Do.RELEASE:
                self._stage.release()
            case Do.REPEAT:
                self._unanswered = False
                self._stage.repeat()
            case Do.REVEAL:
                dialogue.display.conceal(False)
            case Do.GUARD:
                dialogue.guard.begin()
            case Do.REMATCH:
                await self.exchange.rematch()
            case Do.LEAVE:
                self._left = await self._session.company.may_leave()
            case Do.END:
                self._left = True

    async def _pick(self, key: Key) -> None:
        circle = self._session.circle
        picker = MovePicker(
            self._dialogue,
            circle.narrator,
            circle.reader.view,
            self._session.privacy,
            self._commands(),
        )
        chosen = await picker.pick(key)
        self._unanswered = chosen is not None
        if chosen:
            await self._play(chosen)

    async def _play(self, play: Play) -> None:
        await self._feed(Picked(play))

    async def _hint(self) -> None:
        circle = self._session.circle
        hint = partial(circle.game.hint, circle.words, circle.reader.view)
        if await give_hint(self._dialogue, hint):
            self.exchange.link.note_hint()

    async def _open(self, menu: OpenMenu) -> None:
        dialogue, session = self._dialogue, self._session
        circle = session.circle
        match menu:
            case OpenMenu.HINT:
                self._unanswered = False
                await self._hint()
            case OpenMenu.REVIEW:
                if retry := await review(dialogue, circle.game, circle.reader, circle.players):
                    await play_aside(self._context, retry)
            case OpenMenu.VERBOSITY:
                self._unanswered = False
                await switch_verbosity(self._context)
            case OpenMenu.BRAILLE_CHECK:
                await self._follow(await self._check_display())
            case OpenMenu.HELP:
                await self._follow(await menus.help_menu(dialogue, session))
            case OpenMenu.PAUSE:
                await self._follow(await menus.pause_menu(dialogue, session, self.way_out))

    async def _follow(self, choice: object) -> None:
        match choice:
            case str(key) | Command(keys=[key, *_]):  # As if its key were pressed after the menu.
                self._unanswered = False
                self._dialogue.put_back(Key(key))
            case menus.Errand.RULES:
                await rule_pages(self._dialogue, self._session.circle.game)
            case menus.Errand.SETTINGS:
                before = self._context.settings.name
                await settings_menu(self._context)
                if self._context.settings.name != before:
                    await self._rename(self._context.settings.name)
            case menus.Errand.QUIT:
                if await self._session.company.may_leave():
                    raise Quit
            case _:
                await self._feed(Chose(choice))

    async def _check_display(self) -> Decision | None:
        """Secrets meant for the display alone are printed only if the players say so."""
        dialogue = self._dialogue
        reachable = await dialogue.outputs.find_braille()
        self._display_felt = reachable and (
            self._display_felt or await menus.feels_test_word(dialogue)
        )
        if self._display_felt:
            return Decision.TAKE_OVER
        why = "play-test-failed" if reachable else "play-no-braille-why"
        return Decision.REVEAL if await menus.may_print_secrets(dialogue, why) else None

    async def _rename(self, name: str) -> None:
        """A lone player's new name counts in this game too, if the table is here."""
        words = self._session.circle.words
        free = not name_problem(name, words.names)
        if free and words.you is not None and isinstance(self.exchange.link, Table):
            self.exchange.link.rename(words.you, name)
            await self.exchange.answer()
