"""The hint: the move that `schwer` would make, and its reason, in words that the coach shares."""

from random import Random

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Value, Wording
from accessible_games.games.cards.words.phrases import card_name, flowed, suit_name
from accessible_games.games.mau_mau.bots.prospects import ranked
from accessible_games.games.mau_mau.bots.reasons import Laid, laid, next_seat, reason
from accessible_games.games.mau_mau.rules import POINTS
from accessible_games.games.mau_mau.rules.events import MauMauView


def hint(words: Wording, view: MauMauView) -> list[Line]:
    # With a fixed seed, asking again gives the same answer.
    move, *others = ranked(view, Random(0))
    best = laid(view, move)
    if not best.card:
        lines = [words.line(f"maumau-hint-{move}", True)]
    else:
        lines = [words.line("maumau-hint-lay", True, card=card_name(words, best.card))]
        if best.demand.wish and best.rest:
            lines.append(words.line("maumau-hint-wish", True, suit=suit_name(words, best.suit)))
    if view.fitting and (view.demand.penalty or not best.rest):
        others = [view.moves[-1]]
    reasons = (reason_lines(words, view, best, laid(view, other), past=False) for other in others)
    plain = "tried" if others else "only" if view.fitting else "stuck"
    why = next(filter(None, reasons), [words.line(f"maumau-hint-{plain}", True)])
    return flowed(words, [*lines, *why])


def reason_lines(
    words: Wording, view: MauMauView, good: Laid, bad: Laid, past: bool = True
) -> list[Line]:
    """They follow the name of the good move. Empty if nothing tells the two apart."""

    def say(name: str, /, **values: Value) -> Line:
        return words.line(f"maumau-why-{name}", True, who=Person(next_seat(view)), **values)

    if not (why := reason(view, good, bad)):
        return []
    match kind := why.kind:
        case "follow":
            lines = [say(kind, count=len(good.follows))]
            lines.append(say("instead", what=_asked(words, bad), count=len(bad.follows)))
        case "scarce":
            lines = [say(kind, count=len(good.answers))]
            lines.append(say("instead", what=_asked(words, bad), count=len(bad.answers)))
        case "eight" if view.seats == 2:
            lines = [say("again")]
        case "lacked":
            lines = [say(kind, suit=suit_name(words, good.suit))]
        case "points":
            lines = [say(kind, points=POINTS[good.card[1]], other=POINTS[bad.card[1]])]
        case _:
            lines = [say(kind, count=view.demand.penalty)]
    return [say("threat", past=past)] * why.threat + lines


def _asked(words: Wording, move: Laid) -> Line:
    return suit_name(words, move.demand.wish) if move.demand.wish else card_name(words, move.card)
