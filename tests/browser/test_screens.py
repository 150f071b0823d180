"""What holds on every screen: axe-core finds nothing, nothing scrolls sideways, and the table fits."""

import pytest
from playwright.async_api import expect

from tests.browser.game_scenes import CLAIMING, tour_games, two_play
from tests.browser.player import button, create_room, discard, press, seat_six, start
from tests.browser.scenes import CROWDED, go_out, set_scene, tour
from tests.browser.screens import (
    DESKTOP,
    LANDSCAPE,
    PHONE,
    TABLET,
    accessibility_faults,
    cut_words,
    resize,
    scrolls_sideways,
)

SET_TEXT_SIZE = "size => { document.documentElement.style.fontSize = size }"

GERMAN_PHONE = {**PHONE, "locale": "de-DE", "color_scheme": "light"}
DARK_DESKTOP = {**DESKTOP, "locale": "en-GB", "color_scheme": "dark"}


@pytest.mark.extended
@pytest.mark.parametrize(
    ("walk", "screens", "device"),
    [
        pytest.param(tour, 20, GERMAN_PHONE, id="phone"),
        pytest.param(tour, 20, DARK_DESKTOP, id="desktop"),
        pytest.param(tour_games, 8, GERMAN_PHONE, id="games-phone"),
        pytest.param(tour_games, 8, DARK_DESKTOP, id="games-desktop"),
    ],
)
async def test_every_screen_is_accessible_also_with_text_at_200_percent(visit, server, redis, walk, screens, device):
    faults = {}

    async def stop(name, page):
        faults[name] = await accessibility_faults(page)
        for size in ("200%", ""):
            await page.evaluate(SET_TEXT_SIZE, size)
            if await scrolls_sideways(page):
                faults[name].append(f"scrolls sideways {size}")

    await walk(visit, server, redis, stop, **device)
    assert len(faults) >= screens
    assert not any(faults.values()), "\n".join(f"{name}: {fault}" for name in faults for fault in faults[name])


async def test_six_players_twenty_melds_and_a_hand_of_fourteen_fit_every_screen(visit, server, redis):
    page = await visit(server.url, locale="de-DE")
    await create_room(page)
    await seat_six(page)
    await start(page)
    await set_scene(redis, page, CROWDED)
    for device in (PHONE, LANDSCAPE, TABLET, DESKTOP, {"viewport": {"width": 2560, "height": 1300}}):
        size = device["viewport"]
        await resize(page, **size)
        for part, count in (("#hand [data-card]", 14), (".meld", 20), (".seat", 6), (".actions button", 5)):
            await expect(page.locator(part)).to_have_count(count)
            await expect(page.locator(part).last).to_be_in_viewport(ratio=0.99)
            boxes = await page.locator(part).evaluate_all("all => all.map(one => one.getBoundingClientRect())")
            for box in boxes:
                assert min(box["width"], box["height"]) >= 44, (size, part)
                assert box["left"] >= 0 and box["right"] <= size["width"], (size, part)
                assert box["top"] >= 0 and box["bottom"] <= size["height"], (size, part)
        assert not await scrolls_sideways(page)


@pytest.mark.extended
async def test_the_log_wraps_in_the_little_room_that_an_offer_and_large_text_leave_it(visit, server, redis):
    host, guest = await two_play(visit, server, "klopfen", **GERMAN_PHONE)
    await set_scene(redis, host, CLAIMING | {"phase": "play"})
    await discard(host, "TS")
    await expect(guest.locator(".log .chip").last).to_contain_text("10")
    await set_scene(redis, host, CLAIMING)
    await expect(guest.locator("#discard.target")).to_be_visible()
    await resize(guest, 568, 320)
    assert await cut_words(guest, ".log li") == []
    await guest.evaluate(SET_TEXT_SIZE, "200%")
    for width in (360, 320):
        await resize(guest, width, 640)
        assert not await scrolls_sideways(guest), width


@pytest.mark.extended
async def test_no_score_is_cut_or_broken_at_a_table_of_six(visit, server, redis):
    page = await visit(server.url, **GERMAN_PHONE)
    await create_room(page)
    await seat_six(page)
    await start(page)
    position = {
        "rules": {"preset": "romme", "winner_collects": True},
        "hands": ["5H 6H 7H", "KS KD JK", "QS QD JK", "JS JD AS", "TS TD AD", "KC QC AC"],
        "melds": ["2D 3D 4D"],
        "opened": [0, 1, 2, 3, 4, 5],
        "scores": [0, 112, 101, -180, 120, 104],
    }
    await set_scene(redis, page, position)
    await go_out(page)
    await press(button(page, "Punktezettel"))
    await expect(page.locator(".sheet tbody td").first).to_contain_text("★★ −346")
    for size in ("", "200%"):
        await page.evaluate(SET_TEXT_SIZE, size)
        assert await cut_words(page, ".scores td, .sheet td, .sheet tfoot th") == [], size
        assert not await scrolls_sideways(page), size
