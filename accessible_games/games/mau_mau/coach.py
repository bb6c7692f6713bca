"""Mau-Mau for the review: what the strongest level makes of a move, in a player's words."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.engine.rules import KnownStep, Resigned
from accessible_games.games.cards.words.phrases import card_name, suit_name
from accessible_games.games.coach import Luck
from accessible_games.games.mau_mau.bots.appraisal import unit, worth
from accessible_games.games.mau_mau.bots.prospects import imagine, unseen
from accessible_games.games.mau_mau.bots.reasons import danger, laid, next_seat, reason
from accessible_games.games.mau_mau.hint import reason_lines
from accessible_games.games.mau_mau.rules import DRAW, PASS, PLAYS
from accessible_games.games.mau_mau.rules.events import (
    Drew,
    MauMauEvent,
    MauMauView,
    Played,
    RoundEnded,
)

_UNLIKELY = 1 / 3
_DRAWS_IN_VAIN = 3
_CARD = 0.15
"""About what one card more in the hand takes from the chance to win."""
_MOVES = {play: move for move, play in PLAYS.items()}


class MauMauCoach:
    worth = staticmethod(worth)
    imagine = staticmethod(imagine)

    def move(self, view: MauMauView, events: Sequence[MauMauEvent]) -> str:
        if isinstance(first := events[0], Played):
            return _MOVES[first.card, first.wish]
        return DRAW if isinstance(first, Drew) else PASS

    def place(self, words: Wording, view: MauMauView) -> Line:
        key = "maumau-coach-when-round" if view.options.rounds > 1 else "maumau-coach-when"
        top = card_name(words, view.top)
        return words.line(key, round=view.round, card=top)

    def mistake(self, words: Wording, view: MauMauView, played: str, better: str) -> list[Line]:
        return [
            _named(words, "did", played, better),
            _named(words, "better", better, played),
            *reason_lines(words, view, laid(view, better), laid(view, played)),
        ]

    def praise(self, words: Wording, view: MauMauView, played: str, worse: str) -> list[Line]:
        good, bad = laid(view, played), laid(view, worse)
        if not (why := reason(view, good, bad)) or why.kind in ("out", "sheds"):
            return []
        return [_named(words, "did", played, worse), *reason_lines(words, view, good, bad)]

    def luck(self, words: Wording, log: Sequence[KnownStep]) -> Iterator[Luck]:
        yield from _draws(words, log)
        for before, own, reply in zip(log, log[1:], log[2:], strict=False):
            view = before.view
            moved = not any(isinstance(step.events[0], Resigned) for step in (own, reply))
            if moved and own.mover == view.seat and reply.mover == next_seat(view):
                yield from _last_card(words, view, self.move(view, own.events), own.number, reply)


def _named(words: Wording, role: str, move: str, other: str) -> Line:
    """Of two Buben, only the wishes matter."""
    if move not in PLAYS:
        return words.line(f"maumau-coach-{role}-{move}")
    (card, wish), (_, other_wish) = PLAYS[move], PLAYS.get(other, ("", ""))
    kind = "lay" if not wish else "wish" if other_wish not in ("", wish) else "jack"
    name, suit = card_name(words, card), suit_name(words, wish or card[0])
    return words.line(f"maumau-coach-{role}-{kind}", card=name, suit=suit)


def _draws(words: Wording, log: Sequence[KnownStep]) -> Iterator[Luck]:
    """A card that fits against the odds, and several turns running with none that does."""
    in_vain, odds = 0, 1.0
    for before, step in pairwise(log):
        view, event = before.view, step.events[0]
        if any(isinstance(each, RoundEnded) for each in step.events):
            in_vain, odds = 0, 1.0
        elif step.mover != view.seat or view.drawn:
            continue
        elif not isinstance(event, Drew) or view.fitting or view.demand.penalty or event.shuffled:
            in_vain, odds = 0, 1.0
        else:
            hidden = unseen(view)
            fitting = sum(view.demand.admits(card, view.options) for card in hidden)
            chance = fitting / len(hidden)
            if step.view.fitting:
                in_vain, odds = 0, 1.0
                if chance <= _UNLIKELY:
                    drew = words.line("maumau-coach-drew", card=card_name(words, event.cards[0]))
                    told = words.line("maumau-coach-odds", count=fitting, of=len(hidden))
                    yield Luck(step.number, (1 - chance) * _CARD / unit(view), [drew, told])
                continue
            in_vain, odds = in_vain + 1, odds * (1 - chance)
            if in_vain >= _DRAWS_IN_VAIN and odds <= _UNLIKELY:
                line = words.line("maumau-coach-in-vain", count=in_vain)
                yield Luck(step.number, -(1 - odds) * in_vain * _CARD / unit(view), [line])


def _last_card(
    words: Wording, view: MauMauView, move: str, number: int, reply: KnownStep
) -> Iterator[Luck]:
    """Whether the next seat's last card fitted."""
    seat, left = next_seat(view), laid(view, move)
    if view.held[seat] > 1 or not left.rest or move == DRAW:
        return
    chance, out = danger(view, left), isinstance(reply.events[0], Played)
    fitting, hidden = len(left.answers), len(unseen(view))
    # It must be unlikely by the bare count, which is told, and by what their draws gave away.
    if all(abs(out - each) >= 1 - _UNLIKELY for each in (chance, fitting / hidden)):
        key = "maumau-coach-went-out" if out else "maumau-coach-stayed"
        odds = words.line("maumau-coach-odds", count=fitting, of=hidden)
        yield Luck(number, (chance - out) / unit(view), [words.line(key, who=Person(seat)), odds])
