"""The one place where moves are made: check, play, store, and only then tell."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from functools import partial
from itertools import count
from random import Random
from typing import Any, Self

from msgspec.structs import replace

from accessible_games.engine.match import Match
from accessible_games.engine.rules import LISTENER, Bot, IllegalMove, Outcome, with_seat
from accessible_games.games.ladder import ADAPTIVE, START
from accessible_games.games.lineup import Kind, Player, Setup, rotated
from accessible_games.games.rating import seated_strengths
from accessible_games.games.registry import DEFAULT_LEVEL, GAMES, load_game, new_bot
from accessible_games.games.sitting import Sitting, Tally, Venue
from accessible_games.storage.journal import Journal
from accessible_games.storage.practice import is_practice
from accessible_games.table.announcer import Announcer
from accessible_games.table.news import (
    Moved,
    News,
    Party,
    Rewound,
    Seated,
    UndoAsked,
    UndoClosed,
    UndoReason,
    UndoRefused,
    Update,
)
from accessible_games.table.thinking import Computer


class StaleMove(IllegalMove):
    """The move was meant for an earlier state of the table."""


def log_of(
    match: Match,
    seat: int,
    start: int = 0,
    outcome: Outcome | None = None,
    stood_in: Collection[int] = (),
) -> tuple[Update, ...]:
    """The steps of a match from `start` on, as one seat or a `LISTENER` knows them.

    `outcome` and `stood_in` are the sitting's.
    """
    movers = (None, *(step.seat for step in match.steps))
    view = match.public_view if seat == LISTENER else partial(match.view, seat)
    log = [
        Update(
            n, movers[n], match.events(seat, n), view(n), match.interims(seat, n), n - 1 in stood_in
        )
        for n in range(start, match.number + 1)
    ]
    if outcome:
        log[-1] = replace(log[-1], view=replace(log[-1].view, outcome=outcome))
    return tuple(log)


class Table:
    """A game and its rematches. It lives on the event loop.

    Its state changes at once. The parties hear of each change when it is stored, in order.
    """

    def __init__(
        self,
        sitting: Sitting,
        journal: Journal,
        new_journal: Callable[[], Journal],
        seed: int | None = None,
    ) -> None:
        """Take up a game where it stands. `new_journal` is for further games."""
        self.game = load_game(sitting.record.game)
        self._seeds = Random(seed)
        self.match = Match.replay(self.game.rules, sitting.record, self._seed())
        self.sitting = replace(sitting, tally=replace(sitting.tally, practice=is_practice(sitting)))
        self.started = False
        self.stamp = 0
        self.since = 0
        """The stamp from which this game has only moved forward."""
        self._journal = journal
        self._new_journal = new_journal
        self._announcer = Announcer()
        self._parties: tuple[Party | None, ...] = (None,) * len(sitting.players)
        self._listeners: list[Party] = []
        self._computers: dict[int, Computer] = {}
        self._announced = 0
        """The latest stamp that the parties have heard."""
        self._own_move = 0
        """The stamp of the latest move from this keyboard."""
        self._questions = count(1)
        self._undo: UndoAsked | None = None
        self._agreed: set[int] = set()

    @classmethod
    def set_up(
        cls, setup: Setup, new_journal: Callable[[], Journal], seed: int | None = None
    ) -> Self:
        match, sitting = _new_game(setup, seed)
        table = cls(sitting, new_journal(), new_journal, seed)
        table.match = match  # So a seed deals here as it does in `new_match`, in every round.
        return table

    # Who is at the table

    def follow(self, previous: "Table") -> None:
        """Before the start: count on from a table that the same parties have heard."""
        self.stamp = self._announced = previous.stamp
        self._questions = previous._questions

    def start(self, parties: Sequence[Party | None], listeners: Sequence[Party] = ()) -> None:
        """Store the game, seat a party at each seat that has one, and let computers begin.

        A party among the `listeners` listens whenever it has no seat.
        """
        self._parties, self._listeners = tuple(parties), list(listeners)
        self.started, self.since = True, self.stamp + 1
        self._rate_players()
        self._commit(self._seated)
        for seat, player in enumerate(self.sitting.players):
            if player.kind is Kind.COMPUTER or seat in self.match.resigned:
                self.delegate(seat)

    def add_listener(self, party: Party) -> None:
        """To a table that has started."""
        self._listeners.append(party)
        self._send(party, self._seated(party))

    def remove(self, party: Party) -> None:
        """It hears no more."""
        self._listeners = [other for other in self._listeners if other is not party]
        self._parties = tuple(None if other is party else other for other in self._parties)

    def hand_over(self, seat: int, player: Player, party: Party | None) -> None:
        """Give a seat with its secrets to someone else, who inherits neither wins nor moves."""
        if player.name.casefold() != self.sitting.players[seat].name.casefold():
            earlier = {n for n, step in enumerate(self.match.steps) if step.seat == seat}
            foreign = set() if player.kind is Kind.COMPUTER else earlier
            self._note_stood_in(*{*self.sitting.stood_in} - earlier, *foreign)
            tally = replace(self.sitting.tally, wins=with_seat(self.sitting.tally.wins, seat, 0))
            self.sitting = replace(self.sitting, tally=tally)
        self._parties = with_seat(self._parties, seat, party)
        self._dismiss(seat)
        self._reseat(seat, player)
        if self.started and player.kind is Kind.COMPUTER:
            self.delegate(seat)

    def rename(self, seat: int, name: str) -> None:
        self._reseat(seat, replace(self.sitting.players[seat], name=name))

    def note_venue(self, venue: Venue) -> None:
        self.sitting = replace(self.sitting, venue=venue)
        if self.started:
            self._journal.save_soon(self.sitting)

    def delegate(self, seat: int, bot: Bot[Any] | None = None) -> None:
        """Let a computer play a seat, at most until this game ends. Its party still listens."""
        self._dismiss(seat)
        make = (lambda: bot) if bot else partial(self._new_bot, seat, self._seed())
        self._computers[seat] = Computer(make, partial(self._play, seat), self._tell)
        if self._announced == self.stamp:
            self._computers[seat].consider(self.match.view(seat), self.stamp)
        if self._undo:
            self.answer_undo(seat, True, self._undo.question)

    def reclaim(self, seat: int) -> None:
        """Give a delegated seat back to its player, unless they have resigned."""
        if seat not in self.match.resigned:
            self._dismiss(seat)

    def is_delegated(self, seat: int) -> bool:
        return seat in self._computers

    @property
    def undecided(self) -> set[int]:
        """The seats whose vote on an undo is missing."""
        return set(self._undo.voters) - self._agreed if self._undo else set()

    @property
    def game_id(self) -> str:
        return self._journal.id

    @property
    def setup(self) -> Setup:
        """For another game like this one. A given position does not carry over."""
        sitting = self.sitting
        options = {o.name: sitting.record.options[o.name] for o in self.game.options}
        return Setup(sitting.record.game, sitting.players, options, 0, sitting.braille_secrets)

    # The link

    @property
    def busy(self) -> bool:
        return self._announced != self.stamp or self.match.to_move in self._computers

    @property
    def pending(self) -> bool:
        return self._announced < self._own_move

    def play(self, seat: int, move: str, stamp: int) -> None:
        """Make a person's move, or raise `IllegalMove` and change nothing."""
        if seat in self._computers:
            raise IllegalMove(f"a computer plays seat {seat}")
        self._make_move(seat, move, stamp)
        if self.sitting.players[seat].kind is Kind.PERSON:
            self._own_move = self.stamp + 1
        self._commit(self._moved, "overtaken")

    def resign(self, seat: int) -> None:
        """Too late once the game is over, and then nothing happens."""
        if self.match.outcome or seat in self.match.resigned:
            return
        self.match.resign(seat)
        self._commit(self._moved, "overtaken")
        if not self.match.outcome:
            self.delegate(seat)

    def ask_undo(self, seat: int) -> None:
        self._close_undo("overtaken")
        people = (other for other in range(self.match.seats) if other not in self._computers)
        voters = tuple(other for other in people if other != seat)
        if reason := self._undo_obstacle(seat):
            self._send(self._parties[seat], UndoRefused(reason))
        elif voters:
            self._undo, self._agreed = UndoAsked(seat, voters, next(self._questions)), set()
            self._tell(self._undo)
        else:
            self._rewind(seat)

    def answer_undo(self, seat: int, agree: bool, question: int) -> None:
        asked = self._undo
        if asked is None or question != asked.question:
            return
        if seat not in asked.voters or seat in self._agreed:
            return
        self._agreed.add(seat)
        # Computers have played on meanwhile, so the obstacles are looked at again.
        reason = self._undo_obstacle(asked.seat) if agree else "declined"
        if reason:
            self._close_undo(reason)
        elif len(self._agreed) == len(asked.voters):
            self._rewind(asked.seat)

    def note_hint(self) -> None:
        if not self.sitting.hinted:
            self.sitting = replace(self.sitting, hinted=True)
            self._journal.save_soon(self.sitting)

    def rematch(self, venue: Venue | None = None) -> None:
        """Once a game is over: the next one, begun by the next player."""
        if not self.match.outcome:
            return
        tally = self.sitting.tally.after(self.sitting.outcome)
        tally = Tally(rotated(tally.wins, 1), tally.draws)
        self._close_undo("overtaken")
        self._dismiss_all()
        self._journal.close()
        self._journal = self._new_journal()
        self.match, sitting = _new_game(replace(self.setup, starter=1), self._seed())
        self.sitting = replace(sitting, tally=tally, venue=venue)
        self.start(rotated(self._parties, 1), self._listeners)

    # Waiting for the journal

    def after_news(self, action: Callable[[], None]) -> None:
        """Call it once all that has happened so far is stored and told."""
        self._announcer.then(action)

    async def announced(self) -> None:
        """Wait until all that has happened is stored and told."""
        while self._announced != self.stamp:
            told = asyncio.Event()
            self.after_news(told.set)
            await told.wait()

    def close(self) -> None:
        """A save under way goes on, and closing the archive waits for it."""
        self._dismiss_all()
        self._close_undo("overtaken")
        self._announcer.close()
        self._journal.close()

    # Changes

    def _play(self, seat: int, move: str, stamp: int) -> None:
        """A computer's move, which leaves a question about undo open."""
        self._make_move(seat, move, stamp)
        if self.sitting.players[seat].kind is not Kind.COMPUTER:
            self._note_stood_in(*self.sitting.stood_in, self.match.number - 1)
        self._commit(self._moved)

    def _note_stood_in(self, *steps: int) -> None:
        self.sitting = replace(self.sitting, stood_in=tuple(sorted(set(steps))))

    def _make_move(self, seat: int, move: str, stamp: int) -> None:
        if stamp != self.stamp:
            raise StaleMove(f"the table is at {self.stamp}, not {stamp}")
        if seat != self.match.to_move:
            raise IllegalMove(f"seat {seat} is not to move")
        self.match.play(move)

    def _undo_obstacle(self, seat: int) -> UndoReason | None:
        number = self.match.before_last_move(seat)
        if number is None or seat in self._computers:
            return "nothing"
        return self.match.barrier(seat, number)

    def _close_undo(self, reason: UndoReason) -> None:
        asked, self._undo = self._undo, None
        if asked is None:
            return
        for party in dict.fromkeys(self._parties[seat] for seat in asked.voters):
            self._send(party, UndoClosed(asked.question, reason))
        if reason != "settled":
            self._send(self._parties[asked.seat], UndoRefused(reason))

    def _rewind(self, seat: int) -> None:
        number = self.match.before_last_move(seat)
        assert number is not None
        self.match.rewind(number)
        self.sitting = replace(self.sitting, undone=True)
        self._note_stood_in(*(step for step in self.sitting.stood_in if step < number))
        self.since = self.stamp + 1
        self._commit(lambda _: Rewound(self.stamp, seat, number), "settled")

    def _reseat(self, seat: int, player: Player) -> None:
        """Once the game has started, everyone is seated afresh."""
        self.sitting = replace(self.sitting, players=with_seat(self.sitting.players, seat, player))
        if self.started:
            self._rate_players()
            self._commit(self._seated, "overtaken")

    def _rate_players(self) -> None:
        """Once for a game, if anyone's strength matters to another. The next news waits for it."""
        game, players = self.sitting.record.game, self.sitting.players
        people = {seat: p.name for seat, p in enumerate(players) if p.kind is not Kind.COMPUTER}
        needed = len(people) > 1 and not self.match.number
        if self.sitting.strengths or not (needed or any(p.level == ADAPTIVE for p in players)):
            return
        found = self._journal.strengths_soon(game, list(people.values()))

        def note() -> None:
            by_seat = dict(zip(people, found.result(), strict=True))
            strengths = seated_strengths(GAMES[game].ladder, players, by_seat)
            self.sitting = replace(self.sitting, strengths=strengths)

        self._announcer.wait_for(found)
        self._announcer.then(note)

    def _new_bot(self, seat: int, seed: int) -> Bot[Any]:
        sitting = self.sitting
        level = sitting.players[seat].level or DEFAULT_LEVEL
        strength = sitting.strengths[seat] if sitting.strengths else START
        return new_bot(sitting.record.game, level, Random(seed), strength)

    # Storing and telling

    def _commit(self, news_for: Callable[[Party], News], closing: UndoReason = "") -> None:
        """Give the new state its stamp, store it, and then tell everyone.

        `closing` is why an open question about undo ends with this change, if it does.
        """
        self.stamp += 1
        for computer in self._computers.values():
            computer.stop()
        sitting = replace(self.sitting, record=self.match.record)
        self.sitting = replace(sitting, outcome=sitting.judged(self.match.outcome))
        self._announcer.wait_for(self._journal.save_soon(self.sitting))
        if closing:
            self._close_undo(closing)
        news = {party: news_for(party) for party in self._everyone()}
        self._announcer.then(partial(self._announce, self.stamp, news))

    def _announce(self, stamp: int, news: dict[Party, News]) -> None:
        self._announced = stamp
        for party, item in news.items():
            if isinstance(item, Seated):  # Made before the strengths had come from the disk.
                item = replace(item, strengths=self.sitting.strengths)
            party.hear(item)
        # Computers wait for the journal too, so a slow disk cannot pile up saves.
        seat = self.match.to_move
        if stamp == self.stamp and seat is not None and seat in self._computers:
            self._computers[seat].consider(self.match.view(seat), stamp)

    def _seated(self, party: Party) -> Seated:
        sitting = self.sitting
        return Seated(
            self.stamp,
            sitting.record.game,
            sitting.players,
            sitting.tally,
            self._logs(party, 0),
            sitting.braille_secrets,
            self.game_id,
            sitting.undone,
            sitting.hinted,
        )

    def _moved(self, party: Party) -> Moved:
        updates = tuple(log[0] for log in self._logs(party, self.match.number))
        return Moved(self.stamp, updates, self.sitting.hinted)

    def _logs(self, party: Party, start: int) -> tuple[tuple[Update, ...], ...]:
        seats = [seat for seat, holder in enumerate(self._parties) if holder is party] or [LISTENER]
        outcome, stood_in = self.sitting.outcome, self.sitting.stood_in
        return tuple(log_of(self.match, seat, start, outcome, stood_in) for seat in seats)

    def _everyone(self) -> list[Party]:
        return list(dict.fromkeys(party for party in (*self._parties, *self._listeners) if party))

    def _tell(self, news: News) -> None:
        for party in self._everyone():
            self._send(party, news)

    def _send(self, party: Party | None, news: News) -> None:
        if party:
            self._announcer.then(partial(party.hear, news))

    def _dismiss(self, seat: int) -> None:
        if computer := self._computers.pop(seat, None):
            computer.stop()

    def _dismiss_all(self) -> None:
        for seat in list(self._computers):
            self._dismiss(seat)

    def _seed(self) -> int:
        return self._seeds.getrandbits(64)


def _new_game(setup: Setup, seed: int | None) -> tuple[Match, Sitting]:
    seats = len(setup.players)
    starter = Random(seed).randrange(seats) if setup.starter is None else setup.starter
    match = Match(load_game(setup.game).rules, seats, setup.options, seed)
    players = rotated(setup.players, starter)
    tally = Tally((0,) * seats)
    return match, Sitting(match.record, players, tally, braille_secrets=setup.braille_secrets)
