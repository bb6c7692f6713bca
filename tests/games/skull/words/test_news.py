"""Merged news, the focus line, and what the queries describe meanwhile."""

import pytest

from accessible_games.dialogue.lines import cells, joined
from accessible_games.engine.rules import LISTENER
from accessible_games.games.skull.rules.events import Lost, RoundBegan, Succeeded
from tests.games.skull.positions import (
    ANNA_HITS_BEN,
    ANNA_HITS_OWN,
    ANNA_WINS,
    NAMES,
    ROSES,
    go_on,
    merged,
    narrator,
    played,
    random_game,
    shorts,
    viewed_events,
)

SIX = f"{ROSES}, {ROSES}"
TURNING = f"{ROSES}, rose, skull, bid 2, bid 4, pass, pass"


def news(before, moves, seats=3, seat=0, **settings):
    """The lines for `moves`, with the prompt where the seat is to move."""
    match = go_on(played(before, seats), moves)
    voice = narrator(seats, seat, **settings)
    run = viewed_events(match, seat, len(moves.split(", ")))
    lines = [line for each in merged(voice, run) for line in each.lines]
    if match.to_move == seat and not isinstance(run[-1].event, RoundBegan):
        prompt = voice.prompt(match.view(seat))
        both = joined(lines[-1], prompt)
        lines[-1:] = [both] if voice.words.fits(both) else [lines[-1], prompt]
    return [voice.words.fitted(line) for line in lines]


@pytest.mark.parametrize(
    ("before", "moves", "seats", "wide", "narrow"),
    [
        (
            "rose",
            f"{ROSES}, rose, rose",
            6,
            ["Alle haben gelegt. Legen oder bieten?"],
            ["Alle gelegt. Du"],
        ),
        (
            f"{SIX}, rose",
            f"{ROSES}, rose, rose",
            6,
            ["Alle anderen legen nach. Dein Zug."],
            ["Alle legen nach. Du"],
        ),
        (
            f"{ROSES}, rose",
            "bid 1, bid 2",
            3,
            ["Ben bietet 1, Eva 2 von 4. Mehr?"],
            ["Ben 1 von 4.", "Eva 2 von 4.", "Mehr als 2 bieten?"],
        ),
        (
            f"{ROSES}, rose",
            "rose, bid 2",
            3,
            ["Ben legt nach. Eva bietet 2 von 5.", "Mehr als die 2 von Eva? 0 passt."],
            ["Ben legt nach.", "Eva 2 von 5.", "Mehr als 2 bieten?"],
        ),
        (
            f"{ROSES}, bid 1, bid 2",
            "pass",
            3,
            ["Eva passt.", "Gebot von Ben: 2 von 3. Mehr?"],
            ["Eva passt.", "Ben 2 von 3. Du?"],
        ),
        (
            f"{SIX}, bid 2",
            "pass, pass, pass, pass, pass",
            6,
            [
                "Alle anderen passen.",
                "Du deckst 2 auf. Rose bei dir.",
                "Noch 1. Stapel 2, 3, 4, 5, 6?",
            ],
            ["Alle passen.", "Du deckst 2 auf.", "Du: Rose. Noch 1."],
        ),
        (
            f"{ROSES}, rose, bid 4",
            "flip 2",
            4,
            ["Rose bei Eva. Noch 2. Ben 2, Tom 4?"],
            ["Eva: Rose. Noch 2."],
        ),
        (
            f"{ROSES}, rose, rose, rose, bid 1",
            "bid 4, pass, pass, flip 2, flip 0",
            3,
            [
                "Ben bietet 4 von 6. Eva passt.",
                "Du passt.",
                "Ben schafft 4 und punktet.",
                "Rosen: Ben 2 Mal, Eva, du.",
                "Stand: du 0, Ben 1, Eva 0.",
                "Runde 2, Ben beginnt.",
            ],
            None,
        ),
        (
            "rose, rose, skull, bid 1, bid 3",
            "flip 0, flip 2, take 1, rose, rose",
            3,
            [
                "Totenkopf! Ben scheitert mit 3 an Eva.",
                "Zuvor kam bei dir eine Rose.",
                "Keine Punkte. Ben hat noch 3 Karten.",
                "Runde 2. Ben und Eva legen. Dein Zug.",
            ],
            None,
        ),
    ],
)
def test_what_needs_no_decision_is_merged(before, moves, seats, wide, narrow):
    assert news(before, moves, seats) == wide
    assert narrow is None or news(before, moves, seats, width=20) == narrow


def test_the_others_hear_how_many_cards_remain():
    assert news(TURNING, "flip 2", seat=1) == ["Rose bei Eva. Noch 1."]


def test_only_the_echo_of_an_own_call_is_foreseen():
    match = played(f"{ROSES}, bid 1, pass")
    assert [merged(narrator(), viewed_events(match, seat))[0].foreseen for seat in range(3)] == [
        False,
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("before", "moves", "wide", "narrow"),
    [
        (
            "rose",
            f"{ROSES}, rose, rose",
            ["Alle haben gelegt. Legen oder bieten?"],
            ["Alle gelegt. Du"],
        ),
        (
            f"{SIX}, rose",
            "bid 1, bid 2, pass, bid 3, pass",
            ["Ben bietet 1, Eva 2, Ida 3 von 7.", "Mehr als die 3 von Ida? 0 passt."],
            ["Ben bot 1, Eva 2.", "Ida 3 von 7.", "Mehr als 3 bieten?"],
        ),
        (
            f"{SIX}, rose, bid 1, bid 2, pass, pass, pass, pass",
            "bid 3, pass, flip 0, flip 2",
            ["Ben schafft 3 und punktet.", "Stand: Ben 1, sonst 0.", "Runde 2, Ben beginnt."],
            ["Ben punktet.", "Ben führt.", "Ben beginnt."],
        ),
    ],
)
def test_step_by_step_only_what_decides_something_is_told(before, moves, wide, narrow):
    assert news(before, moves, 6, step_by_step=True) == wide
    assert news(before, moves, 6, step_by_step=True, width=20) == narrow


def test_step_by_step_a_listener_hears_every_call():
    run = viewed_events(played(f"{ROSES}, bid 1, pass, bid 2"), LISTENER, 2)
    (told,) = merged(narrator(you=None, step_by_step=True), run)
    assert shorts(told.lines) == ["Ben passt. Eva bietet 2 von 3."]


def test_a_lost_card_shares_a_line_only_for_a_lone_player():
    run = viewed_events(played(f"{ANNA_HITS_OWN}, discard skull", choose_loss=True))
    alone, shared = (merged(narrator(you=you), run)[0].lines for you in (0, None))
    assert [(line.short, line.secret) for line in alone] == [
        ("Noch keine Punkte.", False),
        ("Totenkopf verloren, noch 3 Karten.", True),
    ]
    assert [(line.short, line.secret) for line in shared] == [
        ("Noch keine Punkte.", False),
        ("Anna hat nur noch 3 Karten.", False),
        ("Anna verliert den Totenkopf.", True),
    ]


def test_at_a_shared_keyboard_every_seat_gets_the_same_public_news():
    *_, match = random_game(5, 4, choose_loss=True)
    voice = narrator(4, you=None)
    for number in range(match.number, 0, -1):
        match.rewind(number)
        heard = [
            [
                line.full
                for each in merged(voice, viewed_events(match, seat))
                for line in each.lines
                if not line.secret and not line.full.startswith("Noch")
            ]
            for seat in range(4)
        ]
        assert all(heard)
        if any(isinstance(event, Lost) for event in match.events(0)):
            assert heard == [heard[0]] * 4


def test_while_a_result_is_held_the_queries_describe_the_finished_round():
    voice = narrator()
    passed, won = (interim.view for interim in played(ANNA_WINS).interims(0))
    assert shorts(voice.task(passed)) == ["Dein Zug. Deck noch eine Karte auf."]
    assert (passed.wins, passed.round.shown) == ((0, 0, 0), ())
    assert shorts(voice.task(won)) == ["Runde 1 ist zu Ende."]
    assert shorts(voice.score(won))[::2] == [
        "Stand: du 1, Ben 0, Eva 0.",
        "Runde 1. Ziel: zwei Punkte.",
    ]
    assert shorts(voice.holdings(won)[0])[0] == "Von oben: Rose."
    assert shorts(voice.board(won)[1])[::4] == ["Gebote dieser Runde", "Aufgedeckt bei dir: Rose."]


def test_after_a_loss_the_finished_round_shows_the_new_number_of_cards():
    voice = narrator(you=1)
    lost = played(f"{ANNA_HITS_BEN}, take 1").interims(1)[0].view
    assert shorts(voice.score(lost))[1] == "Karten: Anna 3, du 4, Eva 4."
    assert shorts(voice.board(lost)[1])[-1] == "Aufgedeckt bei dir: Totenkopf."
    assert shorts(voice.holdings(lost)[0])[0] == "Von oben: Totenkopf."


@pytest.mark.slow
@pytest.mark.parametrize("seats", [3, 6])
def test_every_moment_of_a_game_answers_every_query_and_never_runs_ahead(seats):
    voice = narrator(seats)
    for match in random_game(seats, seats, choose_loss=True):
        before = match.view(0, match.number - 1)
        for interim in match.interims(0):
            view, told = interim.view, match.events(0)[: interim.told]
            decided = any(isinstance(event, Succeeded | Lost) for event in told)
            assert (view.round_over, view.past) == (decided, before.past)
            assert all([voice.score(view), voice.holdings(view)[0], *voice.board(view)])
            assert voice.diagram(view).rows
            assert view.outcome or (voice.task(view) and voice.prompt(view))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("width", "names"),
    [
        (20, ("Anna", "Bert", "Carl", "Dora", "Emil", "Finn")),
        (40, ("Maximiliane von Berg", "Christopher", *NAMES[2:])),
        (40, [f"Spieler {n}" for n in range(1, 7)]),
    ],
)
@pytest.mark.parametrize("bridge", [False, True])
def test_news_prompts_and_menus_fit_with_long_names(width, names, bridge):
    for match in random_game(1, 6, bridge=bridge, choose_loss=bridge):
        seat = match.to_move or 0
        voice, view = narrator(6, None if bridge else seat, names, width=width), match.view(seat)
        lines = [line for each in merged(voice, viewed_events(match, seat)) for line in each.lines]
        if view.moves:
            menu = voice.menu(view)
            lines += [voice.prompt(view), menu.title, *(choice.line for choice in menu.choices)]
        assert [line.short for line in lines if cells(line.wordings[-1]) >= width] == []
