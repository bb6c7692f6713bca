"""A lone player, or two without secrets: holds, history, help, undo, resigning, rematch."""

import re
import threading

import pytest

from accessible_games.dialogue.keys import (
    ASK_VOICE,
    DOWN,
    END,
    ENTER,
    ESCAPE,
    F1,
    HOME,
    PAGE_DOWN,
    PAGE_UP,
    PASTE,
    UP,
    WORD_END,
    Key,
)
from accessible_games.dialogue.lines import Line, cells
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.rules import Bot, Outcome
from accessible_games.games.registry import GAMES, load_game
from accessible_games.screens.menus.main import main_menu
from accessible_games.screens.play.results import result_line
from accessible_games.screens.starting import resume_latest
from accessible_games.table import thinking
from tests.support.desk import game, german

SOLO = game("vier-gewinnt", "Anna", ":leicht")
PAIR = game("vier-gewinnt", "Anna", "Ben")


class LastColumn(Bot):
    """Plays the rightmost column, once the test lets it."""

    def __init__(self):
        self.may_move = threading.Event()
        self.may_move.set()

    def think(self, view):
        self.may_move.wait()
        return view.moves[-1]


@pytest.fixture(autouse=True)
def rival(monkeypatch):
    bot = LastColumn()
    monkeypatch.setitem(load_game("vier-gewinnt").bots, "leicht", lambda _: bot)
    yield bot
    bot.may_move.set()


def test_the_focus_line_has_the_latest_news_and_the_turn_and_speech_the_full_wording(sit):
    desk = sit(SOLO)
    assert desk.press("4") == ["Du: Spalte 4, Reihe 1.", "Ben: Spalte 7, Reihe 1. Dein Zug."]
    assert desk.outputs.spoken[-2:] == [
        "Du wirfst in Spalte 4, Reihe 1.",
        "Ben wirft in Spalte 7, Reihe 1. Du bist dran.",
    ]
    assert desk.outputs.sounds == ["knock", "knock", "turn"]
    assert desk.press(UP) == []
    assert desk.focus == "Du: Spalte 4, Reihe 1."


def test_verbose_prints_the_full_wording_and_then_a_short_focus_line(sit):
    desk = sit(SOLO, verbose=True)
    assert desk.press("4")[-2:] == [
        "Ben wirft in Spalte 7, Reihe 1. Du bist dran.",
        "Ben: Spalte 7, Reihe 1. Dein Zug.",
    ]
    assert desk.outputs.spoken.count("Ben wirft in Spalte 7, Reihe 1. Du bist dran.") == 1


def test_verbose_tells_each_move_once_where_a_reader_speaks_the_terminal(sit):
    assert sit(SOLO, verbose=True, voice="aus").press("4") == [
        "Du wirfst in Spalte 4, Reihe 1.",
        "Ben wirft in Spalte 7, Reihe 1. Du bist dran.",
    ]


@pytest.mark.parametrize("width", [14, 20, 32, 40, 80])
def test_long_names_give_way_to_the_key_fact(sit, width):
    desk = sit(game("vier-gewinnt", "Maximiliane-Theodora", "Bartholomäus"), width=width)
    desk.press("4")
    assert re.match(r"Maxi.* (Spalte 4|S4 R1)", desk.focus[:width])
    assert "Bart" in (desk.focus if width > 14 else desk.screen.lines[-1])
    assert cells(desk.focus) < width
    assert ("Maximiliane-Theodora" in desk.focus) == (width == 80)


def test_step_by_step_holds_each_announcement_and_queries_work_meanwhile(sit):
    desk = sit(SOLO, step_by_step=True)
    assert desk.press("4") == ["Du: Spalte 4, Reihe 1. Eingabe."]
    assert desk.press("5") == ["Erst Eingabe, dann geht es weiter."]
    assert desk.press("w") == ["Du: Spalte 4, Reihe 1. Eingabe."]
    assert "1 ...q..." in desk.press("p"), "the board must not run ahead of what was told"
    assert desk.press(ENTER) == ["Ben: Spalte 7, Reihe 1. Dein Zug."]


def test_while_the_computer_thinks_queries_answer_and_moves_are_refused(sit, rival, monkeypatch):
    monkeypatch.setattr(thinking, "_PATIENCE_SECONDS", 0)
    rival.may_move.clear()
    desk = sit(SOLO, interactive=True)
    desk.press("4")
    desk.wait_for("Ben denkt nach.")
    assert desk.press("5") == ["Bitte warten, Ben ist dran."]
    assert desk.press("s") == ["Siege: du 0, Ben 0."]
    assert desk.outputs.hushes == 3
    rival.may_move.set()
    desk.wait_for("Dein Zug")
    assert desk.press("k")[:2] == ["Du hast einen Stein im Brett.", "Spalte 4: Reihe 1."]
    assert desk.press("k")[:2] == ["Ben hat einen Stein im Brett.", "Spalte 7: Reihe 1."]
    assert desk.screen.printed.count("Ben denkt nach.") == 1


def test_news_keeps_the_readers_place_in_a_list(sit, rival):
    rival.may_move.clear()
    desk = sit(SOLO, interactive=True)
    desk.press("4", "b", DOWN, DOWN)
    rival.may_move.set()
    desk.wait_for("Dein Zug")
    desk.press(DOWN)
    assert desk.focus == "Spalte 3: leer."


def test_history_as_a_list_and_step_by_step(sit):
    desk = sit(SOLO)
    history = ["Das Brett ist leer.", "Du: Spalte 4, Reihe 1.", "Ben: Spalte 7, Reihe 1."]
    assert (desk.press("4", "v"), desk.focus) == (history, history[-1])
    assert [desk.press(key)[0] for key in ",,,,...."] == [
        *history[::-1],
        "Anfang des Verlaufs.",
        *history,
        "Ende des Verlaufs.",
    ]


def test_the_move_menu_has_only_legal_moves_and_takes_queries_and_shortcuts(sit):
    desk = sit(game("vier-gewinnt", "Anna", "Ben", position="111111"))
    menu = desk.press(ENTER)
    assert menu[:2] == ["In welche Spalte?", "Spalte 2, Reihe 1"]
    assert desk.press("s") == ["Siege: Anna 0, Ben 0."]
    assert desk.press(DOWN) == menu[1:2]
    assert desk.press("1") == ["Spalte 1 ist voll. Wähle eine andere."]
    assert desk.press(ENTER) == menu[1:2], "Enter on a refusal must not take the entry behind it"
    assert desk.press("3")[0].startswith("Anna: Spalte 3, Reihe 1.")
    assert desk.press(ENTER, ESCAPE) == ["Abgebrochen. Ben ist dran."]


@pytest.mark.parametrize(
    ("name", "before", "slip"),
    [("domino", "", "71"), ("domino", "", "1o"), ("wackelturm", "7m ", "8l")],
)
def test_a_slip_is_refused_whole_and_plays_nothing(sit, name, before, slip):
    desk = sit(game(name, "Anna", ":leicht"))
    history = desk.press(*before, "v")
    (refusal,) = desk.press(*slip)
    assert refusal.startswith(("Keine 7", "Taste nicht belegt", "Erst den Block ablegen"))
    assert desk.press("v") == history


def test_a_query_keeps_the_place_in_a_menu(sit):
    desk = sit(game("domino", "Anna", ":leicht"), seed=7)
    desk.press(ENTER, DOWN, DOWN)
    entry, history = desk.focus, desk.press("v")
    assert desk.press("k", ENTER) == [entry]
    assert desk.press("v") == history, "coming back must not play"
    assert entry[:3] in desk.press(ENTER, ENTER)[0]


def bidding(sit, **settings):
    desk = sit(game("skull", "Anna", ":leicht", ":leicht"), **settings)
    (echo,) = desk.press("r", "2")
    return desk, echo


@pytest.mark.parametrize("query", ["k", "s", "t", "b", "p", "v", ","])
def test_a_query_keeps_a_half_typed_move(sit, query):
    desk, echo = bidding(sit)
    assert desk.press(query)[-1] == echo
    assert desk.press(ENTER)[0].startswith("Du bietest 2")


@pytest.mark.parametrize("key", [HOME, END, PAGE_UP, PAGE_DOWN, "w"])
def test_reading_keys_answer_in_a_half_typed_move(sit, key):
    desk, echo = bidding(sit)
    assert desk.press(key) == [echo]
    assert desk.press(ENTER)[0].startswith("Du bietest 2")


def test_the_enter_that_ends_a_burst_only_ends_an_open_entry(sit):
    dot_8 = Key(WORD_END, "\n")
    desk = sit(game("wackelturm", "Anna", "Ben"))
    answer = desk.press(*"12m")[-1]
    assert (desk.press(dot_8), desk.focus) == ([], answer)
    desk, _ = bidding(sit)
    assert desk.press(Key(WORD_END)) == []
    assert desk.press(dot_8)[0].startswith("Du bietest 2")


@pytest.mark.parametrize("column", "51")
def test_a_new_name_during_a_hold_loses_and_repeats_nothing(sit, column):
    def rest_of_the_news(rename):
        desk = sit(game("vier-gewinnt", "Anna", ":leicht", position="121213"), step_by_step=True)
        held = desk.press(column)
        if rename:
            desk.press("q", "2", "1")
            desk.type("Ute")
            assert desk.press(ESCAPE) == held
        return desk.press(ENTER)

    assert rest_of_the_news(rename=True) == rest_of_the_news(rename=False)


def test_a_game_that_is_won_cannot_be_resigned_during_its_last_hold(sit):
    desk = sit(game("vier-gewinnt", "Anna", ":leicht", position="121212"), step_by_step=True)
    assert any("Aufgeben" in line for line in desk.press("q"))
    assert desk.press("q", "1")[-1].endswith("Eingabe.")
    assert not any("Aufgeben" in line for line in desk.press("q"))


@pytest.mark.parametrize("leave", ["q4", "q322"])
def test_from_a_game_played_on_in_a_review_the_main_menu_is_the_main_menu(sit, leave):
    lost = game("vier-gewinnt", "Anna", ":leicht", position="171727")
    desk = sit(lambda context: main_menu(context, lost))
    desk.press("4", "3", "n", *leave)
    assert desk.focus == "Hauptmenü"


def test_after_a_menu_the_focus_line_stands_on_its_own_again(sit):
    desk = sit(game("wackelturm", "Anna", "Ben"))
    news = desk.press("7", "m")
    assert desk.press("q", "q")[0].startswith("Zuletzt:"), "old news must not sound new"
    assert desk.press("w") == news
    assert desk.press("§", "w") == desk.press(ENTER, ESCAPE, "w") == news


def test_a_paste_and_an_unknown_key_are_answered(sit):
    desk = sit(PAIR)
    assert desk.press(Key(PASTE, "4444")) == ["Einfügen geht nicht. H ist die Hilfe."]
    assert desk.press("İ") == ["Taste nicht belegt. H ist die Hilfe."]


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_every_key_that_works_is_in_the_help_and_every_entry_works(sit, name):
    def fresh():
        return sit(
            game(name, "Anna", ":leicht", *[":leicht"] * (load_game(name).rules.seats[0] - 2))
        )

    desk = fresh()
    desk.press(F1)
    rows = [desk.focus for _ in range(35) if desk.press(DOWN) is not None]
    listed = {key for row in rows for key in row.partition(":")[0].replace(",", " ").split()}
    for letter in "ABCDEFGHIJKLMNOPQRSTUVWXYZ":
        refused = fresh().press(letter)[0].startswith("Taste nicht belegt")
        assert refused == (letter not in listed), letter
    for row in set(rows) - {"Weitere"}:
        desk = fresh()
        answer = desk.press("?") and desk.choose(row)
        assert answer and not answer[0].startswith("Taste nicht belegt"), row


def test_the_rule_pages_come_in_four_parts(sit):
    desk = sit(PAIR)
    desk.press("h")
    parts = ["1: Einleitung", "2: Material", "3: Regeln", "4: Blind spielen"]
    assert desk.choose("Spielregeln")[1:] == parts
    assert len(desk.press("3")) > 3
    assert desk.press(ESCAPE, ESCAPE) == ["Das Brett ist leer. Anna ist dran."]


def test_undo_against_the_computer_goes_back_before_the_own_move(sit):
    desk = sit(SOLO)
    assert desk.press("z") == ["Kein Zug zum Zurücknehmen."]
    assert desk.press("4", "5", "z") == ["Zug zurückgenommen. Dein Zug."]
    assert "1 ...q..k" in desk.press("p")
    assert len(desk.press("v")) == 3


@pytest.mark.parametrize(
    ("vote", "answer"),
    [("1", "Abgelehnt, der Zug bleibt. Ben dran."), ("2", "Anna nimmt den Zug zurück. Anna dran.")],
)
def test_undo_between_people_needs_the_others_yes(sit, vote, answer):
    desk = sit(PAIR)
    assert desk.press("4", "z")[0] == "Ben, darf Anna zurücknehmen?"
    assert desk.press(vote) == [answer]


def test_a_lost_game_can_be_undone_and_is_marked(sit):
    desk = sit(SOLO)
    desk.press(*"1212")
    assert desk.focus == "Ben hat gewonnen. Revanche?"
    assert desk.press("z") == ["Zug zurückgenommen. Dein Zug."]
    desk.press("i")
    (summary,) = desk.context.archive.unfinished()
    stored = desk.context.archive.load(summary.id)
    assert (stored.undone, stored.hinted, len(stored.record.steps)) == (True, True, 6)


def test_resigning_asks_first_and_the_rematch_rotates_and_keeps_the_tally(sit):
    desk = sit(SOLO)
    assert desk.press("q", "3")[0] == "Wirklich aufgeben?"
    assert desk.press(ESCAPE) == ["Das Brett ist leer. Dein Zug."]
    assert desk.press("q", "3", "2")[:3] == [
        "Du gibst auf.",
        "Siege: Ben 1, du 0.",
        "Ben hat gewonnen. Revanche?",
    ]
    assert desk.press("z") == ["Kein Zug zum Zurücknehmen."]
    assert desk.press("1") == [
        "Vier Gewinnt: Ben, du.",
        "Das Brett ist leer.",
        "Ben: Spalte 7, Reihe 1. Dein Zug.",
    ]
    assert desk.press("s") == ["Siege: Ben 1, du 0."]


def test_a_win_from_a_given_position_is_practice_and_its_rematch_is_not(sit):
    desk = sit(game("vier-gewinnt", "Anna", ":leicht", position="121212"))
    assert desk.press("1")[-5:-3] == ["Diese Übung zählt nicht.", "Du hast gewonnen. Revanche?"]
    assert desk.press("s") == ["Siege: du 0, Ben 0."]
    assert "Siege: Ben 1, du 0." in desk.press("1", "q", "3", "2")


def test_step_by_step_the_last_menu_still_leads_up_to_the_last_moves(sit):
    desk = sit(SOLO, step_by_step=True)
    for column in "1212":
        desk.press(column, ENTER)
    while "Revanche" not in desk.focus:
        desk.outputs.spoken.clear()
        desk.press(ENTER)
    above = [desk.focus for _ in range(5) if desk.press(UP) == []]
    assert any(line.startswith("Ben: Spalte 7, Reihe 4") for line in above)
    assert "Spalte 7" not in " ".join(desk.outputs.spoken[:4])


@pytest.mark.parametrize("step_by_step", [False, True])
def test_forced_moves_are_made_and_told_and_only_choices_are_left(sit, step_by_step):
    def played(forced):
        desk = sit(
            game("domino", "Anna", ":leicht"), forced_moves=forced, step_by_step=step_by_step
        )
        choices = []
        while "Revanche" not in desk.focus:
            desk.press(ENTER)
            if (menu := desk.dialogue.display.anchor) and menu.is_menu and not menu.lead:
                choices.append(len(menu.lines) - 1)
                desk.press(DOWN, ENTER)
        return choices, re.findall(r"Du legst \d:\d", " ".join(desk.screen.printed))

    (by_hand, laid), (left, told) = played(False), played(True)
    assert 1 in by_hand
    assert left == [count for count in by_hand if count > 1]
    assert told == laid != []


def test_a_game_resumes_with_its_history_and_says_where_things_stand(sit):
    desk = sit(SOLO)
    history = desk.press("4", "v")
    desk.close()
    desk = sit(resume_latest)
    assert desk.screen.printed == ["Vier Gewinnt geht weiter.", "Ben: Spalte 7, Reihe 1. Dein Zug."]
    assert desk.press("v") == history


def test_settings_change_in_mid_game(sit):
    desk = sit(SOLO)
    desk.press("4", "q", "2", "3", "3", "2", ESCAPE, "1")
    desk.type("Ute")
    desk.press(ESCAPE)
    assert "1 ...x..o" in desk.press("p")
    (summary,) = desk.context.archive.unfinished()
    assert summary.players[0].name == "Ute"


def test_the_voice_question_comes_back_to_where_it_was_asked(sit):
    desk = sit(SOLO)
    menu = desk.press(ENTER, DOWN, DOWN, ASK_VOICE, "2")
    assert (menu[0], desk.focus) == ("In welche Spalte?", "Spalte 2, Reihe 1")
    assert desk.press(ENTER)[0] == "Du: Spalte 2, Reihe 1."


def test_a_notice_is_followed_by_the_turn(sit):
    desk = sit(SOLO, interactive=True)
    desk.dialogue.notify([Line("Hinweis.", "Hinweis.")])
    desk.wait_for("Hinweis. Dein Zug.")


def test_step_by_step_holds_each_notice_too(sit):
    desk = sit(SOLO, step_by_step=True)
    desk.dialogue.notify([Line(text, text) for text in ("Erstens.", "Zweitens.")])
    desk.wait_for("Erstens. Weiter mit Eingabe.")
    assert desk.press(ENTER) == ["Zweitens. Weiter mit Eingabe."]
    assert desk.press(ENTER) == ["Dein Zug."]


def test_an_error_is_logged_and_told_and_the_game_is_safe(sit, rival, tmp_path, monkeypatch):
    desk = sit(lambda context: main_menu(context, SOLO))
    with monkeypatch.context() as patch:
        patch.setattr(rival, "think", lambda view: 1 / 0)
        lines = desk.press("4")
    assert lines[1].startswith("Programmfehler") and str(tmp_path / "fehler.log") in lines[1]
    assert "ZeroDivisionError" in (tmp_path / "fehler.log").read_text()
    assert desk.focus == "Hauptmenü"
    desk.press("2", "1")
    stored = [summary.game for summary in desk.context.archive.unfinished()]
    assert stored == ["domino", "vier-gewinnt"], "saving must go on after the error"
    desk.press("q", "4")
    desk.close()
    assert sit(resume_latest).focus == "Ben: Spalte 7, Reihe 1. Dein Zug."


def test_computers_alone_play_to_the_end(sit):
    assert sit(game("vier-gewinnt", ":leicht", ":leicht")).focus.endswith("Revanche?")


def test_partners_win_together():
    words = Wording(german(), Settings(), ("Anna", "Ben", "Eva", "Max"), you=2)
    sides = ((0, 2), (1, 3))
    assert [
        result_line(words, Outcome(won, lost, "", resigned, sides)).short
        for won, lost, resigned in [(*sides, ()), (*sides[::-1], ()), (*sides, (2,))]
    ] == ["Sieg für dich und Anna.", "Sieg für Ben und Max.", "2 teilen sich den Sieg."]


def test_repeating_from_the_help_does_not_bring_back_the_menu_that_it_closed(sit):
    desk = sit(game("vier-gewinnt", "Anna", "Ben"))
    news = desk.press("4")
    assert desk.press(ENTER, "h", "w") == news
