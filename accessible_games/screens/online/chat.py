"""Chat and the other talk of a shared table, in words."""

import asyncio
from collections import deque

from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.entry import ask_text
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.ports import Fault
from accessible_games.network.limits import LONGEST_CHAT
from accessible_games.network.messages import Happened, Said
from accessible_games.network.talk import Gathering, Talk
from accessible_games.screens.online.roster import is_absent

_HISTORY_LINES = 200
_AFTER_RESULT_SECONDS = 0.3
"""A notice that arrives together with a game's last move would be told before it."""


class Chat:
    """Everything that it hears becomes a notice, which waits while a menu or entry is open."""

    gathering: Gathering
    """Set as soon as there is one."""

    def __init__(self, dialogue: Dialogue, *, hosting: bool) -> None:
        self._dialogue = dialogue
        self._say = dialogue.words.line
        self._hosting = hosting
        self._history: deque[Line] = deque(maxlen=_HISTORY_LINES)

    def hear(self, talk: Talk) -> None:
        match talk:
            case Said(name, text):
                line = self._said(name, text)
                if self._is_own(name) or not self._dialogue.words.settings.chat_muted:
                    self._dialogue.notify([line], alone=True)
            case Happened(_, "next" | "champion" | "co-champion"):
                asyncio.get_running_loop().call_later(_AFTER_RESULT_SECONDS, self._tell, talk)
            case Happened():
                self._tell(talk)
            case Fault(message):
                asks = message in ("net-knocking", "net-claim")
                self._dialogue.notify(self._dialogue.words.fault(talk), alone=asks)

    def _tell(self, news: Happened) -> None:
        name, what = news.name, news.what
        is_gone = what in ("dropped", "left", "missing") and is_absent(self.gathering.roster, name)
        can_replace = self._hosting and is_gone
        key = f"net-absent-{what}" if can_replace else f"net-happened-{what}"
        line = self._say(key, name=name, other=news.other, own=self._is_own(name))
        # That is then all there is to say about whose turn it is.
        holds_up = (can_replace or what == "vacated") and name == self.gathering.to_move
        self._dialogue.notify([line], alone=holds_up)

    def _is_own(self, name: str) -> bool:
        return name == self.gathering.name

    def _said(self, name: str, text: str) -> Line:
        own = self._is_own(name)
        author = name or self._say("net-host")
        line = self._say("net-chat-own" if own else "net-chat-said", name=author, text=text)
        self._history.append(line)
        return line

    async def write(self) -> None:
        question, label = self._say("net-chat-question"), self._say("net-chat-label")
        text = await ask_text(self._dialogue, question, label, longest=LONGEST_CHAT)
        if text is None:
            self._dialogue.notify([self._say("net-chat-dropped")])
        elif text:
            self.gathering.say(text)
        else:
            lines = list(self._history) or [self._say("net-chat-empty")]
            self._dialogue.display.show(lines, len(lines) - 1, whole_page=False)
