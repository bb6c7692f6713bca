"""The hint: a move, and a reason that a person can use."""

from collections.abc import Sequence

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Wording
from accessible_games.games.connect_four.bitboard import Position, best_columns
from accessible_games.games.connect_four.bots import Hard
from accessible_games.games.connect_four.rules import BoardView
from accessible_games.games.connect_four.search import estimate


def hint(words: Wording, view: BoardView) -> Sequence[Line]:
    column = best_columns(estimate(Position.after(view.history), Hard.nodes).scores)[0]
    return [words.line("four-hint-solid", column=column + 1)]
