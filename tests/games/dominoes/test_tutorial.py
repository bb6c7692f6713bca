import pytest

from accessible_games import new_match
from accessible_games.dialogue.lines import ROUTINE_CELLS, cells
from accessible_games.dialogue.wording import Person
from accessible_games.games.dominoes.hint import advice
from accessible_games.games.dominoes.tutorial import TUTORIAL
from tests.games.dominoes.positions import narrator


def test_the_script_plays_to_a_win_and_the_hint_agrees_with_it():
    match = new_match("domino", TUTORIAL.seats, TUTORIAL.seed, **TUTORIAL.options)
    replies, advised = list(TUTORIAL.replies), []
    for lesson in TUTORIAL.lessons:
        assert match.to_move == 0
        if lesson.key == "i":
            advised.append(advice(match.view(0)))
        if lesson.move:
            match.play(lesson.move)
        while match.to_move == 1:
            match.play(replies.pop(0))
    assert (match.winners, replies, advised) == ((0,), [], [("5-5", "double")])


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
