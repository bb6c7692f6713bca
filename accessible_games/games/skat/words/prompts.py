"""What is asked of whom: the end of the focus line, and the answer to T."""

from collections.abc import Callable

from msgspec.structs import replace

from accessible_games.dialogue.lines import ROUTINE_CELLS, Line, cells, joined
from accessible_games.dialogue.wording import Value, Wording, mover
from accessible_games.games.cards.rules import Card
from accessible_games.games.cards.words.phrases import card_cells, card_name, listed, suit_name
from accessible_games.games.skat.rules import asked
from accessible_games.games.skat.rules.contracts import suit_of
from accessible_games.games.skat.rules.events import SkatView
from accessible_games.games.skat.rules.outlook import certainty
from accessible_games.games.skat.words.phrases import (
    card_moves,
    plays_line,
    state_lines,
    trick_lines,
    unnamed_line,
)


def prompt(words: Wording, view: SkatView) -> Line:
    if view.deal.phase == "over":
        return words.line("skat-deal-over")
    if not view.moves:
        return words.line("common-turn", who=mover(view))
    asks, trick = duty(words, view), view.deal.trick.cards
    if not trick:
        # Whoever has just taken a trick knows that they lead.
        return replace(asks, bare=bool(view.deal.tricks) and not certainty(view))
    if open_trick(words, view):
        return replace(asks, bare=True)
    key = "skat-sentence" if words.you is None else "skat-on-cards"
    line = joined(words.line(key, text=listed(words, trick)), asks)
    if cells(line.wordings[-1]) > words.room:
        signs = " ".join(card_cells(words, card) for card in trick)
        line = joined(words.line("skat-sentence", text=signs), duty(words, view, card_cells))
    # Speech has just told the cards.
    return replace(line, full=asks.full)


def open_trick(words: Wording, view: SkatView) -> Line | None:
    """The news that will be the focus line of a player who is to follow. Without it, the prompt
    names the cards.

    Among several at one keyboard the duty is a secret, and may get a line of its own.
    """
    trick = view.deal.trick
    if not (view.moves and trick.cards and words.you is not None):
        return None
    named = plays_line(words, trick.plays)
    if words.room >= ROUTINE_CELLS:
        return named if words.fits(joined(named, duty(words, view))) else None
    # The duty follows from the cards, so on a narrow display they come first, and then the names.
    return named if words.fits(named) else unnamed_line(words, trick.plays)


def duty(
    words: Wording, view: SkatView, name: Callable[[Wording, Card], Value] = card_name
) -> Line:
    """What the listener has to do on their turn. Among several it says who is meant."""
    deal, say = view.deal, words.line
    first, *others = card_moves(view) or [""]
    if deal.phase == "bidding":
        line = say(f"skat-ask-{view.moves[0].split()[0]}", value=asked(deal))
    elif deal.phase != "playing":
        line = say(f"skat-ask-{deal.phase}", second=bool(view.skat))
    elif not others:
        line = say("skat-ask-only", True, card=name(words, first))
    elif deal.led is None:
        line = say("skat-ask-lead", True)
    else:
        key = "skat-ask-follow" if suit_of(first, deal.kind) == deal.led else "skat-ask-free"
        line = say(key, True, suit=suit_name(words, deal.led))
    if certainty(view):
        line = say("skat-ask-rest", True, ask=line)
    return say("skat-ask-of", who=mover(view), ask=line)


def task(words: Wording, view: SkatView) -> list[Line]:
    deal, say = view.deal, words.line
    lines = [duty(words, view) if view.moves else prompt(words, view), *state_lines(words, deal)]
    lines += trick_lines(words, deal.trick.plays)
    if view.moves:
        lines += [replace(line, secret=True) for line in _keys(words, view)]
    if why := certainty(view):
        lines.append(say(f"skat-certain-{why}", True))
    return lines


def _keys(words: Wording, view: SkatView) -> list[Line]:
    if view.deal.phase != "playing":
        return words.prose(f"skat-task-{view.deal.phase}")
    only = words.prose("skat-task-only") * (len(card_moves(view)) == 1)
    return only + words.prose("skat-task-double", word=view.moves[-1]) * (" " not in view.moves[-1])
