"""Playing alone: finding one's game, what "Play now" remembers, hurrying the bots, and laying down in one tap."""

from playwright.async_api import expect

from rummy_engine.games import PRESETS
from tests.browser.deals import sit_down, stored
from tests.browser.player import button, discard, hand, play_now
from tests.browser.scenes import OPENING, set_scene
from tests.browser.screens import PHONE, accessibility_faults, resize


async def test_play_now_starts_with_easy_bots_and_remembers_every_choice(visit, server, store):
    page = await visit(server.url, first_time=True, **PHONE)
    await play_now(page)
    assert [seat.bot for seat in (await stored(store, page)).seats] == [None, "easy", "easy", "easy"]

    await page.goto(server.url)
    await button(page, "3 bots · Easy").tap()
    for label, value in (("How many", "2"), ("Level", "expert"), ("Bots’ pace", "instant")):
        await page.get_by_label(label).select_option(value)
    assert await accessibility_faults(page) == []
    await button(page, "House rules").press("Enter")
    await page.locator(".rules-editor").get_by_label("Points to open").fill("30")
    await page.locator(".rules-editor .dialog-actions .primary").press("Enter")
    await expect(page.locator(".game-tile:has(:checked)")).to_contain_text("One rule is changed")
    await page.reload()
    await play_now(page)
    room = await stored(store, page)
    assert [seat.bot for seat in room.seats] == [None, "expert", "expert"]
    assert (room.options.pace, room.rules.opening) == ("instant", 30)


async def test_play_now_is_in_sight_on_a_first_visit(visit, server):
    page = await visit(server.url, first_time=True)
    for size in ((360, 640), (768, 954), (1024, 700), (1366, 650), (1366, 768)):
        await resize(page, *size)
        await expect(button(page, "Play now")).to_be_in_viewport(ratio=0.99)


async def test_at_most_three_questions_lead_to_each_game(visit, server):
    page = await visit(server.url)
    answers = page.locator("dialog .dialog-actions button")
    found, paths = [], [[]]
    while paths:
        path = paths.pop()
        assert len(path) <= 3
        await button(page, "Which one is ours?").press("Enter")
        for at in path:
            asked = await page.locator("dialog h2").text_content()
            await answers.nth(at).press("Enter")
            await expect(page.locator("dialog h2")).not_to_have_text(asked)
        await expect(answers.first).to_be_visible()
        if await page.locator("dialog .found").count():
            await button(page, "Choose it").press("Enter")
            await expect(page.locator(".game-tile input:checked")).to_be_focused()
            found.append(await page.locator(".game-tile input:checked").input_value())
        else:
            paths += [[*path, at] for at in range(await answers.count())]
            await page.keyboard.press("Escape")
        await expect(page.locator("dialog")).to_have_count(0)
    assert sorted(found) == sorted(PRESETS)


async def test_one_tap_lays_down_the_melds_that_are_enough(visit, server, store):
    page = await sit_down(visit, server, store, OPENING, **PHONE)
    lay = button(page, "Lay down ")
    await expect(lay).to_be_disabled()
    await page.locator("#stock").tap()
    await expect(page.locator("#hand .target")).to_have_count(8)
    await lay.tap()
    await expect(page.locator(".meld")).to_have_count(6)
    assert sorted(await hand(page)) == ["2S", "3D", "4C", "5S", "JS", "KD"]


async def test_a_tap_on_the_table_hurries_the_bots_to_ones_own_turn(visit, start_server, redis):
    slow = start_server("--bot-delay", "60")
    page = await visit(slow.url, **PHONE)
    await play_now(page)
    await set_scene(redis, page, OPENING | {"phase": "play"})
    await discard(page, "4C")
    await expect(page.locator("#prompt")).to_contain_text("Tap the table to hurry the bots.")
    await page.locator(".meld").first.tap()
    await expect(page.locator("#stock.target")).to_be_visible()
    await expect(page.locator(".log li").last).to_contain_text("discarded")
