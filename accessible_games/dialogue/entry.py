"""Typing a line of text."""

from collections.abc import Callable, Sequence

from accessible_games.dialogue import keys
from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.names import LONGEST_NAME, name_problem, printable, tidy_name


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
    display, words = dialogue.display, dialogue.words
    text, echoed = "", None
    with display.anchored([question]):
        while (key := await dialogue.key()).name != keys.ESCAPE:
            typed = key.name if key.is_character else printable(key.text).strip()
            if len(text + typed) > longest:
                display.refuse(words.line("common-too-long", longest=longest))
                continue
            if key.name == keys.ENTER or (key.name == keys.PASTE and key.text.endswith("\n")):
                text = (text + typed).strip()
                if not (objection := problem(text)):
                    return text
                display.refuse(objection)
                text = ""
                continue
            if typed:
                text += typed
                spoken = typed if typed.strip() else words.text("common-space")
            elif key.name == keys.BACKSPACE and text:
                text, spoken = text[:-1], words.text("common-deleted", character=text[-1])
            else:
                if not dialogue.navigate(key):
                    dialogue.refuse_key(key, words.line("common-way-type"))
                continue
            shown = f"{label.short} {text}"
            display.echo(Line(shown, shown), spoken, fresh=display.answer is not echoed)
            echoed = display.answer
        return None


async def ask_name(dialogue: Dialogue, question: Line, taken: Sequence[str] = ()) -> str | None:
    words = dialogue.words

    def problem(text: str) -> Line | None:
        kind = name_problem(tidy_name(text), taken)
        return words.line(f"common-name-{kind}", longest=LONGEST_NAME) if kind else None

    name = await ask_text(dialogue, question, words.line("common-label-name"), problem)
    return None if name is None else tidy_name(name)


async def ask_number(dialogue: Dialogue, question: Line, numbers: range) -> int | None:
    words = dialogue.words

    def problem(text: str) -> Line | None:
        if text.isdecimal() and int(text) in numbers:
            return None
        return words.line("common-bad-number", least=numbers[0], most=numbers[-1])

    text = await ask_text(dialogue, question, words.line("common-label-number"), problem)
    return None if text is None else int(text)
