"""The questions of the first start."""

import pytest

from accessible_games.dialogue.keys import ENTER, ESCAPE
from accessible_games.screens.menus.first_start import ask_first_questions
from tests.support.terminal import ENTER as RETURN
from tests.support.terminal import Program, piped

NAME, WIDTH, MENU = "Wie heißt du?", "Zellen der Braillezeile", "Hauptmenü"


def saved(desk):
    settings = desk.context.settings_file.load()
    return settings.name, settings.width, settings.first_questions


def test_both_answers_are_checked_and_stored(sit):
    desk = sit(ask_first_questions)
    assert desk.focus.startswith(NAME)
    desk.type("1")  # Meant for the main menu.
    assert desk.type("Jörg")[0].startswith(WIDTH)
    assert "von 10 bis 160" in desk.type("400")[0]
    desk.type("20")
    assert desk.ended and saved(desk) == ("Jörg", 20, False)


@pytest.mark.parametrize("keys", [(ENTER, ENTER), (ESCAPE, ESCAPE), (" ", ENTER, "0", ENTER)])
def test_both_can_be_skipped_and_each_says_how(sit, keys):
    desk = sit(ask_first_questions)
    desk.press(*keys)
    assert desk.ended and saved(desk) == ("", 40, False)
    questions = [line for line in desk.screen.printed if "?" in line]
    assert [len(line) >= 40 and "Eingabe" in line[:40] for line in questions] == [True, True]
    assert "Hast du keine, drücke nur Eingabe." in " ".join(desk.outputs.spoken)


def test_what_is_known_is_not_asked(sit):
    async def with_display(context):
        context.dialogue.outputs.cells = 32
        await ask_first_questions(context)

    assert sit(ask_first_questions, name="Anna").focus.startswith(WIDTH)
    desk = sit(with_display)
    desk.press(ENTER)
    assert desk.ended


@pytest.mark.slow
def test_they_follow_the_voice_and_stay_open_until_they_are_answered(tmp_path):
    with Program(tmp_path, voice=None, first_start=True) as program:
        program.wait_for("Wie oft hörst du")
        program.press("2", NAME)
        assert program.screen.cursor.x == 0, "so that a display of any width shows its beginning"
    with Program(tmp_path, voice=None, first_start=True) as program:
        program.wait_for(NAME)
        program.type("Eva")
        program.press(RETURN, WIDTH)
        program.press(RETURN, MENU)
    with Program(tmp_path, "heute", voice=None, first_start=True) as program:
        program.wait_for("Heute für Eva")


@pytest.mark.slow
def test_a_pipe_and_a_start_with_players_ask_nothing_and_leave_them_open(tmp_path):
    assert piped(tmp_path, keys="95").stdout.startswith(MENU)  # Stores a setting.
    with Program(tmp_path, "vier-gewinnt", "--spieler", "Anna,Ben", first_start=True) as program:
        program.wait_for("Anna")
    with Program(tmp_path, "--breite", "20", first_start=True) as program:
        program.wait_for(NAME)
        program.press(RETURN, MENU)


@pytest.mark.slow
@pytest.mark.parametrize("command", ["tisch domino --adresse 127.0.0.1 --port 0", "heute --name A"])
def test_the_name_is_not_asked_twice(tmp_path, command):
    with Program(tmp_path, *command.split(), first_start=True) as program:
        program.wait_for(WIDTH)
        assert NAME not in program.text


@pytest.mark.slow
def test_whoever_comes_with_an_earlier_versions_settings_is_not_asked(tmp_path):
    (tmp_path / "settings.toml").write_text('stimme = "aus"\n')
    with Program(tmp_path, voice=None, first_start=True) as program:
        assert program.wait_for(NAME, MENU) == MENU
