"""Whole games on the real screen, as a braille reader has them."""

import re
from random import Random

import pytest

from accessible_games.dialogue.keys import ENTER
from accessible_games.dialogue.lines import cells
from accessible_games.engine.match import Match
from accessible_games.games.tower.game import GAME, LONG, SHORT
from accessible_games.games.tower.rules.shape import (
    FULL,
    Block,
    free_places,
    spare,
    with_block,
    without,
)
from tests.games.tower.positions import AIDED
from tests.support.desk import game

_BLOCK = r"(?:Schicht )?(\d+) ?(l|m|r|links|Mitte|rechts)\b"
_SIDE = r"(l|m|r|links|Mitte|rechts)\b"
_LEAN = re.compile(r"\b(l|r|v|h|links |rechts |vorn |hinten )(\d)\b", re.IGNORECASE)
_HOLD = re.compile(r"(-|Eingabe\.)$")
_AXIS_AND_SIGN = {"l": (0, -1), "r": (0, 1), "v": (1, -1), "h": (1, 1)}


def felt(line):
    while cells(line) > 19:
        line = line[:-1]
    return line


class Reader:
    """Keeps the position from the first 19 cells of each line, as the manual explains them."""

    def __init__(self):
        self.shape, self.lean, self.danger, self.loose = (), [0, 0], "none", set()
        self.fallen = False
        self._standing = ()
        """The shape before the last touch, which may be the one that topples it."""

    def read(self, line):
        if found := re.match(r"(\d+) Schichten", line):
            self.shape = (FULL,) * int(found[1])
        elif re.match("Fällt|Turm stürzt", line):
            self.shape, self.fallen = self._standing, True
        elif not self.fallen:
            self._read_taps(line)
            self._read_moves(line)
            self._read_balance(line)

    def _read_taps(self, line):
        taps = []
        if found := re.match(r"(\d+)([lmr]{2,}) (lo|fe|tr)", line):
            taps = [(found[1], side, found[3]) for side in found[2]]
        elif found := re.match(rf"(?:\w+:? )?{_BLOCK}:? (lo|fe|tr)", line):
            taps = [found.groups()]
        elif line.startswith("Locker"):
            taps = [(layer, side, "lo") for layer, side in re.findall(_BLOCK, line)]
        for layer, side, feel in taps:
            self._standing = self.shape
            (self.loose.add if feel == "lo" else self.loose.discard)(_block(layer, side))

    def _read_moves(self, line):
        if found := re.match(rf"\w+ zieh(?:s?t) {_BLOCK}|{_BLOCK} raus", line):
            self._pull(_block(*filter(None, found.groups())))
        elif found := re.match(rf"\w+ legs?t {_SIDE}", line):
            self._place(found[1])
        else:
            for layer, side, place in re.findall(
                r"[A-Z]\w\w (\d+)([lmr])(?:, legt)? ?([lmr]?)[,.-]", line
            ):
                self._pull(_block(layer, side))
                if place:
                    self._place(place)

    def _read_balance(self, line):
        if re.match("Gerade|Turm steht gerade", line):
            self.lean = [0, 0]
        for way, steps in _LEAN.findall(line):
            axis, sign = _AXIS_AND_SIGN[way[0].lower()]
            self.lean[axis] = sign * int(steps)
        if "wackelt" in line.lower():
            self.danger = "shaky"
        elif line.startswith("Kippt fast"):
            self.danger = "critical"

    def _pull(self, block):
        self._standing, self.shape = self.shape, without(self.shape, block)

    def _place(self, side):
        place = Block(free_places(self.shape)[0].layer, side[0].lower())
        self._standing, self.shape = self.shape, with_block(self.shape, place)
        # After a turn, what is not told is level and safe.
        self.lean, self.danger = [0, 0], "none"


def _block(layer, side):
    return Block(int(layer) - 1, side[0].lower())


class Player:
    """Chooses each key from what the reader has made of the lines."""

    def __init__(self, desk, step_by_step, random):
        self.desk, self.step_by_step, self.random = desk, step_by_step, random
        self.reader = Reader()
        self.turns = 0
        self._take_in(desk.screen.printed)

    def press(self, *keys):
        self._take_in(self.desk.press(*keys))

    def _take_in(self, lines):
        """Step by step, a line stays until Enter, and its hold ends in a dash or names the key."""
        while True:
            for line in lines:
                self.reader.read(felt(line))
            if not (self.step_by_step and _HOLD.search(self.desk.focus)):
                return
            lines = self.desk.press(ENTER)

    def tap(self):
        """False if no block can be spared."""
        blocks = spare(self.reader.shape, tournament=False)
        self.turns += 1
        if blocks:
            self.layer = self.random.choice(blocks).layer
            self.press(*f"{self.layer + 1}a")
        return bool(blocks)

    def pull(self):
        if self.reader.shape[self.layer] == FULL:
            loose = [block.side for block in self.reader.loose if block.layer == self.layer]
            self.press(min(loose, default="m"))
        else:
            self.press(" ")
        if "Trotzdem" in self.desk.focus:
            self.press("2")

    def place(self):
        self.press(self.random.choice(free_places(self.reader.shape)).side)


def true_view(desk):
    archive = desk.context.archive
    (stored,) = [*archive.unfinished(), *archive.finished()]
    return Match.replay(GAME.rules, archive.load(stored.id).record).public_view()


@pytest.mark.slow
@pytest.mark.parametrize("step_by_step", [False, True])
@pytest.mark.parametrize("seats", GAME.rules.seats)
def test_the_news_alone_rebuild_the_position(sit, seats, step_by_step):
    rivals = [":schwer", ":mittel", ":leicht", ":mittel", ":mittel"][: seats - 1]
    screen = game("wackelturm", "Anna", *rivals, **(LONG if seats == 5 else SHORT))
    aids = AIDED if seats % 2 else frozenset()
    desk = sit(screen, seed=seats, width=20, step_by_step=step_by_step, aids=aids)
    player = Player(desk, step_by_step, Random(seats))
    reader = player.reader
    while not reader.fallen and player.tap():
        for act in (player.pull, player.place):
            if not reader.fallen:
                act()
        view = true_view(desk)
        assert (reader.shape, reader.fallen) == (view.shape, view.fall is not None)
        if not view.fall:
            assert (tuple(reader.lean), reader.danger) == (view.balance.lean, view.balance.danger)
            assert set(view.loose) <= reader.loose
    assert player.turns >= 2
