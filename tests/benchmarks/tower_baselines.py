"""The players against which Wackelturm's opponents are measured. Neither ever taps."""

from accessible_games.games.tower.shape import FULL, reachable
from tests.benchmarks.arena import RandomBot


class Careful(RandomBot):
    """A random pull that is not visibly fatal; places middle, left, right."""

    def think(self, view):
        if view.steadying:
            return next(move for side in "mlr" if (move := f"place {side}") in view.moves)
        return self.block(view).move("pull")

    def block(self, view):
        return self.random.choice(view.spare or reachable(view.shape, view.options.tournament))


class Middle(Careful):
    """As careful, but the highest middle block of a full layer while there is one."""

    def block(self, view):
        middles = [b for b in view.spare if b.side == "m" and view.shape[b.layer] == FULL]
        return max(middles) if middles else super().block(view)
