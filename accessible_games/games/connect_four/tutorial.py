"""The guided first game.

The learner blocks a column, builds a row with two open ends, and wins with it.
"""

from accessible_games.games.game import Lesson, Tutorial

TUTORIAL = Tutorial(
    seats=2,
    seed=0,
    lessons=(
        Lesson("four-tutorial-drop", move="4"),
        Lesson("four-tutorial-repeat", key="w"),
        Lesson("four-tutorial-menu", move="7"),
        Lesson("four-tutorial-board", key="b"),
        Lesson("four-tutorial-stack", move="7"),
        Lesson("four-tutorial-table", key="t"),
        Lesson("four-tutorial-block", move="4"),
        Lesson("four-tutorial-own", key="k"),
        Lesson("four-tutorial-pair", move="3"),
        Lesson("four-tutorial-diagram", key="p"),
        Lesson("four-tutorial-hint", key="i"),
        Lesson("four-tutorial-trap", move="5"),
        Lesson("four-tutorial-win", move="2"),
    ),
    replies=("4", "4", "4", "7", "3", "6"),
)
