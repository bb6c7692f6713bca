"""The screens of a shared table in this process, and their texts."""

import asyncio
from functools import partial
from typing import get_args
from unittest import mock

import pytest

from accessible_games.dialogue.addresses import Address, parse_address
from accessible_games.dialogue.lines import ROUTINE_CELLS, cells
from accessible_games.dialogue.settings import Settings
from accessible_games.dialogue.wording import Wording
from accessible_games.network import messages
from accessible_games.network.guest.calling import Mishap
from accessible_games.network.host.listener import Acceptor
from accessible_games.screens.online import entrance, evening, joining
from accessible_games.screens.online.hosting import host_table
from accessible_games.screens.online.next_game import NextGame
from accessible_games.screens.online.relays import relays_to_use
from accessible_games.screens.online.roster import table_line
from accessible_games.screens.opening import Listen
from tests.network.tables import new_table, room
from tests.support.desk import german

PUBLIC, OWN = ("public.invalid", 4001), ("own.invalid", 4001)


def hosting(address=None, port=None, internet=False):
    table = new_table("vier-gewinnt", "Anna,gast")
    return partial(host_table, table=table, listen=Listen(address, port, internet))


@pytest.fixture
def listen():
    with mock.patch.object(Acceptor, "listen", return_value=7419) as listen:
        yield listen


@pytest.mark.parametrize(
    ("found", "told"), [("192.168.1.20", "Adresse: 192.168.1.20:7419"), (None, "kein Heimnetz")]
)
def test_without_an_address_the_host_tells_that_of_the_home_network(sit, listen, found, told):
    with mock.patch.object(entrance, "home_address", return_value=found):
        desk = sit(hosting())
    listen.assert_called_once_with("0.0.0.0", [7419, 0, 0])
    assert told in " ".join(desk.screen.printed)


@pytest.mark.slow
@pytest.mark.parametrize(("address", "port"), [(None, None), ("127.0.0.1", None), (None, 0)])
def test_over_the_internet_only_an_address_or_a_port_makes_it_listen(
    sit, listen, relay, address, port
):
    with mock.patch.object(entrance, "home_address", return_value="192.168.1.20"):
        desk = sit(hosting(address, port, True), relays=str(relay.address))
    printed = " ".join(desk.screen.printed)
    assert "Tisch: " in printed
    assert listen.called == ("Adresse: " in printed) == ((address, port) != (None, None))


@pytest.mark.slow
def test_a_table_in_the_home_network_can_be_opened_to_the_internet_later(sit, listen, relay):
    desk = sit(hosting("127.0.0.1"), relays=str(relay.address))
    told = desk.press("g", "i")[-3:]
    assert [line.partition(":")[0] for line in told] == ["Adresse", "Tisch", "Code"]


def test_where_seats_are_short_whoever_sat_out_is_proposed_first(sit):
    async def two_games(context):
        lineups = []
        async with room("domino", "Anna,gast,gast", rounds=1) as r:
            for name in ("Ben", "Eva"):
                await r.join(name)
            await r.join("Udo", listening=True)
            other_game, _ = NextGame(context, r.host).commands()
            for _ in range(2):
                while r.table.match.to_move is not None:
                    match = r.table.match
                    r.table.play(match.to_move, match.legal_moves()[0], r.table.stamp)
                await other_game()
                lineups.append([player.name for player in r.table.sitting.players])
        return lineups

    desk = sit(two_games)
    desk.press("1", "1", "1", "1")
    assert desk.result == [["Anna", "Ben"], ["Eva", "Anna"]]


def test_without_a_clipboard_the_invitation_can_still_be_read(sit, listen):
    desk = sit(hosting("127.0.0.1"))
    with mock.patch.object(entrance, "copy", return_value=False):
        invitation, outcome = desk.press("g", "e")
    assert invitation.startswith("Tisch 127.0.0.1:7419, Code ") and "Nicht kopiert" in outcome


@pytest.mark.parametrize(
    ("own", "invited", "answer", "used"),
    [
        ("", (), "2", (PUBLIC,)),
        ("", (), "1", None),
        ("own.invalid", (), None, (OWN,)),
        ("", (OWN,), None, (OWN,)),
        ("public.invalid", (), None, (PUBLIC,)),
        ("own.invalid", (PUBLIC,), "2", (PUBLIC, OWN)),
        ("own.invalid", (PUBLIC,), "1", (OWN,)),
    ],
)
def test_the_public_relay_is_chosen_only_with_consent(sit, monkeypatch, own, invited, answer, used):
    monkeypatch.setenv("ACCESSIBLE_GAMES_PUBLIC_RELAY", "public.invalid:4001")
    desk = sit(partial(relays_to_use, invited=invited), relays=own)
    if answer:
        desk.press(answer)
    assert desk.ended and desk.result == used
    assert desk.settings.public_relay == (answer == "2")


def test_a_bug_in_a_guests_own_screen_is_not_blamed_on_the_host(sit):
    async def visit(context):
        async with room() as r:
            with (
                mock.patch.object(evening, "play", side_effect=ZeroDivisionError),
                pytest.raises(ZeroDivisionError),
            ):
                await joining.join_table(
                    context, f"Tisch {r.address} Code {r.host.gate.code}", "Ben"
                )
            await asyncio.sleep(0)
        return context.dialogue.take_notices()

    desk = sit(visit)
    desk._until(lambda: False)
    assert desk.result == []


@pytest.mark.parametrize(("port", "typed"), [(7419, "192.168.1.20"), (80, "192.168.1.20:80")])
def test_a_narrow_display_gets_an_address_without_the_usual_port(port, typed):
    words, address = Wording(german(), Settings(width=20)), Address("192.168.1.20", port)
    assert words.fitted(table_line(words, address)) == typed
    assert parse_address(typed) == address


def test_every_reason_has_its_words_and_they_fit_the_display():
    words = Wording(german(), Settings())
    mishaps = {reason for group in get_args(Mishap) for reason in get_args(group)}
    refusals = {*get_args(messages.Dismissal), *mishaps} - {"moved", "displaced"}
    families = {
        "refusal": refusals,
        "seat": get_args(messages.Presence),
        "happened": get_args(messages.Change),
        "refused": get_args(messages.Objection),
    }
    assert "no-relay" in refusals
    for family, reasons in families.items():
        for reason in reasons:
            for own in (True, False):
                line = words.line(f"net-{family}-{reason}", name="Anna", other="Ben", own=own)
                assert cells(line.short) <= ROUTINE_CELLS, line
                assert cells(line.wordings[line.terse]) <= 19, line
    values = {"name": "Anna", "ours": "1", "theirs": "2"}
    assert all(words.prose(f"net-why-{reason}", **values) for reason in refusals)
