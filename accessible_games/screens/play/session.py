"""One game at this keyboard as a state machine: a key or news in, the next phase and effects out.

It does no I/O and keeps no time. phases.py has the transitions, and screen.py the loop.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from accessible_games.dialogue import keys
from accessible_games.dialogue.commands import Command, command_for
from accessible_games.dialogue.dialogue import REPEAT, wrong_key
from accessible_games.dialogue.lines import Line, Sound
from accessible_games.dialogue.narrator import Play, Privacy, Topics
from accessible_games.dialogue.wording import Person, Wording
from accessible_games.screens.play import questions, voting
from accessible_games.screens.play.circle import Circle
from accessible_games.screens.play.company import Company
from accessible_games.screens.play.effects import (
    Do,
    Effect,
    Farewell,
    GiveUp,
    OpenMenu,
    PickMove,
    Read,
    Refuse,
    RequestUndo,
    Show,
    Submit,
    Tell,
)
from accessible_games.screens.play.inputs import Chose, Heard, Input, Picked, Pressed, Reading
from accessible_games.screens.play.keymap import Action, Binding, key_table, shortcut_for
from accessible_games.screens.play.phases import (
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
from accessible_games.screens.play.queries import Queries
from accessible_games.screens.play.questions import Decision
from accessible_games.screens.play.telling import Teller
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

_WHILE_RUNNING = (Action.MOVE, Action.HINT, Action.SKIP, Action.PAUSE)


class Session:
    """Begin by handing it `Heard`. The next `Seated` needs a session of its own."""

    def __init__(self, words: Wording, seated: Seated, company: Company | None = None) -> None:
        circle = self.circle = Circle(words, seated)
        self.company = company or Company()
        self.phase: Phase = Waiting(None if circle.shared else circle.reader.seats[0])
        self._say = circle.words.line
        self._tally = seated.tally
        self._stamp = seated.stamp
        self._queries = {
            p: Queries(p, seated.tally, self.company.score) for p in circle.perspectives
        }
        self._effects: list[Effect] = []
        privacy = Privacy.BRAILLE_ONLY if seated.braille_secrets else Privacy.SHARED
        self._teller = Teller(circle, privacy if circle.shared else Privacy.ALONE)
        self.bindings()  # A game whose keys clash must not even begin.
        if circle.latest.number:
            for perspective in circle.perspectives:
                perspective.skip_to(len(perspective.log))
            self._teller.sounded = circle.latest.number
            self._teller.lead += questions.resumption(circle)
        else:
            self._teller.lead += questions.opening(circle)
        if self.privacy is Privacy.SHARED:
            self._teller.lead.append(self._say("play-headphones"))

    @property
    def privacy(self) -> Privacy:
        return self._teller.privacy

    @property
    def gives_way(self) -> bool:
        """To the next `Seated`. A rematch waits for a yes, whose key would otherwise play."""
        if isinstance(self.phase, Over):
            return self.phase.ready
        return self.circle.latest.view.outcome is None

    @property
    def holds_news_back(self) -> bool:
        """While the computers play on, so that their turns can be merged."""
        return isinstance(self.phase, Waiting) and self.circle.reader.pending

    @property
    def may_resign(self) -> bool:
        circle = self.circle
        return self.phase.holder is not None and circle.reader.view.seat in circle.playing

    def bindings(self) -> list[Binding]:
        """The key table, as it stands for whoever has the keyboard."""
        table = key_table(self.circle.narrator, self.privacy)
        over = isinstance(self.phase, Over)
        return [binding for binding in table if not (over and binding.action in _WHILE_RUNNING)]

    def handle(self, happened: Input) -> list[Effect]:
        match happened:
            case Pressed():
                self._pressed(happened)
            case Heard():
                self._heard(happened)
            case Picked(play):
                self._submit(play)
            case Chose(value):
                self._chose(value)
        effects, self._effects = self._effects, []
        return effects

    def query(self, key: str, reading: Reading) -> Show | Topics:
        """Changes no phase, so it also answers inside a menu."""
        withheld = self._teller.prompt(self.phase) if self.phase.holder is None else None
        return self._queries[self.circle.reader].answer(key, reading, withheld)

    # Phases

    def _emit(self, *effects: Effect) -> None:
        self._effects += effects

    def _enter(self, phase: Phase) -> None:
        """Whatever stood for the old phase is taken down."""
        if stands(self.phase):
            self._emit(Do.RELEASE)
        self.phase = phase

    def _advance(self, impatient: bool = False) -> None:
        phase = self.phase
        resting = Waiting(phase.holder) if isinstance(phase, Turn) else phase
        assert isinstance(resting, Waiting | Out)
        self.phase, effects = self._teller.advance(resting, impatient, self._pauses())
        self._emit(*effects)
        if isinstance(self.phase, Over):
            self._finish(self._teller.take_lead(phase.holder))
        elif self.phase == Out(phase.holder, Pace.ASKING):
            self._emit(questions.pace_question(self.circle, self._teller.take_lead(phase.holder)))

    def _go_on(self, phase: Waiting | Out) -> None:
        self._enter(phase)
        before = len(self._effects)
        self._advance()
        if len(self._effects) == before:
            self._emit(Tell([], self._teller.prompt(self.phase)))

    def _pauses(self) -> bool:
        """Whether the holder's turn begins with a hold."""
        return False

    def _finish(self, lead: Sequence[Line]) -> None:
        circle = self.circle
        if lead and any(seat in circle.latest.view.outcome.credited for seat in circle.own):
            self._emit(Sound("win"))
        self._emit(questions.last_menu(circle, lead, self._tally, self.company.endings))

    # News

    def _heard(self, heard: Heard) -> None:
        teller = self._teller
        teller.notices += heard.notices
        for news in heard.news:
            self._note(news)
            if Do.END in self._effects:
                return
        if isinstance(self.phase, Voting):
            self._ask_voter(heard.unanswered)
            return
        if isinstance(self.phase, Sending) and not self._keeps_sending(self.phase, heard):
            self.phase = Waiting(self.phase.holder)
        before = len(self._effects)
        if stands(self.phase) or isinstance(self.phase, Sending):
            self._interject()
        else:
            self._tell_news(heard)
        refused = any(isinstance(effect, Refuse | Submit) for effect in self._effects)
        if heard.unanswered and len(self._effects) == before and not refused:
            self._restate()

    def _tell_news(self, heard: Heard) -> None:
        circle, waited = self.circle, isinstance(self.phase, Waiting) and not heard.unanswered
        thinking = [news.seat for news in heard.news[-1:] if isinstance(news, Thinking)]
        self._advance(impatient=heard.impatient or bool(thinking))
        if isinstance(self.phase, Turn) and waited and circle.latest.mover != self.phase.holder:
            self._emit(Sound("turn"))
        elif thinking and isinstance(self.phase, Waiting):
            self._emit(Tell([self._say("play-thinking", who=Person(thinking[0]))]))

    def _interject(self) -> None:
        """Notices while something stands. Step by step each gets its own hold later, chat aside."""
        teller, phase = self._teller, self.phase
        if isinstance(phase, Out):
            return
        waiting = []
        if self.circle.words.settings.step_by_step and isinstance(phase, Held | HandOver):
            waiting = [line for line in teller.notices if not line.alone]
            teller.notices = [line for line in teller.notices if line.alone]
        if lines := teller.take_lead(phase.holder):
            quiet = isinstance(phase, Over | Sending)
            self._emit(Tell(lines, None if quiet else teller.prompt(phase)))
        teller.notices = waiting

    def _restate(self) -> None:
        if isinstance(self.phase, Sending):
            self._emit(Tell([self._say("play-sent")]))
        else:
            self._emit(Do.REPEAT if stands(self.phase) else self._teller.reminder(self.phase))

    def _keeps_sending(self, phase: Sending, heard: Heard) -> bool:
        if heard.pending:
            return True
        latest = self.circle.latest
        made = any(isinstance(news, Moved) for news in heard.news) and latest.mover == phase.holder
        if made and phase.then and phase.then[0] in latest.view.moves:
            self.phase = Sending(phase.holder, phase.then[1:])
            self._emit(Submit(phase.holder, phase.then[0], self._stamp))
            return True
        return False

    def _note(self, news: News) -> None:
        circle, teller = self.circle, self._teller
        match news:
            case Moved(stamp, updates):
                self._stamp = stamp
                circle.add(updates)
            case Rewound(stamp, seat, number):
                self._stamp = stamp
                circle.rewind(number)
                teller.sounded = number
                teller.forget_recent()
                teller.lead.append(self._say("play-undone", who=Person(seat)))
                self._enter(self._put_down(Waiting(self.phase.holder)))
            case UndoAsked(seat, voters, question):
                self._undo_asked(seat, [voter for voter in voters if voter in circle.own], question)
            case UndoClosed(question):
                if isinstance(self.phase, Voting) and self.phase.question == question:
                    teller.lead.append(
                        self._say("play-undo-closed", asker=Person(self.phase.asker))
                    )
                    self._end_vote(self.phase)
                    self._emit(Do.GUARD)
            case UndoRefused(reason):
                line = questions.undo_refusal(circle, reason)
                if reason in ("declined", "overtaken") or self.phase == Waiting(None):
                    teller.lead.append(line)
                else:
                    self._emit(Refuse(line))
            case Limited(limitation):
                teller.notices += circle.words.prose(f"{circle.game.texts}-bot-{limitation}")
            case Closed(why):
                self._enter(Waiting(self.phase.holder))
                self._emit(
                    Farewell([*teller.last_words(self.phase.holder), *circle.words.fault(why)]),
                    Do.END,
                )

    # Undo

    def _put_down(self, phase: Phase) -> Phase:
        """Where the keyboard is about to change hands, secrets go as at any hand-over."""
        if not self.circle.shared:
            return phase
        self._teller.forget_recent()
        self._emit(Do.ERASE)
        return voting.put_down(phase)

    def _undo_asked(self, asker: int, voters: Sequence[int], question: int) -> None:
        if voters:
            before = self.phase.then if isinstance(self.phase, Voting) else self.phase
            self._enter(Waiting(self.phase.holder))
            self.phase = Voting(question, asker, tuple(voters), self._put_down(before))
        elif asker in self.circle.own:
            self._teller.lead.append(self._say("play-undo-asked"))

    def _ask_voter(self, again: bool) -> None:
        assert isinstance(self.phase, Voting)
        if not self.phase.asked:
            self.phase = replace(self.phase, asked=True)
            self._emit(questions.undo_question(self.circle, self.phase))
        elif again:
            self._emit(Do.REPEAT)

    def _vote(self, phase: Voting, agree: bool) -> None:
        following, vote = voting.answered(phase, agree)
        if following:
            self._enter(following)
        else:
            self._end_vote(phase)
        self._emit(vote)

    def _end_vote(self, phase: Voting) -> None:
        lead = self._teller.take_lead(phase.holder) if isinstance(phase.then, Held) else []
        following, effects = voting.ended(phase, lead)
        self._enter(following)
        self._emit(*effects)

    # Keys

    def _pressed(self, pressed: Pressed) -> None:
        key, phase = pressed.key, self.phase
        action = next((b.action for b in self.bindings() if key.folded in b.keys), None)
        if action is Action.SKIP and (pressed.reading.more_below or not isinstance(phase, Held)):
            action = Action.READ
        if key.name == keys.ROUTE or shortcut_for(key, self.circle.narrator):
            action = Action.MOVE
        match action:
            case Action.MOVE if pressed.hasty and isinstance(phase, Turn | HandOver):
                self._restate()
            case Action.MOVE if key.name == keys.ENTER and isinstance(phase, Held):
                self._go_on(phase.then)
            case Action.MOVE if key.name == keys.ENTER and isinstance(phase, HandOver):
                if self.privacy is Privacy.BRAILLE_ONLY:
                    self._emit(OpenMenu.BRAILLE_CHECK)
                else:
                    self._take_over(phase)
            case Action.MOVE:
                self._emit(
                    PickMove(key) if isinstance(phase, Turn) else self._teller.refusal(self.phase)
                )
            case Action.HINT:
                self._emit(
                    OpenMenu.HINT if isinstance(phase, Turn) else self._teller.refusal(self.phase)
                )
            case Action.QUERY:
                self._emit(self.query(key.folded, pressed.reading))
            case Action.UNDO:
                self._ask_undo()
            case Action.SKIP:
                assert isinstance(phase, Held)
                out = isinstance(phase.then, Out)
                self._go_on(
                    Out(phase.holder, Pace.SKIPPING) if out else Waiting(phase.holder, True)
                )
            case Action.VERBOSITY | Action.HELP | Action.PAUSE:
                self._emit(OpenMenu[action.name])
            case _ if key.folded in (*keys.ARROWS, *keys.JUMPS, REPEAT):
                self._emit(Read(key))
            case _ if command := command_for(key, self.company.commands):
                self._emit(command)
            case _:
                way_on = "play-way-enter" if isinstance(phase, Held | HandOver) else "play-way-help"
                self._emit(Refuse(wrong_key(self.circle.words, key, self._say(way_on))))

    def _take_over(self, phase: HandOver) -> None:
        self.circle.hand_to(phase.to)
        self._go_on(Waiting(phase.to))

    def _submit(self, play: Play) -> None:
        if not isinstance(self.phase, Turn):
            self._emit(self._teller.refusal(self.phase))
            return
        seat = self.circle.reader.view.to_move
        self._teller.forget_recent()
        self.phase = Sending(seat, play.then)
        self._emit(Submit(seat, play.move, self._stamp))

    def _ask_undo(self) -> None:
        reader = self.circle.reader
        # Where several share one perspective, it is whoever of them moved last.
        movers = [update.mover for update in reader.log if update.mover in reader.seats]
        seat = movers[-1] if movers else reader.view.seat
        if isinstance(self.phase, Sending):
            self._emit(self._teller.refusal(self.phase))
        elif seat is None or seat not in self.circle.own:
            self._emit(Refuse(self._say("play-only-listening")))
        else:
            self._emit(RequestUndo(seat))

    def _chose(self, value: object) -> None:
        phase = self.phase
        match value:
            case Decision.AGREE | Decision.DECLINE if isinstance(phase, Voting):
                self._vote(phase, value is Decision.AGREE)
            case Pace():
                self._go_on(Out(phase.holder, value))
            case Decision.TAKE_OVER | Decision.REVEAL if isinstance(phase, HandOver):
                if value is Decision.REVEAL:
                    self._teller.privacy = Privacy.SHARED
                    self._emit(Do.REVEAL)
                self._take_over(phase)
            case Decision.RESIGN:
                seat = self.circle.reader.view.seat
                self._teller.forget_recent()
                self._enter(Waiting(phase.holder))
                self._emit(GiveUp(seat))
            case Decision.REMATCH | Command() if isinstance(phase, Over):
                self.phase = Over(phase.holder, ready=True)
                self._emit(value if isinstance(value, Command) else Do.REMATCH)
            case Decision.REVIEW:
                self._emit(OpenMenu.REVIEW)
            case Decision.LEAVE:
                self._emit(Do.LEAVE)
