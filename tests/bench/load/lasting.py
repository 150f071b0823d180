"""The measurements of tables and stores that have been in use for a long time."""

import asyncio
import random
import secrets
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from itertools import cycle
from statistics import mean, median

from msgspec.structs import replace

from rummy_server.clock import now
from rummy_server.protocol import text
from rummy_server.rate_limits import Limits
from rummy_server.room.deadlines import DAY
from rummy_server.room.draft import Draft, World
from rummy_server.room.log import Entry
from rummy_server.standings import writing
from rummy_server.store.capacity import NEARLY_FULL, Capacity
from rummy_server.store.census import CREATOR
from rummy_server.store.open import open_backend
from rummy_server.store.rooms import Store
from tests.sockets import Client

from .contenders import OURS
from .measure import MB, combined, memory, stretch
from .pacing import flat_out, play_round, stagger, until

LONG_MATCH = {"preset": "romme", "match_points": None, "match_rounds": 20}
MATCHES_A_DAY, ABANDONED_A_DAY, ADDRESSES = 500, 50, 2000


async def standings(plan):
    """a table that remembers 1,000 matches, one with 10, and a new room"""
    async with plan.running(OURS) as (contender, seat_tables), _store_of(contender) as (store, _):
        tables = {}
        for count in (1000, 10, 0):
            (tables[count],) = await seat_tables(1, rules=LONG_MATCH)
            await _remember(store, tables[count], count)
        waits, stretches = defaultdict(list), defaultdict(list)
        for count, table in tables.items():
            table.reader = await Client.open(contender.server, "msgpack")
            await table.reader.ok("watch", room=table.code)
            people = (await table.reader.ok("standings"))["people"]
            assert max((person["matches"] for person in people), default=0) == count
        for _ in range(100):
            for count, table in tables.items():
                began = time.perf_counter()
                await table.reader.request("standings")
                waits[count].append(time.perf_counter() - began)
        for table in tables.values():
            await table.reader.close()
            table.last_round = None
            table.move_on()
        for _ in range(2 * plan.turns):
            for count, table in tables.items():
                stretches[count].append(await stretch(contender, [table], None, plan.seconds / plan.turns / 3))
        for count in tables:
            figures = {"standings_ms": median(waits[count]) * 1e3, **combined(stretches[count])}
            yield f"{count:,} matches" if count else "a new room", figures


async def records(plan):
    """bots at 50 tables, while 20 watchers elsewhere ask for a record of 20 rounds again and again"""
    async with plan.running(OURS) as (contender, seat_tables):
        (long,) = await seat_tables(1, rules=LONG_MATCH)
        await play_round([long], 20)
        watchers = [await Client.open(contender.server, "msgpack") for _ in range(20)]
        for watcher in watchers:
            await watcher.ok("watch", room=long.code)
        await watchers[0].ok("record")  # starts its worker
        tables = await seat_tables(50, people=1)

        async def ask(watcher):
            while True:
                assert len((await watcher.request("record"))["record"]["rounds"]) == 20
                watcher.messages.clear()
                served.append(watcher)

        with flat_out(tables):
            await asyncio.sleep(3)  # the first move waits longer, and the worker has to start
            for label, askers in {"undisturbed": [], "records asked for": watchers}.items():
                waits, served = [], []
                for table in tables:
                    table.bots_waits = waits
                asking = [asyncio.create_task(ask(watcher)) for watcher in askers]
                await asyncio.sleep(plan.seconds)
                for task in asking:
                    assert task.cancel(), task.result()
                yield label, {"bot_ms": mean(waits) * 1e3, "longest_bot_ms": max(waits) * 1e3, "records": len(served)}
        for watcher in watchers:
            await watcher.close()


async def year(plan):
    """a year of 500 matches a day with the default limits, and then named tables until the store is full"""
    async with (
        plan.running(OURS, redis_memory=None) as (contender, seat_tables),
        _store_of(contender) as (store, backend),
    ):
        finished, abandoned, named = await _samples(seat_tables, store, backend)
        contender.redis.client.config_set("appendonly", "no")  # a year of writes in a minute
        capacity, chance = Capacity(store, Limits.rooms, Limits.room_bytes), random.Random(0)
        expiring = defaultdict(list)

        async def add(sample, day):
            """A refusal ends the run."""
            code, address = (
                text.code_from(chance.randbytes(16), text.ROOM_CODE_LENGTH),
                str(chance.randrange(ADDRESSES)),
            )
            creator = await store.creator_tag(address)
            room = replace(sample, code=code, archive=sample.archive | {CREATOR: creator})
            async with capacity.place_for(code, creator):
                if await backend.restore(room, overwrite=False):
                    expiring[day + sample.kept_for // DAY + 1].append(code)

        async def figures():
            capacity.note((await store.overdue(0))[1], await store.fullness())
            stored = contender.redis.client.info("memory")["used_memory"] / MB
            return {"rooms": capacity.rooms, "stored_mb": stored, "named_tables": tables}

        tables = 0
        for day in range(1, 366):
            assert all(await asyncio.gather(*map(backend.delete, expiring.pop(day, ())))), "a room went too early"
            samples = [next(finished) for _ in range(plan.scaled(MATCHES_A_DAY))]
            samples += [next(abandoned) for _ in range(plan.scaled(ABANDONED_A_DAY))]
            for start in range(0, len(samples), 50):
                await asyncio.gather(*(add(sample, day) for sample in samples[start : start + 50]))
            today = await figures()
            if day in (60, 365):
                yield f"day {day}", today | await memory(contender)
        while await store.fullness() < NEARLY_FULL - 0.01:
            await add(named, 365)
            tables += 1
        yield "filled up", await figures() | await memory(contender)


async def sizes(plan):
    """what Redis holds of a room of four people"""
    async with plan.running(OURS) as (contender, seat_tables), _store_of(contender) as (store, _):
        client = contender.redis.client

        def figures(tables):
            sizes = [sum(client.memory_usage(key, 0) for key in client.keys(f"*:{t.code}")) / 1000 for t in tables]
            return {"mean_kb": mean(sizes), "largest_kb": max(sizes)}

        yield "a finished match", figures(await _finished(seat_tables, 30))
        yield "one to 500 points", figures(await _finished(seat_tables, 5, rules={"match_points": 500}))
        (table,) = await seat_tables(1, rules=LONG_MATCH)
        await _remember(store, table, 0)
        yield "three rounds, unfinished", figures([table])
        for count in (100, 1000):
            (table,) = await seat_tables(1, rules=LONG_MATCH)
            await _remember(store, table, count)
            yield f"the same after {count:,} matches", figures([table])


@asynccontextmanager
async def _store_of(contender):
    async with open_backend(contender.redis.url, None) as (backend, _):
        yield Store(backend, "bench"), backend


async def _remember(store, table, count):
    """Plays three rounds, and lets the server's own code archive them as so many matches, one a day until today."""
    await play_round([table], 3)
    stored = await store.read(table.code, after=0)
    entries, world = stored.entries, World(secrets.token_bytes, 0, 0, 0)
    for number in range(1, count + 1):
        room = stored.room
        draft = Draft(
            replace(room, matches=number + 1, version=room.version + 1), now() - (count - number) * DAY, world
        )
        over = replace(room, matches=number, match=replace(room.match, champion=number % len(room.seats)))
        await writing.archive_match(store, draft, over, entries)
        commit = store.prepare(stored, draft.room, Entry(()), now(), draft.archive)
        assert await store.commit(commit)
        stored = commit.result


async def _finished(seat_tables, count, **settings):
    tables = await seat_tables(count, rematches=False, **settings)
    with flat_out(tables):
        await until(lambda: all(table.head.status == "match_over" for table in tables))
    return tables


async def _samples(seat_tables, store, backend):
    """Real rooms whose people have gone: finished ones, abandoned ones, and a table that remembers 100 matches."""
    finished, abandoned = await _finished(seat_tables, 20), await seat_tables(20)
    await stagger(abandoned, 200)
    (named,) = await seat_tables(1, rules=LONG_MATCH)
    await _remember(store, named, 100)

    async def left(table):
        table.close()
        while (await store.read(table.code)).room.connections:
            await asyncio.sleep(0.01)
        return await backend.dump(table.code)

    return cycle([await left(t) for t in finished]), cycle([await left(t) for t in abandoned]), await left(named)
