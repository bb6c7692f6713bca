"""The words for a review. `bots/judging.py` has the verdicts, and `bots/fortune.py` the luck."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby, pairwise
from random import Random
from threading import Event

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Value, Wording
from accessible_games.engine.rules import KnownStep
from accessible_games.games.coach import Luck
from accessible_games.games.skull.bots.fortune import Surprise, surprise
from accessible_games.games.skull.bots.imagining import imagine
from accessible_games.games.skull.bots.judging import Judgement, is_covered
from accessible_games.games.skull.bots.odds import own_chance, read_rivals, safest_cards
from accessible_games.games.skull.hint import clue_lines, percent
from accessible_games.games.skull.rules import card_in, number_in
from accessible_games.games.skull.rules.events import (
    Bid,
    Laid,
    Lost,
    Passed,
    SkullEvent,
    SkullView,
    Turned,
)
from accessible_games.games.skull.rules.rounds import ROSE, SKULL, Round
from accessible_games.games.skull.words.phrases import face

_MOST_CLUES = 2
_FEW = 2
_SUSPECT = 0.5
_LUCK = 2
"""The weight of the impossible. It doubles when the game hangs on it."""


class SkullCoach:
    imagine = staticmethod(imagine)

    def move(self, view: SkullView, events: Sequence[SkullEvent]) -> str:
        match events[0]:
            case Laid(card=card) if card:
                return card
            case Bid(bid=bid):
                return f"bid {bid}"
            case Passed():
                return "pass"
            case Turned(owner=owner):
                return f"flip {owner}"
            case Lost(drawer=None, card=card):
                return f"discard {card}"
            case _:
                return view.moves[0]  # Of shuffled cards, one is like another.

    def worth(
        self, view: SkullView, moves: Sequence[str], random: Random, stop: Event
    ) -> Mapping[str, float]:
        judgement = Judgement(view)
        return {move: -judgement.loss(move) for move in moves}

    def place(self, words: Wording, view: SkullView) -> Line:
        return words.line("skull-news-round", number=len(view.past) + 1)

    def mistake(self, words: Wording, view: SkullView, played: str, better: str) -> Sequence[Line]:
        reasons = _Reasons(words, view)
        moves = [reasons.move("did", played), reasons.move("better", better)]
        return [*moves, *reasons.against(played, better)]

    def praise(self, words: Wording, view: SkullView, played: str, worse: str) -> Sequence[Line]:
        reasons = _Reasons(words, view)
        merits = reasons.merits(played)
        return [reasons.move("did", played), *merits] if merits else []

    def luck(self, words: Wording, log: Sequence[KnownStep]) -> Iterator[Luck]:
        rounds = (*log[-1].view.past, log[-1].view.round)
        turns = [(step.number, before.view) for before, step in pairwise(log) if before.view.moves]
        for number, own in groupby(turns, lambda turn: len(turn[1].past)):
            if found := surprise(rounds[number], list(own)):
                yield _luck(words, rounds[number], found)


def _luck(words: Wording, round: Round, found: Surprise) -> Luck:
    (number, view), challenger = found.turn, round.challenger
    own, owner = challenger == view.seat, round.shown[-1].seat
    say, who = _Reasons(words, view).say, Person(challenger)
    if round.failed:
        key = "own-skull" if owner == challenger else "skull"
        lines = [say(key, who=who, owner=Person(owner), bid=round.bid)]
        if own and round.bid_of(owner):
            lines.append(say("lured", who=Person(owner)))
        elif not own:
            lines.append(say("close", who=who))
    else:
        count = max(round.bid - round.height(challenger), 0)
        lines = [say("found", who=who, count=count) if count > 1 else say("made", who=who)]
        if not own and count and SKULL in view.stack:
            lines.append(say("sidestepped"))
        elif not own and sum(read_rivals(view)[challenger].skull) > _SUSPECT:
            lines.append(say("no-bluff"))
    lines.append(say("odds", percent=percent(found.chance)))
    weight = _LUCK * ((not round.failed) - found.chance) * (1 + round.wins[challenger])
    return Luck(number, weight if own else -weight, lines)


class _Reasons:
    def __init__(self, words: Wording, view: SkullView) -> None:
        self._words, self._view, self._round = words, view, view.round

    def say(self, key: str, **values: Value) -> Line:
        faces = {"face": face(SKULL, self._view), "rose": face(ROSE, self._view)}
        return self._words.line(f"skull-coach-{key}", False, **faces | values)

    def move(self, key: str, move: str) -> Line:
        match verb := move.partition(" ")[0]:
            case "bid":
                return self.say(f"{key}-bid", bid=number_in(move), table=self._round.table)
            case "pass":
                return self.say(f"{key}-pass")
            case "flip":
                return self.say(f"{key}-flip", who=Person(number_in(move)))
            case _:
                act = "discard" if verb == "discard" else "lay"
                return self.say(f"{key}-{act}", face=face(card_in(move), self._view))

    def against(self, move: str, better: str) -> list[Line]:
        """Why `move` is the worse of the two."""
        match Judgement(self._view).fault(move):
            case "threat":
                return self._threat(better)
            case "timid":
                return [*self._promise(number_in(better)), self._left_over()]
            case "locked":
                return [self.say(key, who=self._leader) for key in ("close", "locked")]
            case "buried":
                return [*self._promise(number_in(better)), self.say("buried")]
            case "bluff":
                return [self.say("bluff"), self._no_rescue(number_in(move)), *self._lower(better)]
            case "overbid":
                return [*self._hopeless(number_in(move)), *self._lower(better)]
            case "stack":
                stacks = number_in(better), number_in(move)
                return clue_lines(self._words, self._view, *stacks)[:_MOST_CLUES]
            case _:
                return [self.say("last-rose")]

    def merits(self, move: str) -> list[Line]:
        """The mistake that lay close at hand, and was not made."""
        view, judgement = self._view, Judgement(self._view)
        faults = {m: judgement.fault(m) for m in view.moves if judgement.loss(m) >= 1}
        if view.phase == "lay":
            return [self.say(key, who=self._leader) for key in ("close", "free")] if faults else []
        if view.phase in ("flip", "discard"):
            return next(filter(None, (self.against(other, move) for other in faults)), [])
        lowest = self._round.bid + 1
        if move == "pass":
            if self._trap_is_in_the_way():
                return [self.say("trap"), self._needs(self._round.challenger, self._round.bid)]
            return self._hopeless(lowest) if faults.get(f"bid {lowest}") == "overbid" else []
        if faults.get("pass") == "threat":
            return self._threat(move)
        if move.startswith("bid") and (is_covered(view, move) or "pass" in faults):
            bluffs = SKULL in view.stack[-number_in(move) :]
            return [] if bluffs else self._promise(number_in(move))
        return []

    @property
    def _leader(self) -> Person:
        """The viewer if they have a point, or else a rival who has."""
        seat = self._view.seat
        return Person(seat if self._view.wins[seat] else self._round.threats(seat)[0])

    def _trap_is_in_the_way(self) -> bool:
        round = self._round
        needs = round.bid - round.height(round.challenger)
        return self._view.stack[-1] == SKULL and needs > 0

    def _needs(self, seat: int, bid: int, easy: bool = False) -> Line:
        count = max(bid - self._round.height(seat), 0)
        key = "cheap" if easy and count <= _FEW else "needs"
        return self.say(key, who=Person(seat), bid=bid, count=count)

    def _threat(self, raise_: str) -> list[Line]:
        round, holder = self._round, self._round.challenger
        lines = [self.say("close", who=Person(holder)), self._needs(holder, round.bid, easy=True)]
        if SKULL in self._view.stack[-number_in(raise_) :]:
            return [*lines, self.say("sacrifice")]
        if set(round.bidders) == {holder, self._view.seat}:
            lines.append(self.say("only-you"))
        return lines

    def _owners(self, bid: int) -> list[int]:
        """Whose cards the safest way to that bid turns."""
        foreign = max(bid - len(self._view.stack), 0)
        return sorted(set(safest_cards(read_rivals(self._view), foreign)[1]))

    def _names(self, key: str, seats: Sequence[int]) -> list[Line]:
        if not seats:
            return []
        names = self._words.series([Person(seat) for seat in seats])
        return [self.say(key, names=names, count=len(seats))]

    def _promise(self, bid: int) -> list[Line]:
        view, owners = self._view, self._owners(bid)
        lines = self._names("bidders", [seat for seat in owners if self._round.bid_of(seat)])
        if owners and not lines:
            chance = own_chance(read_rivals(view), view.stack, bid)
            lines = [self.say("odds", percent=percent(chance))]
        return [self._needs(view.seat, bid, easy=True), *lines]

    def _hopeless(self, bid: int) -> list[Line]:
        round = self._round
        silent = [
            seat for seat in self._owners(bid) if not (seat in round.bidders or round.bid_of(seat))
        ]
        doubt = self._names("silent", silent) or [self.say("too-many")]
        return [self._needs(self._view.seat, bid), *doubt]

    def _lower(self, better: str) -> list[Line]:
        if not better.startswith("bid"):
            return []
        if SKULL in self._view.stack[-number_in(better) :]:
            return [self.say("small-bluff")]
        return [self._needs(self._view.seat, number_in(better), easy=True)]

    def _left_over(self) -> Line:
        if self._view.wins[self._view.seat]:
            return self.say("close", who=Person(self._view.seat))
        return self.say("left-over")

    def _no_rescue(self, bid: int) -> Line:
        """Why nobody was likely to outbid a bluff."""
        round = self._round
        rivals = [seat for seat in round.bidders if seat != self._view.seat]
        if bid == round.table:
            return self.say("no-raise")
        if len(rivals) == 1:
            return self.say("one-rival", who=Person(rivals[0]))
        foreign = bid + 1 - max(map(round.height, rivals))
        return self.say("hard-raise", count=foreign) if foreign > 1 else self.say("bluff-stands")
