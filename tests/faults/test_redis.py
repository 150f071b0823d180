"""Redis failing under the nodes while people play."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from rummy_server.store.redis.scripts import COMMIT
from tests.faults.crowd import Crowd, eventually
from tests.faults.nodes import all_say, assert_no_traceback, frozen, running_nodes
from tests.faults.proxy import Proxy
from tests.processes import Redis, wait_until

STOCK = {"type": "draw", "from": "stock"}


@asynccontextmanager
async def killed(store):
    store.kill()
    try:
        yield
    finally:
        await asyncio.to_thread(store.start)


@asynccontextmanager
async def paused(store):
    with frozen(store):
        yield


@asynccontextmanager
async def full(store):
    (limit,) = store.client.config_get("maxmemory").values()
    store.client.config_set("maxmemory", 1)
    try:
        yield
    finally:
        store.client.config_set("maxmemory", limit)


def stored(client):
    """What the newest heartbeat says."""
    beats = [message["stored"] for message in client.messages if message["type"] == "heartbeat"]
    return beats[-1] if beats else None


@pytest.mark.parametrize("outage", [killed, paused, full])
async def test_everyone_is_told_of_an_outage_and_plays_on_after_it(store, nodes, pair, outage):
    ada, ben = await pair(*nodes)
    step = ada.view["step"]
    move = {"id": "once", "step": step, "action": STOCK}
    async with Crowd(nodes) as crowd:
        await crowd.plays_on(4)
        async with outage(store):
            assert await ada.refused("act", **move) == "unavailable"
            await eventually(lambda: stored(ada) is False and stored(ben) is False)
            await all_say(nodes, 503)
            assert ada.view["step"] == ben.view["step"] == step
        await eventually(lambda: stored(ada) and stored(ben))
        await all_say(nodes, 200)

        await ada.ok("act", **move)
        assert (await ben.sees(lambda view: view["step"] > step))["step"] == step + 1
        await crowd.plays_on()
        await crowd.audit(store.url)


async def test_flushed_scripts_and_cut_connections_stop_no_table(store, nodes):
    async with Crowd(nodes) as crowd:
        for _ in range(2):
            store.client.script_flush()
            await eventually(lambda: store.client.client_kill_filter(_type="pubsub"))
            await crowd.plays_on(4)
            store.client.client_kill_filter(_type="normal", skipme=True)
            await crowd.plays_on(4)
        await crowd.audit(store.url)


async def test_a_move_made_while_the_subscriptions_are_cut_is_seen_afterwards(store, nodes, pair):
    ada, ben = await pair(*nodes)
    store.client.execute_command("ACL", "SETUSER", "default", "-ssubscribe")
    try:
        store.client.client_kill_filter(_type="pubsub")
        await ada.act("draw", **{"from": "stock"})
    finally:
        store.client.execute_command("ACL", "SETUSER", "default", "+ssubscribe")
    await ben.sees(lambda view: view["step"] == ada.view["step"])
    assert ben.events[-1]["type"] == "drew"


async def test_a_reply_lost_after_the_script_ran_doubles_nothing(store, pair, tmp_path):
    async with Proxy(store.port) as proxy, nodes_behind(proxy, tmp_path) as nodes:
        ada, ben = await pair(*nodes)
        step = ada.view["step"]
        proxy.lose_answer_to(b"room:" + ada.room.encode())
        await ada.act("draw", **{"from": "stock"})
        proxy.lose_answer_to(b"Only once")
        await ada.ok("chat", text="Only once")
        history = (await ben.ok("history"))["events"]
        assert proxy.lost == 2 and ada.view["step"] == step + 1
        assert [event["type"] for event in history] == ["dealt", "drew", "chat"] and ada.events[-3:] == history

        async with Crowd(nodes) as crowd:
            for _ in range(30):
                proxy.lose_answer_to(COMMIT.sha.encode())
            await eventually(lambda: proxy.lost == 32)
            await crowd.plays_on()
            await crowd.audit(store.url)


async def test_a_failover_behind_one_address_is_followed(tmp_path):
    with (
        Redis(tmp_path / "old", "--repl-diskless-sync-delay", 0) as old,
        Redis(tmp_path / "new", "--repl-diskless-sync-delay", 0, "--replicaof", "127.0.0.1", old.port) as new,
    ):
        async with Proxy(old.port) as proxy, nodes_behind(proxy, tmp_path, 1) as nodes, Crowd(nodes) as crowd:
            wait_until(lambda: old.client.info("replication")["slave0"]["state"] == "online")
            await crowd.plays_on(4)
            old.client.execute_command("FAILOVER")
            await eventually(lambda: new.client.info("replication")["role"] == "master")
            proxy.target = new.port
            await crowd.plays_on()
            await crowd.audit(new.url)


@asynccontextmanager
async def nodes_behind(proxy, folder, count=2):
    """Started and stopped in a thread, since the proxy needs the event loop meanwhile."""
    starting = running_nodes(folder, proxy.url, count)
    nodes = await asyncio.to_thread(starting.__enter__)
    try:
        yield nodes
    finally:
        await asyncio.to_thread(starting.__exit__, None, None, None)
    assert_no_traceback(*nodes)
