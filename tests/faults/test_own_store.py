"""A server with no --redis-url, which keeps its rooms in SQLite."""

import asyncio
import json
import shutil
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest
from redis import Redis as Client

from tests.faults.crowd import FLAGS, Crowd, eventually
from tests.faults.nodes import all_say, assert_no_traceback, restart
from tests.processes import Server, free_port
from tests.release.checkout import unpack_release
from tests.server.test_stored_format import includes

pytestmark = pytest.mark.extended

FIXTURES = Path(__file__).with_name("fixtures")


@pytest.fixture
def data(tmp_path):
    """Too long a path for a Unix socket, and with characters that mean something in a URL."""
    return tmp_path / ("Ada's rooms #1? 100% " + "x" * 60)


@pytest.fixture
def serve(data, tmp_path_factory):
    """A server that is yet to be started."""
    with ExitStack() as stack:

        def make(env=None):
            server = Server(tmp_path_factory.mktemp("server"), "--data-dir", data, *FLAGS, env=env)
            stack.callback(server.stop)
            return server

        yield make


def redises_in(folder):
    return [process for process in psutil.process_iter(["cwd"]) if process.info["cwd"] == str(folder)]


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def complaint(server, *flags):
    """The one line with which this server refuses to start."""
    ended = subprocess.run([*server.command, *flags], capture_output=True, text=True, timeout=60)
    assert ended.returncode == 2 and not ended.stdout and ended.stderr.count("\n") == 1, ended
    return ended.stderr


async def test_nothing_is_lost_when_the_server_is_killed_while_commands_use_its_store(serve, data, tmp_path):
    server = serve().start()
    assert "Rooms are in SQLite" in (said := server.log.read_text()) and "survive restarts and crashes" in said
    async with Crowd([server]) as crowd:
        await crowd.plays_on()
        workers = psutil.Process(server.child.pid).children()
        await restart(server)
        await eventually(lambda: workers and all(map(has_ended, workers)))
        for command in ("export", "import"):
            words = [*server.command[:3], command, tmp_path / "export", "--data-dir", data]
            await asyncio.to_thread(subprocess.run, words, check=True)
        await restart(server)
        await crowd.plays_on()
        await crowd.audit(data.as_uri())
    assert_no_traceback(server)


@pytest.mark.parametrize("commit", ["e43c3fc", "46bcceb"])
async def test_a_releases_private_redis_is_taken_over_once_that_server_has_gone(serve, data, tmp_path, connect, commit):
    old = serve(unpack_release(tmp_path, commit)).start()
    try:
        assert "private Redis" in old.log.read_text()
        ada = await connect(old)
        await ada.ok("create", name="Ada", seats=2, rules={"preset": "classic", "match_rounds": 1})
        await ada.ok("start")
        await ada.play_match()
        record = (await ada.ok("record"))["record"]
        with Client.from_url(f"unix://{short(data, tmp_path)}/redis.sock") as client:
            client.bgrewriteaof()  # which in release 1.0 writes a snapshot
            await eventually(lambda: client.info("persistence")["aof_rewrites"] and not any(data.glob("**/temp-*")))
        await ada.ok("chat", text="Bis später")
        assert "in use by an older server" in complaint(serve())
        old.kill()
        assert redises_in(data)

        new = serve().start()
        assert "Rooms are in SQLite" in (said := new.log.read_text()) and "Taken over" in said
        await eventually(lambda: not redises_in(data))
    finally:
        for process in redises_in(data):
            process.kill()
    back = await connect(new)
    await back.ok("resume", room=ada.room, token=ada.token)
    assert includes((await back.ok("record"))["record"], record) and (await back.ok("standings"))["played"] == 1
    assert "Bis später" in [event.get("text") for event in (await back.ok("history", after=0))["events"]]
    assert list(data.glob("appendonlydir/*.aof"))


def short(folder, tmp_path):
    (tmp_path / "d").symlink_to(folder)
    return tmp_path / "d"


async def test_the_last_releases_sqlite_is_opened_once_that_server_has_gone(serve, tmp_path, pair, connect):
    old = serve(unpack_release(tmp_path, "46bcceb") | {"PATH": ""}).start()
    ada, _ = await pair(old, old)
    assert "in use by an older server" in complaint(serve())
    old.kill()
    back = await connect(serve().start())
    await back.ok("resume", room=ada.room, token=ada.token)
    await back.act("draw", **{"from": "stock"})
    assert back.view["hand"][:-1] == ada.view["hand"]


@pytest.mark.skipif(not hasattr(psutil, "RLIMIT_FSIZE"), reason="only Linux can limit a running process")
async def test_on_a_full_disk_sqlite_confirms_nothing_and_says_why(serve, data, pair, connect):
    server = serve().start()
    ada, ben = await pair(server, server)
    move = {"id": "once", "step": ada.view["step"], "action": {"type": "draw", "from": "stock"}}
    process = psutil.Process(server.child.pid)
    limits = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (8192, limits[1]))  # room for the log, and none for the database
    assert await ada.refused("act", **move) == "unavailable"
    await all_say([server], 503)
    assert "disk" in next(line for line in server.log.read_text().splitlines() if "store_lost" in line)
    assert ben.view["step"] == move["step"]

    process.rlimit(psutil.RLIMIT_FSIZE, limits)
    await ada.ok("act", **move)
    await restart(server)
    back = await connect(server)
    await back.ok("resume", room=ada.room, token=ada.token)
    assert (back.view["step"], back.view["hand"]) == (move["step"] + 1, ada.view["hand"])


async def test_the_rooms_of_the_last_release_are_taken_over_from_its_file(serve, data, connect):
    data.mkdir()
    old = Path(shutil.copy(FIXTURES / "rooms.burner", data)).read_bytes()
    saved = json.loads((FIXTURES / "rooms-burner.json").read_text())
    server = serve().start()
    assert "Rooms are in SQLite" in (said := server.log.read_text()) and "not read again: 2." in said
    player = await connect(server)
    await player.ok("resume", room=saved["room"], token=saved["token"])
    assert (player.view["step"], player.view["hand"]) == (saved["step"], saved["hand"])
    assert "Hello" in [event.get("text") for event in (await player.ok("history", after=0))["events"]]
    await player.act("discard", card=saved["hand"][0])
    assert (data / "rooms.burner").read_bytes() == old


def test_a_port_in_use_gets_one_line(serve):
    server = serve()
    with socket.create_server(("127.0.0.1", server.port)):
        assert f"Port {server.port} is already in use" in complaint(server)


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("redis://:hunter2@127.0.0.1:{free}", "Cannot use Redis at 127.0.0.1:"),
        ("redis://ada:hunter2@127.0.0.1:{redis}", "invalid username-password"),
        ("redis://:hunter2@127.0.0.1:{free}?colour=red", "colour"),
        ("127.0.0.1:{free}", "redis://"),
        ("redis+sentinel://127.0.0.1:{free}/rooms", "Sentinel is not supported"),
        ("redis://two..dots", "no host name"),
    ],
)
def test_a_redis_that_cannot_be_used_gets_one_line(serve, redis, url, cause):
    line = complaint(serve(), "--redis-url", url.format(free=free_port(), redis=redis.port))
    assert cause in line and "hunter2" not in line


def test_the_line_for_a_given_redis_says_what_survives(server, redis, store, start_server):
    assert "but not of the store, whose append-only file is off." in server.log.read_text()
    store.client.config_set("maxmemory-policy", "allkeys-lru")
    said = start_server(store=store).log.read_text()
    assert f"at 127.0.0.1:{store.port}" in said and "with its append-only file, of the store." in said
    assert "it will delete rooms" in said
