"""The first-start question, the set-up menu, the settings, and stepping through a game."""

import pytest

from accessible_games.dialogue.keys import DOWN, ENTER, ESCAPE, LEFT, RIGHT
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.registry import load_game
from accessible_games.screens.menus.main import main_menu
from accessible_games.screens.menus.setup import SetupMenu
from accessible_games.screens.menus.voice_question import ask_voice
from accessible_games.screens.replay import step_through
from tests.support.desk import game


def set_up(name):
    return lambda context: SetupMenu(context, name).run()


@pytest.mark.parametrize(
    ("pressed", "voice", "step_by_step"),
    [
        (["1"], "speechd", False),
        ([DOWN, LEFT, ENTER], "speechd", False),
        (["x", "1"], "pyttsx3", False),
        ([ENTER, ESCAPE, "1"], "speechd", False),
        (["2"], "aus", False),
        (["3"], "aus", True),
    ],
)
def test_the_first_question_picks_one_voice_and_saves_it(sit, pressed, voice, step_by_step):
    desk = sit(ask_voice, voice="auto")
    assert desk.outputs.spoken[0] == "Wie oft hörst du diese Frage?"
    desk.press(*pressed)
    saved = desk.context.settings_file.load()
    assert (saved.voice, saved.step_by_step) == (voice, step_by_step)
    assert desk.outputs.applied[-1].voice == voice


def test_hearing_it_once_without_a_voice_of_ours_means_the_screen_reader_reads(sit):
    desk = sit(ask_voice, voice="auto", channels=())
    desk.press("1")
    assert desk.context.settings_file.load().voice == "aus"


def test_a_set_up_is_remembered_and_two_keys_start_it_again(sit):
    desk = sit(set_up("domino"), name="Ben")
    desk.choose("Es spielen")
    desk.choose("Platz hinzufügen")
    desk.choose("Computer schwer")
    desk.press(ESCAPE)
    desk.press("v")
    desk.choose("Runden")
    assert desk.type("2")[0] == "Geändert. Runden: 2"
    desk.press("0", "1")
    computers = Player("Eva", Kind.COMPUTER, "passend"), Player("Max", Kind.COMPUTER, "schwer")
    assert (desk.result.players, desk.result.options) == (
        (Player("Ben"), *computers),
        {"rounds": 2},
    )
    lines = sit(main_menu).press("2", "1")
    assert lines[:2] == ["Domino: du, Ben, Eva.", "Runde 1 von 2."]


def test_a_second_person_brings_the_questions_for_names_and_secrets(sit):
    desk = sit(set_up("domino"))
    desk.press("2", "2", "1")
    assert desk.type("Ute") == ["Wie heißt du? Dann Eingabe."]
    assert desk.type("ute") == ["Name vergeben. Tippe einen anderen."]
    assert desk.type("Anna")[0] == "Wie erfahrt ihr Geheimes?"
    desk.press("2", ESCAPE)
    desk.choose("Beginn")
    desk.press("2", "1")
    setup = desk.result
    assert setup.players == (Player("Anna"), Player("Ute"))
    assert (setup.starter, setup.braille_secrets) == (1, True)


def test_the_lot_lets_each_player_begin(sit):
    desk = sit(main_menu)
    desk.press("1", "4", "3", "1")
    openings = {sit(main_menu, seed=seed).press("1", "1")[0] for seed in range(8)}
    assert openings == {"Vier Gewinnt: du, Ben.", "Vier Gewinnt: Ben, du."}


def test_a_finished_game_is_stepped_through_with_all_queries(sit):
    desk = sit(game("vier-gewinnt", "Anna", "Ben"))
    desk.press(*"1212121")
    archive = desk.context.archive
    sitting = archive.load(next(archive.finished()).id)
    desk = sit(lambda context: step_through(context, sitting))
    assert desk.press(ENTER, RIGHT) == ["Ben: Spalte 2, Reihe 1. Zug 2."]
    assert "1 qk....." in desk.press("p")
    assert "1 q......" in desk.press(LEFT, "p")
    assert desk.press("e")[-1] == "Anna hat gewonnen. Zurück mit Q."
    desk.press("h")
    assert desk.choose("Zum Anfang")[0] == "Das Brett ist leer."
    desk.press(ESCAPE)
    assert desk.ended


def test_the_main_menu_names_the_digits_that_it_has(sit):
    assert sit(main_menu).press("x") == ["Taste nicht belegt. Wähle 0 bis 9."]


@pytest.mark.parametrize(
    ("name", "rest"),
    [
        ("vier-gewinnt", ["A: Aufgaben", "5: Spielregeln"]),
        ("domino", ["V: Variante", "5: Spielregeln"]),
        ("skull", ["5: Bridgeblatt", "6: Eigener", "7: Spielregeln"]),
    ],
)
def test_a_set_up_names_the_start_then_the_players_then_the_rules(sit, name, rest):
    first = ["1: Partie beginnen", "G: Neu hier?", "2: Es spielen", "3: Computer", "4: Beginn"]
    _, *entries = sit(set_up(name)).screen.printed
    assert all(line.startswith(start) for line, start in zip(entries, first + rest, strict=True))


def test_a_variant_replaces_every_single_rule(sit):
    desk = sit(set_up("wackelturm"))
    desk.press("v")
    assert desk.choose("Turnierregel")[0] == "Geändert. Turnierregel: an"
    assert "eigene Regeln" in desk.press(ESCAPE)[0]
    desk.press("v", "2", "1")
    assert desk.result.options == load_game("wackelturm").variants[1].options


def test_someone_new_is_offered_the_first_variant_and_a_regular_their_last(sit):
    short, classic = load_game("wackelturm").variants[:2]
    desk = sit(set_up("wackelturm"))
    desk.press("1")
    assert desk.result.options == short.options
    desk = sit(set_up("wackelturm"))
    desk.press("v", "2")
    assert desk.context.words.text(classic.label) in desk.focus
    desk.press("1")
    desk = sit(set_up("wackelturm"))
    desk.press("1")
    assert desk.result.options.items() >= classic.options.items()


def test_partners_fill_four_seats_and_end_when_one_is_removed(sit):
    desk = sit(set_up("domino"))
    desk.press("v", "3", "1")
    assert (len(desk.result.players), desk.result.options["teams"]) == (4, True)
    desk = sit(set_up("domino"))
    desk.press("2", "4")
    desk.choose("Platz entfernen")
    assert "V: Variante: eigene Regeln" in desk.choose("Fertig")
    desk.press("1")
    assert (len(desk.result.players), desk.result.options.get("teams")) == (3, None)
