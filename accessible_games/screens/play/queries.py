"""The keys that ask about a game and never cost a turn."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from accessible_games.dialogue.diagram import lay_out
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.narrator import Topics
from accessible_games.dialogue.wording import Wording
from accessible_games.games.sitting import Tally
from accessible_games.screens.play.effects import Show
from accessible_games.screens.play.inputs import Reading
from accessible_games.screens.play.perspective import Perspective
from accessible_games.screens.play.results import result_line, tally_lines


class Queries:
    """Answers for what a perspective has been told. `more_score` gives what S adds."""

    def __init__(
        self,
        perspective: Perspective,
        tally: Tally,
        more_score: Callable[[], Sequence[Line]] = tuple,
    ) -> None:
        self._perspective = perspective
        self._narrator = perspective.narrator
        self._words = perspective.narrator.words
        self._tally = tally
        self._more_score = more_score
        self._reading = 0
        self._browsed = (0, 0)
        """The length of the history when it was last browsed, and the place reached."""

    def answer(self, key: str, reading: Reading, withheld: Line | None = None) -> Show | Topics:
        """With `withheld` no secret is told, and an answer that was all secret is that line."""
        answer = self._answer(key, reading, public=withheld is not None)
        nothing = [withheld or self._words.line("play-history-start")]

        def allowed(lines: Sequence[Line]) -> list[Line]:
            return [line for line in lines if not (withheld and line.secret)] or nothing

        if isinstance(answer, Topics):
            topics = [(name, allowed(lines)) for name, lines in answer.answers]
            return replace(answer, answers=topics)
        lines = allowed(answer.lines)
        return replace(answer, lines=lines, cursor=min(answer.cursor, len(lines) - 1), topic=key)

    def _answer(self, key: str, reading: Reading, public: bool) -> Show | Topics:
        view, words = self._perspective.view, self._words
        match key:
            case "t":
                return Show(self._table())
            case "s":
                return Show(self._score())
            case "b":
                return Show(self._board(again=reading.topic == key))
            case "p":
                diagram = self._narrator.diagram(view)
                return Show(*lay_out(diagram, words.settings.symbols, words.cells))
            case "k":
                return Show(self._narrator.own(view))
            case "v" | "," | ".":
                lines = [x for x in self._perspective.history() if not (public and x.secret)]
                if key == "v":
                    return Show(lines, max(0, len(lines) - 1), whole_page=False)
                return Show([self._browse(lines, -1 if key == "," else 1)])
        answer = self._narrator.inquire(key, view, reading.square)
        return answer if isinstance(answer, Topics) else Show(answer)

    def _table(self) -> list[Line]:
        view, number = self._perspective.view, self._perspective.current.number
        if view.outcome:
            state: Sequence[Line] = [result_line(self._words, view.outcome)]
        else:
            state = self._narrator.task(view)
        last = self._perspective.history(since=number) if number else []
        if last:
            last[:1] = recalled(self._narrator.words, last[0])
        return [*state, *last]

    def _score(self) -> list[Line]:
        view = self._perspective.view
        lines = list(self._narrator.score(view))
        tally = self._tally.after(view.outcome)
        if any(tally.wins) or tally.draws or not lines:
            lines += tally_lines(self._words, tally)
        return [*lines, *self._more_score()]

    def _board(self, again: bool) -> list[Line]:
        readings = self._narrator.board(self._perspective.view)
        self._reading = (self._reading + 1) % len(readings) if again else 0
        lines = list(readings[self._reading])
        if len(readings) > 1:
            following = readings[(self._reading + 1) % len(readings)][0]
            lines.append(self._words.line("play-next-reading", heading=following))
        return lines

    def _browse(self, lines: Sequence[Line], step: int) -> Line:
        length, place = self._browsed
        target = (place if length == len(lines) else len(lines)) + step
        self._browsed = len(lines), max(-1, min(target, len(lines)))
        if 0 <= target < len(lines):
            return lines[target]
        return self._words.line("play-history-start" if step < 0 else "play-history-end")


def recalled(words: Wording, line: Line) -> list[Line]:
    """Old news, which must not sound new. The word for that gets its own line if it has to."""
    both = words.line("play-last", move=line)
    return [both] if words.fits(both) else [words.line("play-last-heading", line.secret), line]
