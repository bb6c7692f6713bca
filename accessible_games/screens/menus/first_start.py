"""What a newcomer is asked, once. Enter alone skips a question, and so does Escape."""

from accessible_games.dialogue.entry import ask_text
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.settings import WIDTHS
from accessible_games.screens.context import Context
from accessible_games.screens.seating import ask_name_for_table


async def ask_first_questions(context: Context, *, name: bool = True, width: bool = True) -> None:
    """Leaves out what the caller turns off, and what is known already."""
    nameless = name and not context.settings.name
    if nameless and (answer := await ask_name_for_table(context, "first-name", may_skip=True)):
        await context.change(name=answer)
    cells = await _ask_cells(context) if width and not context.dialogue.outputs.cells else 0
    await context.change(first_questions=False, **({"width": cells} if cells else {}))


async def _ask_cells(context: Context) -> int:
    """0 for someone without a display, who may well type just that."""
    say = context.words.line

    def problem(text: str) -> Line | None:
        if not text or (text.isdecimal() and int(text) in (0, *WIDTHS)):
            return None
        return say("first-bad-width", least=WIDTHS[0], most=WIDTHS[-1])

    text = await ask_text(context.dialogue, say("first-width"), say("entry-label-number"), problem)
    return int(text or 0)
