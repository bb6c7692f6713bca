"""The guided first game.

The learner wins a challenge, traps a rival with the skull, and outbids the other for the
second win. After losing a card the rival lays only two roses, so the draw may fall as it likes.
"""

from accessible_games.games.game import Lesson, Tutorial

TUTORIAL = Tutorial(
    seats=3,
    seed=0,
    lessons=(
        Lesson("skull-tutorial-rose", move="rose"),
        Lesson("skull-tutorial-own", key="k"),
        Lesson("skull-tutorial-bid", move="bid 2"),
        Lesson("skull-tutorial-flip", move="flip 1"),
        Lesson("skull-tutorial-score", key="s"),
        Lesson("skull-tutorial-menu", move="rose"),
        Lesson("skull-tutorial-skull", move="skull"),
        Lesson("skull-tutorial-table", key="t"),
        Lesson("skull-tutorial-pass", move="pass"),
        Lesson("skull-tutorial-take", move="take 3"),
        Lesson("skull-tutorial-again", move="rose"),
        Lesson("skull-tutorial-build", move="rose"),
        Lesson("skull-tutorial-board", key="b"),
        Lesson("skull-tutorial-raise", move="bid 3"),
        Lesson("skull-tutorial-diagram", key="p"),
        Lesson("skull-tutorial-hint", key="i"),
        Lesson("skull-tutorial-win", move="flip 2"),
    ),
    replies=(
        *("rose", "rose", "pass", "pass"),
        *("rose", "rose", "bid 1", "bid 2", "bid 3", "pass", "flip 2", "flip 0"),
        *("rose", "rose", "rose", "rose", "bid 1", "bid 2", "pass", "pass"),
    ),
)
