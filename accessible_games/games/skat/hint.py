"""The hint: the move that `schwer` would make, its reason, and the odds.

The coach uses its words for moves and remarks.
"""

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Value, Wording
from accessible_games.games.cards.words.phrases import card_name, flowed, suit_name
from accessible_games.games.skat.bots.advice import advise
from accessible_games.games.skat.bots.remarks import Remark
from accessible_games.games.skat.rules import bid_of, declared
from accessible_games.games.skat.rules.events import SkatView
from accessible_games.games.skat.words.phrases import game_name


def hint(words: Wording, view: SkatView) -> list[Line]:
    advice = advise(view)
    verb = advice.move.split()[0]
    lines = [
        words.line("skat-hint-do", True, verb=verb, move=move_name(words, view, advice.move)),
        words.line(f"skat-hint-why-{advice.reason}", True),
    ]
    for remark in advice.remarks:
        lines.append(words.line(f"skat-remark-{remark.name}", True, **remark_values(words, remark)))
    return flowed(words, lines)


def move_name(words: Wording, view: SkatView, move: str) -> Value:
    """The card, the game or the value that a move is about."""
    match move.split():
        case ["play" | "discard", card]:
            return card_name(words, card)
        case ["declare", *_]:
            return game_name(words, declared(view.deal, move))
        case ["take" | "hand" as word]:
            return words.line("skat-way", way=word)
    return bid_of(view.deal, move)


def remark_values(words: Wording, remark: Remark) -> dict[str, Value]:
    values: dict[str, Value] = {"amount": remark.amount, "other": remark.other}
    if remark.cards:
        values["card"] = words.series([card_name(words, card) for card in remark.cards])
    if remark.seat is not None:
        values["who"] = Person(remark.seat)
    if remark.suit:
        values["suit"] = suit_name(words, remark.suit)
    if remark.game:
        values["game"] = game_name(words, remark.game)
    return values
