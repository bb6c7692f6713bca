"""A shared table before its first game starts."""

from collections.abc import Callable, Sequence

from accessible_games.dialogue import keys
from accessible_games.dialogue.commands import Command, command_for, press_from_help
from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import BACK_KEYS, HELP_KEYS
from accessible_games.screens.play.company import Company


class WaitingRoom:
    def __init__(self, dialogue: Dialogue, status: Callable[[], Line], company: Company) -> None:
        """`status` ends each focus line."""
        self._dialogue = dialogue
        self._say = dialogue.words.line
        self._status = status
        self._may_leave = company.may_leave
        self._left = False
        self._commands = [
            *company.commands,
            Command(HELP_KEYS, self._say("play-key-help"), self._help),
            Command(BACK_KEYS[::-1], self._say("net-leave"), self._leave),
        ]

    async def wait(self, is_over: Callable[[], object]) -> bool:
        """False if the player leaves first."""
        dialogue = self._dialogue
        keys_are_for_the_game = False
        while not (self._left or is_over()):
            if notices := dialogue.take_notices():
                self._tell(notices, later=True)
            if keys_are_for_the_game:
                await dialogue.news()
            elif (key := await dialogue.key_or_news()) and not await self._answer(key):
                dialogue.put_back(key)
                keys_are_for_the_game = True
        if not self._left and (notices := dialogue.take_notices()):
            dialogue.display.tell(notices, later=True)
        return not self._left

    async def _answer(self, key: Key) -> bool:
        """False for a pipe's key that means nothing here: it is the first of the game."""
        if command := command_for(key, self._commands):
            await command()
        elif self._dialogue.navigate(key):
            pass
        elif not self._dialogue.interactive:
            return False
        elif key.folded in (keys.ENTER, "t"):
            self._tell()
        else:
            self._dialogue.refuse_key(key, self._say("play-way-help"))
        return True

    def _tell(self, lines: Sequence[Line] = (), later: bool = False) -> None:
        display = self._dialogue.display
        status = None if lines and lines[-1].alone else self._status()
        display.tell(display.with_focus(lines, status), later=later)

    async def _help(self) -> None:
        if not await press_from_help(self._dialogue, self._say("net-help"), self._commands):
            self._tell()

    async def _leave(self) -> None:
        self._left = await self._may_leave()
        if not self._left:
            self._tell()
