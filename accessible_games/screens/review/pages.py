"""The review as text: one page for each moment."""

import textwrap
from collections.abc import Sequence

from accessible_games.dialogue.lines import ROUTINE_CELLS, Line, cells, joined
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.rules import KnownStep
from accessible_games.games.coach import Coach
from accessible_games.games.review import Moment, Review


def pages_of(
    words: Wording, coach: Coach, log: Sequence[KnownStep], review: Review, moments: list[Moment]
) -> list[list[Line]]:
    """Without a moment, the summary is the only page."""
    kinds, pages = [moment.kind for moment in moments], []
    for count, moment in enumerate(moments, 1):
        kind = words.line(f"review-kind-{moment.kind}", count=count, total=kinds.count("mistake"))
        place = coach.place(words, log[moment.number - 1].view)
        both = joined(kind, place)
        heading = [both] if cells(both.short) <= words.room else [kind, place]
        pages.append([*heading, *moment.lines])
    pages = pages or [[]]
    if not review.total:
        pages[0].insert(0, words.line("review-no-choice"))
    elif "mistake" not in kinds and review.sound:
        pages[0].insert(0, words.line("review-no-mistake"))
    elif "praise" not in kinds and review.sound:
        pages[-1].append(words.line("review-sound", sound=review.sound, total=review.total))
    if review.unclear:
        pages[-1].append(words.line("review-unclear", count=review.unclear))
    return [[part for line in page for part in _in_plain_words(words, line)] for page in pages]


def _in_plain_words(words: Wording, line: Line) -> list[Line]:
    """A reason must be understood, so it is never terse. A narrow display gets it in parts."""
    plain = line.wordings[: line.brief + 1]
    text = next((each for each in plain if cells(each) <= words.room), line.short)
    first, *rest = (
        [text]
        if words.settings.verbose or words.room >= ROUTINE_CELLS
        else _wrapped(text, words.room)
    )
    if words.expert:  # The voice then says what is shown.
        return [Line(part, part) for part in (first, *rest)]
    return [Line(first, line.full), *(Line(part, "") for part in rest)]


def _wrapped(text: str, room: int) -> list[str]:
    """Numbers take a cell more than their characters, and NVDA drops a line of fewer than three."""
    for width in range(room, 0, -1):
        parts = textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
        if all(len(part) >= 3 and (cells(part) <= room or " " not in part) for part in parts):
            return parts
    return [text]
