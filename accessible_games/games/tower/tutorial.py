"""The guided game. The lessons name what the taps show, so seed and moves belong together."""

from accessible_games.games.game import Lesson, Tutorial

TUTORIAL = Tutorial(
    seats=2,
    seed=2379,
    # This low tower wobbles like a tall one, so that it can fall within minutes.
    options={"layers": 6, "model": {"tall": 6, "tremor": 1.5, "jolt": 3.3}},
    lessons=(
        Lesson("tower-tutorial-board", key="b"),
        Lesson("tower-tutorial-tap", move="tap 3 l"),
        Lesson("tower-tutorial-bearing", move="tap 3 m"),
        Lesson("tower-tutorial-pull", move="pull 3 m"),
        Lesson("tower-tutorial-place", move="place m"),
        Lesson("tower-tutorial-spare", key="k"),
        Lesson("tower-tutorial-menu", move="tap 4 m"),
        Lesson("tower-tutorial-infer", move="tap 4 r"),
        Lesson("tower-tutorial-finds", key="f"),
        Lesson("tower-tutorial-diagram", key="p"),
        Lesson("tower-tutorial-gaps", move="pull 4 r"),
        Lesson("tower-tutorial-fill", move="place r"),
        Lesson("tower-tutorial-hint", key="i"),
        Lesson("tower-tutorial-follow", move="tap 5 m"),
        Lesson("tower-tutorial-dare", move="pull 5 m"),
        Lesson("tower-tutorial-steady", move="place l"),
    ),
    replies=("tap 1 l", "pull 1 l", "place l", "pull 2 r", "place r", "pull 6 m"),
)
