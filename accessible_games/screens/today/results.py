"""How an attempt went, in words: for the menu, beside `schwer`, and as a line to pass on."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import count
from typing import NamedTuple

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.match import Match
from accessible_games.screens.today.tasks import DEAL, TOWER, Task
from accessible_games.storage.days import Attempt


class Result(NamedTuple):
    game: str
    won: bool
    amount: int
    """A puzzle's wrong tries, a deal's tournament points, or one's whole turns at the tower."""
    hinted: bool


def result_of(task: Task, attempt: Attempt) -> Result:
    match = Match.replay(task.game.rules, attempt.record)
    outcome, amount = match.outcome, attempt.misses
    won = task.seat in outcome.winners if outcome else attempt.finished
    if task.name == DEAL and outcome:
        amount = outcome.points[task.seat]
    elif task.name == TOWER:
        amount = len(range(task.seat, match.state.completed, match.seats))
    return Result(task.name, won, amount, attempt.hinted)


def days_in_a_row(attempts: Iterable[Attempt], today: date) -> int:
    """With any task finished, up to today. Until today has one, up to yesterday."""
    days = {attempt.day.toordinal() for attempt in attempts if attempt.finished}
    last = today.toordinal() - (today.toordinal() not in days)
    return next(length for length in count() if last - length not in days)


def task_name(words: Wording, game: str) -> Line:
    return words.line(f"today-name-{game}")


def result_words(words: Wording, result: Result) -> Line:
    amount = result.amount
    line = words.line(
        f"today-result-{result.game}", won=result.won, amount=abs(amount), minus=amount < 0
    )
    return _marked(words, line, result)


def comparison(words: Wording, own: Result, yardstick: Result, practice: bool) -> list[Line]:
    """One line if that fits. Otherwise the player's own comes last, where the cursor will be."""
    theirs = words.line("today-yardstick", result=result_words(words, yardstick))
    mine = words.line(
        "today-practice" if practice else "today-own", result=result_words(words, own)
    )
    both = words.line("today-both", own=mine, yardstick=theirs)
    return [both] if words.fits(both) else [theirs, mine]


def shared_line(
    words: Wording, day: date, results: Sequence[tuple[Result, Result]], streak: int
) -> str:
    """It spoils nothing. A deal's points would give its game away, so only their lead is told."""
    parts = [words.text("today-share-start", date=f"{day.day}.{day.month}.{day.year}")]
    for own, yardstick in results:
        if own.game == DEAL:
            lead = own.amount - yardstick.amount
            line = words.line("today-share-lead", points=abs(lead), behind=lead < 0)
            text = _marked(words, line, own)
        else:
            mine, theirs = result_words(words, own), result_words(words, yardstick)
            text = words.line("today-share-both", own=mine, yardstick=theirs)
        parts.append(
            words.line("today-share-task", task=task_name(words, own.game), text=text).full
        )
    if streak > 1:
        parts.append(words.text("today-streak", days=streak))
    return " ".join(parts)


def _marked(words: Wording, line: Line, result: Result) -> Line:
    return words.line("today-hinted", result=line) if result.hinted else line
