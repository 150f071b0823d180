"""The menu offers only what applies, and a match's result says one thing at a time."""

import pytest
from playwright.async_api import expect

from tests.browser.around import dialog
from tests.browser.game_scenes import two_play
from tests.browser.player import button, discard, play_now, press
from tests.browser.scenes import set_scene
from tests.browser.screens import DESKTOP, PHONE, accessibility_faults, out_of_reach

pytestmark = pytest.mark.extended

OWN_ROWS = ["Name and face", "My personal link", "Cards and table"]
LAST_CARD = {"hands": ["5H", "KS", "KD", "KC"], "opened": [0, 1, 2, 3], "scores": [12, 600, 40, 50]}


def rows(page):
    return dialog(page).locator(".menu-rows > button")


async def test_alone_on_a_phone_the_menu_has_the_pace_but_no_keyboard_and_no_days(visit, server):
    page = await visit(server.url, **PHONE)
    await play_now(page)
    await press(button(page, "Menu"))
    await expect(rows(page)).to_have_text(["Invite friends", "Table settings", *OWN_ROWS])
    await expect(dialog(page)).not_to_contain_text("is kept for")
    assert await out_of_reach(page, "dialog :is(.menu-rows, .menu-foot) > *") == []
    assert await accessibility_faults(page) == []
    await dialog(page).get_by_role("combobox").select_option("instant")
    await page.wait_for_function("() => rummy.store.state.view.settings.pace === 'instant'")

    await page.keyboard.press("Escape")
    await button(page, "Menu").press("Enter")
    await expect(button(dialog(page), "Keyboard")).to_be_visible()


async def test_in_company_on_a_laptop_the_menu_has_the_people_the_keyboard_and_the_days(visit, server):
    host, guest = await two_play(visit, server, "romme", **DESKTOP)
    for page, settings in ((host, ["Table settings"]), (guest, [])):
        await press(button(page, "Menu"))
        table_rows = ["Invite friends", "Who is here", "Standings", *settings]
        await expect(rows(page)).to_have_text([*table_rows, *OWN_ROWS, "Keyboard"])
        await expect(dialog(page)).to_contain_text("is kept for")


async def test_a_nameless_winner_is_you_throughout_and_the_last_round_unfolds(visit, server, redis):
    page = await visit(server.url, **PHONE)
    await play_now(page)
    await set_scene(redis, page, LAST_CARD)
    await discard(page, "5H")
    await expect(page.locator(".standings-change")).to_be_visible()
    await expect(page.locator(".podium bdi")).to_have_text(["You", "Robo", "Chip"])
    await expect(page.locator(".podium b")).to_have_text(["12", "50", "60"])
    await expect(page.locator(".ranking li:not(.unseen)")).to_have_text("4. Pixel 610 points")
    await expect(page.locator(".result")).not_to_contain_text("Player")
    await expect(page.locator(".scores")).to_be_hidden()
    assert await out_of_reach(page, ".result :is(button, summary)") == []
    assert await accessibility_faults(page) == []
    await press(page.locator(".last-round summary"))
    await expect(page.locator(".scores .own")).to_be_visible()


async def test_the_standings_news_says_you_to_the_winner_and_the_name_to_the_others(visit, server, redis):
    host, guest = await two_play(visit, server, "romme")
    await set_scene(redis, host, LAST_CARD)
    await discard(host, "5H")
    await expect(host.locator(".standings-change p")).to_have_text("Your first win here.")
    await expect(guest.locator(".standings-change p")).to_have_text("A first win here for Anneliese.")
    await expect(host.locator(".outcome")).not_to_contain_text("Anneliese")
