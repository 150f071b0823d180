"""The measurements. Each yields labelled rows of figures, and every row starts on fresh processes."""

import asyncio
from contextlib import asynccontextmanager
from dataclasses import dataclass

from rummy_server.limits import Limits

from .contenders import OURS, started
from .measure import MB, measured, memory
from .pacing import flat_out, paced, play_round, seat, stagger
from .table import SEATS

STAGGER = 60
WARM_UP_SECONDS = 2


@dataclass
class Plan:
    servers: list[str]
    seconds: float
    size: float
    fsync: str
    attach: str | None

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

    async def play(self, name, count, period=None):
        """The figures of `count` tables that act every `period` seconds, or flat out."""
        async with self.running(name) as (contender, seat_tables):
            tables = await seat_tables(count)
            await stagger(tables, STAGGER)
            for seconds, attach in ((WARM_UP_SECONDS, None), (self.seconds, self.attach)):
                async with measured(contender, tables, attach) as figures:
                    with paced(tables, period) if period else flat_out(tables):
                        await asyncio.sleep(seconds)
            return figures


async def saturated(plan):
    """200 tables, each acting as soon as it can"""
    for name in plan.servers:
        yield name, await plan.play(name, 200)


async def steady(plan):
    """200 tables, 500 actions a second in all"""
    for name in plan.servers:
        yield name, await plan.play(name, 200, period=0.4)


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
        yield name, await plan.play(name, 2000, period=2)


async def scale(plan):
    """1,000 actions a second over few tables and over many"""
    for count in (200, 2000):
        yield f"{plan.scaled(count)} tables", await plan.play(OURS, count, period=count / 1000)


async def rounds(plan):
    """50 matches of twenty rounds, played flat out and in step"""
    rules = {"preset": "romme", "match_points": None, "match_rounds": 20}
    async with plan.running(OURS) as (contender, seat_tables):
        await play_round(await seat_tables(20), 1)
        tables = await seat_tables(50, rules=rules)
        for number in range(1, 21):
            async with measured(contender, tables) as figures:
                await play_round(tables, number)
            if number in (1, 20):
                yield f"round {number}", figures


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
    """as many rooms in play and connections as the defaults allow, with both workers running"""
    of_three = Limits.connections - 2 * Limits.rooms
    async with plan.running(OURS, redis_memory=None) as (contender, seat_tables):
        with_bots = await seat_tables(20, people=2, bots="expert")
        with paced(with_bots, 0.5):
            tables = await seat_tables(of_three, seats=3, people=3)
            tables += await seat_tables(Limits.rooms - of_three - 20, seats=2, people=2)
            # Hints have a worker of their own, which starts with the first.
            tables[0].send(tables[0].head.turn, type="hint")
            await stagger(tables, 2 * STAGGER)
            parts = await memory(contender)
        tables += with_bots
        connections = sum(len(table.sockets) for table in tables)
        yield f"{len(tables)} rooms", {"total_mb": sum(parts.values()), **parts, "connections": connections}


SCENARIOS = {run.__name__: run for run in (saturated, steady, idle, crowd, scale, rounds, bots, matches, cap)}
