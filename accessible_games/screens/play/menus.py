"""The menus that a player opens during a game. They return a choice, and change nothing."""

from enum import Enum, auto
from random import SystemRandom

from msgspec.structs import replace

from accessible_games.dialogue.commands import Command, help_entries
from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.menu import Entry, Handling, Menu, choose, confirm
from accessible_games.dialogue.narrator import Topics
from accessible_games.dialogue.wording import Person
from accessible_games.screens.play.keymap import Action
from accessible_games.screens.play.phases import Held, Out, Pace
from accessible_games.screens.play.questions import Decision
from accessible_games.screens.play.session import Session

_TEST_WORDS = 4


class Errand(Enum):
    """What a menu can ask for that is none of the game's business."""

    SETTINGS = auto()
    RULES = auto()
    QUIT = auto()


async def pause_menu(
    dialogue: Dialogue, session: Session, way_out: str
) -> Decision | Pace | Errand | Command | None:
    say, phase = session.circle.words.line, session.phase
    entries: list[Entry[Decision | Pace | Errand | Command | None]] = [
        Entry(say("play-go-on"), None),
        Entry(say("menu-settings"), Errand.SETTINGS),
    ]
    resting = phase.then if isinstance(phase, Held) else phase
    if session.may_resign:
        entries.append(Entry(say("play-resign"), Decision.RESIGN))
    elif resting == Out(phase.holder, Pace.FOLLOWING):
        entries.append(Entry(say("play-skip"), Pace.SKIPPING))
    entries += [Entry(say(way_out), Decision.LEAVE), Entry(say("menu-quit"), Errand.QUIT)]
    entries += [Entry(command.help, command) for command in session.company.commands]
    choice = await choose(dialogue, say("play-pause"), entries)
    if choice is not Decision.RESIGN:
        return choice
    question = say("play-resign-question", who=Person(session.circle.reader.view.seat))
    sure = await confirm(dialogue, question, say("play-resign-no"), say("play-resign-yes"))
    return choice if sure else None


async def help_menu(dialogue: Dialogue, session: Session) -> str | Errand | None:
    """The key that the entry stands for."""
    words, bindings = session.circle.words, session.bindings()
    rows = [(binding.keys, words.line(binding.help)) for binding in bindings]
    own = [binding.action for binding in bindings].index(Action.HELP)
    rows[own:own] = [(command.keys, command.help) for command in session.company.commands]
    entries: list[Entry[str | Errand]] = [Entry(words.line("play-rules"), Errand.RULES)]
    entries += [Entry(e.line, e.value, e.keys) for e in help_entries(words, rows)]
    with dialogue.display.detour():
        return await choose(dialogue, words.line("play-help"), entries, numbered=False)


async def browse(dialogue: Dialogue, topics: Topics) -> None:
    """The menu stays open, so that the digit for a second topic cannot play a move."""
    entries = [Entry(name, lines) for name, lines in topics.answers]
    with Menu(dialogue, topics.title, entries) as menu:
        while (handling := menu.handle(key := await dialogue.key())) is not Handling.LEFT:
            if isinstance(handling, Entry):
                dialogue.display.show(handling.value)
            elif handling is Handling.UNKNOWN:
                menu.refuse(key)


async def feels_test_word(dialogue: Dialogue) -> bool:
    """A running screen reader proves no display, but a word that only the display shows does."""
    words, random = dialogue.words, SystemRandom()
    offered = random.sample(words.text("play-test-words").split(), _TEST_WORDS)
    word = random.choice(offered)
    title = words.line("play-test-word", True, word=word)
    entries = [Entry(words.line("play-test-none"), "")]
    entries += [Entry(words.line("play-test-choice", word=each), each) for each in offered]
    covered = replace(title, cover=words.line("play-test-question"))
    return await choose(dialogue, covered, entries) == word


async def may_print_secrets(dialogue: Dialogue, why: str) -> bool:
    say = dialogue.words.line
    question = say("play-no-braille"), say("play-no-braille-no"), say("play-no-braille-yes")
    return await confirm(dialogue, *question, lead=[say(why)])
