"""Position + query = exact lines."""

import pytest

from accessible_games.dialogue.diagram import lay_out
from accessible_games.dialogue.lines import cells
from accessible_games.dialogue.narrator import Play
from tests.games.tower.positions import AIDED, STILL, game_positions, narrator, played, turns

VOICE = narrator()


def position(*more):
    moves = [*turns("1m>m 2l>r"), "tap 4 m", "tap 4 r", *more]
    return played(*moves, thick={"4m": 300}, layers=6, model=STILL).view(0)


def short(lines):
    return [line.short for line in lines]


def test_the_task():
    assert short(VOICE.task(played().view(0))) == [
        "Dein Zug. Zieh einen Block.",
        "Klopfen ist vorher dreimal erlaubt.",
        "Zum Klopfen tippe etwa 17 und R.",
    ]
    assert short(VOICE.task(position()))[1:] == [
        "Klopfen geht noch einmal.",
        "Leertaste zieht Schicht 4 rechts.",
        "Letzter Block: Schicht 2 links.",
    ]
    assert short(VOICE.task(position("pull 4 r", "place l", "pull 4 l"))) == [
        "Ben legt in Schicht 8 ab.",
        "Frei: links, Mitte und rechts.",
        "Sie liegt quer: links ist vorn.",
        "Vorn wie hinten im Lot.",
    ]


def test_the_score():
    assert short(VOICE.score(position())) == [
        "Neigung vorn 1.",
        "2 Züge geschafft, 7 Schichten.",
        "Noch Blöcke für 5 bis 9 Züge.",
        "Fällt er jetzt, gewinnt Ben.",
    ]


def test_the_tower_by_layers_and_in_summary():
    by_layers, summary = VOICE.board(position())
    assert short(by_layers) == [
        "Schichten, von oben gelesen",
        "Schicht 7: Mitte und rechts.",
        "Schicht 6 quer: voll.",
        "Schicht 5: voll.",
        "Schicht 4 quer: voll.",
        "Schicht 3: voll.",
        "Schicht 2 quer: Mitte und rechts.",
        "Schicht 1: links und rechts.",
    ]
    assert short(summary) == [
        "Der Turm im Überblick",
        "Neigung vorn 1.",
        "Schicht 7: Mitte und rechts.",
        "Voll: Schicht 3 bis 6.",
        "Links fehlt: Schicht 2.",
        "Mitte fehlt: Schicht 1.",
    ]


def test_the_blocks_that_can_be_pulled():
    assert short(VOICE.holdings(position())[0]) == [
        "13 Blöcke stehen zur Wahl.",
        "Locker gefunden: 4 rechts.",
        "Unter Last: 4 Mitte.",
        "Jeder Block in Schicht 3 bis 6.",
        "Der rechte in Schicht 2.",
    ]


def test_the_loose_blocks_known_so_far():
    def loose(view):
        return short(VOICE.inquire("f", view, None))

    assert loose(played().view(0)) == ["Kein lockerer Block ist bekannt."]
    assert loose(position("tap 4 l")) == ["Locker gefunden: 4 links, 4 rechts."]
    # A loose side block carried nothing, so its pull changes nothing beside it.
    assert loose(position("tap 4 l", "pull 4 r")) == ["Locker gefunden: 4 links."]
    assert loose(position("tap 4 l", "pull 4 m")) == ["Kein lockerer Block ist bekannt."]


def test_each_square_of_the_diagram_is_told_and_has_its_moves():
    def squares(view, layer):
        row = VOICE.diagram(view).rows[-layer]
        return [(square.cell, square.told.short, square.moves) for square in row.squares]

    assert squares(position(), 4) == [
        (0, "Schicht 4 links: ungeprüft.", ("tap 4 l", "pull 4 l")),
        (1, "Schicht 4 Mitte: trägt.", ("tap 4 m", "pull 4 m")),
        (2, "Schicht 4 rechts: locker.", ("tap 4 r", "pull 4 r")),
    ]
    assert squares(position(), 1)[:2] == [
        (0, "Schicht 1 links: muss bleiben.", ("tap 1 l", "pull 1 l")),
        (1, "Schicht 1 Mitte: Lücke.", ()),
    ]
    assert squares(position("pull 4 r"), 7)[:2] == [
        (0, "Schicht 7 links: frei.", ("place l",)),
        (1, "Schicht 7 Mitte: gesperrt.", ()),
    ]
    assert VOICE.diagram(position()).start_square == 2


def test_the_diagram_shows_the_layer_that_the_block_in_the_hand_will_begin():
    diagram = VOICE.diagram(played("pull 2 m", layers=6).view(0))
    row = diagram.rows[diagram.start]
    assert (row.spoken, row.keys) == ("Schicht 7: noch leer.", ["l", "m", "r"])
    assert [square.moves for square in row.squares] == [("place l",), ("place m",), ("place r",)]


def test_the_diagram_starts_on_the_layer_last_touched():
    lines, start = lay_out(VOICE.diagram(position()), "qk.", 40)
    assert short(lines) == [
        *(" 7 .qq", " 6 qqq", " 5 qqq", " 4 qqk", " 3 qqq", " 2 .qq", " 1 q.q"),
        "q steht für einen Block.",
        "k ist ein Block, der locker war.",
        ". steht für eine Lücke.",
        "In geraden Schichten ist links vorn.",
    ]
    assert lines[start].full == "Schicht 4 quer: voll. Rechts war locker."


def test_routing_keys_over_blocks_tap_them():
    view = position()

    def routes(line):
        return {line.short[r.start : r.end]: VOICE.shortcut(r.keys, view) for r in line.routes}

    by_layers, _ = VOICE.board(view)
    assert routes(by_layers[-1]) == {
        "1": VOICE.shortcut("1\n", view),
        "links": Play("tap 1 l"),
        "rechts": Play("tap 1 r"),
    }
    assert routes(by_layers[1]) == {}
    assert routes(VOICE.holdings(view)[0][1]) == {"4 rechts": Play("tap 4 r")}
    rows = VOICE.diagram(view).rows
    assert [rows[0].keys, rows[-1].keys] == [["", "", ""], ["1l", "", "1r"]]


def test_after_the_fall_the_tower_is_read_as_it_stood():
    view = position("pull 1 l")
    assert short(VOICE.board(view)[0])[1::7] == [
        "So stand der Turm vor dem Einsturz.",
        "Schicht 1: links und rechts.",
    ]
    assert short(VOICE.score(view))[0] == "Der Turm fällt nach links!"
    assert short(VOICE.holdings(view)[0]) == ["Der Turm ist gefallen."]


@pytest.mark.slow
@pytest.mark.parametrize("width", [20, 40])
def test_every_answer_fits_the_display(width):
    voice = narrator(width=width, aids=AIDED)
    for match in game_positions(4, "mittel"):
        if match.number % 5 == 0 or match.outcome:
            view = match.view(0)
            diagram = voice.diagram(view)
            answers = [
                voice.score(view),
                voice.holdings(view)[0],
                *voice.board(view),
                diagram.legend,
            ]
            answers += [[square.told for row in diagram.rows for square in row.squares]]
            answers += [voice.inquire("f", view, None), [] if match.outcome else voice.task(view)]
            shown = [voice.words.fitted(line) for answer in answers for line in answer]
            assert [text for text in shown if cells(text) >= width] == []
