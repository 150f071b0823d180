"""The server's own backups, and the way back from a damaged, full or unwritable data directory."""

import asyncio
import os
import resource
import shlex
import shutil
import subprocess
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

import pytest
from msgspec.structs import replace
from structlog.testing import capture_logs

from rummy_server.backup import daily
from rummy_server.protocol.errors import CannotStart
from rummy_server.store import backups, formats
from rummy_server.store.open import open_backend
from tests.cli.test_backup import dump_of, read
from tests.faults.crowd import eventually
from tests.server.pure import PureRoom
from tests.staging import backend_at

FIRST = date(2027, 1, 1)
RUMMY = [sys.executable, "-m", "rummy_server"]


def a_room(seed=1):
    return dump_of(PureRoom("Ada", start=False, seed=seed))


def days_in(folder):
    return sorted(file.name.removeprefix("rooms-").removesuffix(".export") for file in folder.iterdir())


@pytest.fixture
async def backend(own_directory):
    async with backend_at(own_directory.url) as opened:
        yield opened


async def play_on(backend, folder, days):
    for day in days:
        await backend.restore(a_room(), overwrite=True)
        await daily.back_up(backend, folder, FIRST + timedelta(day))


async def test_a_week_of_days_and_a_year_of_months_are_kept(backend, tmp_path):
    await play_on(backend, tmp_path, [*range(0, 440, 10), *range(440, 450)])
    months = ["2027-04-01", "2027-05-01", "2027-06-10", "2027-07-10", "2027-08-09", "2027-09-08", "2027-10-08"]
    months += ["2027-11-07", "2027-12-07", "2028-01-06", "2028-02-05", "2028-03-06"]
    assert days_in(tmp_path) == months + [f"2028-03-{day}" for day in range(19, 26)]


async def test_nothing_is_written_for_an_empty_or_unchanged_store_or_twice_a_day(each_store, tmp_path):
    async with backend_at(each_store.url) as backend:
        await daily.back_up(backend, tmp_path, FIRST)
        assert days_in(tmp_path) == []
        await play_on(backend, tmp_path, [0])
        first = backups.file_for(tmp_path, FIRST, backups.WHOLE).read_bytes()
        await daily.back_up(backend, tmp_path, FIRST + timedelta(1))
        await play_on(backend, tmp_path, [0])
        await backend.delete(a_room().code)
        await daily.back_up(backend, tmp_path, FIRST + timedelta(2))
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [first]


async def test_backups_with_a_damaged_room_push_out_no_good_one(backend, tmp_path):
    await play_on(backend, tmp_path, range(7))
    good = days_in(tmp_path)
    await backend.restore(replace(a_room(2), state=formats.new_commit_id(1) + b"\2?"), overwrite=False)
    with capture_logs() as logged:
        await play_on(backend, tmp_path, range(7, 20))
    assert days_in(tmp_path) == good + [f"2027-01-{day:02}.damaged" for day in (8, *range(14, 21))]
    assert a_room(2).code in logged[-1]["first"]


async def test_a_file_that_has_gone_bad_or_is_from_the_future_is_not_the_newest(backend, tmp_path):
    await play_on(backend, tmp_path, [9000, *range(7)])
    for file in sorted(tmp_path.iterdir())[2:-1]:
        file.write_bytes(file.read_bytes()[:-9])
    assert backups.newest(tmp_path, FIRST + timedelta(6)).name == "rooms-2027-01-02.export"
    await play_on(backend, tmp_path, range(7, 11))
    assert "2027-01-02" in days_in(tmp_path)


async def test_a_backup_that_fails_is_logged_and_ends_no_server(backend, tmp_path):
    await backend.restore(a_room(), overwrite=False)
    (tmp_path / "taken").touch()
    with capture_logs() as logged:
        running = asyncio.create_task(daily.run(backend, tmp_path / "taken"))
        await eventually(lambda: logged)
    assert logged[0]["event"] == "backup_failed" and running.cancel()


async def test_a_damaged_store_names_the_command_that_restores_the_servers_own_backup(start_server, connect, tmp_path):
    data = tmp_path / "Oma's rooms"
    server = start_server("--data-dir", data)
    ada = await connect(server)
    await ada.ok("create", name="Ada")
    server.kill()
    server.start()
    await eventually(lambda: "backed_up" in server.log.read_text())
    server.stop()
    (data / "rooms.sqlite").write_bytes(cut := (data / "rooms.sqlite").read_bytes()[:-1])

    refusal = subprocess.run(server.command, capture_output=True, text=True)
    (backup,) = (data / "backups").iterdir()
    assert refusal.returncode == 2 and backup.name in refusal.stderr and backup.stat().st_mode & 0o077 == 0
    subprocess.run(shlex.split(refusal.stderr.partition("run: ")[2]), check=True)
    await (await connect(server.start())).ok("resume", room=ada.room, token=ada.token)
    assert [file.read_bytes() for file in data.glob("damaged-*/rooms.sqlite")] == [cut]


@pytest.mark.parametrize("crashed", [False, True])
async def test_an_export_works_where_nothing_can_be_written(tmp_path, crashed):
    data = tmp_path / "data"
    async with open_backend(None, tmp_path / "running") as (backend, _):
        await backend.restore(room := a_room(), overwrite=False)
        shutil.copytree(tmp_path / "running", data)

    def no_file_may_grow():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    command = [*RUMMY, "export", "-", "--data-dir", data if crashed else tmp_path / "running"]
    run = subprocess.run(command, capture_output=True, preexec_fn=no_file_may_grow)
    assert run.returncode == 0, run.stderr
    (tmp_path / "file").write_bytes(run.stdout)
    assert read(tmp_path / "file")[1][room.code][0] == room.state


@pytest.fixture
def as_ordinary_user():
    """A folder of that user's. Root may write anywhere."""
    user = os.getuid()
    os.setresuid(user or 65534, user or 65534, user)
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)
    os.setresuid(user, user, user)


@pytest.mark.parametrize(("locked", "data"), [(".", "new"), ("data", "data"), ("data/rooms.sqlite", "data")])
async def test_an_unwritable_directory_is_named_as_that_and_can_be_exported(as_ordinary_user, locked, data):
    async with open_backend(None, as_ordinary_user / "data", "serve") as (backend, _):
        await backend.restore(room := a_room(), overwrite=False)
    (as_ordinary_user / locked).chmod(0o500)
    with pytest.raises(CannotStart, match=f"data directory .*/{data} is not writable.*--data-dir"):
        async with open_backend(None, as_ordinary_user / data, "serve"):
            pass
    async with open_backend(None, as_ordinary_user / "data", "read") as (backend, _):
        assert (await backend.dump(room.code)).state == room.state
