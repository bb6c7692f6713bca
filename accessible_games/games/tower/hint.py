"""A move and its reason."""

from collections.abc import Sequence
from random import Random

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Wording
from accessible_games.games.tower.bots import Tapper
from accessible_games.games.tower.events import TowerView


def hint(words: Wording, view: TowerView) -> Sequence[Line]:
    action, *layer, side = Tapper(Random(0)).choose(view).split()
    return [words.line(f"tower-hint-{action}", layer="".join(layer), side=side)]
