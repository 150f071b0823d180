"""Notifications and nudges on the page. The browser's subscription is one at a service of the test's own."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from tests.browser.around import dialog, from_menu, switch
from tests.browser.player import button, create_room, join_room, press
from tests.browser.screens import HOME_NETWORK, PHONE
from tests.server.push_service import PushService, write_certificate
from tests.sockets import Client
from tests.staging import open_store, stage

pytestmark = pytest.mark.extended

TELL_ME = "Tell me when it’s my turn"
# The browser's own would register with its maker's service.
SUBSCRIBE = """
    const given = %s;
    PushManager.prototype.subscribe = async (options) => {
        window.keyLength = options.applicationServerKey.length;
        PushManager.prototype.getSubscription = async () => ({ ...given, options, unsubscribe() {} });
        return { toJSON: () => given };
    };
    PushManager.prototype.getSubscription = async () => null;
"""
CHANGE_SUBSCRIPTION = """given => new Promise(waitUntil => {
    PushManager.prototype.subscribe = async (options) => options.applicationServerKey.length === 65
        && { toJSON: () => given };
    dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil }));
})"""
# Asking for the list while a notification is being shown can make Chromium forget it.
NOTE_SHOWING = """() => {
    const show = registration.showNotification.bind(registration);
    self.showing = new Promise(done => registration.showNotification = (...given) => done(show(...given)));
}"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body, tag }) => [title, body, tag])"""


async def slow_table(host):
    await host.ok("configure", title="Sunday", slow=True, seats=2)


async def test_a_turn_arrives_as_a_notification_until_it_is_switched_off(visit, start_server, redis, tmp_path):
    async with PushService(write_certificate(tmp_path / "push.pem")).running() as service:
        server = start_server("--push-host", service.host, env={"SSL_CERT_FILE": str(service.certificate)})
        anna = await Client.open(server)
        await anna.ok("create", name="Anna")
        await slow_table(anna)
        phone, link = service.device("ok"), f"{server.url}/r/{anna.room}"
        ben = await visit("about:blank", permissions=["notifications"])
        await ben.add_init_script(SUBSCRIBE % json.dumps(phone.subscription))
        await ben.goto(link)
        await join_room(ben)
        await press(button(ben, TELL_ME))
        await expect(button(ben, "Stop notifications")).to_be_visible()
        assert await ben.evaluate("keyLength") == 65

        await anna.ok("start")
        staged = await stage(redis, anna.room, {"hands": ["5H 9C KD", "2S 7D QC"], "turn": 0})
        await ben.goto(server.url)
        await anna.sees(lambda view: view["step"] == staged.step and not view["seats"][1]["connected"])
        await anna.act("discard", card="KD")
        message = phone.read((await service.next())[2])

        tools = await ben.context.new_cdp_session(ben)
        registrations = []
        tools.on("ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"]))
        await tools.send("ServiceWorker.enable")
        await ben.evaluate(SHOWN)
        delivery = {"origin": server.url, "registrationId": registrations[0]["registrationId"]}
        (worker,) = ben.context.service_workers
        await worker.evaluate(NOTE_SHOWING)
        await tools.send("ServiceWorker.deliverPushMessage", delivery | {"data": json.dumps(message)})
        await worker.evaluate("showing")
        assert await ben.evaluate(SHOWN) == [["Sunday", "Ben, it’s your turn.", anna.room]]

        await ben.goto(link)
        async with asyncio.timeout(15):
            while await ben.evaluate(SHOWN):
                pass
        await from_menu(ben, "Stop notifications")
        await expect(button(ben, TELL_ME)).to_be_visible()
        async with open_store(redis.url) as store:
            assert (await store.read(anna.room)).room.seats[1].subscriptions == ()
        await anna.close()


async def test_where_push_cannot_work_the_page_says_what_helps_and_offers_a_nudge(visit, server, guests, redis):
    anna = await guests("Anna")
    await slow_table(anna)
    await anna.ok("configure", seats=3)
    plain = await visit(f"http://{HOME_NETWORK}:{server.port}/r/{anna.room}")
    await join_room(plain)
    await press(button(plain, TELL_ME))
    await expect(dialog(plain)).to_contain_text("begins with https")
    await plain.keyboard.press("Escape")

    iphone = await visit("about:blank", **PHONE)
    await iphone.add_init_script("""delete window.PushManager;
        navigator.standalone = false;
        navigator.share = async (shared) => { window.shared = shared };""")
    await iphone.goto(f"{server.url}/r/{anna.room}")
    await join_room(iphone, "Cem")
    await press(button(iphone, TELL_ME))
    await expect(dialog(iphone)).to_contain_text("Add to Home Screen")
    await iphone.keyboard.press("Escape")

    await anna.ok("start")
    await stage(redis, anna.room, {"hands": ["5H 9C KD", "2S 7D QC", "3S 8D JC"], "turn": 0})
    await expect(iphone.locator("#hand [data-card]")).to_have_count(3)
    await expect(button(iphone, "Nudge Anna")).to_have_count(0)
    await anna.close()
    await press(button(iphone, "Nudge Anna"))
    await iphone.wait_for_function("() => window.shared")
    assert await iphone.evaluate("shared") == {
        "text": "Anna, it’s your turn at Sunday!",
        "url": f"{server.url}/r/{anna.room}",
    }
    await press(button(plain, "Nudge Anna"))
    await expect(dialog(plain).get_by_label("Link", exact=True)).to_have_value(plain.url)


async def test_a_frozen_page_counts_as_away_until_it_runs_again(browser, server, guests):
    anna = await guests("Anna")
    ben = await guests("Ben", anna.room)
    # Playwright keeps its own pages in front, where none is frozen, so this one is opened beside them.
    tools = await browser.new_browser_cdp_session()
    target = await tools.send("Target.createTarget", {"url": f"{server.url}/r/{anna.room}#me={ben.token}"})
    session = await tools.send("Target.attachToTarget", target)
    assert await ben.closed() == 4001
    for state in ("frozen", "active"):
        command = {"id": 1, "method": "Page.setWebLifecycleState", "params": {"state": state}}
        await tools.send("Target.sendMessageToTarget", session | {"message": json.dumps(command)})
        await anna.sees(
            lambda view, state=state: view["seats"][1] and view["seats"][1]["connected"] == (state == "active")
        )
    await tools.send("Target.closeTarget", target)


async def test_the_host_is_called_also_after_the_browser_has_changed_its_subscription(visit, start_server, tmp_path):
    async with PushService(write_certificate(tmp_path / "push.pem")).running() as service:
        server = start_server("--push-host", service.host, env={"SSL_CERT_FILE": str(service.certificate)})
        old, new = service.device("old"), service.device("new")
        anna = await visit("about:blank", permissions=["notifications"])
        await anna.add_init_script(SUBSCRIBE % json.dumps(old.subscription))
        await anna.goto(server.url)
        link = await create_room(anna)
        await switch(anna, "Play over days")
        await press(button(anna, TELL_ME))
        await expect(button(anna, "Stop notifications")).to_be_visible()
        await anna.goto(server.url)
        (worker,) = anna.context.service_workers
        await worker.evaluate(CHANGE_SUBSCRIPTION, new.subscription)

        ben = await visit(link, **PHONE)
        await join_room(ben)
        path, _, body = await service.next()
        assert (path, new.read(body)["body"]) == ("/new", "Ben is waiting for you to start the game.")
        await expect(ben.locator(".lobby")).to_contain_text("in 7 days")
        await press(button(ben, "Nudge Anna"))
        await expect(ben.get_by_text("A notification is on its way to Anna.")).to_be_visible()
        assert (await service.next())[0] == "/new"
        await anna.reload()
        await expect(anna.locator(".room-link")).to_contain_text("Waiting for you")
