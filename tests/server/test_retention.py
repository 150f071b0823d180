"""When a room goes: an ordinary one when its time is over, a family's only if the store also needs the space."""

import sqlite3
import time
from contextlib import closing

import pytest
from msgspec.structs import replace
from structlog.testing import capture_logs

from rummy_server.clock import now
from rummy_server.room.deadlines import DAY
from rummy_server.room.log import Entry
from rummy_server.store.open import open_backend
from rummy_server.store.redis.keys import place_of
from tests.processes import Redis
from tests.server.pure import PureRoom
from tests.server.site import Site
from tests.staging import backend_at

HOUR = DAY // 24
NAMED = {"title": "Sonntagsrommé"}


class Clock:
    """The clocks of this process. Time that passes moves both, and a wrong setting only the system's."""

    def __init__(self, monkeypatch):
        self._passed = self._wrong = 0
        clocks = type("time", (), {"time_ns": self._time_ns, "monotonic": self._monotonic})
        monkeypatch.setattr("rummy_server.clock.time", clocks)

    def _time_ns(self):
        return time.time_ns() + (self._passed + self._wrong) * 10**6

    def _monotonic(self):
        return time.monotonic() + self._passed / 1000

    def run(self, milliseconds):
        self._passed += milliseconds

    def set_wrong(self, by):
        self._wrong = by


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
async def site(each_store, clock):
    async with backend_at(each_store.url) as backend:
        yield Site(backend, 4)


def slow_match():
    room = PureRoom("Ada", "Ben").room
    return {"match": room.match, "seats": room.seats, "matches": 1, "options": replace(room.options, slow=True)}


async def test_time_alone_takes_an_ordinary_room_and_never_a_named_or_a_slow_one(site, clock):
    ordinary = await site.create("a")
    lasting = {await site.create("b", **NAMED), await site.create("c", **slow_match())}
    clock.run(13 * DAY)
    await site.retention.sweep()
    assert await site.codes() == lasting | {ordinary}
    clock.run(5000 * DAY)
    await site.retention.sweep()
    assert await site.codes() == lasting
    assert await site.store.overdue(now()) == ([], 2)


async def test_a_familys_table_gives_way_only_after_its_time_and_after_the_spare_rooms_and_is_logged(site, clock):
    oldest = await site.create("a", **NAMED)
    clock.run(DAY)
    slow, renewed = await site.create("b", **slow_match()), await site.create("c", **NAMED)
    await site.create("d", **NAMED)
    assert await site.create("late") == "store"

    await site.store.delete(await site.store.read((await site.codes() - {oldest, slow, renewed}).pop()))
    clock.run(31 * DAY)
    await site.change(renewed)
    await site.create("spare")
    with capture_logs() as logged:
        new = [await site.create("e", **NAMED)]
        assert await site.codes() == {oldest, slow, renewed, *new}
        new.append(await site.create("f", **NAMED))
        assert await site.codes() == {slow, renewed, *new}
        new.append(await site.create("g", **NAMED))
        assert await site.create("late") == "store" and await site.codes() == {renewed, *new}
    assert [line["room"] for line in logged if line["event"] == "table_evicted"] == [oldest, slow]


async def test_a_clock_that_runs_ahead_deletes_nothing_even_in_a_full_store(site, clock):
    codes = {await site.create("a", played_together=True), await site.create("b", **slow_match())}
    codes |= {await site.create(address, played_together=True, **NAMED) for address in "cd"}
    clock.run(2 * HOUR)
    clock.set_wrong(5000 * DAY)
    for _ in range(2):
        await site.retention.sweep()
        await site.store.overdue(now())
        assert await site.create("late") == "store"
        assert [(await site.store.read(code)).room.code for code in codes] == list(codes)
        clock.run(HOUR // 2 - 60_000)
    await Site(site.backend, 4).retention.sweep()  # a server that starts with that clock
    clock.set_wrong(0)
    assert await site.codes() == codes


async def test_a_visit_while_the_clock_is_behind_does_not_shorten_a_rooms_time(site, clock):
    code = await site.create("a")
    clock.set_wrong(-5000 * DAY)
    await site.change(code)
    clock.set_wrong(0)
    clock.run(DAY)
    await site.retention.sweep()
    assert await site.codes() == {code}


async def test_a_room_that_is_visited_during_the_sweep_stays(site, clock, monkeypatch):
    code = await site.create("a")
    clock.run(15 * DAY)
    read = site.store.read

    async def visited_first(code):
        monkeypatch.setattr(site.store, "read", read)
        await site.change(code)
        return await read(code)

    monkeypatch.setattr(site.store, "read", visited_first)
    await site.retention.sweep()
    assert await site.codes() == {code}


async def test_what_an_earlier_release_stored_stops_expiring_and_loses_its_unsalted_hash(site, each_store):
    place = each_store if isinstance(each_store, Redis) else None
    code = await site.create("a", **NAMED)
    base = await site.store.read(code)
    room = replace(base.room, version=base.room.version + 1)
    await site.store.commit(site.store.prepare(base, room, Entry(()), now(), {"_creator": b"abc"}))
    if place:
        _, keys = place_of(code)
        assert place.client.ttl(keys.room) == -1
        place.client.delete(keys.expiries)
        place.client.zadd(keys.deadlines, {code: now() + 3 * DAY})
        for key in (keys.room, keys.log, keys.archive):
            place.client.pexpire(key, 3 * DAY)
    else:
        with closing(sqlite3.connect(each_store.folder / "rooms.sqlite")) as database:
            ends = now() + 3 * DAY
            database.executescript(f"UPDATE rooms SET due = {ends}, expires = {ends + 9}; PRAGMA user_version = 1")
    await site.backend.upgrade()

    dump = await site.backend.dump(code)
    assert "_creator" not in dump.archive and 3 * DAY - HOUR < dump.kept_for < 3 * DAY + HOUR
    assert await site.store.overdue(now() + 500 * DAY) == ([], 1)
    assert not place or [place.client.ttl(key) for key in (keys.room, keys.log, keys.archive)] == [-1] * 3


async def test_the_mark_of_an_address_differs_from_server_to_server(tmp_path):
    marks = []
    for folder in ("one", "other", "one"):
        async with open_backend(None, tmp_path / folder) as (backend, _):
            marks.append(await Site(backend, 4).store.creator_tag("192.0.2.1"))
    assert marks[0] == marks[2] != marks[1]
