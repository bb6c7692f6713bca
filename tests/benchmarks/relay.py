"""Tables through a real relay on loopback: `cuts`, `waiting`, `delay` and `load`. Linux only.

Hosts and guests are the product's own, on one event loop. The relay is a process of its own.
"""

import argparse
import asyncio
import os
import resource
import statistics
import time
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from random import Random

from accessible_games.dialogue.loop import run
from accessible_games.network import limits
from accessible_games.network.guest.handshake import come_back
from accessible_games.network.relay import GUEST_SIDE, HOST_SIDE, pair
from accessible_games.table.table import log_of
from tests.network.cable import Cable
from tests.network.relay_server import RelayServer
from tests.network.tables import restarted, room, until

DELAY, JITTER = 0.15, 0.05
"""Seconds, each way."""
GUESTS = 3
MOVE_SECONDS = 3.0
REQUEST_BYTES, NEWS_BYTES, PING_BYTES = 130, 2000, 32


async def cut_table(relay, random, wanted):
    """Mostly taps in Wackelturm, where a doubled move would be legal. Returns cuts and moves."""
    cuts, moves, sent = 0, 0, []
    async with (
        Cable(relay) as host_line,
        Cable(relay) as guest_line,
        room("wackelturm", "gast,Anna", relays=[host_line.address]) as r,
    ):
        guest_line.delay = lambda: random.uniform(DELAY - JITTER, DELAY + JITTER)
        ben = await r.join("Ben", via=guest_line)
        while cuts < wanted:
            if r.table.match.outcome:
                r.programme.rematch()
                sent.clear()
            await r.settled(ben)
            legal = r.table.match.legal_moves()
            taps = [move for move in legal if "tap" in move and random.random() < 0.1]
            sent.append(random.choice(taps or legal))
            (r.play if r.anna.view.moves else ben.play)(sent[-1])
            moves += 1
            # With the move or its answer under way, and now and then again while reconnecting.
            for latest in (2 * DELAY, 10 * DELAY)[: random.choice((1, 1, 2))]:
                await asyncio.sleep(random.uniform(0, latest))
                line = host_line if ben.link.connected and random.random() < 0.3 else guest_line
                cuts += cuts < wanted and line.cut(reset=random.random() < 0.5)
            await until(lambda: len(ben.log) > len(sent) and not ben.link.busy, 120)
            assert [step.move for step in r.table.match.steps] == sent, "a move is lost or doubled"
            assert ben.log == list(log_of(r.table.match, ben.view.seat)), "the guest's log differs"
        assert not [fault for fault in ben.faults if fault.startswith("net-refused")]
    return cuts, moves


async def cuts(server, arguments):
    tables, seeds = 20, Random(arguments.seed)
    share = -(-arguments.cuts // tables)
    runs = (cut_table(server.address, Random(seeds.random()), share) for _ in range(tables))
    done, moves = map(sum, zip(*await asyncio.gather(*runs), strict=True))
    print(f"{done} cuts in {moves} moves at {tables} tables: none lost, none doubled")


async def waiting_table(relay, seconds):
    """Members wait so long for their table. Returns each one's delay and most calls in a minute."""

    async def wait(ticket):
        (await come_back(restarted(ticket))).channel.abort()
        return time.monotonic()

    relays = [relay] if relay else []
    async with AsyncExitStack() as stack:
        async with room(None, relays=relays) as r:
            lines = [
                await stack.enter_async_context(Cable(relay or r.address)) for _ in range(GUESTS)
            ]
            seats = [await r.join(f"Gast {n}", via=line) for n, line in enumerate(lines)]
        for line in lines:
            line.calls.clear()
        members = asyncio.gather(*(wait(seat.ticket) for seat in seats))
        await asyncio.sleep(seconds)
        opening = time.monotonic()
        async with room(None, relays=relays, club=r.club):
            delays = [admitted - opening for admitted in await members]
    calls = [sum(0 <= b - a <= 60 for b in line.calls) for line in lines for a in line.calls]
    return max(delays), max(calls)


async def waiting(server, arguments):
    random = Random(arguments.seed)
    routes = {"relayed": server.address, "direct": None}
    runs = [
        asyncio.gather(
            *(waiting_table(at, arguments.wait + random.uniform(0, 25)) for _ in range(10))
        )
        for at in routes.values()
    ]
    for route, tables in zip(routes, await asyncio.gather(*runs), strict=True):
        delay, calls = map(max, zip(*tables, strict=True))
        print(
            f"{route}, {GUESTS * len(tables)} members: all in within {delay:.1f} s of the "
            f"opening, with at most {calls} calls each in any minute"
        )


async def timed_move(r, ben, random):
    """From the guest's move until the guest has heard it, and the host's reply made at once."""
    while r.table.match.outcome or not ben.view.moves:
        if r.table.match.outcome:
            r.programme.rematch()
        else:
            r.play(random.choice(r.anna.view.moves))
        await r.settled(ben)
    await asyncio.sleep(0.1)
    heard, take = asyncio.Event(), ben.inbox.wake
    ben.inbox.wake = lambda: (take(), heard.set())

    async def seconds(play, move):
        steps, started = len(ben.log), time.perf_counter()
        play(move)
        while len(ben.log) == steps:
            heard.clear()
            await heard.wait()
        return time.perf_counter() - started

    times = [await seconds(ben.play, random.choice(ben.view.moves))]
    if r.anna.view.moves:
        times.append(await seconds(r.play, random.choice(r.anna.view.moves)))
    ben.inbox.wake = take
    return times


async def delay(server, arguments):
    random, times = Random(arguments.seed), {"direct": [], "relayed": []}
    async with room() as direct, room(relays=[server.address]) as relayed:
        tables = [(r, await r.join("Ben")) for r in (direct, relayed)]
        for _ in range(arguments.moves):
            for (r, ben), found in zip(tables, times.values(), strict=True):
                found.append(await timed_move(r, ben, random))
    for place, what in enumerate(("a guest's move, there and back", "a reply made at once")):
        straight, through = (
            1000 * statistics.median(pair[place] for pair in found if len(pair) > place)
            for found in times.values()
        )
        added = through - straight
        print(f"{what}: median {straight:.1f} ms direct, {through:.1f} relayed, {added:+.1f} ms")


async def simulated_table(relay, random, stack):
    """Its connections, as the host's end and the guest's, and the host's waits."""
    ends = []
    for _ in range(GUESTS):
        rendezvous = random.randbytes(32)
        both = (pair(relay, rendezvous, side, tuple) for side in (HOST_SIDE, GUEST_SIDE))
        ends.append([await asyncio.open_connection(sock=s) for s in await asyncio.gather(*both)])
        for _, writer in ends[-1]:
            stack.callback(writer.close)

    async def wait(rendezvous, seconds):
        while True:
            with suppress(TimeoutError):
                await asyncio.wait_for(pair(relay, rendezvous, HOST_SIDE, tuple), seconds)
            seconds = limits.RENEWAL_SECONDS

    for _ in range(1 + GUESTS):
        first = random.uniform(1, limits.RENEWAL_SECONDS)
        stack.callback(asyncio.create_task(wait(random.randbytes(32), first)).cancel)
    return ends


async def traffic(ends, random, seconds):
    """Every byte is checked at the other end. Returns the time of each move."""

    async def carry(source, target, size):
        data = random.randbytes(size)
        source[1].write(data)
        assert await target[0].readexactly(size) == data

    times, pings, finish = [], 0.0, time.monotonic() + seconds
    while (pause := random.uniform(0, 2 * MOVE_SECONDS)) < finish - time.monotonic():
        await asyncio.sleep(pause)
        started = time.perf_counter()
        host, guest = random.choice(ends)
        await carry(guest, host, REQUEST_BYTES)
        await asyncio.gather(*(carry(host, guest, NEWS_BYTES) for host, guest in ends))
        times.append(time.perf_counter() - started)
        pings += pause / limits.PING_SECONDS
        while pings >= 1:  # Both sides ping, and both answer.
            pings -= 1
            for host, guest in ends * 2:
                await asyncio.gather(carry(host, guest, PING_BYTES), carry(guest, host, PING_BYTES))
    return times


def usage(pid):
    """CPU seconds, and resident megabytes."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    seconds = (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")
    return seconds, int(fields[21]) * os.sysconf("SC_PAGE_SIZE") / 1e6


async def load(server, arguments):
    random, pid, seconds = Random(arguments.seed), server.process.pid, arguments.seconds
    _, idle = usage(pid)
    async with AsyncExitStack() as stack:
        tables = [
            await simulated_table(server.address, random, stack) for _ in range(arguments.tables)
        ]
        before, _ = usage(pid)
        runs = await asyncio.gather(*(traffic(ends, random, seconds) for ends in tables))
        after, megabytes = usage(pid)
    times = [1000 * value for each in runs for value in each]
    print(
        f"{len(tables)} tables of {GUESTS} guests, {len(times)} moves in {seconds} s: "
        f"{megabytes:.0f} MB ({idle:.0f} idle), {(after - before) / seconds:.0%} of a core; "
        f"a move reaches all in {statistics.median(times):.1f} ms at the median, "
        f"{statistics.quantiles(times, n=20)[-1]:.1f} at the 95th percentile"
    )


def main():
    parts = {"cuts": cuts, "waiting": waiting, "delay": delay, "load": load}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cuts", type=int, default=1000)
    parser.add_argument("--wait", type=int, default=100, help="seconds at least, for waiting")
    parser.add_argument("--moves", type=int, default=200, help="on each route, for delay")
    parser.add_argument("--tables", type=int, default=500, help="for load")
    parser.add_argument("--seconds", type=int, default=30, help="for load")
    arguments = parser.parse_args()
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in arguments.only:
        with RelayServer() as server:
            run(parts[name](server, arguments))
        print(f"  load average {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
