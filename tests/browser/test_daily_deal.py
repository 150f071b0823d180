"""The day's deal as a newcomer has it, on a phone in German, in a browser that clears its script storage."""

import re
import time

import pytest
from playwright.async_api import expect

from rummy_engine.games import PRESETS
from tests.browser.around import dialog
from tests.browser.modules import in_page
from tests.browser.player import button, hand, play_round, press
from tests.browser.screens import PHONE, accessibility_faults, scrolls_sideways

pytestmark = pytest.mark.extended

# The clocks of these two zones are a day apart, and hours from midnight.
BEHIND = 18 if time.gmtime().tm_hour < 12 else 6
TODAY, TOMORROW = {"TZ": f"WEST+{BEHIND}"}, {"TZ": f"EAST-{24 - BEHIND}"}
SHARE = "navigator.share = async ({ text }) => { window.shared = text }"
DRAWS_AND_DISCARDS = """async () => {
    const { state, until, send } = rummy.store;
    for (let step; ; ) {
        await until(() => state.view.result || (state.view.step !== step && state.view.legal.length));
        if (state.view.result) return;
        ({ step } = state.view);
        await send("act", { step, action: state.view.legal.find(({ type }) => ["draw", "discard"].includes(type)) });
    }
}"""


async def comes_back_without_storage(page, url):
    await page.wait_for_function("() => localStorage['rummy/1/daily-tries-saved'] > 0")
    await page.goto("about:blank")
    tools = await page.context.new_cdp_session(page)
    storage = "local_storage,indexeddb,cache_storage,service_workers"
    await tools.send("Storage.clearDataForOrigin", {"origin": url, "storageTypes": storage})
    await page.goto(url)


async def opens_the_deal(page, way):
    await page.locator(".daily-entry").tap()
    await press(button(dialog(page), f"{way}: Rommé"))


async def plays_it_out(page):
    """Gives the two scores that are compared."""
    await play_round(page, turns=1)
    await page.evaluate(DRAWS_AND_DISCARDS)
    await expect(page.locator(".daily-comparison[data-outcome]")).to_be_visible(timeout=90_000)
    return await page.locator(".daily-comparison strong").all_text_contents()


async def test_the_deal_its_comparison_and_the_next_days_streak_outlive_the_storage(visit, start_server):
    server = start_server("--bot-delay", 0, env=TODAY)
    page = await visit(server.url, locale="de-DE", **PHONE)
    await page.add_init_script(SHARE)
    await press(page.locator(".daily-entry"))
    await expect(page.locator(".daily-games li")).to_have_count(len(PRESETS))
    await press(button(dialog(page), "Spielen: Rommé"))
    await expect(page.locator("#stock.target")).to_be_visible(timeout=60_000)
    cards = await hand(page)
    await expect(button(page, "Tipp")).to_have_count(0)

    await comes_back_without_storage(page, server.url)
    await opens_the_deal(page, "Weiter")
    await expect(page.locator("#stock.target")).to_be_visible()
    assert await hand(page) == cards
    own, expert = await plays_it_out(page)
    assert await page.locator(".scores .own b").text_content() == own
    await expect(page.locator(".outcome")).to_contain_text("der Server allein gemischt")
    await expect(page.locator(".fair-mark")).to_have_count(0)
    assert await accessibility_faults(page) == [] and not await scrolls_sideways(page)

    await comes_back_without_storage(page, server.url)
    await expect(page.locator(".daily-entry")).to_contain_text(re.compile("schon gespielt.*1 Tag"))
    await press(page.locator(".daily-entry"))
    await expect(page.locator('[data-preset="romme"]')).to_contain_text(f"Du {own} · Experte {expert}")
    await expect(page.locator(".daily-calendar [aria-current][data-outcome]")).to_be_visible()
    assert await accessibility_faults(page) == [] and not await scrolls_sideways(page)
    await press(button(dialog(page), "Ergebnis: Rommé"))
    await expect(page.locator(".daily-comparison strong")).to_have_text([own, expert])
    for way, name in (("Deine Züge", "Spieler"), ("Seine Züge", "Experte")):
        await press(button(page, way))
        await expect(page.locator('.replay [data-seat="0"]')).to_contain_text(name)
        await page.keyboard.press("Escape")

    await comes_back_without_storage(page, server.url)
    server.stop()
    server.env = TOMORROW
    server.start()
    await page.reload()
    await expect(page.locator(".daily-entry")).to_contain_text(re.compile("Dasselbe Blatt.*1 Tag"))
    await opens_the_deal(page, "Spielen")
    await expect(page.locator("#stock.target")).to_be_visible(timeout=60_000)
    assert await hand(page) != cards
    own, expert = await plays_it_out(page)
    await press(button(page, "Teilen"))
    scores = f"Ich: {own} Punkte?, der Experte: {expert} Punkte?( 🏆)?"
    line = rf"Blatt des Tages, Rommé, [\d.]+ · {scores} · 🔥 2 Tage in Folge · "
    assert re.fullmatch(f"{line}{server.url}/", await page.evaluate("shared"))

    await comes_back_without_storage(page, server.url)
    await expect(page.locator(".daily-entry")).to_contain_text("2 Tage")


async def test_only_the_first_try_counts(visit, server):
    page = await visit(server.url, locale="de-DE", **PHONE)
    await opens_the_deal(page, "Spielen")
    await expect(page.locator("#hand")).to_be_visible()
    await press(button(page, "Menü"))
    await press(button(dialog(page), "Tisch verlassen"))
    await press(button(dialog(page, "Tisch verlassen"), "Tisch verlassen"))
    await opens_the_deal(page, "Üben")
    await plays_it_out(page)
    await expect(page.locator(".daily-comparison")).to_contain_text("Nur dein erster Versuch zählt")
    await expect(button(page, "Teilen")).to_have_count(0)
    await press(button(page, "Startseite"))
    await page.locator(".daily-entry").tap()
    await expect(page.locator('[data-preset="romme"]')).to_contain_text("aufgegeben")
    await expect(page.locator(".streak")).to_have_count(0)


async def test_a_streak_runs_over_months_and_ends_with_a_day_missed(visit, server):
    finished = [{"day": f"2028-{day}", "score": 5} for day in ("03-01", "02-29", "02-28", "02-26")]
    tries = [each | {"preset": "romme", "room": ""} for each in (*finished, {"day": "2028-02-27"})]
    streaks = """async (load, tries) => {
        (await load("state/storage.js")).remember("daily-tries", tries);
        return ["2028-03-01", "2028-03-02", "2028-03-03"].map((await load("features/daily/tries.js")).streakOn);
    }"""
    assert await in_page(await visit(server.url), streaks, tries) == [3, 3, 0]
