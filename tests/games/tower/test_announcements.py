"""Position + move = exact sentence."""

import pytest

from accessible_games.dialogue.lines import ROUTINE_CELLS, Sound, cells, joined
from accessible_games.games.tower.events import Built, Fell, Settled
from accessible_games.games.tower.model import Stance
from tests.games.tower.positions import game_positions, narrator, played, turns


def news(match, seat=0, you=0):
    tell = narrator(you).tell
    return [line for event in match.events(seat) for line in tell(event, match.view(seat)).lines]


def focus(match, voice, seat):
    """The focus line, as the dialogue builds it."""
    view = match.view(seat)
    line = joined(voice.tell(match.events(seat)[-1], view).lines[-1], voice.prompt(view))
    return next((text for text in line.wordings if cells(text) <= ROUTINE_CELLS), None)


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ([], "Der Turm hat 18 Schichten. Dein Zug."),
        (["tap 7 m"], "Schicht 7 Mitte: locker. Ziehen?"),
        (["tap 7 m", "tap 7 l", "tap 17 r"], "Schicht 17 rechts: fest. Nun ziehen."),
        (["pull 7 m"], "Gezogen. Wohin? Mitte gleicht aus."),
        (["pull 3 l"], "Gezogen. Wohin? Rechts gleicht aus."),
        ([*turns("7m>m 8m>r"), "pull 9 m"], "Gezogen. Wohin? Nur links ist frei."),
        ([*turns("7m>m 8m>r"), "tap 7 l"], "Schicht 7 links: trägt. Muss bleiben."),
        (["tap 7 l"], "7 links: trägt. Weiter klopfen?"),
        (["tap 1 m"], "Schicht 1 mittig: fest. Ziehen?"),
        (turns("7m>m"), "Der Turm steht ruhig. Ben ist dran."),
        (turns("7m>m 3l>l"), "Turm neigt sich nach links. Dein Zug."),
    ],
)
def test_the_focus_line(moves, expected):
    assert focus(played(*moves, thick={"7m": -300}), narrator(), 0) == expected


def test_another_players_turn_is_short():
    match, heard = played(*turns("1m>m"), thick={"7m": 300}), []
    for move in ("tap 7 m", "tap 7 r", "pull 7 r", "place l"):
        match.play(move)
        heard += [line.short for line in news(match)]
    assert heard == [
        "Ben klopft 7 Mitte: trägt.",
        "Ben klopft 7 rechts: locker.",
        "Ben zieht Schicht 7 rechts.",
        "Ben legt links.",
        "Der Turm steht ruhig.",
    ]


def test_at_a_shared_keyboard_speech_names_the_player():
    (line,) = news(played("tap 7 m"), you=None)
    assert (line.short, line.full) == (
        "Schicht 7 Mitte: fest.",
        "Anna klopft an Schicht 7 Mitte: fest.",
    )


def test_the_tournament_rule_is_announced():
    lines = narrator().tell(Built(6, True), played().view(0)).lines
    assert [line.short for line in lines] == [
        "Es gilt die Turnierregel.",
        "Der Turm hat 6 Schichten.",
    ]


@pytest.mark.parametrize(
    ("stance", "text", "sound"),
    [
        (Stance("steady", None), "Der Turm steht ruhig.", None),
        (Stance("leaning", "left"), "Turm neigt sich nach links.", Sound("creak", -0.7, 0.3)),
        (Stance("shaky", "front"), "Turm wackelt nach vorn.", Sound("creak", 0, 0.65)),
        (Stance("critical", "right"), "Turm kippt fast nach rechts!", Sound("creak", 0.7, 1)),
    ],
)
def test_the_stance_in_words_and_as_a_creak(stance, text, sound):
    told = narrator().tell(Settled(stance), played().view(0))
    assert ([line.short for line in told.lines], told.sound) == ([text], sound)


@pytest.mark.parametrize(
    ("fall", "expected"),
    [
        (("pull", "empty", 2, None, None), "Der Turm stürzt ein!|In Schicht 3 blieb kein Block."),
        (
            ("pull", "one-sided", 3, "back", None),
            "Der Turm fällt nach hinten!|Schicht 4 hatte nur noch eine Seite.",
        ),
        (
            ("pull", "wobble", 6, "left", "bearing"),
            "Der Turm fällt nach links!|Er kippt über Schicht 7.|"
            "Der Block trug Last.|Der Ruck beim Ziehen war zu stark.",
        ),
        (
            ("pull", "wobble", 6, "left", "loose"),
            "Der Turm fällt nach links!|Er kippt über Schicht 7.|"
            "Der Block saß zwar locker.|Doch der Turm stand schon zu schief.",
        ),
        (
            ("pull", "overhang", 1, "front", "tight"),
            "Der Turm fällt nach vorn!|Er kippt über Schicht 2.|"
            "Der Block saß fest.|Der Schwerpunkt geriet über die Kante.",
        ),
        (
            ("tap", "wobble", 0, "right", None),
            "Der Turm fällt nach rechts!|Er kippt über Schicht 1.|"
            "Er stand zu schief für ein Klopfen.",
        ),
        (
            ("place", "overhang", 0, "right", None),
            "Der Turm fällt nach rechts!|Er kippt über Schicht 1.|"
            "Das Gewicht oben gab den Ausschlag.",
        ),
    ],
)
def test_a_fall_is_explained(fall, expected):
    told = narrator().tell(Fell(0, *fall), played().view(0))
    assert "|".join(line.short for line in told.lines) == expected
    assert told.sound.name == "crash"


@pytest.mark.parametrize("you", [0, None])
def test_every_focus_line_fits_even_with_long_names_that_look_alike(you):
    voice = narrator(you, [f"Maximiliane {letter} Schmidt"[:20] for letter in "ABC"])
    for seed in range(3):
        for match in game_positions(seed, "mittel", seats=3):
            if not match.outcome:
                assert all(focus(match, voice, seat) for seat in {0, match.to_move})
