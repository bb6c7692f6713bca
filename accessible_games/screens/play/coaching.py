"""Hints and the review of a game. Both think off the input loop, and any key stops them."""

import asyncio
import threading
from typing import Any

from accessible_games.dialogue.background import in_background
from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import read
from accessible_games.dialogue.wording import Wording
from accessible_games.games.game import Game

_AT_ONCE_SECONDS = 0.05
_PROGRESS_REPORTS = 4


async def give_hint(dialogue: Dialogue, game: Game, words: Wording, view: Any) -> bool:
    """False if a key came first."""
    display = dialogue.display
    work = in_background(lambda: game.hint(words, view))
    if not await dialogue.finishes(work, _AT_ONCE_SECONDS):
        display.show([words.line("play-hint-wait")])
    if not await dialogue.finishes(work):
        work.cancel()
        return False
    display.show(work.result())
    return True


async def review(dialogue: Dialogue, game: Game, words: Wording, view: Any) -> None:
    assert game.review is not None
    display, stop = dialogue.display, threading.Event()
    findings = game.review(words, view, stop)
    lines: list[Line] = []
    reported = 0
    display.tell([words.line("play-review-start")])
    try:
        while True:
            work: asyncio.Future[Any] = in_background(lambda: next(findings, None))
            if not await dialogue.finishes(work):
                work.cancel()
                stop.set()
                await dialogue.key()
                lines.insert(0, words.line("play-review-stopped"))
                break
            if (finding := work.result()) is None:
                break
            lines += finding.lines
            share = finding.done * _PROGRESS_REPORTS // finding.total
            if reported < share < _PROGRESS_REPORTS:
                reported = share
                progress = words.line("play-review-progress", done=finding.done, all=finding.total)
                display.tell([progress], later=True)
    finally:
        stop.set()
    await read(dialogue, lines or [words.line("play-review-clean")])
