"""Seeded random keys: none raises, each is answered, and none shows another's tiles."""

import os
import re
from random import Random

import pytest

from accessible_games.dialogue import keys
from accessible_games.dialogue.keys import Key
from tests.support.desk import game

MOVING = [keys.ENTER] * 12 + [keys.DOWN] * 8 + list("0112233456789 lmrx")
OTHERS = [*"tsbpkvwhzq?,.iäİ", *keys.ARROWS, keys.ESCAPE, keys.BACKSPACE, keys.ASK_VOICE]
ODD = [Key(keys.UNKNOWN), Key(keys.PASTE, "44\n"), *(Key(keys.ROUTE, position=n) for n in (2, 11))]
TABLES = [
    ("vier-gewinnt", "Anna", "Ben"),
    ("vier-gewinnt", ":leicht", "Anna"),
    ("wackelturm", "Anna", "Ben", ":leicht"),
    ("domino", ":leicht", "Anna"),
    ("domino", "Anna", ":leicht", "Ben", "Cem"),
    ("skull", "Anna", ":leicht", ":leicht"),
    ("skull", ":leicht", "Anna", "Ben", ":leicht"),
]


@pytest.mark.parametrize("table", TABLES, ids="-".join)
@pytest.mark.parametrize("seed", range(int(os.environ.get("RANDOM_KEY_SEEDS", "3"))))
def test_random_keys(sit, table, seed):
    random = Random(seed)
    options = {"domino": {"rounds": 2}, "wackelturm": {"layers": 7}}.get(table[0], {})
    screen = game(*table, braille_secrets=seed % 3 == 2, **options)
    desk = None
    for _ in range(600):
        if desk is None or desk.ended:
            desk = sit(screen, seed=seed, step_by_step=seed % 3 == 1, width=random.choice([20, 40]))
            holder = None
        key = random.choice(random.choice([MOVING, MOVING, MOVING, OTHERS, OTHERS + ODD]))
        writes, erasures, focus = len(desk.screen.writes), desk.screen.erasures, desk.focus
        lines = desk.press(key)
        if not desk.ended and key not in keys.ARROWS:
            assert len(desk.screen.writes) > writes, f"{key!r} on {focus!r} got no answer"
        if desk.screen.erasures > erasures:
            holder = None
        for name in re.findall(r"^(\w+) hat \d:\d", "\n".join(lines), re.MULTILINE):
            assert holder in (None, name), f"{name}'s tiles were shown to {holder}"
            holder = name
