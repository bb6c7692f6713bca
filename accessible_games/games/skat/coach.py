"""What Skat tells the review. `bots/verdicts.py` and `bots/luck.py` find it, and this words it."""

from collections.abc import Mapping, Sequence
from random import Random
from threading import Event

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Value, Wording
from accessible_games.engine.rules import KnownStep
from accessible_games.games.cards.words.phrases import listed
from accessible_games.games.coach import Luck
from accessible_games.games.skat.bots.imagination import imagine
from accessible_games.games.skat.bots.luck import strokes
from accessible_games.games.skat.bots.remarks import Remark
from accessible_games.games.skat.bots.verdicts import fault, worths
from accessible_games.games.skat.hint import move_name, remark_values
from accessible_games.games.skat.rules import DOUBLINGS, State
from accessible_games.games.skat.rules.events import (
    Called,
    Declared,
    Discarded,
    Doubled,
    Played,
    SkatEvent,
    SkatView,
    TookSkat,
)
from accessible_games.games.skat.words.phrases import game_name

_OBVIOUS = {
    "discards-trump",
    "discards-ace",
    "null-lost",
    "needs-all",
    "odds-against",
    "outbids",
    "leaves",
}
"""Whoever avoids these has done nothing to be praised for."""


class SkatCoach:
    def move(self, view: SkatView, events: Sequence[SkatEvent]) -> str:
        match events[0]:
            case Called(call):
                return f"bid {call.value}" if call.word == "bid" else call.word
            case TookSkat():
                return "take"
            case Discarded(_, card):
                return f"discard {card}"
            case Declared(_, contract):
                return contract.move
            case Doubled(_, word):
                return word
            case Played(_, card):
                return f"play {card}"
        return "hand"

    def worth(
        self, view: SkatView, moves: Sequence[str], random: Random, stop: Event
    ) -> Mapping[str, float]:
        return {} if stop.is_set() else worths(view, moves, random)

    def place(self, words: Wording, view: SkatView) -> Line:
        deal = view.deal
        trick = len(deal.tricks) + 1
        return words.line(f"skat-coach-at-{deal.phase}", number=deal.number, trick=trick)

    def mistake(self, words: Wording, view: SkatView, played: str, better: str) -> Sequence[Line]:
        key = "skat-coach-better-undoubled" if played in DOUBLINGS else "skat-coach-better"
        why = _why(words, view, fault(view, played, better), played, better)
        return [*_did(words, view, played), *_about(words, key, view, better), *why]

    def praise(self, words: Wording, view: SkatView, played: str, worse: str) -> Sequence[Line]:
        remarks = [] if view.deal.phase == "bidding" else fault(view, worse, played)
        if not remarks or _OBVIOUS & {remark.name for remark in remarks} or worse in DOUBLINGS:
            return []
        instead = _about(words, "skat-coach-worse", view, worse) * (" " in played)
        return [*_did(words, view, played), *instead, *_why(words, view, remarks, worse, played)]

    def luck(self, words: Wording, log: Sequence[KnownStep]) -> list[Luck]:
        return [
            Luck(number, weight, _told(words, remarks)) for number, weight, remarks in strokes(log)
        ]

    def imagine(self, view: SkatView, random: Random) -> State:
        return imagine(view, random)


def _about(words: Wording, key: str, view: SkatView, move: str, **values: Value) -> list[Line]:
    return words.prose(key, verb=move.split()[0], move=move_name(words, view, move), **values)


def _did(words: Wording, view: SkatView, move: str) -> list[Line]:
    """A card means nothing without the game and the trick."""
    deal = view.deal
    if deal.trick.cards and move not in DOUBLINGS:
        did = _about(
            words, "skat-coach-followed", view, move, cards=listed(words, deal.trick.cards)
        )
    else:
        did = _about(words, "skat-coach-did", view, move)
    if not deal.contract:
        return did
    if deal.declarer is None:
        return [*words.prose("skat-coach-ramsch"), *did]
    game = game_name(words, deal.contract)
    return [*words.prose("skat-coach-game", who=Person(deal.declarer), game=game), *did]


def _why(
    words: Wording, view: SkatView, remarks: Sequence[Remark], worse: str, better: str
) -> list[Line]:
    names = {"worse": move_name(words, view, worse), "better": move_name(words, view, better)}
    return _told(words, remarks, team=view.deal.declarer not in (None, view.seat), **names)


def _told(words: Wording, remarks: Sequence[Remark], **values: Value) -> list[Line]:
    return [
        line
        for each in remarks
        for line in words.prose(f"skat-remark-{each.name}", **remark_values(words, each), **values)
    ]
