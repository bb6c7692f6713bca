"""The rules of Mau-Mau. There are no official ones, so all are house rules."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from accessible_games.engine.chance import Chance
from accessible_games.engine.rules import (
    LISTENER,
    SECRET,
    Barrier,
    IllegalMove,
    MalformedMove,
    Outcome,
    Rules,
    others,
    with_seat,
)
from accessible_games.games.cards.rules import PACK, SUIT_NAMES, Card, Cards, by_suit, without
from accessible_games.games.mau_mau.rules.events import (
    Dealt,
    Demand,
    Draw,
    Drew,
    MauMauEvent,
    MauMauView,
    Options,
    Passed,
    Played,
    Result,
    RoundEnded,
)

DRAW, PASS = "draw", "pass"
PLAYS = {f"play {card}": (card, "") for card in PACK} | {
    f"play {s}J {name}": (f"{s}J", wish) for s in SUIT_NAMES for wish, name in SUIT_NAMES.items()
}
"""By move, the card and the suit that it wishes."""
PENALTY = 2
POINTS = {"7": 7, "8": 8, "9": 9, "T": 10, "J": 20, "Q": 3, "K": 4, "A": 11}

_HAND = 5
_REMEMBERED_DRAWS = 12


class State(Struct, frozen=True):
    hands: tuple[Cards, ...]
    stock: Cards
    demand: Demand
    turn: int
    round: int
    results: tuple[Result, ...]
    options: Options
    pile: Cards = ()
    drawn: Card | None = None
    draws: tuple[Draw, ...] = ()

    @property
    def scores(self) -> tuple[int, ...]:
        seats = range(len(self.hands))
        return tuple(sum(result.points[seat] for result in self.results) for seat in seats)

    def after(self, steps: int) -> int:
        return (self.turn + steps) % len(self.hands)


_Step = tuple[State, list[MauMauEvent]]


class MauMau(Rules[Options, State, MauMauView, MauMauEvent]):
    name = "mau-mau"
    seats = range(2, 6)
    has_secrets = True
    options_type = Options
    view_type = MauMauView
    event_type = MauMauEvent

    def start(self, seats: int, options: Options, chance: Chance) -> _Step:
        return _deal(seats, options, (), chance)

    def to_move(self, state: State) -> int:
        return state.turn

    def legal_moves(self, state: State) -> tuple[str, ...]:
        cards = self.view(state, state.turn).fitting
        may_draw = not state.drawn and (state.stock or state.pile)
        plays = (move for card in cards for move in plays_of(card, state.options))
        return (*plays, DRAW if may_draw else PASS)

    def play(self, state: State, move: str, chance: Chance) -> _Step:
        if move not in (*PLAYS, DRAW, PASS):
            raise MalformedMove(f"a move is like 'play H7', 'play CJ hearts' or 'draw': {move!r}")
        if move not in (legal := self.legal_moves(state)):
            raise IllegalMove(f"cannot {move}; possible: {', '.join(legal)}")
        if move == PASS:
            return replace(state, turn=state.after(1), drawn=None), [Passed(state.turn)]
        return _draw(state, chance) if move == DRAW else _lay(state, *PLAYS[move])

    def proceed(self, state: State, chance: Chance) -> _Step | None:
        if len(state.results) < state.round:
            return None
        return _deal(len(state.hands), state.options, state.results, chance)

    def outcome(self, state: State) -> Outcome | None:
        if len(state.results) < state.options.rounds:
            return None
        scores = state.scores
        winners = tuple(seat for seat, score in enumerate(scores) if score == min(scores))
        losers = tuple(seat for seat in range(len(scores)) if seat not in winners)
        return Outcome(winners, losers, "points", points=tuple(-score for score in scores))

    def view(self, state: State, seat: int) -> MauMauView:
        return MauMauView(
            hand=() if seat == LISTENER else state.hands[seat],
            demand=state.demand,
            pile=state.pile,
            stock=len(state.stock),
            held=tuple(map(len, state.hands)),
            drawn=state.drawn if seat == state.turn else None,
            draws=state.draws,
            round=state.round,
            scores=state.scores,
            results=state.results,
            options=state.options,
        )

    def overheard(self, events: Sequence[MauMauEvent]) -> Sequence[MauMauEvent]:
        return list(dict.fromkeys(map(_public, events)))

    def barrier(self, event: MauMauEvent, seat: int) -> Barrier | None:
        return None if isinstance(event, Played | Passed) and event.seat == seat else SECRET


def plays_of(card: Card, options: Options) -> tuple[str, ...]:
    if options.wishes(card):
        return tuple(f"play {card} {name}" for name in SUIT_NAMES.values())
    return (f"play {card}",)


def _public(event: MauMauEvent) -> MauMauEvent:
    if isinstance(event, Dealt):
        return replace(event, hand=(), audience=None)
    return replace(event, cards=(), audience=None) if isinstance(event, Drew) else event


def _deal(seats: int, options: Options, results: tuple[Result, ...], chance: Chance) -> _Step:
    pack, number = chance.shuffled(PACK), len(results) + 1
    hands = tuple(by_suit(pack[_HAND * seat :][:_HAND]) for seat in range(seats))
    top, *stock = pack[_HAND * seats :]
    state = State(hands, tuple(stock), Demand(top), len(results) % seats, number, results, options)
    return state, [Dealt(number, top, hand, audience=(seat,)) for seat, hand in enumerate(hands)]


def _draw(state: State, chance: Chance) -> _Step:
    seat, demand = state.turn, state.demand
    count = demand.penalty or 1
    if shuffled := len(state.stock) < count:
        state = replace(state, stock=state.stock + chance.shuffled(state.pile), pile=())
    cards = by_suit(state.stock[:count])
    state = replace(
        state,
        hands=with_seat(state.hands, seat, by_suit(state.hands[seat] + cards)),
        stock=state.stock[count:],
        demand=replace(demand, penalty=0),
        turn=state.after(1) if demand.penalty else seat,
        drawn=None if demand.penalty else cards[0],
        draws=(*state.draws, Draw(seat, demand, len(cards)))[-_REMEMBERED_DRAWS:],
    )
    drew = Drew(seat, len(cards), cards, shuffled, audience=(seat,))
    return state, [drew, replace(drew, cards=(), audience=others(seat, len(state.hands)))]


def _lay(state: State, card: Card, wish: str) -> _Step:
    seat, options, draws = state.turn, state.options, state.draws
    hand = without(state.hands[seat], card)
    skipped = state.after(1) if options.skips(card) and hand else None
    penalty = state.demand.penalty + PENALTY if options.punishes(card) and hand else 0
    state = replace(
        state,
        hands=with_seat(state.hands, seat, hand),
        pile=(*state.pile, state.demand.top),
        demand=Demand(card, wish, penalty),
        turn=state.after(1 + options.skips(card)),
        drawn=None,
        draws=(*draws[:-1], replace(draws[-1], kept=0)) if state.drawn else draws,
    )
    played = Played(seat, card, wish, len(hand), skipped)
    if hand:
        return state, [played]
    points = tuple(sum(POINTS[card[1]] for card in hand) for hand in state.hands)
    ended = RoundEnded(state.round, Result(seat, state.hands, points))
    return replace(state, results=(*state.results, ended.result)), [played, ended]
