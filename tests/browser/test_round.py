"""Whole rounds through the page alone: by mouse, by touch in German, and by keyboard in English."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.deals import deal_seeded
from tests.browser.player import (
    button,
    choose_bots,
    choose_game,
    create_room,
    hand,
    join_room,
    loneliest,
    play_now,
    play_round,
    press,
    select,
    start,
)
from tests.browser.scenes import OPENING, set_scene
from tests.browser.screens import HOME_NETWORK, PHONE


async def test_two_people_and_two_bots_play_a_round_with_a_reload_over_plain_http(visit, server, redis):
    anna = await visit(f"http://{HOME_NETWORK}:{server.port}")
    oma = await visit(await create_room(anna, "Anna"), **PHONE, locale="de-DE")
    assert not await oma.evaluate("isSecureContext")
    await button(oma, "Mitspielen").tap()
    await expect(anna.locator(".places")).to_contain_text("Spieler 2")
    await start(anna)
    await deal_seeded(redis, [anna, oma], seed=2)

    async def play_with_a_reload():
        await play_round(oma, turns=1)
        held = await hand(oma)
        await oma.reload()
        await expect(oma.locator("#hand, .result").first).to_be_visible()
        assert await hand(oma) in (held, []), "only the end of the round takes the hand away"
        await play_round(oma)

    await asyncio.gather(play_round(anna), play_with_a_reload())
    totals = [await page.locator(".scores td b").all_inner_texts() for page in (anna, oma)]
    assert totals[0] == totals[1] and len(totals[0]) == 4 and sum(map(int, totals[0])) > 0


async def test_a_grandparent_opens_lays_off_swaps_and_goes_out_by_touch_in_german(visit, server, redis):
    page = await visit(server.url, **PHONE, locale="de-DE")
    await play_now(page)
    await expect(page.locator("[data-seat]")).to_have_count(4)
    hands = ["7H 8H 9H QD QC QS 2D 3D JH 9S TS 4C", *OPENING["hands"][1:]]
    await set_scene(redis, page, OPENING | {"hands": hands, "melds": OPENING["melds"][:3]})
    prompt = page.locator("#prompt")
    await expect(prompt).to_contain_text("Du bist dran")
    await expect(page).to_have_title("● Du bist dran · Rummy Table")
    await expect(button(page, "Kreuz Dame").locator("text").first).to_have_text("D")
    await expect(page.locator(".opened")).to_have_count(2)

    await button(page, "Talon, ").tap()
    await expect(button(page, "Herz 10, gerade gezogen")).to_be_visible()
    await select(page, "7H 8H 9H TH")
    await expect(button(page, "Auslegen 34 / 40")).to_be_disabled()
    await expect(prompt).to_contain_text("34 von 40 Punkten")
    await select(page, "QD QC QS")
    await button(page, "Auslegen 64 / 40").tap()
    await expect(page.locator(".opened")).to_have_count(3)
    await expect(button(page, "Auslegen")).to_be_visible()

    await select(page, "2D 3D")
    await page.locator(".meld.target").tap()
    await expect(page.locator('[data-meld="2"] .card')).to_have_count(6)
    await select(page, "JH")
    await button(page, "Joker tauschen: ").tap()
    await expect(prompt).to_contain_text("Leg den Joker")
    await select(page, "9S TS JK")
    await button(page, "Auslegen").tap()
    await page.get_by_role("dialog").get_by_role("img", name="Joker für Pik 8, Pik 9, Pik 10").tap()
    await expect(page.get_by_role("button", name="Joker für Pik 8, Pik 9, Pik 10")).to_be_visible()

    await select(page, "4C")
    await expect(button(page, "Abwerfen 4♣")).to_be_visible()
    assert (await page.locator(".actions").bounding_box())["height"] < 70, "the buttons keep to one row"
    await page.keyboard.press("Escape")
    await button(page, "Fertig").tap()
    await expect(prompt).to_contain_text("die du abwerfen willst")
    await button(page, "Kreuz 4").tap()
    await expect(page.get_by_role("heading", name="Du gewinnst die Runde!")).to_be_visible()


async def tab_to(page, target):
    for _ in range(60):
        if await target.evaluate("target => target === document.activeElement"):
            return
        await page.keyboard.press("Tab")
    raise AssertionError("Tab does not get there")


async def arrow_to(page, card):
    await page.keyboard.press("h")
    for _ in range((await hand(page)).index(card)):
        await page.keyboard.press("ArrowRight")


async def test_a_whole_round_by_keyboard_never_loses_the_focus(visit, server, redis):
    page = await visit(server.url)
    await tab_to(page, button(page, "Play now"))
    await page.keyboard.press("Enter")
    await expect(page.locator("#hand")).to_be_visible()
    await deal_seeded(redis, [page], seed=4)
    while True:
        await expect(page.locator("#stock.target, .result").first).to_be_visible()
        await expect(page.locator("main :focus")).to_have_count(1)
        if await page.locator(".result").count():
            break
        await page.keyboard.press("d")
        await expect(page.locator("#hand [data-new]")).to_be_visible()
        await arrow_to(page, loneliest(await hand(page)))
        await page.keyboard.press("Space")
        await page.keyboard.press("x")
        if await page.locator("dialog").count():
            await button(page, "Discard it").press("Enter")
        await expect(page.locator("#hand [data-new]")).to_have_count(0)
    await expect(page.locator("#voice")).to_contain_text(re.compile("wins the round|stock ran out"))
    await tab_to(page, button(page, "Next round"))
    await page.keyboard.press("Enter")
    await expect(page.locator("#hand :focus")).to_have_count(1)


async def test_melding_needs_only_tab_and_enter_and_is_announced(visit, server, redis):
    page = await visit(server.url)
    await create_room(page)
    await join_room(await visit(page.url))
    await start(page)
    await set_scene(redis, page, {"hands": ["KC KH KS KD 8D 2C 5S", "2H", "3H", "4H"], "melds": ["5D 6D 7D"]})
    names = ["king of clubs", "king of hearts", "king of spades", "king of diamonds", "Lay down 40 / 40"]
    for name in [*names, "8 of diamonds", "Lay off: Run: 5 of diamonds, ", "2 of clubs", "Discard pile, "]:
        await tab_to(page, button(page, name))
        await page.keyboard.press("Enter")
        await expect(page.locator('[aria-busy="true"]')).to_have_count(0)
        await expect(page.locator("main :focus")).to_have_count(1)
    await expect(page.locator("#voice")).to_contain_text("You: laid off 8 of diamonds")
    await expect(page.locator("#voice")).to_contain_text("You: discarded 2 of clubs")
    await expect(page).to_have_title("Rummy Table")


async def test_the_game_and_level_are_remembered_and_classic_has_no_count_or_gold_dot(visit, server, redis):
    page = await visit(server.url)
    await choose_game(page, "classic")
    await choose_bots(page, "easy")
    await page.reload()
    await play_now(page)
    await expect(page.get_by_role("heading", level=1)).to_contain_text("Classic Rummy")
    await set_scene(redis, page, {"hands": ["2C 3C 4C 9H", "2H", "3H", "4H"], "melds": ["5D 6D 7D"], "opened": [1]})
    await select(page, "2C 3C 4C")
    await expect(button(page, "Lay down")).to_be_enabled()
    await expect(page.locator(".opened")).to_have_count(0)
    await press(page.locator('[data-seat="1"]'))
    await expect(page.get_by_role("dialog")).to_contain_text("Bot: Easy")
