"""What goes over the wire, and what the browser keeps."""

import json
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.player import button, create_room, hand, join_room, play_now, start
from tests.browser.scenes import OPENING
from tests.browser.screens import PHONE
from tests.sockets import Client
from tests.staging import stage

pytestmark = pytest.mark.extended

FIRST_DEAL = 105 * 1024
BY_INVITATION = 150 * 1024


async def metered(visit, url, at_once=False):
    """A first visit in German, the longer language, and the sizes of its responses and socket frames."""
    page = await visit("about:blank", **PHONE, locale="de-DE")
    sizes = []
    network = await page.context.new_cdp_session(page)
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.on("Network.webSocketFrameReceived", lambda e: sizes.append(len(e["response"]["payloadData"].encode()) + 4))
    await network.send("Network.enable")
    # These follow after two seconds, which a busy machine may take for the tap. A first deal has to do without them.
    await network.send("Network.setBlockedURLs", {"urls": ["*/rest-*", "*/parts.css"] if at_once else []})
    await page.goto(url)
    return page, sizes


async def test_play_now_deals_within_the_budget_and_a_second_visit_is_cached(visit, start_server):
    # At the usual pace, so that no bot's move is counted.
    server = start_server()
    page, sizes = await metered(visit, server.url, at_once=True)
    await play_now(page)
    print("Play now:", sum(sizes))
    assert 20_000 < sum(sizes) <= FIRST_DEAL
    sizes.clear()
    await page.goto(server.url)
    await expect(button(page, "Jetzt spielen")).to_be_visible()
    assert sum(sizes) < 10_000

    # The longest way in: by invitation, through a lobby that explains house rules.
    host = await visit(server.url)
    await expect(host.locator(".start")).to_be_visible()
    await host.evaluate("localStorage['rummy/1/preferences'] = JSON.stringify({game: {preset: 'romme', jokers: 6}})")
    await host.reload()
    guest, sizes = await metered(visit, await create_room(host))
    await join_room(guest)
    await expect(guest.locator(".differences")).to_be_visible()
    await start(host)
    await expect(guest.locator("#hand")).to_be_visible()
    print("By invitation:", sum(sizes))
    assert 20_000 < sum(sizes) <= BY_INVITATION


async def test_a_part_that_cannot_be_loaded_says_so_and_opens_once_when_it_can(visit, server):
    page = await visit(server.url)
    await page.route("**/guide-*.js", lambda route: route.abort())
    for _ in range(2):
        await button(page, "How to play").press("Enter")
        await expect(page.get_by_role("alert")).to_contain_text("Loading")
    await page.unroute("**/guide-*.js")
    await expect(page.locator("dialog")).to_have_count(1)
    await page.keyboard.press("Escape")
    await expect(page.locator("dialog")).to_have_count(0)
    await expect(page.locator(".message")).to_have_text("")


async def test_a_tap_is_not_lost_while_the_screen_itself_waits_for_the_same_part(visit, server, guests):
    host = await guests("Anna")
    page = await visit("about:blank")
    await page.route("**/rest-*.js", lambda route: route.abort())
    await page.goto(f"{server.url}/r/{host.room}#me={host.token}")
    await button(page, "Menu").press("Enter")
    await page.unroute("**/rest-*.js")
    await expect(page.locator(".lobby")).to_be_visible()
    await expect(page.locator("dialog")).to_have_accessible_name("Menu")


async def test_the_page_can_be_put_on_a_home_screen(visit, server):
    page = await visit(server.url)
    manifest = await (await page.context.new_cdp_session(page)).send("Page.getAppManifest")
    assert manifest["errors"] == []
    icons = json.loads(manifest["data"])["icons"]
    measure = "async ([src, base]) => (await createImageBitmap(await (await fetch(new URL(src, base))).blob())).width"
    assert [await page.evaluate(measure, [icon["src"], manifest["url"]]) for icon in icons] == [192, 512]


async def test_data_saved_in_format_1_is_still_read(visit, server, redis):
    client = await Client.open(server)
    await client.ok("create", name="Oma")
    await client.ok("start")
    await stage(redis, client.room, OPENING)
    await client.close()
    fixture = (Path(__file__).parent / "saved-format-1.json").read_text()
    saved = json.loads(fixture.replace("ROOM", client.room).replace("TOKEN", client.token))
    entries = [{"name": key, "value": json.dumps(value)} for key, value in saved.items()]
    page = await visit(server.url, storage_state={"origins": [{"origin": server.url, "localStorage": entries}]})
    await expect(page.get_by_label("Dein Name")).to_have_value("Oma")
    await expect(page.locator("[name=game]:checked ~ .game-name")).to_have_text("Rommé mit Hausregeln")
    await expect(page.locator(".solo")).to_have_text("3 Bots · Leicht")
    await page.locator(".room-link").click()
    await expect(page.locator("#hand")).to_be_visible()
    assert await hand(page) == saved["rummy/1/seats"][0]["order"]["cards"]
    await expect(page.locator('#hand [data-card="3D"] text').first).to_have_css("fill", "rgb(21, 88, 196)")


async def test_the_page_works_where_the_browser_stores_nothing(visit, server):
    page = await visit("about:blank")
    await page.add_init_script("Object.defineProperty(window, 'localStorage', {get() { throw new DOMException() }})")
    await page.goto(server.url)
    await play_now(page)
    assert len(await hand(page)) == 13
