"""Programs that would misunderstand each other must notice, and say who has to update."""

import json
import os
from pathlib import Path

import msgspec
import pytest
from websockets.asyncio.server import serve

from accessible_games.dialogue.addresses import Address
from accessible_games.engine.rules import Resigned
from accessible_games.games.registry import GAMES, load_game
from accessible_games.network import messages
from accessible_games.network.certificate import fresh_identity
from accessible_games.network.guest.handshake import NotAdmitted, join
from accessible_games.network.guest.routes import Direct
from tests.network.tables import LOOPBACK, bare_connection, room, until

RECORDS = Path(__file__).with_name("protocol")
RELEASED_HELLO = '{"type":"Hello","version":1}'
"""All that the first release sends to another version, as host and as guest."""


def shapes(prefix, *types):
    """A line for each struct that can travel, without the prose."""
    _, structs = msgspec.json.schema_components(types)
    for name, struct in sorted(structs.items()):
        shape = {key: value for key, value in struct.items() if key not in ("title", "description")}
        text = json.dumps(shape, separators=(",", ":"))
        yield f"{prefix} {name} {text.replace('#/$defs/', '')}"


def protocol():
    lines = [*shapes("message", messages.Handshake, messages.FromGuest, messages.FromHost)]
    for name in GAMES:
        rules = load_game(name).rules
        lines += shapes(name, rules.view_type, rules.event_type | Resigned)
    return lines


def test_the_protocol_is_as_it_was_recorded_for_its_version():
    record = RECORDS / f"{messages.VERSION}.txt"
    if os.environ.get("RECORD_PROTOCOL") and not record.exists():
        record.write_text("\n".join(protocol()) + "\n", encoding="utf-8")
    advice = "raise messages.VERSION, and run this test with RECORD_PROTOCOL=1"
    assert record.exists(), advice
    assert protocol() == record.read_text(encoding="utf-8").splitlines(), advice


def test_the_record_notices_a_new_field_a_new_bound_and_a_new_value(monkeypatch):
    before = protocol()
    for fields in (
        [("serial", messages.Count), ("late", bool)],
        [("serial", int)],
        [("serial", messages.Count | None)],
    ):
        done = msgspec.defstruct("Done", fields, bases=(messages.Message,))
        others = messages.GameMessage | messages.Notice | messages.Roster | messages.Dismissed
        monkeypatch.setattr(messages, "FromHost", others | done)
        assert [line.split()[1] for line in set(protocol()) - set(before)] == ["Done"]


async def test_a_released_guest_learns_that_the_host_is_newer_and_the_host_hears_of_it():
    async with room() as r, bare_connection(r.address) as connection:
        await connection.send(RELEASED_HELLO)
        (hello,) = [json.loads(answer) async for answer in connection]
        assert hello["type"] == "Hello" and hello["version"] > 1
        await until(lambda: r.anna.faults == ["net-visitor-older"])


async def test_a_guest_learns_that_a_released_host_is_older():
    async def released_host(connection):
        await connection.send(RELEASED_HELLO)
        await connection.wait_closed()

    options = {"ssl": fresh_identity()[0], "origins": [None], "compression": None}
    async with serve(released_host, LOOPBACK, 0, **options) as server:
        route = Direct(Address(*server.sockets[0].getsockname()))
        with pytest.raises(NotAdmitted, match="older"):
            await join(route, "471902", "Ben", bytes(32))
