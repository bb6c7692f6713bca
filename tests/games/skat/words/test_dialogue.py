"""Position and keys, and the exact sentence."""

import csv
from random import Random
from typing import get_args

import pytest

from accessible_games.dialogue.focus import focus_among, with_prompt
from accessible_games.dialogue.keys import DOWN, ENTER, RIGHT
from accessible_games.dialogue.lines import cells
from accessible_games.dialogue.narrator import Play
from accessible_games.games.skat.bots.advice import Reason
from accessible_games.games.skat.hint import hint
from accessible_games.screens.menus.statistics import statistics_menu
from accessible_games.screens.storing import spreadsheet
from accessible_games.table.table import log_of
from tests.games.answers import merged, narrator_for, viewed_events
from tests.games.skat.positions import FOREHAND_PLAYS, dealt, pack, play, turn
from tests.support.blind_player import play_to_the_end
from tests.support.desk import game

HANDS = (
    "CJ SJ HA HT H9 H8 CA C8 ST D7",
    "DJ HK CT CK C9 SA S8 DK DQ D8",
    "HJ HQ CQ C7 SK SQ S9 S7 DT D9",
    "H7 DA",
)
DISCARDED = f"{FOREHAND_PLAYS}, take, discard ST, discard D7"
HEARTS = f"{DISCARDED}, declare hearts"
CERTAIN = f"{HEARTS}, CJ DJ HQ SJ HK HJ CA C9 C7 C8 CK CQ SA S7 HA"
WON = f"{CERTAIN} HT D8 D9 H9 S8 S9 H8 DQ SQ H7 DK SK DA CT DT"


def at(moves, seat=None, **settings):
    """The narrator and the view of `seat`, by default of the one to move."""
    match = play(dealt(*HANDS), moves) if moves else dealt(*HANDS)
    view = turn(match) if seat is None else match.view(seat)
    return narrator_for("skat", 3, view.seat, **settings), view


def texts(lines):
    return [line.short for line in lines]


def news(moves, seat, start):
    log = log_of(play(dealt(*HANDS), moves), seat)
    return texts(merged(narrator_for("skat", 3, seat), viewed_events(log, start)))


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        ("hearts", ["Buben: Kreuz, Pik.", "Trumpf Herz: Ass, 10, 9, 8, 7.", "Kreuz: Ass, 8."]),
        ("null", ["Kreuz: Ass, Bube, 8.", "Pik: Bube.", "Herz: Ass, 10, 9, 8, 7."]),
    ],
)
def test_the_hand_is_sorted_for_the_game_and_told_by_suit(game, expected):
    narrator, view = at(f"{DISCARDED}, declare {game}")
    assert texts(narrator.holdings(view)[0]) == [
        *expected,
        "Karo: Ass.",
        "Gedrückt: Pik 10, Karo 7.",
    ]


def test_r_tells_what_the_hand_is_worth():
    narrator, view = at("", 0)
    lines = narrator.inquire("r", view, None)
    assert "Herz mit 2: 30, Hand 40." in texts(lines) and all(line.secret for line in lines)
    narrator, view = at("", 1)
    assert "Grand ohne 3: 96, Hand 120." in texts(narrator.inquire("r", view, None))


def test_a_limit_is_bid_step_by_step_and_a_jump_at_once():
    narrator, view = at("")
    order = narrator.shortcut("20\n", view)
    assert order.move == "bid 18"
    assert order.standing(at("bid 18, hold")[1]) == "bid 20"
    assert order.standing(at("bid 18, hold, bid 20, hold")[1]) == "pass"
    assert narrator.shortcut("30j", view) == Play("bid 30")
    assert narrator.shortcut("j", view) == Play("bid 18")
    assert narrator.shortcut("31j", view).line.short.startswith("31 ist kein Reizwert.")
    assert narrator.shortcut("7\n", view).line.short.startswith("Zu wenig.")


def test_an_overbid_is_warned_of_in_a_bid_a_limit_and_a_declaration():
    narrator, view = at("")
    warning = "Überreizt? Dein Blatt reicht bis 120."
    assert narrator.caution("bid 120", view) is None
    assert narrator.caution("bid 121", view).question.short == warning
    assert narrator.shortcut("144\n", view).title.short == warning
    narrator, view = at("bid 33, hold, pass, pass, take, discard ST, discard D7")
    assert narrator.caution("declare hearts", view).question.short == (
        "Überreizt: Wert 30, gereizt 33."
    )
    assert narrator.caution("declare clubs", view) is None


def test_no_key_of_one_phase_makes_a_move_in_the_next():
    narrator, view = at(FOREHAND_PLAYS)
    assert not isinstance(narrator.shortcut("j", view), Play)
    narrator, view = at(DISCARDED)
    assert narrator.shortcut("3", view).echo.short == "Herz, Wert 30? Dann Eingabe."
    assert narrator.shortcut("3\n", view) == Play("declare hearts")


def test_the_news_keeps_the_gist_of_the_bidding_and_of_the_skat():
    moves = "bid 18, hold, bid 20, hold, pass, pass, take, discard ST, discard D7, declare hearts"
    assert news(moves, 2, 1) == [
        "Ben sagt 20. Anna hält 20. Ben passt.",
        "Du passt.",
        "Anna spielt Herz.",
    ]


def focus(moves, width):
    """The line that the player to move is left on, and the one below it, if any."""
    narrator, view = at(moves, width=width)
    log = log_of(play(dealt(*HANDS), moves), view.seat)
    lines = with_prompt(narrator.words, merged(narrator, viewed_events(log)), narrator.prompt(view))
    return [narrator.words.fitted(line) for line in lines[focus_among(lines) :]]


@pytest.mark.parametrize(
    ("cards", "width", "expected"),
    [
        ("CA", 40, ["Anna spielt Kreuz Ass. Bediene Kreuz."]),
        ("CJ DJ", 40, ["Auf Kreuz Bube, Karo Bube: Gib Trumpf."]),
        ("CA", 20, ["Anna Kreuz Ass.", "Bediene Kreuz."]),
        ("CJ DJ", 20, ["Kreuz B, Karo B.", "Bediene Trumpf."]),
        ("CA C9", 14, ["Kreuz A, 9.", "Gib Kreuz."]),
    ],
)
def test_the_focus_line_of_whoever_follows_names_the_cards_in_words(cards, width, expected):
    assert focus(f"{HEARTS}, {cards}", width) == expected


def test_among_several_at_one_keyboard_the_prompt_says_who_is_meant():
    for moves, expected in [
        ("bid 18", "Anna: Hältst du 18? J ja, 0 passt."),
        (f"{HEARTS}, CA", "Kreuz Ass. Ben: Bediene Kreuz."),
    ]:
        narrator, view = at(moves)
        shared = type(narrator)(narrator.words.for_table(narrator.words.names, None))
        assert shared.prompt(view).short == expected


def paced(match, seat, start):
    """Step by step on 20 cells, the lines that are held."""
    narrator = narrator_for("skat", match.seats, seat, width=20, step_by_step=True)
    run, lines = viewed_events(log_of(match, seat), start), []
    while run:
        told, count = narrator.merge(run)
        run, lines = run[count:], lines + [*told.lines] * (not told.foreseen)
    return [narrator.words.fitted(line) for line in lines]


def test_the_end_of_a_deal_gives_the_running_score_of_everyone():
    log = log_of(play(dealt(*HANDS, deals=2), WON), 1)
    lines = texts(merged(narrator_for("skat", 3, 1), viewed_events(log, len(log) - 1)))
    assert lines[lines.index("Anna gewinnt mit 113 Augen, plus 90.") + 1] == (
        "Stand: Anna 90, du 0, Eva 0."
    )
    assert sum("Stand" in line for line in lines) == 1


def test_step_by_step_the_dealer_of_four_is_held_only_for_the_game_and_its_result():
    held = paced(play(dealt(*HANDS, seats=4, deals=2), WON), 3, 0)
    assert held[:3] == ["Du setzt aus.", "Anna spielt Herz.", "Anna gewinnt 90."]


def test_a_narrow_display_gets_a_trick_s_last_cards_and_its_winner_on_one_line():
    match = play(dealt(*HANDS), f"{HEARTS}, C8 CK CQ")
    assert paced(match, 1, match.number) == ["Kreuz D. An dich."]
    assert paced(match, 2, match.number) == []


def test_a_refusal_says_why_and_names_the_allowed_cards():
    narrator, view = at(f"{HEARTS}, HA")
    line = narrator.shortcut("2a", view).line
    assert line.short == "Du musst Trumpf bedienen: Karo Bube, Herz König."
    assert narrator.words.fitted(line) == "Bediene Trumpf: Karo Bube, Herz König."
    assert narrator.shortcut("3a", view).line.short == (
        "Herz Ass hast du nicht. Möglich: Karo Bube, Herz König."
    )
    assert not isinstance(narrator.shortcut(" ", view), Play)


def test_the_last_trick_can_always_be_read_but_the_count_is_an_aid():
    moves = f"{HEARTS}, CJ DJ HQ SJ"
    narrator, view = at(moves)
    assert " ".join(texts(narrator.inquire("l", view, None))) == (
        "Anna Kreuz Bube, Du Karo Bube. Eva spielt Herz Dame. Stich an Anna."
    )
    assert narrator.inquire("m", view, None)[0].short == "Mitzählen ist aus."
    aid = frozenset({"mitzaehlen"})
    narrator, view = at(moves, aids=aid)
    assert narrator.inquire("m", view, None)[0].short == "Augen: Anna 7, die Gegner 0."
    narrator, view = at(moves, 0, aids=aid)
    assert texts(narrator.inquire("m", view, None))[:2] == [
        "Augen: du 17, die Gegner 0.",
        "2 Trümpfe sind noch draußen.",
    ]


def test_the_result_comes_first_and_its_arithmetic_on_request():
    narrator, view = at(WON, 1)
    result = "Anna gewinnt mit 113 Augen, plus 90."
    assert result in news(WON, 1, 30)
    assert not any("Spiel 3" in line for line in news(WON, 1, 30))
    score = texts(narrator.score(view))
    assert score[score.index(result) + 1 :] == [
        "Gereizt: 18. Anna spielt Herz.",
        "113 zu 7 Augen, 9 Stiche.",
        "Im Skat lagen: Pik 10, Karo 7.",
        "mit 2, Spiel 3, Schneider 4.",
        "4 mal Grundwert 10 ist 40.",
        "Dazu 50 fürs Gewinnen: plus 90.",
    ]
    assert "Spiel 1: Anna Herz, 90." in texts(narrator.board(view)[2])
    assert narrator.sheet(view) == [
        ["Nummer", "Alleinspieler", "Spiel", "Gereizt", "Augen", "Wert", "Anna", "Ben", "Eva"],
        [1, "Anna", "Herz", 18, 113, 40, 90, 0, 0],
    ]


def test_a_lost_game_is_reckoned_with_its_overbid_and_kontra():
    moves = WON.replace(FOREHAND_PLAYS, "bid 44, hold, pass, pass").replace(
        "CJ DJ", "CJ, kontra, DJ"
    )
    view = play(dealt(*HANDS, kontra=True), moves).view(0)
    assert texts(narrator_for("skat", 3, 0).score(view))[-5:] == [
        "Überreizt, darum zählt 50.",
        "Verloren zählt doppelt: minus 100.",
        "Kontra verdoppelt auf minus 200.",
        "Dazu 50 fürs Verlieren: minus 250.",
        "Die anderen bekommen je 40.",
    ]


def test_a_certain_rest_is_offered_and_played_with_one_key(sit):
    narrator, view = at(HEARTS)
    assert not isinstance(narrator.shortcut("f", view), Play)
    cards = pack("CJ SJ HJ DJ CA CT SA HA DA DT", skat="C7 C8")
    desk = sit(game("skat", "Anna", ":leicht", ":leicht", deals=1, pack=cards))
    desk.type("120")
    desk.press("o", "5", ENTER)
    assert desk.focus.endswith("Rest mit F.")
    desk.press("f")
    assert "Du hast gewonnen" in desk.focus


def test_the_arrows_walk_over_the_hand_and_enter_offers_the_card(sit):
    desk = sit(game("skat", "Anna", ":leicht", ":leicht", pack=pack(*HANDS)))
    desk.type("72")
    desk.press(" ", RIGHT, RIGHT)
    assert desk.outputs.spoken[-1] == "Pik Bube."
    assert desk.press(ENTER) == ["Welche Karte drückst du?", "Pik Bube"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "moves", ["", "bid 18", FOREHAND_PLAYS, DISCARDED, HEARTS, f"{HEARTS}, CA"]
)
def test_a_hint_has_a_move_and_a_reason_and_fits_twenty_cells(moves):
    narrator, view = at(moves, width=20)
    lines = hint(narrator.words, view)
    assert " ".join(texts(lines)).count(".") >= 2 and all(line.secret for line in lines)
    assert all(cells(narrator.words.fitted(line)) <= 19 for line in lines)


@pytest.mark.parametrize("reason", get_args(Reason))
def test_every_reason_has_words_that_fit(reason):
    for width in (20, 40):
        words = narrator_for("skat", 3, 0, width=width).words
        assert cells(words.fitted(words.line(f"skat-hint-why-{reason}"))) < width


def test_a_finished_list_is_exported_as_a_table_in_which_a_name_stays_text(sit, tmp_path):
    desk = sit(game("skat", "=A1", ":leicht", ":leicht", deals=1))
    play_to_the_end(desk.press, lambda: desk.focus, Random(1))
    desk.close()
    desk = sit(statistics_menu)
    desk.press("2", DOWN, ENTER)
    desk.choose("Liste als Tabelle")
    (file,) = tmp_path.rglob("skat-*.csv")
    heading, row = csv.reader(file.read_text(encoding="utf-8-sig").splitlines(), delimiter=";")
    assert heading[-3:] == ["'=A1", "Ben", "Eva"]
    (summary,) = desk.context.archive.finished()
    assert tuple(map(int, row[-3:])) == desk.context.archive.load(summary.id).outcome.points


def test_a_name_that_looks_like_a_date_stays_text_too():
    row = spreadsheet([["Jan 2", "1-2", "Jan", "", -5]]).lstrip("\N{BYTE ORDER MARK}")
    assert row == '"\'Jan 2";"\'1-2";"Jan";"";-5\n'
