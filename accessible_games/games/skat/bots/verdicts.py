"""What a seat's moves were worth, for the review, and why one was worse than another."""

from collections.abc import Sequence
from copy import copy
from itertools import permutations
from random import Random

from msgspec.structs import replace

from accessible_games.games.cards.rules import PACK
from accessible_games.games.skat.bots import plan_faults
from accessible_games.games.skat.bots.card_faults import Try, card_fault, threat
from accessible_games.games.skat.bots.prospects import (
    THOROUGH,
    Care,
    Prospect,
    appraise,
    best_move,
    compare,
)
from accessible_games.games.skat.bots.remarks import Remark, tenths
from accessible_games.games.skat.bots.solver import Candidate, Effort, NoSolver, fates
from accessible_games.games.skat.rules import DOUBLINGS, bid_of
from accessible_games.games.skat.rules.contracts import RICH, eyes
from accessible_games.games.skat.rules.events import SkatView
from accessible_games.games.skat.rules.outlook import unseen

_DEEP = Care(Effort(256, 400_000, 12), Effort(320, 1_000_000, 21))
_LOOKS = (
    (Care(Effort(16), Effort(16, 15_000, 15)), 0.5),
    (THOROUGH, 0.7),
    (_DEEP, 0),
)
"""Each with the spread from the best move to the worst that calls for the next. The last is for
two moves only."""
_NOTABLE = 18
"""The least loss of expected points that is worth telling."""
_NOTABLE_BID = 40
"""More, since the prospects of a bid assume that everyone else passes."""
_THREAT = 1.1
_TIE_BREAK = 0.02
"""The share of instinct in a card's worth."""
_FATE_SAMPLES = 200
_FATE_TENTHS = 3
"""The least difference in a card's fate that counts as a reason."""


def worths(view: SkatView, moves: Sequence[str], random: Random) -> dict[str, float]:
    """See `Coach.worth`. Two moves far apart stay unjudged unless there is a reason to give."""
    tries = {move: Try(view, move[-2:]) for move in moves if move.startswith("play")}
    threats = [pair for pair in permutations(tries, 2) if threat(*map(tries.__getitem__, pair))]
    try:
        values = _sampled(view, moves, random)
    except NoSolver:
        plain = threats or [p for p in permutations(moves, 2) if plan_faults.glaring(view, *p)]
        bad, good = ({pair[side] for pair in plain} for side in (0, 1))
        return {move: -1 if move in bad else (move in good) / 10 for move in moves} if plain else {}
    for worse, better in threats:
        if values[worse] < values[better] < values[worse] + 1:
            values[worse] = values[better] - _THREAT
    worse, *others, better = sorted(moves, key=values.__getitem__)
    if not others and values[better] - values[worse] >= 1 and not fault(view, worse, better):
        return {}
    return values


def fault(view: SkatView, worse: str, better: str) -> list[Remark]:
    """A player's reason against the one move and for the other. Empty if none tells them apart."""
    tries = [Try(view, move[-2:]) for move in (worse, better) if move.startswith("play")]
    if tries[1:] and (remarks := card_fault(*tries)):
        return remarks
    try:
        return _judged(view, worse, better)
    except NoSolver:
        return plan_faults.glaring(view, worse, better)


def _sampled(view: SkatView, moves: Sequence[str], random: Random) -> dict[str, float]:
    """A list has over a hundred choices, so only a doubt earns a closer look."""
    if len(moves) < len(view.moves):
        return _scaled(view, compare(view, moves, random, _DEEP))
    jumps = view.moves[1:-1] if view.deal.phase == "bidding" else ()
    plain = replace(view, moves=tuple(move for move in view.moves if move not in jumps))
    for care, doubt in _LOOKS[: None if len(moves) == 2 else -1]:
        prospects = appraise(plain, copy(random), care)
        values = _scaled(view, prospects)
        if care is THOROUGH and (hinted := best_move(prospects)) not in DOUBLINGS:
            # Whoever practises from a mistake should get the better move as the hint.
            values[hinted] = max(values[m] for m in values if m not in DOUBLINGS) + _TIE_BREAK / 2
        if max(values.values()) - min(values.values()) < doubt:
            break
    # Jumps are many, and hardly anyone makes one. Each is doubted until it is asked about.
    return values | {
        jump: values[moves[0]] - 1 - (bid_of(view.deal, jump) - view.deal.bid) / _NOTABLE_BID
        for jump in jumps
    }


def _scaled(view: SkatView, prospects: dict[str, Prospect]) -> dict[str, float]:
    unit = _NOTABLE_BID if view.deal.phase == "bidding" else _NOTABLE
    values = {
        move: (each.points + _TIE_BREAK * (each.merit - each.points)) / unit
        for move, each in prospects.items()
    }
    for word in values.keys() & DOUBLINGS:
        # A doubling that is merely possible must not stand in for the best card.
        best = max(value for move, value in values.items() if move != word)
        if values[word] < best + 1 or not plan_faults.is_fit_to_double(view, prospects[word]):
            values[word] = min(values[word], best - _TIE_BREAK)
    return values


def _judged(view: SkatView, worse: str, better: str) -> list[Remark]:
    deal = view.deal
    if deal.phase == "bidding":
        return plan_faults.bid_fault(view, worse, better)
    if deal.contract:
        if worse in DOUBLINGS or better in DOUBLINGS:
            return plan_faults.doubling_fault(view)
        return _fate(view, [Candidate(deal.contract, (move[-2:],)) for move in (worse, better)])
    plans = plan_faults.prospects_of(view, worse, better)
    options = [Candidate(plan.contract, plan.discards) for plan in plans if plan.contract]
    if deal.phase == "discarding":
        remarks = plan_faults.discard_fault(view, worse[-2:], better[-2:], *plans)
    else:
        remarks = plan_faults.game_fault(view, *plans)
    return remarks or _fate(view, options)


def _fate(view: SkatView, options: Sequence[Candidate]) -> list[Remark]:
    """The Ass or Zehn whose fate the choice changes most. In Null, the card that is caught."""
    deal, kind = view.deal, options[0].contract.kind
    if (kind == "null") != (options[1].contract.kind == "null") or deal.phase == "skat":
        return []
    declares = deal.declarer == view.seat
    worse, better = fates(view, options, _FATE_SAMPLES)
    if not deal.contract:
        worse, better = (
            fate | dict.fromkeys(option.cards, float(kind != "null"))
            for fate, option in zip((worse, better), options, strict=True)
        )
    if kind == "null":
        cards = view.hand if declares else unseen(view)
    else:
        cards = tuple(card for card in PACK if eyes([card]) >= RICH)
    # Whether the seat wants the card to end where `fates` counts it.
    wanted = declares != (kind == "null")
    card = (max if wanted else min)(cards, key=lambda card: better[card] - worse[card])
    good, bad = (tenths(fate[card] if wanted else 1 - fate[card]) for fate in (better, worse))
    if good - bad < _FATE_TENTHS:
        return []
    names = {"null": "fate-caught" if declares else "fate-catches", "ramsch": "fate-stuck"}
    about = Remark(names.get(kind, "fate"), cards=(card,), seat=deal.declarer)
    return [about, Remark("fate-odds", good, bad)]
