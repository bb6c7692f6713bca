"""One puzzle on the real play screen. A move is judged before the table gets it."""

from collections.abc import Sequence
from contextlib import closing
from typing import Any

from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.lines import Line, Sound
from accessible_games.dialogue.narrator import Play
from accessible_games.dialogue.wording import Wording
from accessible_games.games.game import Game, Puzzle, Puzzles
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.screens.context import Context
from accessible_games.screens.play.extras import Extras
from accessible_games.screens.play.guide import Guide, Ruling
from accessible_games.screens.play.screen import play_here
from accessible_games.screens.seating import named
from accessible_games.storage.journal import NoJournal
from accessible_games.table.table import Table


async def solve(
    context: Context, game: Game, puzzle: Puzzle, name: str, heading: Line
) -> list[Line] | None:
    """The last lines if it was solved, none if it was skipped, and None if the player left."""
    assert game.puzzles is not None
    players = [Player("", Kind.COMPUTER, list(game.bots)[-1])] * game.rules.seats[0]
    players[puzzle.seat] = Player(name)
    setup = Setup(game.rules.name, named(context.words, players), dict(puzzle.options))
    guide = PuzzleGuide(game.puzzles, puzzle, heading)
    skip = Command(("n",), context.words.line("puzzle-key-next"), _skip)
    with closing(Table.set_up(setup, NoJournal, context.seed)) as table:
        try:
            await play_here(context, table, Extras([skip], way_out="puzzle-leave"), guide)
        except _Skipped:
            return []
    if guide.ending:
        context.dialogue.outputs.play(Sound("win"))
    return guide.ending


class _Skipped(Exception):
    pass


def _skip() -> None:
    raise _Skipped


class PuzzleGuide(Guide):
    may_resign = False

    def __init__(self, puzzles: Puzzles, puzzle: Puzzle, heading: Line) -> None:
        self._puzzles, self._puzzle, self._heading = puzzles, puzzle, heading
        self.ending: list[Line] | None = None

    def opening(self, words: Wording, view: Any) -> Sequence[Line]:
        return [self._heading, words.line("puzzle-look"), *self.task(words, view)]

    def task(self, words: Wording, view: Any) -> Sequence[Line]:
        return [self._puzzles.task(words, self._puzzle, view)]

    def judge(self, words: Wording, view: Any, play: Play) -> Ruling:
        verdict = self._puzzles.judge(words, self._puzzle, view, play.move)
        if verdict.objection:
            return Ruling([*verdict.objection, words.line("puzzle-again")])
        self.ending = list(verdict.solved) or None
        return Ruling(ends=bool(verdict.solved))

    def hint(self, words: Wording, view: Any, again: bool) -> Sequence[Line]:
        """The first for a move narrows the choice, and the second gives it away."""
        if again:
            return self._puzzles.solution(words, self._puzzle, view)
        return [*self._puzzles.nudge(words, self._puzzle, view), words.line("puzzle-more-hint")]

    def finish(self, words: Wording, view: Any, last_lines: Sequence[Line]) -> None:
        """Only the loss of the exact search could make it anything but a win."""
        self.ending = list(last_lines) if self._puzzle.seat in view.outcome.winners else []
