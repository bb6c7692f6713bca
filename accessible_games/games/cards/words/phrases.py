"""The names of cards, and the lines that every card game needs."""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import pairwise

from accessible_games.dialogue.lines import Line, joined
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.cards.rules import Card, Cards


def suit_name(words: Wording, suit: str) -> Line:
    return words.line("card-suit", suit=suit)


def rank_name(words: Wording, card: Card) -> Line:
    return words.line("card-rank", rank=card[1])


def card_name(words: Wording, card: Card) -> Line:
    return words.line("card-name", suit=suit_name(words, card[0]), rank=rank_name(words, card))


def card_cells(words: Wording, card: Card) -> str:
    """A card for the fingers: two characters."""
    return words.text("card-cells", suit=card[0], rank=card[1])


def listed(words: Wording, cards: Cards) -> Line:
    """As "Herz Ass, 10, Pik 7": a suit is named once for the cards that follow."""
    names = [
        (rank_name if card[0] == before[0] else card_name)(words, card)
        for before, card in pairwise((" ", *cards))
    ]
    return words.series(names, "comma")


def run_of(words: Wording, names: Sequence[Line]) -> Line:
    """Cards of one suit, which need no commas where cells are short."""
    return reduce(lambda first, last: words.line("card-run", first=first, last=last), names)


def flowed(words: Wording, lines: Iterable[Line]) -> list[Line]:
    """As many sentences to a line as fit. Secrets keep to lines of their own."""
    result: list[Line] = []
    for line in lines:
        if result and result[-1].secret == line.secret and words.fits(joined(result[-1], line)):
            line = joined(result.pop(), line)
        result.append(line)
    return result


def signed(words: Wording, number: int) -> Line:
    """A voice would read a minus sign as "Strich"."""
    return words.line("card-signed", negative=number < 0, amount=abs(number))


def standing(words: Wording, key: str, scores: Sequence[int], lowest: bool = False) -> list[Line]:
    """The leader first: whoever has the most, or the `lowest`."""
    seats = sorted(range(len(scores)), key=scores.__getitem__, reverse=not lowest)
    totals = [
        words.line("card-total", who=Person(seat), total=signed(words, scores[seat]))
        for seat in seats
    ]
    return words.packed(key, totals)
