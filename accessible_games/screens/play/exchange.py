"""The play screen's dealings with its table: requests out, news in."""

import asyncio
from contextlib import suppress

from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.engine.rules import IllegalMove
from accessible_games.screens.play.effects import GiveUp, Request, RequestUndo, Submit, Vote
from accessible_games.table.news import Inbox, Link, News, Seated

_ECHO_SECONDS = 0.25
"""How long a table may take to answer before the key gets a word of its own."""


class Exchange:
    def __init__(self, dialogue: Dialogue, link: Link, inbox: Inbox) -> None:
        self.link = link
        self._dialogue = dialogue
        self._news = inbox.news

    @property
    def next_game(self) -> Seated | None:
        """It waits until this game gives way, and so does all news behind it."""
        first = self._news[0] if self._news else None
        return first if isinstance(first, Seated) else None

    def take_news(self) -> list[News]:
        """Of this game."""
        news = []
        while self._news and not self.next_game:
            news.append(self._news.popleft())
        return news

    async def take_game(self) -> Seated:
        while not self._news:
            await self._dialogue.news()
        seated = self._news.popleft()
        assert isinstance(seated, Seated)
        return seated

    async def request(self, request: Request) -> None:
        match request:
            case Submit(seat, move, stamp):
                try:
                    self.link.play(seat, move, stamp)
                except IllegalMove:  # A guest has resigned while a menu was open here.
                    self._dialogue.notify([self._dialogue.words.line("play-overtaken")])
            case GiveUp(seat):
                self.link.resign(seat)
            case RequestUndo(seat):
                self.link.ask_undo(seat)
            case Vote(seat, agree, question):
                self.link.answer_undo(seat, agree, question)
        await self.answer()

    async def rematch(self) -> None:
        if not self.next_game:
            self.link.rematch()
        await self.answer()
        if not self._news:
            self._dialogue.notify([self._dialogue.words.line("play-rematch-wait")])

    async def answer(self) -> None:
        """A key is answered by the table's news, and the next key waits for that."""
        with suppress(TimeoutError):
            async with asyncio.timeout(_ECHO_SECONDS if self._dialogue.interactive else None):
                while not self._news and self.link.busy:
                    await self._dialogue.news()
