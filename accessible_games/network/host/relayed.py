"""The relayed route: the host waits at every relay, and nothing listens on its own computer."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Literal

from accessible_games.dialogue.addresses import Address
from accessible_games.dialogue.ports import Fault
from accessible_games.network import limits
from accessible_games.network.host.listener import Acceptor
from accessible_games.network.invitation import new_digits
from accessible_games.network.relay import HOST_SIDE, NoRelay, pair, rendezvous_of
from accessible_games.network.talk import Tell

_NUMBERS_TRIED = 3
_FIRST_PAUSE = 0.1
_LONGEST_PAUSE = 3.0


async def free_number(relays: Sequence[Address]) -> str:
    """A number under which nobody waits at any relay that answers. Raises `NoRelay`."""
    for _ in range(_NUMBERS_TRIED):
        number = new_digits()
        found = await asyncio.gather(*(_probe(relay, rendezvous_of(number)) for relay in relays))
        if "free" in found and "taken" not in found:
            return number
        relays = [relay for relay, state in zip(relays, found, strict=True) if state != "down"]
    raise NoRelay("no relay has a free number")


async def _probe(relay: Address, rendezvous: bytes) -> Literal["free", "taken", "down"]:
    """A side of its own is joined to anyone there: a host, a guest or another probe."""
    loop, started = asyncio.get_running_loop(), time.monotonic()

    def on_waiting() -> None:
        # The answer takes one round trip, as connecting did.
        round_trip = time.monotonic() - started
        patience.reschedule(loop.time() + limits.PROBE_SECONDS + round_trip)

    try:
        async with asyncio.timeout(None) as patience:
            connection = await pair(relay, rendezvous, secrets.token_bytes(8), on_waiting)
    except TimeoutError:
        return "free"
    except NoRelay:
        return "down"
    connection.close()
    return "taken"


class RelayedRoute:
    """Waits at each relay twice: for newcomers under the number, and for returning guests.

    So a stranger who knows the number can neither crowd out a guest nor intercept one.
    """

    def __init__(
        self,
        relays: Sequence[Address],
        number: str,
        returning: bytes,
        acceptor: Acceptor,
        tell: Tell,
    ) -> None:
        self.relays = tuple(relays)
        self.number = number
        self._acceptor = acceptor
        self._tell = tell
        self._reachable = set(relays)
        self._tasks = [
            asyncio.create_task(self._wait_at(relay, rendezvous))
            for relay in relays
            for rendezvous in (rendezvous_of(number), returning)
        ]

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.wait(self._tasks)

    async def _wait_at(self, relay: Address, rendezvous: bytes) -> None:
        pairings, pause = limits.Allowance(limits.PAIRING_RATE), _FIRST_PAUSE
        on_waiting = partial(self._note_reachable, relay)
        while True:
            try:
                # Routers forget a silent connection without a word, so it is renewed.
                with suppress(TimeoutError):
                    async with asyncio.timeout(limits.RENEWAL_SECONDS):
                        connection = await pair(relay, rendezvous, HOST_SIDE, on_waiting)
                    await self._acceptor.adopt(connection, rendezvous)
            except NoRelay:
                self._note_lost(relay)
                await asyncio.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE)
                continue
            pause = _FIRST_PAUSE
            if not pairings.spend():
                await asyncio.sleep(1 / limits.PAIRING_RATE.per_second)
                pairings.spend()

    def _note_reachable(self, relay: Address) -> None:
        if not self._reachable:
            self._tell(Fault("net-relay-back"))
        self._reachable.add(relay)

    def _note_lost(self, relay: Address) -> None:
        if self._reachable == {relay}:
            self._tell(Fault("net-relay-lost"))
        self._reachable.discard(relay)
