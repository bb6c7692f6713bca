"""The host's side of the handshake: lets in whoever has the code or a token."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from accessible_games.dialogue.background import in_background
from accessible_games.dialogue.ports import Fault
from accessible_games.network import limits
from accessible_games.network.channel import Channel, Disconnected
from accessible_games.network.exchange import KeyExchange, same_proof
from accessible_games.network.invitation import new_digits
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
from accessible_games.network.talk import Tell

Admit = Callable[[Channel, Join | Resume], Awaitable[None]]
"""Finds a place at once or raises `TurnedAway`. What it returns serves the guest."""


class TurnedAway(Exception):
    def __init__(self, answer: Dismissed) -> None:
        self.answer = answer


class Gate:
    def __init__(self, fingerprint: bytes, admit: Admit, tell: Tell) -> None:
        self._fingerprint = fingerprint
        self._admit = admit
        self._tell = tell
        self._exchanges = limits.Allowance(limits.EXCHANGE_RATE)
        self.code = new_digits()
        self._wrong_codes = 0
        self._versions_told: set[str] = set()

    @property
    def locked(self) -> bool:
        return self._wrong_codes >= limits.WRONG_CODES

    def change_code(self) -> None:
        self.code = new_digits()
        self._wrong_codes = 0

    async def meet(self, channel: Channel, on_admitted: Callable[[], None]) -> None:
        try:
            with suppress(Disconnected):
                if claim := await self._handshake(channel):
                    serving = self._admit(channel, claim)
                    on_admitted()
                    await serving
        except TurnedAway as refusal:
            channel.send(refusal.answer)
        except Malformed:
            channel.send(Dismissed("broken"))
        finally:
            await channel.close()

    async def _handshake(self, channel: Channel) -> Join | Resume | None:
        """None for another version, which the guest can tell from our `Hello`."""
        # The guest's comes first: one who has read ours may hang up before sending theirs.
        theirs = (await channel.receive(Hello)).version
        channel.send(Hello(VERSION))
        if theirs != VERSION:
            self._tell_version("older" if theirs < VERSION else "newer")
            return None
        first: Share | Resume = await channel.receive(Share | Resume)
        if isinstance(first, Resume):
            return first
        await self._check_code(channel, first)
        join: Join = await channel.receive(Join)
        return join

    def _tell_version(self, age: str) -> None:
        """Only once, since anyone can claim a version without the code."""
        if age not in self._versions_told:
            self._versions_told.add(age)
            self._tell(Fault(f"net-visitor-{age}"))

    async def _check_code(self, channel: Channel, share: Share) -> None:
        self._check_lock()
        if not self._exchanges.spend():
            raise Disconnected
        code = self.code
        exchange = await in_background(partial(KeyExchange, "host", code, self._fingerprint))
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
                self._tell(Fault("net-locked"))
            raise TurnedAway(Dismissed("code"))
        channel.send(proofs["host"])

    def _check_lock(self) -> None:
        if self.locked:
            raise TurnedAway(Dismissed("locked"))
