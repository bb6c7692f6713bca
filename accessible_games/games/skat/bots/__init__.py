"""Skat's computer players. None remembers anything: the view holds the whole deal so far."""

from random import Random

from msgspec.structs import replace

from accessible_games.engine.rules import Bot
from accessible_games.games.adaptive import Adaptive
from accessible_games.games.skat.bots.advice import reason_for
from accessible_games.games.skat.bots.habits import habitual_move
from accessible_games.games.skat.bots.prospects import CASUAL, appraise, best_move
from accessible_games.games.skat.bots.solver import NoSolver
from accessible_games.games.skat.rules.events import SkatView
from accessible_games.games.skat.rules.outlook import certainty

_OVERLOOKED = 6.5
"""`mittel` plays the obvious card unless another has this much more merit."""


class Beginner(Bot[SkatView]):
    def __init__(self, random: Random) -> None:
        self._random = random

    def think(self, view: SkatView) -> str:
        return habitual_move(view, self._random)


class Expert(Beginner):
    """Tries its options in deals that agree with the bidding and the play, and solves them."""

    def think(self, view: SkatView) -> str:
        if len(view.moves) == 1:
            return view.moves[0]
        if view.deal.phase == "bidding":
            view = replace(view, moves=(view.moves[0], "pass"))  # A jump gains nothing.
        try:
            return self._pick(view)
        except NoSolver:
            self.limitation = "no-solver"
            return super().think(view)

    def _pick(self, view: SkatView) -> str:
        return best_move(appraise(view, self._random))


class Regular(Expert):
    """Plays by instinct, without looking ahead. It likes a safe game, and misses fine points."""

    def _pick(self, view: SkatView) -> str:
        prospects = appraise(view, self._random, CASUAL)
        best = best_move(prospects)
        # Any club player draws trumps, and brings a certain game home.
        draws_trumps = reason_for(best, view, None) == "draw-trumps"
        if not best.startswith("play") or draws_trumps or certainty(view):
            return best
        obvious = habitual_move(view, self._random)
        return obvious if prospects[best].merit - prospects[obvious].merit < _OVERLOOKED else best


class Companion(Adaptive[SkatView]):
    def blunder(self, view: SkatView) -> str:
        """Follows suit, and thinks no further."""
        if view.deal.phase == "playing":
            return self.random.choice(view.moves)
        return super().blunder(view)

    def is_alert(self, view: SkatView) -> bool:
        """Also when it declares: `leicht` would not know what `mittel` had bid on."""
        return view.deal.phase not in ("bidding", "playing") or bool(certainty(view))
