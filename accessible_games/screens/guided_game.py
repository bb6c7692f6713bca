"""A first game with a guide: the real table and screen, a scripted opponent, and lessons."""

from collections import deque
from contextlib import closing
from random import Random
from typing import Any

from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import read
from accessible_games.dialogue.wording import Person
from accessible_games.engine.rules import Bot
from accessible_games.games.game import Game
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.screens.context import Context
from accessible_games.screens.play.results import result_line
from accessible_games.screens.play.screen import PlayScreen
from accessible_games.screens.seating import named
from accessible_games.storage.journal import NoJournal
from accessible_games.table.news import Inbox
from accessible_games.table.table import Table


async def guided_game(context: Context, game: Game) -> None:
    words = context.words
    await read(context.dialogue, words.prose("help-guide-welcome"), words.line("play-hold"))
    script, level = game.tutorial, next(iter(game.bots))
    players = [Player(""), *[Player("", Kind.COMPUTER, level)] * (script.seats - 1)]
    setup = Setup(game.rules.name, named(words, players), dict(script.options))
    inbox = Inbox(context.dialogue.wake)
    with closing(Table.set_up(setup, NoJournal, script.seed)) as table:
        table.start([inbox, *[None] * (script.seats - 1)])
        bot = _ScriptedBot(deque(script.replies), game.bots[level](Random(script.seed)))
        for seat in range(1, script.seats):
            table.delegate(seat, bot)
        await _GuidedScreen(context, table, inbox).run()


class _ScriptedBot(Bot[Any]):
    """Plays all other seats. It leaves the script only if the learner resigns."""

    def __init__(self, replies: deque[str], otherwise: Bot[Any]) -> None:
        self._replies = replies
        self._otherwise = otherwise

    def think(self, view: Any) -> str:
        if self._replies and self._replies[0] in view.moves:
            return self._replies.popleft()
        return self._otherwise.choose(view)


class _GuidedScreen(PlayScreen):
    """Before each of the learner's turns it holds, and Enter brings the next lesson."""

    way_out = "help-guide-leave"

    def __init__(self, context: Context, table: Table, inbox: Inbox) -> None:
        super().__init__(context, table, inbox)
        self._lessons = deque(table.game.tutorial.lessons)
        self._shown = False

    def commands(self) -> list[Command]:
        """Undo would leave the script behind."""
        return [command for command in super().commands() if "z" not in command.keys]

    def pauses(self) -> bool:
        return bool(self._lessons) and not self._shown

    def go_on(self) -> None:
        if self.pauses() and self.presenter.own_turn:
            self._shown = True
            self.dialogue.display.show(self._lesson())
        else:
            super().go_on()

    async def answer(self, key: Key) -> None:
        asked = self._shown and key.folded == self._lessons[0].key
        await super().answer(key)
        if asked:
            self._next_lesson()
            if self.unanswered:  # A menu has come and gone.
                self.presenter.lead.append(self.say("help-guide-good"))
            else:
                self.dialogue.display.append(self.say("play-hold"))
                self.presenter.hold()
        elif self._shown and key.folded == "t":
            self.dialogue.display.append(self._lesson()[-1])

    async def submit(self, move: str) -> None:
        if self._lessons and move != self._lessons[0].move:
            task = self._lesson()[-1]
            self.dialogue.display.tell([self.say("help-guide-other-move"), task])
            return
        if self._lessons:
            self._next_lesson()
        await super().submit(move)

    def rename(self, name: str) -> None:
        """Being seated afresh would end the lessons, and nobody hears the name here."""

    async def finish(self) -> None:
        words = self.presenter.words
        result = result_line(words, self.presenter.view.outcome)
        await read(self.dialogue, [*self.presenter.lead, result, *words.prose("help-guide-end")])
        self.left = True

    def _lesson(self) -> list[Line]:
        others = dict(zip(("second", "third"), range(1, self.presenter.view.seats), strict=False))
        people = {name: Person(seat) for name, seat in others.items()}
        return self.presenter.words.prose(self._lessons[0].text, **people)

    def _next_lesson(self) -> None:
        self._lessons.popleft()
        self._shown = False
