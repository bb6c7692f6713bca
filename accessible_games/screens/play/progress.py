"""The half of a session that follows the table: its phase, and what news makes of it."""

from collections.abc import Sequence

from msgspec.structs import replace

from accessible_games.dialogue.lines import Line, Sound
from accessible_games.dialogue.narrator import Privacy
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.screens.play import questions
from accessible_games.screens.play.effects import (
    Again,
    Ask,
    Do,
    Effect,
    Farewell,
    Hold,
    Refuse,
    Show,
    Submit,
    Tell,
    Vote,
    Words,
)
from accessible_games.screens.play.extras import Extras
from accessible_games.screens.play.guide import Guide
from accessible_games.screens.play.inputs import Heard
from accessible_games.screens.play.local_players import LocalPlayers
from accessible_games.screens.play.phases import (
    Choosing,
    Gone,
    HandOver,
    Held,
    Out,
    Over,
    Pace,
    Phase,
    Sending,
    Turn,
    Voting,
    Waiting,
    stands,
)
from accessible_games.screens.play.telling import NewsTeller
from accessible_games.screens.play.transitions import On, Poll, Send, Trigger, following
from accessible_games.table.news import (
    Closed,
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

_LAST_LINES = 4


class Progress:
    def __init__(self, words: Wording, seated: Seated, extras: Extras, guide: Guide | None) -> None:
        guided = bool(guide and guide.judges_every_move)
        here = self.here = LocalPlayers(words, seated, extras, guided)
        privacy = Privacy.BRAILLE_ONLY if seated.braille_secrets else Privacy.SHARED
        teller = self.teller = NewsTeller(here, privacy if here.shared else Privacy.ALONE)
        self.phase: Phase = Waiting(None if here.shared else here.reader.seats[0])
        self.stamp = seated.stamp
        self.menu: Ask | None = None
        """The one that stands."""
        self.next_game: Seated | None = None
        """It waits until this game gives way, and so must all news behind it."""
        self.teaching = False
        """The guide's lesson has been shown, and is not completed yet."""
        self.milestones: Sequence[Line] = ()
        """What the game's result has done for a rating here. Told once, before the last menu."""
        self._extras, self._guide = extras, guide
        self._effects: list[Effect] = []
        self._invited = False
        self._last_step: object = None
        """Of the ending that was told. Its menu comes back after a question about undo."""
        self._ordered_at: int | None = None
        """The stamp for which an order's move was last sent."""
        opening = guide.opening(here.words, here.latest.view) if guide else ()
        if here.latest.number or opening:
            for perspective in here.perspectives:
                perspective.skip_to(len(perspective.log))
            teller.sounded = here.latest.number
            teller.lead += opening or questions.resumption(here)
        else:
            teller.lead += questions.opening(here)
        if teller.privacy is Privacy.SHARED:
            teller.lead.append(here.words.line("play-headphones"))

    @property
    def holds_news_back(self) -> bool:
        """While the computers play on, so that their turns can be merged."""
        return isinstance(self.phase, Waiting) and self.here.reader.pending

    @property
    def answered(self) -> bool:
        """Whether the effects so far have words, or a move whose news will bring some."""
        return any(isinstance(effect, Words | Submit) for effect in self._effects)

    # Phases and effects

    def emit(self, *effects: Effect) -> None:
        self._effects += effects
        self.menu = next((effect for effect in effects if isinstance(effect, Ask)), self.menu)

    def take_effects(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    def go(self, cause: Trigger) -> None:
        """Whatever stood for the old phase is taken down, unless it stands for the new one too."""
        old = self.phase
        new = self.phase = following(old, cause)
        same_menu = (
            isinstance(old, Choosing) and isinstance(new, Choosing) and old.menus == new.menus
        )
        if stands(old) and not (same_menu or cause is On.READY):
            self.menu = None
            self.emit(Do.RELEASE)

    def go_on(self, cause: Trigger) -> None:
        """A key has ended what stood."""
        self.go(cause)
        if self.teller.own_turn and (lesson := self._due_lesson()):
            self.teaching = True
            self.go(On.TURN)
            self.emit(Show(lesson))
            return
        self._advance()
        if not (self.answered or isinstance(self.phase, Gone)):
            self.emit(Tell([], self.teller.prompt(self.phase)))

    def restate(self) -> None:
        phase = self.phase
        if isinstance(phase, Sending):
            self.emit(Tell([self.here.words.line("play-sent")]))
        elif isinstance(phase, Choosing):
            self.emit(Show([phase.typed.typing.echo]) if phase.typed else Again.AT_PLACE)
        else:
            self.emit(Again.WHOLE if stands(phase) else self.teller.reminder(phase))

    def _due_lesson(self) -> Sequence[Line]:
        return self._guide.lesson(self.here.words) if self._guide and not self.teaching else ()

    def _advance(self, impatient: bool = False) -> None:
        if isinstance(self.phase, Turn):
            self.go(On.NEWS)
        assert isinstance(self.phase, Waiting | Out)
        cause, effects = self.teller.advance(self.phase, impatient, bool(self._due_lesson()))
        if cause:
            self.go(cause)
        self.emit(*effects)
        if cause is On.RESULT:
            self._finish(self.teller.take_lead(self.phase.holder))
        elif cause is Pace.ASKING:
            self.emit(questions.pace_question(self.here, self.teller.take_lead(self.phase.holder)))

    def _finish(self, lead: Sequence[Line]) -> None:
        here = self.here
        if self._guide:
            self._guide.finish(here.words, here.latest.view, lead)
            self.go(On.END)
            return
        won = any(seat in here.latest.view.outcome.credited for seat in here.own)
        if lead and won and self._last_step is not here.latest:
            self.emit(Sound("win"))
        self._last_step = here.latest
        if not lead:  # The last moves were held. They can be read again, but are not spoken.
            last = here.reader.history(since=max(0, here.reader.current.number - 1))
            lines = [here.words.line("play-last-heading"), *last[-_LAST_LINES:]]
            lead = [replace(line, full="") for line in lines if not line.secret]
        self.emit(questions.last_menu(here, [*lead, *self.milestones], self._extras))
        self.milestones = ()

    # News

    def hear(self, heard: Heard) -> None:
        """While a move is being chosen there must be neither news nor notices."""
        self.teller.notices += heard.notices
        for news in heard.news:
            self._note(news)
            if isinstance(self.phase, Gone):
                return
        if self._ordered_at == self.stamp and not heard.pending:
            self.here.ordered = None  # The table did not take it, so the player must move.
        if isinstance(self.phase, Sending) and not self._keeps_sending(self.phase, heard):
            self.go(On.NEWS)
        if isinstance(self.phase, Voting):
            self._ask_voter(self.phase)
        elif stands(self.phase) or isinstance(self.phase, Sending | Choosing):
            self._interject()
        else:
            self._tell_news(heard)
        if self.next_game:
            self._give_way()
        if heard.awaited and not (self.answered or isinstance(self.phase, Gone)):
            self.restate()
        busy = isinstance(self.phase, Sending | Voting | Gone) or self._ordered_at == self.stamp
        if self.here.ordered and not busy:
            self._ordered_at = self.stamp
            self.emit(Submit(*self.here.ordered, self.stamp, ordered=True))

    def _note(self, news: News) -> None:
        here, teller, say = self.here, self.teller, self.here.words.line
        match news:
            case Seated() if here.take_up(news):
                self.stamp = news.stamp
            case Seated():
                self.next_game = news
            case Moved(stamp, updates):
                self.stamp = stamp
                here.add(updates)
            case Rewound(stamp, seat, number):
                self.stamp = stamp
                here.rewind(number)
                teller.sounded = number
                teller.forget_recent()
                teller.lead.append(say("play-undone", who=Person(seat)))
                self.go(On.RESTART)
                self._put_down()
            case UndoAsked(seat, voters, question):
                if asked := tuple(voter for voter in voters if voter in here.own):
                    self.go(Poll(question, seat, asked))
                    self._put_down()
                elif seat in here.own:
                    teller.lead.append(say("play-undo-asked"))
            case UndoClosed(question):
                if isinstance(self.phase, Voting) and self.phase.question == question:
                    teller.lead.append(say("play-undo-closed", asker=Person(self.phase.asker)))
                    self._end_vote()
                    self.emit(Do.GUARD)
            case UndoRefused(reason):
                line = questions.undo_refusal(here, reason)
                if reason in ("declined", "overtaken") or self.phase == Waiting(None):
                    teller.lead.append(line)
                else:
                    self.emit(Refuse(line))
            case Limited(limitation):
                teller.notices += here.words.prose(f"{here.game.texts}-bot-{limitation}")
            case Closed(why):
                last_words = teller.last_words(self.phase.holder)
                self.next_game = None
                self.go(On.END)
                self.emit(Farewell([*last_words, *here.words.fault(why)]))

    def _keeps_sending(self, phase: Sending, heard: Heard) -> bool:
        if heard.pending:
            return True
        latest = self.here.latest
        made = any(isinstance(news, Moved) for news in heard.news) and latest.mover == phase.holder
        if made and phase.then and phase.then[0] in latest.view.moves:
            self.go(Send(phase.holder, phase.then[1:]))
            self.emit(Submit(phase.holder, phase.then[0], self.stamp))
            return True
        return False

    def _tell_news(self, heard: Heard) -> None:
        here, waited = self.here, isinstance(self.phase, Waiting) and not heard.awaited
        thinking = [news.seat for news in heard.news[-1:] if isinstance(news, Thinking)]
        self._advance(impatient=heard.impatient or bool(thinking))
        if isinstance(self.phase, Turn) and waited and here.latest.mover != self.phase.holder:
            self.emit(Sound("turn"))
        elif thinking and isinstance(self.phase, Waiting):
            self.emit(Tell([here.words.line("play-thinking", who=Person(thinking[0]))]))

    def _interject(self) -> None:
        """Notices while something stands. Step by step each gets its own hold later, chat aside."""
        teller, phase = self.teller, self.phase
        if isinstance(phase, Out | Choosing):
            return
        waiting = []
        if self.here.words.settings.step_by_step and isinstance(phase, Held | HandOver):
            waiting = [line for line in teller.notices if not line.alone]
            teller.notices = [line for line in teller.notices if line.alone]
        if lines := teller.take_lead(phase.holder):
            quiet = isinstance(phase, Over | Sending)
            self.emit(Tell(lines, self._invitation() if quiet else teller.prompt(phase)))
        teller.notices = waiting

    # The next game

    def _give_way(self) -> None:
        """A finished game waits for a yes, whose key would otherwise play in the next."""
        if not self.here.latest.view.outcome or self.phase == Over(self.phase.holder, ready=True):
            self.go(On.END)
        elif not self._invited and (invitation := self._invitation()):
            self.emit(Tell([invitation]))

    def _invitation(self) -> Line | None:
        """The others are waiting in the next game, which no notice may hide."""
        if not (self.next_game and isinstance(self.phase, Over)):
            return None
        self._invited, say = True, self.here.words.line
        return say("play-next-game", game=say(f"common-game-{self.next_game.game}"))

    # Undo

    def vote(self, agree: bool) -> None:
        voting = self.phase
        assert isinstance(voting, Voting)
        if agree and len(voting.voters) > 1:
            self.go(On.AGREED)
        else:
            self._end_vote()
        self.emit(Vote(voting.voters[0], agree, voting.question))

    def _ask_voter(self, voting: Voting) -> None:
        if not voting.asked:
            self.go(On.ASKED)
            self.emit(questions.undo_question(self.here, voting))

    def _end_vote(self) -> None:
        """A hold that the question interrupted is put up again."""
        self.go(On.VOTE_OVER)
        if isinstance(self.phase, Held):
            self.emit(Hold([*self.teller.take_lead(self.phase.holder), self.phase.line]))

    def _put_down(self) -> None:
        """Where the keyboard is about to change hands, secrets go as at any hand-over."""
        if self.here.shared:
            self.teller.forget_recent()
            self.go(On.PUT_DOWN)
            self.emit(Do.ERASE)
