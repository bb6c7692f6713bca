import pytest
from msgspec.structs import replace

from accessible_games import IllegalMove, new_match
from accessible_games.games.lineup import Setup
from accessible_games.table.news import Moved, Rewound, Seated, UndoAsked, UndoRefused
from accessible_games.table.table import StaleMove, Table
from tests.support.desk import players


class Spy:
    """A party and a journal that write to one list, so that their order shows."""

    def __init__(self, log):
        self.log = log
        self.heard = []

    def hear(self, news):
        self.heard.append(news)
        self.log.append(news)

    def save(self, sitting):
        self.log.append(sitting)

    def close(self):
        pass


def table_for(name, seats, **options):
    log = []
    setup = Setup(name, players(*"ABCDEF"[:seats]), options)
    table = Table.set_up(setup, lambda: Spy(log), seed=3)
    parties = [Spy(log) for _ in range(seats)]
    table.start(parties)
    return table, parties, log


def move(table, choice=0):
    table.play(table.match.to_move, table.match.legal_moves()[choice], table.stamp)


def test_a_move_is_stored_before_anyone_hears_of_it():
    table, _, log = table_for("vier-gewinnt", 2)
    log.clear()
    move(table)
    assert log[0].record.steps == table.match.steps
    assert [type(news) for news in log[1:]] == [Moved, Moved]


def test_a_seed_deals_as_in_the_python_api():
    assert table_for("domino", 3)[0].match.state == new_match("domino", 3, seed=3).state


def test_each_party_hears_only_its_own_seat():
    table, parties, _ = table_for("domino", 3)
    while not table.match.outcome:
        move(table)
    for seat, party in enumerate(parties):
        updates = [*party.heard[0].logs[0], *(u for news in party.heard[1:] for u in news.updates)]
        assert {update.view.seat for update in updates} == {seat}
        audiences = {event.audience for update in updates for event in update.events} - {None}
        assert audiences and all(seat in audience for audience in audiences)


def test_stale_repeated_and_foreign_moves_are_refused_even_after_undo():
    table, _, _ = table_for("vier-gewinnt", 2)
    stamp = table.stamp
    with pytest.raises(IllegalMove, match="seat 1 is not to move"):
        table.play(1, "4", stamp)
    table.play(0, "4", stamp)
    table.ask_undo(0)
    table.answer_undo(1, agree=True)
    with pytest.raises(StaleMove):
        table.play(0, "4", stamp)
    assert table.match.number == 0


def test_undo_needs_every_other_person_and_is_overtaken_by_a_move():
    table, (asker, second, _), _ = table_for("skull", 3)
    move(table)
    table.ask_undo(0)
    assert second.heard[-1] == UndoAsked(0, (1, 2))
    table.answer_undo(0, agree=True)
    table.answer_undo(1, agree=True)
    assert table.undo_asked == UndoAsked(0, (2,))
    move(table)
    table.answer_undo(2, agree=True)
    assert (asker.heard[-1], table.match.number) == (UndoRefused("overtaken"), 2)
    table.ask_undo(0)
    table.answer_undo(2, agree=True)
    table.answer_undo(1, agree=True)
    assert second.heard[-1] == Rewound(table.stamp, 0, 0)


def test_a_fall_cannot_be_dodged():
    table, parties, _ = table_for("wackelturm", 2)
    while not table.match.outcome:
        move(table, -1)
    (loser,) = table.match.losers
    table.ask_undo(loser)
    assert parties[loser].heard[-1] == UndoRefused("fall")


def test_a_rematch_rotates_the_seats_with_their_wins_and_keeps_the_options():
    table, parties, _ = table_for("domino", 3, rounds=1)
    before = table.sitting
    table.rematch()
    assert table.sitting == before, "a running game has no rematch"
    while not table.match.outcome:
        move(table)
    winners = {before.players[seat] for seat in table.match.winners}
    table.rematch()
    seated = parties[1].heard[-1]
    assert isinstance(seated, Seated)
    assert seated.logs[0][0].view.seat == 0
    assert {p for p, wins in zip(seated.players, seated.tally.wins, strict=True) if wins} == winners
    assert replace(table.sitting.record, chance=()) == replace(before.record, chance=())
