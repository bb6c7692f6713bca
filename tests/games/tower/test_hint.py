import pytest

from accessible_games.dialogue.lines import ROUTINE_CELLS, cells
from accessible_games.games.tower.game import GAME
from tests.games.tower.positions import STILL, game_positions, narrator, played, turns

WORDS = narrator().words


def hint(match):
    return [line.short for line in GAME.hint(WORDS, match.view(match.to_move))]


@pytest.mark.parametrize(
    ("moves", "middle", "expected"),
    [
        ([], 0, ["Klopf an Schicht 17 rechts.", "Weit oben sitzen Blöcke oft locker."]),
        (["tap 15 m"], -300, ["Zieh Schicht 15 Mitte.", "Der Block war beim Klopfen locker."]),
        (["tap 15 l"], -300, ["Zieh Schicht 15 Mitte.", "Die Last liegt wohl daneben."]),
        (["pull 3 l"], 0, ["Leg den Block rechts.", "Dort steht der Turm am sichersten."]),
        (
            [*turns("1m>m 2m>l"), "pull 3 m"],
            0,
            ["Leg den Block rechts.", "Nur diese Stelle ist noch frei."],
        ),
    ],
)
def test_a_move_and_its_reason(moves, middle, expected):
    assert hint(played(*moves, thick={"15m": middle})) == expected


def test_the_count_is_given_near_the_end_and_a_loss_only_when_it_is_certain():
    match = played(*turns("1m>m 2m>l 3m>r 4m>m 5m>l 6m>r"), layers=6, model=STILL)
    for _ in range(3):
        match.play("tap 7 m")
    assert hint(match)[-1] == "Zählst du mit, geht Ben leer aus."
    for move in turns("7m>m 8m>l"):
        match.play(move)
    assert hint(match) == ["Jeder Zug verliert.", "Der Turm kann keinen Block entbehren."]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_a_hint_fits_repeats_itself_and_promises_nothing(seed):
    for match in game_positions(seed, "mittel"):
        if match.number % 3 == 0 and not match.outcome and match.view(0).spare:
            lines = hint(match)
            assert lines == hint(match)
            assert max(map(cells, lines)) <= ROUTINE_CELLS
            assert not any(word in " ".join(lines) for word in ("gewinn", "verlier"))


@pytest.mark.slow
def test_a_place_that_does_not_steady_is_called_a_trap():
    traps = 0
    for match in game_positions(0, "schwer"):
        if not match.outcome and (view := match.view(match.to_move)).steadying:
            advice, reason = hint(match)
            steadying = WORDS.text("tower-hint-place", side=view.steadying)
            assert reason.startswith("Eine Falle") == (advice != steadying)
            traps += advice != steadying
    assert traps
