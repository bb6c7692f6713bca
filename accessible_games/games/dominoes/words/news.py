"""The news as it is told in play: whole turns, as many to a line as fit, and no arithmetic."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from accessible_games.dialogue.lines import TERSE_CELLS, Announcement, Line
from accessible_games.dialogue.narrator import ViewedEvent
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.engine.rules import LISTENER
from accessible_games.games.dominoes.rules.events import (
    Dealt,
    DominoView,
    Drew,
    Laid,
    Passed,
    RoundEnded,
)
from accessible_games.games.dominoes.words import history
from accessible_games.games.dominoes.words.phrases import (
    round_line,
    tile_name,
    tile_names,
)
from accessible_games.games.dominoes.words.reckoning import (
    result_lines,
    shortest_standing,
    standing,
)

Merged = tuple[Announcement, int]
"""With the number of events that it tells."""


class _ToldTurn(NamedTuple):
    """It lacks its `end` while the player is still drawing."""

    seat: int
    draws: list[Drew]
    end: Laid | Passed | None

    @property
    def length(self) -> int:
        return len(self.draws) + (self.end is not None)

    @property
    def is_plain(self) -> bool:
        """There is nothing to tell but a tile."""
        return isinstance(self.end, Laid) and self.end.left != 1 and not self.draws


def merge(words: Wording, run: Sequence[ViewedEvent]) -> Merged:
    event, _, view = run[0]
    if isinstance(event, RoundEnded):
        return Announcement(result_lines(words, view, event.round, event.result), hold=True), 1
    if isinstance(event, Dealt) and event.round > 1:
        return Announcement(_next_round(words, event, view)), 1
    if isinstance(event, Drew) and event.tile:
        return _own_draws(words, run)
    return _turns_line(words, run) or (history.tell(words, event, view), 1)


def _next_round(words: Wording, deal: Dealt, view: DominoView) -> list[Line]:
    hand, start = history.hand(words, deal, view), history.start(words, deal, view)
    if words.settings.step_by_step:
        # Each line costs a key. The result has just named the round, and an opener's turn says so.
        return [*shortest_standing(words, view), *hand, *([start] if deal.start else [])]
    totals = standing(words, "domino-standing", view, view.scores)
    return [*totals, round_line(words, view, deal.round), *hand, start]


def _own_draws(words: Wording, run: Sequence[ViewedEvent]) -> Merged:
    """What all may know, and the tiles, never on one line."""
    first: Drew = run[0].event
    draws: list[Drew] = [
        viewed.event
        for viewed in takewhile(lambda h: isinstance(h.event, Drew) and h.event.tile, run)
    ]
    who, tiles = Person(first.seat), tile_names(words, [draw.tile for draw in draws if draw.tile])
    lines = words.packed("domino-drew-tiles", tiles, secret=True, who=who)
    if first.seat != words.you:
        lines.insert(0, _sentence(words, [_ToldTurn(first.seat, draws, None)]))
    elif not draws[-1].stock:
        lines.insert(0, words.line("domino-drew-last", who=who))
    return Announcement(lines), len(draws)


def _turns_line(words: Wording, run: Sequence[ViewedEvent]) -> Merged | None:
    """The first turns of `run`. Only a turn on its own may overflow the display."""
    if not (turns := list(_turns(run))):
        return None
    view, crowded = run[0].view, words.room <= TERSE_CELLS
    nameless = crowded and view.seats == 3
    line, count = words.most_that_fit(turns, lambda some: _sentence(words, some, nameless))
    passing = crowded and view.seats > 2 and _needs_no_stop(run, turns, count)
    return Announcement([line], foreseen=passing), sum(turn.length for turn in turns[:count])


def _needs_no_stop(run: Sequence[ViewedEvent], turns: Sequence[_ToldTurn], count: int) -> bool:
    """Whether a line with the first `count` turns decides nothing that the prompt will not say.

    Two plain turns on one line are still worth their key.
    """
    if run[0].view.seat == LISTENER:
        return False
    after = run[sum(turn.length for turn in turns) :]
    ends_round = bool(after) and isinstance(after[0].event, RoundEnded)
    return ends_round or (count == 1 and turns[0].is_plain)


def _turns(run: Sequence[ViewedEvent]) -> Iterator[_ToldTurn]:
    """Those at the start of `run`, up to the listener's own or the end of the round."""
    draws: list[Drew] = []
    for event, _, view in run:
        if not isinstance(event, Drew | Laid | Passed) or event.seat == view.seat:
            break
        if isinstance(event, Drew):
            draws.append(event)
        else:
            yield _ToldTurn(event.seat, draws, event)
            draws = []
    if draws:
        yield _ToldTurn(draws[0].seat, draws, None)


def _turn(words: Wording, turn: _ToldTurn) -> Line:
    who, count, end = Person(turn.seat), len(turn.draws), turn.end
    if isinstance(end, Laid):
        key = "drew-laid" if count else "opened" if end.opens else "laid"
        tile = tile_name(words, end.tile)
        line = words.line(f"domino-turn-{key}", who=who, count=count, tile=tile)
        if end.left == 1:
            line = words.line("domino-turn-one-left", turn=line, who=who, drew=bool(count))
    elif end:
        key = "drew-passed" if count else "passed"
        line = words.line(f"domino-turn-{key}", who=who, count=count)
    else:
        line = words.line("domino-turn-drew", who=who, count=count)
    if turn.draws and not turn.draws[-1].stock:
        return words.line("domino-turn-emptied", turn=line)
    return line


def _sentence(words: Wording, turns: Sequence[_ToldTurn], nameless: bool = False) -> Line:
    series = _turn(words, turns[0])
    for before, turn in pairwise(turns):
        plain = before.is_plain and turn.is_plain
        series = words.line(
            "domino-turn-series", first=series, second=_turn(words, turn), plain=plain
        )
    tiles = [t.end.tile for t in turns if t.is_plain and isinstance(t.end, Laid)]
    if nameless and len(turns) == len(tiles) == 2:
        first, second = tile_names(words, tiles)
        series = words.line("domino-turn-both", turns=series, first=first, second=second)
    return words.line("domino-turn-sentence", turns=series)
