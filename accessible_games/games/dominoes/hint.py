"""The hint: the move that `schwer` would make, and what it has over the others."""

from random import Random

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Wording
from accessible_games.games.dominoes.bots.prospects import ranked_moves
from accessible_games.games.dominoes.bots.reasons import reasons
from accessible_games.games.dominoes.explanation import as_advice
from accessible_games.games.dominoes.rules.events import DominoView
from accessible_games.games.dominoes.rules.tiles import LAYS
from accessible_games.games.dominoes.words.phrases import tile_name


def hint(words: Wording, view: DominoView) -> list[Line]:
    if view.moves[0] not in LAYS:
        return [words.line(f"domino-task-{view.moves[0]}", True)]
    if len(view.hand) == 1 or len(view.moves) == 1:
        name = "open" if not view.chain else "out" if len(view.hand) == 1 else "only"
        return [_unexplained(words, name, view.moves[0])]
    # With a fixed seed, asking again gives the same answer.
    best, *rest = ranked_moves(view, Random(0))
    if found := [reason for other in rest for reason in reasons(view, best, other)]:
        return [as_advice(words, max(found, key=lambda reason: reason.effect))]
    return [_unexplained(words, "even", best)]


def _unexplained(words: Wording, name: str, move: str) -> Line:
    return words.line(f"domino-hint-{name}", True, good=tile_name(words, LAYS[move]))
