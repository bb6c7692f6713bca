"""What a player can choose about the dialogue."""

from dataclasses import dataclass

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
    threat_warning: bool = False


def valid_symbols(symbols: str) -> bool:
    """Three different visible ASCII characters, so that each takes one cell in any terminal."""
    return len(symbols) == len(set(symbols)) == 3 and all("!" <= c <= "~" for c in symbols)
