"""How much worse each move is than the best, and what is wrong with it.

Good play is a mixture, so no move that `schwer` would make now and then is a mistake. Nor is one
whose fault cannot be named.
"""

from typing import Literal

from accessible_games.games.skull.bots import card_to_give_up, stack_to_turn
from accessible_games.games.skull.bots.clues import clues
from accessible_games.games.skull.bots.odds import own_chance, read_rivals
from accessible_games.games.skull.bots.policy import chances
from accessible_games.games.skull.bots.stakes import Stakes
from accessible_games.games.skull.rules import number_in
from accessible_games.games.skull.rules.events import SkullView
from accessible_games.games.skull.rules.rounds import ROSE, SKULL

Fault = Literal["threat", "timid", "locked", "buried", "bluff", "overbid", "stack", "last-rose"]

_NOTABLE = 0.08
"""The value in `Stakes` that makes a loss of 1."""
_TASTE, _UNUSUAL, _NAMELESS = 0.2, 0.7, 0.9
"""The greatest loss of a move that `schwer` makes, the least of any other, and the greatest of one
without a fault."""
_PLAIN = 1.0
"""The least loss of a fault that needs no sums."""
_LIKELY, _DANGEROUS, _HOPELESS = 0.5, 1 / 3, 0.2
"""Chances of a challenge."""


def mixture(view: SkullView) -> dict[str, float]:
    """The moves of `schwer`, with their probabilities."""
    match view.phase:
        case "flip":
            return {f"flip {stack_to_turn(view)}": 1.0}
        case "take":
            return dict.fromkeys(view.moves, 1 / len(view.moves))
        case "discard":
            return {card_to_give_up(view): 1.0}
        case _:
            return chances(view)


def is_covered(view: SkullView, move: str) -> bool:
    """Whether it is a bid for which the viewer's own roses are enough."""
    if not move.startswith("bid"):
        return False
    return number_in(move) <= len(view.stack) and SKULL not in view.stack[-number_in(move) :]


class Judgement:
    def __init__(self, view: SkullView) -> None:
        self._view = view
        self._stakes = Stakes(view)
        usual = mixture(view)
        covered = [move for move in view.moves if is_covered(view, move)]
        self._sound = {*usual, *covered}
        self.best = max(usual, key=usual.__getitem__)
        # A raise that risks nothing is the easiest to explain.
        if covered and (view.phase == "bid" or self.best in covered):
            self.best = max(covered, key=self._stakes.value)

    def loss(self, move: str) -> float:
        """0 for the best move alone. From 1 on it is a mistake."""
        if move == self.best:
            return 0.0
        loss = (self._stakes.value(self.best) - self._stakes.value(move)) / _NOTABLE
        if move in self._sound:
            return min(max(loss, 0.01), _TASTE)
        fault = self.fault(move)
        if fault is None:
            return min(max(loss, _UNUSUAL), _NAMELESS)
        plain = fault in ("threat", "locked", "buried", "last-rose") or (
            fault == "timid" and is_covered(self._view, self.best)
        )
        return max(loss, _PLAIN if plain else 0.01)

    def fault(self, move: str) -> Fault | None:
        """What tells the move apart from the best one."""
        view, best = self._view, self.best
        match move.partition(" ")[0]:
            case "pass" if best != move:
                return self._fault_of_passing()
            case "bid" if not best.startswith("bid") or number_in(best) < number_in(move):
                if SKULL in view.stack[-number_in(move) :]:
                    return "bluff"
                return "overbid" if self._chance(move) < _HOPELESS else None
            case "flip" if clues(view, number_in(best), number_in(move)):
                return "stack"
            # Without the skull one bids more freely, and at many tables that wins as often.
            case "discard" if best.endswith(SKULL):
                return "last-rose"
            case "skull" if view.phase == "lay" and any(view.wins[s] for s in view.round.players):
                return "locked"
            case "skull" if is_covered(view, best) and len(view.stack) > 1:
                return "buried"
            case _:
                return None

    def _fault_of_passing(self) -> Fault | None:
        view, round = self._view, self._view.round
        could_win = round.challenger in round.threats(view.seat)
        cheap = round.bid <= round.height(round.challenger)
        dangerous = could_win and (cheap or self._stakes.holders_chance() >= _DANGEROUS)
        # With only the skull left, stopping a rival would end the game for the viewer too.
        if dangerous and ROSE in view.cards:
            return "threat"
        return "timid" if self._chance(self.best) >= _LIKELY else None

    def _chance(self, bid: str) -> float:
        return own_chance(read_rivals(self._view), self._view.stack, number_in(bid))
