"""What surrounds a turn of Räuber-Rommé: the melds' places across a reload, and the menu's words for tiles."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.around import dialog, from_menu
from tests.browser.player import button, press
from tests.browser.raeuber_scenes import WORKSHOP
from tests.browser.screens import PHONE, resize
from tests.browser.test_raeuber import commit, shows, table_with, tap

pytestmark = pytest.mark.extended


async def places(page):
    """Each meld's cards, and where the page has put it."""
    return await page.locator("#melds .meld").evaluate_all(
        """melds => melds.map(meld => [
             [...meld.children].map(card => card.dataset.card).join(" "), meld.style.cssText,
             meld.parentElement.style.getPropertyValue("--card")])"""
    )


async def test_melds_keep_their_places_across_a_reload_and_a_turn_of_the_phone(visit, server, store):
    page = await table_with(visit, server, store, "raeuber", WORKSHOP)
    await tap(page, "9h 9C 9D 9S + TC TD TS +")
    await expect(page.locator(".meld.broken")).to_have_count(3)
    await tap(page, "JD JC JS JC")
    await expect(page.locator("#prompt")).to_contain_text("Everything is valid")
    before = await places(page)
    await page.reload()
    await shows(page, "JC JD JS")
    assert await places(page) == before

    upright = PHONE["viewport"]
    await resize(page, upright["height"], upright["width"])
    await resize(page, upright["width"], upright["height"])
    await expect(page.locator(".cloth")).to_have_css("--card", before[0][2])
    await press(commit(page))
    await expect(page.locator('#hand [data-card="9H"]')).to_have_count(0)
    assert await places(page) == before
    await page.reload()
    await shows(page, "JC JD JS")
    assert await places(page) == before


@pytest.mark.parametrize(("locale", "looks"), [("en-GB", "Tiles and table"), ("de-DE", "Steine und Tisch")])
async def test_the_menu_of_a_tile_table_speaks_of_no_cards(visit, server, store, locale, looks):
    page = await table_with(visit, server, store, "tiles", WORKSHOP, locale=locale)
    cards = re.compile(r"\bcard|suit|karte|blatt|rückseite", re.IGNORECASE)
    await press(button(page, "Menu", "Menü"))
    await expect(dialog(page).locator(".menu-foot")).to_be_visible()
    assert not cards.findall(await dialog(page).inner_text())
    await page.keyboard.press("Escape")
    await from_menu(page, looks)
    await expect(dialog(page, looks).get_by_role("group")).to_have_count(2)
    assert not cards.findall(await dialog(page).inner_text())
