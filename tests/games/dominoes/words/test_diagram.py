import pytest

from accessible_games.dialogue.diagram import lay_out
from accessible_games.dialogue.lines import cells
from tests.games.dominoes.positions import (
    SOME_TABLES,
    narrator,
    position,
    random_play,
    shorts,
    table_id,
)

VIEW = position("61 11 13 34 44 45 50 02", "62 55 40", "00").view(0)


def laid_out(view, width):
    return lay_out(narrator(width=width).diagram(view), "qk.", width)[0]


def test_the_chain_lies_between_its_open_ends_and_the_hand_follows():
    lines = laid_out(VIEW, 40)
    assert shorts(lines) == [
        "Kette q 61 11 13 34 44 45 50",
        "und   02 q",
        "Legbar 62",
        "Sonst  55 40",
        "q steht für ein offenes Ende.",
        "Je zwei Ziffern sind ein Stein.",
    ]
    assert lines[1].full == "Weiter rechts: 0:2."
    assert [(lines[2].short[r.start : r.end], r.keys) for r in lines[2].routes] == [
        ("6", "62"),
        ("2", "26"),
    ]


def test_rows_follow_the_width():
    narrow = ["K q 61 11 13", "u 34 44 45 50", "u 02 q", "L 62", "S 55 40"]
    assert shorts(laid_out(VIEW, 20))[:5] == narrow
    assert laid_out(VIEW, 80)[0].short.startswith("Kette q 61 11 13 34 44 45 50 02 q")


def test_each_tile_and_each_end_is_a_square_with_its_moves():
    squares = [
        (row.cells[square.cell], square.told.short, sorted(set(square.moves) & set(VIEW.moves)))
        for row in narrator().diagram(VIEW).rows
        for square in row.squares
    ]
    assert [square[1:] for square in (*squares[:3], *squares[8:])] == [
        ("Linkes Ende: 6.", ["6-2"]),
        ("6:1, Stein 1 von 8.", ["6-2"]),
        ("1:1, Stein 2 von 8.", []),
        ("0:2, Stein 8 von 8.", ["2-6"]),
        ("Rechtes Ende: 2.", ["2-6"]),
        ("6:2, legbar.", ["2-6", "6-2"]),
        ("5:5, nicht legbar.", []),
        ("4:0, nicht legbar.", []),
    ]
    assert all(sign == told[0] for sign, told, _ in squares if told[0].isdigit())


@pytest.mark.slow
@pytest.mark.parametrize("width", [15, 20, 32, 40, 80])
@pytest.mark.parametrize(("seats", "options"), SOME_TABLES[2:4], ids=table_id)
def test_every_row_fits_and_no_tile_is_left_out(seats, options, width):
    teller = narrator(width=width)
    for match in random_play(seats, 1, 1, **options):
        view = match.view(0)
        rows = teller.diagram(view).rows
        signs = [sign for row in rows for sign in row.cells if isinstance(sign, str)]
        assert sum(map(str.isdigit, signs)) == 2 * len(view.chain + view.hand)
        for line in laid_out(view, width):
            if line.strips:
                assert cells(line.short.replace("q", "ooo")) < width, line.short
