"""What the server needs of a store, asked alike of Redis, Valkey and SQLite."""

import asyncio
import secrets
from contextlib import AsyncExitStack, nullcontext

import pytest
from msgspec.structs import replace

from rummy_server.protocol import requests
from rummy_server.room import changes, deadlines
from rummy_server.room.draft import Caller, World
from rummy_server.room.log import Chat, Entry, events_in
from rummy_server.room.state import Clocks
from rummy_server.store import formats
from rummy_server.store.open import open_backend
from rummy_server.store.redis.backend import RedisBackend
from rummy_server.store.redis.shards import Shards
from rummy_server.store.rooms import Store
from tests.processes import Redis


@pytest.fixture(params=["redis-server", "sqlite", pytest.param("valkey-server", marks=pytest.mark.extended)])
async def backend(request, tmp_path):
    async with AsyncExitStack() as stack:
        if request.param == "sqlite":
            opened, _ = await stack.enter_async_context(open_backend(None, tmp_path))
        else:
            shards = Shards(stack.enter_context(Redis(tmp_path, program=request.param)).url)
            stack.push_async_callback(shards.close)
            await shards.open()
            opened = RedisBackend(shards)
        yield opened


@pytest.fixture
def store(backend):
    return Store(backend, "a-test")


async def found(store):
    world = World(secrets.token_bytes, 0, 20, 2**20)
    draft = changes.create(world, Caller("elsewhere:1", None), requests.Create(id="1", name="Ada"), 0)
    commit = store.prepare(None, draft.room, draft.entry, 0)
    assert await store.commit(commit)
    return commit.result


def on_top(store, base, text="", restart_log=False, **fields):
    room = replace(base.room, version=base.room.version + 1, **fields)
    return store.prepare(base, room, Entry((Chat(seat=0, name="Ada", text=text),)), 0, restart_log=restart_log)


async def grow(store, base, count):
    for number in range(count):
        commit = on_top(store, base, str(number))
        assert await store.commit(commit)
        base = commit.result
    return base


async def test_a_room_comes_back_byte_for_byte(store):
    commit = on_top(store, await found(store), "Zoë 🃏\0", next_secret=bytes(range(256)))
    assert await store.commit(commit)
    read = await store.read(commit.result.room.code, after=1)
    assert (read.commit, read.first_commit, read.room) == (commit.result.commit,) * 2 + (commit.result.room,)
    assert read.entries == (Entry((Chat(seat=0, name="Ada", text="Zoë 🃏\0"),)),)
    assert await store.read(read.room.code, known=read) is read


async def test_of_commits_on_one_base_exactly_one_lands_and_only_once(store):
    base = await found(store)
    commits = [on_top(store, base, str(number)) for number in range(5)] * 2
    landed = await asyncio.gather(*map(store.commit, commits))
    assert sum(landed) == 1
    read = await store.read(base.room.code, after=0)
    assert len(read.entries) == 2 and read.commit == commits[landed.index(True)].result.commit
    assert not await store.commit(store.prepare(None, base.room, Entry(()), 0))


async def test_the_log_is_read_from_any_version_and_cut_short_by_a_rematch(store):
    last = await grow(store, await found(store), 120)
    code = last.room.code
    assert [entry.events[0].text for entry in (await store.read(code, after=119)).entries] == ["118", "119"]
    assert (await store.read(code, after=121)).entries == (await store.read(code, after=500)).entries == ()
    assert await store.commit(on_top(store, last, "again", restart_log=True))
    entries = (await store.read(code, after=0)).entries
    assert len(entries) == 100 and entries[-1].events[0].text == "again"


async def test_a_folded_log_gives_its_events_to_whoever_missed_any_of_them(store):
    last = await grow(store, await found(store), 5)
    whole = await store.read(last.room.code, after=0)
    await change(store, await change(store, last, folded=formats.fold(whole.log[-1], whole.entries)))
    for after in (0, 5):
        read = await store.read(last.room.code, after=after)
        assert len(read.log) == 3 and events_in(read.entries) == events_in(whole.entries)
    assert (await store.read(last.room.code, after=6)).entries == (Entry(()),) * 2


async def test_overdue_rooms_are_found_and_all_are_counted(store):
    base, _ = await found(store), await found(store)
    at = 1_900_000_000_123
    assert await store.commit(on_top(store, base, clocks=Clocks(bot=at)))
    codes, count = await store.overdue(at - 1)
    assert base.room.code not in codes and count == 2
    assert base.room.code in (await store.overdue(at))[0]


async def test_a_lease_shows_who_is_alive(store, backend):
    await store.renew_lease(60_000)
    assert await store.has_lease("a-test") and not await store.has_lease("another")
    await store.renew_lease(5)
    while isinstance(backend, RedisBackend) and await store.has_lease("a-test"):
        await asyncio.sleep(0.005)


async def change(store, base, **how):
    commit = store.prepare(base, replace(base.room, version=base.room.version + 1), Entry(()), 0, **how)
    return commit.result if await store.commit(commit) else None


async def test_the_archive_changes_with_a_commit_or_not_at_all(store):
    base = await found(store)
    first = await change(store, base, archive={"a": b"\0\xff", "-b": b"", "c": b"3"})
    assert not await change(store, base, archive={"a": b"late", "c": None})
    second = await change(store, await change(store, first), archive={"c": None, "d": b"4", "never": None})
    assert await store.read_archive(second.room.code, ["a", "-b", "c", "d"]) == [b"\0\xff", b"", None, b"4"]
    assert await store.read_archive("ABSENT", ["a"]) == [None]


async def test_a_deleted_room_leaves_nothing_and_its_nodes_are_told(store, backend, tmp_path):
    base = await change(store, await found(store), archive={"a": b"1"})
    heard, is_redis = asyncio.Queue(), isinstance(backend, RedisBackend)
    async with nullcontext((backend, "")) if is_redis else open_backend(None, tmp_path) as (elsewhere, _):
        listening = asyncio.create_task(Store(elsewhere, "elsewhere").listen(heard.put_nowait))
        assert await heard.get() is None  # it is listening
        assert not await change(store, replace(base, commit=bytes(16)), deleted=True)
        assert await change(store, base, deleted=True)
        assert await heard.get() == (base.room.code if is_redis else None)
        listening.cancel()
    assert await store.overdue(2**50) == ([], 0) and await store.read_archive(base.room.code, ["a"]) == [None]
    assert await store.commit(store.prepare(None, base.room, Entry(()), 0))
    assert len((await store.read(base.room.code, after=0)).log) == 1


async def test_a_move_leaves_expiry_and_deadline_alone_until_they_matter(store, backend, monkeypatch):
    base = await found(store)
    promised = deadlines.kept_for(base.room)
    write = on_top(store, base).write
    assert (write.kept_for, write.due) == (0, 0)
    assert (await backend.dump((await grow(store, base, 1)).room.code)).kept_for > promised
    later = store.prepare(base, base.room, Entry(()), promised // 500).write
    assert later.kept_for > promised and not later.due
    monkeypatch.setattr(deadlines, "kept_for", lambda room: 5000)
    assert on_top(store, base).write.kept_for == 5005


async def test_the_first_of_two_defaults_stays(store, backend):
    assert await asyncio.gather(store.set_default("key", b"one"), store.set_default("key", b"two")) == [b"one"] * 2
    assert await backend.values() == {"key": b"one"}


async def test_nodes_share_the_servers_secret_and_each_purpose_has_its_own(store, backend):
    one, same, other = await store.secret("a"), await Store(backend, "next").secret("a"), await store.secret("b")
    assert one == same != other and len(one) == 32 and one not in (await backend.values()).values()


async def test_a_room_is_surveyed_dumped_deleted_and_restored_whole(store, backend):
    last = await change(store, await grow(store, await found(store), 3), archive={"a": bytes(50_000), "b": b"2"})
    code = last.room.code
    others = {(await found(store)).room.code for _ in range(150)}
    listed = {each.code: each async for each in backend.survey(["b", "z"])}
    assert listed.keys() == others | {code} and listed[code].fields == [b"2", None]
    assert listed[code].size > 50_000 > 5000 > listed[others.pop()].size > 100

    dump = await backend.dump(code)
    assert not await backend.restore(replace(dump, archive={}), overwrite=False)
    assert await backend.delete(code) and not await backend.delete(code) and await backend.dump(code) is None
    assert await backend.restore(replace(dump, archive={"stale": b"1"}), overwrite=False)
    assert await backend.restore(dump, overwrite=True)
    assert replace(await backend.dump(code), kept_for=dump.kept_for) == dump and len(dump.log) == 5
    assert await change(store, last)
