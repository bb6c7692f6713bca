import asyncio
from concurrent.futures import Future

import pytest
from msgspec.structs import replace

from accessible_games import IllegalMove, new_match
from accessible_games.dialogue.loop import run
from accessible_games.engine.rules import LISTENER, Bot
from accessible_games.games.lineup import Kind, Player, Setup
from accessible_games.games.sitting import Tally
from accessible_games.screens.hindsight import in_hindsight
from accessible_games.storage.checks import check_playable
from accessible_games.storage.journal import all_new
from accessible_games.table.news import (
    Moved,
    Rewound,
    Seated,
    UndoAsked,
    UndoClosed,
    UndoRefused,
)
from accessible_games.table.table import StaleMove, Table, log_of
from tests.storage.stored import figures_of
from tests.support.desk import players


class Ear:
    def __init__(self):
        self.heard = []

    def hear(self, news):
        self.heard.append(news)

    @property
    def log(self):
        return (*self.heard[0].logs[0], *(news.updates[0] for news in self.heard[1:]))


class Disk:
    """A journal. While it is `slow`, a save is done only when the test says so."""

    id = "0" * 16
    strengths_soon = staticmethod(all_new)

    def __init__(self):
        self.slow = False
        self.saves = []

    def save_soon(self, sitting):
        self.saves.append((sitting, save := Future()))
        if not self.slow:
            save.set_result(None)
        return save

    async def finish_one(self):
        next(save for _, save in self.saves if not save.done()).set_result(None)
        for _ in range(3):
            await asyncio.sleep(0)

    def close(self):
        pass


def table_for(name, seats, listeners=(), **options):
    disk = Disk()
    setup = Setup(name, players(*"ABCDEF"[:seats]), options)
    table = Table.set_up(setup, lambda: disk, seed=3)
    parties = [Ear() for _ in range(seats)]
    table.start(parties, listeners)
    return table, parties, disk


def move(table, choice=0):
    table.play(table.match.to_move, table.match.legal_moves()[choice], table.stamp)


def finish(table, choice=0):
    while not table.match.outcome:
        move(table, choice)


def test_news_waits_for_its_save_and_keeps_its_order():
    async def scenario():
        table, (anna, ben), disk = table_for("vier-gewinnt", 2)
        disk.slow = True
        move(table), move(table)
        table.ask_undo(1)
        assert [len(sitting.record.steps) for sitting, _ in disk.saves] == [0, 1, 2]
        await asyncio.sleep(0.01)
        assert len(anna.heard) == len(ben.heard) == 1
        await disk.finish_one()
        assert [type(news) for news in anna.heard] == [Seated, Moved]
        assert table.busy and table.pending
        await disk.finish_one()
        assert [type(news) for news in anna.heard] == [Seated, Moved, Moved, UndoAsked]
        assert not (table.busy or table.pending)

    run(scenario())


def test_a_computer_does_not_run_ahead_of_a_slow_disk():
    async def scenario():
        table, (anna, _), disk = table_for("vier-gewinnt", 2)
        disk.slow = True
        table.delegate(1)
        move(table)
        await asyncio.sleep(0.05)
        assert table.match.number == 1
        await disk.finish_one()
        while table.match.number == 1:
            await asyncio.sleep(0.002)
        assert len(anna.heard) == 2 and table.busy and not table.pending
        table.close()

    run(scenario())


def test_a_seed_deals_as_in_the_python_api():
    assert table_for("domino", 3)[0].match.state == new_match("domino", 3, seed=3).state


def test_each_party_hears_only_its_own_seat():
    table, parties, _ = table_for("domino", 3, rounds=1)
    finish(table)
    for seat, party in enumerate(parties):
        assert {update.view.seat for update in party.log} == {seat}
        audiences = {event.audience for update in party.log for event in update.events} - {None}
        assert audiences and all(seat in audience for audience in audiences)


def test_a_listener_hears_the_public_log_whenever_they_come():
    early, late = Ear(), Ear()
    table, _, _ = table_for("domino", 3, [early], rounds=1)
    move(table), move(table)
    table.add_listener(late)
    finish(table)
    assert early.log == late.log == log_of(table.match, LISTENER)
    assert {update.view.seat for update in late.log} == {LISTENER}
    table.remove(late)
    table.rematch()
    assert (type(early.heard[-1]), type(late.heard[-1])) == (Seated, Moved)


def test_stale_repeated_and_foreign_moves_are_refused_even_after_undo():
    table, _, _ = table_for("vier-gewinnt", 2)
    stamp = table.stamp
    with pytest.raises(IllegalMove, match="seat 1 is not to move"):
        table.play(1, "4", stamp)
    table.play(0, "4", stamp)
    table.ask_undo(0)
    table.answer_undo(1, True, 1)
    with pytest.raises(StaleMove):
        table.play(0, "4", stamp)
    assert table.match.number == 0


def test_undo_needs_every_other_person_and_is_overtaken_by_a_move():
    table, (asker, second, third), _ = table_for("skull", 3)
    move(table)
    table.ask_undo(0)
    assert second.heard[-1] == UndoAsked(0, (1, 2), 1)
    for seat in (0, 1, 1):
        table.answer_undo(seat, True, 1)
    move(table)
    table.answer_undo(2, True, 1)
    assert (asker.heard[-2], table.match.number) == (UndoRefused("overtaken"), 2)
    assert third.heard[-2] == UndoClosed(1, "overtaken")
    table.ask_undo(0)
    table.answer_undo(2, True, 2)
    table.answer_undo(1, True, 2)
    assert second.heard[-2:] == [UndoClosed(2, "settled"), Rewound(table.stamp, 0, 0)]


def test_an_answer_counts_only_for_its_own_question():
    table, (asker, second, _), _ = table_for("skull", 3)
    move(table)
    table.ask_undo(0)
    table.answer_undo(1, True, 1)
    table.ask_undo(0)
    assert second.heard[-2:] == [UndoClosed(1, "overtaken"), UndoAsked(0, (1, 2), 2)]
    table.answer_undo(1, True, 1)
    table.answer_undo(1, False, 1)
    table.answer_undo(2, True, 2)
    assert table.match.number == 1 and asker.heard[-1] == UndoAsked(0, (1, 2), 2)
    table.answer_undo(1, False, 2)
    assert second.heard[-1] == UndoClosed(2, "declined")
    assert asker.heard[-1] == UndoRefused("declined")


def test_a_fall_cannot_be_dodged():
    table, parties, _ = table_for("wackelturm", 2)
    finish(table, -1)
    (loser,) = table.match.losers
    table.ask_undo(loser)
    assert parties[loser].heard[-1] == UndoRefused("fall")


def test_a_rematch_rotates_the_seats_with_their_wins_and_keeps_the_options():
    table, parties, _ = table_for("domino", 3, rounds=1)
    before = table.sitting
    table.rematch()
    assert table.sitting == before, "a running game has no rematch"
    finish(table)
    winners = {before.players[seat] for seat in table.match.winners}
    table.rematch()
    seated = parties[1].heard[-1]
    assert isinstance(seated, Seated)
    assert seated.logs[0][0].view.seat == 0
    assert {p for p, wins in zip(seated.players, seated.tally.wins, strict=True) if wins} == winners
    assert replace(table.sitting.record, chance=()) == replace(before.record, chance=())


async def computer_moves(table):
    while table.busy:
        await asyncio.sleep(0.002)


class FirstMove(Bot):
    def think(self, view):
        return view.moves[0]


@pytest.mark.parametrize(
    ("stood_in", "earned"),
    [
        ((), True),
        ((1,), True),
        ((0, 1), True),
        ((0, 1, 2), False),
        ((3,), False),
        ((1, 2, 3), False),
    ],
)
def test_a_win_counts_only_for_whoever_made_its_last_move_and_half_of_all(stood_in, earned):
    async def scenario():
        table, (anna, _), disk = table_for("vier-gewinnt", 2)
        for turn in range(4):
            if turn in stood_in:
                table.delegate(0, FirstMove())
                await computer_moves(table)
                table.reclaim(0)
            else:
                move(table)
            if turn < 3:
                move(table, 1)
        stored = disk.saves[-1][0]
        check_playable(stored)
        assert [step.number // 2 for step in anna.log if step.stood_in] == list(stood_in)
        assert stored.outcome == anna.log[-1].view.outcome and stored.outcome.winners == (0,)
        assert in_hindsight(stored).logs[0][-1].view.outcome == stored.outcome
        assert [row.won for row in figures_of([stored])] == [earned, 0]
        table.rematch()
        assert table.sitting.tally == Tally((0, earned))

    run(scenario())


def test_a_stand_ins_move_that_is_taken_back_costs_nothing():
    async def scenario():
        table, _, _ = table_for("vier-gewinnt", 2)
        table.delegate(0, FirstMove())
        await computer_moves(table)
        table.reclaim(0)
        table.ask_undo(0)
        table.answer_undo(1, True, 1)
        assert (table.match.number, table.sitting.stood_in) == (0, ())

    run(scenario())


def test_a_win_from_a_given_position_stays_out_of_the_tally():
    table, (anna, _), _ = table_for("vier-gewinnt", 2, position="121212")
    move(table)
    assert table.match.winners == (0,)
    assert anna.heard[0].tally.after(table.match.outcome).wins == (0, 0)
    table.rematch()
    assert table.sitting.tally == Tally((0, 0))


def test_a_seat_that_is_handed_over_takes_its_secrets_along_but_not_its_moves_or_wins():
    udo = Ear()
    table, (anna, _), _ = table_for("domino", 2, [udo], rounds=1)
    table.sitting = replace(table.sitting, tally=Tally((2, 1)))
    move(table), move(table)
    table.hand_over(0, Player("Udo"), udo)
    (log,) = udo.heard[-1].logs
    assert [step.stood_in for step in log] == [step.mover == 0 for step in log]
    assert tuple(replace(step, stood_in=False) for step in log) == log_of(table.match, 0)
    assert isinstance(anna.heard[-1], Moved)
    earlier = tuple(n for n, step in enumerate(table.match.steps) if step.seat == 0)
    assert earlier and (table.sitting.stood_in, table.sitting.tally) == (earlier, Tally((0, 1)))


def test_passend_waits_for_a_slow_disk_and_then_everyone_hears_the_strengths(monkeypatch):
    made, found, disk, ears = [], Future(), Disk(), [None, Ear(), Ear()]
    disk.strengths_soon = lambda game, names: made.append((game, names)) or found

    def new_bot(game, level, random, strength):
        made.append((level, strength))
        return FirstMove()

    monkeypatch.setattr("accessible_games.table.table.new_bot", new_bot)

    async def scenario():
        seated = Player("Eva", Kind.COMPUTER, "passend"), Player("Anna"), Player("Udo", Kind.GUEST)
        table = Table.set_up(Setup("domino", seated), lambda: disk, seed=3)
        table.start(ears)
        await asyncio.sleep(0.01)
        assert table.busy and not ears[1].heard and made == [("domino", ["Anna", "Udo"])]
        found.set_result([0.4, 1.0])
        await computer_moves(table)
        assert made[1:] == [("passend", 0.7)]
        strengths = disk.saves[-1][0].strengths
        assert (
            ears[1].heard[0].strengths == ears[2].heard[0].strengths == strengths == (0.7, 0.4, 1)
        )

    run(scenario())
