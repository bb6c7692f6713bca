"""Whole games of `schwer` against itself, with one move planted, through the real review."""

from random import Random

import pytest
from msgspec.structs import replace

from accessible_games.engine.match import Match
from accessible_games.games.tower.game import GAME, LONG, SHORT
from accessible_games.games.tower.rules.balance import balance_of
from accessible_games.games.tower.rules.counting import moves_left, stuck_after
from accessible_games.games.tower.rules.shape import FULL, free_places, is_fatal, reachable
from accessible_games.games.tower.rules.statics import AXES, axis, push
from accessible_games.table.table import log_of
from tests.games.coaching import moments, played, said
from tests.games.tower.positions import STILL, game_positions, narrator

pytestmark = pytest.mark.slow


def pull(blocks):
    return next((block.move("pull") for block in blocks), None)


def leaning(view, least):
    lean = view.balance.lean
    return [view.balance.direction(at) for at in (0, 1) if abs(lean[at]) >= least]


def fatal(view):
    return pull(block for block in reachable(view.shape, False) if is_fatal(view.shape, block))


def bearing(view):
    blocks = view.spare if view.loose and view.balance.danger != "none" else ()
    return pull(block for block in blocks if view.known.get(block) == "bearing")


def untapped(view):
    blocks = view.spare if view.balance.danger != "none" and not view.taps else ()
    return pull(block for block in reversed(blocks) if block not in view.known)


def with_the_lean(view):
    return pull(b for b in view.spare if b.side == "m" and push(b) in leaning(view, 4))


def support(view):
    full = [b for b in view.spare if b.side != "m" and view.shape[b.layer] == FULL]
    return pull(block for block in full if view.known.get(block) == "bearing")


def counterweight(view):
    high = [b for b in view.spare if b.side != "m" and b.layer >= len(view.shape) - 3]
    ways = set(leaning(view, 4))
    return pull(b for b in high if ways & set(AXES[axis(b.layer)]) - {push(b)})


def heavy_side(view):
    places = free_places(view.shape) if view.steadying and view.balance.danger != "none" else ()
    sides = [each for each in places if each.side not in ("m", view.steadying)]
    return next((each.move("place") for each in sides if push(each) in leaning(view, 2)), None)


def count(view):
    blocks = view.spare if moves_left(view.shape, False)[0] <= 3 else ()
    results = {block: stuck_after(view.shape, block, False, 2) for block in blocks}
    return pull(block for block in blocks if results[block] < max(results.values()))


def game(seed, blunder=lambda view: None):
    """The match, and the steps at which `blunder` was made: only its first."""
    numbers = []

    def once(view):
        if numbers or (move := blunder(view)) not in view.moves:
            return None
        numbers.append(len(view.history) + 1)
        return move

    options = {"layers": 6, "model": STILL} if blunder is count else SHORT
    return played("wackelturm", ["schwer", "schwer"], seed, once, **options), numbers


def text(moment):
    """Each line fits 40 cells."""
    assert not [line.short for line in moment.lines if not narrator().words.fits(line)]
    return " ".join(said(moment))


@pytest.mark.parametrize(
    ("blunder", "seed", "expected"),
    [
        (fatal, 0, "Besser erst klopfen, etwa 10 Mitte. Schicht 7 Mitte musste bleiben."),
        (
            bearing,
            0,
            "Du hast Schicht 16 Mitte gezogen. Besser war Schicht 16 links."
            " Der Block war beim Klopfen locker. Schicht 16 Mitte trug Last."
            " Dabei wackelte der Turm schon.",
        ),
        (untapped, 0, "Besser erst klopfen, etwa 16 links. Schicht 16 rechts war ungeprüft."),
        (with_the_lean, 38, "6 Mitte verstärkte die Neigung."),
        (support, 0, "Schicht 17 links trug Last. Ohne 17 links fehlte links der Halt."),
        (counterweight, 5, "15 links war das Gegengewicht."),
        (
            heavy_side,
            25,
            "Du hast den Block links gelegt. Besser war die Mitte."
            " Der Turm neigte sich schon nach links.",
        ),
        (
            count,
            3,
            "Besser war Schicht 11 Mitte. Die Blöcke wurden knapp."
            " Mit 11 Mitte ging Ben leer aus. Mit 11 links gingst du leer aus.",
        ),
    ],
)
def test_a_planted_blunder_is_named_with_its_reason(blunder, seed, expected):
    match, numbers = game(seed, blunder)
    (mistake,) = moments(match, kind="mistake")
    assert [mistake.number] == numbers
    assert expected in text(mistake)
    assert all(each.number != mistake.number for each in moments(match, kind="bad-luck"))


@pytest.mark.parametrize(
    ("seed", "expected"),
    [
        (13, "Du hast Schicht 16 links gezogen. Dabei fiel der Turm. So fällt er fast nie."),
        (
            0,
            "Du hast Schicht 3 Mitte gezogen. Dabei fiel der Turm."
            " Kein anderer Block war sicherer.",
        ),
    ],
)
def test_a_well_played_loss_is_bad_luck_and_no_mistake(seed, expected):
    match, _ = game(seed)
    luck, praise = moments(match)
    assert match.losers == (0,)
    assert (luck.kind, luck.number, text(luck)) == ("bad-luck", match.number, expected)
    assert praise.kind == "praise" and "Der Block war beim Klopfen locker." in said(praise)


def test_a_blunder_that_went_well_is_still_one_and_its_luck_is_told():
    match, _ = game(2, untapped)
    (mistake,) = moments(match, kind="mistake")
    assert said(mistake)[-2:] == ["Der Turm hat gehalten.", "So fällt er in 7 von 10 Versuchen."]


def test_a_rival_s_unlikely_fall_is_good_luck():
    (luck,) = moments(game(7)[0], kind="good-luck")
    assert text(luck) == "Dann fiel der Turm bei Ben. So fällt er in 2 von 10 Versuchen."


def test_the_hidden_thickness_decides_the_luck_but_not_the_verdict():
    """The same untapped pull topples one tower, and not another that had shown the same."""
    fallen, (number,) = game(48, untapped)
    layer, side = fallen.events(0)[0].block
    chance = list(fallen.record.chance)
    chance[3 * layer + FULL.index(side)] -= 100
    standing = Match(GAME.rules, 2, SHORT, recorded_chance=chance)
    for step in fallen.steps:
        standing.play(step.move)
    assert log_of(standing, 0)[:number] == log_of(fallen, 0)[:number]
    assert fallen.outcome and not standing.outcome
    (first,), (second,) = (moments(each, kind="mistake") for each in (fallen, standing))
    assert said(second)[: len(first.lines)] == said(first)


@pytest.mark.parametrize(("seed", "options"), [(1, SHORT), (2, SHORT), (3, LONG)])
def test_an_imagined_tower_stands_as_told_and_feels_as_tapped(seed, options):
    taps = 0
    for match in game_positions(seed, "mittel", **options):
        view = match.public_view()
        if view.fall or (match.number % 5 and view.balance.danger == "none"):
            continue
        state = GAME.coach.imagine(view, Random(match.number))
        assert replace(GAME.rules.view(state, 0), seat=-1, seats=2, to_move=view.to_move) == view
        assert state.tower.weakest().margin > 0
        assert view.taps or balance_of(state.tower) == view.balance
        assert state.thickness.keys() == match.state.thickness.keys()
        assert state.thickness != match.state.thickness
        for tap in view.taps:
            assert state.tower.model.feel(state.grip(tap.block)) == view.known[tap.block]
            taps += 1
    assert taps
