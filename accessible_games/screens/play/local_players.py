"""The people at this keyboard: their seats, and what each of them has been told."""

from collections.abc import Callable, Sequence
from typing import Any

from accessible_games.dialogue.narrator import Narrator
from accessible_games.dialogue.wording import Wording
from accessible_games.engine.rules import LISTENER, Resigned
from accessible_games.games.lineup import Kind
from accessible_games.games.registry import load_game
from accessible_games.screens.play.extras import Extras
from accessible_games.screens.play.perspective import Perspective
from accessible_games.table.news import Seated, Update


class LocalPlayers:
    def __init__(self, words: Wording, seated: Seated, extras: Extras, guided: bool) -> None:
        self._extras, self._guided = extras, guided
        self.game = load_game(seated.game)
        self.game_id = seated.game_id
        self.words = words
        self.own = _own_seats(seated)
        self._seat(seated)
        self.shared = self.game.rules.has_secrets and len(self.own) > 1
        """Whether they keep secrets from each other."""
        groups = [[seat] for seat in self.own] if self.shared else [_heard_seats(seated)]
        self.perspectives = [Perspective(self.narrator, seats) for seats in groups]
        self.reader = self.perspectives[0]
        """Whose news is being told."""
        self._steps: list[Sequence[Update]] = []
        self._resigned: dict[int, int] = {}
        """By seat, the step at which it was given up."""
        self.orders: dict[int, Callable[[Any], str | None]] = {}
        """By seat, what its player has left the program to do."""
        self.ordered: tuple[int, str] | None = None
        """The seat that is to move, and its move, if an order gives one or there is no choice."""
        self.ordered_steps: set[int] = set()
        for updates in zip(*seated.logs, strict=True):
            self.add(updates)

    @property
    def latest(self) -> Update:
        return self.reader.log[-1]

    @property
    def resigned(self) -> list[int]:
        """As far as told."""
        return [seat for seat, step in self._resigned.items() if step <= self.reader.current.number]

    @property
    def playing(self) -> list[int]:
        """Their seats that are neither out nor given up, as far as told."""
        views = (update.view for update in self._steps[self.reader.current.number])
        gone = {*self.resigned, *(view.seat for view in views if self.narrator.is_out(view))}
        return [seat for seat in self.own if seat not in gone]

    @property
    def deciders(self) -> list[int]:
        """The seats for which the reader makes the moves."""
        seats = (seat for seat in self.reader.seats if seat in self.playing)
        return [seat for seat in seats if not self.has_stand_in(seat)]

    @property
    def news_narrator(self) -> Narrator[Any, Any]:
        """What a stand-in plays for a lone player must not sound like their own doing."""
        words, you = self.words, self.words.you
        if you is None or not self.has_stand_in(you):
            return self.narrator
        names = [*words.names[:you], words.text("play-stand-in"), *words.names[you + 1 :]]
        return self.game.narrator(words.for_table(names, None))

    def add(self, updates: Sequence[Update]) -> None:
        self._steps.append(updates)
        for event in updates[0].events:
            if isinstance(event, Resigned):
                self._resigned[event.seat] = updates[0].number
        for perspective in self.perspectives:
            perspective.add(updates)
        if self.ordered and self.ordered[0] == updates[0].mover:
            self.ordered_steps.add(updates[0].number)
        self.ordered = next(filter(None, (self._order_for(each.view) for each in updates)), None)

    def take_up(self, seated: Seated) -> bool:
        """The same game, told afresh with other names or more steps. False for any other."""
        steps, known = list(zip(*seated.logs, strict=True)), list(map(tuple, self._steps))
        same_seats = seated.game_id == self.game_id and _own_seats(seated) == self.own
        if not same_seats or steps[: len(known)] != known:
            return False
        self._seat(seated)
        for perspective in self.perspectives:
            perspective.reword(self.narrator)
        for updates in steps[len(known) :]:
            self.add(updates)
        return True

    def rewind(self, number: int) -> None:
        del self._steps[number + 1 :]
        self.orders, self.ordered, self.ordered_steps = {}, None, set()
        for perspective in self.perspectives:
            perspective.rewind(number)

    def hand_to(self, seat: int) -> None:
        self.reader = next(p for p in self.perspectives if seat in p.seats)

    def is_computer(self, seat: int | None) -> bool:
        if seat is None:
            return False
        kind = self.players[seat].kind
        return kind is Kind.COMPUTER or seat in self._resigned or self.has_stand_in(seat)

    def decided(self, update: Update) -> bool:
        """Whether the reader made this move with a key."""
        return update.mover in self.deciders and update.number not in self.ordered_steps

    def has_stand_in(self, seat: int | None) -> bool:
        return seat is not None and self._extras.stand_in(self.players[seat].name)

    def is_away(self, seat: int) -> bool:
        return seat not in self.own and self._extras.away(self.players[seat].name)

    def tellable(self, impatient: bool) -> int:
        """How many steps may be told by now.

        The computers' moves, and those of an order, wait until a person is to move, so that they
        can be merged. Whoever is `impatient` gets the turns that are complete.
        """
        log = self.reader.log
        if not (self.ordered or self.is_computer(log[-1].view.to_move)):
            return len(log)
        for update in reversed(log):
            given_up = update.number in self._resigned.values()
            turn_over = update.mover != update.view.to_move
            by_itself = self.is_computer(update.mover) or update.number in self.ordered_steps
            if given_up or not by_itself or (impatient and turn_over):
                return update.number + 1
        return 0

    def next_turn(self) -> int:
        """How many steps there are up to the end of the turn that is to be told next."""
        reader = self.reader
        rest = reader.log[reader.current.number + reader.between_updates :]
        ends = (update.number + 1 for update in rest if update.mover != update.view.to_move)
        return next(ends, 0)

    def _order_for(self, view: Any) -> tuple[int, str] | None:
        if not view.moves or self.is_computer(view.seat):
            return None
        order = self.orders.pop(view.seat, None)
        if order and (move := order(view)):
            self.orders[view.seat] = order
            return view.seat, move
        # At a shared keyboard, a hand-over that is left out would tell that there was no choice.
        forces = self.words.settings.forced_moves and not (self.shared or self._guided)
        return (view.seat, view.moves[0]) if forces and len(view.moves) == 1 else None

    def _seat(self, seated: Seated) -> None:
        self.players, self.tally = seated.players, seated.tally
        you = self.own[0] if len(self.own) == 1 else None
        self.words = self.words.for_table([player.name for player in self.players], you)
        self.narrator = self.game.narrator(self.words)


def _heard_seats(seated: Seated) -> list[int]:
    return [log[0].view.seat for log in seated.logs]


def _own_seats(seated: Seated) -> list[int]:
    seats = (seat for seat in _heard_seats(seated) if seat != LISTENER)
    return [seat for seat in seats if seated.players[seat].kind is not Kind.COMPUTER]
