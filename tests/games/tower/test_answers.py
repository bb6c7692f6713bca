"""Position + query = exact lines."""

from accessible_games.dialogue.diagram import lay_out
from accessible_games.dialogue.lines import ROUTINE_CELLS, cells
from accessible_games.dialogue.narrator import Play
from tests.games.tower.positions import STILL, game_positions, narrator, played, turns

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
        "Ben legt auf Schicht 8.",
        "Frei: links, Mitte und rechts.",
        "Sie liegt quer: links ist vorn.",
        "Mitte gleicht aus.",
    ]


def test_the_score():
    assert short(VOICE.score(position())) == [
        "2 Züge geschafft, 7 Schichten.",
        "Der Turm steht ruhig.",
        "5 bis 9 Blöcke sind noch zu holen.",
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
        "Der Turm steht ruhig.",
        "Schicht 7: Mitte und rechts.",
        "Voll: Schicht 3 bis 6.",
        "Links fehlt: Schicht 2.",
        "Mitte fehlt: Schicht 1.",
    ]


def test_the_blocks_that_can_be_pulled():
    assert short(VOICE.own(position())) == [
        "13 Blöcke lassen sich ziehen.",
        "Zuletzt locker: 4 rechts.",
        "Zuletzt tragend: 4 Mitte.",
        "Jeder Block in Schicht 3 bis 6.",
        "Der rechte in Schicht 2.",
    ]


def test_the_diagram_starts_on_the_layer_last_touched():
    lines, start = lay_out(VOICE.diagram(position()), "%c.", 40)
    assert short(lines) == [
        *(" 7 .%%", " 6 %%%", " 5 %%%", " 4 %%c", " 3 %%%", " 2 .%%", " 1 %.%"),
        "% steht für einen Block.",
        "c ist ein Block, der locker war.",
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
    assert routes(VOICE.own(view)[1]) == {"4 rechts": Play("tap 4 r")}
    rows = VOICE.diagram(view).rows
    assert [rows[0].keys, rows[-1].keys] == [["", "", ""], ["1l", "", "1r"]]


def test_after_the_fall_the_tower_is_read_as_it_stood():
    view = position("pull 1 l")
    assert short(VOICE.board(view)[0])[1::7] == [
        "So stand der Turm vor dem Einsturz.",
        "Schicht 1: links und rechts.",
    ]
    assert short(VOICE.score(view))[1] == "Der Turm fällt nach links!"
    assert short(VOICE.own(view)) == ["Der Turm ist gefallen."]


def test_every_answer_fits_the_display():
    for match in game_positions(4, "mittel"):
        if match.number % 5 == 0 or match.outcome:
            view = match.view(0)
            answers = [VOICE.score(view), VOICE.own(view), *VOICE.board(view)]
            answers += [] if match.outcome else [VOICE.task(view)]
            too_long = [text for a in answers for text in short(a) if cells(text) > ROUTINE_CELLS]
            assert not too_long
