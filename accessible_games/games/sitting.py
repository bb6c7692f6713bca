"""A game with the people round it, as it is played and stored, and how it counts for them."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from accessible_games.engine.record import RESIGN, Record
from accessible_games.engine.rules import Outcome
from accessible_games.games.ladder import Strength
from accessible_games.games.lineup import Player


def won_or_drawn(outcome: Outcome, seat: int) -> tuple[bool, bool]:
    """The tally, the statistics and the standings all count by this."""
    own = seat not in outcome.resigned
    return own and seat in outcome.winners, own and not (outcome.winners or outcome.losers)


class Score(Struct, frozen=True):
    """One player's results."""

    played: int = 0
    won: int = 0
    drawn: int = 0
    points: int | None = None
    """None unless a game had points."""

    def after(self, outcome: Outcome, seat: int) -> "Score":
        own = seat not in outcome.resigned
        points = self.points
        if outcome.points:
            points = (points or 0) + (outcome.points[seat] if own else min(outcome.points[seat], 0))
        won, drawn = won_or_drawn(outcome, seat)
        return Score(self.played + 1, self.won + won, self.drawn + drawn, points)


class Tally(Struct, frozen=True):
    """The score of a series of rematches."""

    wins: tuple[int, ...]
    """By seat."""
    draws: int = 0
    practice: bool = False
    """The game that follows will count for nothing."""

    def after(self, outcome: Outcome | None) -> "Tally":
        if outcome is None or self.practice:
            return self
        scores = [Score(won=won).after(outcome, seat) for seat, won in enumerate(self.wins)]
        return Tally(tuple(s.won for s in scores), self.draws + any(s.drawn for s in scores))


class Reach(Struct, frozen=True):
    """How guests reach a host: directly, through relays, or both."""

    address: str = ""
    """At which the host listens. Empty if nothing listens."""
    relays: str = ""
    """HOST:PORT, with commas between several."""


class Venue(Struct, frozen=True):
    """Where and when a game with guests was last played."""

    club: str
    evening: str
    """An ISO date."""
    reach: Reach
    rota: str = ""
    """How the pairs take turns, if the game belongs to a tournament."""
    tournament: str = ""
    """The same in all its games."""


class Sitting(Struct, frozen=True):
    """A match and the people round it."""

    record: Record
    players: tuple[Player, ...]
    """By seat."""
    tally: Tally
    """Before this game."""
    outcome: Outcome | None = None
    undone: bool = False
    hinted: bool = False
    braille_secrets: bool = False
    venue: Venue | None = None
    stood_in: tuple[int, ...] = ()
    """The steps, counted from 0, that a computer or an earlier player made for a person."""
    strengths: tuple[Strength, ...] = ()
    """By seat, as the ratings stood when the game began. `passend` plays at its own. Empty if
    one person played against fixed levels, and in formats 1 and 2."""

    @property
    def replaced(self) -> tuple[int, ...]:
        if not self.stood_in:
            return ()
        foreign, steps = set(self.stood_in), enumerate(self.record.steps)
        return replaced_seats((step.seat, n in foreign, step.move == RESIGN) for n, step in steps)

    def judged(self, outcome: Outcome | None) -> Outcome | None:
        """Whoever left most of their seat's moves to others, or its last one, has as good as
        resigned."""
        if outcome is None or not self.stood_in:
            return outcome
        foreign, resigned = set(self.stood_in), list(outcome.resigned)
        for seat in range(len(self.players)):
            moves = [n in foreign for n, step in enumerate(self.record.steps) if step.seat == seat]
            if moves and (moves[-1] or 2 * sum(moves) > len(moves)) and seat not in resigned:
                resigned.append(seat)
        return replace(outcome, resigned=tuple(resigned))


def replaced_seats(steps: Iterable[tuple[int, bool, bool]]) -> tuple[int, ...]:
    """Those for which someone else moved, other than after their own resignation.

    Each step comes as its seat, whether it was stood in for, and whether it resigns.
    """
    replaced, resigned = set(), set()
    for seat, stood_in, resigns in steps:
        if stood_in and seat not in resigned:
            replaced.add(seat)
        if resigns:
            resigned.add(seat)
    return tuple(sorted(replaced))
