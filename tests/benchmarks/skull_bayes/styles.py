"""The ways of playing that `schwer` tells apart, each with its share among unknown players."""

from typing import NamedTuple

_ALARM = 2.0
"""By how much the odds of laying the skull grow once another player has a win."""


class Taste(NamedTuple):
    """How likely a player who has the choice lays the skull: as the first card, and later."""

    prior: float
    first: float
    later: float

    def facing(self, threat: bool) -> "Taste":
        """The taste in a round in which another player may, or cannot, win the game."""
        odds = _ALARM if threat else 1.0
        first, later = (p * odds / (p * odds + 1 - p) for p in (self.first, self.later))
        return Taste(self.prior, first, later)


class Temper(NamedTuple):
    """How a player bids."""

    prior: float
    opens: float
    """How likely a player opens who has laid one rose."""
    opens_later: float
    """The same with several roses."""
    covered: float
    """How likely they raise when the lowest raise needs no card but their own roses."""
    one_short: float
    """The same when it needs one foreign card, and below two, or more."""
    two_short: float
    far_short: float
    bluffs: float
    """What is left of these chances once their skull is laid."""
    jumps: float
    """How likely a bid of theirs is the highest possible."""
    strays: float
    """How likely it is any at all. Otherwise it is the lowest."""

    def calls(self, height: int, standing: int, trapped: bool) -> float:
        """How likely the player bids, rather than adding a card or passing."""
        if standing:
            raises = (self.covered, self.one_short, self.two_short, self.far_short)
            chance = raises[min(max(standing + 1 - height, 0), len(raises) - 1)]
        else:
            chance = self.opens_later if height > 1 else self.opens
        return chance * self.bluffs if trapped else chance

    def sizes(self, bid: int, least: int, most: int) -> float:
        """How likely a player who bids names this number."""
        lowest = 1 - self.jumps - self.strays
        return (
            self.strays / (most - least + 1) + lowest * (bid == least) + self.jumps * (bid == most)
        )


TASTES = (
    Taste(0.20, 0.02, 0.03),
    Taste(0.08, 0.05, 0.6),
    Taste(0.32, 0.25, 0.3),
    Taste(0.30, 0.5, 0.45),
    Taste(0.10, 0.95, 0.5),
)
TEMPERS = (
    Temper(0.12, 0.06, 0.85, 0.96, 0.9, 0.08, 0.04, 0.05, 0.01, 0.1),  # builds a stack first
    Temper(0.15, 0.55, 0.7, 0.96, 0.8, 0.4, 0.15, 0.08, 0.01, 0.2),  # sincere
    Temper(0.20, 0.5, 0.65, 0.92, 0.75, 0.45, 0.25, 0.5, 0.02, 0.2),  # bluffs
    Temper(0.22, 0.35, 0.55, 0.98, 0.95, 0.88, 0.7, 0.2, 0.05, 0.3),  # presses on
    Temper(0.08, 0.96, 0.96, 0.96, 0.96, 0.94, 0.92, 0.3, 0.9, 0.05),  # goes for everything
    Temper(0.15, 0.7, 0.75, 0.8, 0.72, 0.6, 0.55, 1.0, 0.01, 0.95),  # heeds no cards
    Temper(0.08, 0.04, 0.04, 0.1, 0.04, 0.03, 0.02, 0.5, 0.01, 0.2),  # waits
)
