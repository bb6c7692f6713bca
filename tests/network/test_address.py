import socket
from unittest import mock

import pytest

from accessible_games.network.address import (
    DEFAULT_PORT,
    format_address,
    home_address,
    parse_address,
)


@pytest.mark.parametrize(
    ("text", "address"),
    [
        ("192.168.1.20:5000", ("192.168.1.20", 5000)),
        (" 192.168.1.20 ", ("192.168.1.20", DEFAULT_PORT)),
        ("annas-pc.local:65535", ("annas-pc.local", 65535)),
        ("localhost", ("localhost", DEFAULT_PORT)),
        ("[::1]:80", ("::1", 80)),
        ("fd00::2", ("fd00::2", DEFAULT_PORT)),
    ],
)
def test_an_address_is_read_and_written(text, address):
    assert parse_address(text) == address
    assert parse_address(format_address(*address)) == address


@pytest.mark.parametrize(
    "text",
    [
        *("", ":80", "host:", "host:0", "host:65536", "host:-1", "host:acht", "host:\u0663"),
        *("471902", "192.168.1", "1.2.3.256", "a..b", "a b", "x" * 64, "wss://host", "u@host"),
        *("[host]:80", "[::1", "host/path", "h\x1b[2J", "::1%\x1b"),
    ],
)
def test_anything_else_is_no_address(text):
    assert parse_address(text) is None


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
