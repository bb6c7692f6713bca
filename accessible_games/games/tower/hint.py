"""The strongest level's move, with a reason that a person can use in the next turn too."""

from collections.abc import Sequence

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.tower.bots.planner import Planner
from accessible_games.games.tower.rules.events import TowerView
from accessible_games.games.tower.rules.shape import FULL, Block, free_places, present
from accessible_games.games.tower.words.phrases import about

_SAFE = 0.05
_HIGH_UP = 4
"""How many layers from the top count as lightly loaded."""


def hint(words: Wording, view: TowerView) -> Sequence[Line]:
    if not (view.spare or view.steadying):
        return [words.line("tower-hint-lost"), words.line("tower-hint-lost-why")]
    planner = Planner(view)
    action, block = planner.plan()
    advice = about(words, f"tower-hint-{action}", block)
    if action == "place":
        return [advice, words.line(f"tower-why-{_place_reason(view, block)}")]
    if action == "tap":
        return [advice, words.line(f"tower-why-{_tap_reason(planner, block)}")]
    lines = [advice, words.line(f"tower-why-{_pull_reason(planner, block)}")]
    if planner.stuck(block) == 1:
        lines.append(words.line("tower-why-count", who=Person((view.seat + 1) % view.seats)))
    return lines


def _place_reason(view: TowerView, place: Block) -> str:
    if len(free_places(view.shape)) == 1:
        return "only-place"
    return "steadies" if place.side == view.steadying else "trap"


def _tap_reason(planner: Planner, block: Block) -> str:
    view, known = planner.view, planner.view.known
    sides = view.shape[block.layer]
    if block in known:
        return "again"
    if sides != FULL:
        return "middle-may-carry"
    # The middle relieves the sides, and the sides relieve the middle, but not each other.
    relieving = [side for side in present(sides) if (side == "m") != (block.side == "m")]
    if any(known.get(Block(block.layer, side)) == "bearing" for side in relieving):
        return "side-carries" if block.side == "m" else "middle-carries"
    return "high-up" if len(view.shape) - block.layer <= _HIGH_UP + 1 else "probe"


def _pull_reason(planner: Planner, block: Block) -> str:
    if len(planner.view.spare) == 1:
        return "only-block"
    if planner.view.known.get(block) == "loose":
        return "was-loose"
    if planner.seems_loose(block):
        return "likely-loose"
    return "enough-margin" if planner.risk(block) < _SAFE else "least-risk"
