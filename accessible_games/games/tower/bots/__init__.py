"""The computer players."""

from accessible_games.engine.rules import Bot
from accessible_games.games.adaptive import Adaptive
from accessible_games.games.tower.bots.planner import Planner
from accessible_games.games.tower.rules.events import TowerView
from accessible_games.games.tower.rules.model import Feel
from accessible_games.games.tower.rules.shape import Block, free_places, reachable

_PREFERENCE: tuple[Feel | None, ...] = ("loose", "tight", None, "bearing")
"""None is a block that was not tapped."""


class Tapper(Bot[TowerView]):
    """Taps at random until a block is loose, and trusts what earlier taps have shown."""

    def think(self, view: TowerView) -> str:
        if view.steadying:
            return self.place(view).move("place")
        blocks = view.spare or reachable(view.shape, view.options.tournament)
        self.random.shuffle(blocks)
        felt = self.remembered(view)
        best = min(blocks, key=lambda block: _PREFERENCE.index(felt.get(block)))
        untried = [block for block in blocks if block not in felt]
        choice = len(view.spare) > 1
        if choice and untried and view.taps_left and self.goes_on_tapping(felt.get(best)):
            return untried[0].move("tap")
        return best.move("pull")

    def remembered(self, view: TowerView) -> dict[Block, Feel]:
        return view.felt

    def goes_on_tapping(self, best: Feel | None) -> bool:
        return best != "loose"

    def place(self, view: TowerView) -> Block:
        return next(place for place in free_places(view.shape) if place.side == view.steadying)


class Beginner(Tapper):
    """Forgets earlier turns, often pulls untapped or settles for a tight block, and minds the
    balance only now and then."""

    def remembered(self, view: TowerView) -> dict[Block, Feel]:
        return {tap.block: tap.feel for tap in view.taps}

    def goes_on_tapping(self, best: Feel | None) -> bool:
        return best != "loose" and self.random.random() < (0.2 if best == "tight" else 0.6)

    def place(self, view: TowerView) -> Block:
        if view.stance.steadiness == "critical" or self.random.random() < 0.5:
            return super().place(view)
        return self.random.choice(free_places(view.shape))


class Expert(Bot[TowerView]):
    """Infers the load from every tap so far, minds the balance and counts the moves left."""

    def think(self, view: TowerView) -> str:
        plan = Planner(view).plan()
        return plan.block.move(plan.action)


class Novice(Beginner):
    """Hardly ever taps, and lays its block wherever there is room."""

    def goes_on_tapping(self, best: Feel | None) -> bool:
        return best in (None, "bearing") and self.random.random() < 0.1

    def place(self, view: TowerView) -> Block:
        return self.random.choice(free_places(view.shape))


class Companion(Adaptive[TowerView]):
    def blunder(self, view: TowerView) -> str:
        return Novice(self.random).think(view)
