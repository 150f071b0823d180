"""What the server needs of a store, asked alike of Redis, Valkey and the in-process library."""

import asyncio
import secrets

import pytest
from msgspec.structs import replace

from rummy_engine import Refusal
from rummy_server.protocol import requests
from rummy_server.room import changes, deadlines
from rummy_server.room.draft import Caller, World
from rummy_server.room.log import Chat, Entry
from rummy_server.room.state import Clocks
from rummy_server.store import in_process
from rummy_server.store.in_process import InProcess
from rummy_server.store.redis.scripts import Unreachable
from rummy_server.store.rooms import Store
from tests.processes import Redis
from tests.staging import open_store


@pytest.fixture(params=["redis-server", "valkey-server", "burner-redis"])
async def store(request, tmp_path):
    if request.param == "burner-redis":
        backend = InProcess(tmp_path / "rooms.burner")
        yield Store(backend, "a-test")
        await backend.close()
    else:
        with Redis(tmp_path, program=request.param) as running:
            async with open_store(running.url) as opened:
                yield opened


async def found(store):
    world = World(secrets.token_bytes, 0, 20, 2**20)
    draft = changes.create(world, Caller("elsewhere:1", None), requests.Create(id="1", name="Ada"), 0)
    commit = store.prepare(None, draft.room, draft.entry, 0)
    assert await store.commit(commit)
    return commit.result


def on_top(store, base, text="", **fields):
    room = replace(base.room, version=base.room.version + 1, **fields)
    return store.prepare(base, room, Entry((Chat(seat=0, name="Ada", text=text),)), 0)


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
    assert await store.commit(on_top(store, last, "again", log_bytes=0))
    entries = (await store.read(code, after=0)).entries
    assert len(entries) == 100 and entries[-1].events[0].text == "again"


async def test_overdue_rooms_are_found_and_all_are_counted(store):
    base, _ = await found(store), await found(store)
    at = 1_900_000_000_123
    assert await store.commit(on_top(store, base, clocks=Clocks(bot=at)))
    codes, count = await store.overdue(at - 1)
    assert base.room.code not in codes and count == 2
    assert base.room.code in (await store.overdue(at))[0]


async def test_rooms_and_leases_expire(store, monkeypatch):
    monkeypatch.setattr(deadlines, "kept_for", lambda room: 1)
    code = (await found(store)).room.code
    await store.renew_lease(60_000)
    assert await store.has_lease("a-test") and not await store.has_lease("another")
    await store.renew_lease(5)
    while await store.has_lease("a-test"):
        await asyncio.sleep(0.005)
    with pytest.raises(Refusal, match="no room with that code"):
        await store.read(code)
    assert await store.overdue(2**50) == ([], 0)


async def test_the_in_process_store_takes_no_move_while_it_cannot_save(tmp_path, monkeypatch):
    monkeypatch.setattr(in_process, "SAVE_EVERY", 0.01)
    backend = InProcess(tmp_path / "gone" / "rooms.burner")
    store = Store(backend, "a-test")
    saving = asyncio.create_task(backend.keep_saving())
    base = await found(store)
    with pytest.raises(Unreachable, match="cannot be saved"):
        while True:
            await asyncio.sleep(0.01)
            await store.renew_lease(1000)

    (tmp_path / "gone").mkdir()
    while not (tmp_path / "gone" / "rooms.burner").exists():
        await asyncio.sleep(0.01)
    await grow(store, base, 1)
    saving.cancel()
