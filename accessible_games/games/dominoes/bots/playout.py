"""Plays a round to its end with all hands given. `schwer` spends its time here."""

from accessible_games.games.dominoes.bots.evidence import Evidence
from accessible_games.games.dominoes.bots.guessing import Guess
from accessible_games.games.dominoes.bots.junctions import Lay, worth
from accessible_games.games.dominoes.bots.tactics import UNSEEN_FIT
from accessible_games.games.dominoes.bots.tilesets import pips_in
from accessible_games.games.dominoes.rules.events import DominoView

Leftovers = tuple[tuple[int, ...], int | None]
"""The pips left by seat, and the seat that went out."""


class Playout:
    """Nobody in it sees another's hand.

    A playout that peeked would credit a move with follow-ups that nobody could find. So the
    own side goes on by all rules of thumb, and each rival by the style guessed for it.
    """

    def __init__(self, view: DominoView, evidence: Evidence) -> None:
        options, seats = view.options, range(view.seats)
        self._me = view.seat
        self._most_draws = options.draws_left(view.stock)
        self._next = [(seat + 1) % view.seats for seat in seats]
        self._ours = [options.side_of(seat) == options.side_of(view.seat) for seat in seats]
        # One more seat, which lacks nothing, stands in for a missing partner.
        self._partner = [view.seats if p is None else p for p in map(options.partner, seats)]
        self._lacked = [*map(evidence.lacked, seats), 0]
        self.stuck = [0] * view.seats
        """By seat, the turns of all playouts so far in which no tile of its hand fitted."""

    def after(self, lay: Lay, guess: Guess, last_of_equals: bool) -> Leftovers:
        """More helper functions would double the time, hence the one long loop."""
        hands, stock, lacked = guess.hands.copy(), guess.stock, self._lacked.copy()
        seat, following, drawn = self._me, self._next, 0
        drawable = len(stock) if self._most_draws else 0
        hands[seat] ^= lay.tile
        junction, unlaid = lay.then, sum(hands) + sum(stock)
        while hands[seat]:
            seat = following[seat]
            hand, fitting = hands[seat], junction.fitting
            if not hand & fitting:
                lacked[seat] |= junction.numbers
                self.stuck[seat] += 1
                for tile in stock[drawn : drawn + self._most_draws]:
                    hand |= tile
                    drawn += 1
                    if tile & fitting:
                        break
                hands[seat] = hand
                if not hand & fitting:
                    if drawn == drawable and not sum(hands) & fitting:
                        return tuple(map(pips_in, hands)), None
                    continue
            lays = junction[hand & fitting]
            lay = lays[0]
            if len(lays) > 1:
                ours, best = self._ours[seat], -1000
                casual, unseen = guess.casual[seat] and not ours, unlaid ^ hand
                next_lacked, partner_lacked = lacked[following[seat]], lacked[self._partner[seat]]
                for one in lays:
                    merit = one.pips if casual else worth(one, hand, next_lacked, partner_lacked)
                    if ours:
                        merit += UNSEEN_FIT * (unseen & one.then.fitting).bit_count()
                    if merit + last_of_equals > best:
                        best, lay = merit, one
            hands[seat] = hand ^ lay.tile
            unlaid ^= lay.tile
            junction = lay.then
        return tuple(map(pips_in, hands)), seat
