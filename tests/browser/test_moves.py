"""One's turn: refusals, questions, undo, hints, dragging and the order of the hand."""

import pytest
from playwright.async_api import expect

from tests.browser.around import switch
from tests.browser.player import button, drag, hand, play_now, select
from tests.browser.scenes import set_scene
from tests.browser.screens import PHONE

SCENE = {
    "hands": ["2S 7S 8S TH KD 4C JK", "2C 5H 9D KC", "3C 6H TD QC", "4D 7H JD AC"],
    "melds": ["3S 4S 5S 6S", "9H JK JH"],
    "opened": [0],
    "discard": "QD",
}


@pytest.fixture
def table(visit, server, redis):
    async def sit_down(position=SCENE, **device):
        page = await visit(server.url, **device)
        await play_now(page)
        await set_scene(redis, page, position)
        return page

    return sit_down


def meld(page, number):
    return page.locator(f'[data-meld="{number}"]')


async def test_several_cards_are_laid_off_at_once_and_undone_one_by_one(table):
    page = await table()
    await select(page, "2S 7S 8S")
    await expect(page.locator(".meld.target")).to_have_count(1)
    await meld(page, 0).click()
    await expect(meld(page, 0).locator(".card")).to_have_count(7)
    await button(page, "Undo").dblclick()
    await expect(meld(page, 0).locator(".card")).to_have_count(6)
    await page.keyboard.press("u")
    await expect(meld(page, 0).locator(".card")).to_have_count(5)


async def test_a_card_that_fits_both_ends_offers_both(table):
    page = await table()
    await select(page, "JK")
    await meld(page, 0).click()
    await expect(page.get_by_role("dialog")).to_contain_text("At the high end")
    await page.get_by_text("At the low end").click()
    await expect(meld(page, 0)).to_have_accessible_name(
        "Run of Player: joker for 2 of spades, 3 of spades, 4 of spades, 5 of spades, 6 of spades"
    )


async def test_done_puts_an_owed_joker_back_and_says_so(table):
    page = await table()
    await select(page, "TH")
    await button(page, "Swap the joker: ").click()
    await expect(page.locator('#hand [data-card="JK"]')).to_have_count(2)
    await select(page, "KD")
    await page.locator("#discard").click()
    await expect(page.locator("#prompt")).to_contain_text("Lay the joker again first")
    await button(page, "Done").click()
    await expect(page.locator("#prompt")).to_contain_text("The joker went back to its place")
    assert sorted(await hand(page)) == sorted(SCENE["hands"][0].split())


async def test_a_refusal_gives_the_servers_reason_in_the_players_words(table):
    page = await table(SCENE | {"opened": []})
    await select(page, "7S")
    await meld(page, 0).click()
    await expect(page.locator("#prompt")).to_contain_text("Lay down your own first meld before")
    await page.locator("#stock").click()
    await expect(page.locator("#prompt")).to_have_text("You have already drawn in this turn.")


async def test_discarding_a_useful_card_asks_first_until_that_is_switched_off(table):
    page = await table()
    await select(page, "7S")
    await page.locator("#discard").click()
    await expect(page.get_by_role("dialog")).to_contain_text("This card fits a meld")
    await page.get_by_label("Don’t ask again").check()
    await button(page, "Keep it").click()
    await page.keyboard.press("Escape")
    await select(page, "JK")
    await button(page, "Discard Joker").click()
    await expect(page.locator('#hand [data-card="JK"]')).to_have_count(0)
    assert "7S" in await hand(page)


async def test_a_slow_double_tap_on_the_pile_does_not_discard(table):
    page = await table(SCENE | {"phase": "draw"})
    await select(page, "4C")
    await page.keyboard.press("p")
    await expect(page.locator("#hand [data-new]")).to_be_visible()
    await page.keyboard.press("p")
    await expect(page.locator("#prompt")).to_contain_text("select exactly one card first")
    assert "4C" in await hand(page)


async def test_laying_off_is_the_main_button_when_the_card_fits(table):
    page = await table()
    await select(page, "7S")
    await expect(page.locator(".actions .primary")).to_have_text(["Lay off"])
    await button(page, "Lay off").click()
    await expect(meld(page, 0).locator(".card")).to_have_count(5)


async def test_a_hint_marks_cards_and_leaves_the_move_to_the_player(table):
    page = await table(SCENE | {"hands": ["7S KD", *SCENE["hands"][1:]]})
    await button(page, "Hint").click()
    await expect(button(page, "7 of spades, Hint")).to_be_visible()
    await expect(page.locator(".meld.hinted")).to_have_attribute("data-meld", "0")
    await expect(page.locator(".prompt.advice")).not_to_be_empty()
    await expect(page.locator(".log")).to_contain_text("You: used a hint")
    assert await hand(page) == ["7S", "KD"]
    await select(page, "7S")
    await meld(page, 0).click()
    await expect(button(page, "king of diamonds, Hint")).to_be_visible()
    await switch(page, "Allow hints", on=False)
    await expect(page.locator('.actions [data-key="hint"]')).to_have_count(0)


async def test_dragging_draws_lays_off_and_arranges_and_the_order_survives_a_reload(table):
    page = await table(SCENE | {"phase": "draw", "stock": "3H"}, **PHONE)
    assert await hand(page) == ["4C", "TH", "2S", "7S", "8S", "KD", "JK"]
    await button(page, "Sort").tap()
    assert await hand(page) == ["2S", "4C", "7S", "8S", "TH", "KD", "JK"]
    await drag(page, '#hand [data-card="KD"]', '#hand [data-card="2S"]')
    await expect(page.locator("#hand [data-card]").first).to_have_attribute("data-card", "KD")
    await drag(page, "#stock", "#hand")
    await expect(page.locator("#hand [data-new]")).to_be_visible()
    await drag(page, '#hand [data-card="7S"]', '[data-meld="0"]')
    await expect(meld(page, 0).locator(".card")).to_have_count(5)
    await page.reload()
    await expect(page.locator("#hand")).to_be_visible()
    assert await hand(page) == ["KD", "2S", "4C", "8S", "TH", "JK", "3H"]
    await drag(page, '#hand [data-card="4C"]', "#discard")
    await expect(page.locator('#hand [data-card="4C"]')).to_have_count(0)


async def test_everybodys_cards_travel_unless_motion_is_reduced(table):
    count_flights = """() => { window.flights = []; new MutationObserver(changes => flights.push(
        ...changes.flatMap(change => [...change.addedNodes]).map(copy => copy.firstChild?.dataset?.card)
    )).observe(document.body, {childList: true}) }"""
    position = SCENE | {"hands": ["KD 4C", "KH KS 9D 2D 9C", *SCENE["hands"][2:]], "opened": [0, 1]}
    for motion, expected in (("no-preference", {"KD", "KH", "KS"}), ("reduce", set())):
        page = await table(position, reduced_motion=motion)
        await page.evaluate(count_flights)
        await select(page, "KD")
        await page.locator("#discard").click()
        await expect(page.locator(".log")).to_contain_text("Pixel: took K♦, laid down")
        await expect(page.locator("#stock.target")).to_be_visible()
        assert set(await page.evaluate("flights")) & {"KD", "KH", "KS"} == expected


async def test_ones_turn_chimes_and_buzzes_unless_muted_and_the_screen_stays_awake(visit, server, redis):
    page = await visit(server.url, **PHONE)
    await page.evaluate("""() => { window.calls = [];
        navigator.vibrate = () => calls.push("buzz");
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => calls.push("tone");
        navigator.wakeLock.request = async () => (calls.push("awake"), {released: false, release() {}}) }""")
    await play_now(page)
    await page.wait_for_function("() => ['buzz', 'tone', 'awake'].every(call => calls.includes(call))")
    await button(page, "Menu").tap()
    await page.get_by_label("Sounds and vibration").uncheck()
    await button(page, "Close").tap()
    await set_scene(redis, page, SCENE)
    await page.evaluate("calls.length = 0")
    await select(page, "4C")
    await page.locator("#discard").tap()
    await expect(page.locator("#stock.target")).to_be_visible()
    assert await page.evaluate("calls") == []
