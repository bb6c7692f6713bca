import re

import pytest

from accessible_games import new_match
from accessible_games.dialogue.lines import ROUTINE_CELLS, cells
from accessible_games.dialogue.texts import locale_folder
from accessible_games.dialogue.wording import Person
from accessible_games.games.dominoes.hint import hint
from accessible_games.games.dominoes.tutorial import TUTORIAL
from tests.games.dominoes.positions import narrator


def test_the_script_plays_to_a_win_and_the_hint_agrees_with_it():
    match = new_match("domino", TUTORIAL.seats, TUTORIAL.seed, **TUTORIAL.options)
    replies, advised = list(TUTORIAL.replies), []
    for lesson in TUTORIAL.lessons:
        assert match.to_move == 0
        if lesson.key == "i":
            advised.append(hint(narrator().words, match.view(0))[0].short)
        if lesson.move:
            match.play(lesson.move)
        while match.to_move == 1:
            match.play(replies.pop(0))
    assert (match.winners, replies) == ((0,), [])
    assert advised == ["Leg 5:5. Werde den Doppelstein los."]


def test_lessons_fit_the_display():
    words = narrator().words
    for lesson in TUTORIAL.lessons:
        for line in words.prose(lesson.text, second=Person(3)):
            assert cells(line.short) <= ROUTINE_CELLS, line.short


@pytest.mark.parametrize("page", ["introduction", "material", "rules", "adaptation"])
def test_rule_pages_have_one_short_sentence_a_line(page):
    for line in narrator().words.prose(f"domino-rules-{page}"):
        assert len(line.short) <= 78, line.short
        assert line.short.endswith(".")
        assert ". " not in line.short


def test_passen_means_only_passing_unless_a_tile_fits_an_end():
    texts = "\n".join(f.read_text("utf-8") for f in locale_folder().glob("domino*.ftl"))
    assert not re.findall(r"(?i)passend|nichts passt|passt nicht|Stein passt(?! (nur )?an)", texts)


def test_what_everyone_plays_is_no_house_rule():
    lines = [line.short for line in narrator().words.prose("domino-rules-rules")]
    first = next(at for at, line in enumerate(lines) if "Hausregel" in line)
    common, house = " ".join(lines[:first]), " ".join(lines[first:])
    assert "muss legen" in common and "blockiert" in common and "Pluspunkte" in common
    assert "Minuspunkte" in house and "Minuspunkte" not in common
