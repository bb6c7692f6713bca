"""Plays any game with Up, Down and Enter, knowing nothing but the focus line."""

from accessible_games.dialogue.keys import DOWN, ENTER, UP


def play_to_the_end(press, focus, random, most_keys=20_000):
    """`press` takes a key's name and `focus` returns the focus line."""
    for _ in range(most_keys):
        if "Revanche" in focus():
            return
        # Enter ends a hold, or opens a menu, or repeats one: in any case it plays nothing.
        before = focus()
        press(DOWN)
        if focus() != before:
            for _ in range(random.randrange(6)):
                press(DOWN)
            if focus() == "Weitere":
                press(random.choice([UP, DOWN]))
        press(ENTER)
    raise AssertionError(f"the game did not end; focus: {focus()!r}")
