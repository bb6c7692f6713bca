"""Why one move is better than another.

A reason is a fact that the player could see. It weighs as much as the playouts show of the effect
that it is meant to have: a rival stuck more often, the own side less often, or fewer pips left.
"""

from collections.abc import Iterator
from itertools import chain
from random import Random
from typing import NamedTuple

from accessible_games.engine.rules import others
from accessible_games.games.dominoes.bots.evidence import among
from accessible_games.games.dominoes.bots.tactics import next_seat, traits
from accessible_games.games.dominoes.bots.tilesets import tiles_in
from accessible_games.games.dominoes.bots.trial import THREAT, Trial
from accessible_games.games.dominoes.rules.events import DominoView
from accessible_games.games.dominoes.rules.tiles import LAYS, Ends, pips, ways, without

_GUESSES = 200
"""Enough for a trial to show the effects."""
_STUCK_TURN = 6
"""About what it costs to draw or pass, in pips."""
_DECISIVE = 100
_LIKELIER = 0.15
"""The least difference between two chances that is worth a word."""
_FAR_HEAVIER = 4
_FAR_FEWER = 0.75


class Reason(NamedTuple):
    name: str
    effect: float
    """In pips."""
    seat: int
    """Whom it is about."""
    numbers: tuple[int, ...] = ()
    """Numbers on tiles that it names."""
    counts: tuple[int, int] = (0, 0)
    """What it counts, for the good move and for the bad."""
    good: str = ""
    bad: str = ""


def reasons(view: DominoView, good: str, bad: str) -> list[Reason]:
    """The weightiest first, and at most one for each kind of effect."""
    trial = Trial(view, (good, bad), Random(0))
    trial.play(_GUESSES)
    pair = _Comparison(trial, good, bad)
    kinds = pair.blocking(), pair.hindering(), pair.helping(), pair.going_on(), pair.shedding()
    found = [reason._replace(good=good, bad=bad) for kind in kinds if (reason := next(kind, None))]
    return sorted(found, key=lambda reason: -reason.effect)


class _Comparison:
    """Each kind of effect with the facts that would explain it, the most telling first."""

    def __init__(self, trial: Trial, good: str, bad: str) -> None:
        self.trial, self.view, self.me = trial, trial.view, trial.view.seat
        self.moves = good, bad
        found = traits(trial.view)
        self.good, self.bad = found[good], found[bad]

    def blocking(self) -> Iterator[Reason]:
        good, bad = self.moves
        if self.good.blocks == self.bad.blocks:
            return
        move, wins = (good if self.good.blocks else bad), self.trial.wins
        if wins(good) - wins(bad) >= _LIKELIER and (wins(move) > 0.5) == self.good.blocks:
            left = pips(without(self.view.hand, LAYS[move]))
            name = "block" if self.good.blocks else "blocked"
            yield Reason(name, _DECISIVE, self.me, counts=(left, left))

    def hindering(self) -> Iterator[Reason]:
        good, bad, trial = self.good, self.bad, self.trial
        rivals = set(others(self.me, self.view.seats)) - {self.view.options.partner(self.me)}
        effects = {rival: -self._relief(rival) for rival in rivals if self._ease(rival) < 0}
        if trial.danger(self.moves[1]) - trial.danger(self.moves[0]) >= THREAT:
            effects[next_seat(self.view)] = _DECISIVE
        for rival, effect in sorted(effects.items(), key=lambda item: -item[1]):
            lacked, instead = (among(m.ends, trial.evidence.lacked(rival)) for m in (good, bad))
            if len(lacked) > len(instead):
                yield Reason("lacked", effect, rival, tuple(sorted(set(lacked))))
            scarce = Reason("scarce", effect, rival, counts=(good.unseen_fits, bad.unseen_fits))
            if good.unseen_fits < _FAR_FEWER * bad.unseen_fits:
                yield scarce
            for held, missing in self._leanings(rival, bad.ends, good.ends):
                yield Reason("leaning", effect, rival, (held, missing))
            if good.unseen_fits < bad.unseen_fits:
                yield scarce

    def helping(self) -> Iterator[Reason]:
        good, bad, partner = self.good, self.bad, self.view.options.partner(self.me)
        if partner is None or self._ease(partner) <= 0:
            return
        effect = self._relief(partner)
        if len(good.partner_lacked_ends) < len(bad.partner_lacked_ends):
            yield Reason("partner", effect, partner, tuple(sorted(set(bad.partner_lacked_ends))))
        for held, missing in self._leanings(partner, good.ends, bad.ends):
            yield Reason("partner-leaning", effect, partner, (held, missing))

    def going_on(self) -> Iterator[Reason]:
        good, bad, effect = self.good, self.bad, self._relief(self.me)
        if good.reserved_ends and not bad.reserved_ends:
            yield Reason("reserved", effect, self.me, good.reserved_ends[:1])
        if good.double and not bad.double:
            yield Reason("double", max(effect, self._saving() / 2), self.me)
        kept, left = (set(chain(*without(self.view.hand, LAYS[move]))) for move in self.moves)
        if good.own_fits > bad.own_fits + (len(kept) > len(left)):
            yield Reason("follow", effect, self.me, counts=(good.own_fits, bad.own_fits))
        if len(kept) > len(left):
            yield Reason("variety", effect, self.me, tuple(sorted(kept - left)))
        ways_back = self._leading(good.ends, kept), self._leading(bad.ends, left)
        if ways_back[0] > ways_back[1]:
            yield Reason("way-back", effect, self.me, counts=ways_back)

    def shedding(self) -> Iterator[Reason]:
        if (more := self.good.pips - self.bad.pips) > 1:
            # The rest of what is saved comes from drawing less, or from going out.
            effect = min(self._saving(), more / 2) if more >= _FAR_HEAVIER else 0
            yield Reason("heavy", effect, self.me, counts=(self.good.pips, self.bad.pips))

    def _relief(self, seat: int) -> float:
        good, bad = self.moves
        return _STUCK_TURN * (self.trial.stuck(seat, bad) - self.trial.stuck(seat, good))

    def _saving(self) -> float:
        good, bad = self.moves
        return self.trial.pips_left(bad) - self.trial.pips_left(good)

    def _leading(self, ends: Ends, numbers: set[int]) -> int:
        """How many unseen tiles would turn one of `ends` into one of `numbers`."""
        unseen = tiles_in(self.trial.evidence.unseen)
        return sum(any(way[1] in numbers for way in ways(tile, ends)) for tile in unseen)

    def _ease(self, seat: int) -> float:
        good, bad = self.moves
        return self.trial.answers(seat, good) - self.trial.answers(seat, bad)

    def _leanings(self, seat: int, easy: Ends, hard: Ends) -> Iterator[tuple[int, int]]:
        """An end that `seat` is likelier to hold, and one that it is likelier to lack."""
        for held in sorted(set(easy) - set(hard)):
            for missing in sorted(set(hard) - set(easy)):
                if (
                    self.trial.holds(seat, (held,)) - self.trial.holds(seat, (missing,))
                    >= _LIKELIER
                ):
                    yield held, missing
