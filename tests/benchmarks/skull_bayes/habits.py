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
from tests.benchmarks.skull_bayes.styles import TASTES, TEMPERS, Taste, Temper

_DRIFT = 0.04
"""How likely a player is to change their ways between two rounds."""
_PICKS_SKULL = 0.15
"""How likely a player who may pick the lost card gives up the skull."""

_Traits = TypeVar("_Traits", bound=tuple[float, ...])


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
    tastes, tempers = dict.fromkeys(TASTES, 0.0), dict.fromkeys(TEMPERS, 0.0)
    for guess, place in guesses:
        share = guess.weight / total
        tastes[guess.taste] += share
        tempers[guess.temper] += share
        if place is not None:
            places[place] += share
        elif guess.has_skull:
            held += share
    skull = tuple(reversed(places[: round.covered(seat)]))
    return Reading(
        skull,
        held,
        round.in_hand(seat),
        Taste(*_mean(tastes)).facing(bool(round.threats(seat))),
        Temper(*_mean(tempers)),
    )


# Room for every round of every seat in the longest game, so that each is weighed only once.
@lru_cache(maxsize=256)
def _learnt(past: tuple[Round, ...], seat: int, choose_loss: bool) -> tuple[Guess, ...]:
    """What the finished rounds say of a seat that is still in the game."""
    kinds = [(taste, temper) for taste in TASTES for temper in TEMPERS]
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
    tastes = {taste: taste.facing(bool(round.threats(seat))) for taste in TASTES}
    for place in places:
        lays = {
            taste: _lays(now, place, height, round.owned[seat]) for taste, now in tastes.items()
        }
        calls = {temper: _fit(temper, place, decisions, table) for temper in TEMPERS}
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
