"""Speech, direct braille and sounds behind one door, with exactly one voice."""

from collections.abc import Sequence

from accessible_games.dialogue.lines import Sound
from accessible_games.dialogue.ports import Press, Report, Speaker
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.texts import Texts


class Devices:
    """Implements `Outputs`. No driver is connected yet."""

    def __init__(self, texts: Texts, report: Report, press: Press) -> None:
        self.voice: str | None = None
        self.has_braille = False
        self.cells: int | None = None

    def apply(self, settings: Settings) -> None: ...

    def voices(self) -> Sequence[str]:
        return ()

    def speakers(self) -> Sequence[Speaker]:
        return ()

    def speak(self, text: str) -> None: ...

    def hush(self) -> None: ...

    def braille(self, text: str, tactile: str | None = None, secret: bool = False) -> None: ...

    def play(self, sound: Sound) -> None: ...

    def close(self) -> None: ...
