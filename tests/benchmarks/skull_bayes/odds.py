"""How likely a challenge succeeds, and what is at stake in it."""

from collections.abc import Mapping, Sequence

from accessible_games.games.skull.rounds import SKULL, WINS_NEEDED, Card
from accessible_games.games.skull.rules import SkullView
from tests.benchmarks.skull_bayes.habits import Reading, read

_STRENGTH = (0.0, 0.25, 0.5, 0.76, 1.0)
"""By cards owned. A player's chance in the game is taken as their share of all strength."""
_ONE_WIN = 1.8
"""By how much a first win multiplies it."""

Rivals = Mapping[int, Reading]
"""The other players, clockwise from the viewer."""
Stack = tuple[Card, ...]


def read_rivals(view: SkullView) -> Rivals:
    return {
        seat: read(view.past, view.round, seat, view.options.choose_loss)
        for seat in view.round.after(view.seat)
    }


def rival_chance(rivals: Rivals, stack: Stack, seat: int, bid: int, lure: float) -> float:
    """The chance of a rival's challenge, who turns the other stacks equally deep.

    Only the viewer's stack is different: the odds of turning it are multiplied by `lure`.
    """
    own = rivals[seat].skull
    chance = 1 - sum(own[:bid])
    if bid <= len(own):
        return chance
    foreign = [reading.skull for other, reading in rivals.items() if other != seat]
    share = (bid - len(own)) / (len(stack) + sum(map(len, foreign)))
    for skull in foreign:
        chance *= 1 - _shows(skull, share)
    mine = [float(card == SKULL) for card in reversed(stack)]
    return chance * (1 - _shows(mine, share * lure / (share * lure + 1 - share)))


def stakes(view: SkullView, seat: int) -> tuple[float, float]:
    """The viewer's chance in the game once a seat's challenge is won, and once it is lost."""

    def strength(of: int, lost: int = 0, won: int = 0) -> float:
        return _STRENGTH[view.owned[of] - lost] * _ONE_WIN ** (view.wins[of] + won)

    def share(changed: float) -> float:
        rest = sum(strength(other) for other in view.round.after(seat))
        return (changed if seat == view.seat else strength(view.seat)) / (changed + rest)

    decides = view.wins[seat] + 1 == WINS_NEEDED
    won = float(seat == view.seat) if decides else share(strength(seat, won=1))
    return won, share(strength(seat, lost=1))


def _shows(skull: Sequence[float], share: float) -> float:
    """How likely the skull shows when that share of a stack is turned, from the top."""
    cards = share * len(skull)
    whole = int(cards)
    return sum(skull[:whole]) + (skull[whole] * (cards - whole) if whole < len(skull) else 0.0)
