"""Everything that a narrator says, gathered without knowing the game."""

import re

from accessible_games.dialogue.diagram import lay_out
from accessible_games.dialogue.narrator import MoveMenu, Topics, ViewedEvent
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.wording import Wording
from accessible_games.games.registry import load_game
from tests.fifth_game.registration import all_texts

NAMES = ("Anna", "Ben", "Eva", "Max", "Ida", "Tom", "Lea", "Uwe")
_PLAIN_GERMAN = re.compile(r"[ -~äöüÄÖÜß]+")
# NVDA and eSpeak say "minus" for a hyphen between a space and a digit.
_DROPPED_SIGN = re.compile(r"/|\d-|(?<! )-\d|-$")


def narrator_for(name, seats, you, **settings):
    return load_game(name).narrator(Wording(all_texts(), Settings(**settings), NAMES[:seats], you))


def assert_presentable(*lines):
    for line in lines:
        assert len(line.short) >= 3 and line.full, line
        for wording in (*line.wordings, line.full):
            assert _PLAIN_GERMAN.fullmatch(wording), wording
            assert not _DROPPED_SIGN.search(wording), wording


def viewed_events(log, start=0):
    return [
        ViewedEvent(event, log[at - 1].view if at else None, log[at].view)
        for at in range(start, len(log))
        for event in log[at].events
    ]


def told(narrator, run):
    """As the history has it."""
    return [line for each in run for line in narrator.tell(each.event, each.view).lines]


def merged(narrator, run):
    """As news."""
    lines = []
    while run:
        announcement, count = narrator.merge(run)
        assert announcement.lines and 1 <= count <= len(run), (announcement, count)
        lines += announcement.lines
        run = run[count:]
    return lines


def squares_of(diagram):
    return [square for row in diagram.rows for square in row.squares]


def answers(narrator, view):
    """The lines of every query. Only the score may be empty."""
    diagram = narrator.diagram(view)
    rows, start = lay_out(diagram, Settings().symbols, 40)
    assert start < len(rows)
    squares = squares_of(diagram)
    found = [*narrator.board(view), *narrator.holdings(view), rows]
    if view.to_move is not None:
        found += [narrator.task(view), [narrator.prompt(view)]]
    for inquiry in narrator.inquiries:
        for square in (None, *squares[:1], *squares[-1:]):
            found.append(_lines_of(narrator.inquire(inquiry.key, view, square)))
    assert all(found)
    found += [narrator.score(view), [square.told for square in squares]]
    return [line for answer in found for line in answer]


def menu_lines(menu):
    yield menu.title
    for choice in menu.choices:
        yield choice.line
        if isinstance(choice.then, MoveMenu):
            yield from menu_lines(choice.then)


def _lines_of(answer):
    if not isinstance(answer, Topics):
        return answer
    assert answer.answers and all(lines for _, lines in answer.answers)
    return [answer.title, *(line for topic, lines in answer.answers for line in (topic, *lines))]


def moves_in(menu):
    for choice in menu.choices:
        yield from (
            moves_in(choice.then) if isinstance(choice.then, MoveMenu) else [choice.then.move]
        )
