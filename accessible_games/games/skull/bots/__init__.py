"""The computer players of Skull & Roses. None remembers anything: the view holds the history."""

from random import Random
from typing import NamedTuple

from accessible_games.engine.rules import Bot
from accessible_games.games.adaptive import Adaptive
from accessible_games.games.skull.bots.odds import read_rivals, safest_stack
from accessible_games.games.skull.bots.policy import chances
from accessible_games.games.skull.rules import number_in
from accessible_games.games.skull.rules.events import SkullView
from accessible_games.games.skull.rules.rounds import ROSE, SKULL


class Manner(NamedTuple):
    """The chances in a player's rules of thumb."""

    traps: float
    """Of laying the skull."""
    guards: float
    """The same, when a rival needs only one more win."""
    opens: float
    """Of opening with only roses laid."""
    bluffs: float
    """Of a low bid with the skull laid."""
    dares: tuple[float, ...]
    """Of a raise, by the foreign cards that it needs."""
    listens: float
    """Of preferring the stacks of players who have bid."""


NOVICE = Manner(0.5, 0.8, 0.8, 0.05, (1.0, 1.0, 0.9, 0.7, 0.4, 0.2), 0.0)
"""Traps too often, bids too high when it does not, and never minds who has bid."""
REGULAR = Manner(0.2, 0.35, 0.6, 0.2, (1.0, 1.0, 0.8, 0.5, 0.2), 1.0)
_TIMID = Manner(0.6, 0.6, 0.3, 0.3, (1.0, 0.5, 0.3, 0.2), 0.0)
"""Hides behind its skull, and seldom trusts anyone's roses but its own."""


def card_to_give_up(view: SkullView) -> str:
    """A rose, unless it is the last one: the skull alone can never win a challenge."""
    last_rose = view.cards.count(ROSE) <= 1 and SKULL in view.cards
    return f"discard {SKULL if last_rose else ROSE}"


def stack_to_turn(view: SkullView) -> int:
    return safest_stack(read_rivals(view), view.round.bid - len(view.round.shown))


class RuleOfThumb(Bot[SkullView]):
    """Looks at this round and the score, and learns nothing."""

    def __init__(self, manner: Manner, random: Random) -> None:
        self._manner = manner
        super().__init__(random)

    def think(self, view: SkullView) -> str:
        lowest = f"bid {view.round.bid + 1}"
        match view.phase:
            case "lay":
                return self._card(view)
            case "add":
                return (
                    self._opening(view) if not view.hand or self._bids(view) else self._card(view)
                )
            case "bid":
                return lowest if self._bids(view) else "pass"
            case "flip":
                bidders = [move for move in view.moves if view.round.bid_of(number_in(move))]
                listens = bidders and self._happens(self._manner.listens)
                return self.random.choice(bidders if listens else view.moves)
            case "take":
                return self.random.choice(view.moves)
            case "discard":
                return card_to_give_up(view)

    def _happens(self, chance: float) -> bool:
        return self.random.random() < chance

    def _card(self, view: SkullView) -> str:
        manner = self._manner
        traps = self._happens(manner.guards if view.round.threats(view.seat) else manner.traps)
        return SKULL if ROSE not in view.hand or (traps and SKULL in view.hand) else ROSE

    def _opening(self, view: SkullView) -> str:
        return f"bid {1 if SKULL in view.stack else len(view.stack)}"

    def _bids(self, view: SkullView) -> bool:
        manner, round = self._manner, view.round
        if SKULL in view.stack:
            # A bluff needs room, and two others who might still outbid it.
            hope = round.bid + 1 <= round.table // 2 and len(round.bidders) > 2
            return hope and self._happens(manner.bluffs)
        if not round.bid:
            return self._happens(manner.opens)
        foreign = max(round.bid + 1 - len(view.stack), 0)
        return foreign < len(manner.dares) and self._happens(manner.dares[foreign])


class Reader(Bot[SkullView]):
    """Reads each rival's habits, and draws its move from the mixture that it was trained to."""

    def think(self, view: SkullView) -> str:
        if len(view.moves) == 1 or view.phase == "take":
            return self.random.choice(view.moves)
        if view.phase == "discard":
            return card_to_give_up(view)
        if view.phase == "flip":
            return f"flip {stack_to_turn(view)}"
        mixture = chances(view)
        return self.random.choices(list(mixture), list(mixture.values()))[0]


class Companion(Adaptive[SkullView]):
    def blunder(self, view: SkullView) -> str:
        return RuleOfThumb(_TIMID, self.random).think(view)
