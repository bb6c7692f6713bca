import pytest

from accessible_games import new_match
from accessible_games.dialogue.lines import ROUTINE_CELLS, cells
from accessible_games.games.dominoes.hint import hint
from accessible_games.games.dominoes.rules.tiles import LAYS
from tests.games.dominoes.positions import (
    SOME_TABLES,
    narrator,
    one_round,
    position,
    random_play,
    table_id,
)


def said(view):
    (line,) = hint(narrator(view.seat).words, view)
    assert line.secret
    return line


@pytest.mark.parametrize(
    ("chain", "hand", "stock", "sentence"),
    [
        ("62", "41", None, "Nichts legbar. Zieh mit der Leertaste."),
        ("62", "41", "", "Nichts legbar. Passe mit der Leertaste."),
        ("62", "63", None, "Leg 6:3. Das gewinnt die Runde."),
        ("62", "32 55", None, "Leg 2:3. Sonst ist nichts legbar."),
    ],
)
def test_without_a_choice(chain, hand, stock, sentence):
    assert said(position(chain, hand, "61", stock=stock).view(0)).short == sentence


@pytest.mark.parametrize(
    ("seats", "seed", "step", "sentence"),
    [
        (2, 0, 10, "Leg 4:3. So behältst du Anschluss."),
        (2, 2, 16, "Leg 4:4. Das engt die anderen ein."),
        (2, 20, 14, "Leg 5:2. Ben hatte keine 6."),
        (2, 3, 19, "Leg 6:6. Nur du hast noch eine 6."),
        (2, 6, 6, "Leg 0:0. Werde den Doppelstein los."),
        (2, 16, 32, "Leg 3:5. Das blockiert die Runde."),
        (4, 15, 17, "Leg 3:2. Eva hat eher die 0."),
    ],
)
def test_a_hint_gives_the_reason(seats, seed, step, sentence):
    assert said(one_round(seats, seed).view(0, step)).short == sentence


def test_speech_adds_the_count_behind_a_hint():
    assert said(one_round(2, 0).view(0, 10)).full == (
        "Leg 4:3. So behältst du Anschluss."
        " Legbar unter deinen übrigen Steinen: einer nach 4:3, aber keiner nach 3:4."
    )


def test_the_opening():
    match = new_match("domino", 4, seed=1, opening="double")
    assert said(match.view(match.to_move)).short == "Leg 6:6. Damit musst du eröffnen."


@pytest.mark.usefixtures("little_thought")
@pytest.mark.parametrize(("seats", "options"), SOME_TABLES, ids=table_id)
def test_a_hint_is_legal_short_and_the_same_when_asked_again(seats, options):
    for match in random_play(seats, 8, 1, **options):
        if match.to_move is not None and match.legal_moves()[0] in LAYS:
            view = match.view(match.to_move)
            line = said(view)
            assert line == said(view)
            assert line.short[4:7].replace(":", "-") in view.moves
            assert cells(line.wordings[line.brief]) <= ROUTINE_CELLS
            assert cells(line.wordings[-1]) <= 19
            assert ("gewinnst" in line.full) == (len(view.hand) == 1)
