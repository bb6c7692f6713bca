from random import Random

import pytest

from accessible_games.games.skat.bots import Beginner, Expert, Regular, solver
from accessible_games.games.skat.bots.advice import advise, reason_for
from accessible_games.games.skat.bots.prospects import appraise
from accessible_games.games.skat.bots.remarks import Remark
from tests.games.skat.positions import FOREHAND_PLAYS, dealt, play, turn

GRAND = "CJ SJ HJ CA CT SA ST HA HT D7"
NULL = "C7 C8 C9 S7 S9 H7 H8 HT D7 D8"
JUNK = "CK CQ C8 SK SQ HK H9 DK DQ D9"
HEARTS = "CJ SJ HA HT H9 H8 CA C7 ST D7"

sound_players = pytest.mark.parametrize("level", [Regular, Expert])


def moves(level, match, count=1):
    bot, start = level(Random(1)), match.number
    for _ in range(count):
        match.play(bot.choose(turn(match)))
    return [step.move for step in match.steps[start:]]


@pytest.mark.parametrize("level", [Beginner, Regular, Expert])
def test_a_good_hand_bids_step_by_step_and_junk_passes(level):
    assert moves(level, dealt(JUNK, GRAND), 2) == ["bid 18", "pass"]


@sound_players
def test_nobody_holds_more_than_the_hand_is_worth(level):
    assert moves(level, play(dealt(HEARTS), "bid 30")) == ["hold"]
    assert moves(level, play(dealt(HEARTS), "bid 99")) == ["pass"]


def test_the_expert_plays_hand_and_null():
    hand, declaration = moves(Expert, play(dealt(GRAND), FOREHAND_PLAYS), 2)
    assert (hand, declaration.split()[1]) == ("hand", "grand")
    match = play(dealt("", NULL), "bid 18, pass, pass")
    assert moves(Expert, match, 2) == ["hand", "declare null ouvert"]


def test_a_beginner_keeps_a_bare_ten_and_cashes_aces_before_trumps_are_drawn():
    def opening(level):
        return moves(level, play(dealt(HEARTS, "", "", "H7 C8"), f"{FOREHAND_PLAYS}, take"), 4)

    assert "discard ST" in opening(Regular) and "discard ST" in opening(Expert)
    assert "discard ST" not in opening(Beginner)
    assert [opening(level)[-1] == "play CA" for level in (Beginner, Regular)] == [True, False]


@sound_players
def test_a_defender_gives_eyes_to_its_partner_and_none_to_the_declarer(level):
    hands = ("SJ HJ HA HT HK H9 CA S7 D7 D8", "CJ DJ H8 H7", "CT CK C7 ST SK S8 DA DK DQ D9")
    start = f"{FOREHAND_PLAYS}, hand, declare hearts"
    assert moves(level, play(dealt(*hands), f"{start}, HJ CJ"))[0][-1] in "TA"
    assert moves(level, play(dealt(*hands), f"{start}, SJ H7"))[0][-1] not in "TA"


@sound_players
def test_kontra_needs_the_cards_for_it(level):
    start = f"{FOREHAND_PLAYS}, hand, declare grand, D9"
    assert moves(level, play(dealt(JUNK, GRAND, kontra=True), start)) == ["kontra"]
    start = f"{FOREHAND_PLAYS}, hand, declare grand, CJ"
    assert moves(level, play(dealt(GRAND, JUNK, kontra=True), start)) != ["kontra"]


@pytest.mark.slow
def test_every_move_of_a_list_gets_a_value_and_every_level_plays_it_legally():
    match = dealt(JUNK, "C7 C9 CT S8 ST HQ HT H7 D7 DJ", seats=4, deals=3, kontra=True, ramsch=True)
    play(match, "pass, pass, pass")
    bots = [level(Random(1)) for level in (Beginner, Regular, Expert, Regular)]
    while not match.outcome:
        view = turn(match)
        prospects = appraise(view, Random(1))
        assert tuple(prospects) == view.moves
        assert all(0 <= (each.chance or 0) <= 1 for each in prospects.values())
        match.play(bots[view.seat].choose(view))


def test_a_seed_repeats_whatever_the_solver_did_in_between():
    view = turn(play(dealt(HEARTS), f"{FOREHAND_PLAYS}, hand, declare hearts"))
    first = appraise(view, Random(1))
    assert appraise(view, Random(2)) != first
    assert appraise(view, Random(1)) == first


def test_without_the_solver_they_play_on_and_say_so(monkeypatch, tmp_path):
    monkeypatch.setattr(solver, "MODULE", tmp_path / "missing.wasm")
    monkeypatch.setattr(solver, "_load", solver._load.__wrapped__)
    bot, view = Expert(Random(1)), turn(dealt("", GRAND))
    assert (bot.choose(view), bot.limitation) == ("bid 18", "no-solver")
    assert advise(view) == ("bid 18", "worth-bidding", [Remark("jacks", 3, 3)])


def test_advice_names_the_game_in_mind_and_its_chance():
    advice = advise(turn(dealt("", NULL)))
    assert (advice.move, advice.remarks) == ("bid 18", [Remark("gaps", 0), Remark("odds", 10)])
    move, reason, (counted,) = advise(turn(dealt("", JUNK)))
    assert (move, reason, counted[:3]) == ("pass", "too-weak", ("trumps", 3, 0))
    assert advise(turn(play(dealt(), "bid 264, hold")))[:2] == ("pass", "only")


@pytest.mark.parametrize(
    ("cards", "card", "reason"),
    [
        ("", "HJ", "draw-trumps"),
        ("", "CA", "cash"),
        ("", "S7", "cheap-lead"),
        ("S7", "SA", "beat"),
        ("CA", "H7", "trump"),
        ("CA", "S9", "throw-off"),
        ("SJ", "H7", "keep-eyes"),
        ("S7 SA", "ST", "smear"),
        ("S7 SA S8 SQ SK H9 CA H7 C7", "S9", "force"),
    ],
)
def test_a_reason_is_true_of_its_card(cards, card, reason):
    hands = ("SJ HJ HA HT HK H9 CA S7 D7 D8", "CJ DJ H8 H7 HQ SA SQ S9 DT D9", "ST SK S8 C7")
    match = play(
        dealt(*hands), f"{FOREHAND_PLAYS}, hand, declare hearts" + f", {cards}" * bool(cards)
    )
    assert reason_for(f"play {card}", turn(match), None) == reason
