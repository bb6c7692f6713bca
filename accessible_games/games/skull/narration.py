"""Skull & Roses in the dialogue: what is asked of whom, and where the rest is worded."""

from collections.abc import Sequence
from typing import ClassVar

from accessible_games.dialogue.diagram import Diagram
from accessible_games.dialogue.lines import Announcement, Line
from accessible_games.dialogue.names import shortened
from accessible_games.dialogue.narrator import (
    DIGITS,
    MoveMenu,
    Narrator,
    Privacy,
    Reaction,
    Shortcut,
)
from accessible_games.dialogue.wording import Person
from accessible_games.engine.rules import LISTENER
from accessible_games.games.skull import answers, choices
from accessible_games.games.skull.announcements import announce
from accessible_games.games.skull.events import SkullEvent
from accessible_games.games.skull.phrases import bid_range, face, mover, or_else
from accessible_games.games.skull.rounds import ROSE, SKULL
from accessible_games.games.skull.rules import SkullView

_STUB = 3
"""The letters of a name that leave room for five stacks on the focus line."""


class SkullNarrator(Narrator[SkullView, SkullEvent]):
    shortcuts = (
        Shortcut("r", "skull-key-rose", off_from=Privacy.SHARED),
        Shortcut("x", "skull-key-skull", off_from=Privacy.SHARED),
        Shortcut(DIGITS.replace(choices.PASS_KEY, ""), "skull-key-number"),
        Shortcut(choices.PASS_KEY, "skull-key-pass"),
    )
    query_help: ClassVar = {"b": "skull-key-board", "k": "skull-key-own"}

    def tell(self, event: SkullEvent, view: SkullView) -> Announcement:
        return announce(self.words, event, view)

    def prompt(self, view: SkullView) -> Line:
        if view.to_move != view.seat:
            return self.words.line("common-turn", who=mover(view))
        match asked := _asked(view):
            case "flip":
                return self._which_stack(view)
            case "bid" if view.round.calls[-1].kind == "pass":
                return self._question("skull-prompt-bid-stands", view)
            case "bid":
                bare = self.words.line("skull-prompt-bid-bare")
                return or_else(self._question("skull-prompt-bid", view), bare)
            case _:
                return self._question(f"skull-prompt-{asked}", view)

    def task(self, view: SkullView) -> Sequence[Line]:
        say, round, asked = self.words.line, view.round, _asked(view)
        lines = [self._question(f"skull-task-{asked}", view)]
        if asked == "bid":
            holder = Person(round.challenger)
            lines.append(say("skull-standing", who=holder, bid=round.bid, table=round.table))
        if view.to_move != view.seat:
            return lines
        if asked == "flip":
            return [*lines, self._which_stack(view)]
        if asked in ("lay", "add", "discard"):
            # The card keys are off at a shared keyboard, the only place without a "du".
            key = "skull-how-menu" if self.words.you is None else "skull-how-cards"
            rose, skull = (say("skull-card", face=face(card, view)) for card in (ROSE, SKULL))
            lines.append(say(key, rose=rose, skull=skull))
        if asked in ("add", "open", "bid"):
            lines.append(say("skull-how-bid", bids=bid_range(self.words, view)))
        return lines

    def score(self, view: SkullView) -> Sequence[Line]:
        return answers.score(self.words, view)

    def board(self, view: SkullView) -> Sequence[Sequence[Line]]:
        return answers.board(self.words, view)

    def diagram(self, view: SkullView) -> Diagram:
        return answers.diagram(self.words, view)

    def own(self, view: SkullView) -> Sequence[Line]:
        return answers.own(self.words, view)

    def menu(self, view: SkullView) -> MoveMenu:
        return choices.menu(self.words, view)

    def shortcut(self, keys: str, view: SkullView) -> Reaction:
        return choices.shortcut(self.words, keys, view)

    def is_out(self, view: SkullView) -> bool:
        return view.seat != LISTENER and not view.cards and view.outcome is None

    def _question(self, key: str, view: SkullView) -> Line:
        """A prompt or a task, with all the values that any of them uses."""
        round = view.round
        return self.words.line(
            key,
            who=mover(view),
            bid=round.bid,
            table=round.table,
            bids=bid_range(self.words, view),
            left=round.bid - len(round.shown),
            count=round.owned[round.challenger] if round.bid else 0,
        )

    def _which_stack(self, view: SkullView) -> Line:
        """Each name with its digit, closer together the more there are."""
        say, series = self.words.line, self.words.series
        seats = [seat for seat in view.round.players if view.round.covered(seat)]
        pairs = [say("skull-pair", who=Person(seat), place=seat + 1) for seat in seats]
        ask = [say("skull-prompt-flip", stacks=series(pairs, last)) for last in ("or", "comma")]
        stubs = shortened(self.words.names, _STUB)
        if not all(stubs[seat].isalpha() and len(stubs[seat]) <= _STUB for seat in seats):
            # A digit in a name would run into the stack's.
            digits = series([seat + 1 for seat in seats], "comma")
            return or_else(*ask, say("skull-prompt-flip-digits", keys=digits))
        tight = [say("skull-pair-tight", name=stubs[seat], place=seat + 1) for seat in seats]
        return or_else(*ask, say("skull-prompt-flip-tight", stacks=series(tight, "comma")))


def _asked(view: SkullView) -> str:
    """The phase, or "open" for a player who has no card left to add."""
    empty = view.phase == "add" and not view.round.in_hand(mover(view).seat)
    return "open" if empty else view.phase
