"""A guest trusts nothing that the host sends."""

import msgspec
import pytest
from msgspec.structs import replace

from accessible_games.games.lineup import Kind, Player
from accessible_games.games.registry import GAMES, new_match
from accessible_games.games.sitting import Tally
from accessible_games.network import limits
from accessible_games.network.messages import (
    Company,
    FromHost,
    Happened,
    Malformed,
    Member,
    Notice,
    Opening,
    Pondering,
    Said,
    Step,
    Undone,
    UndoQuestion,
    decode,
    encode,
)
from accessible_games.network.mirror import Mirror
from accessible_games.table.news import Closed
from accessible_games.table.table import log_of
from tests.network.tables import room, until

OPENING = Opening(1, (Player("Anna"), Player("Ben", Kind.GUEST)), Tally((0, 0)), 1)


def over_the_wire(mirror, *messages):
    return [mirror.take(decode(encode(message), FromHost)) for message in messages]


def first_steps():
    match = new_match("vier-gewinnt")
    match.play("4")
    return [Step(stamp, update) for stamp, update in enumerate(log_of(match, 1), 1)]


START, MOVE = first_steps()


def with_update(**changes):
    return replace(MOVE, update=replace(MOVE.update, **changes))


def with_view(**changes):
    return with_update(view=msgspec.to_builtins(MOVE.update.view) | changes)


@pytest.mark.parametrize("game", GAMES)
def test_every_view_and_event_arrives_as_it_was_sent(game):
    match = new_match(game, seed=3)
    while match.to_move is not None:
        moves = match.legal_moves()
        match.play(moves[match.number % len(moves)])
    log = log_of(match, 1)
    players = tuple(Player(name) for name in ("Anna", "Ben", "Eva")[: match.seats])
    opening = Opening(1, players, Tally((0,) * match.seats), len(log))
    news = over_the_wire(Mirror(game, "Ben"), opening, *(Step(1, update) for update in log))
    assert news[-1].logs == (log,) and not any(news[:-1])


@pytest.mark.parametrize(
    "opening",
    [
        replace(OPENING, players=OPENING.players[1:]),
        replace(OPENING, players=(Player("Anna"), Player("Eva"))),
        replace(OPENING, players=(Player("ben"), Player("Ben"))),
        replace(OPENING, players=(Player("\x1b"), Player("Ben"))),
        replace(OPENING, players=(Player("x" * 21), Player("Ben"))),
        replace(OPENING, players=(Player("Max", Kind.COMPUTER, "\x1b[2J"), Player("Ben"))),
        replace(OPENING, tally=Tally((0,))),
        replace(OPENING, tally=Tally((0, -1))),
        replace(OPENING, steps=0),
        replace(OPENING, steps=limits.LONGEST_GAME + 1),
        START,
    ],
)
def test_an_impossible_opening_is_malformed(opening):
    with pytest.raises(Malformed):
        over_the_wire(Mirror("vier-gewinnt", "Ben"), opening)


@pytest.mark.parametrize(
    "message",
    [
        START,
        replace(MOVE, stamp=3),
        with_update(number=2),
        with_update(mover=2),
        with_update(mover=None),
        with_update(events=()),
        with_update(events=({"type": "Exploded"},)),
        with_update(events=({"type": "Resigned", "seat": 7},)),
        with_update(view=None),
        with_view(seat=0, moves=[]),
        with_view(seats=3),
        with_view(to_move=-1, moves=[]),
        with_view(to_move=None, moves=[]),
        with_view(moves=[]),
        with_view(to_move=None, moves=[], outcome={"winners": [5], "losers": [], "reason": ""}),
        with_view(history="4\x1b[2J"),
        with_view(preset=10**30),
        with_view(columns="none"),
        Undone(2, 0, 0),
        UndoQuestion(0, (2,), 1),
        Pondering(2),
    ],
)
def test_an_impossible_step_is_malformed(message):
    mirror = Mirror("vier-gewinnt", "Ben")
    over_the_wire(mirror, OPENING, START)
    with pytest.raises(Malformed):
        over_the_wire(mirror, message)
    assert over_the_wire(mirror, with_view())[0].updates == (MOVE.update,)


def test_a_game_that_a_cut_broke_off_leaves_no_trace():
    mirror = Mirror("vier-gewinnt", "Ben")
    over_the_wire(
        mirror, OPENING, START, replace(OPENING, stamp=5, steps=2), replace(START, stamp=5)
    )
    mirror.interrupt()
    assert (mirror.stamp, mirror.log) == (1, [START.update])


async def test_names_and_chat_from_the_host_lose_their_control_characters():
    async with room() as r:
        ben = await r.join("Ben")
        r.host.places[0].send(
            Company((Member("A\x1bnna", "host"),)),
            Notice(1, Said("A\x07nna", "eins\r\n\x9bzwei")),
            Notice(2, Happened("E\x00va", "left")),
        )
        await until(lambda: ben.talk == [Said("Anna", "eins zwei"), Happened("Eva", "left")])
        assert ben.link.members == (Member("Anna", "host"),)


@pytest.mark.parametrize(
    "message",
    [with_view(seats=3), Notice(1, Said("Anna", "x" * limits.HOST_MESSAGE_BYTES))],
    ids=["impossible", "oversized"],
)
async def test_nonsense_from_the_host_closes_the_table(message):
    async with room() as r:
        ben = await r.join("Ben")
        r.host.places[0].send(message)
        await until(lambda: ben.heard(Closed))
        assert ben.heard(Closed)[0].why.message == "net-nonsense"
