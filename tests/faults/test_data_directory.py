"""A data directory keeps its store whatever is on the PATH, and damaged files are never overwritten."""

import shutil
from pathlib import Path

import pytest
from structlog.testing import capture_logs

from rummy_server.protocol.errors import CannotStart
from rummy_server.store.backend import Dump
from rummy_server.store.open import open_backend

BURNER = Path(__file__).with_name("fixtures") / "rooms.burner"
ROOM = Dump("W4XH9C", b"00000001" + bytes(9000), [b"00000001 an entry"], {}, 2**45, 10**7)
REDIS = shutil.which("redis-server")
APPENDED = "appendonlydir/*.incr.aof"


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def installed(tmp_path, monkeypatch):
    """Says which redis-server is installed: "real", "old" or None."""
    program = tmp_path / "redis-server"
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(which):
        program.unlink(missing_ok=True)
        if which == "real":
            program.symlink_to(REDIS)
        elif which == "old":
            program.write_text("#!/bin/sh\necho Redis server v=6.0.16 sha=00000000:0\n")
            program.chmod(0o700)

    return install


async def fill(data):
    async with open_backend(None, data) as (backend, line):
        assert await backend.restore(ROOM, overwrite=False)
        return line


async def has_the_room(data):
    async with open_backend(None, data) as (backend, _):
        return (await backend.dump(ROOM.code)).state == ROOM.state


def contents(data):
    passing = (".lock", ".log", ".sqlite-shm")
    files = [file for file in data.rglob("*") if file.is_file() and file.suffix not in passing]
    return {file: content for file in files if (content := file.read_bytes()) or file.suffix != ".sqlite-wal"}


def edit(data, pattern, change):
    (file,) = data.glob(pattern)
    if change is None:
        shutil.rmtree(file) if file.is_dir() else file.unlink()
        return None
    file.write_bytes(change(file.read_bytes()))
    return file.read_bytes()


@pytest.mark.parametrize("at_first", [None, "old"])
async def test_installing_redis_hides_no_room(data, installed, at_first):
    installed(at_first)
    assert "SQLite" in await fill(data)
    installed("real")
    assert await has_the_room(data)


@pytest.mark.parametrize("noted", [True, False], ids=["this release", "the last release"])
async def test_without_its_redis_a_directory_says_what_to_install(data, installed, noted):
    installed("real")
    assert "private Redis" in await fill(data)
    if not noted:
        (data / "store").unlink()
    for which in (None, "old"):
        installed(which)
        with pytest.raises(CannotStart, match=r"kept by Redis.*version 7.*Install one"):
            await has_the_room(data)
    installed("real")
    assert await has_the_room(data) and not (data / "rooms.sqlite").exists()


async def test_a_redis_that_has_only_left_the_path_is_found_again(data, installed, monkeypatch):
    installed("real")
    await fill(data)
    monkeypatch.setenv("PATH", "")
    assert await has_the_room(data)


@pytest.mark.parametrize(
    ("redis_server", "pattern", "change", "cause"),
    [
        (None, "rooms.sqlite", lambda whole: whole[:-1], "cut off"),
        (None, "rooms.sqlite", lambda whole: b"", "cut off"),
        (None, "rooms.sqlite", lambda whole: whole[:-4096], "cannot be read"),
        (None, "rooms.sqlite", lambda whole: bytes(100) + whole[100:], "cannot be read"),
        (None, "rooms.sqlite", None, "missing"),
        (None, "store", lambda whole: b"", "neither"),
        ("real", APPENDED, lambda whole: whole[:-1], "cut off"),
        ("real", APPENDED, lambda whole: b"", "cut off"),
        ("real", APPENDED, lambda whole: bytes(9) + whole[9:], "Redis did not write"),
        ("real", APPENDED, None, "missing"),
        ("real", "appendonlydir/*.manifest", None, "manifest is missing"),
        ("real", "appendonlydir/*.manifest", lambda whole: whole.splitlines(True)[0], "cut off"),
        ("real", "appendonlydir", None, "missing"),
    ],
)
async def test_a_damaged_store_is_named_and_left_as_it_is(data, installed, redis_server, pattern, change, cause):
    installed(redis_server)
    await fill(data)
    edit(data, pattern, change)
    before = contents(data)
    with pytest.raises(CannotStart, match=f"is damaged: .*{cause}.*rummy import"):
        await has_the_room(data)
    assert contents(data) == before


@pytest.mark.parametrize(
    "change",
    [None, lambda whole: whole[: len(whole) // 2], lambda whole: whole[:99] + b"??" + whole[101:]],
    ids=["gone", "cut", "changed"],
)
async def test_damage_to_sqlites_log_after_a_crash_is_named_and_can_be_accepted(tmp_path, data, installed, change):
    installed(None)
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


async def test_a_private_redis_has_a_limit_of_space(data, installed):
    installed("real")
    async with open_backend(None, data) as (backend, _):
        assert 0 < await backend.fullness() < 0.1


@pytest.mark.parametrize("end", [bytes(5000), b"*1\r\n$5\r\nMULTI\r\n", b"*3\r\n$3\r\nSET\r\n$20\r\nrum" + bytes(9)])
async def test_what_a_power_cut_leaves_is_copied_and_reported_and_play_goes_on(data, installed, end):
    installed("real")
    await fill(data)
    torn = edit(data, APPENDED, lambda whole: whole + end)
    with capture_logs() as logged:
        assert await has_the_room(data) and await has_the_room(data)
    (report,) = logged
    assert report["event"] == "store_mended" and Path(report["copy"]).read_bytes() == torn


async def test_a_nearly_full_disk_is_logged(data, installed, monkeypatch):
    monkeypatch.setattr("rummy_server.store.directory._LOW_DISK", 2**70)
    with capture_logs() as logged:
        await fill(data)
    assert [(line["event"], line["folder"]) for line in logged] == [("disk_nearly_full", str(data))]


async def test_the_old_file_is_taken_over_only_whole_and_only_once(data, installed):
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


async def test_rooms_that_installing_redis_hid_in_the_last_release_come_back(data, installed):
    installed("real")
    await fill(data)
    (data / "store").unlink()
    shutil.copy(BURNER, data)
    async with open_backend(None, data) as (backend, line):
        assert "private Redis" in line and (await backend.overdue(0))[1] == 3
