from accessible_games.dialogue.diagram import lay_out
from accessible_games.dialogue.lines import ROUTINE_CELLS, cells
from tests.games.dominoes.positions import after, narrator, position, random_play, shorts


def routes(line):
    return [(line.short[route.start : route.end], route.keys) for route in line.routes]


def test_t_names_the_turn_the_ends_and_the_task():
    match = after(position("62", "55", "61", stock="41 43"), "draw")
    assert shorts(narrator(0).task(match.view(0))) == [
        "Dein Zug. Enden 6 und 2.",
        "Schon einen Stein gezogen.",
        "Nichts passt. Leertaste zieht.",
    ]
    assert shorts(narrator(1).task(match.view(1))) == [
        "Anna ist dran. Enden 6 und 2.",
        "Schon einen Stein gezogen.",
    ]


def test_s_ranks_the_totals_and_lists_the_rounds():
    view = position("62", "63", "55", scores=(-12, 12)).view(0)
    assert shorts(narrator().score(view)) == [
        "Punkte: Ben 12, du minus 12.",
        "Runde 2 von 4.",
        "Runde 1 an Ben, plus 12.",
    ]


def test_b_reads_chain_hands_numbers_and_draws():
    match = position("61 11 12", "63 55 54", "00", "44", stock="40 10 50 53 30")
    after(match, "6-3", "draw", "draw", "draw", "pass", "draw", "3-5")
    assert [shorts(reading) for reading in narrator().board(match.view(0))] == [
        ["Kette mit den Enden 5 und 2", "Von links: 5:3, 3:6, 6:1, 1:1.", "Dann 1:2."],
        [
            "Steine auf der Hand und im Vorrat",
            "Du hast 2 Steine.",
            "Ben hat 4 Steine.",
            "Eva hat einen Stein.",
            "Im Vorrat liegt ein Stein.",
        ],
        [
            "Wie oft jede Zahl schon liegt",
            "Mit 0 liegt noch kein Stein.",
            "Mit 1 liegen 3 von 7 Steinen.",
            "Mit 2 liegt einer von 7 Steinen.",
            "Mit 3 liegen 2 von 7 Steinen.",
            "Mit 4 liegt noch kein Stein.",
            "Mit 5 liegt einer von 7 Steinen.",
            "Mit 6 liegen 2 von 7 Steinen.",
        ],
        [
            "Wer bei welchen Enden ziehen musste",
            "Du musstest noch nicht ziehen.",
            "Ben zog dreimal bei 3 und 2, passte.",
            "Eva zog einmal bei 3 und 2.",
        ],
    ]


def test_b_remembers_a_pass_at_an_empty_stock():
    view = after(position("62", "55", "61", stock=""), "pass").view(1)
    assert narrator(1).board(view)[3][1].short == "Anna passte bei 6 und 2."


def test_k_lists_the_fitting_tiles_first_each_under_a_routing_key():
    lines = narrator().own(position("61 12", "62 32 55 40", "00").view(0))
    assert shorts(lines) == [
        "Passend: 6:2, 2:3.",
        "Auch andersherum: 2:6.",
        "Sonst: 5:5, 4:0.",
        "Du hast 4 Steine, 27 Augen.",
    ]
    assert sorted(routes(lines[0])) == [("2:3", "23"), ("6:2", "62")]
    assert routes(lines[1]) == [("2:6", "26")]


def test_k_says_when_nothing_fits_or_nothing_is_left():
    assert narrator().own(position("62", "55 40", "00").view(0))[0].short == (
        "Nichts passt: 5:5, 4:0."
    )
    out = after(position("62", "63", "00", rounds=1), "6-3").view(0)
    assert shorts(narrator().own(out)) == ["Du hast keinen Stein, 0 Augen."]


def test_p_shows_the_chain_between_its_open_ends_and_then_the_hand():
    view = position("61 11 13 34 44 45 52", "62 55 40", "00").view(0)
    lines, start = lay_out(narrator().diagram(view), "%c.", 40)
    assert shorts(lines) == [
        "Kette % 61 11 13 34 44 45",
        "dann  52 %",
        "Passt 62",
        "Sonst 55 40",
        "% steht für ein offenes Ende.",
        "Je zwei Ziffern sind ein Stein.",
    ]
    assert (start, lines[1].full) == (0, "Dann 5:2.")
    assert routes(lines[2]) == [("6", "62"), ("2", "26")]


def test_every_answer_fits_the_display():
    teller = narrator(you=None)
    for match in random_play(2, seed=4, rounds=1):
        view = match.view(0)
        rows, _ = lay_out(teller.diagram(view), "%c.", 40)
        board = [line for reading in teller.board(view) for line in reading]
        for line in [*rows, *board, *teller.own(view), *teller.score(view)]:
            assert cells(line.short) <= ROUTINE_CELLS, line.short
