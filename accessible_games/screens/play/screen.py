"""The only loop of a game: it feeds the session keys and news, and carries out its effects."""

import asyncio
from contextlib import suppress

from accessible_games.dialogue import keys
from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Sound
from accessible_games.dialogue.menu import browse
from accessible_games.dialogue.narrator import Privacy, Topics
from accessible_games.engine.rules import IllegalMove
from accessible_games.games.lineup import Kind
from accessible_games.screens.context import Context
from accessible_games.screens.menus.settings import switch_verbosity
from accessible_games.screens.play.detours import Detours
from accessible_games.screens.play.effects import (
    Detour,
    Do,
    Errand,
    GiveUp,
    Judge,
    Rematch,
    RequestUndo,
    Submit,
    TableRequest,
    Vote,
    Words,
)
from accessible_games.screens.play.extras import Extras
from accessible_games.screens.play.guide import Guide
from accessible_games.screens.play.inputs import Heard, Input, Pressed
from accessible_games.screens.play.phases import Choosing, Gone
from accessible_games.screens.play.presenter import Presenter
from accessible_games.screens.play.session import Session
from accessible_games.screens.strength import milestones
from accessible_games.table.news import Closed, Inbox, Link, News, Seated, ends_game
from accessible_games.table.table import Table

_PATIENCE_SECONDS = 0.7
"""How long the computers' turns are gathered before the finished ones are told."""
_ECHO_SECONDS = 0.25
"""How long a table may take to answer before the key gets a word of its own."""


async def play(
    context: Context,
    link: Link,
    inbox: Inbox,
    extras: Extras | None = None,
    guide: Guide | None = None,
) -> None:
    """Play the games that `inbox` announces, rematches included, until the players leave."""
    while not inbox.news:
        await context.dialogue.news()
    seated: News | None = inbox.news.popleft()
    detours = Detours(context, link, play_here)
    while isinstance(seated, Seated):
        session = Session(context.words, seated, extras or Extras(), guide)
        await _PlayScreen(context, link, inbox, session, detours).run()
        seated = session.progress.next_game


async def play_here(
    context: Context, table: Table, extras: Extras | None = None, guide: Guide | None = None
) -> None:
    """With no guests."""
    inbox, players = Inbox(context.dialogue.wake), table.sitting.players
    # Where only computers play, we look over the first one's shoulder.
    seats = [seat for seat, player in enumerate(players) if player.kind is Kind.PERSON] or [0]
    table.start([inbox if seat in seats else None for seat in range(len(players))])
    await play(context, table, inbox, extras, guide)


class _PlayScreen:
    def __init__(
        self, context: Context, link: Link, inbox: Inbox, session: Session, detours: Detours
    ) -> None:
        self._context, self._dialogue = context, context.dialogue
        self._link, self._news = link, inbox.news
        self._session, self._progress = session, session.progress
        self._detours = detours
        self._presenter = Presenter(context.dialogue)
        self._patience: float | None = None
        """When the news that the session holds back is due."""

    async def run(self) -> None:
        display, session = self._dialogue.display, self._session
        display.conceal(session.privacy is Privacy.BRAILLE_ONLY)
        try:
            happened: Input = self._hear(awaited=True)
            while True:
                reply = await self._feed(happened)
                if isinstance(session.phase, Gone):
                    return
                # A key may have closed the menu that news was waiting for.
                idle = isinstance(happened, Heard) and not self._has_news()
                happened = reply or (await self._wait() if idle else None) or self._hear()
        finally:
            self._presenter.release()
            display.conceal(False)
            if session.here.shared and not session.here.latest.view.outcome:
                display.erase()

    # Inputs

    def _has_news(self) -> bool:
        if isinstance(self._session.phase, Choosing):
            return False
        if self._progress.next_game:  # Only the table's end concerns this game any more.
            return any(isinstance(news, Closed) for news in self._news)
        return bool(self._news)

    def _hear(self, awaited: bool = False) -> Heard:
        if isinstance(self._session.phase, Choosing):
            return Heard(awaited=awaited)
        news: list[News] = []
        # What follows one of these may belong to another game.
        while self._has_news() and not (news and isinstance(news[-1], Seated | Closed)):
            item = self._news.popleft()
            if isinstance(item, Closed) or not self._progress.next_game:
                news.append(item)
        impatient = asyncio.get_running_loop().time() >= (self._patience or float("inf"))
        self._patience = None if impatient else self._patience
        return Heard(news, self._dialogue.take_notices(), awaited, self._link.pending, impatient)

    async def _wait(self) -> Pressed | None:
        """For a key, or for news."""
        dialogue, loop, phase = self._dialogue, asyncio.get_running_loop(), self._session.phase
        if not (self._progress.holds_news_back and dialogue.interactive):
            self._patience = None
        elif self._patience is None:
            self._patience = loop.time() + _PATIENCE_SECONDS
        key: Key | None
        if isinstance(phase, Choosing):
            key = await dialogue.key(text=phase.typed is not None)
        elif self._link.busy and not dialogue.interactive:
            await dialogue.news()  # A pipe's keys wait for the computer.
            return None
        else:
            timer = loop.call_at(self._patience, dialogue.wake) if self._patience else None
            key = await dialogue.key_or_news()
            if timer:
                timer.cancel()
        if key is None or key.name == keys.WORD_END:
            return None
        return Pressed(key, dialogue.display.cursor, dialogue.hasty)

    # Effects

    async def _feed(self, happened: Input) -> Input | None:
        """Returns what an errand came back with."""
        if isinstance(happened, Heard) and any(map(ends_game, happened.news)):
            here = self._session.here
            game = here.game.rules.name, here.game_id
            self._progress.milestones = await milestones(self._context, here.words, *game, here.own)
        later, reply = isinstance(happened, Heard) and not happened.awaited, None
        for effect in self._session.handle(happened):
            if isinstance(effect, Words):
                self._presenter.present(effect, later)
                later = True
            elif isinstance(effect, Do):
                self._do(effect)
            elif isinstance(effect, Sound):
                self._dialogue.outputs.play(effect)
            else:
                reply = await self._run_errand(effect)
        return reply

    def _do(self, what: Do) -> None:
        match what:
            case Do.ERASE:
                self._dialogue.display.erase()
            case Do.RELEASE:
                self._presenter.release()
            case Do.REVEAL:
                self._dialogue.display.conceal(False)
            case Do.GUARD:
                self._dialogue.guard.begin()

    async def _run_errand(self, errand: Errand) -> Input | None:
        """None if it has answered the key itself."""
        match errand:
            case Detour.HINT:
                await self._detours.hint(self._session)
                return None
            case Detour.VERBOSITY:
                await switch_verbosity(self._context)
                return None
            case Command() if errand not in self._session.extras.endings:
                await errand()
                return None
            case Command():
                await errand()
                await self._await_table()
            case Judge(play):
                return await self._detours.judge(play, self._session)
            case Topics():
                await browse(self._dialogue, errand.title, errand.answers)
            case Detour():
                if reply := await self._detours.converse(errand, self._session):
                    return reply
            case Submit(ordered=True):
                await self._request(errand)
                return self._hear()
            case _:
                await self._request(errand)
        return self._hear(awaited=True)

    async def _request(self, request: TableRequest) -> None:
        link, dialogue = self._link, self._dialogue
        match request:
            case Submit(seat, move, stamp):
                try:
                    link.play(seat, move, stamp)
                except IllegalMove:  # A guest has resigned while a menu was open here.
                    dialogue.notify([dialogue.words.line("play-overtaken")])
            case GiveUp(seat):
                link.resign(seat)
            case RequestUndo(seat):
                link.ask_undo(seat)
            case Vote(seat, agree, question):
                link.answer_undo(seat, agree, question)
            case Rematch() if not self._news:
                link.rematch()
        await self._await_table()
        if isinstance(request, Rematch) and not self._news:
            dialogue.notify([dialogue.words.line("play-rematch-wait")])

    async def _await_table(self) -> None:
        """A key is answered by the table's news, and the next key waits for that."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_ECHO_SECONDS if self._dialogue.interactive else None):
                while not self._news and self._link.busy:
                    await self._dialogue.news()
