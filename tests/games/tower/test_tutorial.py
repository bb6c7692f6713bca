import pytest

from accessible_games.dialogue.lines import ROUTINE_CELLS, cells
from accessible_games.dialogue.wording import Person
from accessible_games.engine.match import Match
from accessible_games.games.tower.game import GAME
from tests.games.tower.positions import merged, narrator, run_of

VOICE = narrator()
TUTORIAL = GAME.tutorial


def test_the_game_goes_as_the_lessons_say():
    match = Match(GAME.rules, TUTORIAL.seats, TUTORIAL.options, TUTORIAL.seed)
    replies, before, hints, run = list(TUTORIAL.replies), {}, [], []
    for lesson in TUTORIAL.lessons:
        view = match.view(0)
        latest = [line for news in merged(VOICE, run) for line in news.lines]
        said = " ".join(line.short for line in (*latest, VOICE.prompt(view)))
        before[lesson.text.split("-")[-1]] = said
        if lesson.key == "i":
            hints.append(GAME.hint(VOICE.words, view)[0].short)
        if lesson.move:
            assert VOICE.caution(lesson.move, view) is None
            run = run_of(match, [lesson.move])
        while match.to_move == 1:
            run += run_of(match, [replies.pop(0)])
    expected = {
        "bearing": "Schicht 3 links: trägt.",
        "pull": "Schicht 3 Mitte: locker.",
        "place": "Seitlich gerade. Wohin?",
        "spare": "Neigung wächst: links 2.",
        "infer": "Schicht 4 Mitte: trägt.",
        "gaps": "Schicht 4 rechts: locker.",
        "fill": "Nur rechts",
        "hint": "Der Turm wackelt.",
        "dare": "Schicht 5 Mitte: locker.",
        "steady": "Neigung hinten 3. Wohin? L vorn oder M.",
    }
    assert all(text in before[lesson] for lesson, text in expected.items()), before
    assert [touch.feel for touch in match.view(0).history[4:5]] == ["tight"]
    assert hints == ["Klopf an Schicht 5 Mitte."]
    assert (match.winners, match.view(0).fall.feel, replies) == ((0,), "bearing", [])


@pytest.mark.parametrize("lesson", TUTORIAL.lessons, ids=lambda lesson: lesson.text)
def test_a_lesson_fits_the_display_and_ends_in_its_task(lesson):
    lines = [line.short for line in VOICE.words.prose(lesson.text, second=Person(1))]
    assert max(map(cells, lines)) <= ROUTINE_CELLS
    assert lines[-1].startswith((f"Drücke {lesson.key.upper()}", "Wähle"))


@pytest.mark.parametrize("page", ["introduction", "material", "rules", "adaptation"])
def test_the_rule_pages_keep_to_one_sentence_a_line(page):
    lines = [line.short for line in VOICE.words.prose(f"tower-rules-{page}")]
    assert [text for text in lines if len(text) > 78 or ". " in text or text[-1] != "."] == []
