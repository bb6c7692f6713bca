"""What a player can choose about the dialogue."""

from dataclasses import dataclass
from typing import Any

VOICES = ("auto", "aus", "screenreader", "speechd", "pyttsx3")
BRAILLE_CHANNELS = ("auto", "terminal", "screenreader", "brlapi")
WIDTHS = range(10, 161)
RATES = range(1, 10)
VOLUMES = range(1, 10)
SYMBOL_SETS = ("%c.", "xo.", "qc.", "xc-")


@dataclass
class Settings:
    """One object is shared by all who read it, so that a change takes effect at once."""

    name: str = ""
    voice: str = "auto"
    """One of `VOICES`. While it is "auto", the first-start question is still open."""
    rate: int = 5
    volume: int = 9
    speaker: str = ""
    """Which of the speech engine's voices; empty for its first German one."""
    braille: str = "auto"
    width: int = 40
    symbols: str = SYMBOL_SETS[0]
    """The diagram's characters for a strong mark, a light mark and an empty place."""
    verbose: bool = False
    step_by_step: bool = False
    sounds: bool = True
    aids: frozenset[str] = frozenset()
    """The games' own switches that are on, by the names in the registry."""
    terse: bool = False
    """The tersest wording at any width. `verbose` overrules it."""
    quiet_unfocused: bool = False
    """Our own voice rests while another window has the focus."""
    relays: str = ""
    """HOST:PORT, with commas between several. Empty for the public relay."""
    public_relay: bool = False
    """The player has agreed to use it."""
    last_table: str = ""
    """The number or the address of the table last joined."""

    def value(self, name: str) -> Any:
        """Of a field, or else of an aid."""
        return vars(self).get(name, name in self.aids)

    def change(self, name: str, value: object) -> None:
        if name in vars(self):
            setattr(self, name, value)
        else:
            self.aids = self.aids | {name} if value else self.aids - {name}


def valid_symbols(symbols: str) -> bool:
    """Three different visible ASCII characters, so that each takes one cell in any terminal."""
    return len(symbols) == len(set(symbols)) == 3 and all("!" <= c <= "~" for c in symbols)
