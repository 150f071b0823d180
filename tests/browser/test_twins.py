"""Of two equal cards in the hand, the page keeps, marks and parts with the one that the player means."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.deals import sit_down, stored
from tests.browser.line import Line
from tests.browser.player import button, hand, select

OTHERS = ["2C 5D 9D", "3C 6S TD", "4D 2H AC"]
SCENE = {"hands": ["5H 6H 7H 7H KD 2S 9C", *OTHERS], "stock": "4C JC JC QC"}
GROUP = "Group, 18 points: 5 of hearts, 6 of hearts, 7 of hearts"


def sevens(page):
    """The grouped one, and then the loose one."""
    return page.locator('#hand [data-card="7H"]')


async def group_run(page):
    """With the newer seven, which is the one to go when nothing else is known."""
    await select(page, "5H 6H")
    await sevens(page).last.click()
    await button(page, "Group").click()
    await expect(page.locator("#hand .group")).to_have_accessible_name(GROUP)


@pytest.mark.parametrize("mishap", ["offline", "reload"])
@pytest.mark.parametrize("grouped", [False, True])
async def test_the_twin_that_was_discarded_goes_whatever_happens_to_the_line(visit, server, store, mishap, grouped):
    line = Line()
    page = await sit_down(visit, server, store, SCENE, line)
    await group_run(page)
    if mishap == "offline":
        line.hold()
    else:
        line.deaf = True
    await sevens(page).nth(0 if grouped else 1).click()
    await page.locator("#discard").click()
    if grouped:
        await page.locator("dialog .dialog-actions button").last.press("Enter")
    await expect(page.locator("#prompt")).to_contain_text("is waiting for the connection")
    if mishap == "offline":
        await line.socket.close(code=3000)
        line.release()
    else:
        await page.reload()
    await expect(sevens(page)).to_have_count(1)
    left = "Group: 5 of hearts, 6 of hearts" if grouped else GROUP
    await expect(page.locator("#hand .group")).to_have_accessible_name(left)


async def test_new_stays_on_the_drawn_twin_and_a_hint_marks_the_one_that_it_means(visit, server, store):
    page = await sit_down(visit, server, store, {"hands": ["5H 6H 7H KD 2S", *OTHERS], "stock": "7H", "phase": "draw"})
    await page.locator("#stock").click()
    await expect(sevens(page)).to_have_count(2)
    await group_run(page)
    await page.reload()
    await expect(page.locator("#hand [data-new]")).to_have_count(1)
    await expect(sevens(page).first).to_have_attribute("data-new", "true")

    advise = "action => rummy.store.update({hint: {actions: [action], reason: 'So'}})"
    for action, marked in (
        ({"type": "discard", "card": "7H"}, 1),
        ({"type": "meld", "melds": [["5H", "6H", "7H"]]}, 0),
    ):
        await page.evaluate(advise, action)
        await expect(sevens(page).nth(marked)).to_contain_class("hinted")
        await expect(sevens(page).nth(1 - marked)).not_to_contain_class("hinted")


async def test_cards_that_an_undo_returns_are_not_new(visit, server, store):
    scene = {"hands": ["QH QD QS TC JC QC 2S", *OTHERS], "stock": "4D", "phase": "draw"}
    page = await sit_down(visit, server, store, scene)
    for key in "ssd":
        await page.keyboard.press(key)
    await expect(page.locator("#hand [data-new]")).to_have_attribute("data-card", "4D")
    await select(page, "QH QD QS TC JC QC")
    await button(page, "Lay down ").click()
    await expect(page.locator(".meld")).to_have_count(2)
    await button(page, "Undo").click()
    await expect(page.locator("#hand .group")).to_have_count(2)
    await expect(page.locator("#hand [data-new]")).to_have_attribute("data-card", "4D")


async def test_sort_asks_before_it_replaces_an_order_made_by_hand(visit, server, store):
    page = await sit_down(visit, server, store, SCENE)
    await page.locator('#hand [data-card="2S"]').press("Shift+ArrowLeft")
    own = await hand(page)
    await button(page, "Sort").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Sorting replaces the order that you made.")
    await page.keyboard.press("Escape")
    assert await hand(page) == own


async def test_the_twin_of_ones_discard_is_new_also_if_the_page_missed_the_turns_between(visit, server, store):
    line = Line()
    page = await sit_down(visit, server, store, SCENE | {"stock": "4C JC QC KD", "discard": "8S"}, line)
    await select(page, "KD")
    line.deaf = True
    await page.locator("#discard").click()
    while (await stored(store, page)).match.round.turns < 4:
        await asyncio.sleep(0.05)
    await page.reload()
    await page.locator("#stock.target").click()
    await expect(page.locator("#hand [data-new]")).to_have_attribute("data-card", "KD")
