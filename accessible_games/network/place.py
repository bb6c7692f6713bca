"""One guest's place at the host's table. It outlasts their connections."""

from collections import deque
from collections.abc import Callable
from itertools import count

from accessible_games.network import limits
from accessible_games.network.channel import Channel
from accessible_games.network.messages import (
    Item,
    Join,
    Member,
    Message,
    Notice,
    Opening,
    Pondering,
    Presence,
    Resume,
    Step,
    UndoDenied,
    Undone,
    UndoQuestion,
    Weakened,
    Welcome,
)
from accessible_games.table.news import (
    Limited,
    Moved,
    News,
    Rewound,
    Seated,
    Thinking,
    UndoAsked,
    UndoClosed,
    UndoRefused,
)
from accessible_games.table.table import Table, log_of


class Place:
    """The party of one guest. All that it sends of the game is made for its own seat."""

    def __init__(self, table: Table, name: str, on_seated: Callable[[], None]) -> None:
        self.name = name
        self.claim: Join | None = None
        """None while whoever has the code may take the place."""
        self.channel: Channel | None = None
        self.replaced = False
        """Whether the computer plays until the guest is back."""
        self.handled = 0
        """The serial of the guest's latest request."""
        self.since = 0
        """The stamp from which the game has only moved forward; 0 before the first game."""
        self.chats = limits.Allowance(limits.CHAT_RATE)
        self.requests = limits.Allowance(limits.REQUEST_RATE)
        self.returns = limits.Allowance(limits.RETURN_RATE)
        self._stored_name = name
        self._table = table
        self._on_seated = on_seated
        self._notices: deque[Notice] = deque(maxlen=limits.KEPT_NOTICES)
        self._serials = count(1)
        self._question: UndoAsked | None = None
        self._sent_stamp = 0
        self._sent_notice = 0

    @property
    def seat(self) -> int | None:
        """None until the game starts. It changes with each rematch."""
        return next(iter(self._table.seats_of(self)), None)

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
            case Seated(stamp):
                self.since = stamp
                self._send_state(*self._opening(stamp))
                self._on_seated()
            case Moved(stamp, (update,)):
                self._send_state(Step(stamp, update))
            case Rewound(stamp, seat, number):
                self.since = stamp
                self._send_state(Undone(stamp, seat, number))
            case UndoAsked(seat, voters, question):
                self._question = news
                self.send(UndoQuestion(seat, voters, question))
            case UndoClosed():
                self._question = None
                self.send(news)
            case Thinking(seat):
                self.send(Pondering(seat))
            case UndoRefused(reason):
                self.notify(UndoDenied(reason))
            case Limited(limitation):
                self.notify(Weakened(limitation))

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
        self.channel = channel

    def welcome(self, members: tuple[Member, ...], resume: Resume | None) -> None:
        """Tell the guest what they missed. Without `resume` their program knows nothing yet."""
        if not resume:
            self.handled = 0
        self.send(Welcome(self.name, self._table.game.rules.name, members))
        if self.since:
            self._catch_up(resume.stamp if resume else 0)
        self._send_notices(resume.heard if resume else self._sent_notice)
        question = self._question
        if question and self.seat in question.voters:
            self.hear(question)

    def release(self) -> None:
        """Forget who sat here. Once the game has begun, their name stays."""
        self.claim = None
        self._notices.clear()
        if not self.since:
            self.name = self._stored_name
            self.replaced = self.replaced and bool(self.name)

    def _catch_up(self, known: int) -> None:
        now = self._table.stamp
        messages: list[Message] = []
        if not self.since <= known <= now:
            # A guest who has started the program again still hears the moves that they missed.
            known = self._sent_stamp if self._sent_stamp >= self.since else now
            messages = self._opening(known)
        missed = log_of(self._table.match, self._own_seat(), self._number_at(known) + 1)
        messages += [Step(stamp, update) for stamp, update in enumerate(missed, known + 1)]
        self._send_state(*messages)

    def _opening(self, stamp: int) -> list[Message]:
        """The game from its start up to `stamp`, step by step, as views hold the history."""
        sitting = self._table.sitting
        log = log_of(self._table.match, self._own_seat())[: self._number_at(stamp) + 1]
        opening = Opening(stamp, sitting.players, sitting.tally, len(log))
        return [opening, *(Step(stamp, update) for update in log)]

    def _number_at(self, stamp: int) -> int:
        """From `since` on, each stamp is one step."""
        return self._table.match.number - (self._table.stamp - stamp)

    def _own_seat(self) -> int:
        (seat,) = self._table.seats_of(self)
        return seat

    def _send_state(self, *messages: Message) -> None:
        if self.channel:
            self.channel.send(*messages)
            self._sent_stamp = self._table.stamp

    def _send_notices(self, after: int) -> None:
        if self.channel and self._notices:
            self.channel.send(*(notice for notice in self._notices if notice.serial > after))
            self._sent_notice = self._notices[-1].serial
