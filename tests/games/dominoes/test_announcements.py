import pytest

from accessible_games import new_match
from accessible_games.dialogue.lines import ROUTINE_CELLS, Sound, cells
from tests.games.dominoes.positions import (
    NAMES,
    after,
    announcements,
    narrator,
    news,
    position,
    random_play,
    shorts,
)


def test_the_deal():
    lines = news(new_match("domino", seed=1151))
    assert [(line.short, line.secret) for line in lines] == [
        ("Runde 1 von 4.", False),
        ("Du hast 6:3, 6:0, 5:5, 5:1.", True),
        ("Dann 4:0, 3:0, 2:2.", True),
        ("Startstein 3:1.", False),
    ]


def test_a_laid_tile_has_its_touching_half_first_and_a_sound():
    match = after(position("31", "63 55 44", "00"), "3-6")
    assert shorts(news(match, 0)) == ["Du legst 3:6."]
    assert shorts(news(match, 1)) == ["Anna legt 3:6."]
    assert announcements(match)[0].sound == Sound("click")


def test_the_others_are_warned_of_a_last_tile():
    match = after(position("62", "63 55", "00"), "6-3")
    assert shorts(news(match, 0)) == ["Du legst 6:3."]
    assert shorts(news(match, 1)) == ["Anna legt den vorletzten Stein.", "Anna legt 6:3."]


def test_a_draw():
    match = after(position("62", "55", "61", stock="41 43"), "draw")
    assert shorts(news(match, 0)) == ["Du ziehst 4:1."]
    assert shorts(news(match, 1)) == ["Anna zieht einen Stein."]
    at_one_keyboard = news(match, 0, narrator(you=None))
    assert [(line.short, line.secret) for line in at_one_keyboard] == [
        ("Anna zieht einen Stein.", False),
        ("Anna zieht 4:1.", True),
    ]
    match.play("draw")
    assert shorts(news(match, 0)) == ["Du leerst den Vorrat.", "Du ziehst 4:3."]
    match.play("pass")
    assert shorts(news(match, 1)) == ["Anna passt."]


def test_a_round_ends_with_its_arithmetic_and_holds_before_the_next_deal():
    match = after(position("62", "63", "55 20", "10", scores=(-12, 20, -8)), "6-3")
    laid, result, deal = announcements(match)
    assert shorts(result.lines) == [
        "Du hast keinen Stein mehr.",
        "Ben hat noch 5:5, 2:0.",
        "Das macht 12 Augen.",
        "Eva hat noch 1:0.",
        "Das macht ein Auge.",
        "12 plus 1 macht 13.",
        "Du: minus 12 plus 13 macht 1.",
        "Ben: 20 minus 12 macht 8.",
        "Eva: minus 8 minus 1 macht minus 9.",
        "Runde 2 an dich, plus 13.",
    ]
    assert (laid.hold, result.hold, deal.hold) == (False, True, False)
    assert deal.lines[0].short == "Runde 3 von 4."


def test_a_blocked_last_round():
    match = after(position("61 12", "26 55", "43", stock="", rounds=1), "2-6")
    assert shorts(news(match)) == [
        "Du legst 2:6.",
        "Blockiert: Niemand kann mehr legen.",
        "Du hast noch 5:5.",
        "Das macht 10 Augen.",
        "Ben hat noch 4:3.",
        "Das macht 7 Augen.",
        "Ben hat die wenigsten Augen.",
        "Du: 0 minus 10 macht minus 10.",
        "Ben: 0 plus 10 macht 10.",
        "Runde 1 an Ben, plus 10.",
        "Endstand: Ben 10, du minus 10.",
    ]


def test_a_tied_round():
    match = after(position("61 12", "26 40", "31", stock=""), "2-6")
    assert shorts(announcements(match)[1].lines)[-2:] == [
        "Gleichstand bei den wenigsten Augen.",
        "Runde 1 ohne Punkte.",
    ]


@pytest.mark.parametrize(
    ("hand", "stock", "draws", "prompt"),
    [
        ("63", "41", 0, "Enden 6 und 2. Dein Zug."),
        ("55", "41", 0, "Enden 6 und 2. Du musst ziehen."),
        ("55", "", 0, "Enden 6 und 2. Du musst passen."),
        ("55", "63 41", 1, "Leg den gezogenen Stein an."),
        ("55", "41 63", 1, "Zieh noch einen Stein."),
        ("55", "41 43 44 63", 3, "Du musst passen."),
    ],
)
def test_the_prompt_says_what_must_be_done(hand, stock, draws, prompt):
    match = after(position("62", hand, "61", stock=stock), *["draw"] * draws)
    assert narrator(0).prompt(match.view(0)).short == prompt
    assert narrator(1).prompt(match.view(1)).short == "Anna ist dran."


def least_cells(line):
    return min(map(cells, (line.short, *line.shorter)))


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("names", [NAMES, ("Maximiliane", "Maximilian", "Hans-Jürgen", "Jo")])
def test_the_latest_news_and_the_prompt_always_fit_one_line(seats, names):
    tellers = [(seat, narrator(you, names)) for seat in range(seats) for you in (seat, None)]
    for match in random_play(seats, seed=seats):
        for seat, teller in tellers:
            lines = news(match, seat, teller)
            assert max(map(least_cells, lines)) <= ROUTINE_CELLS
            if match.to_move is not None:
                prompt = teller.prompt(match.view(seat))
                assert least_cells(lines[-1]) + 1 + least_cells(prompt) <= ROUTINE_CELLS
