"""Help that takes thought, and so works off the input loop."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TypeVar

from accessible_games.dialogue.background import in_background
from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.lines import Line

T = TypeVar("T")

_AT_ONCE_SECONDS = 0.05
_SOON_SECONDS = 0.5


async def give_hint(dialogue: Dialogue, hint: Callable[[], Sequence[Line]]) -> bool:
    """False if a key came first."""
    work = in_background(hint)
    if not await dialogue.finishes(work, _AT_ONCE_SECONDS):
        dialogue.display.show([dialogue.words.line("play-hint-wait")])
    if not await dialogue.finishes(work):
        work.cancel()
        return False
    dialogue.display.show(work.result())
    return True


async def think(dialogue: Dialogue, question: Callable[[], T]) -> T:
    """For work that the next key must wait for."""
    work = in_background(question)
    await asyncio.wait([work], timeout=_SOON_SECONDS)
    if dialogue.interactive and not work.done():
        dialogue.display.show([dialogue.words.line("play-hint-wait")])
    return await work
