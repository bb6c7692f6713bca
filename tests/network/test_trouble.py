"""Real programs, with a bad line or a bad guest between them."""

import asyncio
import re
from random import Random

import pytest
from msgspec.structs import replace

from accessible_games.games.connect_four.rules import Dropped
from accessible_games.network import limits
from accessible_games.network.guest.handshake import come_back, join
from accessible_games.network.guest.routes import Direct
from accessible_games.network.messages import MakeMove, Notice, Refused, Request
from accessible_games.table.news import Moved
from accessible_games.table.table import log_of
from tests.network.cable import Cable
from tests.network.programs import DRAWN_GAME, Evening, enter_code, see
from tests.network.tables import newcomer, next_of, room, until_hung_up

pytestmark = pytest.mark.slow

BAD_MESSAGES = [
    b"no JSON",
    b"\xff\xfe",
    b'{"type":"Request"}',
    b"[" * 1000 + b"]" * 1000,
    b" " * (limits.GUEST_MESSAGE_BYTES + 1),
    b" " * 2**20,
]


def felt_cuts(guests):
    for guest in guests:
        guest.read()
    return sum(guest.text.count("Getrennt. Ich verbinde neu.") for guest in guests)


async def test_fifty_cuts_at_random_moments_lose_and_double_no_move(tmp_path):
    random = Random(50)
    with Evening(tmp_path) as evening:
        evening.open("tisch", "vier-gewinnt", "--spieler", "gast,gast")
        async with Cable(evening.address) as one, Cable(evening.address) as other:
            cables = [one, other]
            guests = [evening.arrive("Ben", one.address), evening.arrive("Eva", other.address)]
            for guest, cable in zip(guests, cables, strict=True):
                cable.delay = lambda: random.uniform(0, 0.004)
                enter_code(guest, evening.code)
                await see(guest, "Du sitzt am Tisch")
            for number, column in enumerate(DRAWN_GAME):
                for guest in guests:
                    await see(guest, "Das Brett ist leer.")
                    await see(guest, "Reihe", number)
                guests[number % 2].send(column)
                # The mover's line first, then either: in flight, at rest or while reconnecting.
                for cable in (cables[number % 2], random.choice(cables), random.choice(cables)):
                    await asyncio.sleep(random.expovariate(100))
                    cable.cut()
                while felt_cuts(guests) < min(50, 1.5 * number):
                    await asyncio.sleep(random.expovariate(10))
                    random.choice(cables).cut()
                evening.host.read()
            for guest in guests:
                await see(guest, "Unentschieden.")

        assert felt_cuts(guests) >= 50
        assert "".join(step.move for step in evening.match().steps) == DRAWN_GAME
        for guest in guests:
            assert "".join(re.findall(r"Spalte (\d),? Reihe", guest.text)) == DRAWN_GAME
            assert "Zu spät" not in guest.text


async def test_the_game_goes_on_through_every_refusal(tmp_path):
    with Evening(tmp_path) as evening:
        host = evening.open("tisch", "wackelturm", "--spieler", "Anna,gast,gast", "--zufall", "2")
        code = evening.code.replace(" ", "")
        ben = evening.arrive("Ben")
        enter_code(ben, f"{(int(code) + 1) % 10**6:06}")
        ben.wait_for("Falscher Code")
        enter_code(ben, code)
        ben.wait_for("Ein Gast fehlt noch.")
        channel, _, ticket = await join([Direct(evening.address)], code, newcomer("Eva"))
        host.wait_for("Dein Zug")

        async with Cable(evening.address, own_certificate=True) as cable:
            udo = evening.arrive("Udo", cable.address)
            enter_code(udo, code)
            await see(udo, "Falscher Code")
            assert b"Anna" not in cable.seen["down"]
            del evening.programs["Udo"]

        channel.send(Request(1, 1, MakeMove(0, "tap 1 m")))
        assert (await next_of(channel, Notice)).item == Refused(1, "seat")
        for count, message in enumerate(BAD_MESSAGES, 1):
            channel._connection.protocol.send_binary(message)
            channel._connection.send_data()
            await until_hung_up(channel)
            await see(ben, "Eva ist offline.", count)
            channel.abort()
            if count < len(BAD_MESSAGES):
                channel = (await come_back(ticket)).channel
        assert evening.match().number == 0

        host.press("g", "Gäste")
        host.choose("Computer spielt für Eva")
        evening.play_to_the_end(Random(2))
        assert {step.seat for step in evening.match().steps} == {0, 1, 2}
        assert "Getrennt" not in ben.text and "Traceback" not in host.text


async def test_a_step_that_no_narrator_can_tell_ends_the_game_politely(tmp_path):
    event = Dropped(seat=9, column=0, row=0)
    async with room() as r:
        with Evening(tmp_path) as evening:
            ben = evening.arrive("Ben", r.address)
            enter_code(ben, r.host.gate.code)
            await see(ben, "Anna ist dran.")
            r.table.match.play("4")
            update = replace(log_of(r.table.match, 1)[1], events=(event,))
            r.place("Ben").send(Moved(2, (update,)))
            await see(ben, "lässt sich nicht ansagen.")
            ben.wait_for("Die Verbindung ist beendet.")
            await asyncio.sleep(1)  # The menu came unasked, and at first only repeats itself.
            ben.press("1", "Hauptmenü")
            assert "Traceback" not in ben.text
