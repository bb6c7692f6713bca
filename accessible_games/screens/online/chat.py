"""Chat and the other talk of a shared table, in words."""

from collections import deque

from accessible_games.dialogue.commands import Command
from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.entry import ask_text
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.ports import Fault
from accessible_games.network.limits import LONGEST_CHAT
from accessible_games.network.messages import Happened, Said
from accessible_games.network.talk import Gathering, Talk

_HISTORY_LINES = 200


class Chat:
    """Everything that it hears becomes a notice, which waits while a menu or entry is open."""

    def __init__(self, dialogue: Dialogue, *, hosting: bool) -> None:
        self._dialogue = dialogue
        self._say = dialogue.words.line
        self._hosting = hosting
        self._gathering: Gathering | None = None
        self._history: deque[Line] = deque(maxlen=_HISTORY_LINES)

    def command(self, gathering: Gathering) -> Command:
        """The key C, which writes to this gathering."""
        self._gathering = gathering
        return Command(("c",), self._say("net-key-chat"), lambda: self._write(gathering))

    def hear(self, talk: Talk) -> None:
        match talk:
            case Said(name, text):
                self._dialogue.notify([self._said(name, text)], alone=True)
            case Happened(name, "dropped" | "left" as what) if self._hosting and self._has_seat(
                name
            ):
                self._dialogue.notify([self._say(f"net-absent-{what}", name=name)])
            case Happened(name, what):
                line = self._say(f"net-happened-{what}", name=name, own=self._is_own(name))
                self._dialogue.notify([line])
            case Fault(message, values) if "\n" not in self._dialogue.words.text(message, **values):
                # As a line it keeps its shorter wordings.
                self._dialogue.notify([self._say(message, False, **values)])
            case Fault():
                self._dialogue.report(talk)

    def _has_seat(self, name: str) -> bool:
        members = self._gathering.roster.members if self._gathering else ()
        return any(member.name == name and not member.listening for member in members)

    def _is_own(self, name: str) -> bool:
        return self._gathering is not None and name == self._gathering.name

    def _said(self, name: str, text: str) -> Line:
        own = self._is_own(name)
        author = name or self._say("net-host")
        line = self._say("net-chat-own" if own else "net-chat-said", name=author, text=text)
        self._history.append(line)
        return line

    async def _write(self, gathering: Gathering) -> None:
        question, label = self._say("net-chat-question"), self._say("net-chat-label")
        text = await ask_text(self._dialogue, question, label, longest=LONGEST_CHAT)
        if text is None:
            self._dialogue.notify([self._say("net-chat-dropped")])
        elif text:
            gathering.say(text)
        else:
            lines = list(self._history) or [self._say("net-chat-empty")]
            self._dialogue.display.show(lines, len(lines) - 1, whole_page=False)
