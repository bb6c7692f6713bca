"""The rules of Skat, by the Internationale Skatordnung."""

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
)
from accessible_games.games.cards.rules import PACK, Card, Cards, without
from accessible_games.games.skat.rules import scoring
from accessible_games.games.skat.rules.contracts import (
    Contract,
    contracts,
    eyes,
    highest,
    playable,
    ranked,
)
from accessible_games.games.skat.rules.deal import Call, Deal, Trick
from accessible_games.games.skat.rules.events import (
    Called,
    DealEnded,
    Dealt,
    Declared,
    Discarded,
    Doubled,
    LeftSkat,
    ListEnded,
    Played,
    SkatEvent,
    SkatView,
    TookSkat,
    TrickTaken,
    WonBidding,
)
from accessible_games.games.skat.rules.options import Options
from accessible_games.games.skat.rules.scoring import BIDS, TRICKS, Result

DOUBLINGS = ("kontra", "re")
_NOTATION = {
    *("hold", "pass", "take", "hand", *DOUBLINGS),
    *(f"bid {value}" for value in BIDS),
    *(f"{verb} {card}" for verb in ("discard", "play") for card in PACK),
    *(contract.move for contract in contracts(hand=True)),
}


class State(Struct, frozen=True):
    hands: tuple[Cards, ...]
    skat: Cards
    deal: Deal
    options: Options
    results: tuple[Result, ...]
    scores: tuple[int, ...]


_Step = tuple[State, list[SkatEvent]]


class Skat(Rules[Options, State, SkatView, SkatEvent]):
    name = "skat"
    seats = range(3, 5)
    has_secrets = True
    options_type = Options
    view_type = SkatView
    event_type = SkatEvent

    def start(self, seats: int, options: Options, chance: Chance) -> _Step:
        pack = tuple(options.pack.split(".")) if options.pack else chance.shuffled(PACK)
        # Views hold the options, and the pack would show them every hand.
        return _deal(pack, replace(options, pack=""), (), (0,) * seats)

    def to_move(self, state: State) -> int:
        return state.deal.turn

    def legal_moves(self, state: State) -> tuple[str, ...]:
        deal, hand = state.deal, state.hands[state.deal.turn]
        match deal.phase:
            case "bidding":
                return (*_offers(deal), "pass")
            case "skat":
                return ("take", "hand")
            case "discarding":
                return tuple(f"discard {card}" for card in hand)
            case "declaring":
                return tuple(contract.move for contract in declarable(deal))
        cards = tuple(f"play {card}" for card in playable(hand, deal.trick.cards, deal.kind))
        return (*cards, *_doublings(deal)) if state.options.kontra else cards

    def play(self, state: State, move: str, chance: Chance) -> _Step:
        if move not in _NOTATION:
            raise MalformedMove(
                f"a move is like 'bid 18', 'declare grand' or 'play CJ', not {move!r}"
            )
        if move not in (legal := self.legal_moves(state)):
            raise IllegalMove(f"cannot {move}; possible: {', '.join(legal)}")
        deal, seat = state.deal, state.deal.turn
        match move.split():
            case ["bid" | "hold" | "pass" as word, *_]:
                return _call(state, Call(seat, word, bid_of(deal, move)))
            case ["take"]:
                return _take(state, seat)
            case ["hand"]:
                return _with(state, phase="declaring"), [LeftSkat(seat)]
            case ["discard", card]:
                return _discard(state, seat, card)
            case ["declare", *_]:
                return _declare(state, declared(deal, move))
            case ["play", card]:
                return _play(state, seat, card)
        return _with(state, doublers=(*deal.doublers, seat)), [Doubled(seat, move)]

    def proceed(self, state: State, chance: Chance) -> _Step | None:
        if state.deal.phase != "over":
            return None
        return _deal(chance.shuffled(PACK), state.options, state.results, state.scores)

    def outcome(self, state: State) -> Outcome | None:
        if len(state.results) < state.options.deals:
            return None
        scores = state.scores
        winners = tuple(seat for seat, score in enumerate(scores) if score == max(scores))
        losers = tuple(seat for seat in range(len(scores)) if seat not in winners)
        # If nobody is ahead of anyone, as when a single deal is passed out, nobody has won.
        return Outcome(winners if losers else (), losers, "points", points=scores)

    def view(self, state: State, seat: int) -> SkatView:
        deal = state.deal
        return SkatView(
            hand=() if seat == LISTENER else state.hands[seat],
            skat=state.skat if seat == deal.declarer and deal.took_skat else (),
            shown=_shown(state),
            deal=deal,
            scores=state.scores,
            results=state.results,
            options=state.options,
        )

    def overheard(self, events: Sequence[SkatEvent]) -> Sequence[SkatEvent]:
        # The seats' accounts of one act differ only in their secrets.
        return list(dict.fromkeys(map(_public, events)))

    def barrier(self, event: SkatEvent, seat: int) -> Barrier | None:
        # Whatever another player does tells something of their cards.
        match event:
            case WonBidding() | TrickTaken():
                return None
            case Called(Call(actor)) | LeftSkat(actor) | Discarded(actor) | Declared(actor):
                return None if actor == seat else SECRET
            case Doubled(actor) | Played(actor):
                return None if actor == seat else SECRET
        return SECRET


def asked(deal: Deal) -> int:
    """What the seat to move must hold, or bid at least. Above the highest bid, that bid."""
    if deal.awaits_answer:
        return deal.bid
    bid = deal.bid
    return next((value for value in BIDS if value > bid), bid)


def bid_of(deal: Deal, move: str) -> int:
    """The value that a move of the bidding says, holds or passes at."""
    return int(move.split()[1]) if " " in move else asked(deal)


def declared(deal: Deal, move: str) -> Contract:
    return next(contract for contract in declarable(deal) if contract.move == move)


def declarable(deal: Deal) -> tuple[Contract, ...]:
    return scoring.offered(not deal.took_skat, deal.bid)


def _offers(deal: Deal) -> list[str]:
    if deal.awaits_answer:
        return ["hold"]
    bid = deal.bid
    return [f"bid {value}" for value in (BIDS if deal.bidders[1:] else BIDS[:1]) if value > bid]


def _doublings(deal: Deal) -> tuple[str, ...]:
    """Kontra comes before one's first card, and Re before the declarer's next."""
    seat, order = deal.turn, deal.players.index
    if seat != deal.declarer:
        may = deal.declarer is not None and not deal.doublers and not deal.tricks
        return ("kontra",) if may else ()
    if len(deal.doublers) != 1:
        return ()
    return ("re",) if len(deal.tricks) == (order(seat) < order(deal.doublers[0])) else ()


def _public(event: SkatEvent) -> SkatEvent:
    match event:
        case Dealt():
            return replace(event, hand=(), audience=None)
        case TookSkat():
            return replace(event, cards=(), audience=None)
        case Discarded():
            return replace(event, card=None, audience=None)
    return event


def _half_secret(state: State, event: TookSkat | Discarded) -> list[SkatEvent]:
    rest = others(event.seat, len(state.hands))
    return [replace(event, audience=(event.seat,)), replace(_public(event), audience=rest)]


def _shown(state: State) -> Cards:
    contract, declarer = state.deal.contract, state.deal.declarer
    is_open = contract is not None and contract.announced == "ouvert"
    return state.hands[declarer] if is_open and declarer is not None else ()


def _with(state: State, **changes: object) -> State:
    return replace(state, deal=replace(state.deal, **changes))


def _holding(state: State, seat: int, hand: Cards) -> State:
    return replace(state, hands=(*state.hands[:seat], hand, *state.hands[seat + 1 :]))


def _deal(
    pack: Cards, options: Options, results: tuple[Result, ...], scores: tuple[int, ...]
) -> _Step:
    seats = len(scores)
    players = tuple((len(results) + place) % seats for place in range(3))
    deal = Deal(len(results) + 1, players, Trick(players))
    dealt = {seat: pack[TRICKS * place :][:TRICKS] for place, seat in enumerate(players)}
    hands = tuple(ranked(dealt.get(seat, ()), deal.kind) for seat in range(seats))
    return State(hands, ranked(pack[-2:], deal.kind), deal, options, results, scores), [
        Dealt(deal.number, players, hand, audience=(seat,)) for seat, hand in enumerate(hands)
    ]


def _call(state: State, call: Call) -> _Step:
    state = _with(state, calls=(*state.deal.calls, call))
    bidders, bid = state.deal.bidders, state.deal.bid
    if len(bidders) == 1 and bid:
        state = _with(state, phase="skat", declarer=bidders[0])
        return state, [Called(call), WonBidding(bidders[0], bid)]
    events: list[SkatEvent] = []
    if not bidders and state.options.ramsch:
        state, events = _declare(state, Contract("ramsch"))
    elif not bidders:
        state, events = _end(state, Result((0,) * len(state.hands), state.skat))
    return state, [Called(call), *events]


def _take(state: State, seat: int) -> _Step:
    after = _holding(state, seat, ranked(state.hands[seat] + state.skat, state.deal.kind))
    after = _with(replace(after, skat=()), phase="discarding", took_skat=True)
    return after, _half_secret(state, TookSkat(seat, state.skat))


def _discard(state: State, seat: int, card: Card) -> _Step:
    last = bool(state.skat)
    state = _holding(state, seat, without(state.hands[seat], card))
    state = _with(
        replace(state, skat=(*state.skat, card)), phase="declaring" if last else "discarding"
    )
    return state, _half_secret(state, Discarded(seat, card, last))


def _declare(state: State, contract: Contract) -> _Step:
    hands = tuple(ranked(hand, contract.kind) for hand in state.hands)
    state = _with(replace(state, hands=hands), phase="playing", contract=contract)
    return state, [Declared(state.deal.declarer, contract, _shown(state))]


def _play(state: State, seat: int, card: Card) -> _Step:
    deal = state.deal
    state = _holding(state, seat, without(state.hands[seat], card))
    trick = replace(deal.trick, cards=(*deal.trick.cards, card))
    if len(trick.cards) < len(trick.seats):
        return _with(state, trick=trick), [Played(seat, card)]
    place = trick.cards.index(highest(trick.cards, deal.kind))
    trick = replace(trick, winner=trick.seats[place])
    following = Trick(trick.seats[place:] + trick.seats[:place])
    state = _with(state, trick=following, tricks=(*deal.tricks, trick))
    events: list[SkatEvent] = []
    if not state.hands[seat] or (deal.kind == "null" and trick.winner == deal.declarer):
        state, events = _end(state, _result(state))
    return state, [Played(seat, card), TrickTaken(trick), *events]


def _result(state: State) -> Result:
    deal, declarer, seats = state.deal, state.deal.declarer, range(len(state.hands))
    contract, tricks = deal.contract, tuple(map(deal.tricks_of, seats))
    assert contract
    owner = deal.tricks[-1].winner if declarer is None else declarer
    taken = tuple(deal.eyes_of(seat) + eyes(state.skat) * (seat == owner) for seat in seats)
    if declarer is None:
        return Result(scoring.ramsch_points(taken, tricks), state.skat, contract, taken, tricks)
    cards = deal.played_by(declarer) + state.skat
    made, reckoning = scoring.judge(contract, cards, taken[declarer], tricks[declarer])
    doublings = len(deal.doublers)
    value = scoring.signed_value(made, reckoning, deal.bid) << doublings
    points = scoring.tournament_points(value, declarer, len(seats))
    return Result(
        points, state.skat, contract, taken, tricks, declarer, deal.bid, reckoning, doublings, value
    )


def _end(state: State, result: Result) -> _Step:
    scores = tuple(map(sum, zip(state.scores, result.points, strict=True)))
    state = _with(replace(state, results=(*state.results, result), scores=scores), phase="over")
    events: list[SkatEvent] = [DealEnded(state.deal.number, result, scores)]
    if len(state.results) == state.options.deals:
        events.append(ListEnded(scores))
    return state, events
