"""Whole games on a real BRLTTY that only watches the terminal: no BrlAPI, no speech."""

from random import Random

import pytest

from tests.support.braille_players import TerminalReader
from tests.support.terminal import DOWN, ENTER, Program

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


@pytest.mark.parametrize("cells", [14, 20, 32, 80])
def test_on_other_widths_each_move_comes_first_even_after_panning(tmp_path, brltty, screen, cells):
    brltty.start(cells, screen="sc")
    arguments = ("vier-gewinnt", "--spieler", "Ida,Udo", "--breite", str(cells))
    # So few rows that the terminal scrolls, and the cursor stays on the last.
    with Program(tmp_path, *arguments, rows=6, paced=True) as program:
        reader = TerminalReader(program, brltty, screen)
        program.wait_for("dran")
        program.settle()
        reader.feel()
        for name, column in zip(["Ida", "Udo"] * 3, "172737", strict=True):
            program.press(column)
            assert reader.feel()[:cells].startswith(f"{name}: Spalte {column}")
        program.press("4")
        assert reader.feel() == "Ida hat gewonnen. Revanche?"


@pytest.mark.parametrize("rows", [6, 25])
def test_the_computers_reply_ends_the_panning_too(tmp_path, brltty, screen, rows):
    """Two long lines come at once here, and BRLTTY sees only where the cursor ends up."""
    brltty.start(14, screen="sc")
    arguments = ("--spieler", "Ida,computer:leicht", "--zufall", "1", "--breite", "14")
    with Program(tmp_path, "vier-gewinnt", *arguments, rows=rows, paced=True) as program:
        reader = TerminalReader(program, brltty, screen)
        program.wait_for("Dein Zug")
        program.type("bbp")  # to fill the screen
        for column in "172":
            program.press(column, "Dein Zug")
            assert reader.feel().startswith("Ben: Spalte")
