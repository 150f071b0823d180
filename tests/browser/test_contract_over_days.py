"""Contract Rummy over days has no claims, and no screen says that it has."""

import pytest
from playwright.async_api import expect

from tests.browser.around import dialog, switch
from tests.browser.deals import stored
from tests.browser.player import button, choose_game, create_room, start
from tests.browser.screens import PHONE

pytestmark = pytest.mark.extended


async def test_the_lobby_and_its_guide_offer_no_claims_and_the_match_has_none(visit, server, store):
    page = await visit(server.url, **PHONE)
    await choose_game(page, "contract")
    await create_room(page)
    await expect(page.locator(".key-figures li").last).to_have_text("3 claims")
    await switch(page, "Play over days")
    await expect(page.locator(".key-figures li").last).to_have_text("– claims")
    await button(page, "How to play").press("Enter")
    await expect(dialog(page, "How to play")).to_contain_text("Nobody may take a discard out of turn.")
    await page.keyboard.press("Escape")
    await expect(page.locator("dialog")).to_have_count(0)
    await start(page)
    assert (await stored(store, page)).match.round.rules.claims == 0
    await expect(page.locator(".claims-left")).to_have_count(0)
