"""Nodes that are killed, frozen or drained while people play."""

import asyncio
import signal

from tests.faults.crowd import Crowd, eventually
from tests.faults.nodes import frozen, restart
from tests.staging import let_time_pass

STOCK = {"type": "draw", "from": "stock"}


async def test_killed_nodes_lose_nothing(store, nodes):
    async with Crowd(nodes) as crowd:
        await crowd.plays_on()
        await asyncio.to_thread(nodes[0].kill)
        await crowd.plays_on()
        await asyncio.to_thread(nodes[0].start)
        await restart(nodes[1])
        await crowd.plays_on(4)
        await asyncio.gather(*map(restart, nodes))
        await crowd.plays_on()
        await crowd.audit(store.url)
    assert all(player.pauses for player in crowd.players)


async def test_a_frozen_node_holds_up_no_table_and_does_no_harm_when_it_thaws(store, nodes):
    async with Crowd(nodes, patience=1.5) as crowd:
        for node in nodes:
            await crowd.plays_on(4)
            with frozen(node):
                await crowd.plays_on()
        await crowd.plays_on()
        await crowd.audit(store.url)


async def test_a_move_left_with_a_frozen_node_counts_once(nodes, pair, connect):
    ada, ben = await pair(*nodes)
    move = {"id": "once", "step": ada.view["step"], "action": STOCK}
    with frozen(ada.server):
        left_behind = asyncio.create_task(ada.request("act", **move))
        again = await connect(ben.server)
        await again.ok("resume", room=ada.room, token=ada.token)
        await again.ok("act", **move)
    await asyncio.gather(left_behind, return_exceptions=True)

    assert await ada.closed() == 4001
    await again.ok("act", **move)
    assert [event["type"] for event in (await again.ok("history"))["events"]] == ["dealt", "drew"]


async def test_a_rolling_restart_answers_what_it_took_and_sends_everyone_on(store, nodes):
    async with Crowd(nodes) as crowd:
        for node in nodes:
            await crowd.plays_on(4)
            assert await restart(node, signal.SIGTERM) == 0
        await crowd.plays_on()
        await crowd.audit(store.url)
    assert all(1012 in player.close_codes for player in crowd.players)


async def test_a_dead_nodes_player_is_missed_and_a_bot_stands_in(store, nodes, pair):
    ada, ben = await pair(*nodes)
    await restart(ada.server)

    view = await ben.sees(lambda view: view["countdown"])
    assert view["countdown"]["kind"] == "stand_in" and not view["seats"][ada.view["you"]]["connected"]
    await let_time_pass(store, ben.room, 60)

    await eventually(lambda: ben.view["legal"] or ben.view["result"])
    assert any(event.get("stand_in") for event in ben.events)
