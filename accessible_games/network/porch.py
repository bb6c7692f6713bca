"""Bounds on what a connection can cost the host, from its very first byte.

Left to itself, asyncio completes TLS before anyone hears of a connection, so silent ones could
pile up uncounted. Here a connection is counted first and gets its TLS afterwards.
"""

import asyncio
import ssl
from collections import Counter
from typing import Any, NamedTuple

from websockets.asyncio.server import ServerConnection

from accessible_games.network import limits


class _Stranger(NamedTuple):
    origin: str
    transport: asyncio.Transport
    deadline: asyncio.TimerHandle


class Porch:
    """Where connections wait until they have a seat."""

    def __init__(self, tls: ssl.SSLContext) -> None:
        self.tls = tls
        self._strangers: dict[ServerConnection, _Stranger] = {}
        self._room = limits.STRANGERS

    def enter(self, connection: ServerConnection, transport: asyncio.Transport) -> None:
        origin = (transport.get_extra_info("peername") or ("",))[0]
        deadline = connection.loop.call_later(limits.HANDSHAKE_SECONDS, self._expel, connection)
        self._strangers[connection] = _Stranger(origin, transport, deadline)
        if len(self._strangers) > self._room:
            # Turning the newcomer away would let idle connections shut out a returning guest.
            # So the oldest one from the most crowding address goes.
            crowd = Counter(stranger.origin for stranger in self._strangers.values())
            self._expel(max(self._strangers, key=lambda key: crowd[self._strangers[key].origin]))

    def leave(self, connection: ServerConnection) -> None:
        if stranger := self._strangers.pop(connection, None):
            stranger.deadline.cancel()

    def close(self) -> None:
        self._room = 0  # For a connection that was accepted a moment ago.
        for connection in list(self._strangers):
            self._expel(connection)

    def _expel(self, connection: ServerConnection) -> None:
        self._strangers[connection].transport.abort()
        self.leave(connection)


class _EarlyData(asyncio.Protocol):
    """Holds what arrives together with the end of the TLS handshake."""

    data = b""

    def data_received(self, data: bytes) -> None:
        self.data += data


class Visitor(ServerConnection):
    """A connection that passes through the porch, and is cut off if it floods or stops reading."""

    def __init__(self, *arguments: Any, porch: Porch, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._porch = porch
        self._bytes = limits.Allowance(limits.BYTE_RATE)
        self._stall: asyncio.TimerHandle | None = None
        self._secure = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        transport.pause_reading()
        self._porch.enter(self, transport)
        self._securing = self.loop.create_task(self._start_tls(transport))

    def connection_lost(self, exc: Exception | None) -> None:
        self._porch.leave(self)
        if self._secure:
            super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._bytes.spend(len(data)):
            super().data_received(data)
        else:
            self.transport.abort()

    def pause_writing(self) -> None:
        super().pause_writing()
        # The pings cannot notice this: they wait their turn behind the unread data.
        self._stall = self.loop.call_later(limits.SILENCE_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.cancel()

    async def _start_tls(self, plain: asyncio.Transport) -> None:
        if plain.is_closing():
            return
        early = _EarlyData()
        try:
            secure = await self.loop.start_tls(plain, early, self._porch.tls, server_side=True)
        except OSError:
            secure = None
        if secure is None or plain.is_closing():
            self._porch.leave(self)
            return
        self._secure = True
        secure.set_protocol(self)
        super().connection_made(secure)
        self.data_received(early.data)
