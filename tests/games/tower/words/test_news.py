"""Position + moves = exact sentences."""

import pytest

from accessible_games.dialogue.lines import Sound, cells, joined
from accessible_games.engine.rules import LISTENER
from accessible_games.games.tower.game import SHORT
from accessible_games.games.tower.rules.balance import Balance
from accessible_games.games.tower.rules.events import Built, Fell
from accessible_games.games.tower.words.leaning import balance_lines, creak
from tests.games.tower.positions import (
    AIDED,
    STILL,
    game_positions,
    merged,
    narrator,
    played,
    run_of,
    shifted,
    turns,
)

LAYER_7 = ["tap 7 l", "tap 7 r", "tap 7 m"]


def news(voice, match, moves, seat=0):
    told = merged(voice, run_of(match, moves, seat))
    return [voice.words.fitted(line) for announcement in told for line in announcement.lines]


def focus(voice, moves, **thick):
    """The last move's last line with the prompt. Taps on all of layer 7 are one entry."""
    at_once = 3 if moves[-3:] == LAYER_7 else 1
    match = played(*moves[:-at_once], thick={"7m": -300, **thick})
    line = merged(voice, run_of(match, moves[-at_once:]))[-1].lines[-1]
    return voice.words.fitted(joined(line, voice.prompt(match.view(0))))


@pytest.mark.parametrize(
    ("moves", "wide", "narrow"),
    [
        (["tap 7 m"], "Schicht 7 Mitte: locker. Ziehen?", "7m locker. Ziehen?"),
        (["tap 7 l"], "7 links: trägt. Weiter klopfen?", "7l trägt. Klopfen?"),
        (["tap 1 m"], "1 Mitte: fest. Ziehen oder klopfen?", "1m fest. Ziehen?"),
        (LAYER_7, "7: trägt, locker, trägt. Zieh mit M.", "7m locker. Zieh M."),
        (
            ["tap 7 l", "tap 2 l", "tap 17 r"],
            "Schicht 17 rechts: fest. Nun ziehen.",
            "17r fest. Zieh.",
        ),
        (
            ["tap 7 m", "tap 2 l", "tap 17 r"],
            "17 rechts: fest. Eingabe zeigt Züge.",
            "17r fest. Menü.",
        ),
        (
            [*turns("7m>m 8m>r"), "tap 7 l"],
            "7 links: trägt. Nötig. Klopf weiter.",
            "7l trägt. Nötig!",
        ),
        (["pull 7 m"], "Seitlich gerade. Wohin?", "Im Lot. Wohin?"),
        (["pull 3 l"], "Neigung wächst: links 2. Wohin?", "Links 2. Wohin?"),
        (
            [*turns("7m>m 8m>r"), "pull 9 m"],
            "Du ziehst 9 Mitte. Wohin? Nur links.",
            "9m raus. Nur L.",
        ),
    ],
)
def test_the_focus_line_in_the_own_turn(moves, wide, narrow):
    assert (focus(narrator(), moves), focus(narrator(width=20), moves)) == (wide, narrow)


def test_the_steadying_side_is_named_only_as_an_aid():
    assert focus(narrator(aids=AIDED), ["pull 3 l"]) == "Stärker links 2. Rechts gleicht aus."
    voice, view = narrator(), played("pull 3 l").view(0)
    menu = voice.menu(view)
    lines = [voice.prompt(view), *voice.task(view), *(choice.line for choice in menu.choices)]
    assert not any("gleicht" in text for line in lines for text in (line.short, line.full))


def test_a_crosswise_layer_is_placed_by_the_lean_to_the_front():
    voice, match = narrator(), played(layers=7)
    assert news(voice, match, ["pull 2 l"])[-1] == "Neigung wächst: vorn 2."
    assert voice.prompt(match.view(0)).short == "Wohin? L ist vorn."


def test_a_pull_also_tells_a_change_on_the_axis_that_the_place_cannot_mend():
    assert news(narrator(), played(), ["pull 2 l"]) == [
        "Du ziehst Schicht 2 links.",
        "Neigung wächst: vorn 2.",
        "Seitlich gerade.",
    ]


def test_a_pull_that_ends_a_lean_says_so():
    match = played(*turns("17l>m"), model=STILL)
    assert news(narrator(you=1), match, ["pull 17 r"], seat=1)[-1] == "Seitlich wieder gerade."


def test_the_own_placement_stops_a_reader_only_if_the_lean_has_changed():
    def foreseen(*moves):
        run = run_of(played(moves[0]), moves[1:])
        return [announcement.foreseen for announcement in merged(narrator(), run)]

    assert foreseen("pull 7 m", "place m") == [True]
    assert foreseen("pull 15 l", "place r") == [True, False]


def test_a_computers_whole_turn_is_one_line_and_the_history_keeps_each_step():
    def before():
        return played(*turns("1m>m"), thick={"7m": 300})

    voice, moves = narrator(), ["tap 7 m", "tap 7 r", "pull 7 r", "place l"]
    assert news(voice, before(), moves) == [
        "Ben zieht 7 rechts, legt links.",
        "Neigung wächst: rechts 1.",
    ]
    history = [voice.tell(event, view).lines for event, _, view in run_of(before(), moves)]
    assert [line.short for lines in history for line in lines] == [
        "Ben klopft 7 Mitte: trägt.",
        "Ben klopft 7 rechts: locker.",
        "Ben zieht Schicht 7 rechts.",
        "Ben legt links.",
        "Neigung wächst: rechts 1.",
    ]


def test_a_loose_block_that_a_turn_leaves_behind_is_news():
    match = played(*turns("1m>m"), thick={"7m": 300})
    moves = ["tap 7 l", "tap 7 r", "pull 7 r", "place l"]
    assert news(narrator(), match, moves)[1] == "Locker bleibt 7 links."


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, ["Ben wagt 3 links, legt links.", "Eva wagt 9 Mitte, legt rechts."]),
        ({"step_by_step": True}, ["Ben 3l l, Eva 9m r."]),
        ({"terse": True}, ["Ben 3l l, Eva 9m r."]),
        ({"step_by_step": True, "width": 20}, ["Ben 3l, legt l.", "Eva 9m, legt r."]),
    ],
)
def test_after_several_turns_the_lean_is_told_once_with_its_whole_change(settings, expected):
    match = played(*turns("1m>m"), seats=3, model=STILL)
    *lines, lean = news(narrator(**settings), match, turns("3l>l 9m>r"))
    assert lines == expected
    assert lean.startswith(("Neigung wächst", "Stärker", "Mehr"))


def test_a_turn_that_topples_the_tower_is_told_in_three_lines():
    match = played(*turns("1m>m"))
    assert news(narrator(), match, ["tap 5 m", "tap 6 m", "pull 1 l"]) == [
        "Ben zieht Schicht 1 links.",
        "Der Turm fällt nach links!",
        "Schicht 1 hatte nur noch eine Seite.",
    ]


def test_step_by_step_the_last_turns_share_a_line_and_the_fall_keeps_plain_words():
    match = played(*turns("1m>m"), seats=3)
    assert news(narrator(step_by_step=True), match, [*turns("5m>l"), "pull 1 l"]) == [
        "Ben 5m l, Eva 1l.",
        "Der Turm fällt nach links!",
        "Schicht 1 hatte nur noch eine Seite.",
    ]


def test_a_placement_that_topples_it_is_told_in_three_lines_too():
    match = shifted(played(*turns("17l>m"), model=STILL), 18, right=-9)
    assert news(narrator(), match, turns("3m>l")) == [
        "Ben wagt 3 Mitte, legt links.",
        "Der Turm fällt nach links!",
        "Das Gewicht oben gab den Ausschlag.",
    ]


def test_with_one_place_left_the_lean_is_told_once_for_the_whole_turn():
    voice, match = narrator(), played(*turns("7m>m 8m>r"))
    assert news(voice, match, ["pull 3 l"]) == ["Du ziehst Schicht 3 links."]
    assert news(voice, match, ["place l"]) == ["Du legst links.", "Neigung wächst: links 1."]


def test_at_a_shared_keyboard_speech_names_the_player():
    (announcement,) = merged(narrator(you=None), run_of(played(), ["tap 7 m"]))
    assert [(line.short, line.full) for line in announcement.lines] == [
        ("Schicht 7 Mitte: fest.", "Anna klopft an Schicht 7 Mitte: fest.")
    ]


def test_the_tournament_rule_and_rough_blocks_are_announced():
    lines = narrator().tell(Built(6, True), played(rough=True).view(0)).lines
    assert [line.short for line in lines] == [
        "Es gilt die Turnierregel.",
        "Rauer Turm, 6 Schichten.",
    ]


@pytest.mark.parametrize(
    ("before", "now", "short", "terse"),
    [
        ((0, 0), (0, 0), "Der Turm steht gerade.", "Gerade."),
        ((2, 0), (0, 0), "Der Turm steht wieder gerade.", "Gerade."),
        ((-2, 1), (-2, 1), "Neigung links 2, hinten 1.", "Neigung l2 h1."),
        ((-2, 0), (-2, -3), "Neigung wächst: vorn 3, links 2.", "Mehr v3 l2."),
        ((2, 1), (0, 1), "Neigung sinkt: rechts 0, hinten 1.", "Weniger r0 h1."),
        ((-1, 0), (2, 0), "Neigung jetzt rechts 2.", "Jetzt rechts 2."),
        ((1, 3), (2, 1), "Neigung jetzt rechts 2, hinten 1.", "Jetzt r2 h1."),
    ],
)
def test_the_lean_and_its_change(before, now, short, terse):
    (line,) = balance_lines(narrator().words, Balance(now), Balance(before))
    assert (line.short, line.wordings[-1]) == (short, terse)


def test_speech_tells_the_change_of_each_axis():
    (line,) = balance_lines(narrator().words, Balance((2, 1)), Balance((1, 3)))
    assert line.full == "Die Neigung nach rechts wächst auf 2, nach hinten sinkt auf 1."


@pytest.mark.parametrize(
    ("balance", "warning", "sound"),
    [
        (Balance((1, -1)), [], None),
        (Balance((-2, 1)), [], Sound("creak", -0.7, 0.3)),
        (Balance((0, -3), "shaky", "front"), ["Der Turm wackelt."], Sound("creak", 0, 0.65)),
        (
            Balance((4, 0), "critical", "right"),
            ["Turm kippt fast nach rechts!"],
            Sound("creak", 0.7, 1),
        ),
    ],
)
def test_a_warning_in_words_and_as_a_creak(balance, warning, sound):
    lines = balance_lines(narrator().words, balance)
    assert ([line.short for line in lines[1:]], creak(balance)) == (warning, sound)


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
            "Der Turm fällt nach links!|Der Block trug Last und ruckte.|"
            "Der Turm kippte über Schicht 7.",
        ),
        (
            ("pull", "wobble", 6, "left", "loose"),
            "Der Turm fällt nach links!|Schon ein lockerer Block war zu viel.|"
            "Der Turm kippte über Schicht 7.",
        ),
        (
            ("pull", "overhang", 1, "front", "tight"),
            "Der Turm fällt nach vorn!|Der Block saß fest und riss ihn mit.|"
            "Der Turm kippte über Schicht 2.",
        ),
        (
            ("tap", "wobble", 0, "right", None),
            "Der Turm fällt nach rechts!|Schon das Klopfen war zu viel.|"
            "Der Turm kippte über Schicht 1.",
        ),
        (
            ("place", "overhang", 0, "right", None),
            "Der Turm fällt nach rechts!|Das Gewicht oben gab den Ausschlag.|"
            "Der Turm kippte über Schicht 1.",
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
    for match in game_positions(1, "mittel", seats=3, **SHORT):
        if not match.outcome:
            for view in map(match.view, {0, match.to_move}):
                latest = voice.tell(match.events(0)[-1], view).lines[-1]
                assert cells(joined(latest, voice.prompt(view)).wordings[-1]) <= 39


def test_a_listener_is_told_everything_by_name_and_gets_every_answer():
    voice = narrator(you=None)
    for match in game_positions(2, "mittel", seats=3, **SHORT):
        view = match.public_view()
        assert view.seat == LISTENER
        lines = [line for event in match.events(LISTENER) for line in voice.tell(event, view).lines]
        if match.number % 4 == 0 or match.outcome:
            answers = [*voice.board(view), voice.score(view), voice.holdings(view)[0]]
            answers += [voice.inquire("f", view, None), voice.diagram(view).legend]
            assert all(answers)
            lines += [line for answer in answers for line in answer]
        if not match.outcome:
            lines += voice.task(view)
            assert voice.prompt(view).short == f"{voice.words.names[match.to_move]} ist dran."
        assert not {"du", "dein"} & {word for line in lines for word in line.full.lower().split()}


def test_the_middle_has_one_name():
    moves = [
        "tap 1 m",
        "pull 1 m",
        "place m",
        "tap 5 m",
        "pull 5 m",
        "place l",
        *turns("2m>r 3m>m"),
    ]
    lines = [line for told in merged(narrator(), run_of(played(), moves)) for line in told.lines]
    said = " ".join(text for line in lines for text in (line.full, *line.wordings))
    assert "Schicht 1 Mitte" in said and "3 Mitte, legt in die Mitte." in said
    assert "mittig" not in said
