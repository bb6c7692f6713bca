"""Plays any game with all sorts of keys, knowing only the cursor's line and how many follow it.

A seat has `press(key)`, which takes a key's name, and the properties `focus` and `below`.
"""

from accessible_games.dialogue.keys import BACKSPACE, DOWN, END, ENTER, ESCAPE, HOME, UP

WRONG_KEY = "#"
SIGHTS = (
    *("h", DOWN, WRONG_KEY, DOWN, DOWN, END, HOME, ESCAPE),
    *(ESCAPE, DOWN, "q"),
    *("b", DOWN, UP, "k", "w", "s", "p", "v", UP, "t"),
    *("1", BACKSPACE, "1", ESCAPE),
)
"""The help with a wrong key, the pause menu, each query, and a move's entry dropped twice."""
_QUERIES = "tsbkvw"


def is_over(seat):
    return "Revanche" in seat.focus


def play(seat, chance, turns, reach=12):
    """Enter, and then an entry of each menu that it opens. Now and then a query follows.

    `reach` is how far down a menu the choice may lie.
    """
    for _ in range(turns):
        seat.press(ENTER)
        for _ in range(4):
            if seat.below and not is_over(seat):
                _choose(seat, chance.randint(1, min(reach, seat.below)))
        if is_over(seat):
            return
        if chance.random() < 0.4:
            seat.press(chance.choice(_QUERIES))


def look_around(seat):
    for key in SIGHTS:
        seat.press(key)
    if "Pause" in seat.focus:  # In this game or phase, the digit began no entry.
        seat.press(ESCAPE)


def resign(seat):
    """Each person at the keyboard does, until the game is over."""
    for _ in range(20):
        if is_over(seat):
            return
        if "Tastatur an" in seat.focus:
            seat.press(ENTER)
        seat.press("q")
        for _ in range(seat.below):
            if "ufgeben" not in seat.focus:
                seat.press(DOWN)
        seat.press(ENTER)
        seat.press("2")
        while seat.below and not is_over(seat):
            _choose(seat, min(2, seat.below))
        if not is_over(seat):
            seat.press(END)
    raise AssertionError(f"the game did not end; focus: {seat.focus!r}")


def _choose(seat, steps):
    assert "Pause" not in seat.focus
    for _ in range(steps):
        seat.press(DOWN)
    while any(way_out in seat.focus for way_out in ("Hauptmenü", "beenden")):
        seat.press(UP)
    seat.press(ENTER)
