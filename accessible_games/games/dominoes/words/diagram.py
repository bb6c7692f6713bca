"""P: the chain and the hand for the fingers, each tile as two digits."""

from collections.abc import Sequence
from typing import NamedTuple

from accessible_games.dialogue.diagram import Diagram, Mark, Row, Square
from accessible_games.dialogue.lines import ROUTINE_CELLS, Line, cells
from accessible_games.dialogue.wording import Wording
from accessible_games.games.dominoes.rules.events import DominoView
from accessible_games.games.dominoes.rules.tiles import DRAW, PASS, Tile, notation, turned
from accessible_games.games.dominoes.words.phrases import tile_keys, tile_name, tile_names
from accessible_games.games.dominoes.words.queries import hand_groups

_TILE_CELLS = 4
"""A space, the number sign and two digits."""
_MARK_CELLS = 4
"""A space, and a symbol, which can take three cells in six-dot braille."""


class _Piece(NamedTuple):
    """A tile, or the mark of an open end."""

    tile: Tile | None
    told: Line
    moves: tuple[str, ...] = ()


def diagram(words: Wording, view: DominoView) -> Diagram:
    rows = _chain_rows(words, view)
    legend = [
        words.line("domino-legend-end", symbol=words.settings.symbols[Mark.STRONG]),
        words.line("domino-legend-tile"),
    ]
    for kind, tiles in hand_groups(view).items():
        pieces = [_held(words, kind, tile) for tile in tiles]
        rows += [_row(words, kind, part, secret=True) for part in _in_rows(words, kind, pieces)]
    if _is_narrow(words):
        legend += words.prose("domino-legend-letters")
    return Diagram(rows, legend)


def _chain_rows(words: Wording, view: DominoView) -> list[Row]:
    if not view.chain:
        told = words.line("domino-by-chain-empty")
        return [Row(_label(words, "chain"), [Mark.EMPTY], told.full, squares=[Square(0, told)])]
    left, right = (_end(words, view, end) for end in (0, 1))
    pieces = [left]
    for place, tile in enumerate(view.chain, 1):
        told = words.line(
            "domino-square-chain", tile=tile_name(words, tile), place=place, count=len(view.chain)
        )
        # A tile at an end offers the same moves as the mark beside it.
        moves = left.moves if place == 1 else ()
        moves += right.moves if place == len(view.chain) else ()
        pieces.append(_Piece(tile, told, moves))
    parts = _in_rows(words, "chain", [*pieces, right])
    return [_row(words, "more" if at else "chain", part) for at, part in enumerate(parts)]


def _end(words: Wording, view: DominoView, end: int) -> _Piece:
    number = view.ends[end]
    told = words.line("domino-square-end", left=end == 0, number=number)
    return _Piece(None, told, tuple(notation((number, free)) for free in view.options.numbers))


def _held(words: Wording, kind: str, tile: Tile) -> _Piece:
    told = words.line("domino-square-held", True, tile=tile_name(words, tile), kind=kind)
    ways = dict.fromkeys(map(notation, (tile, turned(tile))))
    return _Piece(tile, told, (*ways, DRAW, PASS))


def _in_rows(words: Wording, kind: str, pieces: Sequence[_Piece]) -> list[list[_Piece]]:
    """As many to a row as the display holds. The last mark takes its tile along."""
    room = words.room - cells(_label(words, kind))
    rows: list[list[_Piece]] = []
    free = 0
    for at, piece in enumerate(pieces):
        needed = _TILE_CELLS if piece.tile else _MARK_CELLS
        before_mark = at == len(pieces) - 2 and not pieces[-1].tile
        may_break = piece.tile and rows and rows[-1][-1].tile
        if not rows or (may_break and needed + _MARK_CELLS * before_mark > free):
            rows.append([])
            free = room
        rows[-1].append(piece)
        free -= needed
    return rows


def _row(words: Wording, kind: str, pieces: Sequence[_Piece], secret: bool = False) -> Row:
    signs: list[Mark | str] = []
    keys, squares = [], []
    for tile, told, moves in pieces:
        squares.append(Square(len(signs), told, moves))
        signs += [*tile_keys(tile), " "] if tile else [Mark.STRONG, " "]
        if tile and secret:
            # The half under the routing key is the one that touches, if both could.
            keys += [tile_keys(tile), tile_keys(turned(tile)), ""]
    tiles = words.series(tile_names(words, [p.tile for p in pieces if p.tile]), "comma")
    spoken = words.line(f"domino-row-{kind}", items=tiles).full
    return Row(_label(words, kind), signs[:-1], spoken, keys[:-1], secret, squares)


def _label(words: Wording, kind: str) -> str:
    return words.line(f"domino-row-{kind}", items="").wordings[-1 if _is_narrow(words) else 0]


def _is_narrow(words: Wording) -> bool:
    return words.room < ROUTINE_CELLS
