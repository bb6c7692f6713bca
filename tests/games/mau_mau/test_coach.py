"""Rounds with a planted move, played out by `mittel`, through the real review."""

from itertools import count
from random import Random

import pytest

from accessible_games import make_bot
from accessible_games.games.cards.rules import PACK
from accessible_games.games.mau_mau.game import GAME
from tests.games.answers import narrator_for
from tests.games.coaching import moments, played, said
from tests.games.mau_mau.positions import table

pytestmark = pytest.mark.slow


def played_out(top, *hands, **named):
    match = table(top, *hands, **named)
    bots = [make_bot("mau-mau", "mittel", seat) for seat in range(match.seats)]
    while not match.view(0).results:
        match.play(bots[match.to_move].choose(match.view(match.to_move)))
    return match


def told(match, kind):
    """Each line fits 40 cells."""
    found, fits = moments(match, kind=kind), narrator_for("mau-mau", match.seats, 0).words.fits
    assert not [line.short for each in found for line in each.lines if not fits(line)]
    return {each.number: " ".join(said(each)) for each in found}


@pytest.mark.parametrize(
    ("cards", "move", "expected"),
    [
        (("H9", "HA", "DA SK C9"), "draw", "Besser war Herz Ass. Damit bist du fertig."),
        (
            ("H9", "HA CK", "DA SK C9"),
            "draw",
            "Du hast gezogen. Besser war Herz Ass. Damit bist du eine Karte los.",
        ),
        (
            ("H9", "HA CJ SK", "DA D9 C9"),
            "play CJ clubs",
            "Besser war Herz Ass. So bleibt dir der Bube für später.",
        ),
        (
            ("H9", "H8 HA", "DA SK C9"),
            "play HA",
            "Besser war Herz 8. Nach der 8 legst du gleich wieder.",
        ),
        (
            ("H9", "H8 C9 CK", "DA"),
            "play H8",
            "Besser war Kreuz 9. Nach der 8 müsstest du selbst ziehen.",
        ),
        (
            ("H9", "H8 HA CK", "DA", "SK C9 S7"),
            "play HA",
            "Besser war Herz 8. Ben hatte nur noch eine Karte. Nach der 8 setzt Ben aus.",
        ),
        (
            ("H9", "H7 HA", "DA SK"),
            "play HA",
            "Besser war Herz 7. Ben braucht dann eine 7 oder zieht.",
        ),
        (
            ("H7", "S7 HA CK", "DA SK C9 S9"),
            "play S7",
            "Besser war Herz Ass. So behältst du die 7 zur Abwehr.",
        ),
        (
            ("H9", "CJ SA SK", "DA D9 C9"),
            "play CJ diamonds",
            "Du hast dir Karo gewünscht. Besser war der Wunsch Pik."
            " Darauf passen noch 2 deiner Karten. Auf Karo passt keine.",
        ),
    ],
)
def test_a_planted_blunder_is_named_with_its_reason(cards, move, expected):
    assert told(played_out(*cards, moves=move), "mistake")[1].endswith(expected)


def test_sevens_are_better_passed_on():
    match = table("H9", "HA H7 S7", "D7 SK C9 S9", moves="play H7, play D7, draw")
    assert told(match, "mistake")[3].endswith("Besser war Pik 7. Die 7 erspart dir 4 Karten.")
    match = table("H9", "HA H7 S7", "D7 SK C9 S9", moves="play H7, play D7, play S7")
    assert told(match, "praise") == {3: "Du hast Pik 7 gelegt. Die 7 erspart dir 4 Karten."}


@pytest.mark.parametrize(
    ("seats", "seed", "number", "expected"),
    [
        (3, 9, 10, "Wunsch Karo. Darauf passen nur 3 verdeckte Karten. Auf Pik passen 6."),
        (2, 76, 16, "Wunsch Pik. Ben hatte nur noch eine Karte. Ben musste bei Pik ziehen."),
    ],
)
def test_what_the_pile_and_the_draws_gave_away_is_a_reason(seats, seed, number, expected):
    match = played("mau-mau", ["leicht", *["mittel"] * (seats - 1)], seed)
    assert told(match, "mistake")[number].endswith(expected)


def test_the_points_count_only_in_a_match_of_several_rounds():
    one, three = (
        told(played_out("H9", "HA CJ SQ DQ", "SK", moves="play HA", rounds=rounds), "mistake")
        for rounds in (1, 3)
    )
    assert three[1].endswith("Du wirst 20 Strafpunkte los statt 11.")
    assert "Strafpunkte" not in one.get(1, "")


def test_an_overlooked_threat_is_named_though_the_round_was_as_good_as_lost():
    hand = "H7 HA SK SQ S9 ST CQ CK CT C9 DK DQ DT D9"
    match = played_out("H9", hand, "HK", "SJ", moves="play HA")
    assert told(match, "mistake")[1].endswith(
        "Besser war Herz 7. Ben hatte nur noch eine Karte. Ben braucht dann eine 7 oder zieht."
    )


def test_a_well_played_loss_has_no_mistake():
    matches = (played("mau-mau", ["schwer", "mittel"], seed) for seed in count())
    lost = next(match for match in matches if match.losers == (0,) and match.number > 20)
    assert {moment.kind for moment in moments(lost)} <= {"bad-luck", "good-luck", "praise"}


def test_good_and_bad_luck_are_told_with_their_odds():
    lucky = table("HJ", "SK CK", "DA D9", stock="HK", moves="draw")
    assert told(lucky, "good-luck") == {
        1: "Du hast Herz König gezogen. Legbar waren 7 von 29 verdeckten Karten."
    }
    turns = ", ".join(["draw, pass"] * 5)
    unlucky = table("H9", "SK CK", "DA DQ", stock="S7 D7 S8 D8 C7 CT", moves=turns)
    assert told(unlucky, "bad-luck") == {9: "Du hast dreimal umsonst gezogen."}
    beaten = table("H9", "H7 SK CQ", "D7", moves="play H7, play D7")
    assert told(beaten, "bad-luck") == {
        1: "Ben konnte die letzte Karte legen. Legbar waren 3 von 28 verdeckten Karten."
    }


def test_keeping_the_jack_is_praised():
    match = table("H9", "HA CJ SK", "DA D9 C9", moves="play HA")
    assert told(match, "praise") == {
        1: "Du hast Herz Ass gelegt. So bleibt dir der Bube für später."
    }


def test_the_rival_s_hand_changes_the_result_but_not_the_verdict():
    first, second = (
        played_out("H9", "H7 HA SK CQ", hand, moves="play HA") for hand in ("HK", "D8")
    )
    assert first.number == 2 < second.number
    assert told(first, "mistake")[1] == told(second, "mistake")[1]


def test_an_imagined_deal_has_every_card_and_respects_a_draw():
    view = table("H9", "HA CK", "DK S8", moves="play HA, draw, pass").view(0)
    states = [GAME.coach.imagine(view, Random(seed)) for seed in range(20)]
    assert len({state.hands for state in states}) > 10
    for state in states:
        assert sorted((*sum(state.hands, ()), *state.stock, *state.pile, "HA")) == sorted(PACK)
        assert not any(view.demand.admits(card, view.options) for card in state.hands[1])
