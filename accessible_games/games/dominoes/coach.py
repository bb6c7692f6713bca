"""Domino in the review."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from random import Random
from threading import Event
from typing import Any

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.engine.rules import KnownStep, Resigned
from accessible_games.games.coach import Luck
from accessible_games.games.dominoes.bots import fortune
from accessible_games.games.dominoes.bots.guessing import possible_deals
from accessible_games.games.dominoes.bots.reasons import reasons
from accessible_games.games.dominoes.bots.tilesets import tiles_in
from accessible_games.games.dominoes.bots.trial import round_worth, worths
from accessible_games.games.dominoes.explanation import in_hindsight
from accessible_games.games.dominoes.rules import State
from accessible_games.games.dominoes.rules.events import DominoView, Drew, Laid
from accessible_games.games.dominoes.rules.tiles import (
    DRAW,
    LAYS,
    PASS,
    notation,
    sorted_hand,
    turned,
)
from accessible_games.games.dominoes.words.phrases import end_numbers, side_by_side, tile_name

_LEAST_EFFECT = 0.3
"""In pips. A fact with less is true, but not why the move was better."""
_SECOND_REASON = 0.6
"""It is told if it has this much of the first one's effect."""


class DominoCoach:
    def move(self, view: DominoView, events: Sequence[Any]) -> str:
        first = events[0]
        if isinstance(first, Laid):
            return notation(first.tile)
        return DRAW if isinstance(first, Drew) else PASS

    def worth(
        self, view: DominoView, moves: Sequence[str], random: Random, stop: Event
    ) -> Mapping[str, float]:
        return worths(view, moves, random)

    def place(self, words: Wording, view: DominoView) -> Line:
        if not view.chain:
            return words.line("domino-review-opening", round=view.round)
        return words.line(
            "domino-review-place", round=view.round, ends=end_numbers(words, view.ends)
        )

    def mistake(self, words: Wording, view: DominoView, played: str, better: str) -> list[Line]:
        why = _why(words, view, better, played)
        return why and [*_both_moves(words, played, "domino-review-better", better), *why]

    def praise(self, words: Wording, view: DominoView, played: str, worse: str) -> list[Line]:
        why = _why(words, view, played, worse)
        return why and [*_both_moves(words, played, "domino-review-worse", worse), *why]

    def luck(self, words: Wording, log: Sequence[KnownStep]) -> Iterator[Luck]:
        """Only what went the way of its round, and it weighs as that round's points do."""
        last: DominoView = log[-1].view
        for number, view, seat, surprise in self._surprises(log):
            stakes = round_worth(last.results[view.round - 1].points, view.seat, view.options)
            if (stakes > 0) == (surprise.welcome == (seat == view.seat)):
                lines = _surprise_lines(words, view, seat, surprise)
                yield Luck(number, stakes * (1 - surprise.chance) / 2, lines)

    def imagine(self, view: DominoView, random: Random) -> State:
        guess = next(possible_deals(view, random))
        return State(
            hands=tuple(sorted_hand(tiles_in(hand)) for hand in guess.hands),
            stock=tuple(tile for each in guess.stock for tile in tiles_in(each)),
            chain=view.chain,
            turn=view.seat,
            options=view.options,
            results=view.results,
            history=view.history,
            drawn=view.drawn,
            cleared=view.cleared,
        )

    def _surprises(
        self, log: Sequence[KnownStep]
    ) -> Iterator[tuple[int, DominoView, int, fortune.Surprise]]:
        """In the seat's deals and turns, and in the turns that answered them, of finished rounds.

        Each comes with the seat's own step, the view before it came about, and whom it befell.
        """
        me, finished = log[0].view.seat, len(log[-1].view.results)
        steps = [
            (before.view, step)
            for before, step in pairwise(log)
            if before.view.round <= finished and not isinstance(step.events[0], Resigned)
        ]
        for _, of_round in groupby(steps, key=lambda each: each[0].round):
            own: list[int] = []
            for seat, of_turn in groupby(of_round, key=lambda each: each[0].to_move):
                turn = list(of_turn)
                view, moves = turn[0][0], [self.move(view, step.events) for view, step in turn]
                if seat == me:
                    found = [*(() if own else fortune.in_deal(view))]
                    own = [step.number for _, step in turn]
                    found += fortune.in_turn(view, seat, moves)
                    yield from ((own[0], view, seat, each) for each in found)
                elif own and seat == (me + 1) % view.seats:
                    yield from (
                        (own[-1], view, seat, s) for s in fortune.in_turn(view, seat, moves)
                    )


def _both_moves(words: Wording, played: str, key: str, other: str) -> list[Line]:
    same_tile = LAYS[played] == turned(LAYS[other])
    first, second = (
        words.line(name, True, tile=tile_name(words, tile), at=tile[0], turned=same_tile)
        for name, tile in (("domino-review-played", LAYS[played]), (key, LAYS[other]))
    )
    return side_by_side(words, first, second)


def _why(words: Wording, view: DominoView, good: str, bad: str) -> list[Line]:
    """Empty if nothing that the player could see tells the two apart."""
    found = reasons(view, good, bad)
    if not found or found[0].effect < _LEAST_EFFECT:
        return []
    told = [each for each in found[:2] if each.effect >= _SECOND_REASON * found[0].effect]
    lines = []
    if nearly_out := [r.seat for r in told if r.seat != view.seat and view.held[r.seat] == 1]:
        lines.append(words.line("domino-why-one-left", who=Person(nearly_out[0])))
        # The threat goes before any other reason but a block, which ends it for good.
        told = [next(r for r in told if r.seat == nearly_out[0] or r.name == "block")]
    return lines + [line for reason in told for line in in_hindsight(words, reason)]


def _surprise_lines(
    words: Wording, view: DominoView, seat: int, surprise: fortune.Surprise
) -> list[Line]:
    name, _, chance, count, number = surprise
    lines = [
        words.line(f"domino-review-{name}", True, who=Person(seat), count=count, number=number)
    ]
    if name not in ("doubles", "suit"):
        fits, hidden = fortune.hidden_fits(view)
        ends = end_numbers(words, view.ends)
        lines.append(words.line("domino-review-hidden", True, fits=fits, hidden=hidden, ends=ends))
    return [*lines, words.line("domino-review-odds", True, cases=round(1 / chance))]
