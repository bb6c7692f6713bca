"""The hint: the move that `schwer` would make, and the rule of thumb that speaks for it."""

from random import Random

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.dominoes.bots import prospects
from accessible_games.games.dominoes.phrases import tile_name
from accessible_games.games.dominoes.rules import DominoView
from accessible_games.games.dominoes.tactics import next_seat, traits
from accessible_games.games.dominoes.tiles import LAYS


def hint(words: Wording, view: DominoView) -> list[Line]:
    if view.moves[0] not in LAYS:
        return [words.line(f"domino-task-{view.moves[0]}", True)]
    move, reason = advice(view)
    facts = traits(view, LAYS[move])
    line = words.line(
        f"domino-hint-{reason}",
        True,
        tile=tile_name(words, LAYS[move]),
        pips=facts.pips,
        own=facts.own_fits,
        unseen=facts.unseen_fits,
        rival=Person(next_seat(view)),
        lacked=words.series(sorted(set(facts.lacked_ends)), "or") if facts.lacked_ends else "",
    )
    return [line]


def advice(view: DominoView) -> tuple[str, str]:
    """A move that lays a tile, and the name of its reason."""
    if len(view.hand) == 1:
        return view.moves[0], "out"
    if len(view.moves) == 1:
        return view.moves[0], "only"
    # With a fixed seed, asking again gives the same answer.
    ranked = sorted(view.moves, key=prospects(view, Random(0)).__getitem__, reverse=True)
    merits = {move: traits(view, LAYS[move]).merits() for move in view.moves}
    # A move for which no rule of thumb speaks would teach nothing, so it yields to the next.
    for move in ranked:
        edges = {
            name: sum(worth - other[name] for other in merits.values())
            for name, worth in merits[move].items()
        }
        reason = max(edges, key=edges.__getitem__)
        if edges[reason] > 0:
            return move, reason
    return ranked[0], "even"
