"""Shows the manual in the player's browser."""

import sys
from pathlib import Path

from accessible_games.devices.browser import open_in_browser
from accessible_games.dialogue.background import in_background
from accessible_games.dialogue.menu import read
from accessible_games.dialogue.ports import Fault
from accessible_games.dialogue.wording import Wording
from accessible_games.screens.context import Context

FILE_NAME = "Anleitung.html"


async def open_manual(context: Context) -> None:
    words = context.words
    outcome = await in_background(lambda: _open(words, context.archive.folder))
    await read(context.dialogue, words.fault(outcome))


def _open(words: Wording, folder: Path) -> Fault:
    file = Path(sys.executable).with_name(FILE_NAME)  # The Windows download has it there.
    if not file.is_file():
        from accessible_games.screens.manual.document import manual_html

        file, html = folder / FILE_NAME, manual_html(words)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            file.write_text(html, encoding="utf-8")
        except OSError:
            return Fault("manual-unwritable", {"folder": str(folder)})
    message = "manual-opened" if open_in_browser(file) else "manual-no-browser"
    return Fault(message, {"file": str(file)})
