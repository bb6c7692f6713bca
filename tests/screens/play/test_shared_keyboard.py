"""Several people with secrets at one keyboard, and those who are out."""

import re
from random import Random

import pytest

from accessible_games import new_match
from accessible_games.dialogue.keys import DOWN, ENTER, ESCAPE
from accessible_games.dialogue.lines import Line
from accessible_games.screens.menus.main import main_menu
from accessible_games.screens.starting import resume_latest
from tests.support.blind_player import play_to_the_end
from tests.support.desk import game

SEED = 4
DOMINO = game("domino", "Anna", "Ben")
SKULL = game("skull", "Anna", "Ben", "Cem")
DEAL = new_match("domino", 2, SEED)
OPENING = DEAL.legal_moves()[0].replace("-", "")


def tiles_in(lines):
    return {frozenset(map(int, tile)) for tile in re.findall(r"(\d):(\d)", " ".join(lines))}


def hand(seat):
    return {frozenset(tile) for tile in DEAL.view(seat).hand}


ANNAS_REST = hand(0) - {frozenset(map(int, OPENING))}


def test_secrets_come_after_the_hand_over_and_are_erased_at_the_next(sit):
    desk = sit(DOMINO, seed=SEED)
    assert desk.focus == "Tastatur an Anna. Dann Eingabe."
    assert not tiles_in(desk.screen.printed) & hand(0)
    assert tiles_in(desk.press(ENTER)) >= hand(0)
    desk.press(*OPENING)
    assert desk.focus == "Tastatur an Ben. Dann Eingabe."
    desk.outputs.spoken.clear()
    desk.press(*"kwvtsbbbbpi,,,,,6", "h", "k")
    assert not tiles_in(desk.screen.printed + desk.outputs.spoken) & (ANNAS_REST | hand(1))
    desk.press(ENTER, *"wv,,,,,,k")
    assert tiles_in(desk.screen.printed) >= hand(1)
    assert not tiles_in(desk.screen.printed) & ANNAS_REST


def test_a_notice_before_the_first_hand_over_opens_no_hand(sit):
    def with_notice(context):
        context.dialogue.notify([Line("Hinweis.", "Hinweis.")])
        return DOMINO(context)

    desk = sit(with_notice, seed=SEED, step_by_step=True)
    desk.press(*"kvtpi,")
    assert "Tastatur" not in " ".join(desk.screen.printed)
    assert not tiles_in(desk.screen.printed) & hand(0)


def test_leaving_erases_the_hand_and_nobody_resigns_during_a_hand_over(sit):
    desk = sit(lambda context: main_menu(context, DOMINO), seed=SEED)
    assert "Aufgeben" in " ".join(desk.press(ENTER, "q"))
    desk.press("4")
    assert (desk.focus, tiles_in(desk.screen.printed)) == ("Hauptmenü", set())
    desk = sit(DOMINO, seed=SEED)
    assert "Aufgeben" not in " ".join(desk.press(ENTER, *OPENING, "q"))


def test_a_win_in_a_seat_that_was_given_up_is_not_the_players(sit):
    for seed in range(20):
        desk = sit(game("skull", "Anna", ":leicht", ":leicht"), seed=seed)
        lines = desk.press("q", "3", "2", "2")
        assert any(line.startswith("Siege: ") and "du 0" in line for line in lines)
        if desk.focus == "Dein Platz gewinnt. Revanche?":
            return
    pytest.fail("the computer never won in that seat")


def test_a_resumed_game_starts_with_a_hand_over(sit):
    desk = sit(DOMINO, seed=SEED)
    desk.press(ENTER, *OPENING)
    desk.close()
    desk = sit(resume_latest)
    assert desk.focus == "Tastatur an Ben. Dann Eingabe."
    assert not tiles_in(desk.screen.printed) & (ANNAS_REST | hand(1))
    assert tiles_in(desk.press(ENTER, "k")) == hand(1)


@pytest.mark.parametrize(("vote", "holder"), [("1", "Ben"), ("2", "Anna")])
def test_after_a_vote_on_undo_the_keyboard_is_handed_over_again(sit, vote, holder):
    desk = sit(DOMINO, seed=SEED)
    desk.press(ENTER, *OPENING, "z", vote)
    assert desk.focus == f"Tastatur an {holder}. Dann Eingabe."
    assert tiles_in(desk.press(ENTER, "k")) == hand(["Anna", "Ben"].index(holder))


def test_undo_is_refused_once_a_secret_is_out(sit):
    desk = sit(game("domino", "Anna", ":leicht"), seed=SEED)
    assert desk.press(*OPENING, "z")[0].startswith("Kein Zurück: Geheimes kam heraus.")


def test_a_card_is_laid_through_a_shuffled_menu_and_read_before_the_hand_over(sit):
    desk = sit(SKULL)
    assert desk.press(ENTER, "x") == ["Das wäre zu hören. Wähle mit Eingabe."]
    desk.press(ENTER)
    firsts = {desk.press(ESCAPE, ENTER)[1] for _ in range(40)}
    assert firsts == {"Rose legen", "Totenkopf legen"}
    assert "Totenkopf" in desk.choose("Totenkopf")[-1]
    desk.press(ENTER)
    assert desk.focus == "Tastatur an Ben. Dann Eingabe."
    desk.press(ENTER, "v")
    assert "Totenkopf" not in " ".join(desk.screen.printed)


def test_braille_only_secrets_are_neither_printed_nor_spoken(sit):
    desk = sit(game("domino", "Anna", "Ben", braille_secrets=True), seed=SEED)
    desk.press(ENTER)
    desk.confirm_test_word()
    desk.press("k", "w")
    text, _, secret = desk.outputs.brailled[-1]
    assert (tiles_in([text]), secret) == (hand(0), True)
    assert desk.outputs.brailled[-2] == desk.outputs.brailled[-1]
    while "Eingabe" in desk.press(ESCAPE, ESCAPE)[-1]:
        desk.press(ENTER)
    assert desk.press(OPENING[0]) == ["Das wäre zu hören. Wähle mit Eingabe."]
    assert desk.press(ENTER)[1] == "Auswahl 1"
    desk.press(DOWN, "i", "v")
    assert not tiles_in(desk.screen.printed + desk.outputs.spoken) & hand(0)


def test_no_card_is_named_aloud_before_it_is_turned(sit):
    desk = sit(game("skull", "Anna", "Ben", "Cem", braille_secrets=True))
    desk.press(ENTER)
    desk.confirm_test_word()
    play_to_the_end(desk.press, lambda: desk.focus, Random(1))
    public = [line for lines, _ in desk.screen.writes for line in lines] + desk.outputs.spoken
    told = [text for text, _, secret in desk.outputs.brailled if secret]
    assert any("Totenkopf" in text for text in told)
    assert not [line for line in public if re.search(r"leg.*(Rose|Totenkopf)", line)]


@pytest.mark.parametrize(("answer", "printed"), [("1", False), ("2", True)])
def test_without_a_braille_channel_it_asks_before_printing(sit, answer, printed):
    screen = game("domino", "Anna", "Ben", braille_secrets=True)
    desk = sit(screen, seed=SEED, has_braille=False)
    desk.press(ENTER)
    assert desk.focus == "Kein Braille. Geheimes offen zeigen?"
    desk.press(answer)
    assert bool(tiles_in(desk.screen.printed) & hand(0)) == printed


@pytest.mark.parametrize("right", [False, True])
def test_the_first_secret_waits_for_a_word_that_only_the_display_showed(sit, right):
    desk = sit(game("domino", "Anna", "Ben", braille_secrets=True), seed=SEED)
    title, _, *offered = desk.press(ENTER)
    felt, _, secret = desk.outputs.brailled[-1]
    assert (title, secret) == ("Welches Wort steht auf der Braillezeile?", True)
    (word,) = [entry for entry in offered if entry[3:] in felt]
    desk.press((word if right else next(entry for entry in offered if entry != word))[0])
    if not right:
        assert desk.focus == "Kein Braille. Geheimes offen zeigen?"
        desk.press("1")
        assert desk.focus == "Tastatur an Anna. Dann Eingabe."
    assert bool(tiles_in(text for text, _, _ in desk.outputs.brailled) & hand(0)) == right


def test_the_word_is_asked_once_and_each_hand_over_clears_the_display(sit):
    desk = sit(game("domino", "Anna", "Ben", braille_secrets=True), seed=SEED)
    desk.press(ENTER)
    desk.confirm_test_word()
    while "Tastatur an Ben" not in desk.focus:
        desk.press(ENTER, *[DOWN] * (desk.dialogue.display.anchor is None))
    assert desk.outputs.brailled[-2:] == [("", None, False), (desk.focus, None, False)]
    assert "Welches Wort" not in " ".join(desk.press(ENTER))


def test_whoever_is_out_can_follow_turn_by_turn_or_skip_to_the_result(sit):
    desk = sit(game("skull", "Anna", ":leicht", ":leicht"))
    assert desk.press("q", "3", "2")[:3] == [
        "Du gibst auf.",
        "Der Computer spielt für dich.",
        "Aufgegeben. Weiter zuhören?",
    ]
    assert desk.press("1")[-1].endswith("Eingabe.")
    assert len(desk.press(ENTER)) == 1
    assert desk.press("z")[0].startswith("Kein Zug zum Zurücknehmen.")
    desk.press(ENTER)
    skipped = desk.press("q", "3")
    assert desk.focus.endswith("Revanche?")
    assert len(skipped) < 15
    desk.press("v", *["up"] * 40)
    assert len(desk.screen.printed) > 40


def test_the_others_play_on_when_one_of_them_resigns(sit):
    desk = sit(SKULL)
    desk.press(ENTER, "q", "3", "2")
    for _ in range(3):
        if "Tastatur" not in desk.focus:
            desk.press(ENTER)
    assert desk.focus == "Tastatur an Ben. Dann Eingabe."
