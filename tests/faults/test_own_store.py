"""A server with no --redis-url: its private Redis, or with none on the PATH SQLite."""

import asyncio
import json
import shutil
import signal
import socket
import subprocess
from contextlib import ExitStack, suppress
from pathlib import Path

import psutil
import pytest

from tests.faults.crowd import FLAGS, Crowd, eventually
from tests.faults.nodes import all_say, assert_no_traceback, restart
from tests.processes import Server, free_port

pytestmark = pytest.mark.extended

FIXTURES = Path(__file__).with_name("fixtures")


@pytest.fixture
def data(tmp_path):
    """Too long a path for a Unix socket, and with characters that mean something in a URL."""
    folder = tmp_path / ("Ada's rooms #1? 100% " + "x" * 60)
    yield folder
    for process in redises_in(folder):
        process.kill()


@pytest.fixture
def serve(data, tmp_path_factory):
    """A server, yet to be started, that finds only these programs on its PATH."""
    with ExitStack() as stack:

        def make(*programs):
            folder = tmp_path_factory.mktemp("server")
            for program in programs:
                (folder / program).symlink_to(shutil.which(program))
            server = Server(folder, "--data-dir", data, *FLAGS, env={"PATH": str(folder)})
            stack.callback(server.stop)
            return server

        yield make


def redises_in(folder):
    found = []
    for process in psutil.process_iter():
        with suppress(psutil.Error):
            if Path(process.cwd()) == folder:
                found.append(process)
    return found


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def complaint(server, *flags):
    """The one line with which this server refuses to start."""
    ended = subprocess.run([*server.command, *flags], env=server.env, capture_output=True, text=True, timeout=60)
    assert ended.returncode == 2 and not ended.stdout and ended.stderr.count("\n") == 1, ended
    return ended.stderr


async def test_a_private_redis_is_adopted_after_a_kill_and_nothing_is_lost(serve, data, tmp_path):
    server = serve("redis-server").start()
    assert "Rooms are in a private Redis" in (said := server.log.read_text()) and "survive restarts and crashes" in said
    (child,) = redises_in(data)
    async with Crowd([server], 3) as crowd:
        await crowd.plays_on()
        workers = set(psutil.Process(server.child.pid).children()) - {child}
        await restart(server)  # on the same port
        assert workers and redises_in(data) == [child]
        await eventually(lambda: all(map(has_ended, workers)))
        await crowd.plays_on(4)

        child.kill()
        await crowd.plays_on(4)

        # Both at once, in the middle of a write.
        (child,) = redises_in(data)
        server.kill()
        child.kill()
        await eventually(lambda: has_ended(child))
        with max(data.glob("appendonlydir/*.incr.aof")).open("ab") as file:
            file.write(b"*1\r\n$5\r\nMULTI\r\n*3\r\n$3\r\nSET\r\n$20\r\nrummy:")
        await asyncio.to_thread(server.start)
        await crowd.plays_on(4)

        (tmp_path / "data").symlink_to(data)
        await crowd.audit(f"unix://{tmp_path}/data/redis.sock")
    family = psutil.Process(server.child.pid).children()
    server.stop(signal.SIGINT)
    assert server.child.returncode == 0 and redises_in(data) == []
    await eventually(lambda: all(map(has_ended, family)))
    assert_no_traceback(server)


async def test_two_servers_share_one_private_store_until_the_last_stops(serve, data, pair):
    one, other = serve("redis-server"), serve("redis-server")
    await asyncio.gather(asyncio.to_thread(one.start), asyncio.to_thread(other.start))
    assert "private Redis" in one.log.read_text()
    (child,) = redises_in(data)
    ada, ben = await pair(one, other)

    await asyncio.to_thread(ben.server.stop)
    await ada.act("draw", **{"from": "stock"})
    assert redises_in(data) == [child]
    await asyncio.to_thread(ada.server.stop)
    assert redises_in(data) == []


async def test_sqlite_loses_nothing_when_its_servers_are_killed(serve, data):
    nodes = [serve(), serve()]
    await asyncio.gather(*(asyncio.to_thread(node.start) for node in nodes))
    assert "Rooms are in SQLite" in (said := nodes[0].log.read_text()) and "survive restarts and crashes" in said
    async with Crowd(nodes, 3) as crowd:
        await crowd.plays_on()
        await restart(nodes[0])
        await crowd.plays_on(4)
        await asyncio.gather(*map(restart, nodes))
        await crowd.plays_on()
        await crowd.audit(data)
    assert_no_traceback(*nodes)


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
    server = serve("redis-server").start()
    assert "Rooms are in SQLite" in (said := server.log.read_text()) and "2 of rooms.burner were taken over" in said
    player = await connect(server)
    await player.ok("resume", room=saved["room"], token=saved["token"])
    assert (player.view["step"], player.view["hand"]) == (saved["step"], saved["hand"])
    assert "Hello" in [event.get("text") for event in (await player.ok("history", after=0))["events"]]
    await player.act("discard", card=saved["hand"][0])
    assert (data / "rooms.burner").read_bytes() == old


def test_a_port_in_use_gets_one_line_and_leaves_no_redis_behind(serve, data):
    server = serve("redis-server")
    with socket.create_server(("127.0.0.1", server.port)):
        assert f"Port {server.port} is already in use" in complaint(server)
    assert redises_in(data) == []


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


def test_the_line_for_a_given_redis_says_what_survives(server, store, start_server):
    assert "but not of the store, whose append-only file is off." in server.log.read_text()
    store.client.config_set("maxmemory-policy", "allkeys-lru")
    said = start_server(store=store).log.read_text()
    assert f"at 127.0.0.1:{store.port}" in said and "with its append-only file, of the store." in said
    assert "it will delete rooms" in said
