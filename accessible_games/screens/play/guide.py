"""How a lesson or a puzzle plugs into the play screen."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.narrator import Play
from accessible_games.dialogue.wording import Wording


class Ruling(Struct, frozen=True):
    """On a move. With neither an objection nor an end, it is played."""

    objection: Sequence[Line] = ()
    focus: int = 0
    """The line of the objection that the cursor stands on."""
    ends: bool = False


class Guide:
    """Leads one player through a game that is not stored, and so has no undo and no last menu.

    Each method gets the player's wording and view. By default it changes nothing.
    """

    may_resign = True
    judges_every_move = True
    """Then even a forced move is the player's to make."""

    def opening(self, words: Wording, view: Any) -> Sequence[Line]:
        """In place of the players and the set-up."""
        return ()

    def lesson(self, words: Wording) -> Sequence[Line]:
        """What to teach next. A turn then begins with a hold, and Enter brings these lines."""
        return ()

    def accepts_key(self, key: str) -> bool:
        """Whether this key has completed the lesson."""
        return False

    def task(self, words: Wording, view: Any) -> Sequence[Line]:
        """What T says first."""
        return ()

    def judge(self, words: Wording, view: Any, play: Play) -> Ruling:
        """Once for each try, off the input loop."""
        return Ruling()

    def hint(self, words: Wording, view: Any, again: bool) -> Sequence[Line]:
        """In place of the game's own, off the input loop. `again`: this move has had one."""
        return ()

    def finish(self, words: Wording, view: Any, last_lines: Sequence[Line]) -> None:
        """The game is over, and these lines have not been told."""
