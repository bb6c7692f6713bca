"""The pieces that Domino's announcements, answers and hints share."""

from collections.abc import Sequence

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.dominoes.rules import Result
from accessible_games.games.dominoes.tiles import Ends, Tile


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
    """A voice would read a minus sign as "Strich"."""
    return words.line("domino-signed", negative=number < 0, amount=abs(number))


def standing(words: Wording, key: str, scores: Sequence[int]) -> list[Line]:
    """All totals, the highest first, after the words of the message `key`."""
    ranked = sorted(range(len(scores)), key=lambda seat: -scores[seat])
    totals = [
        words.line("domino-total", who=Person(seat), score=signed(words, scores[seat]))
        for seat in ranked
    ]
    return words.packed(key, totals)


def round_summary(words: Wording, number: int, result: Result) -> Line:
    if result.winner is None:
        return words.line("domino-round-tied", round=number)
    points = result.points[result.winner]
    return words.line("domino-round-won", round=number, who=Person(result.winner), points=points)
