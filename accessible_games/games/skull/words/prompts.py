"""What is asked of whom: the end of the focus line, and the answer to T."""

from msgspec.structs import replace

from accessible_games.dialogue.lines import Line, cells
from accessible_games.dialogue.wording import Person, Wording, mover
from accessible_games.games.skull.rules.events import SkullView
from accessible_games.games.skull.rules.rounds import ROSE, SKULL
from accessible_games.games.skull.words.phrases import (
    bid_range,
    face,
    is_sparing,
    or_else,
    or_tersely,
    outbid,
)


def prompt(words: Wording, view: SkullView) -> Line:
    if not view.moves:
        return words.line("common-turn", who=mover(view))
    match asked := _asked(view):
        case "flip":
            return _which_stack(words, view)
        case "bid" if view.round.calls[-1].kind == "bid" or is_sparing(words, view):
            return replace(_answer_to_a_bid(words, view), bare=True)
        case "bid":
            return or_tersely(_question(words, "skull-prompt-bid", view), outbid(words, view))
        case "lay" | "add":
            return replace(_question(words, f"skull-prompt-{asked}", view), bare=True)
        case _:
            return _question(words, f"skull-prompt-{asked}", view)


def task(words: Wording, view: SkullView) -> list[Line]:
    say, round, asked = words.line, view.round, _asked(view)
    if view.round_over:
        return [say("skull-task-over", number=len(view.past) + 1)]
    lines = [_question(words, f"skull-task-{asked}", view)]
    if asked == "bid":
        holder = Person(round.challenger)
        lines.append(say("skull-standing", who=holder, bid=round.bid, table=round.table))
    if not view.moves:
        return lines
    if asked == "flip":
        return [*lines, *words.packed("skull-how-flip", _named_stacks(words, view))]
    if asked in ("lay", "add", "discard"):
        # The card keys are off at a shared keyboard, the only place without a "du".
        key = "skull-how-menu" if words.you is None else "skull-how-cards"
        rose, skull = (say("skull-card", face=face(card, view)) for card in (ROSE, SKULL))
        lines.append(say(key, rose=rose, skull=skull))
    if asked in ("add", "open", "bid"):
        lines.append(say("skull-how-bid", bids=bid_range(words, view)))
    return lines


def _asked(view: SkullView) -> str:
    """The phase, or "open" for a player who has no card left to add."""
    empty = view.phase == "add" and not view.round.in_hand(mover(view).seat)
    return "open" if empty else view.phase


def _question(words: Wording, key: str, view: SkullView) -> Line:
    """A prompt or a task, with all the values that any of them uses."""
    round = view.round
    holder = Person(round.challenger) if round.bid else mover(view)
    return words.line(
        key,
        who=mover(view),
        holder=holder,
        own=holder == mover(view),
        bid=round.bid,
        table=round.table,
        bids=bid_range(words, view),
        left=round.bid - len(round.shown),
        count=round.owned[holder.seat],
    )


def _answer_to_a_bid(words: Wording, view: SkullView) -> Line:
    """On a line of its own it names the bid. Joined to the news of that bid, it need not."""
    alone, bare = _question(words, "skull-prompt-raise", view), words.line("skull-prompt-more")
    if cells(alone.short) > words.room:
        return or_tersely(outbid(words, view), bare)
    return or_else(alone, words.line("skull-prompt-more-or-pass"), bare)


def _named_stacks(words: Wording, view: SkullView) -> list[Line]:
    seats = [seat for seat in view.round.players if view.round.covered(seat)]
    return [words.line("skull-pair", who=Person(seat), place=seat + 1) for seat in seats]


def _which_stack(words: Wording, view: SkullView) -> Line:
    """How many cards remain, and each name with its digit, or the digits alone if room is short."""
    say, round = words.line, view.round
    left, pairs = round.bid - len(round.shown), _named_stacks(words, view)
    named = say(
        "skull-prompt-flip",
        left=left,
        stacks=words.series(pairs, "or"),
        listed=words.series(pairs, "comma"),
    )
    if cells(named.wordings[named.brief]) > words.room:
        digits = [seat + 1 for seat in round.players if round.covered(seat)]
        keys = words.series(digits, "comma")
        named = or_else(named, say("skull-prompt-flip-digits", left=left, keys=keys))
    return or_tersely(named, say("skull-prompt-flip-bare", left=left))
