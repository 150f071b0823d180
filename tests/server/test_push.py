"""Web Push, against a service of the test's own on loopback. No test posts anywhere else."""

import asyncio
import time

import pytest

from rummy_engine.core.refusal import Refusal
from rummy_server.push.notifier import contact_for
from rummy_server.push.services import service_of
from tests.processes import wait_until
from tests.server.push_service import Device, PushService, claims_of, write_certificate
from tests.staging import open_store, stage

ADA_TO_DISCARD = {"hands": ["5H 9C KD", "2S 7D QC"], "turn": 0}


@pytest.fixture
async def service(tmp_path):
    async with PushService(write_certificate(tmp_path / "push.pem")).running() as running:
        yield running


@pytest.fixture
def start_node(start_server, service):
    flags = ("--push-host", f"https://{service.host}/", "--no-rate-limit")
    return lambda: start_server(*flags, env={"SSL_CERT_FILE": str(service.certificate)})


async def leaves_it_to_ada(redis, ada, ben):
    room = await stage(redis, ada.room, ADA_TO_DISCARD)
    await ben.close()
    await ada.sees(lambda view: view["step"] == room.step and not view["seats"][1]["connected"])


async def subscriptions_of(redis, code, name):
    async with open_store(redis.url) as store:
        return next(person for person in (await store.read(code)).room.everyone if person.name == name).subscriptions


async def test_two_nodes_send_one_signed_notification_for_a_turn(start_node, service, table, connect, redis):
    first, second = start_node(), start_node()
    ada, ben = await table("Ada", "Ben", server=first)
    await ada.ok("configure", title="Sonntagsrommé", slow=True)
    watcher = await connect(second)
    await watcher.ok("watch", room=ada.room)
    keys = await asyncio.gather(ben.ok("push_key"), watcher.ok("push_key"))
    assert keys[0]["key"] == keys[1]["key"]
    phone = service.device("ok")
    for _ in range(2):
        await ben.ok("subscribe", **phone.subscription, lang="de")
    assert await watcher.refused("subscribe", **phone.subscription) == "not_seated"

    await leaves_it_to_ada(redis, ada, ben)
    await ada.act("discard", card="KD")
    _, headers, body = await service.next()
    assert phone.read(body) == {"title": "Sonntagsrommé", "body": "Ben, du bist dran.", "room": ada.room}
    claims = claims_of(headers, keys[0]["key"])
    assert claims["aud"] == f"https://{service.host}" and 0 < claims["exp"] - time.time() <= 24 * 3600
    assert int(headers["TTL"]) >= 24 * 3600 and headers["Content-Encoding"] == "aes128gcm"

    # Looking in and going again brings no second one. The next is for the next turn, and to the other device.
    back = await connect(second)
    await back.ok("resume", room=ada.room, token=ben.token)
    await back.close()
    await ada.sees(lambda view: not view["seats"][1]["connected"] and view["version"] > back.view["version"])
    back = await connect(second)
    await back.ok("resume", room=ada.room, token=ben.token)
    await back.ok("unsubscribe", endpoint=phone.subscription["endpoint"])
    await back.ok("subscribe", **service.device("laptop").subscription)
    await leaves_it_to_ada(redis, ada, back)
    await ada.act("discard", card="KD")
    assert (await service.next())[0] == "/laptop" and service.received.empty()


async def test_a_slow_service_delays_no_move_a_dead_one_is_dropped_and_no_redirect_is_followed(
    start_node, service, table, connect, redis
):
    server = start_node()
    ada, ben = await table("Ada", "Ben", server=server)
    for path in ("slow", "gone", "moved"):
        await ben.ok("subscribe", **service.device(path).subscription)
    slow, gone, moved = await subscriptions_of(redis, ada.room, "Ben")
    await leaves_it_to_ada(redis, ada, ben)
    await ada.act("discard", card="KD")
    assert {(await service.next())[0] for _ in range(3)} == {"/slow", "/gone", "/moved"}

    await asyncio.to_thread(wait_until, lambda: '"status": 307' in server.log.read_text())
    while await subscriptions_of(redis, ada.room, "Ben") != (slow, moved):
        await ada.ok("ping")
    back = await connect(server)
    await back.ok("resume", room=ada.room, token=ben.token)
    await back.act("draw", **{"from": "stock"})
    assert '"status": null' not in server.log.read_text(), "the slow post is still open"
    assert service.received.empty()
    async with open_store(redis.url) as store:
        assert await store.read_archive(ada.room, [gone]) == [None]


async def test_a_subscription_is_refused_with_its_cause_and_ends_with_the_seat(start_node, service, table, redis):
    ada, ben = await table("Ada", "Ben", server=start_node())
    good = service.device("ok").subscription
    for endpoint in (f"http://{service.host}/ok", f"https://localhost:{service.port}/ok", "ok"):
        assert await ben.refused("subscribe", **Device(endpoint).subscription) == "unknown_push_service"
    for keys in ({"p256dh": "A" * 87}, {"p256dh": "short"}, {"auth": ""}):
        assert await ben.refused("subscribe", **good | {"keys": good["keys"] | keys}) == "bad_message"

    for number in range(5):
        await ben.ok("subscribe", **service.device(f"device{number}").subscription)
    fields = await subscriptions_of(redis, ada.room, "Ben")
    assert len(fields) == 3
    await ada.ok("remove", seat=1)
    async with open_store(redis.url) as store:
        assert await store.read_archive(ada.room, fields) == [None] * 3


async def test_a_busy_service_is_tried_again_and_a_refusal_is_logged_with_its_reason(start_node, service, table, redis):
    server = start_node()
    ada, ben = await table("Ada", "Ben", server=server)
    phone = service.device("busy")
    await ben.ok("subscribe", **phone.subscription)
    await ben.ok("subscribe", **service.device("wrong").subscription)
    await leaves_it_to_ada(redis, ada, ben)
    await ada.act("discard", card="KD")
    posts = [await service.next() for _ in range(3)]
    assert sorted(path for path, _, _ in posts) == ["/busy", "/busy", "/wrong"]
    assert phone.read(posts[-1][2])["body"] == "Ben, it’s your turn."
    assert len({headers["Authorization"] for _, headers, _ in posts}) < 3, "a signature is used for hours"
    assert "BadJwtToken" in server.log.read_text()


async def test_a_browser_replaces_its_subscription_without_coming_in(start_node, service, table, connect, redis):
    server = start_node()
    ada, ben = await table("Ada", "Ben", server=server)
    old, new = service.device("old"), service.device("new")
    await ben.ok("subscribe", **old.subscription)
    await leaves_it_to_ada(redis, ada, ben)
    worker = await connect(server)
    seats = [{"room": room, "token": token} for room in ("?", "ZZZZZZ", ada.room) for token in ("wrong", ben.token)]
    await worker.ok("resubscribe", seats=seats, replaces=old.subscription["endpoint"], **new.subscription, lang="de")
    assert len(await subscriptions_of(redis, ada.room, "Ben")) == 1
    await ada.act("discard", card="KD")
    path, _, body = await service.next()
    assert (path, new.read(body)["body"]) == ("/new", "Ben, du bist dran.")
    assert not ada.view["seats"][1]["connected"]


@pytest.mark.parametrize("url", [None, "http://pi:8000", "https://pi.local", "https://192.168.1.9", "https://[::1]"])
def test_a_private_address_is_not_given_as_the_senders(url):
    assert contact_for(url).startswith("mailto:")
    assert contact_for("https://rummy.example.org:8443/") == "https://rummy.example.org"


@pytest.mark.parametrize(
    "host",
    [
        "fcm.googleapis.com",
        "jmt17.google.com",
        "updates.push.services.mozilla.com",
        "web.push.apple.com",
        "wns2-db5p.notify.windows.com",
    ],
)
def test_only_a_known_services_own_name_passes(host):
    assert service_of(f"https://{host}/w/?token=a%2Bb:c", ()) == host
    for endpoint in (
        f"http://{host}/a",
        f"https://{host}:8443/a",
        f"https://{host}.example.org/a",
        f"https://{host}@example.org/a",
        f"https://example.org\\@{host}/a",
        f"https://example.org/{host}/a",
        f"https://{host}/a\r\nHost: example.org",
    ):
        with pytest.raises(Refusal):
            service_of(endpoint, ())
