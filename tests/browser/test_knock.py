"""What the page sends with a knock in Gin, and what it says in the last turn."""

import pytest
from playwright.async_api import expect

from rummy_engine.core.cards import DECK
from tests.browser.line import Line
from tests.browser.player import button, choose_game, play_now, select
from tests.browser.scenes import set_scene

HANDS = ["9C TC JC 9D TD JD 9H TH JH 4S KS", "QC KC QD 8H 2C 2D 2H 5S 6S 7S"]
RUNS = ["9C TC JC", "9D TD JD", "9H TH JH"]
SETS = ["9C 9D 9H", "TC TD TH", "JC JD JH"]


@pytest.mark.parametrize(("grouped", "laid", "ending"), [([], SETS, "You win"), (RUNS, RUNS, "Undercut!")])
async def test_a_knock_lays_ones_own_groups_or_else_the_safest(visit, server, store, grouped, laid, ending):
    line = Line()
    page = await visit("about:blank")
    await page.route_web_socket("**/ws", line)
    await page.goto(server.url)
    await choose_game(page, "gin")
    await play_now(page)
    rest = [card for card in DECK if card not in " ".join(HANDS).split()]
    await set_scene(store, page, {"hands": HANDS, "stock": rest[:2], "discard": rest[2:]})
    await expect(page.locator("#prompt")).to_contain_text("4 deadwood. Knock now, or the hand ends with no points.")
    if grouped:
        await page.keyboard.press("s")
    for group in grouped:
        await select(page, group)
        await page.keyboard.press("g")
    await button(page, "Knock ").click()
    await expect(page.locator("[data-headline]")).to_contain_text(ending)
    assert {frozenset(meld) for meld in line.acts[-1]["action"]["melds"]} == {frozenset(m.split()) for m in laid}


async def test_with_two_cards_in_the_stock_any_discard_is_said_to_end_the_hand(visit, server, store):
    page = await visit(server.url)
    await choose_game(page, "gin")
    await play_now(page)
    hands = ["AC 3C 5C 7C 9C JC KC AD 3D 5D 7D", "2H 4H 6H 8H TH QH 2S 4S 6S 8S"]
    rest = [card for card in DECK if card not in " ".join(hands).split()]
    await set_scene(store, page, {"hands": hands, "stock": rest[:2], "discard": rest[2:]})
    await expect(page.locator("#prompt")).to_have_text("Whichever card you discard, the hand then ends with no points.")
