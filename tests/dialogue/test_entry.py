"""Typing and correcting text: what the line shows, where its cursor is, and what is said."""

import pytest

from accessible_games.dialogue.entry import ask_text
from accessible_games.dialogue.keys import (
    BACKSPACE,
    DELETE,
    DELETE_WORD,
    END,
    ENTER,
    ESCAPE,
    F1,
    HOME,
    LEFT,
    PASTE,
    RIGHT,
    UP,
    WORD_END,
    Key,
)
from accessible_games.dialogue.lines import Line


def paste(text):
    return Key(PASTE, text)


@pytest.fixture
def desk(sit):
    question, label = Line("Wer?", "Wer?"), Line("Name:", "Name:")
    return sit(lambda context: ask_text(context.dialogue, question, label, longest=12))


@pytest.mark.parametrize(
    ("pressed", "shown", "spoken"),
    [
        ([LEFT], "Ida Ma|y", "y"),
        ([LEFT] * 4, "Ida| May", "Leerzeichen"),
        ([HOME], "|Ida May", "Anfang, I"),
        ([HOME, LEFT], "|Ida May", "Anfang, I"),
        ([HOME, RIGHT], "I|da May", "d"),
        ([HOME, END], "Ida May|", "Ende"),
        ([RIGHT], "Ida May|", "Ende"),
        ([LEFT, "r"], "Ida Mar|y", "r"),
        ([HOME, DELETE], "|da May", "I gelöscht"),
        ([LEFT, BACKSPACE], "Ida M|y", "a gelöscht"),
        ([BACKSPACE] * 4, "Ida|", "Leerzeichen gelöscht"),
        ([" ", DELETE_WORD], "Ida |", "May gelöscht"),
        ([LEFT, DELETE_WORD, DELETE_WORD], "|y", "Ida gelöscht"),
        ([WORD_END], "Ida May |", "May"),
        ([HOME, paste("Frau ")], "Frau |Ida May", "Frau"),
        ([UP, LEFT], "Ida Ma|y", "y"),
        ([F1, "a"], "Ida Maya|", "a"),
    ],
)
def test_each_edit_is_shown_and_spoken(desk, pressed, shown, spoken):
    desk.press(*"Ida May", *pressed)
    column = desk.screen.column
    assert f"{desk.focus[:column]}|{desk.focus[column:]}" == f"Name: {shown}"
    assert list(filter(None, desk.outputs.spoken))[-1] == spoken


def test_a_deleted_word_is_printed_for_the_screen_reader(desk):
    assert desk.press(*"Ida May", DELETE_WORD) == ["May gelöscht.", "Name: Ida "]


@pytest.mark.parametrize(
    ("pressed", "refusal"),
    [
        ([LEFT], "Noch nichts getippt."),
        ([BACKSPACE], "Hier ist nichts zu löschen."),
        (["a", DELETE], "Hier ist nichts zu löschen."),
        (["a", HOME, DELETE_WORD], "Hier ist nichts zu löschen."),
        ([paste("")], "Kein Text zum Einfügen da."),
        (["a", paste("b" * 12 + "\n")], "Zu lang. Höchstens 12 Zeichen."),
    ],
)
def test_a_key_that_can_do_nothing_says_why(desk, pressed, refusal):
    assert desk.press(*pressed) == [refusal]


@pytest.mark.parametrize(
    ("pressed", "text"),
    [
        ([paste("Anna "), paste("Lena"), ENTER], "Anna Lena"),
        ([*"Jo", WORD_END, *"Bo", WORD_END, ENTER], "Jo Bo"),
        ([paste("  Anna\tLena\n")], "Anna Lena"),
        ([paste("Anna-Lenchen "), ENTER], "Anna-Lenchen"),
        ([paste("A\x1b[2Jb"), ENTER], "A[2Jb"),
        ([*"Ida", HOME, ENTER], "Ida"),
        ([*"Ida", ESCAPE], None),
    ],
)
def test_the_result_keeps_the_spaces_between_words(desk, pressed, text):
    desk.press(*pressed)
    assert desk.ended
    assert desk.result == text
