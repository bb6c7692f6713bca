"""Pieces of wording that the announcements, the answers and the hint share."""

from msgspec.structs import replace

from accessible_games.dialogue.lines import Line, graded
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.skull.rounds import ROSE, Card
from accessible_games.games.skull.rules import SkullView, number_in


def face(card: Card, view: SkullView) -> str:
    """What a card is called at this table: the `$face` of the messages."""
    if view.options.bridge:
        return "red" if card == ROSE else "black"
    return card


def mover(view: SkullView) -> Person:
    assert view.to_move is not None
    return Person(view.to_move)


def stack_keys(view: SkullView) -> dict[int, str]:
    """By seat, the digit that turns its top card, while the listener is turning cards."""
    seats = [number_in(move) for move in view.moves if view.phase == "flip"]
    return {seat: str(seat + 1) for seat in seats}


def bid_range(words: Wording, view: SkullView) -> Line:
    """The bids that can still be made: "3 bis 5", or just "5"."""
    least, most = view.round.bid + 1, view.round.table
    return words.line("skull-range", least=least, most=most, single=least == most)


def or_else(line: Line, *terser: Line) -> Line:
    """`line`, with the wordings of other lines for when its own do not fit."""
    ranked = sorted(
        (
            (each.grade(at), text)
            for each in (line, *terser)
            for at, text in enumerate(each.wordings)
        ),
        key=lambda wording: wording[0],
    )
    return replace(graded(line.full, ranked), secret=line.secret)
