"""Makes the screenshots and the icons: `uv run --with pillow python -m tests.browser.pictures`."""

import asyncio
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import async_playwright, expect

from tests.browser.conftest import NO_GUIDED_ROUND
from tests.browser.player import button, create_room, join_room, press, select, start
from tests.browser.scenes import OPENING, set_scene
from tests.browser.screens import DESKTOP, PHONE, launch
from tests.processes import Redis, Server

ROOT = Path(__file__).parents[2]
HANDS = [
    "7H 8H 9H TH 2S 5S 6C QD QC QS KD 3D JK",
    OPENING["hands"][1],
    "5C 6C 8C 2D 9S TS JD KC 2H 4H AD",
    OPENING["hands"][3],
]


async def icons(browser):
    for size in (192, 512):
        page = await browser.new_page(viewport={"width": size, "height": size})
        await page.goto((ROOT / "web-client/icons/icon.svg").as_uri())
        await page.screenshot(path=ROOT / f"web-client/icons/icon-{size}.png")


async def table(browser, server, redis, name, **device):
    """Oma has drawn, and holds her opening in two groups, after a turn of both bots."""
    oma = await browser.new_page(reduced_motion="reduce", **device)
    ben = await browser.new_page(reduced_motion="reduce")
    await oma.add_init_script(NO_GUIDED_ROUND)
    await oma.goto(server.url)
    await ben.goto(await create_room(oma, "Oma"))
    await join_room(ben, "Ben")
    await start(oma)
    await set_scene(redis, oma, OPENING | {"hands": HANDS, "turn": 2, "stock": ""})
    await press(oma.locator("#stock.target"))
    for group in ("7H 8H 9H TH", "QD QC QS JK"):
        await select(oma, group)
        await press(button(oma, "Group", "Gruppe"))
    await expect(oma.locator(".group.made")).to_have_count(2)
    await oma.mouse.move(0, 0)
    await expect(oma.locator(".bubble")).to_have_count(0)
    picture = Image.open(BytesIO(await oma.screenshot())).convert("RGB")
    picture.save(ROOT / f"docs/images/{name}.png", optimize=True)


async def main():
    with (
        TemporaryDirectory() as folder,
        Redis(Path(folder, "redis")) as redis,
        Server(folder, "--redis-url", redis.url, "--bot-delay", "0.3") as server,
    ):
        async with async_playwright() as playwright:
            browser = await launch(playwright)
            await icons(browser)
            await table(browser, server, redis, "table-phone", **PHONE, locale="de-DE", device_scale_factor=1.5)
            await table(browser, server, redis, "table-desktop", **DESKTOP, locale="en-GB")


if __name__ == "__main__":
    asyncio.run(main())
