"""Plays rounds of Rommé alone on a phone, and counts the waits and the taps: `python -m tests.bench.alone`."""

import argparse
import asyncio
from collections import Counter
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from playwright.async_api import async_playwright

from tests.browser.player import button, discard, hand, loneliest, play_now, select
from tests.browser.screens import PHONE, launch
from tests.processes import Server

# From the view that ends one's turn to the one that begins the next.
NOTE_WAITS = """() => {
    window.waits = [];
    let since;
    rummy.store.observers.add(() => {
        const { status, turn, you } = rummy.store.state.view;
        const waiting = status === "playing" && turn !== you;
        if (since && status === "playing" && !waiting) waits.push((performance.now() - since) / 1000);
        since = waiting && (since || performance.now());
    });
}"""
SETTLED = """() => {
    const { pending, splits } = rummy.store.state;
    return !pending && Object.values(splits).every(Boolean);
}"""
CHOOSE_AN_END = """() => {
    const option = document.querySelector("dialog[open] .dialog-actions button");
    option?.click();
    return option ? 1 : 0;
}"""
LAY_OFF = "rummy.store.state.view.legal.find(({ type }) => type === 'lay_off')"


async def play_turn(page, taps):
    """Draws, lays all that is offered, and discards. Selecting is counted apart for the cards of new melds."""
    await page.locator("#stock").tap()
    await page.locator("#hand [data-new]").wait_for()
    taps["needed"] += 1
    await page.wait_for_function(SETTLED)
    if ringed := await page.locator("#hand .target").count():
        await button(page, "Lay down ", "Lay down").tap()
        taps.update(needed=1, selecting=ringed)
        await page.wait_for_function(SETTLED)
    while action := await page.evaluate(LAY_OFF):
        await select(page, action["card"])
        await page.locator(f'[data-meld="{action["meld"]}"]').press("Enter")
        taps["needed"] += 2
        taps["needed"] += await page.evaluate(CHOOSE_AN_END)
        await page.wait_for_function(SETTLED)
    if cards := await hand(page):
        await discard(page, loneliest(cards))
        taps["needed"] += 2


async def play_round(browser, url):
    page = await (await browser.new_context(**PHONE, locale="en-GB", reduced_motion="reduce")).new_page()
    await page.goto(url)
    await play_now(page)
    await page.locator("#stock.target").wait_for()
    await page.evaluate(NOTE_WAITS)
    taps = Counter()
    while not await page.locator(".result").count():
        await play_turn(page, taps)
        await page.locator("#stock.target, .result").first.wait_for()
    return taps, await page.evaluate("waits")


async def main(rounds):
    with TemporaryDirectory() as folder, Server(Path(folder), "--data-dir", f"{folder}/data") as server:
        async with async_playwright() as playwright:
            browser = await launch(playwright)
            played = await asyncio.gather(*(play_round(browser, server.url) for _ in range(rounds)))
    waits = [wait for _, each in played for wait in each]
    print(f"{len(waits)} waits for three bots: median {median(waits):.2f} s, longest {max(waits):.2f} s")
    print(f"waiting in a round: {sum(waits) / rounds:.1f} s")
    needed, selecting = (mean(taps[name] for taps, _ in played) for name in ("needed", "selecting"))
    print(f"taps in a round: {needed:.1f}; {needed + selecting:.1f} if each card of a new meld were selected")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    asyncio.run(main(parser.parse_args().rounds))
