"""Whole rounds through the real review."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from accessible_games import new_match
from accessible_games.dialogue.lines import ROUTINE_CELLS, cells
from accessible_games.games.dominoes.game import GAME
from accessible_games.games.dominoes.rules.scoring import Result
from accessible_games.games.dominoes.rules.tiles import fits, opening_rank, sorted_hand
from tests.games.coaching import moments, played, review_of, said
from tests.games.dominoes.positions import (
    SOME_TABLES,
    after,
    match_at,
    narrator,
    one_round,
    position,
    table_id,
)

THREAT = [
    "Du hast 4:3 gelegt. Besser war 4:4.",
    "Ben hatte nur noch einen Stein.",
    "4:4 ließ Ben weniger Anschluss.",
    "Legbare verdeckte Steine: 2 statt 5.",
]
BLUNDERS = {
    "threat": (2, 2, 16, "4-3", " ".join(THREAT[1:])),
    "lacked": (2, 20, 14, "6-2", "Ben hatte zuvor keine 6. Nach 5:2 konnte Ben schwerer anlegen."),
    "scarce": (2, 12, 6, "2-1", "5:2 ließ Ben weniger Anschluss. Legbare verdeckte Steine: 2"),
    "leaning": (2, 10, 12, "5-2", "Ben hatte eher eine 2 als eine 4."),
    "partner": (4, 42, 18, "4-0", "Eva hatte zuvor keine 0. Nach 0:4 konnte Eva leichter anlegen."),
    "partner-leaning": (4, 15, 17, "0-3", "Eva hatte eher eine 0 als eine 3."),
    "block": (2, 16, 32, "3-1", "Mit 3:5 war die Runde blockiert. Dann zählen die Augen: bei dir"),
    "blocked": (4, 5, 17, "3-5", "Mit 3:5 war die Runde blockiert. Dann zählen die Augen: bei dir"),
    "reserved": (2, 3, 19, "6-5", "Nur du hattest noch eine 6. Nach 6:6 gehörte dieses Ende dir."),
    "double": (2, 6, 6, "1-0", "Das war die Gelegenheit für 0:0."),
    "follow": (2, 0, 10, "3-4", "Mit 4:3 blieb dir mehr Anschluss. Legbare eigene Steine: 1 statt"),
    "variety": (2, 13, 4, "2-1", "Nach 2:1 hattest du keine 1 mehr."),
    "way-back": (2, 30, 16, "6-1", "Nach 1:0 kam eher eine deiner Zahlen."),
    "heavy": (2, 35, 4, "2-1", "5:6 hat 11 Augen, 2:1 nur 3. Übrige Augen zählen gegen dich."),
}
"""Seats, seed, the step, the move planted there, and how the reason must begin."""


def moves_of(match, count):
    return [step.move for step in match.steps[:count]]


def mistakes(match):
    return {moment.number - 1: said(moment) for moment in moments(match, kind="mistake")}


@pytest.mark.slow
@pytest.mark.parametrize("kind", BLUNDERS)
def test_a_planted_blunder_is_named_with_its_reason(kind):
    seats, seed, step, move, reason = BLUNDERS[kind]
    match = one_round(seats, seed, lambda view: len(view.history) == step and move)
    told = " ".join(mistakes(match)[step])
    tile = move.replace("-", ":")
    assert re.match(rf"Du hast {tile} [^.]*\. Besser war [^.]*\. {re.escape(reason)}", told)


@pytest.mark.slow
@pytest.mark.parametrize("lead", [-300, 300])
def test_an_overlooked_threat_is_named_though_the_match_is_decided(lead):
    start = new_match("domino", 2, 2, rounds=2).state
    earlier = Result(start.hands, int(lead < 0), (lead, -lead))
    match = after(match_at(replace(start, results=(earlier,))), *moves_of(one_round(2, 2), 16))
    assert mistakes(after(match, "4-3"))[16] == THREAT


@pytest.mark.slow
def test_a_well_played_loss_gets_praise_and_no_mistake():
    match = played("domino", ["schwer", "mittel"], 4, rounds=1)
    (praise,) = moments(match)
    assert (match.winners, praise.kind) == ((1,), "praise")
    assert said(praise)[:3] == [
        "Du hast 1:1 gelegt.",
        "Schwächer war 5:0.",
        "Das war die Gelegenheit für 1:1.",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "options", "kind", "what", "fitting", "cases"),
    [
        (21, {}, "good", "Du hast den richtigen Stein gezogen.", "2 von 14", 15),
        (26, {}, "bad", "Du hast dreimal umsonst gezogen.", "5 von 11", 8),
        (10, {}, "good", "Ben zog danach dreimal umsonst.", "5 von 12", 13),
        (131, {}, "bad", "Ben zog gleich den richtigen Stein.", "3 von 17", 7),
        (26, {"drawing": "none"}, "good", "Ben musste danach passen.", "7 von 18", 29),
        (7, {}, "bad", "Ben wurde danach den letzten Stein los.", "1 von 8", 4),
        (80, {}, "good", "Du hast 5 Steine mit der 4 bekommen.", "", 37),
        (110, {}, "bad", "Du hast 4 Doppelsteine bekommen.", "", 23),
    ],
)
def test_luck_is_told_as_luck(seed, options, kind, what, fitting, cases):
    (luck,) = moments(one_round(2, seed, **options), kind=f"{kind}-luck")
    count = [f"Legbare verdeckte Steine: {fitting}."] * bool(fitting)
    assert said(luck) == [what, *count, f"Das geschieht in einem von {cases} Fällen."]


@pytest.mark.slow
def test_a_blunder_is_one_whatever_the_other_hand_holds():
    """Ben's last two tiles fit the ends in one world, and not in the other."""
    start, moves = new_match("domino", 2, 0, rounds=1).state, moves_of(one_round(2, 0), 10)
    reached = after(match_at(start), *moves).state
    laid, unseen = set(start.hands[1]) - set(reached.hands[1]), reached.hands[1] + reached.stock
    verdicts = []
    for order in (1, -1):
        tiles = sorted(unseen, key=lambda tile: order * ((3 in tile) + (4 in tile)))
        hands = start.hands[0], sorted_hand([*laid, *tiles[:2]])
        world = match_at(replace(start, hands=hands, stock=tuple(tiles[2:])))
        verdicts.append(moments(after(world, *moves, "3-4")))
        assert any(fits(tile, (3, 4)) for tile in tiles[:2]) == (order < 0)
    assert verdicts[0] == verdicts[1]
    assert 11 in [moment.number for moment in verdicts[0] if moment.kind == "mistake"]


def test_a_move_that_nothing_speaks_for_gets_no_words():
    view, words = one_round(2, 35).view(0, 4), narrator().words
    assert GAME.coach.praise(words, view, "5-6", "2-1")
    assert GAME.coach.praise(words, view, "2-1", "5-6") == []


def test_an_imagined_opener_still_has_the_best_right():
    matches = (new_match("domino", 2, seed, opening="double") for seed in range(20))
    for view in (match.view(match.to_move) for match in matches):
        state = GAME.coach.imagine(view, Random(1))
        best = max((tile for hand in state.hands for tile in hand), key=opening_rank)
        assert best in view.hand


def test_an_imagined_block_game_is_not_blocked_already():
    hands = "66 55 44 65 64 54 50", "10 20 30 40 33 22 00"
    view = position("13 32 21", *hands, drawing="none").view(0)
    for seed in range(200):
        assert any(fits(tile, (1,)) for tile in GAME.coach.imagine(view, Random(seed)).hands[1])


@pytest.mark.slow
@pytest.mark.parametrize(("seats", "options"), SOME_TABLES, ids=table_id)
def test_each_variant_has_a_review_whose_lines_fit(seats, options):
    match = played("domino", ["leicht"] * seats, 1, rounds=2, **options)
    found = review_of(match, width=20).moments()
    assert found
    for line in (line for moment in found for line in moment.lines):
        assert cells(line.wordings[line.brief]) <= ROUTINE_CELLS
