import pytest

from accessible_games.dialogue.lines import ROUTINE_CELLS, cells
from accessible_games.games.skull.hint import best_move, hint
from tests.games.skull.positions import (
    ANNA_HITS_BEN,
    ANNA_HITS_OWN,
    ANNA_WINS,
    ROSES,
    narrator,
    played,
    random_game,
    shorts,
)


@pytest.mark.parametrize(
    ("moves", "lines"),
    [
        (f"{ROSES}, bid 3, flip 1, flip 2", ["Leg eine Rose.", "Damit kannst du selbst bieten."]),
        (
            f"{ROSES}, bid 3, flip 1, flip 2, rose",
            ["Leg den Totenkopf.", "Anna fehlt nur noch ein Punkt."],
        ),
        ("rose, skull, rose, bid 2", ["Passe.", "Deine Falle liegt. Lass andere suchen."]),
        (f"{ROSES}, rose, rose, bid 1", ["Biete 2.", "Dein eigener Stapel reicht sicher."]),
        (
            f"{ANNA_WINS}, {ROSES}, bid 2",
            ["Biete 3.", "Anna fehlt nur noch ein Punkt.", "Geschätzte Chance: 50 Prozent."],
        ),
        (
            f"{ROSES}, rose, bid 1, bid 2, bid 3, pass, pass",
            [
                "Deck bei Eva auf, Stapel 3.",
                "Eva hat höher geboten als Ben.",
                "Geschätzte Chance: 60 Prozent.",
            ],
        ),
        (ANNA_HITS_BEN, ["Zieh irgendeine Karte.", "Sie sind gemischt, also ist es egal."]),
        (ANNA_HITS_OWN, ["Gib eine Rose ab.", "So kannst du weiter Fallen stellen."]),
    ],
)
def test_a_move_and_its_reason(moves, lines):
    match = played(moves, choose_loss=True)
    assert shorts(hint(narrator(you=match.to_move).words, match.view(match.to_move))) == lines


def test_a_doubtful_bid_says_why_it_beats_passing():
    view = played(f"{ROSES}, rose, rose, bid 1, bid 2, bid 3, bid 4, pass", seats=5).view(0)
    assert shorts(hint(narrator(5).words, view)) == [
        "Biete 5.",
        "Geschätzte Chance: 20 Prozent.",
        "Sonst punktet Tom zu etwa 60 Prozent.",
        "Ein Punkt ist mehr wert als eine Karte.",
        "Passen ist aber fast genauso gut.",
    ]


@pytest.mark.slow
@pytest.mark.parametrize("seats", [3, 6])
def test_a_hint_is_legal_secret_short_and_sure_only_of_own_cards(seats):
    for match in random_game(seats + 10, seats, choose_loss=True, bridge=seats == 3):
        if match.outcome:
            break
        view = match.view(match.to_move)
        move, lines = best_move(view), hint(narrator(seats, view.seat).words, view)
        assert move in view.moves
        assert len(lines) >= 2
        assert all(line.secret and cells(line.wordings[-1]) <= ROUTINE_CELLS for line in lines)
        text = " ".join(shorts(lines))
        assert "gewinn" not in text
        assert "verlier" not in text
        if "sicher" in text:
            bid = int(move.removeprefix("bid "))
            assert view.stack[-bid:] == ("rose",) * bid
