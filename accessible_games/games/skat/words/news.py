"""The news as it is told in play: the gist of the bidding, whole tricks, and no arithmetic."""

from collections.abc import Sequence
from itertools import takewhile

from msgspec.structs import replace

from accessible_games.dialogue.lines import ROUTINE_CELLS, Announcement
from accessible_games.dialogue.narrator import ViewedEvent
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.engine.rules import LISTENER
from accessible_games.games.cards.rules import Card
from accessible_games.games.cards.words.phrases import flowed, standing
from accessible_games.games.skat.rules.events import (
    Called,
    DealEnded,
    Dealt,
    Declared,
    Discarded,
    LeftSkat,
    Played,
    TookSkat,
    TrickTaken,
    WonBidding,
)
from accessible_games.games.skat.words import history
from accessible_games.games.skat.words.phrases import (
    call_line,
    deal_line,
    decisive,
    position_line,
    sorted_hand,
    trick_lines,
    unnamed_line,
)
from accessible_games.games.skat.words.prompts import open_trick
from accessible_games.games.skat.words.reckoning import result_line

Merged = tuple[Announcement, int]
"""With the number of events that it tells."""


def merge(words: Wording, run: Sequence[ViewedEvent]) -> Merged:
    event, _, view = run[0]
    told, deal = history.tell(words, event, view), view.deal
    # Step by step each line costs a key, so what the player has no part in is not held.
    paced = words.settings.step_by_step and view.seat != LISTENER
    match event:
        case DealEnded(number, result, scores):
            totals = standing(words, "skat-standing", scores) * (number < view.options.deals)
            return Announcement([result_line(words, result), *totals], hold=True), 1
        case Dealt(number, players, hand) if paced:
            heading = [deal_line(words, view, number), position_line(words, players, view.seat)]
            lines = [flowed(words, heading)[-1], *sorted_hand(words, hand, "grand")]
            return Announcement(flowed(words, lines)), 1
        case Called() if not told.foreseen:
            calls = [viewed.event.call for viewed in _leading(run, Called)]
            lines = flowed(words, [call_line(words, call) for call in decisive(calls)])
            return Announcement(lines, foreseen=paced and view.seat not in deal.bidders), len(calls)
        case WonBidding(seat) | TookSkat(seat) | LeftSkat(seat) | Discarded(seat) if (
            seat != view.seat
        ):
            return _up_to(words, run, Declared, WonBidding, TookSkat, LeftSkat, Discarded) or (
                told,
                1,
            )
        case Played() if paced and view.seat not in deal.players:
            told, count = _trick(words, run) or (told, 1)
            unheld = replace(told, foreseen=True), count
            return _up_to(words, run, DealEnded, Played, TrickTaken) or unheld
        case Played():
            return _trick(words, run) or (told, 1)
    return told, 1


def _leading(run: Sequence[ViewedEvent], *kinds: type) -> list[ViewedEvent]:
    return list(takewhile(lambda viewed: isinstance(viewed.event, kinds), run))


def _up_to(words: Wording, run: Sequence[ViewedEvent], end: type, *skipped: type) -> Merged | None:
    """The end stands for the way to it: the game's name says what became of the skat."""
    count = len(_leading(run, *skipped))
    if not _leading(run[count:], end):
        return None
    return merge(words, run[count:])[0], count + 1


def _trick(words: Wording, run: Sequence[ViewedEvent]) -> Merged | None:
    played = _leading(run, Played)
    plays, view = [(each.event.seat, each.event.card) for each in played], played[-1].view
    if taken := _leading(run[len(played) :], TrickTaken):
        return _taken(words, plays, taken[0]), len(played) + 1
    if line := open_trick(words, view):
        # The lead is named again if it was told earlier.
        return Announcement([line]), len(played)
    return (Announcement(trick_lines(words, plays)), len(played)) if played[1:] else None


def _taken(words: Wording, plays: Sequence[tuple[int, Card]], taken: ViewedEvent) -> Announcement:
    """The last cards of a trick and its winner, on the fewest lines."""
    (winner,) = history.tell(words, taken.event, taken.view).lines
    goes_to = words.line("skat-trick-to", taken=winner, who=Person(taken.event.trick.winner))
    ways, narrow = [trick_lines(words, plays)], words.room < ROUTINE_CELLS
    if narrow and words.fits(unnamed := unnamed_line(words, plays)):
        ways.append([unnamed])
    fewest = min((flowed(words, [*way, goes_to]) for way in ways), key=len)
    # Whoever plays the third card has seen the whole trick.
    known = narrow and [seat for seat, _ in plays] == [taken.view.seat]
    return Announcement([winner if each == goes_to else each for each in fewest], foreseen=known)
