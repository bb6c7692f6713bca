"""The hint: a move, and a reason that a person can use."""

from collections.abc import Iterator, Sequence

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Value, Wording
from accessible_games.games.connect_four.bots.appraisal import appraise
from accessible_games.games.connect_four.bots.bitboard import (
    Position,
    best_columns,
    landings,
    moves_to_win,
    places,
    threats,
)
from accessible_games.games.connect_four.bots.search import CERTAIN, Estimate
from accessible_games.games.connect_four.bots.tactics import (
    Reason,
    new_threats,
    open_lines,
    reason_for,
    urgent_places,
)
from accessible_games.games.connect_four.rules.board import direction, line_through
from accessible_games.games.connect_four.rules.events import BoardView


def hint(words: Wording, view: BoardView, column: int | None = None) -> Sequence[Line]:
    """For the best move, or for a `column` that is known to be right."""
    position = Position.after(view.history)
    appraisal = appraise(position)
    if column is None:  # Of equally good moves, the one that is easiest to explain.
        column = min(best_columns(appraisal.scores), key=lambda c: reason_for(position, c))
    reason = reason_for(position, column)
    lines = list(explanation(words, view, position, column, reason))
    if reason in (Reason.WINS, Reason.LOSES):
        return lines
    rival = Person(1 - view.seat)
    poisoned = places(threats(position.rival, position.taken) >> 1 & landings(position.taken))
    avoid = [other + 1 for other, _ in poisoned]
    if avoid and reason is not Reason.BLOCKS:
        lines.append(words.line("four-hint-avoid", columns=words.series(avoid), who=rival))
    return [*lines, *_verdict(words, position, appraisal, column, rival)]


def explanation(
    words: Wording, view: BoardView, position: Position, column: int, reason: Reason
) -> Iterator[Line]:
    rival = 1 - view.seat
    place = (column, len(view.columns[column]))
    values: dict[str, Value] = {"column": column + 1, "who": Person(rival)}
    if reason in (Reason.WINS, Reason.BLOCKS):
        seat = view.seat if reason is Reason.WINS else rival
        values["way"] = direction(line_through(view.columns, place, seat))
    elif reason in (Reason.TRAPS, Reason.FORCES):
        targets = [target + 1 for target, _ in places(urgent_places(position, column))]
        where = "several" if len(targets) > 1 else "one"
        values |= {"targets": words.series(targets), "where": where}
    elif reason is Reason.LINES:
        values["count"] = open_lines(position, column)
    yield words.line(f"four-hint-{reason.name.lower()}", False, **values)
    if reason is Reason.PREPARES:
        target, row = places(new_threats(position, column))[0]
        yield words.line("four-hint-gap", column=target + 1, row=row + 1)


def _verdict(
    words: Wording, position: Position, appraisal: Estimate, column: int, rival: Person
) -> Iterator[Line]:
    """How the game ends with best play, only if that is proven."""
    if result := appraisal.result(column):
        moves = moves_to_win(position.stones, appraisal.scores[column] // CERTAIN)
        yield words.line(f"four-hint-ends-{result}", moves=moves, who=rival)
