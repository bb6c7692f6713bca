import pytest

from accessible_games import new_match
from accessible_games.dialogue import keys
from accessible_games.dialogue.narrator import MoveMenu, Play
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.wording import Wording
from accessible_games.games.registry import GAMES, load_game
from accessible_games.screens.guided_game import guided_game
from accessible_games.screens.menus.main import main_menu
from tests.support.desk import german


def way_to(move, menu):
    """The places of the entries that lead to a move."""
    for place, choice in enumerate(menu.choices):
        if not isinstance(choice.then, MoveMenu):
            if choice.then == Play(move):
                return [choice.line.short]
        elif way := way_to(move, choice.then):
            return [menu.choices[place].line.short, *way]
    return []


def reach_lesson(desk, first_line):
    for _ in range(30):
        if desk.focus == first_line:
            return
        desk.press(keys.ENTER)
    raise AssertionError(f"{first_line!r} never came: {desk.screen.printed[-20:]}")


@pytest.mark.parametrize("step_by_step", [False, True])
@pytest.mark.parametrize("name", GAMES)
def test_a_guided_game_can_be_played_through(sit, name, step_by_step):
    game = load_game(name)
    script, replies = game.tutorial, list(game.tutorial.replies)
    twin = new_match(name, script.seats, script.seed, **script.options)
    narrator = game.narrator(Wording(german(), Settings(), ["Spieler", "Ben", "Eva"], you=0))
    desk = sit(lambda context: guided_game(context, game), step_by_step=step_by_step)
    for lesson in script.lessons:
        while twin.to_move:
            twin.play(replies.pop(0))
        text = german().format(lesson.text, {"second": "Ben", "third": "Eva"})
        reach_lesson(desk, text.split("\n")[0])
        if lesson.key:
            desk.press(lesson.key)
            continue
        desk.press(keys.ENTER)
        menu = narrator.menu(twin.view(0))
        last = menu.choices[-1]
        order = getattr(last.then, "standing", None)  # Skat's lesson ends with a certain rest.
        for entry in [last.line.short] if order else way_to(lesson.move, menu):
            desk.choose(entry)
        if narrator.caution(lesson.move, twin.view(0)):
            desk.press("2")
        twin.play(lesson.move)
    while twin.to_move is not None:
        twin.play(replies.pop(0) if twin.to_move else order(twin.view(0)))
    assert twin.outcome and not replies
    while "Das war die geführte Partie." not in desk.outputs.spoken:
        desk.press(keys.DOWN if "Weitere" in desk.screen.lines else keys.ENTER)
    desk.press(keys.ESCAPE)
    assert desk.ended
    assert list(desk.context.archive.finished()) == []
    assert desk.context.archive.has_played(name)


def test_another_move_than_the_lessons_is_not_played(sit):
    desk = sit(lambda context: guided_game(context, load_game("vier-gewinnt")))
    desk.press(keys.ENTER, keys.ENTER)
    task = desk.screen.lines[-1]
    assert desk.press("1") == ["Erlaubt, aber wir üben etwas anderes.", task]
    assert desk.press("t")[0] == task
    desk.press("q", "2", "1", *"Tom", keys.ENTER, keys.ESCAPE)
    assert desk.press("4")[0] == "Du: Spalte 4, Reihe 1."


def test_it_is_offered_for_each_game_until_that_was_played_and_stays_in_the_help(sit):
    offer = "G: Neu hier? Geführte Partie"
    assert offer in sit(main_menu).press("1")
    desk = sit(main_menu)
    assert offer in desk.press("1"), "looking at the menu is not playing"
    desk.press("1", "q", "3", "2", "2")
    assert offer not in "".join(desk.press("1"))
    assert offer in desk.press(keys.ESCAPE, "2")
    desk.press(keys.ESCAPE, "h")
    desk.choose("Vier Gewinnt")
    assert desk.choose("Geführte Partie")[0] == "Willkommen. Pfeil runter liest weiter."
