"""What saves keys and cells in every game, shown on news and prompts that are scripted."""

import pytest

from accessible_games.dialogue.keys import DOWN, ENTER, UP
from accessible_games.dialogue.lines import Announcement, Line, cells
from accessible_games.games.registry import GAMES, load_game
from tests.support.desk import game
from tests.support.measured_game import measure

SOLO = game("vier-gewinnt", "Anna", ":leicht")


def line(text, **marks):
    return Line(text, text, **marks)


@pytest.fixture
def after_a_move(sit, monkeypatch):
    """A desk at which the computer's move has brought this news, and then this prompt."""
    narrator = load_game("vier-gewinnt").narrator

    def play(*news, prompt=None, **settings):
        def merge(_, run):
            own = run[0].event.seat == 0
            return Announcement([line("Gelegt.")] if own else news, foreseen=own), 1

        desk = sit(SOLO, **{"step_by_step": True, "width": 20} | settings)
        monkeypatch.setattr(narrator, "merge", merge)
        if prompt:
            monkeypatch.setattr(narrator, "prompt", lambda *_: prompt)
        desk.press("4")
        return desk

    return play


def felt(desk):
    """The focus lines up to the player's turn."""
    lines = [desk.focus]
    while desk.dialogue.display.anchor:
        desk.press(ENTER)
        lines.append(desk.focus)
    return lines


@pytest.mark.parametrize(
    ("news", "lines"),
    [
        (["Ben 2.", "Eva 3.", "Max passt.", "Ida 4."], ["Ben 2. Eva 3-", "Max passt. Ida 4."]),
        (["Ben 2.", "Eva 3."], ["Ben 2. Eva 3. Du"]),
        (["Ben hat eine 2.", "Eva 3."], ["Ben hat eine 2-", "Eva 3. Dein Zug."]),
        (["Ben 2", "Eva 3."], ["Ben 2 Eingabe.", "Eva 3. Dein Zug."]),
    ],
)
def test_step_by_step_news_shares_a_line_where_it_fits_and_none_is_lost(after_a_move, news, lines):
    desk = after_a_move(*map(line, news))
    assert felt(desk) == lines
    assert all(text in " ".join(desk.outputs.spoken) for text in news)


def test_where_a_hold_comes_anyway_the_latest_news_stays_beside_the_prompt(after_a_move):
    desk = after_a_move(line("Ben 2."), line("Eva 3."), prompt=line("Enden 4."))
    assert felt(desk) == ["Ben 2. Eingabe.", "Eva 3. Enden 4."]


def test_the_history_has_nothing_that_did_not_fit_on_the_held_line(after_a_move):
    desk = after_a_move(line("Ben 2."), line("Eva 3."), line("Max passt."), line("Ida passt."))
    assert desk.press("v")[-2:] == ["Ben 2.", "Eva 3."]


@pytest.mark.parametrize("step_by_step", [False, True])
@pytest.mark.parametrize(("width", "news"), [(20, "Ben zieht 3 links."), (14, "Ben S4 R1.")])
def test_a_bare_prompt_stands_below_the_news(after_a_move, step_by_step, width, news):
    desk = after_a_move(line(news), width=width, step_by_step=step_by_step)
    assert felt(desk) == [news]
    assert desk.outputs.spoken[-1] == "Du bist dran."
    assert desk.outputs.brailled[-1][0] == news
    desk.press(DOWN)
    assert desk.focus == "Dein Zug."
    assert desk.press("4")[0] == "Gelegt."


def test_a_prompt_with_facts_gets_the_focus_on_fourteen_cells(after_a_move):
    desk = after_a_move(line("Ben 6:3."), prompt=line("Enden 4 2"), width=14)
    assert felt(desk) == ["Ben 6:3-", "Enden 4 2"]


def test_a_games_question_does_not_seem_to_ask_about_a_notice(after_a_move):
    desk = after_a_move(line("Ben 2."), prompt=line("Mehr?"), width=40, step_by_step=False)
    assert desk.focus == "Ben 2. Mehr?"
    desk.dialogue.notify([line("Der Platz von Ben ist frei.")])
    desk.press(UP, "w")
    assert desk.screen.printed[-2:] == ["Der Platz von Ben ist frei.", "Mehr?"]


def test_a_diagrams_legend_is_fitted_and_keeps_its_dots(sit):
    desk = sit(SOLO, width=20)
    desk.press("p")
    legend = [each for each in desk.dialogue.display.answer.lines if each.short.startswith(". ")]
    assert [(cells(each.short) < 20, each.tactile[0]) for each in legend] == [(True, "\u2804")]


def test_step_by_step_up_in_the_last_menu_reaches_the_last_moves(sit):
    desk = sit(game("vier-gewinnt", "Anna", "Ben"), step_by_step=True)
    desk.press(*"1212121")
    felt_last = desk.focus
    while "Revanche" not in desk.focus:
        desk.press(ENTER)
    above = []
    for _ in range(desk.dialogue.display.anchor.lead):
        desk.press(UP)
        above.append(desk.focus)
    assert above[0] == "Siege: Anna 1, Ben 0."
    assert "Ben: Spalte 2, Reihe 3." in above
    assert any(felt_last.startswith(text.rstrip(".")) for text in above)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_forced_moves_leave_the_game_as_it_was_and_only_its_choices(tmp_path, name):
    table = name, load_game(name).rules.seats[0]
    by_hand, forced = (
        measure(tmp_path, table, 0, "first", forced_moves=on) for on in (False, True)
    )
    assert by_hand.without_choice or name in ("vier-gewinnt", "skull"), "those seldom force one"
    assert (forced.moves, forced.without_choice) == (by_hand.moves - by_hand.without_choice, 0)
    assert forced.lines["history"] == by_hand.lines["history"] != []
