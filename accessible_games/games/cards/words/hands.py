"""A hand told by suit, and cards as rows of the diagram."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from accessible_games.dialogue.diagram import Diagram, Mark, Row, Square
from accessible_games.dialogue.lines import Line, cells
from accessible_games.dialogue.wording import Value, Wording
from accessible_games.games.cards.rules import JACK, Card, Cards
from accessible_games.games.cards.words.phrases import (
    card_cells,
    flowed,
    listed,
    rank_name,
    run_of,
    suit_name,
)


class Piece(NamedTuple):
    """A card in the diagram."""

    card: Card
    told: Line
    moves: tuple[str, ...] = ()
    keys: str = ""
    """What a routing key over it types."""


def hand_lines(
    words: Wording,
    hand: Cards,
    *,
    jacks: bool = False,
    trump: str = "",
    routes: Mapping[Card, str] | None = None,
    secret: bool = True,
) -> list[Line]:
    """A sorted hand, with a line for each suit. With `jacks` those are a suit of their own."""
    lines = []
    for suit, group in groupby(hand, lambda card: JACK if jacks and card[1] == JACK else card[0]):
        names = []
        for card in group:
            name = suit_name(words, card[0]) if suit == JACK else rank_name(words, card)
            names.append(name.routed(routes[card]) if routes else name)
        key = "card-jacks" if suit == JACK else "card-trumps" if suit == trump else "card-of-suit"
        values: dict[str, Value] = {"suit": suit, "count": len(names)}
        line = words.line(key, secret, items=run_of(words, names), **values)
        fits = words.fits(line)
        lines += [line] if fits else words.packed(key, names, "card-more", secret, **values)
    return lines


def card_diagram(
    words: Wording, table: Sequence[Piece], hand: Sequence[Piece], shown: Sequence[Piece] = ()
) -> Diagram:
    """The hand comes last and the cursor starts there, so that Left and Right walk over it."""
    rows = _rows(words, "open", shown) + (_rows(words, "table", table) or [_bare_table(words)])
    start = len(rows) if hand else len(rows) - 1
    legend = flowed(words, words.prose("card-legend"))
    return Diagram(rows + _rows(words, "hand", hand), legend, start)


def _bare_table(words: Wording) -> Row:
    told = words.line("card-bare-table")
    return Row(words.text("card-row-table"), [Mark.EMPTY], told.full, squares=[Square(0, told)])


def _rows(words: Wording, kind: str, pieces: Sequence[Piece]) -> list[Row]:
    label, rows = words.text(f"card-row-{kind}"), []
    while pieces:
        signs = [card_cells(words, piece.card) for piece in pieces]
        fitting = sum(
            cells(" ".join([label, *signs[: count + 1]])) <= words.room
            for count in range(len(signs))
        )
        part, pieces = pieces[: fitting or 1], pieces[fitting or 1 :]
        cards = listed(words, tuple(piece.card for piece in part))
        row = Row(
            label,
            " ".join(signs[: len(part)]),
            words.line(f"card-row-{kind}", cards=cards).full,
            [keys for piece in part for keys in (piece.keys, piece.keys, "")][:-1],
            secret=kind == "hand",
            squares=[Square(3 * at, piece.told, piece.moves) for at, piece in enumerate(part)],
        )
        rows.append(row)
    return rows
