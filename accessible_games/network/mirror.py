"""Turns what the host sends into the news of a local table, trusting none of it."""

from collections.abc import Sequence
from typing import Any

import msgspec

from accessible_games.dialogue.names import name_problem, printable, tidy_name
from accessible_games.engine.rules import Resigned, View
from accessible_games.games.lineup import Player
from accessible_games.games.registry import load_game
from accessible_games.network import limits
from accessible_games.network.messages import (
    GameMessage,
    Malformed,
    Opening,
    Pondering,
    Step,
    Undone,
    UndoQuestion,
)
from accessible_games.table.news import (
    Moved,
    News,
    Rewound,
    Seated,
    Thinking,
    UndoAsked,
    UndoClosed,
    Update,
)


class Mirror:
    """A guest's copy of the game, as far as their seat may know it."""

    def __init__(self, game: str, name: str) -> None:
        self.game = load_game(game)
        self.stamp = 0
        self.players: tuple[Player, ...] = ()
        self.log: list[Update] = []
        self._name = name
        self._opening: Opening | None = None
        """While its steps are still arriving."""
        self._arriving: list[Update] = []

    def interrupt(self) -> None:
        """After a cut, the host sends a half-received game again from its start."""
        self._opening = None

    def take(self, message: GameMessage) -> News | None:
        """The news that a message completes, or `Malformed`."""
        if isinstance(message, Opening):
            self._open(message)
            return None
        if self._opening:
            return self._collect(self._opening, message)
        _require(bool(self.log), "news before the game")
        match message:
            case Step(stamp, raw):
                _require(len(self.log) < limits.LONGEST_GAME, "an endless game")
                update = self._checked(raw, len(self.log), self.players)
                self._advance(stamp)
                self.log.append(update)
                return Moved(stamp, (update,))
            case Undone(stamp, seat, number):
                _require(_seats_exist(self.players, seat) and number < len(self.log) - 1, "undo")
                self._advance(stamp)
                del self.log[number + 1 :]
                return Rewound(stamp, seat, number)
            case UndoQuestion(seat, voters, question):
                _require(_seats_exist(self.players, seat, *voters), "a question from nobody")
                return UndoAsked(seat, voters, question)
            case UndoClosed():
                return message
            case Pondering(seat):
                _require(_seats_exist(self.players, seat), "nobody thinks")
                return Thinking(seat)

    def _advance(self, stamp: int) -> None:
        _require(stamp == self.stamp + 1, "a state is missing or repeated")
        self.stamp = stamp

    def _open(self, opening: Opening) -> None:
        players = tuple(
            Player(tidy_name(printable(player.name)), player.kind, player.level)
            for player in opening.players
        )
        names = [player.name for player in players]
        _require(len(players) in self.game.rules.seats, "the number of seats")
        _require(self._name in names, "no seat for this guest")
        for seat, player in enumerate(players):
            _require(not name_problem(player.name, names[:seat]), "a name")
            _require(not player.level or player.level in self.game.bots, "a level")
        wins, draws = opening.tally.wins, opening.tally.draws
        counts = all(0 <= count <= limits.LARGEST_NUMBER for count in (*wins, draws))
        _require(len(wins) == len(players) and counts, "the tally")
        self._opening = msgspec.structs.replace(opening, players=players)
        self._arriving = []

    def _collect(self, opening: Opening, message: GameMessage) -> Seated | None:
        if not isinstance(message, Step) or message.stamp != opening.stamp:
            raise Malformed("a game that breaks off")
        self._arriving.append(self._checked(message.update, len(self._arriving), opening.players))
        if len(self._arriving) < opening.steps:
            return None
        self._opening = None
        self.stamp, self.players, self.log = opening.stamp, opening.players, self._arriving
        game = self.game.rules.name
        return Seated(self.stamp, game, self.players, opening.tally, (tuple(self.log),))

    def _checked(self, raw: Update, number: int, players: Sequence[Player]) -> Update:
        rules = self.game.rules
        _require(_harmless([raw.events, raw.view]), "a text or number out of bounds")
        try:
            events = tuple(msgspec.convert(e, rules.event_type | Resigned) for e in raw.events)
            view: View = msgspec.convert(raw.view, rules.view_type)
        except msgspec.ValidationError as error:
            raise Malformed(str(error)) from error
        ending = (*view.outcome.winners, *view.outcome.losers) if view.outcome else ()
        resigned = (event.seat for event in events if isinstance(event, Resigned))
        named = (view.seat, view.to_move, raw.mover, *ending, *resigned)
        _require(view.seats == len(players) and _seats_exist(players, *named), "no such seat")
        _require(players[view.seat].name == self._name, "another seat's view")
        _require(raw.number == number and (raw.mover is None) == (number == 0), "out of order")
        _require((view.to_move is None) == (view.outcome is not None), "neither running nor over")
        _require(bool(view.moves) == (view.to_move == view.seat), "moves out of turn")
        _require(bool(events), "a step without events")
        return Update(number, raw.mover, events, view)


def _seats_exist(players: Sequence[Player], *seats: int | None) -> bool:
    return all(seat is None or 0 <= seat < len(players) for seat in seats)


def _harmless(value: Any) -> bool:
    """Whether a narrator can print each text in it and count to each number."""
    if isinstance(value, list | tuple):
        return all(map(_harmless, value))
    if isinstance(value, dict):
        return all(map(_harmless, value.items()))
    if isinstance(value, str):
        return len(value) <= limits.LONGEST_WORD and value.isprintable()
    return value is None or abs(value) <= limits.LARGEST_NUMBER


def _require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise Malformed(otherwise)
