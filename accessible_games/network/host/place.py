"""One guest's place at the host's table. It outlasts their connections and their seats."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from accessible_games.network import limits
from accessible_games.network.channel import Channel
from accessible_games.network.host.backlog import Backlog, StateNews
from accessible_games.network.messages import Item, Join, Logged, Notice, Opening, Presence, Resume
from accessible_games.table.news import (
    Limited,
    Message,
    Moved,
    News,
    Rewound,
    Seated,
    Thinking,
    UndoAsked,
    UndoClosed,
    UndoRefused,
)


class Place:
    """The party of one guest. It passes on what the table tells it, and sees nothing else."""

    def __init__(self, name: str = "") -> None:
        self.name = name
        self.claim: Join | None = None
        """None while whoever has the code may take the place."""
        self.channel: Channel | None = None
        self.replaced = False
        """Whether the computer plays until the guest is back."""
        self.gone = False
        """Whether the guest has left on purpose."""
        self.handled = 0
        """The serial of the guest's latest request."""
        self.chats = limits.Allowance(limits.CHAT_RATE)
        self.requests = limits.Allowance(limits.REQUEST_RATE)
        self.returns = limits.Allowance(limits.RETURN_RATE)
        self._backlog = Backlog()
        self._notices: deque[Notice] = deque(maxlen=limits.KEPT_NOTICES)
        self._serials = count(1)
        self._sent_notice = 0
        self._seat = 0
        self._asked: UndoAsked | None = None
        """The open question, if this guest must vote on it."""
        self._closed: UndoClosed | None = None

    @property
    def presence(self) -> Presence:
        if self.replaced:
            return "replaced"
        if self.channel:
            return "here"
        if self.claim:
            return "away"
        return "awaited" if self.name else "open"

    def hear(self, news: News) -> None:
        match news:
            case Seated() | Moved() | Rewound():
                if isinstance(news, Seated):
                    self._seat = news.logs[0][0].view.seat
                self._backlog.add(news)
                self._send_changes([news])
            case UndoAsked():
                self._asked = news if self._seat in news.voters else None
                self.send(news)
            case UndoClosed():
                self._asked, self._closed = None, news
                self.send(news)
            case Thinking():
                self.send(news)
            case UndoRefused() | Limited():
                self.notify(news)

    def send(self, *messages: Message) -> None:
        if self.channel:
            self.channel.send(*messages)

    def notify(self, item: Item) -> None:
        """Send a notice, and keep it in case it does not arrive."""
        if self.claim:
            self._notices.append(Notice(next(self._serials), item))
            self._send_notices(self._sent_notice)

    def connect(self, channel: Channel) -> None:
        if self.channel:
            # The guest has noticed a cut before the host has.
            self.channel.abort()
        self.channel, self.gone = channel, False

    def catch_up(self, resume: Resume | None) -> None:
        """Tell the guest what they missed. Without `resume` their program knows nothing yet."""
        if resume:
            if self._closed:
                self.send(self._closed)
            self._send_changes(self._backlog.after(resume.stamp))
            self._send_notices(resume.heard)
        else:
            self.handled = 0
            self._send_changes(self._backlog.afresh())
            self._send_notices(self._sent_notice)
        if self._asked:
            self.send(self._asked)

    def release(self) -> None:
        """Forget which computer had the place."""
        self.claim = None
        self._notices.clear()

    def _send_changes(self, changes: Sequence[StateNews]) -> None:
        if self.channel and changes:
            self.channel.send(*(message for news in changes for message in _messages(news)))
            self._backlog.sent = changes[-1].stamp

    def _send_notices(self, after: int) -> None:
        if self.channel and self._notices:
            self.channel.send(*(notice for notice in self._notices if notice.serial > after))
            self._sent_notice = self._notices[-1].serial


def _messages(news: StateNews) -> Iterator[Message]:
    if isinstance(news, Seated):
        (log,) = news.logs
        yield Opening(replace(news, logs=(), braille_secrets=False), len(log))
        yield from map(Logged, log)
    else:
        yield news
