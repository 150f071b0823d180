"""A Redis with the shipped settings and two nodes on it for each test module, and people to seat there."""

import pytest

from tests.faults.nodes import assert_no_traceback, running_nodes
from tests.shipping.shipped_redis import ShippedRedis


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    with ShippedRedis(tmp_path_factory.mktemp("redis")) as running:
        yield running


@pytest.fixture(scope="module")
def nodes(store, tmp_path_factory):
    """A test leaves them running."""
    with running_nodes(tmp_path_factory.mktemp("nodes"), store.url, 2) as running:
        yield running
        assert_no_traceback(*running)


@pytest.fixture
def pair(connect):
    """Two people in a dealt room, each on the given server. The first is on turn."""

    async def deal(one, other):
        ada, ben = await connect(one), await connect(other)
        await ada.ok("create", name="Ada", seats=2)
        await ben.ok("join", room=ada.room, name="Ben")
        await ada.ok("start")
        await ben.sees(lambda view: view["status"] == "playing")
        ada.server, ben.server = one, other
        return (ada, ben) if ada.view["legal"] else (ben, ada)

    return deal
