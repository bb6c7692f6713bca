"""The end of a round in words: its result, the arithmetic behind it, and the totals."""

from collections.abc import Sequence

from msgspec.structs import replace

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.dominoes.rules.events import DominoView
from accessible_games.games.dominoes.rules.scoring import Result, side_pips
from accessible_games.games.dominoes.rules.tiles import Hand, pips
from accessible_games.games.dominoes.words.phrases import (
    pair_line,
    side_by_side,
    side_line,
    signed,
    tile_names,
)


def result_lines(words: Wording, view: DominoView, number: int, result: Result) -> list[Line]:
    """One line, unless that of a blocked round would overflow the display."""
    if result.winner is None:
        line = words.line("domino-round-tied", round=number)
    else:
        points = result.points[result.winner]
        side = side_line(words, "domino-winner", view, result.winner, round=number, points=points)
        line = words.line("domino-round-won", round=number, winners=side, points=points)
        if not result.blocked:
            out = words.line("domino-went-out", who=Person(result.winner))
            return [replace(line, full=f"{out.full} {line.full}")]
    return side_by_side(words, words.line("domino-round-blocked"), line)


def arithmetic(
    words: Wording, view: DominoView, result: Result, scores: Sequence[int]
) -> list[Line]:
    """From the hands shown to the totals `scores`."""
    lines = [line for seat, hand in enumerate(result.hands) for line in _shown(words, seat, hand)]
    by_side = side_pips([pips(hand) for hand in result.hands], view.options)
    if view.options.teams:
        lines += [
            pair_line(words, "domino-pips-pair", side, pips=left)
            for side, left in zip(view.options.sides(view.seats), by_side, strict=True)
        ]
    if result.winner is None:
        return [*lines, words.line("domino-fewest-tied")]
    winner = view.options.side_of(result.winner)
    if result.blocked:
        lines.append(side_line(words, "domino-fewest", view, winner))
    if len(by_side) > 2:
        lines.append(_sum(words, [left for side, left in enumerate(by_side) if side != winner]))
    for side, points in enumerate(result.points[: len(by_side)]):
        if side == winner or points:
            change = words.line("domino-change", won=side == winner, points=abs(points))
            total = signed(words, scores[side])
            lines.append(side_line(words, "domino-new", view, side, change=change, total=total))
    return lines


def standing(words: Wording, key: str, view: DominoView, scores: Sequence[int]) -> list[Line]:
    """All totals, the highest first, after the words of the message `key`."""
    # The usual "Und" would run into the "und" between two partners.
    more = "domino-standing-bare" if view.options.teams else "common-series-more"
    return words.packed(key, _totals(words, view, scores), more)


def shortest_standing(words: Wording, view: DominoView) -> list[Line]:
    """Tersely and without its first word, if that saves a line."""
    terse = [total.from_wording(total.terse) for total in _totals(words, view, view.scores)]
    plain = standing(words, "domino-standing", view, view.scores)
    return min(plain, words.packed("domino-standing-bare", terse), key=len)


def _totals(words: Wording, view: DominoView, scores: Sequence[int]) -> list[Line]:
    ranked = sorted(range(len(view.options.sides(view.seats))), key=lambda side: -scores[side])
    return [
        side_line(words, "domino-total", view, side, score=signed(words, scores[side]))
        for side in ranked
    ]


def _shown(words: Wording, seat: int, hand: Hand) -> list[Line]:
    who = Person(seat)
    if not hand:
        return [words.line("domino-went-out", who=who)]
    return [
        *words.packed("domino-shown", tile_names(words, hand), who=who),
        words.line("domino-shown-pips", pips=pips(hand)),
    ]


def _sum(words: Wording, terms: Sequence[int]) -> Line:
    series = words.line("common-series-one", item=terms[0])
    for term in terms[1:]:
        series = words.line("domino-plus", first=series, second=term)
    return words.line("domino-sum", terms=series, pips=sum(terms))
