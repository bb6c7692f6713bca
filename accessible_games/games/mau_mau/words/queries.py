"""What a sighted player sees or remembers: the answers to S, B and K."""

from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.engine.rules import LISTENER
from accessible_games.games.cards.rules import by_suit
from accessible_games.games.cards.words.hands import hand_lines
from accessible_games.games.cards.words.phrases import card_name, flowed, standing
from accessible_games.games.mau_mau.rules.events import MauMauView, Result
from accessible_games.games.mau_mau.words.phrases import demand_line, routes


def score(words: Wording, view: MauMauView) -> list[Line]:
    """The totals and the last round. Until there are any, how many cards each player holds."""
    lines = totals(words, view)
    if view.options.rounds > 1:
        lines.append(words.line("maumau-round", round=view.round, rounds=view.options.rounds))
    if view.results:
        lines += [result_line(words, view, len(view.results)), *arithmetic(words, view.results[-1])]
    return lines or _held(words, view)


def totals(words: Wording, view: MauMauView) -> list[Line]:
    """Only a match of several rounds has any."""
    rounds = view.options.rounds
    key = "maumau-final" if len(view.results) == rounds else "maumau-standing"
    return standing(words, key, view.scores, lowest=True) if rounds > 1 else []


def result_line(words: Wording, view: MauMauView, number: int) -> Line:
    key = "maumau-round-won" if view.options.rounds > 1 else "maumau-went-out"
    return words.line(key, who=Person(view.results[number - 1].winner), round=number)


def arithmetic(words: Wording, result: Result) -> list[Line]:
    lines = []
    for seat, hand in enumerate(result.hands):
        if hand:
            lines.append(words.line("maumau-left", who=Person(seat), points=result.points[seat]))
            lines += flowed(words, hand_lines(words, hand, secret=False))
    return lines


def board(words: Wording, view: MauMauView) -> list[list[Line]]:
    stock = words.line("maumau-stock", count=view.stock)
    pile = hand_lines(words, by_suit((*view.pile, view.top)), secret=False)
    table = [demand_line(words, view), *_held(words, view), stock]
    return [table, [words.line("maumau-by-pile"), *pile]]


def holdings(words: Wording, view: MauMauView) -> list[list[Line]]:
    if not view.hand:
        return [[words.line("card-listener" if view.seat == LISTENER else "card-none-left")]]
    names = [card_name(words, card).routed(routes(view)[card]) for card in view.fitting]
    fitting = words.packed("maumau-fitting", names, secret=True)
    nothing = [] if names or view.round_over else [words.line("maumau-nothing-fits", True)]
    return [[*fitting, *nothing, *hand_lines(words, view.hand, routes=routes(view))]]


def _held(words: Wording, view: MauMauView) -> list[Line]:
    held = enumerate(view.held)
    return words.alike([words.line("maumau-held", who=Person(s), count=n) for s, n in held])
