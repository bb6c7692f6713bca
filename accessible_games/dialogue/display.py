"""Puts answers on the terminal, the braille display and the voice."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from accessible_games.dialogue.answer import Answer
from accessible_games.dialogue.lines import ROUTINE_CELLS, Line, cells, joined
from accessible_games.dialogue.ports import Outputs, Screen
from accessible_games.dialogue.wording import Wording


class Display:
    """Each method is at most one write to the terminal."""

    def __init__(self, screen: Screen, outputs: Outputs, words: Wording) -> None:
        self._screen = screen
        self._outputs = outputs
        self._words = words
        self._settings = words.settings
        words.display_cells = lambda: outputs.cells
        self.answer = Answer([])
        self.anchor: Answer | None = None
        """The open menu or held news, which stays behind whatever else is answered."""
        self.conceal = False
        """Secrets go to the braille display alone."""

    @property
    def cells(self) -> int:
        return self._words.cells

    def show(self, lines: Sequence[Line], cursor: int = 0, *, whole_page: bool = True) -> Answer:
        """Answer a key. The voice reads the whole page, or only the cursor's line."""
        merged = self._merge_secrets(lines)
        cursor = len(self._merge_secrets(lines[: cursor + 1])) - 1
        self.present(Answer(merged, cursor, behind=self.anchor), whole_page=whole_page)
        return self.answer

    def refuse(self, line: Line) -> None:
        self.present(Answer([line], is_aside=self.anchor is not None, behind=self.anchor))

    def tell(self, lines: Sequence[Line], *, later: bool = False, spoken_from: int = 0) -> None:
        """Show news, with the cursor on its last line.

        `later` news answers no key: it joins the news before it, or keeps the reader's place
        in the list that it interrupts.
        """
        before, lines = self.answer, self._merge_secrets(lines)
        extend = later and before.is_news and before.cursor == len(before.lines) - 1
        if not extend:
            behind = before if later and len(before.lines) > 1 else None
            self.answer = Answer([], is_news=True, behind=behind)
        self.answer.lines += lines
        self.answer.cursor = len(self.answer.lines) - 1
        self._write(lines, extend)
        self._speak(lines[spoken_from:])

    def append(self, line: Line) -> None:
        """Add a last line to the latest answer, and leave the cursor where it is."""
        page = self.answer.page
        self.answer.lines.append(line)
        if self.answer.page == range(page.start, page.stop + 1):
            self._write([line], extend=True)
        elif self.answer.page != page:
            self._write(self._page())
        self._speak([line])

    def with_focus(
        self, news: Sequence[Line], prompt: Line | None, optional: bool = False
    ) -> list[Line]:
        """`news`, ending in a focus line that stands on its own: the latest, then `prompt`.

        If both do not fit one line, the prompt gets its own, or is left out if `optional`.
        """
        if not news:
            return [prompt] if prompt else []
        *earlier, last = news
        tail = [last]
        if prompt:
            if self.can_join(last, prompt):
                tail = [joined(last, prompt)]
            elif optional and not (self.conceal and last.secret):
                tail = [replace(last, full=f"{last.full} {prompt.full}")]
            elif optional:
                tail = [replace(last, cover=self._words.line("common-secret-hold"))]
            else:
                tail = [last, prompt]
        if self._settings.verbose and tail[-1].full != tail[-1].short:
            # A line without a full wording is printed short and not spoken again.
            tail.append(replace(tail[-1], full=""))
        return earlier + tail

    def can_join(self, news: Line, prompt: Line) -> bool:
        if self.conceal and news.secret != prompt.secret:
            return False
        return cells(joined(news, prompt).wordings[-1]) <= max(ROUTINE_CELLS, self.cells - 1)

    def present(self, answer: Answer, *, whole_page: bool = True) -> None:
        """Print the page of an answer, new or old, on which its cursor stands."""
        self.answer = answer
        page = self._page()
        self._write(page)
        if whole_page:
            self._speak(page)
        else:
            self._speak_focus()

    def reopen(self, menu: Answer) -> None:
        """Print a menu again from its title, so that another Enter cannot take an entry."""
        menu.cursor, menu.on_more = menu.lead, False
        self.present(menu)

    def repeat(self) -> None:
        answer = self.answer
        self.present(answer.behind if answer.is_aside and answer.behind else answer)

    def step(self, down: bool) -> None:
        answer, page = self.answer, self.answer.page
        if not answer.step(down):
            if answer.behind:
                answer.behind.step(down)
                self.present(answer.behind, whole_page=False)
            else:
                self._speak_move()
        elif answer.page != page:
            self.present(answer, whole_page=down)
        else:
            self._screen.move(answer.row, self.cells)
            self._braille()
            self._speak_move()

    def echo(self, line: Line, spoken: str, *, fresh: bool) -> None:
        """Show an entry as it is typed: on a `fresh` line, or by changing the last one."""
        self.answer = Answer([line], behind=self.anchor)
        self._screen.echo(self._printed(line), fresh)
        self._braille()
        if self._outputs.voice != "screenreader":  # It echoes typed keys itself.
            self._outputs.speak(self._public(replace(line, full=spoken)).full)

    def erase(self) -> None:
        """With the next write, wipe out all that was shown."""
        self._screen.erase()
        self.answer, self.anchor = Answer([]), None

    def routed_keys(self, position: int) -> str | None:
        """What a routing key over this character of the focus line types."""
        line = self._page()[self.answer.row]
        return next((r.keys for r in line.routes if r.start <= position < r.end), None)

    def _page(self) -> list[Line]:
        lines = [self.answer.lines[index] for index in self.answer.page]
        return [*lines, self._words.line("common-more")] if self.answer.has_more else lines

    def _write(self, lines: Sequence[Line], extend: bool = False) -> None:
        texts = [self._printed(line) for line in lines]
        self._screen.write(texts, self.answer.row, self.cells, extend)
        self._braille()

    def _braille(self) -> None:
        line = self._page()[self.answer.row]
        self._outputs.braille(self._words.fitted(line), line.tactile, self.conceal and line.secret)

    def _speak(self, lines: Iterable[Line]) -> None:
        for line in lines:
            if line.full:
                self._outputs.speak(self._public(line).full)

    def _speak_focus(self) -> None:
        line = self._public(self._page()[self.answer.row])
        self._outputs.speak(line.full or line.short)

    def _speak_move(self) -> None:
        if self._outputs.voice != "screenreader":  # It reads the cursor's line itself.
            self._speak_focus()

    def _public(self, line: Line) -> Line:
        if self.conceal and line.secret:
            return line.cover or self._words.line("common-secret")
        return line

    def _printed(self, line: Line) -> str:
        line = self._public(line)
        if self._settings.verbose and line.full and not line.tactile:
            return line.full
        return self._words.fitted(line)

    def _merge_secrets(self, lines: Sequence[Line]) -> list[Line]:
        """One cover for neighbouring secrets, since their number of lines could tell tales."""
        merged: list[Line] = []
        for line in lines:
            if (
                self.conceal
                and merged
                and all(x.secret and not x.cover for x in (merged[-1], line))
            ):
                merged[-1] = joined(merged[-1], line)
            else:
                merged.append(line)
        return merged
