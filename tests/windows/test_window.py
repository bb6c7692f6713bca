"""The program's own window under Wine: its keys, routing, messages and ends."""

import re
from contextlib import closing

import pytest

from accessible_games.dialogue.settings import FONT_SIZES
from accessible_games.dialogue.texts import Texts
from accessible_games.games.lineup import Player, Setup
from accessible_games.storage.archive import Archive
from tests.support.waiting import eventually, outlast_the_guard
from tools.windows import layout

pytestmark = pytest.mark.system

TWO = ("vier-gewinnt", "--spieler", "Jörg,Süß")
CLOSE = Texts().format("console-close")
CARD = re.compile(r"\b(Rose|Totenkopf)\b")


def stones(game):
    return re.findall(r"(?m)^\w+: Spalte (\d), Reihe \d", "\n".join(game.printed))


def test_the_first_start_asks_aloud_for_name_and_width_and_not_for_the_voice(window, nvda, home):
    with window(desktop=True, first_start=True) as game:
        game.wait_to_hear("Wie heißt du?")
        game.press("Ä", "Name: Ä")
        game.press("enter", "Zellen der Braillezeile")
        game.wait_to_hear("drücke nur Eingabe")
        game.press("enter", "Hauptmenü")
        assert "Wie oft" not in game.text
        eventually(lambda: "erste_fragen = false" in (home / "settings.toml").read_text("utf-8"))


def test_a_double_click_opens_one_edit_control_that_speaks(window, nvda):
    with window(desktop=True) as game:
        game.wait_for("Hauptmenü")
        game.wait_to_hear(game.rows[-1])
        assert len(nvda.spoken) == len(game.rows)
        seen = game.do("describe")
        assert (seen["titles"], seen["controls"]) == ([layout.NAME], ["Edit"])
        assert seen["multi_line"] and seen["read_only"]

        spoken, rows = nvda.spoken, game.rows
        assert game.press("down") == [rows[1]]
        assert game.do("line_once_handled", "down") == rows[2]
        assert game.press("up") == [rows[1]]
        # NVDA says one character after Home and End, so the line is ours to say.
        assert game.press("home") == [rows[0][0]]
        game.wait_until(lambda: nvda.spoken != spoken)
        assert (nvda.spoken, game.rows) == ([*spoken, spoken[0]], rows)

        game.press("alt")
        game.press("x", "nicht belegt")
        game.press("alt+f4")
        assert game.exit_status() == 0
    assert {kind for kind, _ in nvda.calls} == {"speak"}


@pytest.mark.parametrize(
    ("argument", "message", "statuses"),
    [("schach", "schach", [2]), ("--help", "Aufrufe", [0]), ("diagnose", "Sprach", [0, 1])],
)
def test_a_message_is_spoken_and_stands_until_it_is_dismissed(window, argument, message, statuses):
    with window(argument, desktop=True) as game:
        game.wait_until(lambda: game.rows[-1:] in ([CLOSE], ["Weitere"]))
        game.wait_to_hear(game.rows[-1])
        assert message in game.text
        assert message in game.nvda.heard
        game.press("end", CLOSE)
        game.press("escape")
        assert game.exit_status() in statuses


def test_logging_off_waits_until_the_moves_are_stored(window, pipe, home):
    home.touch()  # No folder can be made there, so the move still waits to be stored.
    with window(*TWO) as game:
        game.wait_for("Jörg")
        game.press("4")
        game.wait_until(lambda: stones(game))
        home.unlink()
        assert game.do("log_off")
    assert "Spalte 4, Reihe 2" in pipe("--weiter", keys="4")


def test_closing_asks_before_it_loses_a_move_and_the_loss_stands_until_it_is_read(window, home):
    home.touch()
    with window(*TWO) as game:
        game.wait_for("Jörg")
        game.press("4")
        for key, then in (("2", "Hauptmenü"), ("3", "")):
            game.do("close")
            game.wait_for("Was nun?")
            outlast_the_guard()
            game.press(key, then)
        game.wait_to_hear(CLOSE)
        assert Texts().format("storage-lost") in game.nvda.spoken
        game.press("enter")
        assert game.exit_status() == 0


def test_typing_pasting_and_copying(window, home):
    with window() as game:
        game.wait_for("Hauptmenü")
        game.do("clipboard", "1")
        game.press("control+v", "Einfügen")
        game.press("control+c", "Nichts markiert")
        game.do("drag", game.row, 7, 15)
        game.press("control+c")
        game.wait_until(lambda: game.do("clipboard") == "markiert")
        game.press("control+home", "Hauptmenü")
        game.press("shift+end")
        game.press("control+insert")
        game.wait_until(lambda: game.do("clipboard") == "Hauptmenü")

        game.press("9", "Einstellungen")
        for _ in range(2):
            game.do("route", *game.find("Name"))
        game.wait_for("heißt")
        game.press("Ä", "Name: Ä")
        game.wait_to_hear("Name: Ä")
        assert not game.do("describe")["read_only"], "or NVDA would not echo the keys"
        game.do("type", "ß\N{GAME DIE} ")
        game.wait_for("Äß\N{GAME DIE} ")
        assert game.press("backspace") == [" "]
        game.do("type", "\x7f")  # What Ctrl+Backspace types on Windows, but not under Wine.
        game.do("clipboard", "Jürgen Weiß")
        game.press("shift+insert", "Name: Jürgen Weiß")
        assert game.press("enter") == []
        settings = home / "settings.toml"
        eventually(lambda: settings.exists() and '"Jürgen Weiß"' in settings.read_text("utf-8"))
        assert game.do("describe")["read_only"]


def test_a_held_key_plays_once_and_a_word_never(window):
    with window(*TWO) as game:
        game.wait_for("Jörg")
        game.do("hold", "4", 10, False)
        game.do("type", "1234 ")
        game.wait_for("Einfügen")
        assert stones(game) == ["4"]
        game.press("enter", "Spalte")
        game.press("down", "1")
        game.do("hold", "enter", 20, True)
        game.press("t", "Jörg")
        assert stones(game) == ["4", "1"]


def test_a_moved_caret_selects_and_only_a_click_on_what_is_selected_plays(window):
    def cell(column):
        row, start = game.find("1 ")
        return row, start + 1 + column

    with window(*TWO) as game:
        game.wait_for("Jörg")
        game.press("p")
        game.wait_until(lambda: "1 ......." in game.rows)
        old = game.rows.index("1 .......")
        for column in (1, 2, 3):
            game.do("route", old, 1 + column)
        game.do("click", old, 1 + 5)
        game.do("click", len(game.rows) - 1, 1, 100)
        game.wait_until(lambda: (game.row, game.column) == (old, 1 + 5))
        game.do("click", old, 1 + 5)
        game.wait_for("Süß")
        assert stones(game) == ["5"]

        for _ in range(3):
            game.do("route", old, 1 + 2)
        game.press("t", "Süß")
        assert stones(game) == ["5"]


def test_the_font_has_limits_and_is_kept_and_a_wrapped_line_is_read_whole(window, nvda, home):
    def change(key, times, size):
        for _ in range(times):
            game.press(f"control+{key}")
        game.wait_until(lambda: nvda.spoken[-1] == f"Schriftgröße {size}.")
        return game.do("describe")["line_height"]

    with window() as game:
        game.wait_to_hear("Hauptmenü")
        usual = game.do("describe")["line_height"]
        assert change("minus", 5, FONT_SIZES[0]) < usual == change("0", 1, 14)
        largest = change("plus", 10, FONT_SIZES[-1])
        assert largest > 4 * usual
        game.do("close")
        assert game.exit_status() == 0
    with window("--help") as game:
        game.wait_until(lambda: game.rows[-1:] == ["Weitere"])
        assert game.do("describe")["line_height"] == largest
        parts = [game.focus]
        while game.row < 4:
            parts += game.press("down")
            assert game.do("describe")["caret_visible"]
        assert len(parts) > 8
        assert "".join(parts[:-1]) == "".join(game.rows[:4])
        assert all(part[-1] in " -.:" for part in parts[:-1]), "it breaks between words"


def test_a_hand_over_leaves_no_secret_in_the_control(window):
    with window("skull", "--spieler", "Jörg,Süß,Udo") as game:
        for name in ("Jörg", "Süß"):
            game.wait_for(f"Tastatur an {name}")
            assert not CARD.search(game.text)
            outlast_the_guard()
            game.press("enter")
            while not CARD.search(game.focus):
                game.press("down" if game.row < len(game.rows) - 1 else "enter")
            game.press("enter")
            while "Tastatur an" not in game.focus:
                assert CARD.search(game.text)
                outlast_the_guard()
                game.press("enter")
        assert "Tastatur an Udo" in game.focus
        assert not CARD.search(game.text)


def test_only_secrets_are_sent_as_braille_messages(window, nvda, home):
    def feel(pattern):
        game.wait_until(lambda: nvda.brailled and re.search(pattern, nvda.brailled[-1]))
        return re.search(pattern, nvda.brailled[-1])

    with closing(Archive(home, pytest.fail)) as archive:
        players = (Player("Jörg"), Player("Süß"), Player("Udo"))
        archive.remember(Setup("skull", players, braille_secrets=True))
    with window("skull") as game:
        game.wait_for("neue Partie")
        game.press("1", "Tastatur an Jörg")
        assert not nvda.brailled
        outlast_the_guard()
        game.press("enter", "Welches Wort")
        word = feel(r"Testwort (\w+)\.")[1]
        outlast_the_guard()
        while word not in game.focus:
            game.press("down")
        game.press("enter")
        while "Auswahl 1" not in game.focus:
            game.press("down" if game.row < len(game.rows) - 1 else "enter")
        card = feel(CARD)[0]
        game.press("enter")
        feel(f"Gelegt: {card}")
        outlast_the_guard()
        game.press("enter", "Tastatur an Süß")
        game.wait_until(lambda: not CARD.search(nvda.brailled[-1]))
        for public in ("\n".join(game.printed), nvda.heard):
            assert not CARD.search(public.partition("Tastatur an Jörg")[2])


def test_a_reader_that_starts_stops_and_restarts_is_followed(window, nvda):
    nvda.quit()
    with window(*TWO) as game:
        game.wait_for("Jörg")
        for column in "12":
            nvda.path.touch()
            game.press(column)
            game.wait_to_hear(f"Spalte {column}, Reihe 1")
            nvda.quit()
            game.press("7")
            game.wait_until(lambda column=column: stones(game)[-2:] == [column, "7"])
