"""Asks solver.wasm what a seat's options are worth. Its source is in tools/skat.

A process has one solver, loaded on first use, and its threads take turns.
"""

import ctypes
import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from threading import Lock
from typing import NamedTuple, get_args

from accessible_games.engine.wasm import WasmModule
from accessible_games.games.cards.rules import JACK, SUITS, Card, Cards
from accessible_games.games.skat.rules.contracts import ANNOUNCEMENTS, Contract, GameKind
from accessible_games.games.skat.rules.events import SkatView

MODULE = Path(__file__).with_name("solver.wasm")
WEIGHTS = Path(__file__).with_name("weights.zlib")

_NUMBERS = {
    card: number
    for number, card in enumerate(
        [suit + rank for suit in SUITS for rank in "789QKTA"] + [s + JACK for s in SUITS[::-1]]
    )
}
_KINDS = get_args(GameKind)
_NOBODY = -1
_TURN = Lock()


class NoSolver(Exception):
    """The module will not load on this computer."""


class Effort(NamedTuple):
    samples: int
    """How many deals to try. With none, the answer is that of a glance."""
    nodes: int = 0
    """For solving them, all together."""
    horizon: int = 0
    """Solving begins when this many cards are left."""


class Candidate(NamedTuple):
    """A card to play, or a game with its discards. It has none in Hand, or before the skat."""

    contract: Contract
    cards: Cards = ()


class Rating(NamedTuple):
    liking: float
    """For a card, how much instinct favours it."""
    chance: float
    points: float


def rate(
    view: SkatView, options: Sequence[Candidate], bid: int, effort: Effort, seed: int
) -> list[Rating]:
    """In the bidding, as if the seat got the game at `bid`. A glance gives a card only a liking."""
    done = _run(view, options, bid, effort, seed)
    return [Rating(each.liking, each.chance, each.points) for each in done]


def fates(view: SkatView, options: Sequence[Candidate], samples: int) -> list[dict[Card, float]]:
    """How often each card ends in the declarer's tricks, or in Ramsch in the seat's own."""
    done = _run(view, options, view.deal.bid, Effort(samples), 0)
    return [dict(zip(_NUMBERS, each.taken, strict=True)) for each in done]


def _run(
    view: SkatView, options: Sequence[Candidate], bid: int, effort: Effort, seed: int
) -> Sequence["_Candidate"]:
    sight = _sight(view, bid)
    with _TURN:
        if not (loaded := _load()):
            raise NoSolver
        module, job = loaded
        job.seed, job.sight, job.count = seed, sight, len(options)
        job.samples, job.nodes, job.horizon = effort
        job.options[: len(options)] = [(_bits(o.cards), _contract(o.contract)) for o in options]
        module.call("appraise")
        return [_Candidate.from_buffer_copy(each) for each in job.options[: len(options)]]


_Three = ctypes.c_int32 * 3


class _Sight(ctypes.Structure):
    """`Sight` in worlds.h."""

    _fields_ = (
        *((name, ctypes.c_int32) for name in ("seat", "declarer", "bid")),
        ("contract", _Three),
        *((name, ctypes.c_uint32) for name in ("hand", "skat", "shown")),
        *((name, _Three) for name in ("said", "refused")),
        ("count", ctypes.c_int32),
        ("plays", ctypes.c_int32 * 30),
    )


class _Candidate(ctypes.Structure):
    _fields_ = (
        ("cards", ctypes.c_uint32),
        ("contract", _Three),
        *((name, ctypes.c_float) for name in Rating._fields),
        ("taken", ctypes.c_float * len(_NUMBERS)),
    )


class _Job(ctypes.Structure):
    """`job` in solver.c."""

    _fields_ = (
        ("seed", ctypes.c_uint32),
        *((name, ctypes.c_int32) for name in Effort._fields),
        ("sight", _Sight),
        ("count", ctypes.c_int32),
        ("options", _Candidate * 512),
    )


def _bits(cards: Sequence[Card]) -> int:
    return sum(1 << _NUMBERS[card] for card in cards)


def _contract(contract: Contract) -> tuple[int, int, int]:
    return _KINDS.index(contract.kind), contract.hand, ANNOUNCEMENTS.index(contract.announced)


def _sight(view: SkatView, bid: int) -> _Sight:
    deal, place = view.deal, view.deal.players.index
    sight = _Sight(place(view.seat), _NOBODY, bid, hand=_bits(view.hand + view.skat))
    # A bid counts only if those who are still in then pass.
    sight.refused[:] = [bid + 1] * 3
    for call in deal.calls:
        (sight.refused if call.word == "pass" else sight.said)[place(call.seat)] = call.value
    if deal.contract:
        sight.contract = _contract(deal.contract)
        sight.declarer = _NOBODY if deal.declarer is None else place(deal.declarer)
        sight.hand, sight.skat, sight.shown = map(_bits, (view.hand, view.skat, view.shown))
        plays = [_NUMBERS[card] for _, card in deal.plays]
        sight.count, sight.plays[: len(plays)] = len(plays), plays
    return sight


@cache
def _load() -> tuple[WasmModule, _Job] | None:
    try:
        module = WasmModule(MODULE)
        weights = module.memory(module.call("weights_address"), module.call("weights_size"))
        memoryview(weights).cast("B")[:] = zlib.decompress(WEIGHTS.read_bytes())
        module.call("set_up")
    except Exception:
        return None
    return module, _Job.from_buffer(module.memory(module.call("job_address"), ctypes.sizeof(_Job)))
