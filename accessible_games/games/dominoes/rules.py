"""The rules of Domino."""

from collections.abc import Sequence
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from accessible_games.engine.chance import Chance
from accessible_games.engine.rules import (
    LISTENER,
    SECRET,
    Barrier,
    Event,
    IllegalMove,
    MalformedMove,
    Outcome,
    View,
    others,
)
from accessible_games.games.dominoes.tiles import (
    DRAW,
    LAYS,
    PASS,
    TILES,
    Chain,
    Ends,
    Hand,
    Tile,
    ends_of,
    extended,
    fits,
    notation,
    pips,
    sorted_hand,
    upright,
    ways,
    without,
)

T = TypeVar("T")

MOST_DRAWS = 3
ROUNDS = range(1, 13)
HAND_SIZES = {2: 7, 3: 7, 4: 5}
"""By number of seats. Four times seven would leave no start tile."""


class Options(Struct, frozen=True):
    rounds: Annotated[int, Meta(ge=ROUNDS[0], le=ROUNDS[-1])] = 4


class Deed(Struct, frozen=True):
    """A move as the whole table saw it, with the ends that it found."""

    seat: int
    move: str
    ends: Ends


class Result(Struct, frozen=True):
    """How a round ended, with the hands shown."""

    hands: tuple[Hand, ...]
    winner: int | None
    """None if the fewest pips of a blocked round are tied."""
    points: tuple[int, ...]


class State(Struct, frozen=True):
    hands: tuple[Hand, ...]
    stock: tuple[Tile, ...]
    """In the order of drawing."""
    chain: Chain
    turn: int
    rounds: int
    results: tuple[Result, ...] = ()
    history: tuple[Deed, ...] = ()
    drawn: int = 0


class DominoView(View, frozen=True):
    hand: Hand
    ends: Ends
    stock: int
    scores: tuple[int, ...]
    chain: Chain
    held: tuple[int, ...]
    """By seat, the number of tiles in the hand."""
    drawn: int
    """How many tiles the seat to move has drawn in this turn."""
    history: tuple[Deed, ...]
    """The moves of this round."""
    results: tuple[Result, ...]
    round: int
    """Counts from 1."""
    rounds: int


class Dealt(Event, frozen=True):
    """A new round, as the one seat in the audience sees it."""

    round: int
    start: Tile
    hand: Hand
    """Empty for a listener."""


class Laid(Event, frozen=True):
    seat: int
    tile: Tile
    """The touching half first."""
    left: int
    """How many tiles the seat still holds."""


class Drew(Event, frozen=True):
    seat: int
    tile: Tile | None
    """None for all but the seat itself."""
    stock: int


class Passed(Event, frozen=True):
    seat: int


class RoundEnded(Event, frozen=True):
    round: int
    result: Result
    scores: tuple[int, ...]
    """The totals, this round included."""


class MatchEnded(Event, frozen=True):
    scores: tuple[int, ...]


DominoEvent = Dealt | Laid | Drew | Passed | RoundEnded | MatchEnded
_Step = tuple[State, list[DominoEvent]]


def round_points(left: Sequence[int], winner: int | None) -> tuple[int, ...]:
    """By seat, what a round brings, given the pips left in the hands."""
    if winner is None:
        return (0,) * len(left)
    points = [-own for own in left]
    points[winner] += sum(left)
    return tuple(points)


def blocked_winner(left: Sequence[int]) -> int | None:
    """Who alone holds the fewest pips."""
    fewest = min(left)
    return left.index(fewest) if left.count(fewest) == 1 else None


class Dominoes:
    name = "domino"
    seats = range(2, 5)
    has_secrets = True
    options_type = Options
    view_type = DominoView
    event_type = DominoEvent

    def start(self, seats: int, options: Options, chance: Chance) -> _Step:
        return _deal(seats, options.rounds, (), chance)

    def to_move(self, state: State) -> int:
        return state.turn

    def legal_moves(self, state: State) -> tuple[str, ...]:
        # A player draws only while nothing fits, so after a draw no other tile can be laid.
        ends = ends_of(state.chain)
        lays = tuple(notation(way) for tile in state.hands[state.turn] for way in ways(tile, ends))
        return lays or (DRAW if state.stock and state.drawn < MOST_DRAWS else PASS,)

    def play(self, state: State, move: str, chance: Chance) -> _Step:
        self._check(state, move)
        seat = state.turn
        state = replace(state, history=(*state.history, Deed(seat, move, ends_of(state.chain))))
        if move == PASS:
            return _next_turn(state), [Passed(seat)]
        state, events = _draw(state) if move == DRAW else _lay(state, LAYS[move])
        result = _result(state, seat)
        if result is None:
            return state, events
        state = replace(state, results=(*state.results, result))
        events.append(RoundEnded(len(state.results), result, _scores(state)))
        if self.outcome(state):
            return state, [*events, MatchEnded(_scores(state))]
        state, deals = _deal(len(state.hands), state.rounds, state.results, chance)
        return state, events + deals

    def outcome(self, state: State) -> Outcome | None:
        if len(state.results) < state.rounds:
            return None
        scores = _scores(state)
        winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        losers = tuple(seat for seat in range(len(scores)) if seat not in winners)
        return Outcome(winners, losers, "points")

    def view(self, state: State, seat: int) -> DominoView:
        return DominoView(
            hand=() if seat == LISTENER else state.hands[seat],
            ends=ends_of(state.chain),
            stock=len(state.stock),
            scores=_scores(state),
            chain=state.chain,
            held=tuple(map(len, state.hands)),
            drawn=state.drawn,
            history=state.history,
            results=state.results,
            round=min(len(state.results) + 1, state.rounds),
            rounds=state.rounds,
        )

    def overheard(self, events: Sequence[DominoEvent]) -> Sequence[DominoEvent]:
        # The seats' accounts of a deal or a draw differ only in their secrets.
        return list(dict.fromkeys(map(_public, events)))

    def barrier(self, event: DominoEvent, seat: int) -> Barrier | None:
        # Every other event shows a tile that was hidden, or what another hand lacks.
        harmless = isinstance(event, Laid | Passed) and event.seat == seat
        return None if harmless else SECRET

    def _check(self, state: State, move: str) -> None:
        if move not in LAYS and move not in (DRAW, PASS):
            raise MalformedMove(f"a move is like '6-3', {DRAW!r} or {PASS!r}, not {move!r}")
        legal = self.legal_moves(state)
        if move in legal:
            return
        if move in LAYS and upright(LAYS[move]) not in state.hands[state.turn]:
            why = "the tile is not in the hand"
        elif move in LAYS:
            why = f"its first half is neither of the ends {ends_of(state.chain)}"
        elif legal[0] in LAYS:
            why = "a tile fits"
        else:
            why = "a draw is left" if move == PASS else "no draw is left"
        raise IllegalMove(f"cannot play {move}: {why}; possible: {', '.join(legal)}")


def _public(event: DominoEvent) -> DominoEvent:
    if isinstance(event, Dealt):
        return replace(event, hand=(), audience=None)
    if isinstance(event, Drew):
        return replace(event, tile=None, audience=None)
    return event


def _deal(seats: int, rounds: int, results: tuple[Result, ...], chance: Chance) -> _Step:
    starts = [tile for tile in TILES if tile[0] != tile[1]]
    start = starts[chance.below(len(starts))]
    tiles, size = chance.shuffled(without(TILES, start)), HAND_SIZES[seats]
    hands = tuple(sorted_hand(tiles[seat * size : (seat + 1) * size]) for seat in range(seats))
    state = State(hands, tiles[seats * size :], (start,), len(results) % seats, rounds, results)
    number = len(results) + 1
    return state, [Dealt(number, start, hand, audience=(seat,)) for seat, hand in enumerate(hands)]


def _draw(state: State) -> _Step:
    seat, tile, stock = state.turn, state.stock[0], state.stock[1:]
    hands = _with(state.hands, seat, sorted_hand((*state.hands[seat], tile)))
    return replace(state, hands=hands, stock=stock, drawn=state.drawn + 1), [
        Drew(seat, tile, len(stock), audience=(seat,)),
        Drew(seat, None, len(stock), audience=others(seat, len(hands))),
    ]


def _lay(state: State, tile: Tile) -> _Step:
    seat = state.turn
    hand = without(state.hands[seat], tile)
    after = replace(state, hands=_with(state.hands, seat, hand), chain=extended(state.chain, tile))
    return _next_turn(after), [Laid(seat, tile, len(hand))]


def _next_turn(state: State) -> State:
    return replace(state, turn=(state.turn + 1) % len(state.hands), drawn=0)


def _result(state: State, mover: int) -> Result | None:
    """The round's result, if the last move has ended it."""
    ends = ends_of(state.chain)
    blocked = not state.stock and not any(fits(tile, ends) for hand in state.hands for tile in hand)
    if state.hands[mover] and not blocked:
        return None
    left = [pips(hand) for hand in state.hands]
    # An empty hand wins even against a lone 0:0.
    winner = blocked_winner(left) if state.hands[mover] else mover
    return Result(state.hands, winner, round_points(left, winner))


def _scores(state: State) -> tuple[int, ...]:
    return tuple(
        sum(result.points[seat] for result in state.results) for seat in range(len(state.hands))
    )


def _with(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])
