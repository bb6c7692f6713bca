"""What a player can choose about the dialogue."""

from dataclasses import dataclass, fields
from typing import Annotated, Any, get_args

VOICES = ("auto", "aus", "screenreader", "speechd", "pyttsx3")
BRAILLE_CHANNELS = ("auto", "terminal", "screenreader", "brlapi")
WIDTHS = range(10, 161)
RATES = range(1, 10)
VOLUMES = range(1, 10)
FONT_SIZES = range(8, 73)
SYMBOL_SETS = ("qk.", "xo.", "%c.", "xc-")
"""Only the first two line up in six-dot braille. There "%" takes three cells, and liblouis marks
".cc" as an internet address."""


@dataclass
class Settings:
    """One object is shared by all who read it, so that a change takes effect at once.

    Each annotation gives the key in the settings file and, unless it is a switch or free text,
    the valid values. The file and the settings menu both follow it.
    """

    name: Annotated[str, "name"] = ""
    voice: Annotated[str, "stimme", VOICES] = "auto"
    """While it is "auto", the question about the voice is still open."""
    rate: Annotated[int, "tempo", RATES] = 5
    volume: Annotated[int, "lautstaerke", VOLUMES] = 9
    speaker: Annotated[str, "sprecher"] = ""
    """Which of the speech engine's voices; empty for its first German one."""
    braille: Annotated[str, "braille", BRAILLE_CHANNELS] = "auto"
    width: Annotated[int, "breite", WIDTHS] = 40
    symbols: Annotated[str, "symbole"] = SYMBOL_SETS[0]
    """The diagram's characters for a strong mark, a light mark and an empty place."""
    verbose: Annotated[bool, "ausfuehrlich"] = False
    step_by_step: Annotated[bool, "schritt_fuer_schritt"] = False
    sounds: Annotated[bool, "toene"] = True
    aids: frozenset[str] = frozenset()
    """The games' own switches that are on. Their names in the registry are their keys."""
    terse: Annotated[bool, "knapp"] = False
    """The tersest wording at any width. `verbose` overrules it."""
    quiet_unfocused: Annotated[bool, "still_im_hintergrund"] = False
    """Our own voice rests while another window has the focus."""
    relays: Annotated[str, "vermittler"] = ""
    """HOST:PORT, with commas between several. Empty for the public relay."""
    public_relay: Annotated[bool, "oeffentlicher_vermittler"] = False
    """The player has agreed to use it."""
    last_table: Annotated[str, "letzter_tisch"] = ""
    """The number or the address of the table last joined."""
    sound_volume: Annotated[int, "lautstaerke_toene", VOLUMES] = 9
    chat_muted: Annotated[bool, "chat_stumm"] = False
    """Chat is not announced, and waits in the history."""
    forced_moves: Annotated[bool, "zwangszuege"] = False
    """A move without an alternative is made, and told, without a key."""
    font_size: Annotated[int, "schriftgroesse", FONT_SIZES] = 14
    """In the program's own window: points, before Windows' scaling."""
    window_voice: Annotated[str, "stimme_fenster", VOICES] = "auto"
    """Stands for `voice` in our own window, where "auto" follows whichever screen reader runs."""
    first_questions: Annotated[bool, "erste_fragen"] = False
    """The name and the width are still to be asked for. It is on where there is no file yet."""

    def value(self, name: str) -> Any:
        """Of a field, or else of an aid."""
        return vars(self).get(name, name in self.aids)

    def change(self, name: str, value: object) -> None:
        if name in vars(self):
            setattr(self, name, value)
        else:
            self.aids = self.aids | {name} if value else self.aids - {name}


_ANNOTATED = {field.name: get_args(field.type)[1:] for field in fields(Settings)}
FILE_KEYS: dict[str, str] = {name: facts[0] for name, facts in _ANNOTATED.items() if facts}
CHOICES: dict[str, range | tuple[str, ...]] = {
    name: facts[1] for name, facts in _ANNOTATED.items() if facts[1:]
}


def valid_symbols(symbols: str) -> bool:
    """Three different visible ASCII characters, so that each takes one cell in any terminal."""
    return len(symbols) == len(set(symbols)) == 3 and all("!" <= c <= "~" for c in symbols)
