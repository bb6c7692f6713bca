"""Whole games on a real BRLTTY that only watches the terminal: no BrlAPI, no speech."""

from random import Random

import pytest

from tests.support import tour
from tests.support.braille_players import TerminalReader
from tests.support.terminal import BYTES, DOWN, ENTER, Program

pytestmark = pytest.mark.slow

MOST_KEYS = 1500


def play(program, reader):
    """To the end with Down and Enter. Returns every line that was felt."""
    chance, felt = Random(1), [reader.feel()]
    while "Revanche" not in felt[-1]:
        assert len(felt) < MOST_KEYS, felt[-20:]
        in_list = any(row.strip() for row in program.screen.display[program.screen.cursor.y + 1 :])
        on_title = len(felt) < 2 or felt[-1].endswith("?")
        program.send(DOWN if in_list and (on_title or chance.random() < 0.5) else ENTER)
        program.read(5)
        felt.append(reader.feel())
    return felt


@pytest.mark.parametrize(
    ("game", "computers", "news"),
    [
        ("vier-gewinnt", 1, "Ben: Spalte"),
        ("domino", 1, "Enden"),
        ("wackelturm", 1, "Wohin?"),
        ("skull", 2, "Runde"),
    ],
)
def test_a_whole_game_on_40_cells_needs_no_panning(tmp_path, brltty, screen, game, computers, news):
    brltty.start(40, screen="sc")
    players = "Jörg" + ",computer:leicht" * computers
    with Program(tmp_path, game, "--spieler", players, "--zufall", "1", rows=25) as program:
        felt = play(program, TerminalReader(program, brltty, screen))
    assert any(news in line for line in felt)
    assert "gewonnen" in felt[-1] or "verloren" in felt[-1]
    assert max(map(len, felt)) <= 40


def long_lines(home, players, cells, rows):
    """Vier Gewinnt in full sentences, which need panning on a narrow display."""
    (home / "settings.toml").write_text("ausfuehrlich = true\n")
    arguments = ("--spieler", players, "--zufall", "1", "--breite", str(cells))
    return Program(home, "vier-gewinnt", *arguments, rows=rows, paced=True, env={"TERM": "linux"})


@pytest.mark.parametrize("cells", [14, 20, 32, 80])
def test_on_other_widths_each_move_comes_first_even_after_panning(tmp_path, brltty, screen, cells):
    brltty.start(cells, screen="sc")
    # So few rows that the terminal scrolls all the time.
    with long_lines(tmp_path, "Ida,Udo", cells, rows=6) as program:
        reader = TerminalReader(program, brltty, screen)
        program.wait_for("Ida")
        reader.feel()
        for name, column in zip(["Ida", "Udo"] * 3, "172737", strict=True):
            program.press(column)
            felt = reader.feel()
            assert felt.startswith(name) and f"Spalte {column}" in felt
            assert len(felt) > 32
        # The last menu is higher than this screen, and comes in several writes.
        program.send("4")
        while program.read(1.5):
            screen.put(program.screen.display, program.screen.cursor.x, program.screen.cursor.y)
        program.wait_for("Revanche")
        assert "Revanche" in reader.feel()


@pytest.mark.parametrize("rows", [3, 4, 5, 6, 25])
def test_the_computers_reply_ends_the_panning_too(tmp_path, brltty, screen, rows):
    """Two long lines come here, and BRLTTY sees only where the cursor ends up."""
    brltty.start(14, screen="sc")
    with long_lines(tmp_path, "Ida,computer:leicht", 14, rows) as program:
        reader = TerminalReader(program, brltty, screen)
        program.wait_for("Du")
        program.type("bbp")  # to fill the screen
        for column in "172":
            program.press(column, "Ben")
            felt = reader.feel()
            assert felt.startswith("Ben") and len(felt) > 14


class Seat:
    """After each key's paced writes, the display must hold the whole focus line."""

    def __init__(self, program, reader):
        self._program, self._reader = program, reader
        self.focus = reader.feel()

    @property
    def below(self):
        screen = self._program.screen
        return sum(bool(row.strip()) for row in screen.display[screen.cursor.y + 1 :])

    def press(self, key):
        self._program.send(BYTES.get(key, key))
        self._program.read(2)
        self._program.settle()
        self.focus = self._reader.feel()
        assert self.focus == self._program.focus


@pytest.mark.parametrize("terminal", ["linux", "xterm"])
def test_paced_writes_end_on_the_focus_line(tmp_path, brltty, screen, terminal):
    brltty.start(20, screen="sc")
    arguments = ("--spieler", "Ida,Udo,computer:leicht", "--zufall", "1", "--breite", "20")
    options = {"rows": 25, "paced": True, "env": {"TERM": terminal}}
    with Program(tmp_path, "domino", *arguments, **options) as program:
        program.wait_for("Ida", "Udo")
        program.settle()
        seat = Seat(program, TerminalReader(program, brltty, screen))
        tour.play(seat, Random(1), 1)
        tour.look_around(seat)
        tour.play(seat, Random(1), 4, reach=2)
        assert program.text.count("Tastatur") >= 2
