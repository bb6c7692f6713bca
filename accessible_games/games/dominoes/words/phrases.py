"""The pieces that Domino's announcements, answers and hints share."""

from collections.abc import Sequence

from accessible_games.dialogue.lines import Line, joined
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.dominoes.rules.events import DominoView
from accessible_games.games.dominoes.rules.tiles import LAYS, Ends, Tile


def tile_name(words: Wording, tile: Tile) -> Line:
    return words.line("domino-tile", first=tile[0], second=tile[1])


def tile_names(words: Wording, tiles: Sequence[Tile]) -> list[Line]:
    return [tile_name(words, tile) for tile in tiles]


def tile_keys(tile: Tile) -> str:
    """The shortcut that lays a tile."""
    return f"{tile[0]}{tile[1]}"


def end_numbers(words: Wording, ends: Ends) -> Line:
    return words.line("domino-end-numbers", left=ends[0], right=ends[1])


def signed(words: Wording, number: int) -> Line:
    return words.line("domino-signed", negative=number < 0, amount=abs(number))


def side_by_side(words: Wording, first: Line, second: Line) -> list[Line]:
    """On one line, if they fit."""
    return [both] if words.fits(both := joined(first, second)) else [first, second]


def side_line(
    words: Wording, key: str, view: DominoView, seat: int, /, **values: int | Line
) -> Line:
    """About the side of `seat`: the message `key`, or for partners `key`-of-pair."""
    partner = view.options.partner(seat)
    if partner is None:
        return words.line(key, False, who=Person(seat), **values)
    return pair_line(words, f"{key}-of-pair", (seat, partner), **values)


def pair_line(words: Wording, key: str, pair: Sequence[int], /, **values: int | Line) -> Line:
    """The listener is `$who` if they belong to the pair, and `$partner` is the other."""
    first, second = sorted(pair, key=lambda seat: (seat != words.you, seat))
    return words.line(key, False, who=Person(first), partner=Person(second), **values)


def round_line(words: Wording, view: DominoView, number: int) -> Line:
    if view.options.target:
        return words.line("domino-round-to-target", round=number, target=view.options.target)
    return words.line("domino-round", round=number, rounds=view.rounds)


def partnerships(words: Wording, view: DominoView) -> list[Line]:
    if not view.options.teams:
        return []
    sides = sorted(view.options.sides(view.seats), key=lambda side: words.you not in side)
    return [pair_line(words, "domino-partners", side) for side in sides]


def lays(view: DominoView) -> list[Tile]:
    return [LAYS[move] for move in view.moves if move in LAYS]


def duty(view: DominoView) -> str:
    """What the listener must do on their turn: "lay", "draw" or "pass"."""
    return "lay" if lays(view) else view.moves[0]
