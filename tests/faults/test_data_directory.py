"""A data directory is SQLite for one server, takes over older stores, and never overwrites damaged files."""

import asyncio
import json
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
import pytest_asyncio
from structlog.testing import capture_logs

from rummy_server.protocol.errors import CannotStart
from rummy_server.store.backend import Dump, Unreachable
from rummy_server.store.directory import set_aside_if_damaged
from rummy_server.store.open import open_backend
from rummy_server.store.sqlite.lock import FileLock
from tests.processes import Redis
from tests.staging import backend_at

BURNER = Path(__file__).with_name("fixtures") / "rooms.burner"
ROOM = Dump("W4XH9C", b"00000001" + bytes(9000), [b"00000001 an entry"], {}, 2**45, 10**7)
APPENDED = "appendonlydir/*.incr.aof"


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def as_left(tmp_path_factory):
    """A directory as release 1.1 left it with a private Redis."""
    folder = tmp_path_factory.mktemp("old")
    with Redis(folder, "--appendonly", "yes", "--aof-use-rdb-preamble", "no") as redis:
        async with backend_at(redis.url) as backend:
            await backend.restore(ROOM, overwrite=False)
            await backend.set_value("push_key", b"key")
        for key in redis.client.keys(f"*:{ROOM.code}"):
            redis.client.pexpire(key, ROOM.kept_for)
    sizes = {file.name: file.stat().st_size for file in folder.glob("appendonlydir/*")}
    (folder / "appendonlydir/sizes-at-stop.json").write_text(json.dumps(sizes))
    (folder / "store").write_text(f"redis {shutil.which('redis-server')}\n")
    return folder


async def fill(data):
    async with open_backend(None, data) as (backend, line):
        assert await backend.restore(ROOM, overwrite=False)
        return line


async def has_the_room(data):
    async with open_backend(None, data) as (backend, _):
        return (await backend.dump(ROOM.code)).state == ROOM.state


def contents(data):
    passing = (".lock", ".log", ".sqlite-shm", ".sqlite-lock")
    files = [file for file in data.rglob("*") if file.is_file() and file.suffix not in passing]
    return {file: content for file in files if (content := file.read_bytes()) or file.suffix != ".sqlite-wal"}


def edit(data, pattern, change):
    (file,) = data.glob(pattern)
    if change is None:
        shutil.rmtree(file) if file.is_dir() else file.unlink()
        return None
    file.write_bytes(change(file.read_bytes()))
    return file.read_bytes()


async def test_a_new_directory_is_sqlite_although_redis_is_installed(data):
    assert shutil.which("redis-server") and "SQLite" in await fill(data)
    assert await has_the_room(data) and not (data / "appendonlydir").exists()


async def test_a_private_redis_is_taken_over_once_and_its_files_stay(data, as_left, monkeypatch):
    before = contents(shutil.copytree(as_left, data) / "appendonlydir")
    monkeypatch.setenv("PATH", "")  # the program that it has noted will do
    async with open_backend(None, data) as (backend, line):
        dump = await backend.dump(ROOM.code)
        assert (dump.state, dump.log, await backend.values()) == (ROOM.state, ROOM.log, {"push_key": b"key"})
        assert ROOM.kept_for / 2 < dump.kept_for <= ROOM.kept_for and "Taken over" in line
        await backend.delete(ROOM.code)
    (data / "store").unlink()
    async with open_backend(None, data) as (backend, line):
        assert await backend.dump(ROOM.code) is None and "Taken over" not in line
    assert contents(data / "appendonlydir") == before


async def test_without_redis_such_a_directory_says_what_to_install_and_hides_no_room(data, as_left, monkeypatch):
    (shutil.copytree(as_left, data) / "store").unlink()
    with monkeypatch.context() as patch, pytest.raises(CannotStart, match=r"with Redis.*version 7.*Install one"):
        patch.setenv("PATH", "")
        await has_the_room(data)
    assert await has_the_room(data)


@pytest.mark.parametrize(
    ("kind", "pattern", "change", "cause"),
    [
        ("sqlite", "rooms.sqlite", lambda whole: whole[:-1], "cut off"),
        ("sqlite", "rooms.sqlite", lambda whole: b"", "cut off"),
        ("sqlite", "rooms.sqlite", lambda whole: whole[:-4096], "cannot be read"),
        ("sqlite", "rooms.sqlite", lambda whole: bytes(100) + whole[100:], "cannot be read"),
        ("sqlite", "rooms.sqlite", None, "missing"),
        ("redis", APPENDED, lambda whole: whole[:-1], "cut off"),
        ("redis", APPENDED, lambda whole: b"", "cut off"),
        ("redis", APPENDED, lambda whole: bytes(9) + whole[9:], "cannot read"),
        ("redis", APPENDED, None, "lacks a file"),
        ("redis", "appendonlydir/*.manifest", None, "lacks a file"),
        ("redis", "appendonlydir/*.manifest", lambda whole: whole.splitlines(True)[0], "cut off"),
        ("redis", "appendonlydir", None, "missing"),
    ],
)
async def test_a_damaged_store_is_named_and_left_as_it_is(data, as_left, kind, pattern, change, cause):
    shutil.copytree(as_left, data) if kind == "redis" else await fill(data)
    edit(data, pattern, change)
    before = contents(data)
    with pytest.raises(CannotStart, match=f"is damaged: .*{cause}.*rummy import"):
        await has_the_room(data)
    assert contents(data) == before
    assert await set_aside_if_damaged(data) and await fill(data) and not await set_aside_if_damaged(data)


async def test_a_repair_takes_no_older_store_for_a_damaged_one(data, as_left):
    assert not await set_aside_if_damaged(shutil.copytree(as_left, data)) and await has_the_room(data)


@pytest.mark.parametrize(
    "change",
    [None, lambda whole: whole[: len(whole) // 2], lambda whole: whole[:99] + b"??" + whole[101:]],
    ids=["gone", "cut", "changed"],
)
async def test_damage_to_sqlites_log_after_a_crash_is_named_and_can_be_accepted(tmp_path, data, change):
    async with open_backend(None, tmp_path / "running") as (backend, _):
        await backend.restore(ROOM, overwrite=False)
        shutil.copytree(tmp_path / "running", data)
    assert await has_the_room(shutil.copytree(data, tmp_path / "whole"))

    edit(data, "rooms.sqlite-wal", change)
    before = contents(data)
    with pytest.raises(CannotStart, match=r"is damaged: .*-wal is damaged or missing \(delete rooms.sqlite-tally"):
        await has_the_room(data)
    assert contents(data) == before

    edit(data, "rooms.sqlite-tally", None)
    await fill(data)
    assert await has_the_room(data)


@pytest.mark.parametrize("end", [bytes(5000), b"*1\r\n$5\r\nMULTI\r\n", b"*3\r\n$3\r\nSET\r\n$20\r\nrum" + bytes(9)])
async def test_what_a_power_cut_left_of_a_private_redis_is_taken_over(data, as_left, end):
    edit(shutil.copytree(as_left, data), APPENDED, lambda whole: whole + end)
    assert await has_the_room(data)


async def test_a_nearly_full_disk_is_logged(data, monkeypatch):
    monkeypatch.setattr("rummy_server.store.sqlite.backend._LOW_DISK", 2**70)
    with capture_logs() as logged:
        async with open_backend(None, data) as (backend, _):
            await backend.fullness()
    assert [(line["event"], line["folder"]) for line in logged] == [("disk_nearly_full", str(data))]


async def test_the_old_file_is_taken_over_only_whole_and_only_once(data):
    data.mkdir()
    (data / "rooms.burner").write_bytes(BURNER.read_bytes()[:-1])
    before = contents(data)
    with pytest.raises(CannotStart, match=r"damaged: rooms\.burner"):
        await fill(data)
    assert contents(data) == before

    shutil.copy(BURNER, data)
    async with open_backend(None, data) as (backend, _):
        codes = [listed.code async for listed in backend.survey(())]
        assert len(codes) == 2 and await backend.delete(codes[0])
    async with open_backend(None, data) as (backend, _):
        assert [listed.code async for listed in backend.survey(())] == codes[1:]


async def test_rooms_that_installing_redis_hid_in_the_first_release_come_back(data, as_left):
    (shutil.copytree(as_left, data) / "store").unlink()
    shutil.copy(BURNER, data)
    async with open_backend(None, data) as (backend, _):
        assert (await backend.overdue(0))[1] == 3


async def test_a_write_waits_for_the_lock_that_all_writers_share_and_a_read_does_not(data):
    await fill(data)
    async with open_backend(None, data) as (backend, _):
        with closing(FileLock(data / "rooms.sqlite-lock", 0)) as lock, lock:
            assert await backend.dump(ROOM.code)
            with pytest.raises(Unreachable, match="locked"):
                await backend.delete(ROOM.code)
        assert await backend.delete(ROOM.code)


async def test_an_idle_server_writes_nothing_and_has_commands_beside_it_but_no_second_server(
    own_directory, start_server, connect, tmp_path
):
    def run(*words):
        command = [*server.command[:3], *words, "--data-dir", own_directory.folder]
        return asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)

    def written():
        # Readers mark their place in the -shm, which is shared memory.
        files = [file for file in own_directory.folder.rglob("*") if file.is_file() and file.suffix != ".sqlite-shm"]
        return {file: (file.stat().st_mtime_ns, file.read_bytes()) for file in files}

    server = start_server()
    ada = await connect(server)
    await ada.ok("create", name="Ada")
    before = written()
    # The second server waits for three seconds, in which the first has as many beats.
    second, export = await asyncio.gather(run("serve", "--port", "0"), run("export", tmp_path / "file"))
    assert (second.returncode, second.stderr.count("\n")) == (2, 1) and "already in use by a server" in second.stderr
    assert export.stdout == "Exported 1 room.\n" and written() == before

    await run("rooms", ada.room, "--delete")
    assert await ada.closed() == 4003
