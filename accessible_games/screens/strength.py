"""Spielstärke: a rating in words, measured against the computer's levels."""

from collections.abc import Sequence

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.ladder import Ladder
from accessible_games.games.rating import REMEMBERED, is_settled, trend
from accessible_games.games.registry import GAMES
from accessible_games.screens.context import Context
from accessible_games.screens.storing import from_disk
from accessible_games.storage.ledger import Form

_TRENDS = {1: "stats-trend-up", 0: "stats-trend-even", -1: "stats-trend-down"}


def strength_lines(words: Wording, form: Form) -> list[Line]:
    say, ladder, ratings = words.line, GAMES[form.game].ladder, form.ratings()
    lines = [
        say("stats-strength-heading", name=form.name, game=say(f"common-game-{form.game}")),
        _grade_line(words, ladder, ladder.grade(ratings[-1].strength)),
    ]
    if (direction := trend(ratings)) is not None:
        lines.append(say(_TRENDS[direction]))
    basis = "stats-basis" if is_settled(ladder, ratings) else "stats-basis-unsure"
    return [*lines, say(basis, count=len(ratings))]


async def milestones(
    context: Context, words: Wording, game: str, game_id: str, seats: Sequence[int]
) -> list[Line]:
    """For the end of a game: who has got their first settled rating by it, or their best yet.

    Mostly nobody has, and a loss is never rubbed in.
    """
    if not seats:
        return []
    ledger = await from_disk(context.dialogue, context.archive.ledger)
    ladder, lines = GAMES[game].ladder, []
    for seat in seats:
        form = ledger.form(game, words.names[seat])
        if not (form and form.latest == game_id and is_settled(ladder, ratings := form.ratings())):
            continue
        settled = (n for n in range(len(ratings)) if is_settled(ladder, ratings[: n + 1]))
        *earlier, now = (ladder.grade(ratings[n].strength) for n in settled)
        if now > max(earlier) if earlier else len(ratings) < REMEMBERED:
            news = "stats-strength-risen" if earlier else "stats-strength-first"
            lines += [words.line(news, who=Person(seat)), _grade_line(words, ladder, now)]
    return lines


def _grade_line(words: Wording, ladder: Ladder, grade: int) -> Line:
    if grade < -1:
        return words.line("stats-grade-beginner")
    nearest, offset = divmod(grade + 1, 3)
    level = words.line(f"setup-level-{list(ladder.levels)[nearest]}")
    return words.line(f"stats-grade-{('below', 'at', 'above')[offset]}", level=level)
