"""Where things lie on the table, from the smallest phone to a television."""

from math import atan2, dist, tau

import pytest
from playwright.async_api import expect

from tests.browser.game_scenes import ALMOST_GIN
from tests.browser.modules import in_page
from tests.browser.player import button, choose_game, create_room, join_room, play_now, seat_six, start
from tests.browser.scenes import CROWDED, set_scene
from tests.browser.screens import PHONE, boxes, centre, grown, out_of_reach, overlap, resize

pytestmark = pytest.mark.extended

SMALLEST = [(568, 320), (592, 280), (320, 568), (375, 553)]
LARGE = [(820, 1180), (1366, 768), (1920, 1080)]
CONTROLS = "#hand [data-card], #stock, #discard, .actions button"
LONG_ADVICE = (
    "Lege 7♥ 8♥ 9♥ 10♥ und D♣ D♦ D♠ aus: Das sind 64 Punkte, und 40 brauchst du für die Erstauslage. "
    "Lege danach 8♦ und 3♦ bei Anneliese an, tausche den Joker und wirf den K♦ ab."
)
SAY = """async (load, seat) => {
    const text = "Wer jetzt den Joker abwirft, spült nachher alles…";
    rummy.store.update({ speech: [{ n: seat, seat, kind: "words", text }] });
}"""
IS_WHOLE = "text => text.scrollHeight < text.clientHeight + 4"


async def crowded_table(visit, server, redis, **options):
    page = await visit(server.url, locale="de-DE", **options)
    await create_room(page)
    await seat_six(page)
    await start(page)
    await set_scene(redis, page, CROWDED)
    return page


async def test_hand_piles_and_buttons_stay_on_the_smallest_screens(visit, server, redis):
    page = await crowded_table(visit, server, redis, first_time=True)

    async def check(case, controls=CONTROLS):
        assert await page.locator(controls).count() >= 14 + 2 + 5
        for size in SMALLEST:
            await resize(page, *size)
            assert await out_of_reach(page, controls) == [], (case, size)

    await check("a first-timer's pointer", f"{CONTROLS}, .pointer button")
    await page.locator(".pointer button").last.click()
    await check("six seats", f"{CONTROLS}, .seat")
    await button(page, "Chat").click()
    await check("the chat", f"{CONTROLS}, .say input")
    await button(page, "Chat").click()
    await in_page(page, "async (load, message) => rummy.store.update({message})", LONG_ADVICE)
    await expect(page.locator("#prompt")).to_have_text(LONG_ADVICE)
    await check("long advice")


async def test_melds_that_are_out_of_sight_are_counted_and_a_tap_brings_them(visit, server, redis):
    page = await crowded_table(visit, server, redis)
    sign = page.locator(".more [data-text]")
    await expect(sign).to_have_count(0)
    await resize(page, 592, 280)
    (area,) = await boxes(page, "#melds")
    hidden = [box for box in await boxes(page, ".meld") if centre(box)[1] + box["height"] / 4 > area["bottom"]]
    assert hidden
    await expect(sign).to_have_attribute("data-text", f"↓ noch {len(hidden)}")
    await sign.click()
    await expect(page.locator(".meld").last).to_be_in_viewport(ratio=0.7)
    await expect(page.locator('.more [data-text^="↑"]')).to_be_visible()


async def test_people_sit_clockwise_round_the_piles_behind_their_melds_and_cards_grow(visit, server, redis):
    page = await crowded_table(visit, server, redis)
    widths = []
    for size in LARGE:
        await resize(page, *size)
        middle = centre((await boxes(page, ".piles"))[0])
        seats = [centre((await boxes(page, f'[data-seat="{seat}"]'))[0]) for seat in range(6)]
        bearings = [atan2(y - middle[1], x - middle[0]) for x, y in seats]
        turns = [(bearing - bearings[0]) % tau for bearing in bearings]
        assert turns == sorted(turns), size
        assert seats[0][1] == max(y for _, y in seats)
        assert abs(middle[0] - size[0] / 2) < 10
        for owner in range(1, 6):
            nearest = min(dist(centre(box), seats[owner]) for box in await boxes(page, ".meld"))
            own = [(await boxes(page, f'[data-meld="{meld}"]'))[0] for meld in range(owner, 20, 6)]
            assert min(dist(centre(box), seats[owner]) for box in own) == nearest, (size, owner)
        assert await out_of_reach(page, f"{CONTROLS}, .meld") == []
        widths.append((await boxes(page, "#hand [data-card]"))[0]["width"])
    assert min(widths) > 85
    assert widths[-1] > 120
    await resize(page, 1366, 640)
    await set_scene(redis, page, CROWDED | {"melds": CROWDED["melds"][1:2]})
    await expect(page.locator(".meld")).to_be_in_viewport(ratio=0.99)


async def test_a_long_message_passes_whole_through_the_bubble_at_its_speakers_seat(visit, server):
    anna = await visit(server.url)
    ben = await visit(await create_room(anna))
    await join_room(ben)
    await anna.clock.install()
    await start(anna)
    # An answer that is still awaited when the clock jumps would make the page give its connection up.
    await anna.evaluate("rummy.socket.request('ping')")
    await anna.clock.pause_at(await anna.evaluate("Date.now() / 1000 + 5"))
    await button(ben, "Chat").click()
    await ben.locator(".say input").fill("Whatever you do, don't throw away that joker, because Oma is waiting for it!")
    await ben.keyboard.press("Enter")
    bubble = anna.locator('[data-seat="1"] + .bubble')
    await expect(bubble).to_have_text("Whatever you do, don't throw away that joker,…")
    await anna.clock.run_for(4500)
    await expect(bubble).to_have_text("because Oma is waiting for it!")
    await ben.locator(".reactions button").first.click()
    await expect(bubble).to_have_text("👍")
    await anna.clock.run_for(8000)
    await expect(bubble).to_have_count(0)


async def test_a_bubble_is_not_cut_and_hides_no_card_no_other_seat_and_not_the_title(visit, server, redis):
    page = await crowded_table(visit, server, redis)
    for size in [(360, 640), (568, 320), *LARGE[:2]]:
        await resize(page, *size)
        spared = await boxes(page, ".card, .bar > *, .seat")
        for seat in range(1, 6):
            await in_page(page, SAY, seat)
            bubbles = await boxes(page, ".bubble")
            (plate,) = await boxes(page, f'[data-seat="{seat}"]')
            assert overlap(grown(bubbles[0], 12), plate), (size, seat)
            for bubble in bubbles:
                assert 0 <= bubble["left"] < bubble["right"] <= size[0] and bubble["top"] >= 0, (size, seat)
                assert not any(overlap(bubble, box) for box in spared if box != plate), (size, seat)
            text = page.locator(".bubble > [dir]").last
            await expect(text).to_contain_text("Joker")
            assert await text.evaluate(IS_WHOLE), (size, seat)


async def test_the_banner_covers_nothing_and_the_hand_stays_where_it_is(visit, server, redis):
    page = await crowded_table(visit, server, redis, **PHONE)
    before = await boxes(page, CONTROLS)
    await page.context.set_offline(True)
    await expect(page.locator(".banner")).to_contain_text("Verbinde neu")
    (banner,) = await boxes(page, ".banner")
    assert not any(overlap(banner, box) for box in await boxes(page, ".bar > *, .seat, .card"))
    assert await boxes(page, CONTROLS) == before


async def test_a_tip_never_hides_the_prompt(visit, server, redis):
    page = await crowded_table(visit, server, redis, first_time=True)
    await page.locator(".pointer .primary").click()
    await expect(page.locator(".pointing")).to_be_visible()
    for size in [(360, 560), *SMALLEST]:
        await resize(page, *size)
        assert (await boxes(page, "#prompt"))[0]["width"] > 100, size
        assert await out_of_reach(page, f"{CONTROLS}, #prompt, .pointer button") == [], size


async def test_no_hint_pushes_gins_hand_or_buttons_off_a_phone(visit, server, redis):
    page = await visit(server.url, **PHONE, locale="de-DE")
    await choose_game(page, "gin")
    await play_now(page)
    await set_scene(redis, page, ALMOST_GIN)
    await expect(page.locator(".group")).to_have_count(2)
    advise = "async (load, reason) => rummy.store.update({hint: {actions: [], reason}})"
    for reason, whole in ((LONG_ADVICE, True), (LONG_ADVICE * 3, False)):
        await in_page(page, advise, reason)
        assert await out_of_reach(page, CONTROLS) == []
        assert await page.locator("#prompt").evaluate(IS_WHOLE) == whole
    for size in ((360, 700), (390, 844)):
        await resize(page, *size)
        assert await out_of_reach(page, CONTROLS) == []
