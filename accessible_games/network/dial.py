"""The guest's side of the handshake."""

import asyncio
import hmac
import secrets
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from ssl import SSLError
from typing import Any, Literal, NamedTuple

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from accessible_games.dialogue.background import in_background
from accessible_games.games.registry import GAMES
from accessible_games.network import limits
from accessible_games.network.certificate import fingerprint, guest_context
from accessible_games.network.channel import Channel, connection_options
from accessible_games.network.code import Exchange, same_proof
from accessible_games.network.messages import (
    VERSION,
    Dismissal,
    Dismissed,
    Hello,
    Join,
    Malformed,
    Proof,
    Resume,
    Share,
    Welcome,
)

Mishap = Literal[
    "unknown-host", "unreachable", "silent", "no-table", "older", "newer", "other-table"
]


class NotSeated(Exception):
    def __init__(self, reason: Dismissal | Mishap, names: tuple[str, ...] = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.names = names


class Ticket(NamedTuple):
    """What brings a guest back to their seat."""

    address: tuple[str, int]
    fingerprint: bytes
    token: bytes


class Admission(NamedTuple):
    channel: Channel
    welcome: Welcome
    ticket: Ticket


async def join(address: tuple[str, int], code: str, name: str, secret: bytes) -> Admission:
    """Take a seat under a tidy name, or raise `NotSeated`.

    The badge comes from `secret`, so the same computer gets its seat back after a restart. It
    differs for each table, so no host learns a badge that another would take.
    """
    async with _call(address) as (channel, certificate):
        exchange = await in_background(partial(Exchange, "guest", code, certificate))
        channel.send(exchange.share)
        proofs = await in_background(partial(exchange.proofs, await _answer(channel, Share)))
        channel.send(proofs["guest"])
        if not same_proof(await _answer(channel, Proof), proofs["host"]):
            raise NotSeated("code")
        badge = hmac.digest(secret, certificate + name.casefold().encode(), "sha256")
        token = secrets.token_bytes(32)
        channel.send(Join(name, badge, token))
        welcome: Welcome = await _answer(channel, Welcome)
        if welcome.game not in GAMES or welcome.name.casefold() != name.casefold():
            raise Malformed("another game or name than can be")
        return Admission(channel, welcome, Ticket(address, certificate, token))


async def resume(ticket: Ticket, stamp: int, heard: int) -> Channel:
    """Return to a seat, or raise `NotSeated`. Only the table that knew the code gets the token."""
    async with _call(ticket.address, ticket.fingerprint) as (channel, _):
        channel.send(Resume(ticket.token, stamp, heard))
        await _answer(channel, Welcome)
        return channel


@asynccontextmanager
async def _call(
    address: tuple[str, int], pinned: bytes | None = None
) -> AsyncIterator[tuple[Channel, bytes]]:
    """A channel to a table of this version, and its fingerprint. It stays open if all goes well."""
    try:
        async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
            channel = await _connect(*address)
            try:
                certificate = fingerprint(channel.peer_certificate)
                if pinned not in (None, certificate):
                    raise NotSeated("other-table")
                channel.send(Hello(VERSION))
                theirs = (await _answer(channel, Hello)).version
                if theirs != VERSION:
                    raise NotSeated("older" if theirs < VERSION else "newer")
                yield channel, certificate
            except BaseException:
                channel.abort()
                raise
    except TimeoutError as error:
        raise NotSeated("silent") from error
    except socket.gaierror as error:
        raise NotSeated("unknown-host") from error
    except (SSLError, Malformed) as error:
        raise NotSeated("no-table") from error
    except OSError as error:
        raise NotSeated("unreachable") from error


async def _connect(host: str, port: int) -> Channel:
    try:
        # With the host named apart from the URI, websockets follows no redirect to another.
        connection = await connect(
            "wss://table/",
            host=host,
            port=port,
            ssl=guest_context(),
            proxy=None,
            user_agent_header=None,
            max_size=limits.HOST_MESSAGE_BYTES,
            **connection_options(),
        )
    except (WebSocketException, ValueError) as error:
        raise Malformed("not a WebSocket server") from error
    return Channel(connection)


async def _answer(channel: Channel, expected: Any) -> Any:
    answer = await channel.receive(expected | Dismissed)
    if isinstance(answer, Dismissed):
        raise NotSeated(answer.reason, answer.names)
    return answer
