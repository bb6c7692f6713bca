"""What a bid, a pass or a stack does to the viewer's chance of winning the game.

It looks to the end of the round and no further. A value of 0.1 is a tenth more than that chance
was when the round began, so it means the same at any table and at any score.
"""

from accessible_games.engine.rules import with_seat
from accessible_games.games.skull.bots.guessing import read_table
from accessible_games.games.skull.bots.odds import own_chance, read_rivals, safest_cards
from accessible_games.games.skull.rules import number_in
from accessible_games.games.skull.rules.events import SkullView
from accessible_games.games.skull.rules.rounds import SKULL, WINS_NEEDED

_BY_CARDS = (0.0, 0.06, 0.3, 0.68, 1.0)
_BY_WIN = 2.9
"""Players win in proportion to these. Each is the geometric mean of two fits, to 500 games among
`mittel` and to 500 among `schwer`."""
_RAISES = (1.0, 0.85, 0.6, 0.35, 0.15, 0.05)
"""By the foreign cards that it needs, a guess at how often a rival with only roses raises."""
_SIDESTEPS = 0.5
"""A guess at how often a rival who has the choice leaves a trap alone, safe though it looks."""


class Stakes:
    def __init__(self, view: SkullView) -> None:
        self._view = view
        self._readings = read_table(view)
        self._rivals = read_rivals(view)

    def value(self, move: str) -> float:
        """Laying a card decides nothing yet, and is worth 0."""
        view, round = self._view, self._view.round
        match move.partition(" ")[0]:
            case "bid":
                bid = number_in(move)
                return self._bidding(view.seat, bid, own_chance(self._rivals, view.stack, bid))
            case "pass":
                return self._bidding(round.challenger, round.bid, self.holders_chance())
            case "flip":
                return self._challenge(view.seat, self.chance_from(number_in(move)))
            case _:
                return 0.0

    def chance_from(self, seat: int) -> float:
        """Of the viewer's challenge, if this stack is next and the safest ones follow."""
        round, reading = self._view.round, self._rivals[seat]
        top, *below = reading.skull
        if top >= 1:
            return 0.0
        rest = reading._replace(skull=tuple(skull / (1 - top) for skull in below))
        left = round.bid - len(round.shown) - 1
        return (1 - top) * safest_cards({**self._rivals, seat: rest}, left)[0]

    def holders_chance(self) -> float:
        """Of the standing bid."""
        round = self._view.round
        bluffs = sum(self._readings[round.challenger].skull[: round.bid])
        return (1 - bluffs) * self._foreign_chance(round.challenger, round.bid)

    def _foreign_chance(self, seat: int, bid: int) -> float:
        """A rival picks stacks by their looks, but the viewer knows what their own holds."""
        view = self._view
        others = {other: self._readings[other] for other in view.round.after(seat)}
        needs = max(bid - view.round.height(seat), 0)
        _, owners = safest_cards(others, needs)
        if SKULL in view.stack[::-1][: owners.count(view.seat)]:
            del others[view.seat]
            avoidable = needs <= sum(len(reading.skull) for reading in others.values())
            return _SIDESTEPS * safest_cards(others, needs)[0] if avoidable else 0.0
        chance = 1.0
        for owner in set(owners) - {view.seat}:
            chance *= 1 - sum(others[owner].skull[: owners.count(owner)])
        return chance

    def _bidding(self, holder: int, bid: int, chance: float) -> float:
        """The bid stands, unless one of the rivals who are still in raises it by one."""
        round = self._view.round
        value, stands = 0.0, 1.0
        for seat, reading in self._rivals.items():
            if seat != holder and seat in round.bidders and bid < round.table:
                foreign = min(max(bid + 1 - round.height(seat), 0), len(_RAISES) - 1)
                raises = stands * _RAISES[foreign] * (1 - sum(reading.skull))
                value += raises * self._challenge(seat, self._foreign_chance(seat, bid + 1))
                stands -= raises
        return value + stands * self._challenge(holder, chance)

    def _challenge(self, seat: int, chance: float) -> float:
        wins, owned = self._view.wins, self._view.owned
        won = self._share(with_seat(wins, seat, wins[seat] + 1), owned)
        lost = self._share(wins, with_seat(owned, seat, owned[seat] - 1))
        return (chance * won + (1 - chance) * lost) / self._share(wins, owned) - 1

    def _share(self, wins: tuple[int, ...], owned: tuple[int, ...]) -> float:
        if WINS_NEEDED in wins:
            return float(wins[self._view.seat] == WINS_NEEDED)
        weights = [_BY_WIN**won * _BY_CARDS[cards] for won, cards in zip(wins, owned, strict=True)]
        return weights[self._view.seat] / sum(weights)
