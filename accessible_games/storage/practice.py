"""A game that began from a given position is practice, and counts for nothing.

This follows from the game itself, so every format is judged alike. A game that can begin so has
the option `position`. For a guest, who has no options, its views tell the given moves in `preset`.
"""

from accessible_games.games.registry import load_game
from accessible_games.games.sitting import Sitting
from accessible_games.storage.guest_game import StoredGame


def is_practice(stored: StoredGame) -> bool:
    if isinstance(stored, Sitting):
        return bool(stored.record.options.get("position"))
    if stored.practice is not None:
        return stored.practice
    if "position" not in load_game(stored.game).rules.options_type.__struct_fields__:
        return False  # Spares unpacking the log.
    try:
        return any(step.view.preset for step in stored.log())
    except ValueError:  # The damage is told when the game is opened.
        return False
