"""The offer to install the page, and what else a match's result shows."""

import pytest
from playwright.async_api import expect

from tests.browser.around import name_table
from tests.browser.player import button, create_room, join_room, play_now, press, start
from tests.browser.scenes import GOING_OUT, go_out, set_scene
from tests.browser.screens import PHONE, accessibility_faults

pytestmark = pytest.mark.extended

# Chromium sends its own only to a lasting profile, and then wants a click in a window of its own.
CAN_INSTALL = """() => {
    const event = new Event("beforeinstallprompt", { cancelable: true });
    window.prompted = 0;
    return dispatchEvent(Object.assign(event, { prompt: async () => prompted++ }));
}"""


@pytest.fixture
def server(start_server):
    """With an address of its own, so that no browser is on the server's own computer."""
    return start_server("--public-url", "https://rummy.example")


@pytest.fixture
def store(own_directory):
    return own_directory


async def win_match(store, page):
    await set_scene(store, page, GOING_OUT | {"scores": [34, 199, 61, 8]})
    await go_out(page)
    await expect(page.locator(".champion")).to_be_visible()


async def test_the_offer_comes_once_after_a_match_and_opens_the_browsers_question(visit, server, store):
    page = await visit(server.url, **PHONE)
    await play_now(page)
    assert await page.evaluate(CAN_INSTALL) is False, "the browser's own banner is held back"
    await set_scene(store, page, GOING_OUT)
    await go_out(page)
    await expect(page.locator(".install")).to_have_count(0)
    await press(button(page, "Next round"))
    await expect(page.locator("#hand")).to_be_visible()
    await win_match(store, page)
    assert await accessibility_faults(page) == []
    await expect(button(page, "Install")).to_be_in_viewport(ratio=1)
    await press(button(page, "Install"))
    assert await page.evaluate("prompted") == 1
    await press(button(page, "Rematch"))
    await expect(page.locator("#hand")).to_be_visible()
    await win_match(store, page)
    await expect(page.locator(".install")).to_have_count(0)


@pytest.mark.parametrize("standalone", ["false", "true", None])
async def test_an_iphone_is_told_how_unless_the_page_is_installed(visit, server, store, standalone):
    page = await visit(server.url, **PHONE)
    await create_room(page)
    await name_table(page, "Sundays")
    await start(page)
    if standalone:
        await page.evaluate(f"navigator.standalone = {standalone}")
    await win_match(store, page)
    await expect(page.get_by_text("Tap Share, then Add to Home Screen.")).to_have_count(int(standalone == "false"))


async def test_applause_shows_on_the_result(visit, server, store):
    anna = await visit(server.url, **PHONE)
    await create_room(anna)
    ben = await visit(anna.url)
    await join_room(ben)
    await start(anna)
    await win_match(store, anna)
    await ben.evaluate("rummy.socket.request('react', {reaction: 'applause'})")
    await expect(anna.locator(".footing .bubble")).to_have_text("👏")
