"""The page says "you" to whoever it means: no placeholder for one's own name, and no "the host" to the host."""

import pytest
from playwright.async_api import expect

from tests.browser.player import button, choose_game, play_now, press, select
from tests.browser.scenes import set_scene
from tests.browser.screens import PHONE

pytestmark = pytest.mark.extended


async def test_someone_without_a_name_is_you_in_their_tables_and_results_which_name_each_contract(visit, server, store):
    page = await visit(server.url, **PHONE)
    await choose_game(page, "contract")
    await play_now(page)
    rules = {"preset": "contract", "contracts": "SS", "last_whole_hand": False}
    await set_scene(store, page, {"rules": rules, "hands": ["7C 7H 7H KD KS KH", "2C", "2D", "2H"]})
    await page.goto(server.url)
    await expect(page.locator(".room-link .muted bdi")).to_have_text(["You", "Pixel", "Robo", "Chip"])

    await press(page.locator(".room-link"))
    await expect(page.locator("#hand")).to_be_visible()
    await select(page, "7C 7H 7H KD KS KH")
    await press(button(page, "Lay down 2 / 2"))
    await press(button(page.locator(".standings-change"), "Standings"))
    await expect(page.locator(".past-match summary b")).to_have_text("You won")
    await press(page.locator(".past-match summary"))
    await expect(page.locator(".past-match th")).to_have_text(
        ["Round", "You", "Pixel", "Robo", "Chip", "1 2 sets", "Total"]
    )


async def test_a_host_in_a_new_browser_is_not_sent_to_the_host(visit, server, guests):
    oma = await guests("Oma")
    await oma.close()
    tablet = await visit(f"{server.url}/r/{oma.room}", **PHONE)
    await expect(tablet.locator(".company .absent")).to_have_text("Oma")
    await tablet.get_by_label("Your name").fill("Oma")
    await press(tablet.locator(".door .primary"))
    await press(button(tablet, "I am Oma"))
    await expect(tablet.get_by_role("alert")).to_contain_text("You play as Oma 2 for now. Your personal link makes you")
    await expect(tablet.locator(".footing")).to_contain_text("You can start")
    await expect(tablet.locator(".footing")).not_to_contain_text("the host, is away")


async def test_the_log_tells_the_host_of_their_own_controls(visit, server, store):
    page = await visit(server.url, **PHONE)
    await play_now(page)
    await set_scene(store, page, {"hands": ["7C 7H", "2C", "2D", "2H"]})
    await page.evaluate("""() => {
        const { events, view } = rummy.store.state;
        const notice = { type: "notice", what: "shared_controls", n: 9999, person: view.me, name: "Player", seat: 0 };
        rummy.store.update({ events: [...events, notice] });
    }""")
    await expect(page.locator(".log")).to_contain_text("The table was waiting for you")
