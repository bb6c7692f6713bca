"""What the caller adds to the play screen: a shared table's keys, or another way out."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.lines import Line


async def _freely() -> bool:
    return True


@dataclass(frozen=True)
class Extras:
    commands: Sequence[Command] = ()
    """Further keys. Each answers for itself."""
    score: Callable[[], Sequence[Line]] = tuple
    """What S adds."""
    remarks: Callable[[], Sequence[Line]] = tuple
    """What T adds."""
    stand_in: Callable[[str], bool] = lambda name: False
    """Whether the computer plays for this person right now."""
    away: Callable[[str], bool] = lambda name: False
    """Whether nobody could move at this person's seat."""
    endings: Sequence[Command] = ()
    """Further entries of a game's last menu, which may bring the next game."""
    may_leave: Callable[[], Awaitable[bool]] = _freely
    way_out: str = ""
    """The message for the menus' entry that leaves, if it does not lead to the main menu."""
