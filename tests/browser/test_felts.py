"""What Gin, Klopf-Rommé and 500 Rum draw on the table."""

from itertools import combinations

import pytest
from playwright.async_api import expect

from tests.browser.gallery_scenes import SCENES, staged
from tests.browser.game_scenes import CLAIMING, KNOCKING, SPREAD, knock, set_spread, two_play
from tests.browser.player import press
from tests.browser.scenes import set_scene
from tests.browser.screens import PHONE, boxes, out_of_reach, overlap, resize, scrolls_sideways

pytestmark = pytest.mark.extended

NOTE_FLIGHTS = """() => {
    window.flights = [];
    new MutationObserver(changes => {
        for (const copy of changes.flatMap(change => [...change.addedNodes])) {
            if (copy.matches?.(".flying")) flights.push(copy.firstChild.dataset.card ?? "back");
        }
    }).observe(document.body, { childList: true });
}"""


async def cards_in(scope):
    return " ".join(await scope.locator("[data-card]").evaluate_all("all => all.map(card => card.dataset.card)"))


async def test_the_showdown_lays_out_both_hands_moves_the_lay_offs_and_shows_the_sum(visit, server, redis):
    anna, ben = await two_play(visit, server, "gin", **PHONE, reduced_motion="no-preference")
    await set_scene(redis, anna, KNOCKING)
    await expect(anna.locator(".other-hand .back")).to_have_count(10)
    await ben.evaluate(NOTE_FLIGHTS)
    await knock(anna)
    await expect(ben.locator(".showdown .sum")).to_have_text("25 You \N{MINUS SIGN} 7 Anneliese = 18 points")
    knocker, defender = ben.locator('[data-hand="0"]'), ben.locator('[data-hand="1"]')
    assert "AS 2S 3S 4S 5S" in await cards_in(knocker)
    assert await cards_in(knocker.locator(".deadwood")) == "7S"
    assert await cards_in(defender.locator(".gone")) == "4S 5S"
    assert set((await cards_in(defender.locator(".deadwood"))).split()) == {"2H", "3C", "4D", "6H", "TD"}
    await ben.wait_for_function("() => flights.slice(-2).join() == '4S,5S'")


async def test_all_see_the_knock_and_the_card_go_with_a_penalty_card_face_down(visit, server, redis):
    anna, ben = await two_play(visit, server, "klopfen", reduced_motion="no-preference")
    await set_scene(redis, anna, CLAIMING)
    await press(ben.locator("#discard.target"))
    await expect(anna.locator('[data-seat="1"] .claiming')).to_be_visible()
    await expect(anna.locator('[data-seat="1"] + .bubble')).to_have_text("May I?")
    await anna.evaluate(NOTE_FLIGHTS)
    await press(anna.locator("#stock"))
    await expect(anna.locator('[data-seat="1"] + .bubble')).to_have_text("Gets 9♠ and a penalty card")
    await expect(anna.locator('[data-seat="1"]')).to_contain_text("2 claims left")
    assert await anna.evaluate("flights") == ["back", "9S", "back"]


async def test_a_spread_pile_of_25_is_readable_on_a_phone_and_laid_cards_show_whose_they_are(visit, server, redis):
    anna, _ = await two_play(visit, server, "rum500", **PHONE)
    await set_spread(redis, anna)
    assert (await cards_in(anna.locator("#discard"))).split()[::-1] == SPREAD["discard"].split()
    await expect(anna.locator(".credit")).to_have_text(["25 laid", "27 laid", "45 laid", "15 laid"])
    plate = await anna.locator('[data-seat="2"] .shown > :is(.count, .unit, .score)').all_inner_texts()
    assert plate == ["3", "cards", "−15 pts"]
    await expect(anna.locator('[data-seat="2"] .unit')).to_be_visible()
    await expect(anna.locator('[data-seat="2"] .score small')).to_be_visible()
    assert min(strip["width"] for strip in await boxes(anna, "[data-depth]")) >= 28
    await expect(anna.locator('[data-meld="0"]')).to_contain_text("jack of clubs counts for Anneliese")
    own_face = await anna.locator('[data-seat="0"] .avatar').get_attribute("data-face")
    await expect(anna.locator('[data-meld="0"] [data-card="JC"] .avatar')).to_have_attribute("data-face", own_face)
    for size in ((360, 640), (320, 568), (568, 320), (1366, 768)):
        await resize(anna, *size)
        strips = await boxes(anna, "[data-depth]")
        assert len(strips) == 25
        assert min(strip["width"] for strip in strips) >= 24, size
        drawn = await boxes(anna, ".meld .card:has(.avatar) > svg > *")
        assert not any(overlap(face, part) for face in await boxes(anna, ".card .avatar") for part in drawn), size
        assert not any(overlap(*pair) for pair in combinations(strips, 2)), size
        assert await out_of_reach(anna, "[data-depth], #stock, #hand [data-card], .actions button") == [], size
        assert not await scrolls_sideways(anna)
    await press(anna.locator('[data-depth="3"]'))
    assert await cards_in(anna.locator(".coming")) == "7H 4C 9D"


async def test_the_figures_of_500_rum_stay_on_their_seats_plate_with_large_text(visit, server, redis):
    anna, _ = await two_play(visit, server, "rum500", **PHONE, locale="de-DE")
    await set_spread(redis, anna)
    await anna.evaluate("document.documentElement.style.fontSize = '200%'")
    for width in (412, 360, 320):
        await resize(anna, width, 640)
        for seat, plate in enumerate(await boxes(anna, "[data-seat]")):
            parts = await boxes(anna, f'[data-seat="{seat}"] :is(.avatar, .unit, .score)')
            assert len(parts) == 3
            assert all(plate["left"] - 1 <= part["left"] and part["right"] <= plate["right"] + 1 for part in parts), (
                width
            )


async def test_a_notice_leaves_gins_buttons_on_a_small_phone(visit, server, redis):
    anna, ben = await two_play(visit, server, "gin", **PHONE)
    await set_scene(redis, anna, KNOCKING | {"hands": KNOCKING["hands"][::-1], "turn": 1})
    await ben.close()
    await expect(anna.locator(".notice")).to_contain_text("is away")
    await expect(anna.locator(".actions")).to_be_in_viewport(ratio=0.99)


async def test_the_log_cuts_no_line_without_a_sign_and_a_tap_shows_all(visit, server, redis):
    async with staged(server, redis, SCENES["rum500-2"]) as path:
        anna = await visit(server.url + path, viewport={"width": 320, "height": 568}, locale="de-DE")
        lines = anna.locator(".log li")
        await expect(lines.last).to_contain_text("abgeworfen")
        await expect(lines.last.locator("b")).to_be_in_viewport(ratio=0.95)
        (log,) = await boxes(anna, ".log .lines")
        shown = [line for line in await boxes(anna, ".log li") if overlap(line, log)]
        assert all(log["top"] - 1 < line["top"] and line["bottom"] < log["bottom"] + 1 for line in shown)
        await press(anna.locator(".log .whole"))
        await expect(anna.locator("dialog li")).to_have_text(await lines.all_text_contents())
        await expect(anna.locator("dialog li").last).to_be_in_viewport(ratio=0.99)
