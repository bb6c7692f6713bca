import pytest

from accessible_games.dialogue.diagram import lay_out
from accessible_games.dialogue.lines import Sound
from accessible_games.dialogue.narrator import Play, Refusal, Typing
from tests.games.skull.positions import (
    ANNA_HITS_BEN,
    ANNA_HITS_OWN,
    ANNA_WINS,
    ROSES,
    anna_with_one_card,
    go_on,
    narrator,
    played,
    shorts,
)

BIDDING = f"{ROSES}, rose, skull, bid 2"
"""Anna is to answer Eva's bid of 2 of 5."""
TURNING = f"{ROSES}, rose, skull, bid 2, bid 4, pass, pass"
"""Anna has turned her two roses and needs two more."""


def told(match, seat=0, shared=False):
    voice = narrator(match.seats, None if shared else seat)
    return [voice.tell(event, match.view(seat)) for event in match.events(seat)]


def news(match, seat=0, shared=False):
    return [line for each in told(match, seat, shared) for line in each.lines]


@pytest.mark.parametrize(
    ("moves", "seat", "lines"),
    [
        ("", 1, ["Runde 1, Anna beginnt."]),
        ("skull", 0, ["Du legst den Totenkopf."]),
        ("skull", 1, ["Anna legt eine Karte."]),
        (BIDDING, 0, ["Eva bietet 2 von 5."]),
        (
            ANNA_WINS,
            1,
            [
                "Eva passt.",
                "Anna muss eine Karte aufdecken.",
                "Bei Anna: Rose, 1 von 1.",
                "Anna holt den ersten Punkt.",
                "Runde 2, Anna beginnt.",
            ],
        ),
        (ANNA_HITS_BEN, 0, ["Bei Ben: Totenkopf!", "Du scheiterst an Ben."]),
        (ANNA_HITS_BEN, 1, ["Bei dir: Totenkopf!", "Anna scheitert an dir."]),
        (
            f"{ANNA_HITS_BEN}, take 1",
            1,
            [
                "Du ziehst eine Karte von Anna.",
                "Anna hat nur noch 3 Karten.",
                "Runde 2, Anna beginnt.",
            ],
        ),
    ],
)
def test_events(moves, seat, lines):
    assert shorts(news(played(moves), seat)) == lines


def test_the_lost_card_is_a_secret_on_which_the_round_holds():
    result, next_round = told(played(f"{ANNA_HITS_OWN}, discard skull", choose_loss=True))
    assert [(line.short, line.secret) for line in result.lines] == [
        ("Du gibst eine Karte ab.", False),
        ("Du hast nur noch 3 Karten.", False),
        ("Du verlierst den Totenkopf.", True),
    ]
    assert (result.hold, result.sound, next_round.hold) == (True, None, False)


def test_a_won_challenge_holds():
    assert [each.hold for each in told(played(ANNA_WINS))] == [False, False, False, True, False]


def test_both_ways_to_become_bikerchef():
    won = played(f"{ANNA_WINS}, {ANNA_WINS}")
    assert news(won)[-1].short == "Der Titel Bikerchef geht an dich."
    match = go_on(anna_with_one_card("skull"), f"{ANNA_HITS_OWN}, discard skull")
    go_on(match, ", ".join(["skull, rose, bid 2, discard rose"] * 3))
    go_on(match, "skull, rose, bid 2, discard skull")
    assert shorts(news(match))[-2:] == [
        "Ben scheidet ohne Karten aus.",
        "Eva bleibt übrig und holt den Titel.",
    ]


def test_the_stand_in_is_bikerchef_and_not_the_player_who_resigned():
    match = played(ANNA_WINS)
    match.resign(0)
    go_on(match, ANNA_WINS)
    assert news(match)[-1].short == "Den Titel holt dein Ersatz."
    assert news(match, 1)[-1].short == "Den Titel holt der Ersatz für Anna."


def test_a_player_without_cards_is_out():
    match = go_on(anna_with_one_card("skull"), f"{ANNA_HITS_OWN}, discard skull")
    assert [narrator().is_out(match.view(seat)) for seat in range(3)] == [True, False, False]
    assert shorts(narrator().holdings(match.view(0))[0]) == ["Du scheidest ohne Karten aus."]
    assert narrator().score(match.view(0))[1].short == "Karten: du raus, Ben 4, Eva 4."


def test_only_a_turned_card_sounds():
    assert told(played("skull"))[0].sound is None
    assert told(played(ANNA_HITS_BEN))[0].sound == Sound("gong", 0.0, 2 / 3)
    assert told(played(f"{ROSES}, bid 3, flip 2"))[0].sound == Sound("chime", 1.0, 2 / 3)


def test_a_shared_keyboard_hears_that_a_card_was_laid_but_not_which():
    lines = news(played("skull"), shared=True)
    assert [(line.short, line.secret) for line in lines] == [
        ("Anna legt eine Karte.", False),
        ("Gelegt: Totenkopf.", True),
    ]


def test_a_bridge_deck_has_colours():
    assert shorts(news(played("skull", bridge=True))) == ["Du legst die schwarze Karte."]
    match = played(ANNA_HITS_BEN, bridge=True)
    assert news(match)[0].short == "Bei Ben: Schwarz!"
    assert shorts(narrator().holdings(match.view(0))[0]) == [
        "Von oben: Rot.",
        "Hand: 2 Mal Rot, einmal Schwarz.",
    ]


@pytest.mark.parametrize(
    ("moves", "keys", "move"),
    [
        ("", "r", "rose"),
        (ROSES, "x", "skull"),
        (ROSES, "3\n", "bid 3"),
        (", ".join([ROSES] * 3 + ["skull"] * 3), "10\n", "bid 10"),
        (BIDDING, "0", "pass"),
        (TURNING, "3", "flip 2"),
        (ANNA_HITS_BEN, "4", "take 4"),
        (ANNA_HITS_OWN, "x", "discard skull"),
    ],
)
def test_shortcuts(moves, keys, move):
    match = played(moves, choose_loss=True)
    assert narrator().shortcut(keys, match.view(match.to_move)) == Play(move)


def test_a_number_waits_for_enter_so_that_its_0_cannot_pass():
    view = played(BIDDING).view(0)
    for keys in ("1", "10"):
        reaction = narrator().shortcut(keys, view)
        assert isinstance(reaction, Typing)
        assert reaction.echo.short == f"Gebot {keys}"


@pytest.mark.parametrize(
    ("moves", "keys", "line"),
    [
        ("", "2", "Leg zuerst eine Karte. Drücke Eingabe."),
        ("skull, rose, rose", "x", "Kein Totenkopf mehr. R für Rose."),
        (", ".join([ROSES] * 3), "r", "Keine Rose mehr. X für Totenkopf."),
        (", ".join([ROSES] * 3 + ["skull"] * 3), "r", "Deine Hand ist leer. Biete 1 bis 12."),
        (ROSES, "0", "Noch kein Gebot. Biete 1 bis 3."),
        (ROSES, "4\n", "Nur 3 Karten da. Biete 1 bis 3."),
        (ROSES, "111", "Nur 3 Karten da. Biete 1 bis 3."),
        (ROSES, "1r", "Keine Zahl. Biete 1 bis 3."),
        (BIDDING, "2\n", "Zu wenig. Biete 3 bis 5, 0 passt."),
        (f"{ROSES}, bid 2", "1\n", "Zu wenig. Biete 3, 0 passt."),
        (BIDDING, "r", "Zu spät zum Legen. Erhöhe, 0 passt."),
        (TURNING, "1", "Stapel 1 ist offen. Wähle 2 oder 3."),
        (TURNING, "0", "Kein Stapel 0. Wähle 2 oder 3."),
        (TURNING, "x", "Jetzt aufdecken: Stapel 2 oder 3."),
        (ANNA_HITS_BEN, "5", "Keine Karte 5. Wähle 1 bis 4."),
        (ANNA_HITS_BEN, "x", "Du ziehst blind. Wähle 1 bis 4."),
        (ANNA_HITS_OWN, "1", "Gib eine Karte ab. Drücke Eingabe."),
    ],
)
def test_refusals(moves, keys, line):
    match = played(moves, choose_loss=True)
    reaction = narrator().shortcut(keys, match.view(match.to_move))
    assert isinstance(reaction, Refusal)
    assert (reaction.line.short, reaction.line.secret) == (line, " für " in line)


@pytest.mark.parametrize(
    ("moves", "lines"),
    [
        ("", ["Welche Karte legst du?", "Rose legen", "Totenkopf legen"]),
        (
            "skull, rose, rose",
            ["Legen oder bieten?", "Rose legen", *(f"{n} von 3 bieten" for n in (1, 2, 3))],
        ),
        (f"{ROSES}, bid 2", ["Gebot von Anna: 2 von 3. Mehr?", "Passen", "3 von 3 bieten"]),
        (
            TURNING,
            [
                "Noch 2 Karten. Welcher Stapel?",
                "Ben, Stapel 2: 2 Karten",
                "Eva, Stapel 3: eine Karte",
            ],
        ),
        (ANNA_HITS_OWN, ["Welche Karte gibst du ab?", "Rose abgeben", "Totenkopf abgeben"]),
    ],
)
def test_menus(moves, lines):
    match = played(moves, choose_loss=True)
    menu = narrator(you=match.to_move).menu(match.view(match.to_move))
    assert shorts([menu.title, *(choice.line for choice in menu.choices)]) == lines


@pytest.mark.parametrize("first", ["rose", "skull"])
def test_a_shared_card_menu_has_one_entry_for_each_card_whatever_was_laid(first):
    menu = narrator(you=None).menu(played(f"{first}, rose, rose").view(0))
    assert menu.shuffled
    assert [choice.line.secret for choice in menu.choices] == [True] * 3 + [False] * 3


@pytest.mark.parametrize(
    ("moves", "seat", "lines"),
    [
        ("", 0, ["Dein Zug. Leg deine erste Karte.", "R für Rose, X für Totenkopf."]),
        (ROSES, 1, ["Anna legt noch eine oder bietet."]),
        (
            BIDDING,
            0,
            [
                "Dein Zug. Erhöhe oder passe mit 0.",
                "Gebot von Eva: 2 von 5.",
                "Bieten: 3 bis 5, dann Eingabe.",
            ],
        ),
        (TURNING, 0, ["Dein Zug. Deck noch 2 Karten auf.", "Stapel: Ben 2, Eva 3."]),
        (ANNA_HITS_BEN, 2, ["Ben zieht blind Karte 1 bis 4."]),
    ],
)
def test_task(moves, seat, lines):
    assert shorts(narrator(you=seat).task(played(moves).view(seat))) == lines


def test_score():
    view = played(f"{ANNA_WINS}, {ANNA_HITS_BEN}, take 1").view(1)
    assert shorts(narrator(you=1).score(view)) == [
        "Stand: Anna 1, du 0, Eva 0.",
        "Karten: Anna 3, du 4, Eva 4.",
        "Runde 3. Ziel: zwei Punkte.",
    ]


@pytest.mark.parametrize(
    ("winners", "wide", "narrow"),
    [
        ((), "Noch keine Punkte.", "Noch keine Punkte."),
        ((0,), "Stand: du 1, sonst 0.", "Du führst."),
        ((1,), "Stand: Ben 1, sonst 0.", "Ben führt."),
        ((2, 0), "Stand: du 1, Eva 1, sonst 0.", "Vorn du, Eva."),
        ((0, 1, 2, 3), "Stand: du 1, Ben 1, Eva 1, Tom 1, sonst 0.", "Hinten Ida, Max."),
    ],
)
def test_the_points_of_six_take_one_line(winners, wide, narrow):
    match = played(seats=6)
    for winner in winners:
        while match.to_move != winner or match.state.phase == "lay":
            match.play("rose")
        go_on(match, "bid 1, pass, pass, pass, pass, pass")
    voices = narrator(6), narrator(6, width=20)
    line, terse = (voice.score(match.view(0))[0] for voice in voices)
    assert (line.short, voices[1].words.fitted(terse)) == (wide, narrow)


def test_board():
    stacks, calls, shown = narrator().board(played(f"{ANNA_HITS_BEN}, take 1, {TURNING}").view(0))
    assert shorts(stacks) == [
        "Stapel, zusammen 5 Karten",
        "1, du: keine verdeckt, Gebot 4.",
        "2, Ben: 2 Karten, gepasst.",
        "3, Eva: eine Karte, Gebot 2.",
    ]
    assert shorts(calls)[1:] == [
        "Eva bietet 2 von 5.",
        "Du bietest 4 von 5.",
        "Ben passt.",
        "Eva passt.",
        *["Aufgedeckt bei dir: Rose."] * 2,
    ]
    assert shorts(shown)[1:] == ["Du: 3 Rosen.", "Ben: ein Totenkopf.", "Eva: nichts."]


def test_the_last_round_can_be_read_until_someone_bids():
    assert shorts(narrator().board(played(ROSES).view(0))[1]) == [
        "Gebote dieser Runde",
        "Noch hat niemand geboten.",
    ]
    assert shorts(narrator().board(played(f"{ANNA_HITS_BEN}, take 1, {ROSES}").view(0))[1]) == [
        "Gebote der letzten Runde",
        "Du bietest 3 von 3.",
        "Aufgedeckt bei dir: Rose.",
        "Aufgedeckt bei Ben: Totenkopf.",
    ]


def test_own_cards_with_the_stack_from_the_top():
    match = played(f"{ANNA_HITS_OWN}, discard rose, {ROSES}, skull", choose_loss=True)
    lines = narrator().holdings(match.view(0))[0]
    assert shorts(lines) == [
        "Von oben: Totenkopf, Rose.",
        "Hand: eine Rose.",
        "Verloren: eine Rose.",
    ]
    assert all(line.secret for line in lines)


def test_diagram():
    lines, _ = lay_out(narrator().diagram(played(TURNING).view(0)), "qk.", 40)
    assert shorts(lines) == [
        "1 kk.. du, Gebot 4",
        "2 qq.. Ben, gepasst",
        "3 q... Eva, Gebot 2",
        "q ist eine verdeckte Karte.",
        "k ist eine aufgedeckte Karte.",
        ". ist eine Karte auf der Hand.",
    ]


def test_each_card_is_a_square_that_offers_its_moves():
    rows = narrator().diagram(played(TURNING).view(0)).rows
    assert [(square.cell, square.told.short, square.moves) for square in rows[1].squares] == [
        (0, "Ben, Karte 1 von 2: verdeckt.", ("flip 1",)),
        (1, "Ben, Karte 2 von 2: verdeckt.", ("flip 1",)),
        (2, "Ben, Handkarte 1 von 2.", ()),
        (3, "Ben, Handkarte 2 von 2.", ()),
    ]
    assert rows[0].squares[2].moves == ("rose", "skull")
    rows = narrator(you=1).diagram(played(f"{TURNING}, flip 1").view(1)).rows
    assert shorts(square.told for square in rows[1].squares[:2]) == [
        "Deine Karte 1 von 2: verdeckt.",
        "Deine Karte 2 von 2: Totenkopf.",
    ]
    assert [square.moves[0] for square in rows[0].squares] == [f"take {n}" for n in (1, 2, 3, 4)]


def test_one_stack_can_be_asked_for_by_its_digit_or_from_its_square():
    view = played(f"{ANNA_HITS_BEN}, take 1, {TURNING}").view(0)
    topics = narrator().inquire("f", view, None)
    assert shorts(entry for entry, _ in topics.answers) == ["Deiner", "Ben", "Eva"]
    assert shorts(topics.answers[1][1]) == [
        "2, Ben: 2 Karten, gepasst.",
        "Auf der Hand: 2 Karten.",
        "Stand: kein Punkt.",
        "Bisher aufgedeckt: ein Totenkopf.",
    ]
    square = narrator().diagram(view).rows[1].squares[0]
    assert narrator().inquire("f", view, square) == topics.answers[1][1]


def test_a_player_who_is_out_keeps_their_digit():
    match = go_on(anna_with_one_card("skull"), f"{ANNA_HITS_OWN}, discard skull")
    answers = narrator(you=1).inquire("f", match.view(1), None).answers
    assert shorts(answers[0][1]) == ["Anna ist ausgeschieden."]
    assert answers[2][1][0].short.startswith("3, Eva")


def test_routing_keys_turn_a_stack_only_for_the_challenger():
    def routed(view):
        rows, _ = lay_out(narrator().diagram(view), "qk.", 40)
        lines = [*narrator().board(view)[0][1:], *rows[:3]]
        return ["".join({route.keys for route in line.routes}) for line in lines]

    assert routed(played(TURNING).view(0)) == ["", "2", "3"] * 2
    assert routed(played(TURNING).view(1)) == routed(played(BIDDING).view(0)) == [""] * 6
