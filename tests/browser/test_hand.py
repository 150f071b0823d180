"""The hand: groups, sorting by melds, large hands, and the guided first round."""

from itertools import pairwise

from playwright.async_api import expect

from rummy_engine.core.cards import DECK
from tests.browser.around import switch
from tests.browser.deals import sit_down
from tests.browser.player import button, drag, hand, play_now, play_turn, select
from tests.browser.scenes import set_scene
from tests.browser.screens import PHONE, accessibility_faults

OTHERS = ["2C 5H 9D", "3C 6H TD", "4D 2H AC"]
SCENE = {"hands": ["7H 8H 9H TH QD QC QS 4C 2S 5S JS KD 3D", *OTHERS], "stock": "6C", "phase": "draw"}


def tabs(page):
    return page.locator("#hand .group")


def card(name):
    return f'#hand [data-card="{name}"]'


async def boxes(page, selector):
    return await page.locator(selector).evaluate_all("all => all.map(one => one.getBoundingClientRect())")


async def test_groups_are_made_by_touch_show_their_points_and_survive_draw_undo_and_reload(visit, server, redis):
    page = await sit_down(visit, server, redis, SCENE, **PHONE)
    await expect(button(page, "Lay down 64 / 40")).to_be_visible()
    await select(page, "7H 8H 9H TH")
    await button(page, "Group").tap()
    await drag(page, card("QD"), ".actions")
    await expect(tabs(page)).to_have_text(["34 points", ""])
    await drag(page, card("QC"), card("QD"))
    await drag(page, card("QS"), card("QD"))
    await expect(tabs(page)).to_have_text(["34 points", "30 points"])
    grouped = (await hand(page))[:7]
    assert grouped[:4] == ["7H", "8H", "9H", "TH"] and sorted(grouped[4:]) == ["QC", "QD", "QS"]

    await page.locator("#stock").tap()
    await expect(page.locator("#hand [data-new]")).to_have_attribute("data-card", "6C")
    places = await boxes(page, "#hand [data-card]")
    assert len({box["top"] for box in places[:4]}) == len({box["top"] for box in places[4:7]}) == 1
    assert places[4]["left"] - places[3]["right"] > places[3]["left"] - places[2]["right"] + 5
    assert await accessibility_faults(page) == []

    await tabs(page).nth(0).tap(position={"x": 30, "y": 10})
    await tabs(page).nth(1).tap(position={"x": 30, "y": 10})
    await button(page, "Lay down 64 / 40").tap()
    await expect(tabs(page)).to_have_count(0)
    await button(page, "Undo").tap()
    await expect(tabs(page)).to_have_text(["34 points", "30 points"])
    await page.reload()
    await expect(tabs(page)).to_have_text(["34 points", "30 points"])
    assert (await hand(page))[:7] == grouped

    await button(page, "Sort").tap()
    await button(page, "Sort by rank").press("Enter")
    await expect(page.locator("#prompt")).to_have_text("Sorted by rank.")
    assert await hand(page) == [*grouped, "2S", "3D", "4C", "5S", "6C", "JS", "KD"]


async def test_the_keyboard_groups_and_moves_cards_and_each_new_order_is_told(visit, server, redis):
    page = await sit_down(visit, server, redis, SCENE | {"hands": ["4C QC 7H QS QD", *OTHERS]})
    voice = page.locator("#voice p").last
    for name in ("QC", "QS"):
        await page.locator(card(name)).press("Space")
    await page.keyboard.press("g")
    await expect(voice).to_have_text("Grouped: queen of clubs, queen of spades")
    await page.locator(card("QD")).focus()
    for told in ("place 4 of 5", "place 3 of 5", "place 3 of 5, in group 1"):
        await page.keyboard.press("Shift+ArrowLeft")
        await expect(voice).to_have_text(f"queen of diamonds: {told}")
    await expect(tabs(page)).to_have_accessible_name(
        "Group, 30 points: queen of clubs, queen of spades, queen of diamonds"
    )
    await page.keyboard.press("a")
    await expect(page.locator('#hand .card[aria-pressed="true"]')).to_have_count(3)
    await page.keyboard.press("g")
    await expect(tabs(page)).to_have_count(0)
    await page.keyboard.press("s")
    await button(page, "Sort by suit").press("Enter")
    await expect(voice).to_have_text("4 of clubs, queen of clubs, 7 of hearts, queen of spades, queen of diamonds")


async def test_sorting_by_melds_follows_the_draws_unless_hints_are_off(visit, server, redis):
    page = await sit_down(visit, server, redis, SCENE | {"stock": "6H"})
    for _ in range(2):
        await page.keyboard.press("s")
    await expect(tabs(page)).to_have_text(["34 points", "30 points"])
    await page.keyboard.press("d")
    await expect(tabs(page)).to_have_text(["40 points", "30 points"])

    # The joker melds more cards among the low hearts, but only beside the queen and king does it open.
    await set_scene(redis, page, {"hands": ["2H 4H 5H QS KS JK 3C 3D 3S", *OTHERS]})
    await expect(tabs(page)).to_have_text(["9 points", "31 points"])
    await expect(button(page, "Lay down 40 / 40")).to_be_visible()

    await select(page, "3D")
    await page.keyboard.press("x")
    await expect(page.get_by_role("dialog")).to_contain_text("This card is part of a meld in your hand.")
    await button(page, "Keep it").press("Enter")

    await page.keyboard.press("Escape")
    await page.keyboard.press("s")
    await expect(tabs(page)).to_have_count(0)
    await switch(page, "Allow hints", on=False)
    await expect(button(page, "Lay down 0 / 40")).to_be_visible()
    for sorted_by in ("rank", "suit"):
        await page.keyboard.press("s")
        await expect(page.locator("#prompt")).to_contain_text(f"Sorted by {sorted_by}")


async def test_hands_of_21_and_30_are_playable_on_a_small_phone(visit, server, redis):
    page = await sit_down(visit, server, redis, SCENE, **PHONE)
    spread = [*DECK[::3], *DECK[1::3]]
    for count, sorts, least in ((21, 0, 44), (30, 0, 30), (30, 2, 22)):
        await set_scene(redis, page, {"hands": [spread[:count], *OTHERS], "opened": [0]})
        for _ in range(sorts):
            await page.keyboard.press("s")
            await expect(page.locator("#prompt")).to_contain_text("Sorted by")
        await expect(tabs(page).first).to_be_attached(attached=bool(sorts))
        places = await boxes(page, "#hand [data-card]")
        assert len(places) == count
        assert all(box["left"] >= 0 and box["right"] <= 360 and box["bottom"] <= 640 for box in places)
        for box, following in pairwise(places):
            assert following["left"] - box["left"] >= least or following["top"] - box["top"] >= 44
        await expect(page.locator(".actions")).to_be_in_viewport(ratio=0.99)
        await expect(page.locator("#stock")).to_be_in_viewport(ratio=0.99)
        for box in places[::7]:
            await page.touchscreen.tap(box["left"] + 12, box["top"] + 20)
        chosen = page.locator('#hand .card[aria-pressed="true"]')
        assert await chosen.evaluate_all("all => all.map(card => card.dataset.card)") == (await hand(page))[::7]
        await page.keyboard.press("Escape")


async def test_a_first_time_player_is_offered_pointers_which_end_for_good(visit, server, redis):
    scene = SCENE | {"hands": ["8D 4C 2S JS KD", *OTHERS], "melds": ["5D 6D 7D"]}
    page = await sit_down(visit, server, redis, scene, **PHONE, first_time=True)
    pointer = page.locator(".pointer")
    await button(pointer, "Yes, please").tap()
    await expect(pointer).to_contain_text("A turn starts with one card")
    assert await accessibility_faults(page) == []
    await page.locator("#stock").tap()
    await expect(pointer).to_contain_text("Your first melds together need 40 points")
    await expect(page.locator(".actions")).to_be_in_viewport(ratio=0.99)
    await select(page, "KD")
    await expect(pointer).to_contain_text("A discard ends your turn")
    await button(pointer, "Got it").press("Enter")
    await set_scene(redis, page, scene | {"opened": [0], "phase": "play"})
    await expect(pointer).to_contain_text("fits a meld on the table")
    await button(pointer, "No tips, ever").tap()
    await page.goto(server.url)
    await play_now(page)
    await expect(pointer).to_have_count(0)

    page = await sit_down(visit, server, redis, scene, **PHONE, first_time=True)
    await expect(page.locator(".pointer")).to_be_visible()
    await play_turn(page)
    await expect(page.locator(".pointer")).to_have_count(0)
