"""Keys, named alike for every keyboard."""

from msgspec import Struct

ENTER = "enter"
ESCAPE = "escape"
BACKSPACE = "backspace"
UP = "up"
DOWN = "down"
LEFT = "left"
RIGHT = "right"
HOME = "home"
END = "end"
PAGE_UP = "pageup"
PAGE_DOWN = "pagedown"
DELETE = "delete"
DELETE_WORD = "delete word"
F1 = "f1"
ASK_VOICE = "ctrl+t"
QUIT = "quit"
"""Ctrl+C, the end of input, or a closed window."""
PASTE = "paste"
WORD_END = "word end"
"""The space with which a braille keyboard sends a word. It is text, but no key."""
ROUTE = "route"
UNKNOWN = "unknown"

ARROWS = (UP, DOWN, LEFT, RIGHT)
JUMPS = (HOME, END, PAGE_UP, PAGE_DOWN)


class Key(Struct, frozen=True):
    name: str
    """One printable character as typed, or one of the names above."""
    text: str = ""
    """For `PASTE`, the start of what was pasted."""
    position: int = 0
    """For `ROUTE`, the character of the focus line under the routing key, panning counted."""

    @property
    def is_character(self) -> bool:
        return len(self.name) == 1

    @property
    def folded(self) -> str:
        """The name with letters in lower case, since case never carries meaning."""
        lower = self.name.lower()
        return lower if len(lower) == len(self.name) else self.name
