"""A shared table before its game starts, and the words that host and guest have in common."""

from collections.abc import Callable, Sequence

from accessible_games.dialogue import keys
from accessible_games.dialogue.commands import Command, command_for, press_from_help
from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.menu import BACK_KEYS, HELP_KEYS, Entry, choose, confirm
from accessible_games.dialogue.wording import Wording
from accessible_games.network.address import format_address
from accessible_games.network.messages import Member


def address_line(words: Wording, host: str, port: int) -> Line:
    # A voice would read the dots as thousands and the colon as a time of day.
    spoken = host.replace(".", f" {words.text('net-dot')} ")
    address = format_address(host, port)
    return words.line("net-address", address=address, host=spoken, port=str(port))


def member_lines(words: Wording, members: Sequence[Member]) -> list[Line]:
    return [words.line(f"net-member-{member.presence}", name=member.name) for member in members]


def waiting_line(words: Wording, members: Sequence[Member]) -> Line:
    missing = [member for member in members if member.presence in ("open", "awaited", "away")]
    if len(missing) == 1 and missing[0].name:
        return words.line("net-waiting-for", name=missing[0].name)
    return words.line("net-waiting", count=len(missing))


async def hold_last_word(dialogue: Dialogue) -> None:
    """Stay on the latest notice, which the main menu would push off a braille display."""
    if dialogue.interactive and (notices := dialogue.take_notices()):
        onward = Entry(dialogue.words.line("play-to-main"), None)
        await choose(dialogue, notices[-1], [onward], lead=notices[:-1])


class WaitingRoom:
    def __init__(
        self, dialogue: Dialogue, status: Callable[[], Line], extras: Sequence[Command], leave: Line
    ) -> None:
        """`status` ends each focus line. `leave` is the question before leaving."""
        self._dialogue = dialogue
        self._say = dialogue.words.line
        self._status = status
        self._question = leave
        self._left = False
        self._commands = [
            *extras,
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
        display.tell(display.with_focus(lines, self._status()), later=later)

    async def _help(self) -> None:
        if not await press_from_help(self._dialogue, self._say("net-help"), self._commands):
            self._tell()

    async def _leave(self) -> None:
        stay, leave = self._say("net-stay"), self._say("net-leave")
        self._left = await confirm(self._dialogue, self._question, stay, leave)
        if not self._left:
            self._tell()
