"""What a date brings, who plays against it, and what `schwer` makes of it.

Nothing here may depend on the settings, the person or the computer. A test pins some days.
"""

from collections.abc import Callable, Sequence
from datetime import date
from functools import lru_cache
from itertools import count
from random import Random
from typing import Any, NamedTuple

from accessible_games.dialogue.wording import Wording
from accessible_games.engine.match import Match
from accessible_games.engine.record import Record
from accessible_games.engine.rules import Bot
from accessible_games.games.cards.rules import JACK, SUITS, Cards
from accessible_games.games.game import Game, Puzzle
from accessible_games.games.registry import load_game, new_match
from accessible_games.storage.days import Attempt

PUZZLE, DEAL, TOWER = GAMES_OF_THE_DAY = "vier-gewinnt", "skat", "wackelturm"
YARDSTICK = "schwer"

_STRIDE = 11
"""Through the puzzles of one kind, which are sorted by length. It must not divide their number."""


class Task(NamedTuple):
    day: date
    game: Game
    start: Record
    puzzle: Puzzle | None = None

    @property
    def name(self) -> str:
        return self.start.game

    @property
    def seat(self) -> int:
        return self.puzzle.seat if self.puzzle else 0

    @property
    def level(self) -> str:
        """The opponents'. A puzzle is defended as well as can be."""
        return "meister" if self.puzzle else "mittel"

    def bot(self, level: str) -> Bot[Any]:
        return _Steady(self.game.bots[level], self.day.toordinal())


class _Steady(Bot[Any]):
    """The same view always gets the same move, even after a break or in another game."""

    def __init__(self, make: Callable[[Random], Bot[Any]], seed: int) -> None:
        self._make, self._seed = make, seed

    def think(self, view: Any) -> str:
        bot = self._make(Random(self._seed))
        move = bot.choose(view)
        self.limitation = bot.limitation
        return move


@lru_cache(maxsize=8)
def task_of(day: date, name: str) -> Task:
    game, number = load_game(name), day.toordinal()
    if name == PUZZLE:
        assert game.puzzles is not None
        puzzle = _puzzle(game.puzzles.all(), number)
        return Task(day, game, Match(game.rules, 2, puzzle.options).record, puzzle)
    if name == TOWER:
        return Task(day, game, new_match(name, 2, number, layers=10, rough=True).record)
    # With Ramsch there is a game to play even if everyone passes.
    deals = (new_match(name, 3, number * 1000 + n, deals=1, ramsch=True) for n in count())
    return Task(day, game, next(deal for deal in deals if _invites_a_bid(deal.view(0).hand)).record)


def played_by_yardstick(task: Task, words: Wording) -> Attempt:
    """With `schwer` in the player's seat. A wrong try at a puzzle ends it unfinished."""
    match, puzzles = Match.replay(task.game.rules, task.start), task.game.puzzles
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        move = task.bot(YARDSTICK if seat == task.seat else task.level).choose(view)
        if puzzles and task.puzzle and seat == task.seat:
            verdict = puzzles.judge(words, task.puzzle, view, move)
            if verdict.objection or verdict.solved:
                return Attempt(task.day, match.record, finished=bool(verdict.solved))
        match.play(move)
    return Attempt(task.day, match.record, finished=True)


def _puzzle(puzzles: Sequence[Puzzle], number: int) -> Puzzle:
    """The kinds take turns, and none comes again before all have had their day."""
    kinds = list(dict.fromkeys(puzzle.kind for puzzle in puzzles))
    rounds, place = divmod(number, len(kinds))
    alike = [puzzle for puzzle in puzzles if puzzle.kind == kinds[place]]
    return alike[rounds * _STRIDE % len(alike)]


def _invites_a_bid(hand: Cards) -> bool:
    """Good enough for a game, but not one that plays itself. No opponent is asked, since a better
    one would then change the deals."""
    jacks, aces = (sum(card[1] == rank for card in hand) for rank in (JACK, "A"))
    suit = max(sum(card[0] == suit and card[1] != JACK for card in hand) for suit in SUITS)
    return jacks >= 1 and jacks + suit >= 5 and jacks + aces >= 3 and 2 * jacks + suit + aces <= 10
