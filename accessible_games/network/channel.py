"""Messages over one WebSocket connection, for host and guest alike."""

import asyncio
import logging
from contextlib import suppress
from typing import Any

from websockets.asyncio.connection import Connection
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode

from accessible_games.network import limits
from accessible_games.network.messages import Malformed, decode, encode
from accessible_games.table.news import Message


class Disconnected(ConnectionError):
    """The connection is gone."""


def silent_logger() -> logging.Logger:
    """Without a handler, logging would print to the terminal, where a screen reader reads it."""
    logger = logging.getLogger(__name__)
    if not logger.handlers:
        logger.addHandler(logging.NullHandler())
    return logger


def timing() -> dict[str, Any]:
    """What both sides pass to websockets."""
    return {
        "ping_interval": limits.PING_SECONDS,
        "ping_timeout": limits.SILENCE_SECONDS,
        "close_timeout": limits.CLOSE_SECONDS,
    }


class Channel:
    """Sending never waits, so that no guest can hold up the table."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._outbox: asyncio.Queue[tuple[Message, ...]] = asyncio.Queue()
        self._writer = asyncio.create_task(self._write())

    @property
    def peer_certificate(self) -> bytes:
        transport = self._connection.transport
        if transport.is_closing():
            raise Disconnected
        return bytes(transport.get_extra_info("ssl_object").getpeercert(binary_form=True))

    async def receive(self, expected: Any) -> Any:
        """The next message, which must be of the `expected` class or union."""
        try:
            return decode(await self._connection.recv(decode=False), expected)
        except ConnectionClosed as closed:
            if (
                closed.sent
                and closed.sent.code == CloseCode.MESSAGE_TOO_BIG
                and not closed.rcvd_then_sent
            ):
                raise Malformed("too large") from closed
            raise Disconnected from closed

    def send(self, *messages: Message) -> None:
        """Whoever falls too far behind is cut off, and catches up on connecting again."""
        if self._outbox.qsize() >= limits.OUTBOX:
            self.abort()
        elif messages:
            self._outbox.put_nowait(messages)

    def finish(self, *messages: Message) -> None:
        """Send what waits and then these, and hang up."""
        self.send(*messages)
        self._outbox.put_nowait(())

    async def close(self) -> None:
        """Finish, with little patience."""
        self.finish()
        try:
            await asyncio.wait([self._writer], timeout=limits.CLOSE_SECONDS)
        finally:
            self.abort()

    def abort(self) -> None:
        self._writer.cancel()
        self._connection.transport.abort()

    async def _write(self) -> None:
        with suppress(ConnectionClosed):
            while messages := await self._outbox.get():
                for message in messages:
                    await self._connection.send(encode(message), text=True)
                    # A long log must not keep keys and other guests waiting.
                    await asyncio.sleep(0)
            await self._connection.close()
