"""The keys that ask about a game and never cost a turn."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from accessible_games.dialogue import keys
from accessible_games.dialogue.diagram import lay_out
from accessible_games.dialogue.display import Cursor
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.narrator import Narrator, Topics
from accessible_games.dialogue.wording import Wording
from accessible_games.games.sitting import Tally
from accessible_games.screens.play.effects import Show
from accessible_games.screens.play.extras import Extras
from accessible_games.screens.play.perspective import Perspective
from accessible_games.screens.play.results import result_line, tally_lines


class Queries:
    """Answers for what a perspective has been told."""

    def __init__(self, perspective: Perspective, extras: Extras | None = None) -> None:
        self._perspective = perspective
        self._extras = extras or Extras()
        self._reading = 0
        self._browsed = (0, 0)
        """The length of the history when it was last browsed, and the place reached."""

    @property
    def _narrator(self) -> Narrator[Any, Any]:
        return self._perspective.narrator

    def answer(
        self, key: str, cursor: Cursor, tally: Tally, withheld: Line | None = None
    ) -> Show | Topics:
        """With `withheld` no secret is told, and an answer that was all secret is that line.

        Left and Right enter the diagram.
        """
        arrow, key = (key, "p") if key in (keys.LEFT, keys.RIGHT) else ("", key)
        answer = self._answer(key, cursor, tally, public=withheld is not None)
        nothing = [withheld or self._narrator.words.line("play-history-start")]

        def allowed(lines: Sequence[Line]) -> list[Line]:
            return [line for line in lines if not (withheld and line.secret)] or nothing

        if isinstance(answer, Topics):
            topics = [(name, allowed(lines)) for name, lines in answer.answers]
            return replace(answer, answers=topics)
        lines = allowed(answer.lines)
        start = min(answer.cursor, len(lines) - 1)
        return Show(lines, start, answer.whole_page, key, self._perspective.view, arrow)

    def _answer(self, key: str, cursor: Cursor, tally: Tally, public: bool) -> Show | Topics:
        view, words = self._perspective.view, self._narrator.words
        match key:
            case "t":
                return Show(self._table())
            case "s":
                return Show(self._score(tally))
            case "b":
                return Show(self._next_reading(self._narrator.board(view), key, cursor))
            case "p":
                diagram = self._narrator.diagram(view)
                diagram = replace(diagram, legend=words.alike(diagram.legend))
                return Show(*lay_out(diagram, words.settings.symbols, words.cells))
            case "k":
                return Show(self._next_reading(self._narrator.holdings(view), key, cursor))
            case "v" | "," | ".":
                lines = [x for x in self._perspective.history() if not (public and x.secret)]
                if key == "v":
                    return Show(lines, max(0, len(lines) - 1), whole_page=False)
                return Show([self._browse(lines, -1 if key == "," else 1)])
        answer = self._narrator.inquire(key, view, cursor.square)
        return answer if isinstance(answer, Topics) else Show(answer)

    def _table(self) -> list[Line]:
        view, number = self._perspective.view, self._perspective.current.number
        if view.outcome:
            state: Sequence[Line] = [result_line(self._narrator.words, view.outcome)]
        else:
            state = self._narrator.task(view)
        last = self._perspective.history(since=number) if number else []
        if last:
            last[:1] = recalled(self._narrator.words, last[0])
        return [*state, *self._extras.remarks(), *last]

    def _score(self, tally: Tally) -> list[Line]:
        view = self._perspective.view
        lines = list(self._narrator.score(view))
        tally = tally.after(view.outcome)
        if any(tally.wins) or tally.draws or not lines:
            lines += tally_lines(self._narrator.words, tally)
        return [*lines, *self._extras.score()]

    def _next_reading(
        self, readings: Sequence[Sequence[Line]], key: str, cursor: Cursor
    ) -> list[Line]:
        self._reading = (self._reading + 1) % len(readings) if cursor.topic == key else 0
        lines = list(readings[self._reading])
        if len(readings) > 1:
            following = readings[(self._reading + 1) % len(readings)][0]
            lines.append(
                self._narrator.words.line("play-next-reading", key=key.upper(), heading=following)
            )
        return lines

    def _browse(self, lines: Sequence[Line], step: int) -> Line:
        length, place = self._browsed
        target = (place if length == len(lines) else len(lines)) + step
        self._browsed = len(lines), max(-1, min(target, len(lines)))
        if 0 <= target < len(lines):
            return lines[target]
        return self._narrator.words.line("play-history-start" if step < 0 else "play-history-end")


def recalled(words: Wording, line: Line) -> list[Line]:
    """Old news, which must not sound new. The word for that gets its own line if it has to."""
    both = words.line("play-last", move=line)
    return [both] if words.fits(both) else [words.line("play-last-heading", line.secret), line]


def enters_diagram(key: Key, cursor: Cursor) -> bool:
    return key.name in (keys.LEFT, keys.RIGHT) and not cursor.in_diagram
