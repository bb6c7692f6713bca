"""The merged news of play, and what queries answer for while it is told."""

import re
from functools import partial

import pytest
from msgspec.structs import astuple

from accessible_games.dialogue.lines import cells
from accessible_games.dialogue.narrator import ViewedEvent
from accessible_games.engine.rules import LISTENER
from accessible_games.games.dominoes.hint import hint
from accessible_games.games.dominoes.rules.events import Dealt
from tests.games.dominoes.positions import (
    EVERY_TABLE,
    SOME_TABLES,
    after,
    narrator,
    position,
    random_play,
    shorts,
    table_id,
)


def run_of(match, seat, since=1):
    if seat == LISTENER:
        events, view = partial(match.events, LISTENER), match.public_view
    else:
        events, view = (lambda n: match.events(seat, n)), (lambda n: match.view(seat, n))
    return [
        ViewedEvent(event, view(number - 1) if number else None, view(number))
        for number in range(since, match.number + 1)
        for event in events(number)
    ]


def merged(teller, run):
    while run:
        announcement, count = teller.merge(run)
        yield announcement
        run = run[count:]


def shown(match, seat=0, since=2, **settings):
    teller = narrator(seat, **settings)
    told = merged(teller, run_of(match, seat, since))
    return [teller.words.fitted(line) for announcement in told for line in announcement.lines]


def three_lays():
    match = position("62", "61 00 11", "15 10 44", "54 33 30", "43 22 20")
    return after(match, "6-1", "1-5", "5-4", "4-3")


def test_turns_share_a_line_as_far_as_they_fit():
    assert shown(three_lays()) == ["Ben 1:5, Eva 5:4, Olaf 4:3."]
    assert shown(three_lays(), width=80) == ["Ben legt 1:5, Eva legt 5:4, Olaf legt 4:3."]
    assert shown(three_lays(), width=20) == ["Ben legt 1:5.", "Eva legt 5:4.", "Olaf legt 4:3."]


def test_a_turn_with_more_than_a_tile_is_a_sentence_of_its_own():
    match = position("62", "61 00 11", "55 44", "54 33 30", stock="40 51 21")
    assert shown(after(match, "6-1", "draw", "draw", "1-5", "5-4")) == [
        "Ben zieht 2, legt 1:5. Eva 5:4."
    ]


def test_speech_gets_a_sentence_for_each_turn():
    (told,) = merged(narrator(), run_of(three_lays(), 0, 2))
    assert [line.full for line in told.lines] == ["Ben legt 1:5. Eva legt 5:4. Olaf legt 4:3."]


@pytest.mark.parametrize(
    ("hand", "stock", "moves", "plain", "terse"),
    [
        ("55 44", "41 30 00", "draw draw 3-0", "Ben zieht 2 und legt 3:0.", "Ben zog 2, 3:0."),
        ("55", "41 40 00 11", "draw draw draw pass", "Ben zieht 3 und passt.", "Ben zog 3, passt."),
        ("55", "41", "draw pass", "Ben zieht einen und passt, Vorrat leer.", "Ben zog 1, passt."),
        ("55 30", "", "3-0", "Ben legt 3:0 und hat noch einen.", "Ben 3:0, noch 1."),
        ("55", "30 00", "draw 3-0", "Ben zieht einen, legt 3:0.", "Ben zog 1, 3:0."),
        ("55", "41 40 00", "draw draw", "Ben zieht 2 Steine.", "Ben zieht 2."),
        ("55", "", "pass", "Ben passt.", "Ben passt."),
    ],
)
def test_a_whole_turn_is_one_line(hand, stock, moves, plain, terse):
    match = after(position("62", "63 21 20", hand, stock=stock), "6-3", *moves.split())
    assert (shown(match), shown(match, width=20)) == ([plain], [terse])


def test_only_the_listeners_own_tile_or_pass_is_foreseen():
    own, others = merged(narrator(), run_of(three_lays(), 0))
    assert (shorts(own.lines), own.foreseen, others.foreseen) == (["Du legst 6:1."], True, False)
    (drawn,) = merged(narrator(), run_of(after(position("62", "55", "61"), "draw"), 0))
    assert not drawn.foreseen


def test_own_draws_are_listed_apart_from_what_all_may_know():
    match = position("62", "55", "61", stock="41 43 63 00", drawing="until")
    run = run_of(after(match, "draw", "draw", "draw"), 0)
    assert shown(match, since=1) == ["Du ziehst 4:1, 4:3, 6:3."]
    (shared,) = merged(narrator(you=None), run)
    assert [(line.short, line.secret) for line in shared.lines] == [
        ("Anna zieht 3 Steine.", False),
        ("Anna zieht 4:1, 4:3, 6:3.", True),
    ]


@pytest.mark.parametrize("step_by_step", [False, True])
@pytest.mark.parametrize(("seats", "options"), SOME_TABLES, ids=table_id)
def test_no_line_mixes_a_secret_with_public_news(seats, options, step_by_step):
    *_, match = random_play(seats, 1, **options)
    teller = narrator(you=None, width=80, step_by_step=step_by_step)

    def sentences(seat, secret):
        lines = [line for told in merged(teller, run_of(match, seat, 0)) for line in told.lines]
        return " ".join(line.full for line in lines if line.secret == secret).split(". ")

    def laid(seat):
        return [s.split()[-1] for s in sentences(seat, False) if ":" in s.split()[-1]]

    assert len(laid(LISTENER)) > 10
    assert sentences(LISTENER, True) == [""]
    for seat in range(seats):
        assert laid(seat) == laid(LISTENER)
        own = tuple(f"{teller.words.names[seat]} {verb}" for verb in ("bekommt", "zieht"))
        assert all(sentence.startswith((*own, "Und")) for sentence in sentences(seat, True))


@pytest.mark.slow
@pytest.mark.usefixtures("little_thought")
@pytest.mark.parametrize(("seats", "options"), EVERY_TABLE, ids=table_id)
def test_each_combination_of_rules_is_told_within_a_narrow_display(seats, options):
    teller = narrator(width=20, step_by_step=True)
    target = 500 if options["opening"] == "double" else 0
    lines = []
    for match in random_play(seats, 2, target=target, **options):
        if match.to_move == 0:
            view = match.view(0)
            menu = teller.menu(view)
            lines += [teller.prompt(view), menu.title, *(choice.line for choice in menu.choices)]
            lines += hint(teller.words, view)
        if match.state.results:
            break
    lines += [line for told in merged(teller, run_of(match, 0, 0)) for line in told.lines]
    texts = [teller.words.fitted(line) for line in lines]
    # After a name of four letters, these take one cell too many.
    assert [
        t for t in texts if cells(t) > 19 and not re.match(r"Olaf (zog \d\d|.*noch 1)", t)
    ] == []


def round_ended():
    return after(position("62", "63 55 10", "20", "44 43"), "6-3", "2-0")


def test_a_rounds_end_is_its_result_alone():
    _, result, _ = merged(narrator(), run_of(round_ended(), 0, 2))
    assert (shorts(result.lines), result.hold) == (["Runde 1 an Ben, plus 26."], True)


def test_the_totals_of_all_sides_precede_the_next_deal():
    assert shown(round_ended())[2:5] == [
        "Stand: Ben 26, du minus 11.",
        "Und Eva minus 15.",
        "Runde 2 von 4.",
    ]


@pytest.mark.parametrize(
    ("hands", "width", "totals"),
    [
        (["20"], 40, ["Stand: Ben 11, du minus 11."]),
        (["20", "44 43"], 40, ["Ben 26, du -11, Eva -15."]),
        (["20", "44 43"], 20, ["Ben 26, du -11.", "Und Eva -15."]),
    ],
)
def test_step_by_step_the_totals_take_as_few_lines_as_can_be(hands, width, totals):
    match = after(position("62", "63 55 10", *hands), "6-3", "2-0")
    *told, hand = shown(match, width=width, step_by_step=True)[2 : 3 + len(totals)]
    assert (told, hand.startswith(("Du hast", "Hand"))) == (totals, True)


def test_the_final_standing_has_all_sides_on_any_display():
    match = after(position("62", "63 55 10", "20", "44 43", rounds=1), "6-3", "2-0")
    assert shown(match)[2:] == ["Endstand: Ben 26, du minus 11.", "Und Eva minus 15."]
    assert shown(match, width=20, step_by_step=True)[2:] == [
        "Endstand: Ben 26.",
        "Und du minus 11.",
        "Und Eva minus 15.",
    ]


def test_a_blocked_round_says_so_in_a_word():
    blocked = after(position("62", "21 00", "55", stock=""), "2-1")
    assert shown(blocked, since=1)[1] == "Blockiert. Runde 1 an dich, plus 10."
    assert shown(blocked, since=1, width=20)[1:3] == ["Blockiert.", "Runde: du +10."]


def stops(match, width, seat=0):
    """The lines on which step by step waits."""
    teller = narrator(seat, width=width, step_by_step=True)
    told = merged(teller, run_of(match, seat, 2))
    return [teller.words.fitted(line) for each in told if not each.foreseen for line in each.lines]


def test_with_four_a_narrow_display_stops_only_for_what_the_ends_do_not_say():
    assert stops(three_lays(), 20) == []
    assert stops(three_lays(), 40) == ["Ben 1:5, Eva 5:4, Olaf 4:3."]
    assert len(stops(three_lays(), 20, LISTENER)) == 3
    match = position("62", "61 00 11", "15 10", "44 33 30", "54 22 66", stock="")
    match = after(match, "6-1", "1-5", "pass", "5-4")
    assert stops(match, 20) == ["Ben 1:5, noch 1.", "Eva passt."]


def test_with_three_two_tiles_share_a_narrow_line_and_with_two_each_is_held():
    match = after(position("62", "61 00 11", "15 10 44", "54 33 30"), "6-1", "1-5", "5-4")
    assert stops(match, 20) == ["Dann 1:5, 5:4."]
    assert stops(after(position("62", "61 00 11", "15 10 44"), "6-1", "1-5"), 20) == [
        "Ben legt 1:5."
    ]


@pytest.mark.parametrize(("hand", "stock"), [("63", None), ("55", None), ("55", "")])
def test_at_a_shared_keyboard_every_wording_of_the_prompt_names_the_player(hand, stock):
    view = position("62", hand, "61", stock=stock).view(0)
    for width in (14, 20, 40):
        prompt = narrator(you=None, width=width).prompt(view)
        assert all("Anna" in wording for wording in (*prompt.wordings, prompt.full))


@pytest.mark.parametrize("seat", [0, LISTENER])
def test_until_the_next_deal_is_told_queries_describe_the_finished_round(seat):
    teller = narrator(seat)
    match = round_ended()
    ((told, view),) = map(astuple, match.interims(seat))
    assert isinstance(match.events(seat)[told], Dealt)
    assert shorts(teller.task(view)) == ["Runde 1 ist zu Ende.", "Enden 3 und 0."]
    chain, held, *_ = map(shorts, teller.board(view))
    assert chain[1] == "Von links: 3:6, 6:2, 2:0."
    assert held[2:4] == ["Ben hat keinen Stein.", "Eva hat 2 Steine."]
    assert {"Runde 1 von 4.", "Eva hat noch 4:4, 4:3."} <= set(shorts(teller.score(view)))
    rows = [row.spoken for row in teller.diagram(view).rows]
    assert rows[0] == "Die Kette von links: 3:6, 6:2, 2:0."
    if seat == LISTENER:
        assert (view.hand, len(rows)) == ((), 1)
    else:
        assert teller.holdings(view)[0][0].short == "Übrig: 5:5, 1:0."
