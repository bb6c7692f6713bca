"""A player who feels only the first 19 cells of a line keeps a whole table in mind."""

import re
from random import Random

import pytest

from accessible_games.dialogue.keys import DOWN, ENTER, UP
from accessible_games.dialogue.lines import cells
from accessible_games.games.dominoes.rules import Dominoes
from tests.games.dominoes.positions import SOME_TABLES, table_id
from tests.support.desk import game

SEATS = {"du": 0, "ihr": 0, "Ben": 1, "Eva": 2, "Max": 3}
NAME = "(Ben|Eva|Max)"
TILE = r"(\d):(\d)"
TURN = re.compile(rf"{NAME}(?: zog (\d+),)?(?: legt| eröffnet)? (?:{TILE}|passt)")
TOTAL = re.compile(r"(du|ihr|Ben|Eva|Max) (minus |-)?(\d+)(?![:\d])")


def felt(line):
    while cells(line) > 19:
        line = line[:-1]
    return line


def tiles_in(text):
    return [(int(a), int(b)) for a, b in re.findall(TILE, text)]


class Memory:
    """The table as rebuilt by someone who knows the rules, and has read the manual."""

    def __init__(self, seats, options):
        self.seats, self.teams = seats, options.get("teams")
        self.size = 5 if seats == 4 and "opening" not in options else 7
        self.tiles = 55 if options.get("highest") == 9 else 28
        self.scores = [0] * seats
        self.chain, self.hand, self.held = [], [], []

    @property
    def stock(self):
        return self.tiles - len(self.chain) - len(self.hand) - sum(self.held)

    def read(self, line):
        if re.match("Hand|Du hast", line):
            self.chain, self.hand, self.held = [], [], [0, *[self.size] * (self.seats - 1)]
        if found := re.match(r"(?:Hand |Du hast |Neu |Du ziehst |Und )?((?:\d:\d(?:, )?)+)", line):
            self.hand += tiles_in(found[1])
        if found := re.search(rf"Start(?:stein)? {TILE}", line):
            self.chain = tiles_in(found[0])
        line = re.sub(r"Dann (\S+), ", r"Ben \1, Eva ", line)
        for turn in TURN.finditer(line):
            self.held[SEATS[turn[1]]] += int(turn[2] or 0) - bool(turn[3])
            if turn[3]:
                self.lay(*tiles_in(turn[0]))
        for name, minus, amount in TOTAL.findall(line):
            for seat in range(SEATS[name], 4, 2) if self.teams else [SEATS[name]]:
                self.scores[seat] = -int(amount) if minus else int(amount)

    def play(self, entry):
        for tile in tiles_in(entry):
            self.hand.remove(tile if tile in self.hand else tile[::-1])
            self.lay(tile)

    def lay(self, tile):
        if not self.chain or tile[0] == self.chain[-1][1]:
            self.chain.append(tile)
        else:
            self.chain.insert(0, tile[::-1])


def walk(desk):
    """The lines of the latest answer, each reached with the arrow keys."""

    def until_the_edge(key):
        yield desk.focus
        answer = desk.dialogue.display.answer
        while True:
            place = answer.cursor, answer.on_more
            desk.press(key)
            if (answer.cursor, answer.on_more) == place:
                return
            yield desk.focus

    list(until_the_edge(UP))
    return list(until_the_edge(DOWN))


@pytest.fixture
def states(monkeypatch):
    """Every state of the real table."""
    seen = []

    def noting(method):
        def noted(*arguments):
            if step := method(*arguments):
                seen.append(step[0])
            return step

        return noted

    for name in ("start", "play", "proceed"):
        monkeypatch.setattr(Dominoes, name, noting(getattr(Dominoes, name)))
    return seen


@pytest.mark.slow
@pytest.mark.parametrize("step_by_step", [False, True])
@pytest.mark.parametrize(("seats", "options"), SOME_TABLES, ids=table_id)
def test_the_news_rebuild_the_position(sit, states, seats, options, step_by_step):
    screen = game("domino", "Anna", *[":leicht"] * (seats - 1), rounds=3, **options)
    desk = sit(screen, seed=seats, width=20, step_by_step=step_by_step)
    memory, random, checked = Memory(seats, options), Random(1), set()
    while "Revanche" not in desk.focus:
        focus = felt(desk.focus)
        for line in walk(desk):
            memory.read(felt(line))
        if not focus.endswith(("-", "Eingabe.")):
            view = Dominoes().view(states[-1], 0)
            assert (tuple(memory.chain), memory.stock) == (view.chain, view.stock)
            assert (len(memory.hand), *memory.held[1:]) == view.held
            assert sorted(memory.hand, reverse=True) == list(view.hand)
            assert tuple(memory.scores) == view.scores
            if ends := re.search(r"(\d) und (\d)", focus):
                assert tuple(map(int, ends.groups())) == view.ends
            checked.add(view.round)
            desk.press(ENTER, *[DOWN] * random.randint(1, 3))
            memory.play(felt(desk.focus))
        desk.press(ENTER)
    assert checked == {1, 2, 3}
