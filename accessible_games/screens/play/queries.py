"""The keys that ask about a game and never cost a turn."""

from collections.abc import Callable, Sequence

from accessible_games.dialogue.answer import Answer
from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.diagram import lay_out
from accessible_games.dialogue.display import Display
from accessible_games.dialogue.lines import Line
from accessible_games.games.sitting import Tally
from accessible_games.screens.play.perspective import Perspective
from accessible_games.screens.play.results import result_line, tally_lines


class Queries:
    def __init__(self, display: Display, perspective: Perspective, tally: Tally) -> None:
        self._display = display
        self._perspective = perspective
        self._narrator = perspective.narrator
        self._words = perspective.narrator.words
        self._tally = tally
        self.withheld: Line | None = None
        """While set, no secret is told; an answer that was all secret becomes this line."""
        self._reading = 0
        self._board: Answer | None = None
        self._browsed = (0, 0)
        """The length of the history when it was last browsed, and the place reached."""

    def commands(self) -> list[Command]:
        game_help = self._narrator.query_help
        table: list[tuple[str, str, Callable[[], None]]] = [
            ("t", "play-key-table", self._table),
            ("s", "play-key-score", self._score),
            ("b", game_help["b"], self._next_reading),
            ("p", "play-key-diagram", self._diagram),
            ("k", game_help["k"], self._own),
            ("v", "play-key-history", self._history),
            (",", "play-key-earlier", lambda: self._browse(-1)),
            (".", "play-key-later", lambda: self._browse(1)),
        ]
        return [Command((key,), self._words.line(text), run, True) for key, text, run in table]

    def _table(self) -> None:
        view, update = self._perspective.view, self._perspective.current
        if view.outcome:
            state: Sequence[Line] = [result_line(self._words, view.outcome)]
        else:
            state = self._narrator.task(view)
        last = self._perspective.lines_of(update) if update.number else []
        if last:
            last[0] = self._words.line("play-last", move=last[0])
        self._show([*state, *last])

    def _score(self) -> None:
        view = self._perspective.view
        lines = list(self._narrator.score(view))
        tally = self._tally.after(view.outcome)
        if any(tally.wins) or tally.draws or not lines:
            lines += tally_lines(self._words, tally)
        self._show(lines)

    def _next_reading(self) -> None:
        readings = self._narrator.board(self._perspective.view)
        again = self._display.answer is self._board
        self._reading = (self._reading + 1) % len(readings) if again else 0
        lines = list(readings[self._reading])
        if len(readings) > 1:
            following = readings[(self._reading + 1) % len(readings)][0]
            lines.append(self._words.line("play-next-reading", heading=following))
        self._board = self._show(lines)

    def _diagram(self) -> None:
        diagram = self._narrator.diagram(self._perspective.view)
        self._show(*lay_out(diagram, self._words.settings.symbols, self._display.cells))

    def _own(self) -> None:
        self._show(self._narrator.own(self._perspective.view))

    def _history(self) -> None:
        lines = self._allowed(self._perspective.history())
        self._display.show(lines, len(lines) - 1, whole_page=False)

    def _browse(self, step: int) -> None:
        lines = self._allowed(self._perspective.history())
        length, place = self._browsed
        target = (place if length == len(lines) else len(lines)) + step
        self._browsed = len(lines), max(-1, min(target, len(lines)))
        if 0 <= target < len(lines):
            self._display.show([lines[target]])
        else:
            self._show([self._words.line("play-history-start" if step < 0 else "play-history-end")])

    def _show(self, lines: Sequence[Line], cursor: int = 0) -> Answer:
        allowed = self._allowed(lines)
        return self._display.show(allowed, min(cursor, len(allowed) - 1))

    def _allowed(self, lines: Sequence[Line]) -> list[Line]:
        allowed = [line for line in lines if not (self.withheld and line.secret)]
        return allowed or [self.withheld or self._words.line("play-history-start")]
