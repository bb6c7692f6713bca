"""The latest answer, what stands behind it, and the reader's way through both."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec import Struct
from msgspec.structs import replace

from accessible_games.dialogue import keys
from accessible_games.dialogue.answer import Answer
from accessible_games.dialogue.focus import focus_among, holding, with_prompt
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line, Square, joined
from accessible_games.dialogue.ports import Outputs, Screen
from accessible_games.dialogue.rendering import Renderer
from accessible_games.dialogue.wording import Wording


class Cursor(Struct, frozen=True):
    """Where the reader stands in the latest answer, and what is selected there."""

    topic: str = ""
    """The query that it answers."""
    subject: object = None
    """What that query was about."""
    more_below: bool = False
    """In a query's list, and not on its last line."""
    on_more: bool = False
    in_diagram: bool = False
    square: Square | None = None
    route: str = ""
    """The keys that the selected tile, card or cell stands for."""
    entry: int | None = None
    """Of the open menu."""


class Display:
    """Each method gives one answer."""

    def __init__(self, screen: Screen, outputs: Outputs, words: Wording) -> None:
        words.display_cells = lambda: outputs.cells
        self._words = words
        self._renderer = Renderer(screen, outputs, words)
        self._answer = Answer([])
        self._anchors: list[Answer] = []
        self._news: Answer | None = None
        """The last real announcement."""

    @property
    def answer(self) -> Answer:
        return self._answer

    @property
    def anchor(self) -> Answer | None:
        """The open menu or held news, which stays behind whatever else is answered."""
        return self._anchors[-1] if self._anchors else None

    @property
    def block(self) -> int:
        """Changes with each answer, where keys can point at lines."""
        return self._renderer.block

    @property
    def cursor(self) -> Cursor:
        answer, diagram = self._answer, self._diagram()
        if self._renderer.strayed:
            return Cursor(in_diagram=diagram is not None)
        entry = answer.cursor - answer.lead - 1
        on_entry = answer is self.anchor and answer.is_menu and entry >= 0 and not answer.on_more
        return Cursor(
            answer.topic,
            (diagram or answer).subject,
            more_below=bool(answer.topic) and answer.cursor < len(answer.lines) - 1,
            on_more=answer.on_more,
            in_diagram=diagram is not None,
            square=self._square(),
            route=answer.route.keys if answer.route else "",
            entry=entry if on_entry else None,
        )

    # Opening and closing

    def push(self, answer: Answer) -> None:
        self._anchors.append(answer)

    def pop(self, answer: Answer) -> None:
        self._anchors.remove(answer)
        answer.closed = True

    @contextmanager
    def anchored(self, lines: Sequence[Line]) -> Iterator[Answer]:
        """Show a text or a question that stays open."""
        answer = Answer(self._renderer.merge_secrets(lines))
        self.present(answer)
        self.push(answer)
        try:
            yield answer
        finally:
            self.pop(answer)

    @contextmanager
    def detour(self) -> Iterator[None]:
        """Afterwards the latest answer is the one from before, though it is not printed again."""
        before = self._answer
        yield
        self._answer = self._news if before.closed and self._news else before

    @contextmanager
    def afresh(self) -> Iterator[None]:
        """Meanwhile nothing leads back to the menus that are open."""
        anchors, self._anchors = self._anchors, []
        try:
            yield
        finally:
            self._anchors = anchors

    def conceal(self, on: bool) -> None:
        """Whether secrets go to the braille display alone."""
        self._renderer.conceal = on

    def erase(self) -> None:
        """With the next write, wipe out all that was shown."""
        self._renderer.erase()
        self._answer, self._news = Answer([]), None

    # Answering

    def show(
        self,
        lines: Sequence[Line],
        cursor: int = 0,
        *,
        whole_page: bool = True,
        topic: str = "",
        subject: object = None,
        arrow: str = "",
    ) -> Answer:
        """Answer a key. The voice reads the whole page, or only the cursor's line.

        With an `arrow`, a diagram is not read out, but entered as that arrow would.
        """
        merge = self._renderer.merge_secrets
        cursor = len(merge(lines[: cursor + 1])) - 1
        answer = Answer(merge(lines), cursor, topic=topic, subject=subject, behind=self._behind())
        if arrow and answer.explorer.has_squares:
            self._renderer.break_pages(answer)
            self._explore(answer, arrow)
        else:
            self.present(answer, whole_page=whole_page)
        return answer

    def refuse(self, line: Line) -> None:
        before = self._answer.instead or self._answer
        instead = self.anchor or (self._news if before.closed else before)
        self.present(Answer([line], instead=instead, behind=self._behind()))

    def remind(self, lines: Sequence[Line]) -> None:
        """Say where things stand, as an aside to the last real announcement."""
        lines = self._renderer.merge_secrets(lines)
        self.present(Answer(lines, focus_among(lines), is_news=True, instead=self._news))

    def tell(self, lines: Sequence[Line], *, later: bool = False, spoken_from: int = 0) -> None:
        """Show news, with the cursor on its last line.

        `later` news answers no key: it joins the news before it, or keeps the reader's place
        in the list that it interrupts.
        """
        self._tell(self._with_short_focus(lines), later, spoken_from)

    def hold(self, lines: Sequence[Line], *, later: bool = False) -> None:
        """Show news whose last line waits for Enter."""
        last, in_words = holding(self._words, lines[-1], self._renderer.conceal)
        told = self._with_short_focus([*lines[:-1], last])
        if self._renderer.reader_speaks_terminal and not (in_words or self._words.settings.verbose):
            # The mark is for fingers. The ear gets the words, from below the focus line.
            told.append(replace(self._words.line("play-hold"), bare=True))
        self._tell(told, later)

    def append(self, line: Line) -> None:
        """Add a last line to the latest answer, and leave the cursor where it is."""
        answer, page = self._answer, self._answer.page
        answer.lines.append(line)
        self._renderer.break_pages(answer)
        if answer.page == range(page.start, page.stop + 1):
            self._renderer.write(answer, [line])
        elif answer.page != page:
            self._renderer.write(answer)
        self._renderer.speak([line])

    def with_focus(self, news: Sequence[Line], prompt: Line | None) -> list[Line]:
        """`news`, ending in a focus line that stands on its own: the latest, then `prompt`."""
        return with_prompt(self._words, news, prompt, self._renderer.conceal)

    def present(self, answer: Answer, *, whole_page: bool = True) -> None:
        """Print the page of an answer, new or old, on which its cursor stands."""
        self._answer = answer
        answer.explorer.leave()
        answer.route = None
        self._renderer.break_pages(answer)
        self._renderer.write(answer)
        if whole_page:
            self._renderer.speak(self._renderer.page(answer))
        else:
            self._renderer.speak_focus(answer)

    def reopen(self, menu: Answer) -> None:
        """Print a menu again from its title, so that another Enter cannot take an entry."""
        menu.go_to(menu.lead)
        self.present(menu)

    def return_to(self, menu: Answer) -> None:
        """From an answer that interrupted a menu, to the reader's place in it."""
        if menu.cursor > menu.lead:
            self.go_to(menu, menu.cursor)
        else:
            self.reopen(menu)

    def echo(self, line: Line, spoken: str, *, fresh: bool, column: int | None = None) -> None:
        """Show an entry as it is typed: on a `fresh` line, or by changing the last one."""
        self._answer = Answer([line], behind=self.anchor)
        self._renderer.echo(self._answer, spoken, fresh, column)

    # Reading

    def repeat(self) -> None:
        instead = self._answer.instead
        self.present(instead if instead and instead.lines else self._answer)

    def arrow(self, name: str) -> None:
        diagram = self._diagram()
        if name in (keys.LEFT, keys.RIGHT):
            if diagram:
                self._explore(diagram, name)
        elif self._renderer.strayed:
            self._renderer.move(self._answer)
        elif not (diagram is self._answer and self._square() and self._explore(diagram, name)):
            self._step(name == keys.DOWN)

    def turn_page(self) -> None:
        """Enter on a page's offer of more reads all of the next."""
        self._answer.step(down=True)
        self.present(self._answer)

    def jump(self, name: str) -> None:
        """Home, End or a Page key."""
        if len(self._answer.lines) == 1:
            self._answer = self._way_back() or self._answer
        page = self._answer.page
        self._answer.jump(name)
        # After Home and End a screen reader says one character, so the line is told afresh.
        self._renderer.move(self._answer, afresh=True)
        reader_spoke = name not in (keys.HOME, keys.END) and self._renderer.reader_speaks_for_us
        if name == keys.PAGE_DOWN and self._answer.page != page:
            self._renderer.speak(self._renderer.page(self._answer)[reader_spoke:])
        elif not reader_spoke:
            self._renderer.speak_focus(self._answer)

    def go_to(self, answer: Answer, line: int) -> None:
        self._answer = answer
        answer.go_to(line)
        self._renderer.move(answer, afresh=True)
        self._renderer.speak_focus(answer)

    # Routing

    def select(self, key: Key) -> bool:
        """Follow a window's caret. True if what it stands on was selected before."""
        renderer = self._renderer
        before = None if renderer.strayed else self._selection()
        answer, page = renderer.written_as(key.block) or (None, range(0))
        if answer is None or not (answer.topic or answer in (self._answer, self.anchor)):
            renderer.strayed = True
            return False
        self._answer, renderer.strayed = answer, False
        answer.go_to(min(page.start + key.row, page[-1]))
        answer.on_more = key.row >= len(page) and answer.has_more
        # A cover's characters are not those of the secret that it stands for.
        hidden = renderer.is_hidden(line := answer.lines[answer.cursor])
        answer.aim(-1 if hidden else key.position, renderer.printed(line))
        if self._selection() == before:
            return not (hidden and answer.topic)
        renderer.braille_focus(answer)
        if key.name == keys.CLICK and not renderer.reader_speaks_for_us:
            if square := self._square():
                renderer.speak([square.told])
            else:
                renderer.speak_focus(answer)
        return False

    def route(self, key: Key) -> Key:
        """What a routing key does. In a menu, and on whatever waits for Enter, it is Enter."""
        answer = self._answer
        way_on = answer is self.anchor and answer.cursor == len(answer.lines) - 1
        if answer.is_menu or answer.is_news or answer.on_more or answer.instead or way_on:
            return Key(keys.ENTER)
        if not key.block:  # A window's click was aimed when it came.
            answer.aim(key.position, self._words.fitted(answer.lines[answer.cursor]))
        return key

    def _selection(self) -> object:
        answer = self._answer
        within = None if answer.is_menu else (answer.route, answer.explorer.spot)
        return answer, answer.cursor, answer.on_more, within

    def _square(self) -> Square | None:
        diagram = self._diagram()
        spot = diagram.explorer.spot if diagram else None
        return spot.square if spot else None

    def _step(self, down: bool) -> None:
        if self._answer.step(down):
            self._renderer.move(self._answer)
        elif behind := self._way_back():
            self._answer = behind
            behind.explorer.leave()
            behind.step(down)
            self._renderer.move(behind)
        if not self._renderer.reader_speaks_for_us:
            self._renderer.speak_focus(self._answer)

    def _explore(self, diagram: Answer, arrow: str) -> bool:
        """False when Down leaves the squares for the lines below them."""
        moved = diagram.explorer.walk(arrow, diagram.cursor)
        if not moved and arrow == keys.DOWN and diagram.cursor < len(diagram.lines) - 1:
            diagram.explorer.leave()
            return False
        spot = diagram.explorer.spot
        assert spot is not None
        told = spot.square.told
        self._answer = diagram
        diagram.go_to(spot.line)
        edge = self._words.line("common-edge")
        self._renderer.point(diagram, spot, told if moved else joined(edge, told))
        return True

    def _diagram(self) -> Answer | None:
        """The latest answer if it has squares, or the diagram that an answer interrupted."""
        answer = self._answer
        if answer.explorer.has_squares:
            return answer
        behind = None if answer.is_news else answer.behind
        return behind if behind and behind.explorer.spot else None

    def _behind(self) -> Answer | None:
        """For a new answer. From a square one asks, and then walks on."""
        return self._diagram() if self._square() else self.anchor

    def _way_back(self) -> Answer | None:
        behind = self._answer.behind
        return behind if behind and not behind.closed else None

    def _with_short_focus(self, lines: Sequence[Line]) -> list[Line]:
        """Under full sentences the fingers get a short line too, unless it would be heard."""
        at = focus_among(lines)
        last = lines[at]
        verbose = self._words.settings.verbose and not self._renderer.reader_speaks_terminal
        if verbose and last.full and last.full != last.short:
            # A line without a full wording is printed short and not spoken again.
            return [*lines[: at + 1], replace(last, full=""), *lines[at + 1 :]]
        return list(lines)

    def _tell(self, lines: Sequence[Line], later: bool, spoken_from: int = 0) -> None:
        before, lines = self._answer, self._renderer.merge_secrets(lines)
        at_the_end = before is self._news and before.cursor >= focus_among(before.lines)
        stands = before.closed or before is self.anchor
        extend = later and at_the_end and self._renderer.shows(before) and not stands
        if not extend:
            in_a_list = later and len(before.lines) > 1
            self._answer = Answer([], is_news=True, behind=before if in_a_list else self.anchor)
        answer = self._news = self._answer
        answer.lines += lines
        answer.cursor = focus_among(answer.lines)
        self._renderer.write(answer, lines if extend else None)
        self._renderer.speak(lines[spoken_from:])
