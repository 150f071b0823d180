"""A claim is for the card that the player saw, and whoever loses one is told why."""

from playwright.async_api import expect

from tests.browser.game_scenes import CLAIMING
from tests.browser.player import button, choose_game, create_room, discard, join_room, start
from tests.browser.scenes import set_scene


async def test_a_late_tap_claims_nothing_and_a_lost_claim_is_explained(visit, server, store):
    anna = await visit(server.url)
    await choose_game(anna, "klopfen")
    link = await create_room(anna)
    ben, cleo = await visit(link), await visit(link)
    await join_room(ben)
    await join_room(cleo, "Cleo")
    await start(anna)
    await set_scene(store, anna, CLAIMING | {"stock": "KH KC 7C"})
    told = cleo.locator("#prompt")

    await cleo.locator("#discard.target").click()
    await expect(anna.locator(".claiming")).to_have_count(1)
    await anna.locator("#discard").click()
    await expect(told).to_have_text("Anna was on turn, and took 9♠. Asking cost you nothing.")
    await button(anna, "Undo").click()
    await expect(told).to_have_text("Anna put 9♠ back. Tap it to ask for it again.")
    for page in (cleo, ben):
        await page.locator("#discard.target").click()
    await expect(anna.locator(".claiming")).to_have_count(2)
    await expect(anna.locator(".claims-left")).to_have_text(["3", "3"])
    await anna.locator("#stock").click()
    await expect(told).to_contain_text("Ben asked too and is nearer in turn, so gets 9♠.")

    await set_scene(store, anna, CLAIMING | {"phase": "play"})
    await expect(cleo.locator("#discard.target")).to_be_visible()
    now = await cleo.evaluate("Date.now() / 1000")
    await cleo.clock.set_fixed_time(now)
    await discard(anna, "4C")
    await cleo.locator('#discard:has([data-card="4C"])').press("Enter")
    await expect(told).to_have_text("Just too late for 9♠. You have not asked for the new card.")
    await cleo.clock.set_fixed_time(now + 1)
    await cleo.locator("#discard").press("Enter")
    await expect(cleo.locator("#discard")).to_contain_text("You have asked")
