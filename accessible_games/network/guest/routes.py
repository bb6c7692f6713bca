"""The two ways to a host: straight to its address, or through a relay."""

import asyncio
import socket
from collections import deque
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from accessible_games.dialogue.addresses import Address
from accessible_games.network import limits
from accessible_games.network.certificate import guest_context
from accessible_games.network.channel import Channel, silent_logger, timing
from accessible_games.network.messages import Malformed
from accessible_games.network.relay import GUEST_SIDE, NoRelay, pair

_HEAD_START_SECONDS = 0.4


class NobodyWaits(ConnectionError):
    """A relay answers, but no host is there."""


class Direct(NamedTuple):
    address: Address

    async def open(self) -> Channel:
        # With the host named apart from the URI, websockets follows no redirect to another.
        return await _secure(host=self.address.host, port=self.address.port)

    def returning(self, rendezvous: bytes) -> "Direct":
        return self


class Relayed(NamedTuple):
    relays: tuple[Address, ...]
    rendezvous: bytes

    async def open(self) -> Channel:
        """Raises `NoRelay` or `NobodyWaits`, or what a direct connection does."""
        connection = await self._find_host()
        try:
            return await _secure(sock=connection)
        except BaseException:
            connection.close()
            raise

    def returning(self, rendezvous: bytes) -> "Relayed":
        return Relayed(self.relays, rendezvous)

    async def _find_host(self) -> socket.socket:
        """Each relay has a head start on the next, and the first that knows the host wins."""
        untried, reached = deque(self.relays), set[Address]()
        attempts: dict[asyncio.Task[socket.socket], Address] = {}
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(limits.SEARCH_SECONDS):
                    while untried or attempts:
                        if untried:
                            relay = untried.popleft()
                            note = partial(reached.add, relay)
                            attempt = pair(relay, self.rendezvous, GUEST_SIDE, note)
                            attempts[asyncio.create_task(attempt)] = relay
                        pause = _HEAD_START_SECONDS if untried else None
                        done, _ = await asyncio.wait(
                            attempts, timeout=pause, return_when=asyncio.FIRST_COMPLETED
                        )
                        for task in done:
                            reached.discard(attempts.pop(task))
                            with suppress(NoRelay):
                                return task.result()
        finally:
            for task in attempts:
                task.cancel()
                task.add_done_callback(_discard)
        raise NobodyWaits if reached else NoRelay


Route = Direct | Relayed


def _discard(attempt: "asyncio.Task[socket.socket]") -> None:
    if not attempt.cancelled() and not attempt.exception():
        attempt.result().close()


async def _secure(**where: Any) -> Channel:
    try:
        connection = await connect(
            "wss://table/",
            ssl=guest_context(),
            proxy=None,
            user_agent_header=None,
            compression=None,  # Compressed lengths can betray what a message holds.
            max_size=limits.HOST_MESSAGE_BYTES,
            open_timeout=limits.HANDSHAKE_SECONDS,
            logger=silent_logger(),
            **timing(),
            **where,
        )
    except (WebSocketException, ValueError) as error:
        raise Malformed("not a WebSocket server") from error
    return Channel(connection)
