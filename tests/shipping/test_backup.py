"""The backup and restore scripts, on a Redis with the shipped settings."""

import subprocess

import pytest

from tests.shipping.shipped_redis import SETTINGS, ShippedRedis
from tests.shipping.visitor import Visitor


@pytest.fixture
def store(tmp_path):
    with ShippedRedis(tmp_path / "data") as running:
        yield running


def backup(store):
    return subprocess.check_output([SETTINGS.with_name("backup"), "-p", str(store.port)], cwd=store.folder)


def restore(store, snapshot):
    return subprocess.run([SETTINGS.with_name("restore")], input=snapshot, cwd=store.folder, capture_output=True)


def test_the_shipped_redis_syncs_every_write_and_evicts_nothing(store):
    assert store.client.config_get("appendonly", "appendfsync", "maxmemory-policy") == {
        "appendonly": "yes",
        "appendfsync": "always",
        "maxmemory-policy": "noeviction",
    }


def test_a_restored_room_plays_on_from_the_moment_of_the_backup(store, start_server):
    server = start_server("--bot-delay", "0", store=store)
    with Visitor(server.socket_url) as host:
        seat = host.ask("create", name="Oma", seats=2)
        host.ask("start")
        host.until(lambda view: view.get("legal"))
        saved = host.move()
        snapshot = backup(store)
        host.move()
    server.stop()
    store.stop()

    assert restore(store, snapshot).returncode == 0
    # The second start reads what the first made of the snapshot.
    store.start().stop()
    store.start()
    with Visitor(server.start().socket_url) as host:
        host.ask("resume", room=seat["room"], token=seat["token"])
        view = host.until(lambda view: view.get("legal"))
        assert (view["step"], view["hand"]) == (saved["step"], saved["hand"])
        host.move()


@pytest.mark.parametrize("length", [0, -20])
def test_an_incomplete_snapshot_changes_nothing(store, length):
    snapshot = backup(store)
    store.client.set("later", "kept")
    store.stop()
    refusal = restore(store, snapshot[:length])
    assert refusal.returncode == 1
    assert b"not a complete snapshot" in refusal.stderr
    assert store.start().client.get("later") == b"kept"
