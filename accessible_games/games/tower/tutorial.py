"""The guided game."""

from accessible_games.games.game import Lesson, Tutorial

TUTORIAL = Tutorial(
    seats=2,
    seed=1,
    options={"layers": 6},
    lessons=(
        Lesson("tower-tutorial-pull", move="pull 2 m"),
        Lesson("tower-tutorial-place", move="place m"),
    ),
    replies=("pull 2 l",),
)
