"""Turns what the host sends into the news of a local table, trusting none of it."""

import re
from typing import Any

import msgspec
from msgspec.structs import replace

from accessible_games.dialogue.names import name_problem, printable, tidy_name
from accessible_games.engine.rules import LISTENER, Interim, Resigned, View
from accessible_games.games.registry import GAMES, levels_of, load_game
from accessible_games.network import limits
from accessible_games.network.messages import GameMessage, Logged, Malformed, Opening, Roster
from accessible_games.storage.checks import fits
from accessible_games.storage.club import Standings
from accessible_games.table.news import (
    Moved,
    News,
    Rewound,
    Seated,
    Thinking,
    UndoAsked,
    UndoClosed,
    Update,
    applied,
)

_MESSAGE_PART = re.compile("[a-z-]{1,40}")
_GAME_ID = re.compile("[0-9a-f]{0,16}")
_DATE = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}")


class Validator:
    """It keeps the game as far as this guest may know it, to check each change against."""

    def __init__(self, member: str) -> None:
        self.stamp = 0
        self.game: Seated | None = None
        """With all changes applied."""
        self._member = member
        self._opening: Opening | None = None
        """While its steps are still arriving."""
        self._arriving: list[Update] = []
        self._asked = 0
        """The latest question about undo that was passed on."""
        self._voting = False

    def interrupt(self) -> None:
        """After a cut, the host sends a half-received game again from its start."""
        self._opening = None

    def drop_game(self) -> UndoClosed | None:
        """It will go on only when it is told afresh. So a question about undo is closed."""
        self.game = None
        return self._close_question(UndoClosed(self._asked, "overtaken"))

    def take(self, message: GameMessage) -> News | None:
        """The news that a message completes, if any, or `Malformed`."""
        if self._opening:
            return self._collect(self._opening, message)
        if isinstance(message, Opening):
            self._opening = replace(message, seated=self._checked_start(message.seated))
            self._arriving = []
            return None
        if isinstance(message, UndoClosed):
            return self._close_question(message)
        if self.game is None or isinstance(message, Logged):
            raise Malformed("news outside a game")
        game, steps = self.game, len(self.game.logs[0])
        match message:
            case Moved(_, updates):
                _require(len(updates) == 1 and steps < limits.LONGEST_GAME, "too many steps")
                update = self._checked(updates[0], steps, game)
                return self._advance(game, replace(message, updates=(update,)))
            case Rewound(_, seat, number):
                _require(_seats_exist(game, seat) and 0 <= number < steps - 1, "no such undo")
                return self._advance(game, message)
            case UndoAsked(seat, voters, question):
                _require(_seats_exist(game, seat, *voters), "a question from nobody")
                if question <= self._asked:  # An open one is sent again after a cut.
                    return None
                self._asked, self._voting = question, self._own_seat(game) in voters
            case Thinking(seat):
                _require(_seats_exist(game, seat), "nobody thinks")
        return message

    def _advance(self, game: Seated, change: Moved | Rewound) -> News:
        _require(change.stamp == game.stamp + 1, "a state is missing or repeated")
        self.game, self.stamp = applied(game, change), change.stamp
        return change

    def _close_question(self, closed: UndoClosed) -> UndoClosed | None:
        """After a cut the host repeats its latest, which may be an earlier or a later one."""
        check_reason(closed.reason)
        if not self._voting or closed.question < self._asked:
            return None
        self._voting = False
        return closed if closed.question == self._asked else UndoClosed(self._asked, "overtaken")

    def _checked_start(self, seated: Seated) -> Seated:
        _require(seated.game in GAMES and bool(_GAME_ID.fullmatch(seated.game_id)), "no such game")
        _require(self.stamp < seated.stamp < 2**53 and not seated.logs, "an old game")
        game = load_game(seated.game)
        players = tuple(replace(p, name=tidy_name(printable(p.name))) for p in seated.players)
        _require(len(players) in game.rules.seats, "the number of seats")
        names = [player.name for player in players]
        for seat, player in enumerate(players):
            _require(not name_problem(player.name, names[:seat]), "a name")
            _require(not player.level or player.level in levels_of(seated.game), "a level")
        wins, draws = seated.tally.wins, seated.tally.draws
        counts = all(0 <= count <= limits.LARGEST_NUMBER for count in (*wins, draws))
        _require(len(wins) == len(players) and counts, "the tally")
        _require(len(seated.strengths) in (0, len(players)), "strengths for no seat")
        return replace(seated, players=players, braille_secrets=False)

    def _collect(self, opening: Opening, message: GameMessage) -> Seated | None:
        if not isinstance(message, Logged):
            raise Malformed("a game that breaks off")
        self._arriving.append(self._checked(message.update, len(self._arriving), opening.seated))
        if len(self._arriving) < opening.steps:
            return None
        self._opening = None
        self.game = replace(opening.seated, logs=(tuple(self._arriving),))
        self.stamp = self.game.stamp
        return self.game

    def _checked(self, raw: Update, number: int, game: Seated) -> Update:
        event_type = load_game(game.game).rules.event_type | Resigned
        events = tuple(_converted(event, event_type) for event in raw.events)
        view = self._checked_view(raw.view, game)
        interims = tuple(Interim(i.told, self._checked_view(i.view, game)) for i in raw.interims)
        resigned = (event.seat for event in events if isinstance(event, Resigned))
        _require(_seats_exist(game, raw.mover, *resigned), "no such seat")
        _require(raw.number == number and (raw.mover is None) == (number == 0), "out of order")
        _require(bool(view.moves) == (view.to_move == view.seat), "moves out of turn")
        _require(bool(events), "a step without events")
        for interim in interims:
            within = 0 < interim.told < len(events)
            _require(within and not (interim.view.outcome or interim.view.moves), "no interim")
        return Update(number, raw.mover, events, view, interims, raw.stood_in)

    def _checked_view(self, raw: Any, game: Seated) -> View:
        view: View = _converted(raw, load_game(game.game).rules.view_type)
        _require(view.seats == len(game.players) and _seats_exist(game, view.to_move), "no seat")
        _require(view.seat == self._own_seat(game), "another seat's view")
        _require((view.to_move is None) == (view.outcome is not None), "neither running nor over")
        _require(not view.outcome or fits(view.outcome, view.seats), "no such seat")
        return view

    def _own_seat(self, game: Seated) -> int:
        seats = (seat for seat, player in enumerate(game.players) if player.member == self._member)
        return next(seats, LISTENER)


def check_reason(reason: str) -> None:
    """It will become part of a text's id."""
    _require(bool(_MESSAGE_PART.fullmatch(reason)), "no such reason")


def check_roster(roster: Roster) -> Roster:
    _require(_harmless(msgspec.to_builtins(roster)), "a name that is no text")
    _require(roster.game in ("", *GAMES), "no such game")
    return roster


def check_standings(standings: Standings) -> Standings:
    _require(_harmless(msgspec.to_builtins(standings)), "a text or number out of bounds")
    _require(bool(standings.table and _DATE.fullmatch(standings.evening)), "no name or no date")
    for rankings in (standings.tonight, standings.ever):
        _require(len(rankings) <= len(GAMES) + 1, "too many rankings")
        for ranking in rankings:
            _require(ranking.game in ("", *GAMES), "no such game")
            _require(0 < len(ranking.rows) <= limits.NAMES, "too many names, or none")
    return standings


def _converted(raw: Any, kind: Any) -> Any:
    _require(_harmless(raw), "a text or number out of bounds")
    try:
        return msgspec.convert(raw, kind)
    except msgspec.ValidationError as error:
        raise Malformed(str(error)) from error


def _seats_exist(game: Seated, *seats: int | None) -> bool:
    return all(seat is None or 0 <= seat < len(game.players) for seat in seats)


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
