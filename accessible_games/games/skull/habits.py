"""Guesses where a player's skull lies, from what the whole table has seen.

A player is taken to have one of a few tastes in laying and one of a few tempers in bidding.
Each round, their calls and their turned cards shift weight between these by Bayes' rule, and
also between still owning the skull and having lost it.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from math import prod
from operator import mul
from typing import NamedTuple, TypeVar

from accessible_games.games.skull.rounds import SKULL, Round

_DRIFT = 0.04
"""How likely a player is to change their ways between two rounds."""
_PICKS_SKULL = 0.15
"""How likely a player who may pick the lost card gives up the skull."""

_Traits = TypeVar("_Traits", bound=tuple[float, ...])


class Taste(NamedTuple):
    """How likely the skull is laid, by a player who has the choice."""

    prior: float
    first: float
    later: float


class Temper(NamedTuple):
    prior: float
    opens: float
    """How likely a player opens who has laid one rose."""
    opens_later: float
    """The same with several roses."""
    covered: float
    """How likely they raise when the lowest raise needs no card but their own roses."""
    one_short: float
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


_TASTES = (
    Taste(0.20, 0.02, 0.03),
    Taste(0.08, 0.05, 0.6),
    Taste(0.32, 0.25, 0.3),
    Taste(0.30, 0.5, 0.45),
    Taste(0.10, 0.95, 0.5),
)
_TEMPERS = (
    Temper(0.12, 0.06, 0.85, 0.96, 0.9, 0.08, 0.04, 0.05, 0.01, 0.1),  # builds a stack first
    Temper(0.15, 0.55, 0.7, 0.96, 0.8, 0.4, 0.15, 0.08, 0.01, 0.2),  # sincere
    Temper(0.20, 0.5, 0.65, 0.92, 0.75, 0.45, 0.25, 0.5, 0.02, 0.2),  # bluffs
    Temper(0.22, 0.35, 0.55, 0.98, 0.95, 0.88, 0.7, 0.2, 0.05, 0.3),  # presses on
    Temper(0.08, 0.96, 0.96, 0.96, 0.96, 0.94, 0.92, 0.3, 0.9, 0.05),  # goes for everything
    Temper(0.15, 0.7, 0.75, 0.8, 0.72, 0.6, 0.55, 1.0, 0.01, 0.95),  # heeds no cards
    Temper(0.08, 0.04, 0.04, 0.1, 0.04, 0.03, 0.02, 0.5, 0.01, 0.2),  # waits
)


class Guess(NamedTuple):
    """One way that a player may be, and its probability."""

    taste: Taste
    temper: Temper
    has_skull: bool
    weight: float


class Reading(NamedTuple):
    """What is believed of one player at one moment."""

    skull: tuple[float, ...]
    """By covered card from the top, the probability that it is the skull."""
    held: float
    """The probability that the skull is still in the hand."""
    in_hand: int
    taste: Taste
    temper: Temper

    def calls(self, standing: int) -> tuple[float, float]:
        """How likely the player bids now: at all, and with the skull in the stack."""
        if not (standing or self.in_hand):
            return 1.0, 1.0
        clean = self.temper.calls(len(self.skull), standing, False)
        trapped = clean * self.temper.bluffs
        return clean + sum(self.skull) * (trapped - clean), trapped

    def after_call(self, standing: int, bids: bool) -> "Reading":
        """The belief once the player has made a bid, or has let the chance go."""
        overall, trapped = self.calls(standing)
        ratio = trapped / overall if bids else (1 - trapped) / (1 - overall)
        laid = sum(self.skull)
        rest = (1 - laid * ratio) / (1 - laid) if laid < 1 else 0.0
        return Reading(tuple([p * ratio for p in self.skull]), self.held * rest, *self[2:])

    def after_laying(self) -> "Reading":
        habit = self.taste.later if self.skull else self.taste.first
        skull = self.held * (habit if self.in_hand > 1 else 1.0)
        return Reading((skull, *self.skull), self.held - skull, self.in_hand - 1, *self[3:])


def read(past: tuple[Round, ...], round: Round, seat: int, choose_loss: bool) -> Reading:
    """The belief about a seat that takes part in `round`."""
    guesses = list(_weigh(_learnt(past, seat, choose_loss), round, seat))
    total = sum(guess.weight for guess, _ in guesses)
    places = [0.0] * round.height(seat)
    held = 0.0
    tastes, tempers = dict.fromkeys(_TASTES, 0.0), dict.fromkeys(_TEMPERS, 0.0)
    for guess, place in guesses:
        share = guess.weight / total
        tastes[guess.taste] += share
        tempers[guess.temper] += share
        if place is not None:
            places[place] += share
        elif guess.has_skull:
            held += share
    skull = tuple(reversed(places[: round.covered(seat)]))
    return Reading(skull, held, round.in_hand(seat), Taste(*_mean(tastes)), Temper(*_mean(tempers)))


@lru_cache(maxsize=64)
def _learnt(past: tuple[Round, ...], seat: int, choose_loss: bool) -> tuple[Guess, ...]:
    """What the finished rounds say of a seat that is still in the game."""
    kinds = [(taste, temper) for taste in _TASTES for temper in _TEMPERS]
    if not past:
        return tuple(Guess(*kind, True, kind[0].prior * kind[1].prior) for kind in kinds)
    round = past[-1]
    loses = 0.0
    if round.failed and round.challenger == seat:
        picked = choose_loss and round.shown[-1].seat == seat
        loses = _PICKS_SKULL if picked else 1 / round.owned[seat]
    weights = {has_skull: dict.fromkeys(kinds, 0.0) for has_skull in (True, False)}
    for guess, _ in _weigh(_learnt(past[:-1], seat, choose_loss), round, seat):
        keeps = 1 - loses if guess.has_skull else 0.0
        weights[True][guess.taste, guess.temper] += guess.weight * keeps
        weights[False][guess.taste, guess.temper] += guess.weight * (1 - keeps)
    sums = {has_skull: sum(by_kind.values()) for has_skull, by_kind in weights.items()}
    total = sum(sums.values())
    return tuple(
        Guess(taste, temper, has_skull, ((1 - _DRIFT) * weight + _DRIFT * fresh) / total)
        for has_skull, by_kind in weights.items()
        if sums[has_skull]
        for (taste, temper), weight in by_kind.items()
        for fresh in [taste.prior * temper.prior * sums[has_skull]]
    )


def _weigh(guesses: Sequence[Guess], round: Round, seat: int) -> Iterator[tuple[Guess, int | None]]:
    """Each guess with each place of the skull in the stack, weighted by how well it fits."""
    height, shown = round.height(seat), round.shown_by(seat)
    places: list[int | None] = [None, *range(height - len(shown))]
    if SKULL in shown:
        places = [height - len(shown)]
    decisions, table = list(_decisions(round, seat)), round.table
    for place in places:
        lays = {taste: _lays(taste, place, height, round.owned[seat]) for taste in _TASTES}
        calls = {temper: _fit(temper, place, decisions, table) for temper in _TEMPERS}
        for taste, temper, has_skull, weight in guesses:
            if fits := lays[taste] if has_skull else float(place is None):
                yield Guess(taste, temper, has_skull, weight * fits * calls[temper]), place


def _lays(taste: Taste, place: int | None, height: int, owned: int) -> float:
    """How likely the owner of a skull builds a stack with it at `place`, or without it."""
    chances = [
        1.0 if index == owned - 1 else taste.later if index else taste.first
        for index in range(height)
    ]
    withheld = prod(1 - chance for chance in chances[:place])
    return withheld if place is None else withheld * chances[place]


def _decisions(round: Round, seat: int) -> Iterator[tuple[int, int, int]]:
    """Whenever a seat was free to bid or not: its height, the standing bid, its bid or 0."""
    height = standing = 0
    for call in round.calls:
        if call.seat == seat:
            if standing or 0 < height < round.owned[seat]:
                yield height, standing, call.bid
            height += call.kind == "lay"
        standing = max(standing, call.bid)


def _fit(
    temper: Temper, place: int | None, decisions: Sequence[tuple[int, int, int]], table: int
) -> float:
    """How likely a player of this temper decides so, with the skull at `place`."""
    fit = 1.0
    for height, standing, bid in decisions:
        trapped = place is not None and place < height
        chance = temper.calls(height, standing, trapped)
        fit *= chance * temper.sizes(bid, standing + 1, table) if bid else 1 - chance
        if trapped and bid > standing + 1:
            # A bluffer wants to be outbid, and so seldom bids more than is needed.
            fit *= temper.bluffs
    return fit


def _mean(weights: Mapping[_Traits, float]) -> list[float]:
    """Trait by trait."""
    return [sum(map(mul, trait, weights.values())) for trait in zip(*weights, strict=True)]
