"""Times a tap on a card until it is painted, on a slowed phone at a full table: `python -m tests.bench.tap`.

It uses only those helpers that the first release has too, so that `tests.bench.page` can run it there.
"""

import asyncio
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from playwright.async_api import async_playwright

from tests.browser.player import create_room, seat_six, start
from tests.browser.scenes import CROWDED, set_scene
from tests.browser.screens import PHONE, launch
from tests.processes import Redis, Server

SLOWDOWN = 4
TAPS = 28

# A message that is posted in an animation frame arrives once that frame has been painted.
TIME_TAPS = """() => addEventListener("click", ({ timeStamp }) => {
    window.painted = new Promise(done => requestAnimationFrame(() => {
        const selected = document.querySelectorAll('#hand [data-card][aria-pressed="true"]').length;
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done({ ms: performance.now() - timeStamp, selected });
        port2.postMessage(0);
    }));
}, true)"""


async def centres(page, selector):
    boxes = [await each.bounding_box() for each in await page.locator(selector).all()]
    return [(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2) for box in boxes]


async def time_taps(page, targets, selects):
    times = []
    for n in range(TAPS):
        await page.touchscreen.tap(*targets[n % len(targets)])
        await asyncio.sleep(0.4)  # any sooner, and the next one would count as a double tap
        frame = await page.evaluate("painted")
        assert frame["selected"] == (selects and n % 2 == 0), "the frame does not show the tap"
        times.append(frame["ms"])
    return times


async def measure(browser, server, redis):
    page = await browser.new_page(**PHONE, locale="en-GB")
    await page.goto(server.url)
    await create_room(page)
    await seat_six(page)
    await start(page)
    await set_scene(redis, page, CROWDED)
    for dismiss in (await page.locator(".pointer button").all())[-1:]:
        await dismiss.tap()
    await page.evaluate(TIME_TAPS)
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    cards = [card for card in await centres(page, "#hand [data-card]") for _ in ("select", "deselect")]
    for name, targets in (("nothing", await centres(page, "h1")), ("a card", cards)):
        times = await time_taps(page, targets, selects=targets is cards)
        print(f"tap on {name}: median {median(times):.0f} ms, 90th percentile {quantiles(times, n=10)[-1]:.0f} ms")


async def main():
    with (
        TemporaryDirectory() as folder,
        Redis(Path(folder, "redis")) as redis,
        Server(folder, "--redis-url", redis.url) as server,
    ):
        async with async_playwright() as playwright:
            await measure(await launch(playwright), server, redis)


if __name__ == "__main__":
    asyncio.run(main())
