"""What a phone does to a page: an old Safari, a screen that would go dark, and a tab that sleeps."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.player import button, create_room, hand, join_room, play_now, room_of, start
from tests.browser.scenes import GOING_OUT, OPENING, go_out, set_scene
from tests.staging import stage

pytestmark = pytest.mark.extended

# The real lock, behind Safari's rule that it is granted only inside a tap.
SAFARIS_WAKE_LOCK = """
    const real = navigator.wakeLock.request.bind(navigator.wakeLock);
    window.locks = [];
    window.refused = 0;
    navigator.wakeLock.request = async (type) => {
        if (window.event?.type !== "click" || window.savingPower) {
            refused += 1;
            throw new DOMException("", "NotAllowedError");
        }
        locks.push(await real(type));
        return locks.at(-1);
    };
"""


async def until(page, condition):
    await page.wait_for_function(f"() => {condition}")


async def test_an_older_browser_is_told_what_it_needs(visit, server):
    for locale, sentence in (("en-GB", "too old.*iOS 15.4"), ("de-DE", "zu alt.*iOS 15.4")):
        page = await visit("about:blank", locale=locale)
        await page.add_init_script("delete window.HTMLDialogElement")
        await page.goto(server.url)
        await expect(page.locator("#screen")).to_have_text(re.compile(sentence))


async def test_the_socket_opens_where_self_does_not_cover_it_as_in_safari_15(visit, server):
    async def without_self(route):
        response = await route.fetch()
        policy = response.headers["content-security-policy"]
        assert "connect-src 'self'" in policy
        policy = policy.replace("connect-src 'self'", f"connect-src {server.url}")
        headers = response.headers | {"content-security-policy": policy}
        await route.fulfill(response=response, headers=headers)

    page = await visit("about:blank", permissions=["local-network-access"])
    await page.route(f"{server.url}/", without_self)
    await page.goto(f"{server.url}/")
    await play_now(page)
    assert len(await hand(page)) == 13


async def test_a_guests_screen_stays_awake_after_a_refusal_and_only_during_the_round(visit, server, redis):
    host = await visit(server.url)
    link = await create_room(host)
    guest = await visit("about:blank")
    session = await guest.context.browser.new_browser_cdp_session()
    target = await (await guest.context.new_cdp_session(guest)).send("Target.getTargetInfo")
    context = target["targetInfo"]["browserContextId"]
    await session.send("Browser.grantPermissions", {"permissions": ["wakeLockScreen"], "browserContextId": context})
    await guest.add_init_script(SAFARIS_WAKE_LOCK)
    await guest.goto(link)
    await join_room(guest)
    await start(host)
    await until(guest, "refused === 1")

    cards = guest.locator("#hand [data-card]")
    await guest.evaluate("window.savingPower = true")
    await cards.nth(0).click()
    await until(guest, "refused === 2")
    await guest.evaluate("window.savingPower = false")
    await cards.nth(4).click()
    await until(guest, "locks.length === 1")

    # The system takes it back, as when another app was in front.
    await guest.evaluate("locks[0].release()")
    await cards.nth(8).click()
    await until(guest, "locks.length === 2 && !locks[1].released")
    await set_scene(redis, host, GOING_OUT)
    await go_out(host)
    await until(guest, "locks[1].released")


async def test_a_frozen_tab_shows_the_present_table_when_it_wakes_and_can_move(visit, start_server, redis):
    server = start_server("--bot-delay", "0")
    page = await visit(server.url)
    await play_now(page)
    await expect(page.locator("#stock.target")).to_be_visible()
    session = await page.context.new_cdp_session(page)
    await session.send("Page.setWebLifecycleState", {"state": "frozen"})
    server.kill()
    room = await stage(redis, room_of(page), OPENING)
    server.start()
    await session.send("Page.setWebLifecycleState", {"state": "active"})
    await expect(page.locator(".room")).to_have_attribute("data-step", str(room.step))
    await page.locator("#stock").click()
    await expect(page.locator('#hand [data-card="TH"]')).to_be_visible()


async def test_closing_the_share_sheet_is_no_error_and_a_copied_link_is_on_the_clipboard(visit, server):
    page = await visit("about:blank", permissions=["clipboard-read", "clipboard-write"])
    # No desktop Linux has a share sheet. This one notes whether a phone would have opened its own.
    await page.add_init_script("""navigator.share = async ({url}) => {
        window.shared = {url, inTap: navigator.userActivation.isActive};
        throw new DOMException("", "AbortError");
    }""")
    await page.goto(server.url)
    link = await create_room(page)
    await page.get_by_text("For another browser on this computer").click()
    await button(page, "Share").click()
    assert await page.evaluate("shared") == {"url": link, "inTap": True}
    await button(page, "Copy link").click()
    assert await page.evaluate("navigator.clipboard.readText()") == link
