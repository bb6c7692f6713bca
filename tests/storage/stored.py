"""Games to store, and archives whose reports can be read as a player would."""

import sqlite3
from contextlib import closing
from random import Random

from accessible_games import new_match
from accessible_games.dialogue.texts import Texts
from accessible_games.engine.match import Match
from accessible_games.games.lineup import Kind, Player
from accessible_games.games.registry import load_game
from accessible_games.games.sitting import Sitting, Tally
from accessible_games.storage.archive import Archive
from accessible_games.storage.ledger import Ledger
from accessible_games.table.table import log_of

ANNA, BEN = Player("Anna"), Player("Ben")
FIRST_SEAT_WINS, SECOND_SEAT_WINS = "1212121", "12123232"


def computer(level="mittel", name="Eva"):
    return Player(name, Kind.COMPUTER, level)


def sitting_of(match, players=None, **marks):
    players = players or (ANNA, BEN, *map(Player, "CDEF"))[: match.seats]
    marks.setdefault("tally", Tally((0,) * match.seats))
    return Sitting(match.record, players, outcome=match.outcome, **marks)


def four(moves, players=None, **marks):
    match = new_match("vier-gewinnt")
    for move in moves:
        match.play(move)
    return sitting_of(match, players, **marks)


def played(game, seed, moves=10_000, seats=None, **options):
    """A match after so many random moves, or at its end."""
    match, random = new_match(game, seats, seed, **options), Random(seed)
    while match.number < moves and not match.outcome:
        match.play(random.choice(match.legal_moves()))
    return match


class Reports(list):
    """Takes faults, and formats each at once, so that a missing value fails the test."""

    text = ""

    def __call__(self, fault):
        self.append(fault.message)
        self.text += Texts().format(fault.message, fault.values) + "\n"


class Copy(Archive):
    """The archive of one running copy of the program."""

    def __init__(self, folder):
        self.reports = Reports()
        super().__init__(folder, self.reports)

    def wait(self):
        """Until all earlier calls have taken effect."""
        self._worker.now(lambda: None)

    def store(self, *sittings):
        for sitting in sittings:
            with closing(self.new_journal()) as journal:
                journal.save_soon(sitting).result()
        self.wait()

    def waiting(self):
        return [self.load(summary.id) for summary in self.unfinished()]

    def keep_as_guest(self, sitting, seat, origin="0123456789abcdef", **marks):
        """As the guest in `seat` would, who is told the players as the host has them."""
        match = Match.replay(load_game(sitting.record.game).rules, sitting.record)
        game, log = sitting.record.game, log_of(match, seat, stood_in=sitting.stood_in)
        marks = {name: getattr(sitting, name) for name in ("undone", "hinted", "strengths")} | marks
        self.keep_guest_game(origin, game, sitting.players, sitting.tally, log, **marks)
        self.wait()


def figures_of(games):
    ledger = Ledger()
    ledger.add((str(number), game) for number, game in enumerate(games))
    return ledger.figures


def store(folder, *sittings):
    with closing(Copy(folder)) as archive:
        archive.store(*sittings)
        assert not archive.reports


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / "spiele.sqlite3")) as connection, connection:
        return connection.execute(statement, values).fetchall()
