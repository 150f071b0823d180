"""A Redis Cluster and Valkey, from the same --redis-url."""

import asyncio

import pytest

from rummy_server.store.redis.keys import PARTITIONS
from tests.faults.cluster import cluster_command, move_slot, running_cluster
from tests.faults.crowd import Crowd, eventually
from tests.faults.nodes import all_say, assert_no_traceback, restart, running_nodes
from tests.processes import Redis


async def all_beat(primaries, nodes):
    """Waits until the nodes have had a look at all deadlines, while moves arrive for a room that is in two places."""

    def looks():
        return sum(each.client.info("commandstats").get("cmdstat_zcard", {}).get("calls", 0) for each in primaries)

    enough = looks() + PARTITIONS * len(nodes) // 2
    await eventually(lambda: looks() >= enough)


async def test_rooms_spread_over_a_cluster_and_follow_their_slot(tmp_path, connect):
    with running_cluster(tmp_path) as primaries, running_nodes(tmp_path, primaries[0].url, 2) as nodes:
        assert "cluster of 3 primaries" in nodes[0].log.read_text()
        async with Crowd(nodes) as crowd:
            await crowd.plays_on(4)
            room = f"rummy:*:room:{next(iter(crowd.rooms))}"
            ((source, key),) = [(primary, key) for primary in primaries for key in primary.client.keys(room)]
            target = primaries[primaries.index(source) - 1]
            for _ in move_slot(cluster_command(source, "KEYSLOT", key), source, target, primaries):
                await all_beat(primaries, nodes)
            await crowd.plays_on()
            await crowd.audit(primaries[1].url)
        assert not any("store_lost" in node.log.read_text() for node in nodes)
        assert target.client.keys(room) == [key]

        # Codes are random, so it takes many to be sure of reaching every primary.
        for _ in range(50):
            await (await connect(nodes[0])).ok("create", name="Ada")
        assert all(primary.client.keys("rummy:*:room:*") for primary in primaries)

        primaries[2].client.config_set("maxmemory", 1)
        await all_say(nodes, 503)
        primaries[2].client.config_set("maxmemory", 0)
        await all_say(nodes, 200)
        assert_no_traceback(*nodes)


@pytest.mark.extended
async def test_valkey_keeps_every_move_through_its_own_crash_and_a_nodes(tmp_path):
    durable = ("--appendonly", "yes", "--appendfsync", "always")
    with (
        Redis(tmp_path / "valkey", *durable, program="valkey-server") as valkey,
        running_nodes(tmp_path, valkey.url, 2) as nodes,
    ):
        assert "Rooms are in Valkey" in nodes[0].log.read_text()
        async with Crowd(nodes) as crowd:
            await crowd.plays_on(4)
            await asyncio.gather(restart(valkey), restart(nodes[0]))
            await crowd.plays_on()
            await crowd.audit(valkey.url)
        assert_no_traceback(*nodes)
