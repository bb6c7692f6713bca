"""Why one card is worse than another, from what lies on the table and what has been played.

Each remark is true of the worse card and not of the better one.
"""

from collections.abc import Iterator

from accessible_games.games.cards.rules import JACK, Card, Cards, without
from accessible_games.games.skat.bots.remarks import Remark
from accessible_games.games.skat.rules.contracts import (
    ALL_EYES,
    RICH,
    TRUMP,
    above,
    below,
    eyes,
    highest,
    of_suit,
    suit_of,
)
from accessible_games.games.skat.rules.events import SkatView
from accessible_games.games.skat.rules.outlook import exposed, eyes_so_far, unseen
from accessible_games.games.skat.rules.scoring import SCHNEIDER_EYES, WINNING_EYES

_FEW_EYES = 4
"""A König's: a trick with no more is not worth a high card."""
_OUT_OF_SCHNEIDER = SCHNEIDER_EYES + 1
_SCHNEIDER = ALL_EYES - SCHNEIDER_EYES


class Try:
    """The trick as it would lie with one of the seat's cards."""

    def __init__(self, view: SkatView, card: Card) -> None:
        deal = view.deal
        self.view, self.card, self.kind = view, card, deal.kind
        self.suit, self.eyes = suit_of(card, deal.kind), eyes([card])
        self.trick = (*deal.trick.cards, card)
        self.top = highest(self.trick, deal.kind)
        self.ahead = deal.trick.seats[self.trick.index(self.top)]
        self.takes = self.top == card
        self.ours = self.is_ally(self.ahead)
        self.later = deal.trick.seats[len(self.trick) :]
        self.higher = above(card, unseen(view), deal.kind)
        self.rivals = [seat for seat in self.later if self.is_ally(seat) != self.ours]
        """Who could still win the trick for the other side."""
        self.settled = not any(self._beaters(seat) for seat in self.rivals)

    def is_ally(self, seat: int) -> bool:
        own, declarer = self.view.seat, self.view.deal.declarer
        return seat == own or declarer not in (None, own, seat)

    def may_hold(self, seat: int) -> Cards:
        view, deal = self.view, self.view.deal
        if view.shown and seat == deal.declarer:
            return view.shown
        lacks = deal.lacks(seat)
        cards = without(unseen(view), *view.shown)
        return tuple(card for card in cards if suit_of(card, self.kind) not in lacks)

    def danger(self) -> Remark | None:
        """What a player would fear. Not a trump from someone who may well have to follow."""
        for seat in self.rivals:
            led = suit_of(self.trick[0], self.kind)
            following, beaters = of_suit(self.may_hold(seat), led, self.kind), self._beaters(seat)
            if beaters and not following:
                return Remark("can-trump", seat=seat, suit=led)
            if beaters := of_suit(beaters, led, self.kind):
                name = "can-beat" if self.takes else "can-overtake"
                return Remark(name, cards=beaters[:1], seat=seat)
        return None

    def _beaters(self, seat: int) -> Cards:
        cards = self.may_hold(seat)
        return tuple(card for card in cards if highest((*self.trick, card), self.kind) == card)


def card_fault(worse: Try, better: Try) -> list[Remark]:
    """The most telling reason, if there is one."""
    if worse.kind in ("null", "ramsch"):
        reasons = _in_avoiding(worse, better)
    else:
        reasons = (_in_following if worse.trick[1:] else _in_leading)(worse, better)
    return threat(worse, better) or next(reasons, [])


def threat(worse: Try, better: Try) -> list[Remark]:
    """What this very trick is certain to decide: the game, or Schneider."""
    view, deal = worse.view, worse.view.deal
    declares = view.seat == deal.declarer
    if deal.kind == "null":
        if declares and worse.takes and worse.settled and not better.takes:
            return [Remark("null-lost")]
        if not (declares or better.ours or better.later) and worse.ours:
            return [Remark("null-spared", seat=deal.declarer)]
    if deal.kind in ("null", "ramsch") or worse.ours or not worse.settled:
        return []
    assert deal.contract
    own, theirs = eyes_so_far(view)[:: 1 if declares else -1]
    goal = _SCHNEIDER if deal.contract.announced else WINNING_EYES
    our_goal, their_goal = (goal, ALL_EYES + 1 - goal)[:: 1 if declares else -1]
    if better.ours and better.settled:
        reached = own + eyes(better.trick)
        if own < our_goal <= reached:
            return [Remark("reaches", reached)]
        if own < _OUT_OF_SCHNEIDER <= reached and theirs >= their_goal:
            return [Remark("schneider"), Remark("reaches", reached)]
    given = theirs + eyes(worse.trick)
    spared = theirs + (not (better.ours and better.settled)) * (
        eyes(better.trick) + _most_to_come(better)
    )
    if spared < their_goal <= given:
        return [Remark("concedes", given, seat=worse.ahead)]
    if spared < _SCHNEIDER <= given:
        return [Remark("schneider"), Remark("concedes", given, seat=worse.ahead)]
    return []


def _most_to_come(attempt: Try) -> int:
    """The eyes that opponents may still add to the trick."""
    seats = (seat for seat in attempt.later if not attempt.is_ally(seat))
    return sum(max(eyes([card]) for card in attempt.may_hold(seat)) for seat in seats)


def _in_following(worse: Try, better: Try) -> Iterator[list[Remark]]:
    lying, more = eyes(worse.trick[:-1]), worse.eyes - better.eyes
    danger = worse.danger()
    stake = lying + max(worse.eyes, better.eyes)
    if better.ours and not worse.ours and stake > _FEW_EYES:
        yield [Remark("leaves", stake, seat=worse.ahead)]
    if not (worse.ours or better.ours) and more > 2:
        yield [Remark("gives", worse.eyes, seat=worse.ahead)]
    if not (better.ours or better.settled) and more < -_FEW_EYES:
        yield [Remark("partner-behind", -more, seat=better.rivals[0])]
    if worse.ours and danger:
        if worse.eyes >= RICH > better.eyes:
            yield [danger, Remark("risks", worse.eyes)]
        if better.takes and not better.danger():
            yield [danger, Remark("secures")]
    if worse.ours and better.ours and more < -2:
        yield [Remark("brings" if better.takes else "smears", -more, seat=better.ahead)]
    if worse.takes and not better.takes:
        if better.ours and worse.suit == TRUMP:
            yield [Remark("overtakes", seat=better.ahead)]
        if not better.ours and lying <= _FEW_EYES and max(worse.eyes, better.eyes) < RICH:
            yield [Remark("empty", lying)]
    if worse.takes and better.takes and worse.card[1] == JACK != better.card[1]:
        yield [Remark("suffices")]
    if not (worse.takes or worse.higher) and better.higher:
        yield [Remark("throws-master", suit=worse.suit)]
    yield from _in_baring(worse, better)


def _in_leading(worse: Try, better: Try) -> Iterator[list[Remark]]:
    view, declarer = worse.view, worse.view.deal.declarer
    assert declarer is not None
    out = {card for seat in worse.rivals for card in worse.may_hold(seat)}
    theirs, own = (len(of_suit(cards, TRUMP, worse.kind)) for cards in (out, view.hand))
    if (danger := worse.danger()) and worse.eyes >= RICH > better.eyes * bool(better.danger()):
        yield [danger, Remark("risks", worse.eyes)]
    if view.seat == declarer and better.suit == TRUMP != worse.suit and theirs:
        yield [Remark("trumps-out", theirs)]
    if worse.suit == TRUMP != better.suit:
        if view.seat != declarer:
            yield [Remark("draws-for", seat=declarer)]
        elif not theirs:
            yield [Remark("none-to-draw")]
        elif own <= theirs:
            yield [Remark("short-of-trumps", own, theirs)]
    if danger and not (better.danger() or better.higher):
        yield [danger, Remark("stays-on-top", suit=better.suit)]
    if view.seat != declarer and better.suit not in (worse.suit, TRUMP):
        for seat in better.later:
            if better.suit in view.deal.lacks(seat) and worse.suit not in view.deal.lacks(seat):
                name = "forces" if seat == declarer else "partner-free"
                yield [Remark(name, seat=seat, suit=better.suit)]
    yield from _in_baring(worse, better)


def _in_baring(worse: Try, better: Try) -> Iterator[list[Remark]]:
    ten, ace = worse.card[0] + "T", worse.card[0] + "A"
    rest = without(of_suit(worse.view.hand, worse.suit, worse.kind), worse.card)
    if rest == (ten,) != (better.card,) and worse.suit != TRUMP and ace in worse.higher:
        yield [Remark("bares", cards=(ten,))]


def _in_avoiding(worse: Try, better: Try) -> Iterator[list[Remark]]:
    view, kind, declarer = worse.view, worse.kind, worse.view.deal.declarer
    out = unseen(view)
    if declarer not in (None, view.seat):
        assert declarer is not None
        lacks = view.deal.lacks(declarer)
        if not worse.trick[1:] and worse.suit in lacks and better.suit not in lacks:
            yield [Remark("lets-throw", seat=declarer, suit=worse.suit)]
        if better.ahead == declarer != worse.ahead:
            yield [Remark("null-spared", seat=declarer)]
        if declarer in worse.later and above(better.top, [worse.top], kind):
            yield [Remark("lets-duck", seat=declarer)]
    elif not worse.trick[1:]:
        under = [len(below(each.card, out, kind)) for each in (worse, better)]
        if under[0] > under[1] and better.suit != TRUMP:
            yield [Remark("leads-high", under[0], under[1])]
    elif worse.takes and not better.takes:
        yield [Remark("on-top")]
    elif kind == "null":
        risky = exposed(view.hand, out)
        if not better.takes and better.card in risky and worse.card not in risky:
            yield [Remark("sheds")]
    elif worse.takes and better.takes and worse.eyes > better.eyes + 2:
        yield [Remark("collects-more", worse.eyes - better.eyes)]
    elif not better.takes and (better.eyes > worse.eyes or better.suit == TRUMP != worse.suit):
        yield [Remark("sheds")]
