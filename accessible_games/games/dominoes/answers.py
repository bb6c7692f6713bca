"""What a sighted player sees or remembers: the answers to S, B, K and P."""

from collections.abc import Sequence
from itertools import groupby

from accessible_games.dialogue.diagram import Diagram, Mark, Row
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.engine.rules import LISTENER
from accessible_games.games.dominoes.phrases import (
    end_numbers,
    round_summary,
    standing,
    tile_keys,
    tile_name,
    tile_names,
)
from accessible_games.games.dominoes.rules import DominoView
from accessible_games.games.dominoes.tiles import (
    DRAW,
    LAYS,
    NUMBERS,
    PASS,
    Tile,
    fits,
    pips,
    turned,
    ways,
)

_TILES_PER_ROW = 6
"""With the label, number signs and both end marks, a row still fits in six-dot braille."""


def score(words: Wording, view: DominoView) -> list[Line]:
    return [
        *standing(words, "domino-standing", view.scores),
        words.line("domino-round", round=view.round, rounds=view.rounds),
        *(round_summary(words, number, result) for number, result in enumerate(view.results, 1)),
    ]


def readings(words: Wording, view: DominoView) -> list[list[Line]]:
    say = words.line
    chain = words.packed("domino-chain", tile_names(words, view.chain))
    held = [say("domino-held", who=Person(seat), count=n) for seat, n in enumerate(view.held)]
    out = [
        say("domino-out", number=number, count=sum(number in tile for tile in view.chain))
        for number in NUMBERS
    ]
    stuck = [line for seat in range(view.seats) for line in _stuck_turns(words, view, seat)]
    return [
        [say("domino-by-chain", ends=end_numbers(words, view.ends)), *chain],
        [say("domino-by-players"), *held, say("domino-stock", count=view.stock)],
        [say("domino-by-numbers"), *out],
        [say("domino-by-draws"), *stuck],
    ]


def own(words: Wording, view: DominoView) -> list[Line]:
    if view.seat == LISTENER:
        return [words.line("domino-own-listener")]
    who = Person(view.seat)
    total = words.line("domino-own", True, who=who, count=len(view.hand), pips=pips(view.hand))
    if not view.hand:
        return [total]
    fitting, rest = _by_fit(view)
    lines = words.packed("domino-own-fitting", tile_names(words, fitting), secret=True)
    lines += [
        words.line("domino-own-both", True, tile=tile_name(words, turned(tile)))
        for tile in fitting
        if len(ways(tile, view.ends)) > 1
    ]
    key = "domino-own-rest" if fitting else "domino-own-none"
    lines += words.packed(key, tile_names(words, rest), secret=True)
    routes = {
        tile_name(words, way).short: tile_keys(way)
        for tile in view.hand
        for way in (tile, turned(tile))
    }
    return [*(line.routed(routes) for line in lines), total]


def diagram(words: Wording, view: DominoView) -> Diagram:
    fitting, rest = _by_fit(view)
    rows = _chain_rows(words, view)
    rows += _hand_rows(words, "fitting", fitting) + _hand_rows(words, "rest", rest)
    legend = [
        words.line("domino-legend-end", symbol=words.settings.symbols[Mark.STRONG]),
        words.line("domino-legend-tile"),
    ]
    return Diagram(rows, legend)


def _stuck_turns(words: Wording, view: DominoView, seat: int) -> list[Line]:
    """Each turn of this round in which `seat` could not lay at once."""
    lines = []
    for mover, turn in groupby(view.history, key=lambda deed: deed.seat):
        deeds = list(turn)
        if mover == seat and deeds[0].move not in LAYS:
            line = words.line(
                "domino-stuck-passed" if deeds[-1].move == PASS else "domino-stuck",
                who=Person(seat),
                draws=sum(deed.move == DRAW for deed in deeds),
                ends=end_numbers(words, deeds[0].ends),
            )
            lines.append(line)
    return lines or [words.line("domino-never-stuck", who=Person(seat))]


def _by_fit(view: DominoView) -> tuple[list[Tile], list[Tile]]:
    """The tiles that fit, turned as they would be laid, and the others."""
    fitting = [way for tile in view.hand for way in ways(tile, view.ends)[:1]]
    return fitting, [tile for tile in view.hand if not fits(tile, view.ends)]


def _chain_rows(words: Wording, view: DominoView) -> list[Row]:
    parts = _in_rows(view.chain)
    rows = []
    for index, part in enumerate(parts):
        cells: list[Mark | str] = [Mark.STRONG, " "] if index == 0 else []
        cells += _digits(part)
        if index == len(parts) - 1:
            cells += [" ", Mark.STRONG]
        label, spoken = _row_words(words, "more" if index else "chain", part)
        rows.append(Row(label, cells, spoken))
    return rows


def _hand_rows(words: Wording, kind: str, tiles: Sequence[Tile]) -> list[Row]:
    rows = []
    for part in _in_rows(tiles):
        # The half under the routing key is the one that touches, if both could.
        keys = [key for tile in part for key in (tile_keys(tile), tile_keys(turned(tile)), "")]
        label, spoken = _row_words(words, kind, part)
        rows.append(Row(label, _digits(part), spoken, keys[:-1], secret=True))
    return rows


def _row_words(words: Wording, kind: str, tiles: Sequence[Tile]) -> tuple[str, str]:
    """A row's label, and the whole row for the ear."""
    line = words.line(f"domino-row-{kind}", items=words.series(tile_names(words, tiles), "comma"))
    return line.short, line.full


def _in_rows(tiles: Sequence[Tile]) -> list[Sequence[Tile]]:
    return [tiles[at : at + _TILES_PER_ROW] for at in range(0, len(tiles), _TILES_PER_ROW)]


def _digits(tiles: Sequence[Tile]) -> list[str]:
    return list(" ".join(map(tile_keys, tiles)))
