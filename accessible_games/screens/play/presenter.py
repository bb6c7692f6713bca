"""Tells a table's steps to the people at this keyboard, at their pace and each their own."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Any

from accessible_games.dialogue.dialogue import Dialogue
from accessible_games.dialogue.lines import Line, Sound
from accessible_games.dialogue.narrator import Privacy
from accessible_games.dialogue.wording import Person
from accessible_games.engine.rules import Resigned
from accessible_games.games.lineup import Kind
from accessible_games.games.registry import load_game
from accessible_games.screens.play.perspective import Item, Perspective
from accessible_games.screens.play.results import result_line
from accessible_games.table.news import Seated, Update


class Pace(Enum):
    PLAYING = auto()
    FOLLOWING = auto()
    """Everyone here is out, and each turn waits for Enter."""
    SKIPPING = auto()
    """Everyone here is out, and nothing is told until the result."""


class Presenter:
    def __init__(self, dialogue: Dialogue, seated: Seated) -> None:
        self._dialogue = dialogue
        self._display = dialogue.display
        self.game = load_game(seated.game)
        self.players = seated.players
        heard = [log[0].view.seat for log in seated.logs]
        self.own = [seat for seat in heard if self.players[seat].kind is not Kind.COMPUTER]
        you = self.own[0] if len(self.own) == 1 else None
        self.words = dialogue.words.for_table([player.name for player in self.players], you)
        self.narrator = self.game.narrator(self.words)

        self.shared = self.game.rules.has_secrets and len(self.own) > 1
        groups = [[seat] for seat in self.own] if self.shared else [heard]
        self.perspectives = [Perspective(self.narrator, seats) for seats in groups]
        for updates in zip(*seated.logs, strict=True):
            self.add(updates)
        self.active = self.perspectives[0]
        self._display.conceal = self.shared and seated.braille_secrets

        self.pace = Pace.PLAYING
        self.held = False
        self.handing_to: Perspective | None = None
        self.holder_known = not self.shared
        """False until a hand-over has put the keyboard into known hands."""
        self.lead: list[Line] = []
        """Lines to put before the next news."""
        self._sounded = 0
        self._latest: list[Line] = []
        """The last move's line, which gives a prompt such as "Ziehen?" its meaning."""
        self._recent: list[Line] = []
        """The news told since the last hold or move at this keyboard."""

    @property
    def view(self) -> Any:
        return self.active.view

    @property
    def privacy(self) -> Privacy:
        if self._display.conceal:
            return Privacy.BRAILLE_ONLY
        return Privacy.SHARED if self.shared else Privacy.ALONE

    @property
    def waiting(self) -> bool:
        """For Enter."""
        return self.held or self.handing_to is not None

    @property
    def in_transit(self) -> bool:
        """Anyone may have the keyboard now, so it gets no secret and speaks for nobody."""
        return self.handing_to is not None or not (self.holder_known or self.view.outcome)

    @property
    def playing(self) -> list[int]:
        """The seats at this keyboard that are neither out nor given up, as far as told."""
        number = self.active.current.number
        updates = self.active.log[: number + 1]
        resigned = {e.seat for u in updates for e in u.events if isinstance(e, Resigned)}
        out = {p.seats[0] for p in self.perspectives if self.narrator.is_out(p.log[number].view)}
        return [seat for seat in self.own if seat not in resigned | out]

    @property
    def own_turn(self) -> bool:
        view = self.view
        return view.to_move == view.seat and view.seat in self.playing and not self.active.pending

    @property
    def everyone_out(self) -> bool:
        """True once, until `pace` says how to go on."""
        return (
            self.pace is Pace.PLAYING
            and bool(self.own)
            and not (self.view.outcome or self.active.items or self.playing)
        )

    def add(self, updates: Sequence[Update]) -> None:
        for perspective in self.perspectives:
            perspective.add(updates)

    def resume(self) -> None:
        """Go on after the steps so far, and say where things stand."""
        for perspective in self.perspectives:
            perspective.skip_to(len(perspective.log))
        self._sounded = self.active.told
        title = self.words.line(f"common-game-{self.game.rules.name}")
        told = [*self.narrator.score(self.view), *self.active.lines_of(self.active.current)]
        self.lead += [self.words.line("play-resumed", game=title)]
        self.lead += [line for line in told if self.holder_known or not line.secret]

    def rewind(self, seat: int, number: int) -> None:
        for perspective in self.perspectives:
            perspective.rewind(number)
        self._sounded = number + 1
        self.release()
        self.holder_known = not self.shared
        self.lead.append(self.words.line("play-undone", who=Person(seat)))

    def last_words(self) -> list[Line]:
        """What is still untold when the table closes, and the result if there is one."""
        lines = [*self.lead, *(item.line for item in iter(self.active.next_item, None))]
        if lines and self.view.outcome:
            lines.append(result_line(self.words, self.view.outcome))
        return lines

    def hold(self) -> None:
        """Stay on the latest answer until Enter."""
        self.held, self._display.anchor = True, self._display.answer

    def release(self) -> None:
        self.held, self.handing_to, self._display.anchor = False, None, None
        self.forget_recent()

    def forget_recent(self) -> None:
        self._latest, self._recent = [], []

    def take_over(self) -> None:
        """The next player has the keyboard."""
        assert self.handing_to is not None
        self.active, self.holder_known = self.handing_to, True
        self.release()

    def handover_line(self) -> Line:
        assert self.handing_to is not None
        return self.words.line("play-hand-over", who=Person(self.handing_to.seats[0]))

    def prompt(self) -> Line:
        if self.handing_to:
            return self.handover_line()
        if self.held:
            return self.words.line("play-hold")
        if self.pace is Pace.SKIPPING or self.view.outcome:
            return self.words.line("play-skipping")
        return self.narrator.prompt(self.view)

    def restate(self, lines: Sequence[Line] = (), later: bool = False) -> None:
        """Say `lines`, or else the latest news again, and then what is awaited."""
        if self.held and not lines and self._display.anchor:
            self._display.present(self._display.anchor)
        else:
            news = lines or ([] if self.waiting else self._latest)
            self._display.tell(self._display.with_focus(news, self.prompt()), later=later)

    def tell(self, *, later: bool, pause: bool = False) -> bool:
        """Tell what is pending, up to the next hold, in one write. False if nothing was.

        With `pause`, hold before the listener's turn too. The last lines of a game are left
        in `lead`, as are those before everyone here is out, for the menu that follows.
        """
        notices = self._dialogue.take_notices()
        if notices and self.words.settings.step_by_step:
            self._dialogue.notify(notices[1:])
            notices, items, stop = notices[:1], list[Item](), True
        else:
            items, stop = self._collect()
        lines = [*self.lead, *notices, *(item.line for item in items)]
        self.lead = []
        recipient = None if stop else self._recipient()
        if recipient and any(line.secret for line in self._recent + lines):
            stop = True  # The last player reads their secret before it is erased.
        if lines and (stop or (pause and self.own_turn)):
            go_on = self.words.line("play-hold")
            self._display.tell(self._display.with_focus(lines, go_on, True), later=later)
            self.hold()
        elif recipient:
            self._hand_over(recipient, lines)
        elif self.view.outcome or self.everyone_out:
            self.lead = lines
            return False
        elif lines:
            self._tell_with_turn(lines, later, moved=bool(items))
        return bool(lines or recipient)

    def _collect(self) -> tuple[list[Item], bool]:
        """The next lines, and whether they end in a hold."""
        active, items = self.active, []
        if not self.holder_known:
            return [], False
        if self.pace is Pace.SKIPPING and not active.items:
            ended = active.log[-1].view.outcome is not None
            active.skip_to(max(active.told, len(active.log) - ended))
        while not self.everyone_out and (item := active.next_item()):
            items.append(item)
            if item.sound and active.told > self._sounded:
                self._dialogue.outputs.play(item.sound)
            if not active.items:
                self._sounded = max(self._sounded, active.told)
            if self._holds_on(item):
                return items, True
        return items, False

    def _holds_on(self, item: Item) -> bool:
        active = self.active
        if self._display.conceal and item.line.secret:
            return True  # No other line may push it off the display.
        if self.words.settings.step_by_step:
            return not self.own_turn or self._splits(item.line)
        if self.view.outcome:
            return False  # The last menu holds by itself.
        turn_over = not active.items and active.current.mover != self.view.to_move
        return item.hold or (self.pace is Pace.FOLLOWING and turn_over)

    def _splits(self, line: Line) -> bool:
        """Whether the prompt would push this line off the display."""
        return not self._display.can_join(line, self.prompt())

    def _recipient(self) -> Perspective | None:
        """Who must get the keyboard before anything more is told."""
        view, playing = self.view, self.playing
        if not self.shared or view.outcome or not playing:
            return None
        if self.holder_known and (view.to_move == view.seat or view.to_move not in playing):
            return None
        seat = min(playing, key=lambda seat: (seat - view.to_move) % view.seats)
        return next(p for p in self.perspectives if seat in p.seats)

    def _hand_over(self, recipient: Perspective, lines: list[Line]) -> None:
        # What was public a moment ago is printed again, as it may not have been read yet.
        recent = [line for line in self._recent if not line.secret]
        self._display.erase()
        self.handing_to = recipient
        self._display.tell([*recent, *lines, self.handover_line()], spoken_from=len(recent))
        self._display.anchor = self._display.answer

    def _tell_with_turn(self, lines: list[Line], later: bool, moved: bool) -> None:
        view = self.view
        # A computer's move follows at once and speaks for itself.
        by_person = self.players[view.to_move].kind is not Kind.COMPUTER
        awaited = view.to_move in self.playing or (by_person and view.to_move not in self.own)
        prompt = self.prompt() if awaited or not moved else None
        self._display.tell(self._display.with_focus(lines, prompt), later=later)
        self._recent += lines
        if moved or not self._latest:
            self._latest = lines[-1:]
        if moved and later and self.own_turn:
            self._dialogue.outputs.play(Sound("turn"))
