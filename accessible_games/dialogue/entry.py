"""Typing and correcting a line of text."""

from collections.abc import Callable, Sequence

from prompt_toolkit.buffer import Buffer

from accessible_games.dialogue import keys
from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.names import LONGEST_NAME, name_problem, printable, tidy_name

_MOVES = (keys.LEFT, keys.RIGHT, keys.HOME, keys.END)
_DELETIONS = (keys.BACKSPACE, keys.DELETE, keys.DELETE_WORD)


class _Editor:
    """One line behind a label. It answers each key, for the ear as a text field would."""

    def __init__(self, dialogue: Dialogue, label: Line, longest: int) -> None:
        self._display = dialogue.display
        self._words = dialogue.words
        self._label = f"{label.short} "
        self._longest = longest
        self._buffer = Buffer()
        self._echoed: object = None

    def take(self) -> str:
        """The text without outer spaces. The entry starts afresh."""
        text = self._buffer.text.strip()
        self._buffer.reset()
        return text

    def insert(self, key: Key) -> bool:
        """False if the text would grow too long."""
        buffer = self._buffer
        before = buffer.document.text_before_cursor
        if key.name == keys.PASTE:
            typed = printable(key.text.rstrip("\n"))
            typed = spoken = typed if before else typed.lstrip()
        elif key.name == keys.WORD_END:
            # Its letters came at one instant, so that each cut the one before.
            typed, spoken = " ", before.rpartition(" ")[2]
        else:
            typed = spoken = key.name
        if len((buffer.text + typed).rstrip()) > self._longest:
            self._display.refuse(self._words.line("entry-too-long", longest=self._longest))
            return False
        buffer.insert_text(typed[: self._longest - len(buffer.text)])
        if not key.text.endswith("\n"):
            self._echo(self._named(spoken))
        return True

    def move(self, name: str) -> None:
        buffer = self._buffer
        if not buffer.text:
            self._display.refuse(self._words.line("entry-empty"))
            return
        if name == keys.LEFT:
            buffer.cursor_left()
        elif name == keys.RIGHT:
            buffer.cursor_right()
        else:
            buffer.cursor_position = 0 if name == keys.HOME else len(buffer.text)
        character = self._named(buffer.document.current_char)
        if buffer.document.is_cursor_at_the_end:
            self._echo(self._words.text("entry-end"))
        elif buffer.cursor_position == 0:
            self._echo(self._words.text("entry-start", character=character))
        else:
            self._echo(character)

    def delete(self, name: str) -> None:
        buffer = self._buffer
        if name == keys.DELETE:
            deleted = buffer.delete()
        elif name == keys.BACKSPACE:
            deleted = buffer.delete_before_cursor()
        else:
            start = buffer.document.find_start_of_previous_word(WORD=True)
            deleted = buffer.delete_before_cursor(-start if start else buffer.cursor_position)
        told = self._words.line("entry-deleted", text=self._named(deleted))
        if not deleted:
            self._display.refuse(self._words.line("entry-nothing-to-delete"))
        elif name == keys.DELETE_WORD:
            # A screen reader does not know these keys, and would say nothing.
            self._display.show([told])
            self._echo("")
        else:
            self._echo(told.full)

    def _named(self, text: str) -> str:
        return self._words.text("entry-space") if text.isspace() else text.strip()

    def _echo(self, spoken: str) -> None:
        shown = self._label + self._buffer.text
        column = len(self._label) + self._buffer.cursor_position
        fresh = self._display.answer is not self._echoed
        self._display.echo(Line(shown, shown), spoken, fresh=fresh, column=column)
        self._echoed = self._display.answer


async def ask_text(
    dialogue: Dialogue,
    question: Line,
    label: Line,
    problem: Callable[[str], Line | None] = lambda text: None,
    *,
    longest: int = 200,
) -> str | None:
    """What the player types after `label` and confirms with Enter; None after Escape.

    `problem` gets the text without outer spaces. If it objects, the entry starts afresh.
    """
    editor = _Editor(dialogue, label, longest)
    with dialogue.display.anchored([question]):
        while (key := await dialogue.key(text=True)).name != keys.ESCAPE:
            confirmed = key.name == keys.ENTER
            if key.is_character or key.name == keys.WORD_END:
                editor.insert(key)
            elif key.name == keys.PASTE and (printable(key.text).strip() or "\n" in key.text):
                confirmed = editor.insert(key) and key.text.endswith("\n")
            elif key.name == keys.PASTE:
                dialogue.display.refuse(dialogue.words.line("entry-nothing-pasted"))
            elif key.name in _MOVES:
                editor.move(key.name)
            elif key.name in _DELETIONS:
                editor.delete(key.name)
            elif not (confirmed or dialogue.navigate(key)):
                dialogue.refuse_key(key, dialogue.words.line("entry-way"))
            if confirmed:
                text = editor.take()
                if not (objection := problem(text)):
                    return text
                dialogue.display.refuse(objection)
        return None


async def ask_name(dialogue: Dialogue, question: Line, taken: Sequence[str] = ()) -> str | None:
    words = dialogue.words

    def problem(text: str) -> Line | None:
        kind = name_problem(tidy_name(text), taken)
        return words.line(f"entry-name-{kind}", longest=LONGEST_NAME) if kind else None

    name = await ask_text(dialogue, question, words.line("entry-label-name"), problem)
    return None if name is None else tidy_name(name)


async def ask_number(dialogue: Dialogue, question: Line, numbers: range) -> int | None:
    words = dialogue.words

    def problem(text: str) -> Line | None:
        if text.isdecimal() and int(text) in numbers:
            return None
        return words.line("entry-bad-number", least=numbers[0], most=numbers[-1])

    text = await ask_text(dialogue, question, words.line("entry-label-number"), problem)
    return None if text is None else int(text)
