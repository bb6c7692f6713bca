"""Pieces of wording that the announcements, the answers and the hint share."""

from collections.abc import Sequence

from msgspec.structs import replace

from accessible_games.dialogue.lines import Grade, Line, graded
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.skull.rules import number_in
from accessible_games.games.skull.rules.events import SkullView
from accessible_games.games.skull.rules.rounds import ROSE, SKULL, Card

CARD_KEYS: dict[Card, str] = {ROSE: "r", SKULL: "x"}
_NAMED_IN_FULL = 4


def face(card: Card, view: SkullView) -> str:
    """What a card is called at this table: the `$face` of the messages."""
    if view.options.bridge:
        return "red" if card == ROSE else "black"
    return card


def is_sparing(words: Wording, view: SkullView) -> bool:
    """Whether each line of news costs this player a key. Those who only listen get it all."""
    return words.settings.step_by_step and bool(view.cards)


def points(words: Wording, view: SkullView) -> Line:
    """Of everyone who is still in. At a large table, those who have none are not named."""
    wins = {Person(seat): view.wins[seat] for seat, cards in enumerate(view.owned) if cards}
    if not any(wins.values()):
        return words.line("skull-points-none")
    named = [who for who in wins if wins[who] or len(wins) <= _NAMED_IN_FULL]
    items = [words.line("skull-points-item", who=who, wins=wins[who]) for who in named]
    key = "skull-points-all" if len(named) == len(wins) else "skull-points-some"
    return or_tersely(words.line(key, items=words.series(items, "comma")), _lead(words, wins))


def _lead(words: Wording, wins: dict[Person, int]) -> Line:
    """Those in front or those behind, whichever are fewer."""
    ahead = [who for who in wins if wins[who] == max(wins.values())]
    behind = [who for who in wins if who not in ahead]
    if len(ahead) == 1:
        return words.line("skull-points-leader", who=ahead[0])
    if not behind:
        return words.line("skull-points-even")
    key, people = ("leaders", ahead) if len(ahead) <= len(behind) else ("last", behind)
    names = [words.line("skull-points-name", who=who) for who in people]
    return words.line(f"skull-points-{key}", names=words.series(names, "comma"))


def stack_keys(view: SkullView) -> dict[int, str]:
    """By seat, the digit that turns its top card, while the listener is turning cards."""
    seats = [number_in(move) for move in view.moves if view.phase == "flip"]
    return {seat: str(seat + 1) for seat in seats}


def bid_range(words: Wording, view: SkullView) -> Line:
    """The bids that can still be made: "3 bis 5", or just "5"."""
    least, most = view.round.bid + 1, view.round.table
    return words.line("skull-range", least=least, most=most, single=least == most)


def outbid(words: Wording, view: SkullView) -> Line:
    """The question about the standing bid, in the fewest cells."""
    return words.line("skull-prompt-outbid", bid=view.round.bid)


def or_else(line: Line, *others: Line) -> Line:
    """`line`, with the wordings of other lines for when its own do not fit."""
    return _extended(line, others, Grade.PLAIN)


def or_tersely(line: Line, other: Line) -> Line:
    """The same, but the other line counts as terse."""
    return _extended(line, [other], Grade.TERSE)


def _extended(line: Line, others: Sequence[Line], least: Grade) -> Line:
    own = [(line.grade(at), text) for at, text in enumerate(line.wordings)]
    more = [
        (max(other.grade(at), least), text)
        for other in others
        for at, text in enumerate(other.wordings)
    ]
    ranked = sorted(own + more, key=lambda wording: wording[0])
    return replace(graded(line.full, ranked), secret=line.secret)
