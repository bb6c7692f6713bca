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

from accessible_games.dialogue.background import in_background
from accessible_games.games.registry import GAMES
from accessible_games.network import limits
from accessible_games.network.certificate import fingerprint
from accessible_games.network.channel import Channel
from accessible_games.network.exchange import KeyExchange, same_proof
from accessible_games.network.guest.routes import NobodyWaits, Relayed, Route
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
from accessible_games.network.relay import NoRelay

Unreached = Literal[
    "unknown-host", "unreachable", "silent", "no-table", "no-relay", "no-number", "broke-off"
]
"""Why an attempt may fail while the table is still there."""
Mishap = Unreached | Literal["older", "newer", "other-table"]


class NotAdmitted(Exception):
    def __init__(self, reason: Dismissal | Mishap, names: tuple[str, ...] = ()) -> None:
        super().__init__(reason)
        self.reason = reason
        self.names = names


class Ticket(NamedTuple):
    """What brings a guest back to their place."""

    route: Route
    fingerprint: bytes
    token: bytes


class Admission(NamedTuple):
    channel: Channel
    welcome: Welcome
    ticket: Ticket


async def join(
    route: Route, code: str, name: str, secret: bytes, listening: bool = False
) -> Admission:
    """Take a place under a tidy name, or raise `NotAdmitted`.

    The badge comes from `secret`, so the same computer gets its seat back after a restart. It
    differs for each table, so no host learns a badge that another would take.
    """
    async with _call(route) as (channel, certificate):
        exchange = await in_background(partial(KeyExchange, "guest", code, certificate))
        channel.send(exchange.share)
        proofs = await in_background(partial(exchange.proofs, await _answer(channel, Share)))
        channel.send(proofs["guest"])
        if not same_proof(await _answer(channel, Proof), proofs["host"]):
            raise NotAdmitted("code")
        badge = hmac.digest(secret, certificate + name.casefold().encode(), "sha256")
        token = secrets.token_bytes(32)
        channel.send(Join(name, badge, token, listening))
        welcome: Welcome = await _answer(channel, Welcome)
        if welcome.game not in GAMES or welcome.name.casefold() != name.casefold():
            raise Malformed("another game or name than can be")
        ticket = Ticket(route.returning(welcome.rendezvous), certificate, token)
        return Admission(channel, welcome, ticket)


async def resume(ticket: Ticket, stamp: int, heard: int) -> Admission:
    """Return to a place, or raise `NotAdmitted`. Only the table with the code gets the token."""
    async with _call(ticket.route, ticket.fingerprint) as (channel, _):
        channel.send(Resume(ticket.token, stamp, heard))
        return Admission(channel, await _answer(channel, Welcome), ticket)


@asynccontextmanager
async def _call(route: Route, pinned: bytes | None = None) -> AsyncIterator[tuple[Channel, bytes]]:
    """A channel to a table of this version, and its fingerprint. It stays open if all goes well."""
    try:
        async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
            channel = await route.open()
            try:
                certificate = fingerprint(channel.peer_certificate)
                if pinned not in (None, certificate):
                    raise NotAdmitted("other-table")
                channel.send(Hello(VERSION))
                theirs = (await _answer(channel, Hello)).version
                if theirs != VERSION:
                    raise NotAdmitted("older" if theirs < VERSION else "newer")
                yield channel, certificate
            except BaseException:
                channel.abort()
                raise
    except (OSError, Malformed) as error:
        raise NotAdmitted(_cause(route, error)) from error


def _cause(route: Route, error: Exception) -> Unreached:
    match error:
        case NoRelay():
            return "no-relay"
        case NobodyWaits():
            return "no-number"
        case _ if isinstance(route, Relayed):
            return "broke-off"
        case TimeoutError():
            return "silent"
        case socket.gaierror():
            return "unknown-host"
        case SSLError() | Malformed():
            return "no-table"
    return "unreachable"


async def _answer(channel: Channel, expected: Any) -> Any:
    answer = await channel.receive(expected | Dismissed)
    if isinstance(answer, Dismissed):
        raise NotAdmitted(answer.reason, answer.names)
    return answer
