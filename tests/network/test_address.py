import socket
from unittest import mock

import pytest

from accessible_games.dialogue.addresses import DEFAULT_PORT, Address, parse_address, parse_relays
from accessible_games.network.host.home_address import home_address
from accessible_games.network.invitation import Invitation, parse_digits, parse_table

RELAYS = Address("a.example", 4001), Address("::1", 80)


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("192.168.1.20:5000", ("192.168.1.20", 5000)),
        (" 192.168.1.20 ", ("192.168.1.20", DEFAULT_PORT)),
        ("annas-pc.local:65535", ("annas-pc.local", 65535)),
        ("192.168.1.20 5000", ("192.168.1.20", 5000)),
        ("annas-pc : 80", ("annas-pc", 80)),
        ("localhost", ("localhost", DEFAULT_PORT)),
        ("[::1]:80", ("::1", 80)),
        ("fd00::2", ("fd00::2", DEFAULT_PORT)),
    ],
)
def test_an_address_is_read_and_written(text, address):
    assert parse_address(text) == address
    assert parse_address(str(Address(*address))) == address


@pytest.mark.parametrize(
    "text",
    [
        *("", ":80", "host:", "host:0", "host:65536", "host:-1", "host:acht", "host:\u0663"),
        *(
            "471902",
            "481-20",
            "192.168.1",
            "1.2.3.256",
            "a..b",
            "a b",
            "x" * 64,
            "wss://host",
            "u@host",
        ),
        *("[host]:80", "[::1", "host/path", "h\x1b[2J", "::1%\x1b"),
    ],
)
def test_anything_else_is_no_address(text):
    assert parse_address(text) is None


@pytest.mark.parametrize(
    "text", ["471902", "4 7 1 9 0 2", " 471 902 ", "471-902", "47\u201319\u00a002"]
)
def test_digits_may_be_grouped_in_any_way(text):
    assert parse_digits(text) == "471902"
    assert parse_table(text) == Invitation("471902")


@pytest.mark.parametrize("text", ["", "47190", "4719023", "47190x", "47190\u0663"])
def test_a_code_is_six_digits(text):
    assert parse_digits(text) is None


def test_relays_are_a_short_list_with_a_usual_port():
    assert parse_relays("a.example, [::1]:80,a.example:4001") == RELAYS
    for text in ("", "a,", "a,b:0", ",".join("abcdefghi")):
        assert parse_relays(text) is None


@pytest.mark.parametrize(
    "invitation",
    [
        Invitation("081207", "471902", RELAYS),
        Invitation("081207", "", RELAYS),
        Invitation("081207"),
        Invitation(Address("192.168.1.20", 7419), "471902"),
        Invitation(Address("tisch", 7419), "471902"),
        Invitation(Address("fd00::2", 80)),
    ],
    ids=str,
)
def test_an_invitation_reads_back(invitation):
    assert parse_table(str(invitation)) == invitation


@pytest.mark.parametrize(
    "text",
    [
        "481207471902",
        "481 207 - 471 902",
        "Tisch: 4 8 1 2 0 7 Code: 4 7 1 9 0 2",
        "Hallo Ben,\nkomm an meinen Tisch: Tisch 481207, Code 471902.\n",
        "tisch 481207 code 471-902",
    ],
)
def test_number_and_code_may_come_together(text):
    assert parse_table(text) == Invitation("481207", "471902")


@pytest.mark.parametrize(
    "text",
    [
        *("", "48120", "4812074", "1.2.3", "Guten Abend", "Tisch 48120, Code 471902"),
        *("Tisch 481207, Code 4719", "Tisch 481207, Vermittler a:0", "Tisch " * 100),
    ],
)
def test_anything_else_is_no_table(text):
    assert parse_table(text) is None


def test_the_home_address_is_found_without_sending():
    with mock.patch("socket.socket") as make:
        probe = make.return_value.__enter__.return_value
        probe.getsockname.return_value = ("192.168.178.23", 50000)
        assert home_address() == "192.168.178.23"
    make.assert_called_once_with(socket.AF_INET, socket.SOCK_DGRAM)
    assert [call[0] for call in probe.method_calls] == ["connect", "getsockname"]


def test_without_a_network_there_is_no_home_address():
    with mock.patch("socket.socket") as make:
        make.return_value.__enter__.return_value.connect.side_effect = OSError("unreachable")
        assert home_address() is None
