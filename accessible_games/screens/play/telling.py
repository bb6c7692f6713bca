"""Tells what is pending, at the reader's pace, up to the next thing that needs a key."""

from collections.abc import Sequence

from msgspec.structs import replace

from accessible_games.dialogue.focus import held_together, keeps_focus
from accessible_games.dialogue.lines import Line
from accessible_games.dialogue.narrator import Privacy
from accessible_games.dialogue.wording import Person
from accessible_games.screens.play.effects import Do, Effect, Hold, PassOn, Refuse, Remind, Tell
from accessible_games.screens.play.local_players import LocalPlayers
from accessible_games.screens.play.perspective import NewsLine
from accessible_games.screens.play.phases import (
    HandOver,
    Held,
    Out,
    Pace,
    Phase,
    Sending,
    Waiting,
)
from accessible_games.screens.play.queries import recalled
from accessible_games.screens.play.results import result_line
from accessible_games.screens.play.transitions import On, PassTo, Stop, Trigger


def _allowed(lines: Sequence[Line], holder: int | None) -> list[Line]:
    return [line for line in lines if holder is not None or not line.secret]


class NewsTeller:
    def __init__(self, here: LocalPlayers, privacy: Privacy) -> None:
        self.here = here
        self.privacy = privacy
        self.lead: list[Line] = []
        """Lines to put before the next news. The last lines of a game stay here for its menu."""
        self.notices: list[Line] = []
        self.sounded = -1
        """The last step whose sounds were played. The next holder does not hear them again."""
        self._recent: list[Line] = []
        """The news told since the last hold or move at this keyboard."""

    @property
    def own_turn(self) -> bool:
        here, reader = self.here, self.here.reader
        return not (reader.pending or here.ordered) and reader.view.to_move in here.deciders

    def forget_recent(self) -> None:
        self._recent = []

    def take_lead(self, holder: int | None) -> list[Line]:
        notices = [replace(line, notice=True) for line in self.notices]
        lines = _allowed([*self.lead, *notices], holder)
        self.lead, self.notices = [], []
        return lines

    def prompt(self, phase: Phase) -> Line:
        """What is awaited."""
        say, view = self.here.words.line, self.here.reader.view
        if isinstance(phase, HandOver):
            return say("play-hand-over", who=Person(phase.to))
        if isinstance(phase, Held):
            return say("play-hold")
        if view.outcome or (isinstance(phase, Out) and phase.pace is Pace.SKIPPING):
            return say("play-skipping")
        if (stood_in := self._stood_in()) is not None:
            return say("play-stood-in", who=Person(stood_in))
        if view.to_move is not None and self.here.is_away(view.to_move):
            return say("play-away", who=Person(view.to_move))
        prompt = self._games_prompt()
        if prompt.secret and phase.holder is None:
            return say("common-turn", who=Person(view.to_move))
        return prompt

    def reminder(self, phase: Phase) -> Remind:
        """The last move gives a prompt such as "Ziehen?" its meaning."""
        last = self._recent[-1:] if phase.holder is not None else []
        if last and self.here.reader.current.number:
            last = recalled(self.here.words, last[0])
        return Remind(last, self.prompt(phase))

    def refusal(self, phase: Phase) -> Refuse:
        """Why whoever has the keyboard cannot move now."""
        say, to_move = self.here.words.line, self.here.reader.view.to_move
        if isinstance(phase, Held):
            return Refuse(say("play-enter-first"))
        if isinstance(phase, HandOver) or self._stood_in() is not None:
            return Refuse(self.prompt(phase))
        if isinstance(phase, Sending):
            return Refuse(say("play-still-sending"))
        if to_move is None or not self.here.playing:
            return Refuse(say("play-only-listening"))
        return Refuse(say("play-not-your-turn", who=Person(to_move)))

    def last_words(self, holder: int | None) -> list[Line]:
        """What is still untold when the table closes, and the result if there is one."""
        here = self.here
        untold = [item.line for item in iter(here.reader.next_item, None)]
        lines = [*self.take_lead(holder), *untold]
        if untold and (outcome := here.latest.view.outcome):
            lines.append(result_line(self.here.words, outcome))
        return [line for line in lines if not (here.shared and line.secret)]

    def advance(
        self, phase: Waiting | Out, impatient: bool, pause: bool
    ) -> tuple[Trigger | None, list[Effect]]:
        """In one write, and what ends the phase. With `pause`, a turn begins with a hold."""
        if self._notice_is_held():
            notice = self.notices.pop(0)
            lead, self.lead = _allowed(self.lead, phase.holder), []
            return Stop(notice), [Hold([*lead, notice])]
        items, stop = self._collect(phase, impatient)
        news = [item.line for item in items]
        sounds: list[Effect] = [sound for item in items for sound in item.sounds]
        lines = [*self.take_lead(phase.holder), *news]
        recipient = None if stop else self._recipient(phase)
        if recipient is not None and any(line.secret for line in self._recent + lines):
            stop = True  # The last player reads their secret before it is erased.
        if lines and (stop or (pause and self.own_turn)):
            self.forget_recent()
            return Stop(lines[-1]), [*sounds, Hold(lines)]
        if recipient is not None:
            return PassTo(recipient), [*sounds, *self._hand_over(recipient, lines)]
        cause = self._cause(phase)
        if cause in (On.RESULT, Pace.ASKING):
            self.lead = lines
            return cause, sounds
        if not lines:
            return cause, []
        self._recent += news
        speaks_for_itself = news or self._stood_in() is not None
        prompt = self.prompt(phase) if self._is_awaited() or not speaks_for_itself else None
        return cause, [*sounds, Tell(lines, prompt)]

    def _games_prompt(self) -> Line:
        """Only one's own turn may go without saying, and only after a move."""
        here, view = self.here, self.here.reader.view
        prompt = here.narrator.prompt(view)
        bare = prompt.bare or prompt == here.words.line("common-turn", who=Person(view.to_move))
        return replace(prompt, bare=bare and self.own_turn and here.reader.current.number > 0)

    def _stood_in(self) -> int | None:
        """A lone player for whom the computer plays, or else such a mover."""
        seats = self.here.words.you, self.here.reader.view.to_move
        return next(filter(self.here.has_stand_in, seats), None)

    def _notice_is_held(self) -> bool:
        """Step by step, nothing may push a notice off the display. On one's turn nothing would."""
        if not (self.notices and self.here.words.settings.step_by_step):
            return False
        return not (self.own_turn and len(self.notices) == 1 and self.notices[0].alone)

    def _cause(self, phase: Waiting | Out) -> Trigger | None:
        if self.here.latest.view.outcome and not self.here.reader.pending:
            return On.RESULT
        if isinstance(phase, Waiting) and self._everyone_out():
            return Pace.ASKING
        return On.TURN if self.own_turn and phase.holder is not None else None

    def _everyone_out(self) -> bool:
        here = self.here
        if not here.own or here.reader.view.outcome or not here.reader.between_updates:
            return False
        return not here.playing

    def _is_awaited(self) -> bool:
        """Whether to say whose turn it is. A computer's move follows and speaks for itself."""
        here = self.here
        to_move, you = here.reader.view.to_move, here.words.you
        speaks = here.is_computer(to_move) and not here.has_stand_in(you)
        return not (here.reader.pending or here.ordered or speaks)

    def _collect(self, phase: Waiting | Out, impatient: bool) -> tuple[list[NewsLine], bool]:
        """The next lines, and whether they end in a hold."""
        here, reader = self.here, self.here.reader
        if phase.holder is None and here.playing and not here.latest.view.outcome:
            return [], False  # Whoever takes the keyboard will hear it.
        steps = here.tellable(impatient)
        if phase == Out(phase.holder, Pace.FOLLOWING):
            steps = here.next_turn()
        elif isinstance(phase, Out) or phase.hurried:
            return self._skip(phase, steps), False
        items: list[NewsLine] = []
        while self._reads_on(phase) and (item := self._next_item(steps)):
            if phase.holder is None and item.line.secret:
                continue
            while self._reads_on(phase) and (longer := self._with_next(item, steps)):
                item = longer
            items.append(item)
            if self._holds_on(item):
                return items, True
        return items, bool(items) and isinstance(phase, Out) and not reader.view.outcome

    def _reads_on(self, phase: Waiting | Out) -> bool:
        return isinstance(phase, Out) or not self._everyone_out()

    def _with_next(self, item: NewsLine, steps: int) -> NewsLine | None:
        """Step by step each line costs a key, so it takes the next one in where there is room."""
        here = self.here
        if item.hold or item.foreseen or not here.words.settings.step_by_step:
            return None
        go_back, sounded = here.reader.bookmark(), self.sounded
        following = self._next_item(steps)
        line = following and held_together(here.words, item.line, following.line)
        if following and line and not (here.shared and line.secret):
            both = NewsLine(line, item.sounds + following.sounds, following.hold, False)
            # If a hold comes either way, the latest news is better kept beside the prompt.
            if not (self.own_turn and self._holds_on(both) and not self._holds_on(following)):
                return both
        go_back()
        self.sounded = sounded
        return None

    def _next_item(self, steps: int) -> NewsLine | None:
        reader = self.here.reader
        item = reader.next_item(steps, self.here.decided, self.here.news_narrator)
        if item and reader.current.number <= self.sounded:
            item = item._replace(sounds=())
        if item and reader.current.number in self.here.ordered_steps:
            item = item._replace(foreseen=False)
        if reader.between_updates:
            self.sounded = max(self.sounded, reader.current.number)
        return item

    def _skip(self, phase: Waiting | Out, steps: int) -> list[NewsLine]:
        """Only the end: the last step of a game, or the last line before a turn."""
        here, reader = self.here, self.here.reader
        over = here.latest.view.outcome is not None
        arrived = over or (isinstance(phase, Waiting) and steps == len(reader.log))
        if not (reader.pending and arrived):
            if isinstance(phase, Out):
                reader.skip_to(len(reader.log))
            return []
        if reader.current.number < len(reader.log) - 1:
            reader.skip_to(len(reader.log) - 1)
        items = list(iter(lambda: self._next_item(len(reader.log)), None))
        # A hold on a secret would be one more key. K and the history have it.
        hidden = phase.holder is None or self.privacy is Privacy.BRAILLE_ONLY
        items = [item for item in items if not (hidden and item.line.secret)]
        return items if over else items[-1:]

    def _holds_on(self, item: NewsLine) -> bool:
        conceal = self.privacy is Privacy.BRAILLE_ONLY
        if conceal and item.line.secret:
            return True  # No other line may push it off the display.
        if not self.here.words.settings.step_by_step:
            return item.hold and not self.here.reader.current.view.outcome
        if item.hold or not self.own_turn:
            return item.hold or not item.foreseen
        stays = keeps_focus(self.here.words, item.line, self._games_prompt(), conceal)
        return not (item.foreseen or stays)

    def _recipient(self, phase: Waiting | Out) -> int | None:
        """Who must get the keyboard before anything more is told."""
        here = self.here
        view, playing = here.reader.view, here.playing
        if not here.shared or here.latest.view.outcome or not playing:
            return None
        if phase.holder is not None:
            stays = view.to_move == phase.holder or view.to_move not in playing
            if stays or here.reader.pending or here.ordered:
                return None
        return min(playing, key=lambda seat: (seat - view.to_move) % view.seats)

    def _hand_over(self, recipient: int, lines: Sequence[Line]) -> list[Effect]:
        # What was public a moment ago is printed again, as it may not have been read yet.
        known = [line for line in self._recent if not line.secret]
        self.forget_recent()
        return [Do.ERASE, PassOn(known, [*lines, self.prompt(HandOver(recipient))]), Do.GUARD]
