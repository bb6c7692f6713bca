"""The one place where moves are made: check, play, store, and only then tell."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any, Self

from msgspec.structs import replace

from accessible_games.engine.match import Match
from accessible_games.engine.rules import Bot, IllegalMove
from accessible_games.games.lineup import Kind, Setup, rotated
from accessible_games.games.registry import DEFAULT_LEVEL, load_game
from accessible_games.games.sitting import Sitting, Tally
from accessible_games.storage.journal import Journal
from accessible_games.table.news import (
    Moved,
    News,
    Party,
    Rewound,
    Seated,
    UndoAsked,
    UndoReason,
    UndoRefused,
    Update,
)
from accessible_games.table.thinking import Computer


class StaleMove(IllegalMove):
    """The move was meant for an earlier state of the table."""


def log_of(match: Match, seat: int, start: int = 0) -> tuple[Update, ...]:
    """The steps of a match from `start` on, as one seat knows them."""
    movers = (None, *(step.seat for step in match.steps))
    return tuple(
        Update(number, movers[number], match.events(seat, number), match.view(seat, number))
        for number in range(start, match.number + 1)
    )


class Table:
    """A series of games between the same players. It lives on the event loop."""

    def __init__(
        self,
        sitting: Sitting,
        journal: Journal,
        new_journal: Callable[[], Journal],
        seed: int | None = None,
    ) -> None:
        """Take up a game where it stands. `new_journal` is for rematches."""
        self.game = load_game(sitting.record.game)
        self._seeds = Random(seed)
        self.match = Match.replay(self.game.rules, sitting.record, self._seed())
        self.sitting = sitting
        self.stamp = 0
        self._journal = journal
        self._new_journal = new_journal
        self._parties: tuple[Party | None, ...] = (None,) * len(sitting.players)
        self._computers: dict[int, Computer] = {}
        self._undo: tuple[int, set[int]] | None = None
        """Who asks to undo, and who has yet to agree."""

    @classmethod
    def set_up(
        cls, setup: Setup, new_journal: Callable[[], Journal], seed: int | None = None
    ) -> Self:
        seats = len(setup.players)
        starter = Random(seed).randrange(seats) if setup.starter is None else setup.starter
        match = Match(load_game(setup.game).rules, seats, setup.options, seed)
        sitting = Sitting(
            match.record,
            rotated(setup.players, starter),
            Tally((0,) * seats),
            braille_secrets=setup.braille_secrets,
        )
        table = cls(sitting, new_journal(), new_journal, seed)
        table.match = match  # So a seed deals here as it does in `new_match`, in every round.
        return table

    def start(self, parties: Sequence[Party | None]) -> None:
        """Store the game, seat a party at each seat that has one, and let computers begin."""
        self._parties = tuple(parties)
        self._commit()
        self._seat_listeners()
        for seat, player in enumerate(self.sitting.players):
            if player.kind is Kind.COMPUTER or seat in self.match.resigned:
                self.delegate(seat)

    def seats_of(self, party: Party) -> tuple[int, ...]:
        return tuple(seat for seat, holder in enumerate(self._parties) if holder is party)

    def seated(self, party: Party) -> Seated:
        """The whole game so far, as `party` may know it."""
        return self._seated(self.seats_of(party))

    def rename(self, seat: int, name: str) -> None:
        """Once the game has started, everyone is seated afresh under the new name."""
        players = list(self.sitting.players)
        players[seat] = replace(players[seat], name=name)
        self.sitting = replace(self.sitting, players=tuple(players))
        if self.stamp:
            self._commit()
            self._seat_listeners()
            self._seat_computers()

    def delegate(self, seat: int, bot: Bot[Any] | None = None) -> None:
        """Let a computer play a seat, at most until this game ends. Its party still listens."""
        self._dismiss(seat)
        level = self.sitting.players[seat].level or DEFAULT_LEVEL
        bot = bot or self.game.bots[level](Random(self._seed()))
        self._computers[seat] = Computer(bot, partial(self._play, seat), self._tell)
        self._computers[seat].hear(self._seated((seat,), self.match.number))
        self.answer_undo(seat, agree=True)

    def reclaim(self, seat: int) -> None:
        """Give a delegated seat back to its player, unless they have resigned."""
        if seat not in self.match.resigned:
            self._dismiss(seat)

    def is_delegated(self, seat: int) -> bool:
        return seat in self._computers

    @property
    def busy(self) -> bool:
        return self.match.to_move in self._computers

    @property
    def undo_asked(self) -> UndoAsked | None:
        """The open question, with the seats that have yet to agree."""
        return UndoAsked(self._undo[0], tuple(sorted(self._undo[1]))) if self._undo else None

    def play(self, seat: int, move: str, stamp: int) -> None:
        """Make a person's move, or raise `IllegalMove` and change nothing."""
        if seat in self._computers:
            raise IllegalMove(f"a computer plays seat {seat}")
        self._play(seat, move, stamp)
        self._refuse_undo("overtaken")

    def resign(self, seat: int) -> None:
        """Too late once the game is over, and then nothing happens."""
        if self.match.outcome or seat in self.match.resigned:
            return
        self.match.resign(seat)
        self._announce_step()
        self._refuse_undo("overtaken")
        if not self.match.outcome:
            self.delegate(seat)

    def ask_undo(self, seat: int) -> None:
        self._refuse_undo("overtaken")
        voters = {other for other in range(self.match.seats) if other not in self._computers}
        self._undo = seat, voters - {seat}
        if reason := self._undo_obstacle(seat):
            self._refuse_undo(reason)
        elif (question := self.undo_asked) and question.voters:
            self._tell(question)
        else:
            self._rewind(seat)

    def answer_undo(self, seat: int, agree: bool) -> None:
        if self._undo is None or seat not in self._undo[1]:
            return
        asker, voters = self._undo
        voters.remove(seat)
        # Computers have played on meanwhile, so the obstacles are looked at again.
        if reason := self._undo_obstacle(asker) if agree else "declined":
            self._refuse_undo(reason)
        elif not voters:
            self._rewind(asker)

    def note_hint(self) -> None:
        if not self.sitting.hinted:
            self.sitting = replace(self.sitting, hinted=True)
            self._journal.save(self.sitting)

    def rematch(self) -> None:
        """Once a game is over: the next one, begun by the next player."""
        if not self.match.outcome:
            return
        self.close()
        before = self.sitting
        # Only what the set-up menu offers carries over; a given position does not.
        options = {o.name: before.record.options[o.name] for o in self.game.all_options}
        self.match = Match(self.game.rules, self.match.seats, options, self._seed())
        tally = before.tally.after(before.outcome)
        self.sitting = Sitting(
            self.match.record,
            rotated(before.players, 1),
            Tally(rotated(tally.wins, 1), tally.draws),
            braille_secrets=before.braille_secrets,
        )
        self._journal = self._new_journal()
        self.start(rotated(self._parties, 1))

    def close(self) -> None:
        for seat in list(self._computers):
            self._dismiss(seat)
        self._undo = None
        self._journal.close()

    def _play(self, seat: int, move: str, stamp: int) -> None:
        if stamp != self.stamp:
            raise StaleMove(f"the table is at {self.stamp}, not {stamp}")
        if seat != self.match.to_move:
            raise IllegalMove(f"seat {seat} is not to move")
        self.match.play(move)
        self._announce_step()

    def _announce_step(self) -> None:
        self._commit()
        holders = [(party, self.seats_of(party)) for party in self._listeners()]
        holders += [(computer, (seat,)) for seat, computer in self._computers.items()]
        for party, seats in holders:
            updates = (log_of(self.match, seat, self.match.number)[0] for seat in seats)
            party.hear(Moved(self.stamp, tuple(updates)))

    def _undo_obstacle(self, seat: int) -> UndoReason | None:
        number = self.match.before_last_move(seat)
        if number is None or seat in self._computers:
            return "nothing"
        return self.match.barrier(seat, number)

    def _refuse_undo(self, reason: UndoReason) -> None:
        if self._undo is not None:
            party, self._undo = self._parties[self._undo[0]], None
            if party:
                party.hear(UndoRefused(reason))

    def _rewind(self, seat: int) -> None:
        number = self.match.before_last_move(seat)
        assert number is not None
        self._undo = None
        self.match.rewind(number)
        self.sitting = replace(self.sitting, undone=True)
        self._commit()
        self._tell(Rewound(self.stamp, seat, number))
        self._seat_computers()

    def _commit(self) -> None:
        self.stamp += 1
        self.sitting = replace(self.sitting, record=self.match.record, outcome=self.match.outcome)
        self._journal.save(self.sitting)

    def _seated(self, seats: Sequence[int], start: int = 0) -> Seated:
        sitting = self.sitting
        logs = tuple(log_of(self.match, seat, start) for seat in seats)
        return Seated(
            self.stamp,
            sitting.record.game,
            sitting.players,
            sitting.tally,
            logs,
            sitting.braille_secrets,
        )

    def _seat_listeners(self) -> None:
        for party in self._listeners():
            party.hear(self.seated(party))

    def _seat_computers(self) -> None:
        """A thought begun under an older stamp would be refused, so they begin again."""
        for seat, computer in self._computers.items():
            computer.hear(self._seated((seat,), self.match.number))

    def _listeners(self) -> list[Party]:
        return list(dict.fromkeys(party for party in self._parties if party))

    def _tell(self, news: News) -> None:
        for party in self._listeners():
            party.hear(news)

    def _dismiss(self, seat: int) -> None:
        if computer := self._computers.pop(seat, None):
            computer.stop()

    def _seed(self) -> int:
        return self._seeds.getrandbits(64)
