"""A slow, broken or silent line, a restarting server, and a store that cannot save."""

import pytest
from playwright.async_api import expect

from tests.browser.deals import sit_down
from tests.browser.line import Line
from tests.browser.player import hand, play_now, room_of
from tests.browser.scenes import OPENING
from tests.processes import Redis
from tests.staging import stage

pytestmark = pytest.mark.extended


async def at_a_table(visit, server, redis, line=None):
    return await sit_down(visit, server, redis, OPENING, line)


def banner(page):
    return page.get_by_text("Reconnecting…")


async def test_a_tap_shows_before_any_reply_and_a_move_whose_reply_is_lost_is_made_once(visit, server, redis):
    line = Line()
    page = await at_a_table(visit, server, redis, line)
    line.deaf = True
    tap = "(target, shown) => { target.click(); return target.getAttribute(shown) }"
    assert await page.locator("#stock").evaluate(tap, "aria-busy") == "true"
    assert await page.locator("#hand [data-card]").first.evaluate(tap, "aria-pressed") == "true"
    await page.locator("#stock").dblclick()
    await line.socket.close(code=3000)
    await expect(page.locator("#stock")).to_have_attribute("aria-busy", "false")
    assert len(await hand(page)) == 14
    assert len(line.acts) == 2 and line.acts[0] == line.acts[1]
    await expect(page.locator(".prompt.warning")).to_have_count(0)


async def test_a_phone_that_wakes_on_a_dead_socket_catches_up(visit, server, redis):
    line = Line()
    page = await visit("about:blank")
    await page.clock.install()
    await page.route_web_socket("**/ws", line)
    await page.goto(server.url)
    await play_now(page)
    await expect(page.locator("#stock.target")).to_be_visible()
    line.deaf = True
    await stage(redis, room_of(page), OPENING)
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await page.clock.fast_forward(4000)
    await expect(page.locator('[data-meld="0"] [data-card="JK"]')).to_be_visible(timeout=10_000)
    await expect(banner(page)).to_have_count(0)


async def test_offline_a_banner_shows_and_goes_by_itself(visit, server, redis):
    page = await at_a_table(visit, server, redis)
    await page.context.set_offline(True)
    await expect(banner(page)).to_be_visible()
    await page.context.set_offline(False)
    await expect(banner(page)).to_have_count(0)
    await page.locator("#stock").click()
    await expect(page.locator("#hand [data-card]")).to_have_count(14)


async def test_the_page_waits_out_a_restart_and_then_makes_the_move(visit, start_server, redis):
    server = start_server("--bot-delay", "0")
    page = await at_a_table(visit, server, redis)
    server.stop()
    await expect(banner(page)).to_be_visible()
    await page.locator("#stock").click()
    server.start()
    await expect(page.locator("#hand [data-card]")).to_have_count(14)
    await expect(banner(page)).to_have_count(0)


async def test_a_move_that_cannot_be_saved_is_sent_again_until_it_is(visit, start_server, tmp_path):
    with Redis(tmp_path) as store:
        line = Line()
        page = await at_a_table(visit, start_server("--bot-delay", "0", store=store), store, line)
        store.client.config_set("maxmemory", 1)
        await expect(page.locator(".banner")).to_contain_text("The server cannot save just now.")
        await page.locator("#stock").click()
        while len(line.acts) < 2:
            await expect(page.locator("#hand [data-card]")).to_have_count(13)
        store.client.config_set("maxmemory", 0)
        await expect(page.locator("#hand [data-card]")).to_have_count(14)
        await expect(page.locator(".banner")).to_be_empty()
        assert len({act["id"] for act in line.acts}) == 1
