import pytest

from accessible_games import new_match
from accessible_games.dialogue.lines import ROUTINE_CELLS, cells
from accessible_games.games.dominoes.hint import advice, hint
from accessible_games.games.dominoes.tiles import LAYS
from tests.games.dominoes.positions import after, narrator, position, random_play


def said(view):
    (line,) = hint(narrator(view.seat).words, view)
    assert line.secret
    return line


@pytest.mark.parametrize(
    ("chain", "hand", "stock", "sentence"),
    [
        ("62", "41", None, "Nichts passt. Leertaste zieht."),
        ("62", "41", "", "Nichts passt. Passe mit Leertaste."),
        ("62", "63", None, "Leg 6:3. Das gewinnt die Runde."),
        ("62", "32 55", None, "Leg 2:3. Nichts anderes passt."),
    ],
)
def test_without_a_choice(chain, hand, stock, sentence):
    assert said(position(chain, hand, "61", stock=stock).view(0)).short == sentence


@pytest.mark.parametrize(
    ("seed", "moves", "sentence"),
    [
        (0, "", "Leg 5:5. Doppelsteine passen selten."),
        (0, "5-4 2-0", "Leg 4:6. So wirst du 10 Augen los."),
        (2, "2-4 4-1 1-2 0-4 4-4 2-6", "Leg 4:3. Dann passen 2 von deinen."),
        (
            1,
            "1-2 3-5 5-5 5-1 1-1 2-2 draw draw draw pass 1-6 6-6 draw draw 6-2 draw 2-4 4-3 3-6"
            " draw 6-0",
            "Leg 0:5. Nur 3 fremde Steine passen.",
        ),
        (
            3,
            "4-5 1-1 5-3 3-0 1-2 0-0 draw draw draw pass 2-6 6-3 draw 0-6 3-1 6-4",
            "Leg 4:3. Ben hatte keine 3.",
        ),
    ],
)
def test_each_rule_of_thumb(seed, moves, sentence):
    match = after(new_match("domino", seed=seed, rounds=1), *moves.split())
    assert said(match.view(0)).short == sentence


@pytest.mark.parametrize("seats", [2, 4])
def test_a_hint_is_legal_short_and_the_same_when_asked_again(seats):
    for match in random_play(seats, seed=8, rounds=1):
        if match.to_move is not None and match.legal_moves()[0] in LAYS:
            view = match.view(match.to_move)
            move, _ = advice(view)
            line = said(view)
            assert move in view.moves
            assert line.short.startswith(f"Leg {move.replace('-', ':')}. ")
            assert min(map(cells, (line.short, *line.shorter))) <= ROUTINE_CELLS
            assert ("gewinn" in line.full) == (len(view.hand) == 1)
