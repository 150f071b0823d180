"""A set-up that cannot work says why, in the log or at the start."""

import asyncio
import json
import socket
import subprocess
import urllib.error
import urllib.request

import psutil
import pytest
from websockets.exceptions import InvalidStatus

from rummy_server.protocol.errors import CannotStart
from rummy_server.sharing import banner
from rummy_server.store.open import open_backend
from tests.faults.crowd import eventually
from tests.processes import Redis


def logged(server, event):
    lines = [json.loads(line) for line in server.log.read_text().splitlines() if line.startswith("{")]
    return [line for line in lines if line["event"] == event]


async def test_each_mistake_of_a_proxy_is_logged_once_with_its_remedy(start_server, connect):
    server = start_server()
    for _ in range(2):
        with pytest.raises(urllib.error.HTTPError, match="426"):
            urllib.request.urlopen(f"{server.url}/ws")
        with pytest.raises(InvalidStatus, match="403"):
            await connect(server, origin="https://rummy.example.org:8443")
        await connect(server, additional_headers={"X-Forwarded-For": "192.0.2.1"})
    events = ("no_upgrade", "origin_refused", "proxy_not_trusted")
    (upgrade,), (origin,), (trust,) = (logged(server, event) for event in events)
    assert "Upgrade" in upgrade["advice"] and "--trusted-proxy" in trust["advice"]
    assert origin["origin"] == "https://rummy.example.org:8443" and "--public-url" in origin["advice"]


async def test_a_redis_user_without_channels_is_named_and_loses_no_move(tmp_path, start_server, connect):
    with Redis(tmp_path) as redis:
        redis.client.execute_command("ACL", "SETUSER", "default", "resetchannels")
        one, other = start_server(store=redis), start_server(store=redis)
        (line,) = await eventually(lambda: logged(one, "no_channels"))
        assert "&rummy:*" in line["advice"]
        ada, ben = await connect(one), await connect(other)
        await ada.ok("create", name="Ada")
        await ben.ok("join", room=ada.room, name="Ben")
        redis.client.execute_command("ACL", "SETUSER", "default", "&rummy:*")
        await ada.sees(lambda view: view["seats"][1])
        assert not logged(other, "store_lost")


async def test_a_sentinel_is_called_one(tmp_path):
    sentinel = Redis(tmp_path)
    (tmp_path / "sentinel.conf").touch()
    sentinel.command = ["redis-server", str(tmp_path / "sentinel.conf"), "--sentinel", *sentinel.command[1:-2]]
    with sentinel, pytest.raises(CannotStart, match="it is a Sentinel"):
        async with open_backend(sentinel.url, tmp_path):
            pass


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="this system has no IPv6")
def test_the_ipv6_address_for_everywhere_serves_ipv4_too(start_server):
    server = start_server("--host", "::")
    with urllib.request.urlopen(f"http://127.0.0.1:{server.port}/metrics") as response:
        assert response.status == 200  # so it is also known for loopback


def test_the_machines_name_on_its_network():
    assert banner.local_url("Omas-MacBook.fritz.box", 8000) == "http://omas-macbook.local:8000"


def test_help_shows_whole_names_in_80_columns(server):
    text = subprocess.check_output([*server.command, "--help"], env={"COLUMNS": "80"}, text=True)
    assert "--max-address-connections" in text and "RUMMY_MAX_ADDRESS_CONNECTIONS" in text and "<bool" not in text


async def test_bots_play_on_when_the_clock_is_set_back_an_hour(start_server, connect, tmp_path):
    (tmp_path / "sitecustomize.py").write_text(
        "import os, time\n"
        "real = time.time_ns\n"
        f"time.time_ns = lambda: real() + (0 if os.path.exists({str(tmp_path / 'set back')!r}) else 3600 * 10**9)\n"
    )
    with Redis(tmp_path) as redis:
        server = start_server("--bot-delay", 0.3, store=redis, env={"PYTHONPATH": str(tmp_path)})
        ada = await connect(server)
        await ada.ok("create", name="Ada")
        await ada.ok("start")
        if ada.view["legal"]:
            await ada.act("draw", **{"from": "stock"})
            await ada.act("discard", card=ada.view["drawn"])
        (tmp_path / "set back").touch()
        await ada.sees(lambda view: view["legal"])
        assert [line["seconds"] for line in logged(server, "clock_set_back")] == [3600]


async def test_bots_move_while_the_worker_for_records_is_stuck(start_server, connect):
    server = start_server("--bot-delay", 0)
    ada, watcher = await connect(server), await connect(server)
    await ada.ok("create", name="Ada", seats=2)
    await watcher.ok("watch", room=ada.room)
    await watcher.ok("record")
    (archivist,) = psutil.Process(server.child.pid).children()
    archivist.suspend()
    try:
        asking = asyncio.create_task(watcher.request("record"))
        await ada.ok("start")
        await ada.sees(lambda view: view["legal"])
        await ada.act("draw", **{"from": "stock"})
        await ada.act("discard", card=ada.view["drawn"])
        await ada.sees(lambda view: view["legal"])
        assert not asking.done() and not logged(server, "bot_failed")
    finally:
        archivist.resume()
    await asking
