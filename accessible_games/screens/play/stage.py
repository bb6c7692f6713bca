"""Carries out the effects that put words before the player, and keeps what stands."""

from contextlib import ExitStack

from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.keys import Key
from accessible_games.dialogue.menu import Entry, Handling, Menu
from accessible_games.screens.play.effects import (
    Append,
    Ask,
    Farewell,
    Hold,
    HoldAnswer,
    PassOn,
    Refuse,
    Remind,
    Show,
    Tell,
    Words,
)
from accessible_games.screens.play.inputs import Chose, Reading


class Stage:
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._display = dialogue.display
        self._standing = ExitStack()
        self.menu: Menu[object] | None = None
        self._back: object = None

    @property
    def reading(self) -> Reading:
        answer = self._display.answer
        more_below = bool(answer.topic) and answer.cursor < len(answer.lines) - 1
        return Reading(answer.topic, self._display.square, more_below)

    def say(self, effect: Words, later: bool = False) -> None:
        """`later` news answers no key."""
        display = self._display
        match effect:
            case Tell(lines, prompt):
                display.tell(display.with_focus(lines, prompt), later=later)
            case Remind(lines, prompt):
                display.remind(display.with_focus(lines, prompt))
            case Hold(lines):
                display.hold(lines, later=later)
                self._keep_answer()
            case HoldAnswer(line):
                display.append(line)
                self._keep_answer()
            case PassOn(known, lines):
                display.tell([*known, *lines], spoken_from=len(known))
                self._keep_answer()
            case Ask(lead, title, entries, back):
                menu = Menu(self._dialogue, title, entries, lead=lead, unasked=True)
                self.menu, self._back = self._standing.enter_context(menu), back
            case Show(lines, cursor, whole_page, topic):
                display.show(lines, cursor, whole_page=whole_page, topic=topic)
            case Append(line):
                display.append(line)
            case Refuse(line):
                display.refuse(line)
            case Farewell(lines):
                self._dialogue.notify(lines)

    def choice(self, key: Key) -> Chose | Handling:
        """What a key does to the menu that stands."""
        handling = self.menu.handle(key) if self.menu else Handling.UNKNOWN
        if isinstance(handling, Entry):
            return Chose(handling.value)
        return Chose(self._back) if handling is Handling.LEFT else handling

    def repeat(self) -> None:
        if self.menu:
            self.menu.reprint()
        elif self._display.anchor:
            self._display.present(self._display.anchor)

    def release(self) -> None:
        self._standing.close()
        self.menu = None

    def _keep_answer(self) -> None:
        self._display.push(self._display.answer)
        self._standing.callback(self._display.pop, self._display.answer)
