"""The real program on a real BRLTTY, played with the display's keys."""

import re
from contextlib import ExitStack, closing

import pytest

from accessible_games.games.lineup import Player, Setup
from accessible_games.storage.archive import Archive
from tests.support.braille_players import DisplayPlayer
from tests.support.terminal import Program
from tests.support.waiting import eventually, outlast_the_guard

ALONE = ("--spieler", "Jörg,computer:leicht", "--zufall", "1")
TWO = ("--spieler", "Ida,Udo")
STRONG, LIGHT, EMPTY = "\u283f", "\u2809", "\u2804"
ROW = f"([1-6]) ([{STRONG}{LIGHT}{EMPTY}]{{7}})"
TILE = r"\d:\d"


@pytest.fixture
def start(tmp_path, brltty):
    with ExitStack() as programs:

        def start(*arguments, **env):
            program = Program(tmp_path, *arguments, "--braille", "brlapi", env=env)
            return DisplayPlayer(programs.enter_context(program), brltty)

        yield start


def with_secrets_in_braille(home, game):
    with closing(Archive(home, pytest.fail)) as archive:
        players = (Player("Jörg"), Player("Änne"), Player("Udo"))
        archive.remember(Setup(game, players, braille_secrets=True))


@pytest.mark.parametrize(("cells", "rows"), [(14, 1), (20, 1), (32, 1), (40, 1), (80, 5)])
def test_vier_gewinnt_with_routing_keys(brltty, start, cells, rows):
    brltty.start(cells)
    player = start("vier-gewinnt", *TWO)
    player.feel("Brett|Ida")
    for turn, column in enumerate([1, 7, 2, 7, 3, 7, 4]):
        player.type("p", ROW)
        # On a wide display, the row furthest to the right.
        row = list(re.finditer(ROW, brltty.text))[-1]
        move = f"^{('Ida', 'Udo')[turn % 2]}(: Spalte | S){column}"
        first_window = move if turn < 6 else "^Ida (hat|gewinnt)|Sieg"
        player.route(row.start(2) + column - 1, first_window)
    player.pan_to("Revanche")
    moves = re.findall(r"(?:Ida|Udo)(?:: Spalte | S)(\d),? R", player.program.text)
    assert moves == list("1727374")
    assert max(len(re.findall(ROW, text)) for text in brltty.history) == rows


def test_routing_answers_the_computer_to_the_end(brltty, start):
    brltty.start()
    player = start("vier-gewinnt", *ALONE)
    player.feel("Dein Zug")
    while "Revanche" not in brltty.text:
        player.type("p", ROW)
        while (top := re.match(ROW, brltty.text))[1] != "6":
            player.press("lnup", ROW)
        column = top[2].index(EMPTY) + 1
        before = len(player.program.text)
        player.route(column + 1, "Dein Zug|Revanche")
        player.program.wait_for("Dein Zug", "Revanche")
        assert f"Du: Spalte {column}," in player.program.text[before:]
    outlast_the_guard()
    assert player.type("2", "Hauptmenü")


def test_the_diagram_is_the_same_raw_dots_under_two_tables(brltty, start):
    felt = []
    for table in ("de", "en-nabcc"):
        brltty.start(table=table)
        player = start("vier-gewinnt", *TWO, "--stellung", "12")
        player.feel("Ida")
        player.type("p", f"^1 {STRONG}")
        eventually(lambda: not any(brltty.dots[9:]))
        assert player.program.wait_for("1 ") == "1 qk....."
        felt.append(brltty.dots[:9])
        player.program.send("\x03")
        assert player.program.exit_status() == 0
        brltty.kill()
    assert felt[0][2:] == felt[1][2:] == ["123456", "14", *"33333"]
    assert felt[0][0] != felt[1][0], "the tables do differ"


def test_the_cursor_walks_over_the_diagram(brltty, start):
    brltty.start()
    player = start("wackelturm", *ALONE)
    player.feel("Dein Zug")
    player.type("p", STRONG)
    player.pan_to(f"^15 {STRONG * 3}")

    def marked():
        player.program.read()
        return [cell for cell, dots in enumerate(brltty.dots[:9]) if "78" in dots]

    brltty.press("key_cursor_right")
    (first,) = eventually(marked, lambda: brltty.dots)
    brltty.press("key_cursor_right")
    eventually(lambda: marked() == [first + 1], lambda: brltty.dots)


def test_routing_lays_a_tile_after_panning(brltty, start):
    brltty.start(8)  # On any real display the line would fit.
    player = start("domino", *ALONE)
    player.program.wait_for(". Du")
    player.type("k", "^Legbar")
    tile = player.press("fwinrt", f"({TILE})")
    player.route(tile.end(1) - 1)
    laid = rf"Du(:| legst)? ({tile[1]}|{tile[1][::-1]})"
    player.program.wait_until(lambda: re.search(laid, player.program.text))


def test_routing_taps_a_block(brltty, start):
    brltty.start()
    player = start("wackelturm", *ALONE)
    player.feel("Dein Zug")
    player.type("p", STRONG)
    row = player.pan_to(f"^15 ({STRONG * 3})")
    player.route(row.end(1) - 1, "^Schicht 15 rechts: (locker|fest|trägt)")


def test_routing_turns_a_stack(brltty, start):
    brltty.start()
    player = start("skull", "--spieler", "Jörg,Änne,Udo", "--zufall", "1")
    for name in ("Jörg", "Änne", "Udo"):
        player.take_over(name)
        player.enter("Welche Karte")
        player.route(player.pan_to("Rose").end() - 1)
        while "Tastatur" not in brltty.text:
            player.enter()
    player.take_over("Jörg", "bieten")
    player.type("3")
    if "Gebot 3" in brltty.text:
        player.enter()
    player.type("p", STRONG + "|" + LIGHT)
    stack = player.pan_to(f"^3 ({STRONG})")
    player.route(stack.start(1), "Rose bei Udo")


def test_routing_takes_a_menu_entry(brltty, start):
    brltty.start(20)
    player = start()
    player.feel("Hauptmenü")
    player.route(player.pan_to("Domino").start(), "^Domino: neue Partie")
    player.press("key_escape", "Hauptmenü")


def test_a_routing_key_on_news_is_enter(brltty, start):
    brltty.start()
    player = start("vier-gewinnt", *ALONE)
    player.feel("Dein Zug")
    player.route(3, "^In welche Spalte")
    assert "Du: Spalte" not in player.program.text


def test_a_routing_key_over_nothing_plays_nothing(brltty, start):
    brltty.start()
    player = start("vier-gewinnt", *ALONE)
    player.feel("Dein Zug")
    player.type("p", ROW)
    player.route(30, "nichts")
    assert "Du: Spalte" not in player.program.text


def test_tiles_in_hand_reach_the_display_and_never_the_terminal(tmp_path, brltty, start):
    with_secrets_in_braille(tmp_path, "domino")
    brltty.start()
    player = start("domino", "--zufall", "1")
    player.feel("neue Partie")
    player.type("1")
    player.take_over_with_test_word("Jörg")
    while "ist dran" not in brltty.text and "Jörg dran" not in brltty.text:
        player.enter()
    player.type("k", "^Legbar")
    hand = {frozenset(tile.split(":")) for tile in re.findall(TILE, " ".join(brltty.history))}
    player.type("t")
    player.enter("Welcher Zug")
    laid = player.press("lndn", TILE)[0]
    assert player.program.wait_for("Auswahl") == "Auswahl 1"
    (first,) = set(re.findall(TILE, player.program.text))
    assert len(hand - {frozenset(first.split(":"))}) == 7
    player.route(1)
    while "Tastatur an Änne" not in brltty.text:
        player.enter()
    player.program.wait_for("Tastatur an Änne")
    assert set(re.findall(TILE, player.program.text)) == {first, laid}


def test_cards_reach_the_display_and_never_the_terminal(tmp_path, brltty, start):
    with_secrets_in_braille(tmp_path, "skull")
    brltty.start()
    player = start("skull", "--zufall", "1")
    player.feel("neue Partie")
    player.type("1")
    player.take_over_with_test_word("Jörg")
    player.enter("Welche Karte")
    card = player.press("lndn", "Rose|Totenkopf")[0]
    player.enter(f"Gelegt: {card}")
    player.enter("Tastatur an Änne")
    player.program.wait_for("Tastatur an Änne")
    game = player.program.text.partition("Tastatur an Jörg")[2]
    assert "Auswahl 4" in game
    assert not re.search("Rose|Totenkopf", game)


@pytest.mark.parametrize("cause", ["nicht erreichbar", "verweigert den Zugang"])
def test_without_brltty_the_game_says_why_once_and_goes_on(tmp_path, brltty, start, cause):
    if "Zugang" in cause:
        brltty.start()
    program = start("vier-gewinnt", *TWO, BRLAPI_AUTH=f"keyfile:{tmp_path / 'no-key'}").program
    program.wait_until(lambda: cause in program.text)
    program.type("1212121")
    program.wait_for("Revanche")
    assert program.text.count(cause) == 1
    assert not any("Spalte" in text for text in brltty.history)


def test_killing_brltty_in_mid_game_loses_no_move(brltty, start):
    brltty.start()
    player = start("vier-gewinnt", *TWO)
    program = player.program
    player.feel("Ida")
    player.type("1", "Spalte 1")
    player.type("7", "Spalte 7")
    brltty.kill()
    program.wait_until(lambda: "Verbindung zu BRLTTY ist weg" in program.text)
    program.press("2", "Spalte 2")
    program.press("7", "Spalte 7")
    brltty.start(32)
    program.wait_until(lambda: "wieder da" in program.text)
    player.feel("Ida")
    player.type("p", f"^2 {EMPTY * 6}{LIGHT}")
    player.press("lndn", f"^1 {STRONG * 2}{EMPTY * 4}{LIGHT}")
    player.route(4, "Ida(: Spalte | S)3")
    player.type("7", "Udo(: Spalte | S)7")
    player.type("4", "Ida hat gewonnen")
    assert program.text.count("ist weg") == program.text.count("wieder da") == 1
