"""How a player makes a move: the menu and the shortcuts."""

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.narrator import (
    DIGITS,
    ENTER,
    Choice,
    MoveMenu,
    Play,
    Reaction,
    Refusal,
    Typing,
)
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.games.skull.rules import number_in
from accessible_games.games.skull.rules.events import SkullView
from accessible_games.games.skull.rules.rounds import ROSE, SKULL, Card
from accessible_games.games.skull.words.phrases import (
    CARD_KEYS,
    bid_range,
    face,
    or_tersely,
    outbid,
    stack_keys,
)

PASS_KEY = "0"
_LONGEST_BID = 2
"""In digits: six players can lay 24 cards."""


def menu(words: Wording, view: SkullView) -> MoveMenu:
    say, round = words.line, view.round
    bids = [
        Choice(say("skull-choice-bid", bid=number_in(move), table=round.table), Play(move))
        for move in view.moves
        if move.startswith("bid")
    ]
    match view.phase:
        case "lay":
            return MoveMenu(say("skull-menu-lay"), _card_choices(words, view), shuffled=True)
        case "add":
            cards = _card_choices(words, view)
            title = say("skull-menu-add" if cards else "skull-menu-open")
            return MoveMenu(title, cards + bids, shuffled=bool(cards))
        case "bid":
            holder = Person(round.challenger)
            title = say("skull-menu-bid", holder=holder, bid=round.bid, table=round.table)
            choices = [Choice(say("skull-choice-pass"), Play("pass")), *bids]
            return MoveMenu(or_tersely(title, outbid(words, view)), choices)
        case "flip":
            stacks = [
                Choice(_stack_choice(words, view, seat).routed(key), Play(f"flip {seat}"))
                for seat, key in stack_keys(view).items()
            ]
            return MoveMenu(say("skull-menu-flip", left=round.bid - len(round.shown)), stacks)
        case "take":
            places = [
                Choice(say("skull-choice-take", place=number_in(move)), Play(move))
                for move in view.moves
            ]
            return MoveMenu(say("skull-menu-take"), places)
        case "discard":
            return MoveMenu(say("skull-menu-discard"), _card_choices(words, view), shuffled=True)


def shortcut(words: Wording, keys: str, view: SkullView) -> Reaction:
    for card, key in CARD_KEYS.items():
        if keys == key:
            return _card_key(words, card, view)
    match view.phase:
        case "lay":
            return Refusal(words.line("skull-refused-lay-first"))
        case "add" | "bid":
            return _bid_keys(words, keys, view)
        case "flip":
            return _stack_key(words, int(keys), view)
        case "take" if f"take {keys}" in view.moves:
            return Play(f"take {keys}")
        case "take":
            return Refusal(words.line("skull-refused-take", place=keys, count=len(view.moves)))
        case "discard":
            return Refusal(words.line("skull-refused-discard-first"))


def _card_move(card: Card, view: SkullView) -> str:
    return f"discard {card}" if view.phase == "discard" else card


def _card_choices(words: Wording, view: SkullView) -> list[Choice]:
    verb, cards = ("discard", view.cards) if view.phase == "discard" else ("lay", view.hand)
    # Others at the keyboard hear how many entries there are. One for each card tells them
    # only what they know; one for each kind would tell them where the skull is.
    listed = cards if words.you is None else dict.fromkeys(cards)
    return [
        Choice(
            words.line(f"skull-choice-{verb}", secret=True, face=face(card, view)),
            Play(_card_move(card, view)),
        )
        for card in listed
    ]


def _stack_choice(words: Wording, view: SkullView, seat: int) -> Line:
    count = view.round.covered(seat)
    return words.line("skull-choice-flip", who=Person(seat), place=seat + 1, count=count)


def _card_key(words: Wording, card: Card, view: SkullView) -> Reaction:
    say = words.line
    if (move := _card_move(card, view)) in view.moves:
        return Play(move)
    match view.phase:
        case "bid":
            return Refusal(say("skull-refused-card-bid"))
        case "flip":
            return Refusal(say("skull-refused-card-flip", keys=_digits(words, view)))
        case "take":
            return Refusal(say("skull-refused-card-take", count=len(view.moves)))
        case "add" if not view.hand:
            return Refusal(say("skull-refused-hand-empty", bids=bid_range(words, view)))
        case _:
            other: Card = SKULL if card == ROSE else ROSE
            line = say(
                "skull-refused-card",
                secret=True,
                missing=say("skull-no-card", face=face(card, view)),
                key=CARD_KEYS[other].upper(),
                face=face(other, view),
                phase=view.phase,
            )
            return Refusal(line)


def _bid_keys(words: Wording, keys: str, view: SkullView) -> Reaction:
    say, round = words.line, view.round
    bids = bid_range(words, view)
    if keys == PASS_KEY:
        if "pass" in view.moves:
            return Play("pass")
        return Refusal(say("skull-refused-pass", bids=bids))
    number = keys.removesuffix(ENTER)
    if not number.isdigit():
        return Refusal(say("skull-refused-number", bids=bids))
    # Even a hopeless first digit waits for Enter: refusing the 1 of 10 would let the 0 pass.
    if number == keys and len(number) <= _LONGEST_BID:
        return Typing(say("skull-typing", bid=number), DIGITS + "".join(CARD_KEYS.values()))
    if f"bid {number}" in view.moves:
        return Play(f"bid {number}")
    fault = "low" if int(number) <= round.bid else "high"
    return Refusal(say(f"skull-refused-{fault}", bid=round.bid, table=round.table, bids=bids))


def _stack_key(words: Wording, place: int, view: SkullView) -> Reaction:
    if (move := f"flip {place - 1}") in view.moves:
        return Play(move)
    key = "skull-refused-turned" if place - 1 in view.round.players else "skull-refused-stack"
    return Refusal(words.line(key, place=place, keys=_digits(words, view)))


def _digits(words: Wording, view: SkullView) -> Line:
    return words.series(list(stack_keys(view).values()), "or")
