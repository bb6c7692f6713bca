from random import Random

import pytest

from accessible_games import make_bot
from accessible_games.games.cards.rules import PACK
from accessible_games.games.mau_mau.bots.playout import BIT
from accessible_games.games.mau_mau.bots.prospects import lacks, values
from accessible_games.games.mau_mau.hint import hint
from tests.games.answers import narrator_for
from tests.games.mau_mau.positions import turn


def test_every_legal_move_has_a_value_and_a_certain_win_is_worth_one():
    view = turn("H9", "H8 HA", "DA")
    worth = values(view, Random(1))
    assert set(worth) == set(view.moves)
    assert next(iter(worth.items())) == ("play H8", 1.0)
    assert worth["play HA"] < 0.9


@pytest.mark.parametrize("level", ["mittel", "schwer"])
def test_an_eight_is_laid_before_the_jack_that_then_wins(level):
    assert make_bot("mau-mau", level, 1).choose(turn("H9", "H8 CJ", "DA SK C9")) == "play H8"


def test_a_draw_rules_out_what_would_have_fitted():
    view = turn("H9", "HA CK", "DK S8", stock="C7", moves="play HA, draw, pass")
    for barred in lacks(view, 1):
        assert {card for card in PACK if BIT[card] & barred} == {
            card for card in PACK if card[0] == "H" or card[1] in "AJ"
        }


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        (("H9", "HA", "DA"), "Leg Herz Ass. Damit bist du fertig."),
        (("H9", "CK", "DA"), "Zieh. Nichts ist legbar."),
        (("H9", "H8 HA", "DA"), "Leg Herz 8. Nach der 8 legst du gleich wieder."),
        (("H9", "HA SK", "DA D7"), "Leg Herz Ass. Nichts anderes ist legbar."),
        (
            ("H9", "CJ SA", "DA D7 C8"),
            "Leg Kreuz Bube. Wünsch dir Pik. Darauf passt noch eine deiner Karten."
            " Auf Herz passt keine.",
        ),
        (
            ("H9", "H7 HA SK", "DA"),
            "Leg Herz 7. Ben hat nur noch eine Karte. Ben braucht dann eine 7 oder zieht.",
        ),
    ],
)
def test_the_hint_names_a_move_and_its_reason(position, expected):
    lines = hint(narrator_for("mau-mau", 2, 0).words, turn(*position))
    assert " ".join(line.short for line in lines) == expected
    assert all(line.secret for line in lines)
