"""Waiting for the network, with a way out."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import BACK_KEYS, Entry, choose

T = TypeVar("T")


class GaveUp(Exception):
    """The player goes back."""


async def patiently(dialogue: Dialogue, work: Coroutine[Any, Any, T], doing: Line) -> T:
    """The result of `work`, or `GaveUp`. `doing` answers all other keys."""
    attempt = asyncio.create_task(work)
    try:
        dialogue.display.tell([*dialogue.take_notices(), doing])
        while not await dialogue.finishes(attempt):
            if (await dialogue.key()).folded in BACK_KEYS and not attempt.done():
                raise GaveUp
            dialogue.display.refuse(doing)
        return attempt.result()
    finally:
        attempt.cancel()


async def hold_last_word(dialogue: Dialogue) -> None:
    """Stay on the latest notice, which the main menu would push off a braille display."""
    if dialogue.interactive and (notices := dialogue.take_notices()):
        onward = Entry(dialogue.words.line("play-to-main"), None)
        await choose(dialogue, notices[-1], [onward], lead=notices[:-1], unasked=True)
