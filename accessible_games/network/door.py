"""The host's side of the handshake: listens, and lets in whoever has the code or a token."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Protocol, cast

from websockets.asyncio.server import Server, ServerConnection, serve

from accessible_games.dialogue.background import in_background
from accessible_games.network import limits
from accessible_games.network.address import DEFAULT_PORT
from accessible_games.network.certificate import fresh_identity
from accessible_games.network.channel import Channel, Disconnected, connection_options
from accessible_games.network.code import Exchange, new_code, same_proof
from accessible_games.network.messages import (
    VERSION,
    Dismissed,
    Hello,
    Join,
    Malformed,
    Proof,
    Resume,
    Share,
)
from accessible_games.network.porch import Porch, Visitor


class TurnedAway(Exception):
    def __init__(self, answer: Dismissed) -> None:
        self.answer = answer


class Usher(Protocol):
    def admit(self, channel: Channel, claim: Join | Resume) -> Awaitable[None]:
        """Find a seat at once or raise `TurnedAway`. What is returned serves the guest."""


class Door:
    def __init__(self, usher: Usher, on_lock: Callable[[], None]) -> None:
        self._usher = usher
        self._on_lock = on_lock
        tls, self._fingerprint = fresh_identity()
        self._porch = Porch(tls)
        self._server: Server | None = None
        self._exchanges = limits.Allowance(limits.EXCHANGE_RATE)
        self.code = new_code()
        self._wrong_codes = 0

    @property
    def locked(self) -> bool:
        return self._wrong_codes >= limits.WRONG_CODES

    def change_code(self) -> None:
        self.code = new_code()
        self._wrong_codes = 0

    async def open(self, address: str, port: int | None) -> int:
        """Listen, and say on which port. With none given: the usual one, or else any free one."""
        try:
            self._server = await serve(
                self._meet,
                address,
                DEFAULT_PORT if port is None else port,
                # Browsers always name an origin, so no web page can use up the tries.
                origins=[None],
                server_header=None,
                max_size=limits.GUEST_MESSAGE_BYTES,
                create_connection=cast(type[Visitor], partial(Visitor, porch=self._porch)),
                **connection_options(),
            )
        except OSError:
            if port is None:
                return await self.open(address, 0)
            raise
        return int(next(iter(self._server.sockets)).getsockname()[1])

    async def close(self) -> None:
        if self._server:
            self._server.server.close()
            self._porch.close()
            self._server.close()
            await self._server.wait_closed()

    async def _meet(self, connection: ServerConnection) -> None:
        channel = Channel(connection)
        try:
            with suppress(Disconnected):
                if claim := await self._handshake(channel):
                    serving = self._usher.admit(channel, claim)
                    self._porch.leave(connection)
                    await serving
        except TurnedAway as refusal:
            channel.send(refusal.answer)
        except Malformed:
            channel.send(Dismissed("broken"))
        finally:
            await channel.close()

    async def _handshake(self, channel: Channel) -> Join | Resume | None:
        """None for another version, which the guest can tell from our `Hello`."""
        channel.send(Hello(VERSION))
        if (await channel.receive(Hello)).version != VERSION:
            return None
        first: Share | Resume = await channel.receive(Share | Resume)
        if isinstance(first, Resume):
            return first
        await self._check_code(channel, first)
        join: Join = await channel.receive(Join)
        return join

    async def _check_code(self, channel: Channel, share: Share) -> None:
        self._check_lock()
        if not self._exchanges.spend():
            raise Disconnected
        code = self.code
        exchange = await in_background(partial(Exchange, "host", code, self._fingerprint))
        channel.send(exchange.share)
        proofs = await in_background(partial(exchange.proofs, share))
        # The guest proves first, so every guess is counted before it is answered. Guesses made
        # side by side meet the lock here.
        proof = await channel.receive(Proof)
        self._check_lock()
        if code != self.code:
            raise TurnedAway(Dismissed("code"))
        if not same_proof(proof, proofs["guest"]):
            self._wrong_codes += 1
            if self.locked:
                self._on_lock()
            raise TurnedAway(Dismissed("code"))
        channel.send(proofs["host"])

    def _check_lock(self) -> None:
        if self.locked:
            raise TurnedAway(Dismissed("locked"))
