"""What a shared table adds to the play screen."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass

from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.lines import Line


async def _freely() -> bool:
    return True


@dataclass(frozen=True)
class Company:
    commands: Sequence[Command] = ()
    """Further keys. Each answers for itself."""
    score: Callable[[], Sequence[Line]] = tuple
    """What S adds."""
    endings: Sequence[Command] = ()
    """Further entries of a game's last menu, which may bring the next game."""
    may_leave: Callable[[], Awaitable[bool]] = _freely
