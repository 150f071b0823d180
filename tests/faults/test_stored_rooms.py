"""Rooms that are not as a node left them: saved by a newer version, or put back to an earlier state."""

from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from rummy_server.store.backend import ID_BYTES
from rummy_server.store.formats import FORMAT
from tests.faults.nodes import frozen

STOCK = {"type": "draw", "from": "stock"}


def snapshot(store, code):
    return {key: store.client.dump(key) for key in store.client.keys(f"rummy:*:{code}")}


def put_back(store, snapshot):
    with store.client.pipeline() as together:
        for key, value in snapshot.items():
            together.restore(key, 3_600_000, value, replace=True)
        together.execute()


async def test_a_room_of_a_newer_format_is_refused_and_left_untouched(store, nodes, pair, connect):
    ada, ben = await pair(*nodes)
    (key,) = store.client.keys(f"rummy:*:room:{ada.room}")
    version = ada.view["version"] + 1
    newer = b"%08x%b%c%b" % (version, bytes(ID_BYTES - 8), FORMAT + 1, b"\xc1 a shape of the future")
    store.client.set(key, newer, keepttl=True)
    deadlines = key.replace(b"room:" + ada.room.encode(), b"deadlines")
    store.client.zadd(deadlines, {ada.room: 1})
    before = snapshot(store, ada.room)

    assert await ada.refused("act", step=ada.view["step"], action=STOCK) == "newer_format"
    assert await ada.closed() == await ben.closed() == 1012
    visitor = await connect(nodes[0])
    assert await visitor.refused("resume", room=ada.room, token=ada.token) == "newer_format"
    assert await visitor.refused("watch", room=ada.room) == "newer_format"

    assert snapshot(store, ada.room) == before and store.client.zscore(deadlines, ada.room) == 1
    await visitor.ok("create", name="Cleo")


@pytest.mark.parametrize("goes_on", [False, True], ids=["behind", "level again"])
async def test_when_redis_goes_back_in_time_nothing_is_built_on_the_lost_state(store, nodes, pair, connect, goes_on):
    ada, ben = await pair(*nodes)
    dealt, earlier = ada.view, snapshot(store, ada.room)
    await ada.act("draw", **{"from": "stock"})
    await ben.sees(lambda view: view["version"] == ada.view["version"])

    with frozen(ada.server):
        put_back(store, earlier)
        if goes_on:
            # The version that Ada's node has cached now names another state.
            await ben.request("chat", text="Hello?")
            assert await ben.closed() == 1012
    discard = {"type": "discard", "card": ada.view["drawn"]}
    # The thawed node may hear of Ben's commit first, and close before it reads this.
    with suppress(ConnectionError, ConnectionClosed):
        await ada.refused("act", step=ada.view["step"], action=discard)
    assert await ada.closed() == 1012

    back = await connect(ada.server)
    await back.ok("resume", room=ada.room, token=ada.token)
    assert (back.view["step"], back.view["hand"]) == (dealt["step"], dealt["hand"])
    await back.act("draw", **{"from": "stock"})
    assert back.view["hand"] == ada.view["hand"]


@pytest.mark.parametrize(("key", "value"), [("room", b"short"), ("room", bytes(16) + b"\1\xc1"), ("log", b"no list")])
async def test_a_damaged_room_is_named_and_left_alone_and_hides_no_other(store, nodes, pair, connect, key, value):
    ada, _ = await pair(*nodes)
    cleo = await connect(ada.server)
    await cleo.ok("create", name="Cleo")
    (name,) = store.client.keys(f"rummy:*:{key}:{ada.room}")
    store.client.set(name, value, keepttl=True)
    before = snapshot(store, ada.room)

    assert await ada.refused("act", step=ada.view["step"], action=STOCK) == "unreadable_room"
    seats = [{"room": each.room, "token": each.token} for each in (ada, cleo)]
    assert cleo.room in [room["room"] for room in (await cleo.ok("rooms", seats=seats))["rooms"]]
    assert snapshot(store, ada.room) == before
    assert sum("room_damaged" in line and ada.room in line for line in ada.server.log.read_text().splitlines()) == 1


@pytest.mark.parametrize("body", [b"\xc1", b"x is not zlib"])
async def test_a_damaged_entry_of_the_log_is_named(store, nodes, pair, body):
    ada, _ = await pair(*nodes)
    (log,) = store.client.keys(f"rummy:*:log:{ada.room}")
    store.client.lset(log, 0, store.client.lindex(log, 0)[: ID_BYTES + 1] + body)

    assert await ada.refused("history", after=0) == "unreadable_room"
    assert any("room_damaged" in line and ada.room in line for line in ada.server.log.read_text().splitlines())
    await ada.act("draw", **{"from": "stock"})


async def test_a_room_that_redis_has_forgotten_is_not_brought_back(store, nodes, pair):
    ada, ben = await pair(*nodes)
    store.client.delete(*snapshot(store, ada.room))

    assert await ada.refused("act", step=ada.view["step"], action=STOCK) == "no_such_room"
    assert await ben.refused("chat", text="Hello?") == "no_such_room"

    assert await ada.closed() == await ben.closed() == 4003
    assert not store.client.keys(f"rummy:*:{ada.room}")
