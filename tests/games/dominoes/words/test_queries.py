import pytest

from accessible_games.dialogue.lines import cells
from tests.games.dominoes.positions import (
    LONG_NAMES,
    NAMES,
    SOME_TABLES,
    after,
    narrator,
    position,
    random_play,
    shorts,
    table_id,
)


def routes(line):
    return [(line.short[route.start : route.end], route.keys) for route in line.routes]


def test_t_names_the_turn_the_ends_and_the_task():
    match = after(position("62", "55", "61", stock="41 43"), "draw")
    assert shorts(narrator(0).task(match.view(0))) == [
        "Dein Zug. Enden 6 und 2.",
        "Schon einen Stein gezogen.",
        "Nichts legbar. Zieh mit der Leertaste.",
    ]
    assert shorts(narrator(1).task(match.view(1))) == [
        "Anna ist dran. Enden 6 und 2.",
        "Schon einen Stein gezogen.",
    ]


def test_s_ranks_the_totals_and_has_the_last_rounds_arithmetic():
    view = after(position("62", "63 66", "20"), "6-3", "2-0").view(0)
    assert shorts(narrator().score(view)) == [
        "Stand: Ben 12, du minus 12.",
        "Runde 2 von 4.",
        "Runde 1 an Ben, plus 12.",
        "Du hast noch 6:6.",
        "Das sind 12 Augen.",
        "Ben hat keinen Stein mehr.",
        "Du: minus 12, jetzt minus 12.",
        "Ben: plus 12, jetzt 12.",
    ]


def test_b_reads_chain_hands_numbers_and_draws():
    match = position("61 11 12", "63 55 54", "00", "44", stock="40 10 50 53 30")
    after(match, "6-3", "draw", "draw", "draw", "pass", "draw", "3-5")
    assert [shorts(reading) for reading in narrator().board(match.view(0))] == [
        ["Kette mit den Enden 5 und 2", "Von links: 5:3, 3:6, 6:1, 1:1.", "Und 1:2."],
        [
            "Steine auf der Hand und im Vorrat",
            "Du hast 2 Steine.",
            "Ben hat 4 Steine.",
            "Eva hat einen Stein.",
            "Im Vorrat liegt ein Stein.",
        ],
        [
            "Wie oft jede Zahl schon liegt",
            "Die 0 liegt noch gar nicht.",
            "Die 1 liegt auf 3 von 7 Steinen.",
            "Die 2 liegt auf einem von 7 Steinen.",
            "Die 3 liegt auf 2 von 7 Steinen.",
            "Die 4 liegt noch gar nicht.",
            "Die 5 liegt auf einem von 7 Steinen.",
            "Die 6 liegt auf 2 von 7 Steinen.",
        ],
        [
            "Wer wann nicht legen konnte",
            "Du konntest bisher immer legen.",
            "Ben zog dreimal umsonst bei 3 und 2.",
            "Eva zog einmal bei 3 und 2.",
        ],
    ]


def test_b_remembers_a_pass_at_an_empty_stock():
    view = after(position("62", "55", "61", stock=""), "pass").view(1)
    assert narrator(1).board(view)[3][1].short == "Anna passte bei 6 und 2."


def test_k_lists_the_fitting_tiles_first_each_under_a_routing_key():
    lines = narrator().holdings(position("61 12", "62 32 55 40", "00").view(0))[0]
    assert shorts(lines) == [
        "Legbar: 6:2, 2:3.",
        "Auch andersherum: 2:6.",
        "Sonst: 5:5, 4:0.",
        "Du hast 4 Steine, 27 Augen.",
    ]
    assert sorted(routes(lines[0])) == [("2:3", "23"), ("6:2", "62")]
    assert routes(lines[1]) == [("2:6", "26")]


def test_k_says_when_nothing_fits_or_nothing_is_left():
    assert narrator().holdings(position("62", "55 40", "00").view(0))[0][0].short == (
        "Nicht legbar: 5:5, 4:0."
    )
    out = after(position("62", "63", "00", rounds=1), "6-3").view(0)
    assert shorts(narrator().holdings(out)[0]) == ["Du hast keinen Stein mehr."]


def test_k_routes_the_tiles_of_a_terse_line_too():
    line = narrator(width=20).holdings(position("61 12", "55", "00").view(0))[0][0]
    assert (line.short, routes(line)) == ("Nicht legbar 5:5.", [("5:5", "55")])


@pytest.mark.slow
@pytest.mark.parametrize(("width", "names"), [(40, NAMES), (20, NAMES), (40, LONG_NAMES)])
@pytest.mark.parametrize(("seats", "options"), SOME_TABLES, ids=table_id)
def test_every_answer_fits_the_display(seats, options, width, names):
    for number, match in enumerate(random_play(seats, 4, 1, **options)):
        if number % 5 and not match.outcome:
            continue
        teller, view = narrator(None if number % 2 else 0, names, width=width), match.view(0)
        lines = [line for reading in teller.board(view) for line in reading]
        lines += [*teller.holdings(view)[0], *teller.score(view)]
        for line in lines if match.outcome else [*lines, *teller.task(view)]:
            assert cells(teller.words.fitted(line)) < width, line.short


def test_a_narrow_display_says_what_is_counted_and_what_does_not_fit():
    teller, view = narrator(width=20), position("62 23", "55 40", "00").view(0)
    _, held, numbers, _ = ([*map(teller.words.fitted, lines)] for lines in teller.board(view))
    assert held[1:] == ["Du: 2 Steine.", "Ben: ein Stein.", "Vorrat: 23 Steine."]
    assert numbers[2:5] == ["Noch keine 1.", "Die 2 liegt 2 Mal", "Die 3 liegt einmal"]
    assert teller.words.fitted(teller.holdings(view)[0][0]) == "Nicht legbar 5:5."
