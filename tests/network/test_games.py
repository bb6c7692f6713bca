"""Whole games between real programs, and what their guests received."""

import json
import sys
from random import Random

import msgspec
import pytest

from accessible_games.table.table import log_of
from tests.network import recorded
from tests.network.leaks import received_games, secrets_in
from tests.network.whole_evening import spend_evening
from tests.support.terminal import PROGRAM

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("game", "lineup"),
    [
        ("vier-gewinnt", "gast,Anna"),
        ("wackelturm", "Anna,gast,computer:leicht,gast"),
        ("domino", "Anna,gast,gast"),
        ("skull", "gast,gast,Anna,gast,gast,gast"),
    ],
    ids=["vier-gewinnt", "wackelturm", "domino", "skull"],
)
def test_a_game_to_its_end_in_which_no_guest_receives_a_secret(evening, tmp_path, game, lineup):
    names = ["Ben", "Eva", "Udo", "Ida", "Tom"][: lineup.count("gast")]
    evening.open("tisch", game, "--spieler", lineup, "--zufall", "5")
    evening.join(*names, command=(sys.executable, recorded.__file__))
    evening.play_to_the_end(Random(5))
    match, players = evening.match(), evening.stored().players
    assert not any("Traceback" in program.text for program in evening.programs.values())
    assert match.outcome and not list(tmp_path.glob("*/fehler.log"))
    for name in names:
        (steps,) = received_games(tmp_path / name)
        seat = [player.name for player in players].index(name)
        assert any(step.seat == seat for step in match.steps)
        assert steps == json.loads(msgspec.json.encode(log_of(match, seat)))
        assert secrets_in(steps, match, seat) == []
        # In another guest's hands the same messages would be caught.
        assert bool(secrets_in(steps, match, (seat + 1) % match.seats)) == match.rules.has_secrets


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_an_evening_of_all_games_through_relays_that_fail(tmp_path):
    spend_evening(tmp_path, PROGRAM, None)
