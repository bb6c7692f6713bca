"""A first game with a guide: the real table and screen, a scripted opponent, and lessons."""

from collections import deque
from collections.abc import Sequence
from contextlib import closing
from random import Random
from typing import Any

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import read
from accessible_games.dialogue.narrator import Play
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.engine.rules import Bot
from accessible_games.games.game import Game
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.screens.context import Context
from accessible_games.screens.play.effects import Append, Do, HoldAnswer, OpenMenu, Show, Tell
from accessible_games.screens.play.inputs import Pressed
from accessible_games.screens.play.keymap import Action, Binding
from accessible_games.screens.play.phases import Held, Out, Turn, Waiting
from accessible_games.screens.play.results import result_line
from accessible_games.screens.play.screen import PlayScreen
from accessible_games.screens.play.session import Session
from accessible_games.screens.seating import named
from accessible_games.storage.journal import NoJournal
from accessible_games.table.news import Inbox, Seated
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
        screen = _GuidedScreen(context, table, inbox)
        session = _GuidedSession(words, await screen.exchange.take_game())
        await screen.run(session)
    if session.ending:
        context.archive.note_guided(game.rules.name)
        await read(context.dialogue, [*session.ending, *words.prose("help-guide-end")])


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
    way_out = "help-guide-leave"

    async def _rename(self, name: str) -> None:
        """Being seated afresh would end the lessons, and nobody hears the name here."""


class _GuidedSession(Session):
    """Before each of the learner's turns it holds, and Enter brings the next lesson."""

    def __init__(self, words: Wording, seated: Seated) -> None:
        super().__init__(words, seated)
        self.ending: list[Line] = []
        """The last lines, once the game has been played through."""
        self._lessons = deque(self.circle.game.tutorial.lessons)
        self._shown = False

    def bindings(self) -> list[Binding]:
        """Undo would leave the script behind."""
        return [binding for binding in super().bindings() if binding.action is not Action.UNDO]

    def _pauses(self) -> bool:
        return bool(self._lessons) and not self._shown

    def _go_on(self, phase: Waiting | Out) -> None:
        if self._pauses() and self._teller.own_turn:
            self._shown = True
            self._enter(Turn(0))
            self._emit(Show(self._lesson()))
        else:
            super()._go_on(phase)

    def _pressed(self, pressed: Pressed) -> None:
        teaching = self._shown and isinstance(self.phase, Turn)
        super()._pressed(pressed)
        if teaching and pressed.key.folded == self._lessons[0].key:
            self._next_lesson()
            if isinstance(self._effects[-1], Show) or self._effects[-1] is OpenMenu.HINT:
                self.phase = Held(self._say("play-hold"), Waiting(0))
                self._emit(HoldAnswer(self.phase.line))
            else:  # A menu comes and goes.
                self._teller.lead.append(self._say("help-guide-good"))
        elif teaching and pressed.key.folded == "t":
            self._emit(Append(self._lesson()[-1]))

    def _submit(self, play: Play) -> None:
        if self._lessons and play != Play(self._lessons[0].move):
            self._emit(Tell([self._say("help-guide-other-move"), self._lesson()[-1]]))
            return
        if self._lessons:
            self._next_lesson()
        super()._submit(play)

    def _finish(self, lead: Sequence[Line]) -> None:
        self.ending = [*lead, result_line(self.circle.words, self.circle.latest.view.outcome)]
        self._emit(Do.END)

    def _lesson(self) -> list[Line]:
        others = zip(("second", "third"), range(1, len(self.circle.players)), strict=False)
        people = {name: Person(seat) for name, seat in others}
        return self.circle.words.prose(self._lessons[0].text, **people)

    def _next_lesson(self) -> None:
        self._lessons.popleft()
        self._shown = False
