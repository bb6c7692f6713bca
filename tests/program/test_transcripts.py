"""A recorded game for each game and number of seats, as the terminal shows it.

After a deliberate change, record them anew and read the difference as a player would:

    RECORD_TRANSCRIPTS=1 uv run pytest tests/program/test_transcripts.py
"""

import os
from pathlib import Path
from random import Random

import pytest

from accessible_games.dialogue.keys import DOWN, ENTER
from tests.support.desk import game
from tests.support.tables import TABLES

FOLDER = Path(__file__).parent.parent / "transcripts"
OPTIONS = {"domino": {"rounds": 2}, "wackelturm": {"layers": 8}}


@pytest.mark.parametrize(("name", "seats"), TABLES)
def test_the_game_reads_as_recorded(sit, name, seats):
    screen = game(name, "Anna", *[":mittel"] * (seats - 1), **OPTIONS.get(name, {}))
    desk, random = sit(screen, seed=seats), Random(seats)
    rows = []

    def note(action, lines):
        rows.append(f">> {action}")
        rows.extend(f"{'*' if line == desk.focus else ' '} {line}" for line in lines)

    note("start", desk.screen.printed)
    turns = 0
    while "Revanche" not in desk.focus:
        if desk.dialogue.display.answer.is_news:
            turns += 1
            for query in "tskbp" * (turns == 4):
                note(query, desk.press(query))
        else:
            for _ in range(random.randrange(1, 4)):
                desk.press(DOWN)
        note(f"Enter on: {desk.focus}", desk.press(ENTER))

    file, text = FOLDER / f"{name}-{seats}.txt", "\n".join(rows) + "\n"
    if os.environ.get("RECORD_TRANSCRIPTS"):
        file.write_text(text, encoding="utf-8")
    assert text == file.read_text(encoding="utf-8")
