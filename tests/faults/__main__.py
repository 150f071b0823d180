"""Longer runs than CI has time for: `python -m tests.faults`, or some of `kills`, `sqlite`, `rolling`, `failover`."""

import argparse
import asyncio
import random
import signal
import statistics
import sys
import tempfile
import time
from pathlib import Path

from rich.console import Console
from rich.progress import track

from tests.bench.pages import renew
from tests.faults.cluster import cluster_command, is_in_step, move_slot, running_cluster
from tests.faults.crowd import Crowd, eventually
from tests.faults.nodes import assert_no_traceback, frozen, restart, running_nodes
from tests.processes import DataDirectory
from tests.shipping.shipped_redis import ShippedRedis

HEADINGS = (
    "faults",
    "tables",
    "confirmed moves",
    "knocks, passes, claims",
    "sent again",
    "reconnection: median, longest",
)
rows = [HEADINGS, ("---",) * len(HEADINGS)]


async def kills(folder, times, tables):
    """Kills one of three nodes at a random moment; each tenth time another is frozen meanwhile."""
    with ShippedRedis(folder / "redis") as store, running_nodes(folder, store.url, 3) as nodes:
        async with Crowd(nodes, tables, patience=2, sleepy=tables // 10) as crowd:
            for number in counted(times):
                await asyncio.sleep(random.uniform(0.2, 0.8))
                # Those who lose a node stay with the next, so the newest may have nobody.
                victim = random.choice(crowd.playing).node
                if number % 10 == 9:
                    with frozen(random.choice([node for node in nodes if node is not victim])):
                        await asyncio.gather(restart(victim), asyncio.sleep(random.uniform(1, 8)))
                    await crowd.plays_on()
                else:
                    await restart(victim)
            await crowd.plays_on()
            await report(f"{times} kills among three servers, on Redis", crowd, store)
        assert_no_traceback(*nodes)


async def sqlite(folder, times, tables):
    """Kills the one server of a data directory at a random moment."""
    store = DataDirectory(folder / "data")
    with running_nodes(folder, store.url, 1) as nodes:
        async with Crowd(nodes, tables) as crowd:
            for _ in counted(times):
                await crowd.plays_on(4)
                await asyncio.sleep(random.uniform(0, 0.5))
                await restart(nodes[0])
            await crowd.plays_on()
            await report(f"{times} kills of a lone server, on SQLite", crowd, store)
        assert_no_traceback(*nodes)


async def rolling(folder, times, tables):
    """Restarts each of two nodes in turn with SIGTERM, and then a lone node, for which its players have to wait."""
    for count in (2, 1):
        with ShippedRedis(folder / f"redis{count}") as store, running_nodes(folder, store.url, count) as nodes:
            async with Crowd(nodes, tables) as crowd:
                for number in counted(times):
                    await crowd.plays_on(4)
                    assert await restart(nodes[number % count], signal.SIGTERM) == 0
                await crowd.plays_on()
                what = f"{times} restarts of {'two servers in turn' if count > 1 else 'a lone server'}"
                await report(what, crowd, store)
            assert_no_traceback(*nodes)


async def failover(folder, times, tables):
    """On a cluster with replicas: moves slots, hands a primary's place over, and kills a primary."""
    options = ("--appendonly", "yes", "--appendfsync", "always", "--cluster-node-timeout", 3000)
    with (
        running_cluster(folder, *options, replicas=True) as members,
        running_nodes(folder, members[0].url, 2) as nodes,
    ):
        async with Crowd(nodes, tables) as crowd:
            pauses = []
            for code in list(crowd.rooms)[:times]:
                ((source, key),) = [(m, key) for m in members[:3] for key in m.client.keys(f"rummy:*:room:{code}")]
                target = members[(members.index(source) + 1) % 3]
                for _ in move_slot(cluster_command(source, "KEYSLOT", key), source, target, members[:3]):
                    await asyncio.sleep(0.1)
                pauses.append(await timed(crowd))
            cluster_command(members[4], "FAILOVER")
            await eventually(lambda: is_in_step(members[1]))
            pauses.append(await timed(crowd))
            members[0].kill()
            what = f"{times} moved slots and a handover (play went on within {max(pauses):.1f} s)"
            await report(f"{what}, a killed primary ({await timed(crowd):.1f} s)", crowd, members[2])
        assert_no_traceback(*nodes)


async def timed(crowd):
    began = time.monotonic()
    await crowd.plays_on(2)
    return time.monotonic() - began


def counted(times):
    return track(range(times), "Faults", console=Console(stderr=True), disable=not sys.stderr.isatty())


async def report(what, crowd, store):
    """The audit ends the run if anything was lost or doubled."""
    counts, kinds = await crowd.audit(store.url), crowd.confirmed
    pauses = [pause for player in crowd.players for pause in player.pauses] or [0]
    some = ", ".join(f"{kinds[kind]:,}" for kind in ("knock", "pass", "claim"))
    reconnection = f"{statistics.median(pauses):.2f} s, {max(pauses):.2f} s"
    moves, again = (f"{counts[name]:,}" for name in ("confirmed moves", "moves sent again"))
    rows.append((what, str(len(crowd.playing) // 2), moves, some, again, reconnection))


RUNS = {"kills": (kills, 100), "sqlite": (sqlite, 100), "rolling": (rolling, 10), "failover": (failover, 3)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.faults", description=__doc__)
    parser.add_argument("runs", nargs="*", metavar="RUN")
    parser.add_argument("--times", type=int, help="kills (100), restarts (10) or moved slots (3)")
    parser.add_argument("--tables", type=int, default=20)
    parser.add_argument("--out", type=Path, help="a page of the docs in which to renew the result")
    arguments = parser.parse_args()
    for run, usual in [RUNS[name] for name in arguments.runs or RUNS]:
        with tempfile.TemporaryDirectory() as scratch:
            asyncio.run(run(Path(scratch), arguments.times or usual, arguments.tables))
    print(table := "\n".join(f"| {' | '.join(row)} |" for row in rows))
    if arguments.out:
        renew(arguments.out, "faults", table)
