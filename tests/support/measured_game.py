"""One game against `leicht` through the menus: the keys that only carry on, and every line."""

from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, field
from random import Random
from unittest.mock import patch

from accessible_games import make_bot
from accessible_games.dialogue.keys import ENTER, ESCAPE
from accessible_games.dialogue.narrator import MoveMenu, Play
from accessible_games.games.registry import AIDS, load_game
from accessible_games.screens.play import screen
from accessible_games.screens.play.phases import Held, Out, Over, Turn
from accessible_games.screens.play.session import Session
from tests.support.desk import Desk, game

KINDS = ("news", "move menus", "hints", "queries", "history", "other menus")
"""Each line that a game prints is of one of them."""
_CURIOUS_EVERY = 5
"""At every so many own moves, a curious player asks all that can be asked."""


@dataclass
class Measured:
    moves: int = 0
    """One for each entry taken, however many steps of the rules it stands for."""
    without_choice: int = 0
    runs: list = field(default_factory=list)
    """For each stretch between two own moves, the lines on which a key only carried on."""
    lines: dict = field(default_factory=lambda: defaultdict(list))
    """By kind. "focus" is the cursor's line after any news, and "turn" that before an own move.

    "passing" is news that names another player, and on which the cursor did not stay.
    """
    spoken: list = field(default_factory=list)

    @property
    def keys(self):
        return sum(map(len, self.runs))

    def add(self, other):
        self.moves += other.moves
        self.without_choice += other.without_choice
        self.runs += other.runs
        self.spoken += other.spoken
        for kind, lines in other.lines.items():
            self.lines[kind] += lines


def measure(home, table, seed, player, *, curious=False, variant=None, **settings):
    """`player` is "first" for each menu's first move, "random", or a level to play like.

    A `curious` player's games with odd seeds have the aids on, and take the variants in turn.
    """
    name, seats = table
    names = [":leicht"] * seats
    names[seed % seats] = "Anna"
    varied = curious and seed % 2
    options = variant or {}
    if varied:
        offered = variants(name, seats)
        options = offered[seed // 2 % len(offered)]
    if name == "skat":  # Everyone deals once, and with four also sits out once.
        options = {**options, "deals": seats}
    settings = {"aids": frozenset(AIDS if varied else ())} | settings
    sessions = []

    def noted(*arguments):
        sessions.append(Session(*arguments))
        return sessions[-1]

    with (
        patch.object(screen, "Session", noted),
        closing(Desk(home, game(name, *names, **options), seed=seed, **settings)) as desk,
    ):
        return _Player(desk, sessions[0], _chooser(name, player, seed), curious).play()


def variants(name, seats):
    """The options of each that suits so many seats."""
    found = load_game(name)
    unsuited = {option.name for option in found.options if option.seats not in (None, seats)}
    return [v.options for v in found.variants if not any(map(v.options.get, unsuited))] or [{}]


def _chooser(name, player, seed):
    """From a view and the ways through its menus, to the way that is taken."""
    if player == "first":
        return lambda view, ways: ways[0][0]
    if player == "random":
        random = Random(seed)
        return lambda view, ways: random.choice(ways)[0]
    bot = make_bot(name, player, seed)

    def like_the_bot(view, ways):
        move = bot.choose(view)
        fitting = [(way, play) for way, play in ways if play.move == move]
        return min(fitting, key=lambda each: bool(each[1].then or each[1].standing))[0]

    return like_the_bot


def _ways(offered: Play | MoveMenu, way=()):
    """Each move, after the places of the entries that lead to it."""
    if isinstance(offered, Play):
        yield way, offered
    else:
        for place, choice in enumerate(offered.choices):
            yield from _ways(choice.then, (*way, place))


class _Player:
    def __init__(self, desk, session, choose, curious):
        self._desk, self._session, self._choose, self._curious = desk, session, choose, curious
        self._display = desk.dialogue.display
        self._result = Measured(runs=[[]])

    def play(self):
        desk, result = self._desk, self._result
        self._note_news(desk.screen.writes)
        while not isinstance(phase := self._session.phase, Over):
            if isinstance(phase, Turn):
                self._move()
                continue
            assert isinstance(phase, Held | Out), phase
            result.runs[-1].append(desk.focus)
            # Whoever is out of the game goes straight to the result.
            self._press(ENTER if isinstance(phase, Held) else "2")
        self._ask("history", "v")
        result.spoken = desk.outputs.spoken
        return result

    def _move(self):
        here, result = self._session.here, self._result
        result.lines["turn"].append(self._desk.focus)
        if self._curious and result.moves % _CURIOUS_EVERY == 0:
            self._look_around()
        view = here.reader.view
        way = self._choose(view, list(_ways(here.narrator.menu(view))))
        self._press(ENTER)
        for place in way:
            self._take(place)
        if self._session.progress.menu and not isinstance(self._session.phase, Over | Out):
            self._press("2")  # A caution.
        result.moves += 1
        result.without_choice += len(view.moves) == 1
        result.runs.append([])

    def _take(self, place):
        self._display.go_to(menu := self._display.anchor, menu.lead + 1 + place)
        self._press(ENTER)

    def _look_around(self):
        narrator, view = self._session.here.narrator, self._session.here.reader.view
        self._ask("hints", "i")
        readings = "b" * len(narrator.board(view)) + "k" * len(narrator.holdings(view))
        for key in ("t", "s", "p", *readings, *(each.key for each in narrator.inquiries)):
            self._ask("queries", key)
        if not self._result.moves:
            self._ask("other menus", "h")
            self._ask("other menus", "q")

    def _ask(self, kind, key):
        """All pages of the answer, and of each topic that it offers."""
        standing = self._display.anchor
        self._desk.press(key)
        self._note(kind, self._display.answer.lines)
        if (menu := self._display.anchor) is not standing:
            for digit in range(1, len(menu.lines) - menu.lead) if kind == "queries" else ():
                self._desk.press(str(digit))
                self._note(kind, self._display.answer.lines)
            self._desk.press(ESCAPE)

    def _press(self, key):
        writes = self._desk.screen.writes
        before = len(writes)
        self._desk.press(key)
        self._note_news(writes[before:])
        if not self._display.answer.is_menu:
            others = self._session.here.words.names
            self._result.lines["passing"] += [
                line
                for printed, _ in writes[before:]
                for line in printed
                if line != self._desk.focus and any(x in line for x in others if x != "Anna")
            ]

    def _note_news(self, writes):
        lines, answer = self._result.lines, self._display.answer
        if answer.is_menu:
            *writes, (_, title) = writes
            unasked = isinstance(self._session.phase, Over | Out)
            self._note("news", answer.lines[: answer.lead])
            self._note("other menus" if unasked else "move menus", answer.lines[answer.lead :])
            lines["focus"] += [title] * unasked
        for printed, focus in writes:
            lines["news"] += printed
            lines["focus"].append(focus)

    def _note(self, kind, lines):
        self._result.lines[kind] += map(self._desk.context.words.fitted, lines)
