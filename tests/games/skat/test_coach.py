"""Whole deals through the real review."""

import tomllib
from pathlib import Path
from random import Random

import pytest

from accessible_games.games.skat.bots import Regular, solver
from accessible_games.games.skat.bots.advice import advise
from accessible_games.games.skat.bots.habits import ENOUGH, strength
from accessible_games.games.skat.bots.imagination import imagine
from accessible_games.games.skat.bots.verdicts import worths
from accessible_games.games.skat.rules.contracts import suit_of
from tests.games.coaching import moments, played, review_of, said
from tests.games.skat.positions import FOREHAND_PLAYS, dealt, play, turn

CASES = tomllib.loads(Path(__file__).with_name("moments.toml").read_text(encoding="utf-8"))
GRAND = "CJ SJ HJ CA CT SA ST HA HT D7"
JUNK = "CK CQ C8 SK SQ HK H9 DK DQ D9"


def finished(match):
    bot = Regular(Random(1))
    while not match.outcome:
        match.play(bot.choose(turn(match)))
    return match


def begun(case):
    return play(dealt(*case["cards"], kontra=True, ramsch=True), case["moves"])


@pytest.mark.slow
@pytest.mark.parametrize("reason", CASES["mistake"])
def test_a_planted_blunder_is_named_with_its_reason(reason):
    match = begun(case := CASES["mistake"][reason])
    number, seat = match.number, match.steps[-1].seat
    (found,) = (m for m in moments(finished(match), seat, "mistake") if m.number == number)
    assert said(found) == case["said"]


@pytest.mark.parametrize("reason", ["draws-for", "bares", "trumps-out"])
def test_the_hint_at_a_mistake_is_the_move_that_the_review_calls_better(reason):
    match = begun(CASES["mistake"][reason])
    view = match.view(match.steps[-1].seat, match.number - 1)
    values = worths(view, view.moves, Random(0))
    assert max(values, key=values.get) == advise(view).move


@pytest.mark.slow
@pytest.mark.parametrize("cause", CASES["luck"])
def test_luck_is_told_as_such(cause):
    case = CASES["luck"][cause]
    assert list(map(said, moments(begun(case), case["seat"], case["kind"]))) == [case["said"]]


@pytest.mark.slow
def test_a_well_played_list_that_is_lost_has_no_mistake_and_something_to_praise():
    match = played("skat", ["schwer", "mittel", "mittel", "mittel"], 23, deals=4)
    assert 0 in match.losers and any(r.declarer == 0 and not r.won for r in match.state.results)
    assert {moment.kind for moment in moments(match)} == {"bad-luck", "praise"}


def test_a_game_that_was_thrown_away_was_not_lost_by_bad_luck():
    match = play(dealt(GRAND, "DJ"), f"{FOREHAND_PLAYS}, hand, declare grand schwarz, D7")
    assert [moment.kind for moment in moments(finished(match)) if "luck" in moment.kind] == []
    assert not match.state.results[0].won


@pytest.mark.slow
def test_the_verdicts_do_not_depend_on_where_the_other_cards_lay():
    own, moves = "CJ SJ HA HT H9 H8 CA C8 ST D7", "take, discard H8, discard C8, declare hearts, CA"
    worlds = [dealt(own, other, "", "H7 DA") for other in ("DJ HJ HK HQ", "CT CK CQ C9 C7")]
    first, second = (moments(play(match, f"{FOREHAND_PLAYS}, {moves}")) for match in worlds)
    assert first == second and first[0].kind == "mistake"
    assert worlds[0].state.hands != worlds[1].state.hands


def test_a_jump_beyond_the_hand_s_worth_is_an_overbid():
    match = play(dealt("", "CJ SJ HA HT HK H9 H8 SA C7 D7"), "bid 99")
    assert said(*moments(match, 1))[-1] == "Bei 99 war das überreizt."
    assert moments(play(dealt("", GRAND), "bid 48"), 1) == []


def test_few_buben_in_a_list_are_bad_luck():
    match = dealt(JUNK, deals=12, seed=46)
    while not match.outcome:
        match.play("pass")
    (moment,) = moments(match, kind="bad-luck")
    assert said(moment) == ["In 12 Spielen hattest du insgesamt 9 Buben.", "Üblich sind 15."]


@pytest.fixture
def no_solver(monkeypatch):
    monkeypatch.setattr(solver, "_load", lambda: None)


@pytest.mark.parametrize(
    ("hands", "moves", "seat", "reason"),
    [
        (("", JUNK), "bid 18", 1, "Das war zu wenig für ein Spiel."),
        (("", "CJ SJ HJ HA HT HK H9 H8 CA S7"), "pass", 1, "Du konntest dafür bis 40 reizen."),
        (
            ("CJ HA HT HK H9 H8 CA S7 D7 D8",),
            f"{FOREHAND_PLAYS}, take, discard CJ",
            0,
            "Für Herz brauchtest du Kreuz Bube als Trumpf.",
        ),
    ],
)
def test_without_the_solver_what_is_glaring_is_still_named(no_solver, hands, moves, seat, reason):
    assert said(*moments(play(dealt(*hands), moves), seat))[-1] == reason


def test_without_the_solver_a_threat_is_named_and_the_rest_is_called_unclear(no_solver):
    match = begun(case := CASES["mistake"]["concedes"])
    review = review_of(match, match.steps[-1].seat)
    assert said(review.moments()[-1])[-2] == case["said"][-2]
    assert review.unclear > review.total / 2


def test_an_imagined_deal_respects_what_was_not_followed_and_the_game_that_was_declared():
    hands = ("SJ HJ HA HT HK H9 CA S7 D7 D8", "CJ DJ H8 H7 HQ SA SQ S9 DT D9", "ST SK S8 C7")
    match = play(dealt(*hands), f"{FOREHAND_PLAYS}, hand, declare hearts, S7 SA S8 SQ SK H9 CA")
    view = turn(match)
    states = [imagine(view, Random(seed)) for seed in range(5)]
    assert len({state.hands for state in states}) == 5
    for state in states:
        assert "S" not in {suit_of(card, "hearts") for card in state.hands[0]}
        assert strength(state.hands[0] + view.deal.played_by(0), view.deal.contract) >= ENOUGH
