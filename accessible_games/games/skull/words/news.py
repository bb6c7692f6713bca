"""The news: all that needs no decision in between, on as few lines as the display allows.

Step by step each line costs a key, so there it leaves to B and V what decides nothing, or follows
from the rules: the first cards, the passes between two bids, and calls that end in a challenge.
"""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import groupby, takewhile

from accessible_games.dialogue.lines import Announcement, Line, joined
from accessible_games.dialogue.narrator import ViewedEvent
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.skull.rules.events import Bid, Laid, Passed, RoundBegan
from accessible_games.games.skull.words.history import is_own_call, tell
from accessible_games.games.skull.words.phrases import is_sparing
from accessible_games.games.skull.words.showdown import is_showdown, showdown


def merge(words: Wording, run: Sequence[ViewedEvent]) -> tuple[Announcement, int]:
    calls = list(takewhile(_is_foreign_call, run))
    sparing = is_sparing(words, run[0].view)
    skipped = len(calls) if sparing else 0
    if cards := list(takewhile(is_showdown, run[skipped:])):
        return showdown(words, cards), skipped + len(cards)
    if not calls:
        return tell(words, run[0].event, run[0].view), 1
    highest = max((each.event.bid for each in calls if isinstance(each.event, Bid)), default=0)

    def line_of(some: Sequence[ViewedEvent]) -> Line:
        told = [each for each in some if not (sparing and _is_implied(each))] or some
        return reduce(joined, _sentences(words, told, highest))

    line, count = words.most_that_fit(calls, line_of)
    return Announcement([line]), count


def _is_foreign_call(viewed: ViewedEvent) -> bool:
    """The listener's own calls stand alone, so a merged line never holds a secret."""
    event = viewed.event
    is_call = isinstance(event, RoundBegan | Laid | Bid | Passed)
    return is_call and not is_own_call(event, viewed.view)


def _is_first_card(viewed: ViewedEvent) -> bool:
    return isinstance(viewed.event, Laid) and viewed.before.phase == "lay"


def _is_implied(viewed: ViewedEvent) -> bool:
    return isinstance(viewed.event, Passed) or _is_first_card(viewed)


def _sentences(words: Wording, calls: Sequence[ViewedEvent], highest: int) -> Iterator[Line]:
    for _, alike in groupby(calls, lambda each: (type(each.event), _is_first_card(each))):
        group = list(alike)
        match event := group[0].event:
            case RoundBegan(number) if len(calls) > 1:
                # The first to lay a card is the one who begins.
                yield words.line("skull-news-round", number=number)
            case Laid():
                yield _cards_laid(words, group)
            case Bid() if len(group) > 1:
                yield _bids(words, [each.event for each in group], highest)
            case Passed() if len(group) > 1 and group[-1].view.phase != "bid":
                yield words.line("skull-news-rest-passed")
            case Passed() if len(group) > 1:
                yield _about(words, "skull-news-passed", group)
            case _:
                yield from tell(words, event, group[0].view).lines


def _cards_laid(words: Wording, group: Sequence[ViewedEvent]) -> Line:
    view = group[-1].view
    if _is_first_card(group[0]):
        if view.phase == "add":
            return words.line("skull-news-all-laid")
        return _about(words, "skull-news-laid", group)
    if len(group) > 2 and [each.event.seat for each in group] == view.round.after(view.seat):
        return words.line("skull-news-all-added")
    return _about(words, "skull-news-added", group)


def _about(words: Wording, key: str, group: Sequence[ViewedEvent]) -> Line:
    people = [Person(each.event.seat) for each in group]
    names, listed = words.series(people), words.series(people, "comma")
    return words.line(key, names=names, listed=listed, count=len(people))


def _bids(words: Wording, bids: Sequence[Bid], highest: int) -> Line:
    first, *rest = bids
    raises = [words.line("skull-news-raise", who=Person(bid.seat), bid=bid.bid) for bid in rest]
    return words.line(
        "skull-news-bids" if bids[-1].bid == highest else "skull-news-early-bids",
        who=Person(first.seat),
        bid=first.bid,
        raises=words.series(raises, "comma"),
        table=first.table,
    )
