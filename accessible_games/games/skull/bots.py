"""The computer players of Skull & Roses."""

from random import Random

from accessible_games.engine.rules import Bot
from accessible_games.games.skull.rounds import SKULL
from accessible_games.games.skull.rules import SkullView


class Casual(Bot[SkullView]):
    """Bids on its own roses and one card more."""

    def __init__(self, random: Random) -> None:
        self._random = random

    def think(self, view: SkullView) -> str:
        lowest = f"bid {view.round.bid + 1}"
        match view.phase:
            case "add":
                return self._random.choice([*view.hand, lowest])
            case "bid":
                dares = SKULL not in view.stack and view.round.bid <= len(view.stack)
                return lowest if dares else "pass"
            case _:
                return self._random.choice(view.moves)
