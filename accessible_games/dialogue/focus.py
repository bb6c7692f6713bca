"""Composes the focus line: the latest news, then what is awaited."""

from collections.abc import Sequence

from msgspec.structs import replace

from accessible_games.dialogue.lines import ROUTINE_CELLS, TERSE_CELLS, Line, cells, joined
from accessible_games.dialogue.wording import Wording

HOLD_MARK = "-"
"""Takes the place of a held line's full stop where no word fits: one cell in any braille table."""


def can_join(words: Wording, news: Line, prompt: Line, conceal: bool = False) -> bool:
    """`conceal`: secrets go to the braille display alone, and so share no line."""
    if news.alone or (conceal and news.secret != prompt.secret):
        return False
    if news.notice and any(text.endswith(("?", "!")) for text in prompt.wordings):
        return False
    both = joined(news, prompt)
    if words.settings.verbose and words.room < TERSE_CELLS:  # The reader pans either way.
        return cells(both.wordings[-1]) <= TERSE_CELLS
    return _fits(words, both)


def keeps_focus(words: Wording, news: Line, prompt: Line, conceal: bool = False) -> bool:
    """Whether `news` is still on the display once `prompt` has been told."""
    return can_join(words, news, prompt, conceal) or _gives_way(words, news, prompt, conceal)


def held_together(words: Wording, first: Line, second: Line) -> Line | None:
    """Two lines of news as one, if that fits with the sign that it waits."""
    if not all(text.endswith((".", "!")) for text in first.wordings):
        return None
    both = joined(first, second)
    return both if _fits(words, _marked(both)) else None


def with_prompt(
    words: Wording, news: Sequence[Line], prompt: Line | None, conceal: bool = False
) -> list[Line]:
    """The prompt joins the last line, or gets its own. Chat goes last, to reach the display."""
    lines = [line for line in news if not line.alone]
    chat = [line for line in news if line.alone]
    if prompt is None or (chat and not lines):
        return lines + chat
    if lines and can_join(words, lines[-1], prompt, conceal):
        return [*lines[:-1], joined(lines[-1], prompt), *chat]
    below = bool(lines) and _gives_way(words, lines[-1], prompt, conceal)
    # On a line of its own, a mere name would not say that it is their turn.
    return [*lines, replace(prompt, terse=prompt.brief, bare=below), *chat]


def focus_among(lines: Sequence[Line]) -> int:
    """The last line, unless that only stands below the focus line."""
    return len(lines) - 1 - (len(lines) > 1 and lines[-1].bare)


def holding(words: Wording, line: Line, conceal: bool = False) -> tuple[Line, bool]:
    """`line`, showing that it waits for Enter, and whether it has room to say so in words."""
    hold = words.line("play-hold")
    both = joined(line, hold)
    in_words = words.fits(both) and not line.alone
    if not in_words:
        both = replace(_marked(line), full=both.full)
    if conceal and line.secret:
        return replace(both, cover=words.line("common-secret-hold")), True
    return both, in_words


def _marked(line: Line) -> Line:
    short, *shorter = (text.removesuffix(".") + HOLD_MARK for text in line.wordings)
    return replace(line, short=short, shorter=tuple(shorter))


def _fits(words: Wording, line: Line) -> bool:
    has_long_names = line.terse < len(line.shorter)
    return cells(line.wordings[-1]) <= words.room if has_long_names else words.fits(line)


def _gives_way(words: Wording, news: Line, prompt: Line, conceal: bool) -> bool:
    """A move implies that the turn has passed on. A notice does not."""
    hidden = conceal and (news.secret or prompt.secret)
    return prompt.bare and words.room < ROUTINE_CELLS and not (news.alone or news.notice or hidden)
