"""How strong one person is at one game, judged by their results. docs/rating.md has the reasons."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from math import sqrt
from typing import NamedTuple

from accessible_games.engine.rules import Outcome
from accessible_games.games.ladder import ADAPTIVE, START, UTMOST, Ladder
from accessible_games.games.lineup import Kind, Player

REMEMBERED = 200
"""Games. Earlier ones would hardly weigh any more."""
_SETTLING, _SHORTEST_TREND, _LONGEST_TREND = 10, 5, 30
"""Games."""
_DOUBT_OF_PEOPLE = 0.5
"""About anyone else at the table who is no computer."""


class Rating(NamedTuple):
    strength: float
    doubt: float
    """Its standard deviation."""


class Trial(NamedTuple):
    """What one game says about one person."""

    partners: Sequence[Rating]
    rivals: Sequence[tuple[Sequence[Rating], int]]
    """Sides, each with -1 if it did better, 1 if it did worse, or 0 for a draw."""
    seats: int


def seated_strengths(
    ladder: Ladder, players: Sequence[Player], people: Mapping[int, float]
) -> tuple[float, ...]:
    """By seat, from the strengths of the `people` by seat. `passend` takes their mean."""
    mean = sum(people.values()) / len(people) if people else START
    levels = {**ladder.levels, ADAPTIVE: ladder.within(mean)}
    strengths = (people.get(seat, levels.get(p.level, START)) for seat, p in enumerate(players))
    return tuple(round(min(max(strength, -UTMOST), UTMOST), 2) for strength in strengths)


def trial_of(
    ladder: Ladder,
    players: Sequence[Player],
    strengths: Sequence[float],
    outcome: Outcome,
    replaced: Collection[int],
    seat: int,
) -> Trial | None:
    """None if the game says nothing. Others have played for the seats that are `replaced`."""

    def rating(other: int) -> Rating:
        player, then = players[other], strengths[other] if strengths else START
        if player.kind is Kind.COMPUTER:
            return Rating(ladder.levels.get(player.level, ladder.within(then)), 0)
        return Rating(then, _DOUBT_OF_PEOPLE)

    def rank(side: Sequence[int]) -> int:
        return (side[0] in outcome.losers) - (side[0] in outcome.winners)

    sides = outcome.sides or tuple((other,) for other in range(len(players)))
    own = next(side for side in sides if seat in side)
    # After a resignation that does not end the game, a computer has played that seat.
    left = {*replaced, *outcome.resigned}
    others = [side for side in sides if side != own and left.isdisjoint(side)]
    if seat in outcome.resigned and seat not in replaced:
        # It costs what an ordinary loss does, whatever the computer made of the seat.
        rivals = [(side, -1) for side in sorted(others, key=rank)[:1]]
    elif not left.isdisjoint(own):
        return None
    elif len(set(map(rank, sides))) == 1:
        rivals = [(side, 0) for side in others]
    else:
        # Two who lost together have shown nothing about each other.
        unlike = (side for side in others if rank(side) != rank(own))
        rivals = [(side, 1 if rank(side) > rank(own) else -1) for side in unlike]
    if not rivals:
        return None
    partners = [rating(other) for other in own if other != seat]
    return Trial(partners, [([*map(rating, side)], how) for side, how in rivals], len(players))


def ratings_after(ladder: Ladder, trials: Iterable[Trial]) -> list[Rating]:
    """One for each trial, oldest first."""
    from openskill.models import BradleyTerryFull

    span = ladder.top - ladder.floor
    # Where the levels lie far apart, a newcomer may be anywhere, and there is more to learn.
    rating, drift = Rating(START, 0.5 + 0.35 * span), 0.01 + 0.007 * span
    ratings, reach = [], max(ladder.step, 1.5)
    for trial in trials:
        # The more seats, the less a result depends on one of them.
        model = BradleyTerryFull(beta=sqrt(0.5) * trial.seats / ladder.seats, tau=drift)
        sides = [[rating, *trial.partners], *(side for side, _ in trial.rivals)]
        teams = [[model.rating(*member) for member in side] for side in sides]
        rated = model.rate(teams, [0, *(how for _, how in trial.rivals)])[0][0]
        # Beating `leicht` every time shows that one is beyond it, but not how far.
        met = [member.strength for side, _ in trial.rivals for member in side]
        least, most = min(rating.strength, min(met) - reach), max(rating.strength, max(met) + reach)
        strength = min(max(rated.mu, least), most)
        says_nothing = strength == rating.strength != rated.mu
        if not says_nothing:
            rating = Rating(strength, rated.sigma)
        ratings.append(rating)
    return ratings


def is_settled(ladder: Ladder, ratings: Sequence[Rating]) -> bool:
    """Whether the latest can tell one level from the next."""
    return len(ratings) >= _SETTLING and ratings[-1].doubt < ladder.step


def trend(ratings: Sequence[Rating]) -> int | None:
    """1, 0 or -1. None during the first games, in which a rating only finds its place."""
    if len(ratings) < _SETTLING + _SHORTEST_TREND:
        return None
    before, now = ratings[_SETTLING - 1 :][-_LONGEST_TREND - 1 :][0], ratings[-1]
    change = now.strength - before.strength
    return (change > now.doubt) - (change < -now.doubt)
