"""The game in real WebKit and Firefox."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from tests.browser import webdriver
from tests.browser.conftest import SEASONED
from tests.browser.deals import seed_next_deal
from tests.browser.gallery_scenes import SCENES, staged
from tests.browser.player import join_room, loneliest, play_round
from tests.sockets import Client

pytestmark = [pytest.mark.extended, pytest.mark.timeout(400)]


async def play_turn(window):
    await window.click("#stock.target")
    await window.see("#hand [data-new]")
    await window.click(f'#hand [data-card="{loneliest(window.cards())}"]')
    await window.click("#discard")
    await window.until(lambda: window.all("dialog") or not window.all("#hand [data-new]"))
    if window.all("dialog"):
        await window.click("dialog .dialog-actions button:last-child")
    await window.miss("#hand [data-new]")


async def play_to_the_result(window):
    while (await window.see("#stock.target, .result")).get_attribute("id") == "stock":
        await play_turn(window)


@pytest.mark.parametrize("browser_name", ["webkit", "firefox"])
async def test_two_people_and_a_bot_play_a_match_with_a_reload_a_dialog_and_the_replay(
    browser_name, visit, server, redis
):
    """The host's browser is the one under test, and the guest's is Chromium."""
    with getattr(webdriver, browser_name)() as host:
        await host.open(server.url)
        rules = {"preset": "classic", "hand_size": 6, "match_rounds": 1, "match_points": None}
        host.driver.execute_script("localStorage['rummy/1/preferences'] = arguments[0]", json.dumps({"game": rules}))
        host.driver.execute_script(SEASONED)
        await host.reload()
        await host.type("[autocomplete=given-name]", "Anna")
        await host.press("Create a room")
        await host.see(".lobby")
        link = host.driver.current_url
        guest = await visit(link)
        await join_room(guest, "Ben")
        await host.press("Remove a seat")
        await host.until(lambda: len(host.all(".places li")) == 3)
        await seed_next_deal(redis, [guest, host], seed=1)
        await host.click(".footing .primary")

        await host.see("#hand [data-card]")
        dealt = host.cards()
        await host.reload()
        await host.until(lambda: host.cards() == dealt, "the same hand")
        await host.press("Menu")
        assert (await host.see("dialog")).is_displayed()
        await host.escape()
        await host.miss("dialog")

        # The two lay nothing, so the bot goes out and is the champion.
        await asyncio.gather(play_to_the_result(host), play_round(guest))
        watcher = await Client.open(server)
        await watcher.ok("watch", room=link)
        record = (await watcher.ok("record"))["record"]
        await watcher.close()
        assert record["names"][:2] == ["Anna", "Ben"] and record["champion"] == 2
        await expect(guest.locator(".outcome")).to_contain_text(record["names"][2])
        assert record["names"][2] in (await host.see(".outcome")).text
        await host.see('.fair-mark[data-verdict="checked"]')

        await host.press("Replay")
        slider = await host.see("dialog input[type=range]")
        assert int(slider.get_attribute("max")) >= len(record["rounds"][0]["steps"])
        before = slider.get_property("value")
        await host.click(".replay-buttons button:nth-child(3)")
        await host.until(lambda: slider.get_property("value") != before, "the next step")
        host.check()


async def test_twenty_melds_fit_a_small_phone_in_a_zoomed_webkit(server, redis):
    """WebKit applies the page's zoom twice to a length that is registered with @property."""
    with webdriver.webkit(zoom=1.25) as window:
        async with staged(server, redis, SCENES["romme-6-crowded"]) as path:
            await window.open(f"{server.url}/healthz")
            window.driver.execute_script(SEASONED)
            await window.open(server.url + path)
            await window.until(lambda: len(window.all(".meld")) == 20)
            assert await window.evaluate("() => innerWidth") == 360
            assert await window.evaluate("() => document.querySelector('#hand .card').offsetWidth") == 46
            await window.miss(".more [data-text]")
