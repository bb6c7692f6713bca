"""Vier Gewinnt, put together."""

from accessible_games.games.connect_four.bots import Companion, Easy, Hard, Master, Medium
from accessible_games.games.connect_four.coach import BoardCoach
from accessible_games.games.connect_four.hint import hint
from accessible_games.games.connect_four.puzzles import BoardPuzzles
from accessible_games.games.connect_four.rules import ConnectFour
from accessible_games.games.connect_four.tutorial import TUTORIAL
from accessible_games.games.connect_four.words import BoardNarrator
from accessible_games.games.game import Game

GAME = Game(
    rules=ConnectFour(),
    texts="four",
    narrator=BoardNarrator,
    bots={"leicht": Easy, "mittel": Medium, "schwer": Hard, "meister": Master},
    hint=hint,
    tutorial=TUTORIAL,
    adaptive=Companion,
    coach=BoardCoach(),
    puzzles=BoardPuzzles(),
)
