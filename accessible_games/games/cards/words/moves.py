"""A card in two keys: its suit's digit, and its rank."""

from collections.abc import Callable

from msgspec.structs import replace

from accessible_games.dialogue.lines import ROUTINE_CELLS, Line, joined
from accessible_games.dialogue.narrator import DIGITS, ENTER, Privacy, Refusal, Shortcut, Typing
from accessible_games.dialogue.wording import Wording
from accessible_games.games.cards.rules import RANKS, SUITS, Card, Cards
from accessible_games.games.cards.words.phrases import (
    card_name,
    listed,
    rank_name,
    run_of,
    suit_name,
)

CARD_SHORTCUT = Shortcut(DIGITS[1:], "card-key", off_from=Privacy.BRAILLE_ONLY)
SUIT_KEYS = dict(zip("1234", SUITS, strict=True))
_RANK_KEYS = dict(zip("akdbz987", RANKS, strict=True))
_KEYS = {part: key for key, part in (SUIT_KEYS | _RANK_KEYS).items()}


def card_keys(card: Card) -> str:
    """Also of a suit alone."""
    return "".join(_KEYS[part] for part in card)


def typed_cards(
    words: Wording,
    keys: str,
    hand: Cards,
    allowed: Cards,
    refuse: Callable[[Line | None, Card], Refusal],
) -> Cards | Typing | Refusal:
    """The allowed card that the first two keys name, or after Enter all such of the suit.

    `refuse` gets the cause, or None and a card that is held but not allowed.
    """
    say = words.line
    if keys[0] not in SUIT_KEYS:
        return Refusal(say("card-refuse-suit"))
    suit = SUIT_KEYS[keys[0]]
    held = tuple(card for card in hand if card[0] == suit)
    lacking = say("card-no-suit", True, suit=suit_name(words, suit))
    if len(keys) == 1:
        # A suit that is not held waits too, or its Z would take a move back.
        ranks = [rank_name(words, card) for card in held]
        echo = say("card-typing", True, suit=suit, ranks=run_of(words, ranks)) if held else lacking
        return Typing(echo, "".join(_RANK_KEYS) + "0")
    if keys[1] == "0":
        return Refusal(say("card-refuse-ten"))
    if keys[1] != ENTER:
        card = suit + _RANK_KEYS[keys[1]]
        held = (card,) if card in held else ()
        lacking = say("card-not-held", True, card=card_name(words, card))
    if not held:
        return refuse(lacking, "")
    return tuple(card for card in held if card in allowed) or refuse(None, held[0])


def allowing(words: Wording, cause: Line, allowed: Cards) -> Refusal:
    """Where a narrow display has no room for both, it gets the cause."""
    both = joined(cause, words.line("card-allowed", True, cards=listed(words, allowed)))
    return Refusal(
        both
        if words.room >= ROUTINE_CELLS or words.fits(both)
        else replace(cause, full=both.full, secret=True)
    )
