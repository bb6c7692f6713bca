import pytest

from accessible_games.dialogue.narrator import Play, Typing
from accessible_games.table.table import log_of
from tests.games.answers import merged, moves_in, narrator_for, viewed_events
from tests.games.mau_mau.positions import table, turn

NARRATOR = narrator_for("mau-mau", 3, 0)


@pytest.mark.parametrize(
    ("hand", "moves", "expected"),
    [
        ("HA CK", "", "Leg Herz oder 9."),
        ("SA CK", "", "Auf Herz 9 hast du nichts. Zieh."),
        ("HA SK", "play HA, play CJ spades", "Leg Pik."),
        ("HA SK", "play HA, play CJ clubs", "Kein Kreuz. Zieh."),
        ("HA S7", "play HA, play H7", "Leg eine 7 oder zieh 2."),
        ("HA SK", "play HA, play H7", "Zieh 2 Karten."),
    ],
)
def test_the_prompt_says_what_must_be_matched(hand, moves, expected):
    assert NARRATOR.prompt(turn("H9", hand, "CJ H7 DA", moves=moves)).short == expected


def test_a_jack_takes_a_third_key_unless_it_is_the_last_card():
    view = turn("H9", "CJ SA", "DA")
    assert isinstance(NARRATOR.shortcut("1b", view), Typing)
    assert NARRATOR.shortcut("1b3", view) == Play("play CJ hearts")
    assert len(list(moves_in(NARRATOR.shortcut("1b\n", view)))) == 4
    assert isinstance(NARRATOR.shortcut("1b", turn("H9", "CJ", "DA")), Play)


@pytest.mark.parametrize(("stock", "move"), [("HK", "play HK"), ("SK", "pass")])
def test_a_second_space_never_passes_a_card_that_fits(stock, move):
    assert NARRATOR.shortcut(" ", turn("H9", "CK", "DA", stock=stock)) == Play("draw")
    assert NARRATOR.shortcut(" ", turn("H9", "CK", "DA", stock=stock, moves="draw")) == Play(move)


def test_a_refusal_names_the_cause_and_the_cards_that_fit():
    refusal = NARRATOR.shortcut("1k", turn("H9", "CK HA H7", "DA"))
    assert refusal.line.short == "Nicht legbar. Möglich: Herz Ass, 7."
    refusal = NARRATOR.shortcut("1b", turn("HJ", "CJ SA", "DA"))
    assert refusal.line.short == "Kein Bube auf Bube. Leertaste zieht."


def test_a_turn_is_one_line_and_the_program_says_mau():
    moves = "play HA, draw, pass, draw, play H8"
    match = table("H9", "HA CK C9", "DK", "SK", stock="S9 H8", moves=moves)
    lines = merged(NARRATOR, viewed_events(log_of(match, 0), 2))
    assert [line.short for line in lines] == [
        "Ben zieht und passt.",
        "Eva zieht und legt Herz 8. Mau!",
        "Du setzt aus.",
    ]


def news(match, start=2, **settings):
    narrator = narrator_for("mau-mau", match.seats, 0, **settings)
    lines = merged(narrator, viewed_events(log_of(match, 0), start))
    return [narrator.words.fitted(line) for line in lines]


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        (("HK S7 C7", "DK S8 C8"), "play HK, play DK", ["Eva Karo König."]),
        (("DK S7", "DQ S8"), "draw, pass, draw, pass", ["Alle ziehen."]),
        (("H7 S7 C7", "DQ S8"), "play H7, draw", ["Eva zieht 2."]),
        (("HK S7", "DK S8"), "play HK, play DK", ["Ben, Eva: Mau!"]),
        (
            ("HK DK S7 C7", "H8 DQ"),
            "play HK, play H8, draw, pass, draw, pass",
            ["Du setzt aus.", "Alle ziehen."],
        ),
        (("HK S7", "DK"), "play HK, play DK", ["Eva: Mau-Mau!"]),
    ],
)
def test_step_by_step_a_narrow_display_gets_what_the_prompt_does_not_say(hands, moves, expected):
    match = table("H9", "HA CK C9", *hands, stock="S9 ST SQ", moves=f"play HA, {moves}")
    assert news(match, width=20, step_by_step=True) == expected
    assert len(news(match, width=20)) >= 2


@pytest.mark.parametrize("step_by_step", [False, True])
def test_each_round_ends_with_the_score_of_all(step_by_step):
    match = table("H9", "HA", "DA", "SK", moves="play HA", rounds=2)
    assert news(match, 1, step_by_step=step_by_step)[1:3] == [
        "Mau-Mau! Runde 1 an dich.",
        "Stand: du 0, Eva 4, Ben 11.",
    ]


def test_the_word_for_passing_never_means_fitting():
    view = turn("H9", "HA CK", "DA", stock="SK", moves="draw")
    assert NARRATOR.prompt(view).short == "Nicht legbar. Passe."
    assert NARRATOR.holdings(view)[0][0].short == "Nichts ist legbar."
    assert NARRATOR.holdings(turn("H9", "HA CK", "DA"))[0][0].short == "Legbar: Herz Ass."


@pytest.mark.parametrize(
    ("stock", "expected"), [("HK", "Herz König legen?"), ("SK", "Pik König. Passe.")]
)
def test_on_a_narrow_display_the_prompt_names_the_drawn_card(stock, expected):
    narrator = narrator_for("mau-mau", 2, 0, width=20)
    prompt = narrator.prompt(turn("H9", "CK", "DA", stock=stock, moves="draw"))
    assert narrator.words.fitted(prompt) == expected
