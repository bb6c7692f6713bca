import pytest

from accessible_games.dialogue.lines import ROUTINE_CELLS, cells
from accessible_games.dialogue.wording import Person
from accessible_games.games.skull.hint import best_move
from accessible_games.games.skull.tutorial import TUTORIAL
from tests.games.skull.positions import narrator, played

WORDS = narrator().words


def lessons(seed):
    """Yields each lesson with the match in which it is given, and plays it."""
    match, replies = played(seats=TUTORIAL.seats, seed=seed), list(TUTORIAL.replies)
    for lesson in TUTORIAL.lessons:
        while match.to_move != 0:
            match.play(replies.pop(0))
        yield lesson, match
        if lesson.move:
            match.play(lesson.move)
    assert not replies


@pytest.mark.parametrize("seed", range(12))
def test_the_learner_wins_whichever_card_is_drawn(seed):
    *_, (_, match) = lessons(seed)
    assert match.winners == (0,)


def test_the_hint_agrees_with_the_lesson_after_it():
    advised = [
        best_move(match.view(0)) for lesson, match in lessons(TUTORIAL.seed) if lesson.key == "i"
    ]
    assert advised == [TUTORIAL.lessons[-1].move]


@pytest.mark.parametrize("lesson", TUTORIAL.lessons, ids=lambda lesson: lesson.text)
def test_a_lesson_fits_the_display_and_ends_in_its_task(lesson):
    lines = WORDS.prose(lesson.text, second=Person(1), third=Person(2))
    assert max(cells(line.short) for line in lines) <= ROUTINE_CELLS
    assert f"Drücke {lesson.key.upper()}" in lines[-1].short


@pytest.mark.parametrize("page", ["introduction", "material", "rules", "adaptation"])
def test_a_rule_page_has_one_short_sentence_a_line(page):
    for line in WORDS.prose(f"skull-rules-{page}"):
        assert len(line.short) <= 78
        assert line.short.endswith(".")
        assert ". " not in line.short
