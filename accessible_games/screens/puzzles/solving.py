"""One puzzle on the real play screen. A move is judged before the table gets it."""

from collections.abc import Sequence
from contextlib import closing
from functools import partial

from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.lines import Line, Sound
from accessible_games.dialogue.narrator import Play, Topics
from accessible_games.dialogue.wording import Wording
from accessible_games.games.game import Game, Puzzle
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.screens.context import Context
from accessible_games.screens.play.coaching import give_hint, think
from accessible_games.screens.play.company import Company
from accessible_games.screens.play.effects import Do, Show
from accessible_games.screens.play.inputs import Reading
from accessible_games.screens.play.keymap import Action, Binding
from accessible_games.screens.play.screen import PlayScreen
from accessible_games.screens.play.session import Session
from accessible_games.screens.seating import named
from accessible_games.storage.journal import NoJournal
from accessible_games.table.news import Inbox, Seated
from accessible_games.table.table import Table


async def solve(
    context: Context, game: Game, puzzle: Puzzle, name: str, heading: Line
) -> list[Line] | None:
    """The last lines if it was solved, none if it was skipped, and None if the player left."""
    players = [Player("", Kind.COMPUTER, list(game.bots)[-1])] * game.rules.seats[0]
    players[puzzle.seat] = Player(name)
    setup = Setup(game.rules.name, named(context.words, players), dict(puzzle.options))
    inbox = Inbox(context.dialogue.wake)
    with closing(Table.set_up(setup, NoJournal, context.seed)) as table:
        table.start([inbox if seat == puzzle.seat else None for seat in range(len(players))])
        screen = _PuzzleScreen(context, table, inbox)
        skip = Command(("n",), context.words.line("puzzle-key-next"), partial(screen.end, []))
        seated = await screen.exchange.take_game()
        session = _PuzzleSession(context.words, seated, Company([skip]), puzzle, heading)
        await screen.run(session)
    if session.ending:
        context.dialogue.outputs.play(Sound("win"))
    return session.ending


class _PuzzleSession(Session):
    def __init__(
        self, words: Wording, seated: Seated, company: Company, puzzle: Puzzle, heading: Line
    ) -> None:
        super().__init__(words, seated, company)
        assert self.circle.game.puzzles is not None
        self.puzzles, self.puzzle = self.circle.game.puzzles, puzzle
        self.ending: list[Line] | None = None
        self.circle.reader.skip_to(1)
        self._teller.lead = [heading, self._say("puzzle-look"), self._task()]

    @property
    def may_resign(self) -> bool:
        return False

    def bindings(self) -> list[Binding]:
        """No wrong move is ever played, so none needs taking back."""
        return [binding for binding in super().bindings() if binding.action is not Action.UNDO]

    def query(self, key: str, reading: Reading) -> Show | Topics:
        answer = super().query(key, reading)
        if key == "t" and isinstance(answer, Show):
            return Show([self._task(), *answer.lines], topic=key)
        return answer

    def _task(self) -> Line:
        return self.puzzles.task(self.circle.words, self.puzzle, self.circle.reader.view)

    def _finish(self, lead: Sequence[Line]) -> None:
        """Only the loss of the exact search could make it anything but a win."""
        won = self.puzzle.seat in self.circle.latest.view.outcome.winners
        self.ending = list(lead) if won else []
        self._emit(Do.END)


class _PuzzleScreen(PlayScreen):
    way_out = "puzzle-leave"
    _session: _PuzzleSession
    _nudged_at: int | None = None

    def end(self, ending: Sequence[Line]) -> None:
        self._session.ending = list(ending)
        self._left = True

    async def _play(self, play: Play) -> None:
        session, circle = self._session, self._session.circle
        judge = partial(
            session.puzzles.judge, circle.words, session.puzzle, circle.reader.view, play.move
        )
        verdict = await think(self._dialogue, judge)
        if verdict.objection:
            await self._carry_out(Show([*verdict.objection, circle.words.line("puzzle-again")]))
        elif verdict.solved:
            self.end(verdict.solved)
        else:
            await super()._play(play)

    async def _hint(self) -> None:
        """The first for a move narrows the choice, and the second gives it away."""
        session, circle = self._session, self._session.circle
        about = circle.words, session.puzzle, circle.reader.view
        if self._nudged_at == circle.latest.number:
            await give_hint(self._dialogue, partial(session.puzzles.solution, *about))
            return
        more = circle.words.line("puzzle-more-hint")
        if await give_hint(self._dialogue, lambda: [*session.puzzles.nudge(*about), more]):
            self._nudged_at = circle.latest.number

    async def _rename(self, name: str) -> None:
        """Progress stays with the name that the puzzles were begun under."""
