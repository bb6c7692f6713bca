"""The games as entries of a menu."""

from collections.abc import Callable
from typing import TypeVar

from accessible_games.dialogue.menu import Entry
from accessible_games.dialogue.wording import Wording
from accessible_games.games.registry import GAMES

T = TypeVar("T")

_MENUS_OWN_LETTERS = "ahqw"


def game_entries(words: Wording, value: Callable[[str], T]) -> list[Entry[T]]:
    """Put them first. A game with a letter takes no digit from the entries that follow."""
    keys = [listing.key for listing in GAMES.values()]
    digits = [key for key in keys if key.isdigit()]
    if digits != list("1234") or len(set(keys)) < len(keys) or set(keys) & set(_MENUS_OWN_LETTERS):
        raise ValueError(f"a new game needs a free letter as its key, not one of {keys}")
    entries = []
    for name, listing in GAMES.items():
        title = words.line(f"common-game-{name}")
        if listing.key.isdigit():
            entries.append(Entry(title, value(name)))
        else:
            line = words.line("common-entry", key=listing.key.upper(), text=title)
            entries.append(Entry(line, value(name), (listing.key,)))
    return entries
