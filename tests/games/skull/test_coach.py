"""Games through the real review. Anna has seat 0."""

from itertools import takewhile
from random import Random

import pytest

from accessible_games import make_bot
from accessible_games.games.skull.bots.imagining import imagine
from tests.games import coaching
from tests.games.coaching import moments, said
from tests.games.skull.positions import (
    ANNA_HITS_OWN,
    ROSES,
    anna_with_one_card,
    go_on,
    played,
)
from tests.games.skull.words.test_secrets import twins

BEN_WINS = f"{ROSES}, bid 1, bid 3, flip 0, flip 2"
SIX = f"{ROSES}, {ROSES}"


def finished(match):
    """By computers, so that the planted move is one among many in a whole game."""
    bot = make_bot("skull", "schwer", 0)
    while match.to_move is not None:
        match.play(bot.choose(match.view(match.to_move)))
    return match


def told_of_the_last_move(match, kind):
    number = max(at for at, step in enumerate(match.steps, 1) if step.seat == 0)
    return [said(each) for each in moments(finished(match), kind=kind) if each.number == number]


@pytest.mark.parametrize(
    ("moves", "lines"),
    [
        (
            f"{BEN_WINS}, {ROSES}, bid 1, pass, pass",
            [
                "Du hast gepasst.",
                "Besser war es, 2 zu bieten.",
                "Ben fehlte nur noch ein Punkt.",
                "Für 1 reichte Ben der eigene Stapel.",
                "Nur du konntest noch erhöhen.",
            ],
        ),
        (
            f"{BEN_WINS}, rose, skull, rose, rose, rose, skull, bid 2, pass, pass",
            [
                "Du hast gepasst.",
                "Besser war es, 3 zu bieten.",
                "Ben fehlte nur noch ein Punkt.",
                "Für 2 reichte Ben der eigene Stapel.",
                "Opfere eher eine Karte als die Partie.",
            ],
        ),
        (
            f"{ROSES}, rose, bid 1, pass, pass",
            [
                "Du hast gepasst.",
                "Besser war es, 2 zu bieten.",
                "Für 2 reichte dein eigener Stapel.",
                "Wer passt, punktet in der Runde nicht.",
            ],
        ),
        (
            f"{ROSES}, {SIX}, skull",
            [
                "Du hast den Totenkopf gelegt.",
                "Besser war es, 3 zu bieten.",
                "Für 3 reichte dein eigener Stapel.",
                "Mit der Falle oben ging das nicht mehr.",
            ],
        ),
        (
            "rose, rose, rose, skull, bid 1, bid 2, pass, pass, flip 1, rose, skull",
            [
                "Du hast den Totenkopf gelegt.",
                "Besser war es, eine Rose zu legen.",
                "Eva fehlte nur noch ein Punkt.",
                "Überbieten ging nun nur noch als Bluff.",
            ],
        ),
        (
            ANNA_HITS_OWN,
            [
                "Du hast 3 von 3 geboten.",
                "Besser war es, 1 zu bieten.",
                "Bei dir selbst lag der Totenkopf.",
                "Niemand konnte dich noch überbieten.",
                "Ein kleiner Bluff wird eher überboten.",
            ],
        ),
        (
            f"skull, {ROSES}, bid 2, pass, bid 3",
            [
                "Du hast 3 von 4 geboten.",
                "Besser war es, zu passen.",
                "Bei dir selbst lag der Totenkopf.",
                "Nur Ben konnte dich noch überbieten.",
            ],
        ),
        (
            "rose, rose, skull, rose, rose, rose, bid 1, bid 2, pass, bid 6",
            [
                "Du hast 6 von 6 geboten.",
                "Besser war es, 3 zu bieten.",
                "Für 6 brauchtest du 4 fremde Rosen.",
                "Eva hatte verdächtig gepasst.",
                "Für 3 fehlte nur eine fremde Rose.",
            ],
        ),
        (
            f"{ROSES}, rose, bid 1, bid 2, bid 3, pass, pass, flip 1",
            [
                "Du hast bei Ben aufgedeckt.",
                "Besser war der Stapel von Eva.",
                "Eva hat höher geboten als Ben.",
            ],
        ),
        (
            f"{ROSES}, bid 1, bid 2, bid 3, flip 1, flip 0, skull, {ROSES}, bid 1, bid 2, pass, "
            "bid 3, pass, flip 2, flip 1, skull",
            [
                "Du hast den Totenkopf gelegt.",
                "Besser war es, eine Rose zu legen.",
                "Dir fehlte nur noch ein Punkt.",
                "Mit der Falle war kaum zu punkten.",
            ],
        ),
    ],
)
def test_a_planted_blunder_is_named_with_its_reason(moves, lines):
    (told,) = told_of_the_last_move(played(moves), "mistake")
    assert list(takewhile(lambda line: "Glück" not in line, told)) == lines


def test_giving_up_the_last_rose_is_a_mistake_and_giving_up_the_skull_is_none():
    bluff = "skull, rose, rose, bid 1, pass, pass"
    twice = f"{bluff}, discard rose, {bluff}, discard rose"
    match = played(f"{twice}, {bluff}, discard rose", choose_loss=True)
    assert told_of_the_last_move(match, "mistake") == [
        [
            "Du hast eine Rose abgegeben.",
            "Besser war es, den Totenkopf abzugeben.",
            "Hast du nur die Falle, punktest du nie.",
        ]
    ]
    assert moments(played(f"{bluff}, discard skull", choose_loss=True), kind="mistake") == []


def test_a_rivals_cheap_bid_is_named_though_the_game_was_all_but_lost():
    bluff = "skull, rose, rose, bid 1, pass, pass, discard rose"
    moves = f"{bluff}, {bluff}, {BEN_WINS}, {ROSES}, bid 1, pass, pass"
    (told,) = told_of_the_last_move(played(moves, choose_loss=True), "mistake")
    assert "Ben fehlte nur noch ein Punkt." in told


@pytest.mark.parametrize("moves", ["skull", "skull, rose, rose, bid 1", f"{ROSES}, skull"])
def test_a_trap_or_a_small_bluff_is_no_mistake(moves):
    assert moments(finished(played(moves)), kind="mistake") == []


@pytest.mark.slow
@pytest.mark.parametrize("seats", [3, 6])
def test_a_well_played_loss_has_praise_and_no_mistake(seats):
    games = (coaching.played("skull", ["schwer"] * seats, seed) for seed in range(4))
    lost = [match for match in games if 0 in match.losers]
    assert lost
    for match in lost:
        kinds = [moment.kind for moment in moments(match)]
        assert "mistake" not in kinds
        assert "praise" in kinds


@pytest.mark.parametrize(
    ("moves", "seats", "kind", "lines"),
    [
        (
            f"{ROSES}, rose, rose, bid 1, bid 2, bid 3, bid 4, pass, pass, pass, flip 2, flip 1",
            4,
            "good-luck",
            ["Du hast 2 fremde Rosen gefunden.", "Geschätzte Erfolgschance: 20 Prozent."],
        ),
        (
            f"skull, {ROSES}, rose, bid 1, bid 2, bid 3, pass, pass, pass, flip 1, flip 2",
            4,
            "bad-luck",
            [
                "Max hat 2 fremde Rosen gefunden.",
                "Deine Falle blieb dabei verdeckt.",
                "Geschätzte Erfolgschance: 10 Prozent.",
            ],
        ),
        (
            "rose, rose, skull, rose, bid 1, bid 2, bid 3, pass, pass, flip 2",
            3,
            "bad-luck",
            [
                "Bei Eva lag der Totenkopf.",
                "Dabei hatte Eva selbst geboten.",
                "Geschätzte Erfolgschance: 60 Prozent.",
            ],
        ),
    ],
)
def test_luck_is_told_as_such(moves, seats, kind, lines):
    assert [said(each) for each in moments(played(moves, seats), kind=kind)] == [lines]


def test_a_hopeless_bid_that_comes_off_is_a_mistake_with_luck():
    flips = ", ".join(f"flip {seat}" for seat in range(1, 6))
    match = played(f"{SIX}, rose, bid 1, pass, pass, pass, pass, bid 7, {flips}", seats=6)
    (mistake,) = moments(match, kind="mistake")
    assert said(mistake)[0] == "Du hast 7 von 7 geboten."
    assert said(mistake)[-3:-1] == ["Du hattest aber Glück.", "Du hast 5 fremde Rosen gefunden."]


@pytest.mark.slow
@pytest.mark.parametrize("seats", [3, 5])
def test_the_cards_of_others_change_no_verdict(seats):
    random, mistakes = Random(seats), 0
    for seed in range(12):
        pairs = list(twins(seed, seats, lambda owner: owner != 0 and random.random() < 0.15))
        if pairs:
            first, second = pairs[-1]
            common = min(first.number, second.number) - 1
            first.rewind(common)
            second.rewind(common)
            assert moments(first) == moments(second)
            mistakes += len(moments(first, kind="mistake")) * (first.state != second.state)
    assert mistakes >= 3


def test_an_imagined_rival_has_no_skull_once_all_their_cards_were_seen():
    match = go_on(anna_with_one_card("rose"), f"{ROSES}, bid 1, pass, pass, rose")
    hands = [imagine(match.view(1), Random(seed)).cards[0] for seed in range(20)]
    assert set(hands) == {("rose",)}
