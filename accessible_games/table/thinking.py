"""Computer players."""

import asyncio
from collections.abc import Callable
from functools import cache
from typing import Any

from accessible_games.dialogue.background import in_background
from accessible_games.engine.rules import Bot
from accessible_games.table.news import Limited, News, Thinking

_PATIENCE_SECONDS = 1.0


class Computer:
    """Plays one seat. It thinks off the loop, on that seat's view alone."""

    def __init__(
        self,
        new_bot: Callable[[], Bot[Any]],
        play: Callable[[str, int], None],
        tell: Callable[[News], None],
    ) -> None:
        """`new_bot` is called at its first turn, when the table knows how strong it must be."""
        self._bot = cache(new_bot)
        self._play = play
        self._tell = tell
        self._thought: asyncio.Future[str] | None = None
        self._told_limitation = False

    def stop(self) -> None:
        if self._thought:
            self._thought.cancel()
            self._thought = None

    def consider(self, view: Any, stamp: int) -> None:
        self.stop()
        if not view.moves:
            return
        bot = self._bot()
        timer = asyncio.get_running_loop().call_later(
            _PATIENCE_SECONDS, self._tell, Thinking(view.seat)
        )

        def finish(thought: "asyncio.Future[str]") -> None:
            timer.cancel()
            if thought is not self._thought:
                return
            if bot.limitation and not self._told_limitation:
                self._told_limitation = True
                self._tell(Limited(bot.limitation))
            self._play(thought.result(), stamp)

        self._thought = in_background(lambda: bot.choose(view))
        self._thought.add_done_callback(finish)
