"""The measurements. Each yields labelled rows of figures, and every row starts on fresh processes."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from rummy_server.rate_limits import Limits

from .contenders import ON_SQLITE, OURS, RELEASE, started
from .lasting import records, sizes, standings, year
from .measure import MB, combined, measured, memory, stretch
from .pacing import paced, play_round, seat, stagger
from .table import SEATS

STAGGER = 60
WARM_UP_SECONDS = 2
TURNS = 6


@dataclass
class Plan:
    servers: list[str]
    seconds: float
    size: float
    fsync: str
    attach: str | None

    @property
    def turns(self):
        """A profiler wants one unbroken stretch."""
        return 1 if self.attach else TURNS

    def scaled(self, count):
        return max(1, round(count * self.size))

    @asynccontextmanager
    async def running(self, name, **options):
        """The server, and a function that seats tables on it until the block ends."""
        seated = []

        async def seat_tables(count, **settings):
            tables = await seat(contender, self.scaled(count), **settings)
            seated.extend(tables)
            return tables

        with started(name, self.fsync, **options) as contender:
            yield contender, seat_tables
            for table in seated:
                table.close()

    async def play(self, loads, turns, longer=1):
        """The figures for each label's (server, tables, period): tables act every `period` seconds, or flat out.

        The loads take turns, because a shared machine's speed drifts by more than the servers differ.
        """
        async with AsyncExitStack() as stack:
            running, stretches = {}, {label: [] for label in loads}
            for label, (name, count, period) in loads.items():
                contender, seat_tables = await stack.enter_async_context(self.running(name))
                tables = await seat_tables(count)
                await stagger(tables, STAGGER if count < 1000 else STAGGER // 3)
                running[label] = (contender, tables, period)
                await stretch(*running[label], WARM_UP_SECONDS)
            for _ in range(turns):
                for label, load in running.items():
                    stretches[label].append(await stretch(*load, longer * self.seconds / turns, self.attach))
            return [(label, combined(figures)) for label, figures in stretches.items()]


async def saturated(plan):
    """200 tables, each acting as soon as it can"""
    for row in await plan.play({name: (name, 200, None) for name in plan.servers}, plan.turns):
        yield row


async def steady(plan):
    """200 tables, 500 actions a second in all"""
    for row in await plan.play({name: (name, 200, 0.4) for name in plan.servers}, plan.turns):
        yield row


async def release(plan):
    """as saturated, beside the last release on the same Python and libraries"""
    for row in await plan.play({name: (name, 200, None) for name in (OURS, RELEASE)}, 4 * plan.turns, longer=2):
        yield row


async def sqlite(plan):
    """as saturated and steady, without Redis"""
    for row in await plan.play({"saturated": (ON_SQLITE, 200, None), "steady": (ON_SQLITE, 200, 0.4)}, plan.turns):
        yield row


async def idle(plan):
    """memory added by 2,000 dealt tables at which nobody moves"""
    for name in plan.servers:
        async with plan.running(name) as (contender, seat_tables):
            await stagger(await seat_tables(50), STAGGER)
            before = await memory(contender)
            connections = SEATS * len(await seat_tables(2000))
            added = {part: size - before[part] for part, size in (await memory(contender)).items()}
            yield name, {"kb_each": sum(added.values()) * 1024 / connections, **added, "connections": connections}


async def crowd(plan):
    """2,000 tables, each acting every two seconds"""
    for name in plan.servers:
        (row,) = await plan.play({name: (name, 2000, 2)}, turns=1)
        yield row


async def scale(plan):
    """1,000 actions a second over few tables and over many"""
    loads = {f"{plan.scaled(count)} tables": (OURS, count, count / 1000) for count in (200, 2000)}
    for row in await plan.play(loads, plan.turns):
        yield row


async def rounds(plan):
    """20 matches in their first round and 20 in their twentieth, played flat out five at a time"""
    rules = {"preset": "romme", "match_points": None, "match_rounds": 20}
    async with plan.running(OURS) as (contender, seat_tables):
        old = await seat_tables(20, rules=rules)
        await play_round(old, 19)
        tables, stretches = {1: await seat_tables(20, rules=rules), 20: old}, {1: [], 20: []}
        for start in range(0, len(old), 5):
            for number, figures in stretches.items():
                group = tables[number][start : start + 5]
                async with measured(contender, group) as played:
                    await play_round(group, number)
                figures.append(played)
        for number, figures in stretches.items():
            yield f"round {number}", combined(figures)


async def bots(plan):
    """people's actions at 100 tables, twice a second when it is their turn"""
    for label, settings in {
        "four people": {},
        "two people, two hard": {"people": 2, "bots": "hard"},
        "two people, two expert": {"people": 2, "bots": "expert"},
    }.items():
        async with plan.running(OURS) as (contender, seat_tables):
            tables = await seat_tables(100, **settings)
            async with measured(contender, tables, plan.attach) as figures:
                with paced(tables, 0.5):
                    await asyncio.sleep(plan.seconds * 1.5)
            yield label, figures


async def matches(plan):
    """memory with nobody connected, as matches of one round finish, 100 at a time"""
    rules = {"preset": "romme", "match_rounds": 1}
    async with plan.running(OURS) as (contender, _):
        finished = 0
        for batch in range(12):
            tables = await seat(contender, plan.scaled(100), rules=rules)
            await play_round(tables, 1)
            for table in tables:
                table.close()
            finished += len(tables)
            if batch in (1, 6, 11):
                stored = contender.redis.client.info("memory")["used_memory"] / MB
                yield f"{finished} matches", {**await memory(contender), "stored_mb": stored}


async def cap(plan):
    """as many connections as the defaults allow, in 2,000 rooms, with all workers running"""
    of_three = Limits.connections - 2 * 2000
    async with plan.running(OURS, redis_memory=None) as (contender, seat_tables):
        with_bots = await seat_tables(20, people=2, bots="expert")
        with paced(with_bots, 0.5):
            tables = await seat_tables(of_three, seats=3, people=3)
            tables += await seat_tables(2000 - of_three - 20, seats=2, people=2)
            # Hints and records each have a worker, which starts with the first.
            tables[0].send(tables[0].head.turn, type="hint")
            tables[0].send(0, type="record")
            await stagger(tables, STAGGER // 2)
            parts = await memory(contender)
        tables += with_bots
        connections = sum(len(table.sockets) for table in tables)
        yield f"{len(tables)} rooms", {"total_mb": sum(parts.values()), **parts, "connections": connections}


_COMPARED = (saturated, steady, idle, crowd, release)
_OURS_ALONE = (sqlite, scale, rounds, bots, records, standings, matches, cap, sizes, year)
SCENARIOS = {run.__name__: run for run in _COMPARED + _OURS_ALONE}
