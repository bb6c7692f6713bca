"""Table games for blind players. These three names are the whole public Python API."""

from accessible_games.engine.rules import IllegalMove
from accessible_games.games.registry import make_bot, new_match

__all__ = ["IllegalMove", "make_bot", "new_match"]
