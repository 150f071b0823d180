"""Makes the screenshots and the icons: `uv run --with pillow python -m tests.browser.pictures`."""

import asyncio
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.async_api import async_playwright, expect

from tests.browser.conftest import SEASONED
from tests.browser.player import button, create_room, join_room, press, room_of, select, start
from tests.browser.scenes import OPENING, set_scene
from tests.browser.screens import DESKTOP, PHONE, launch
from tests.processes import Redis, Server
from tests.shipping.tunnel_stand_in import Tunnels
from tests.sockets import Client

ROOT = Path(__file__).parents[2]
HANDS = [
    "7H 8H 9H TH 2S 5S 6C QD QC QS KD 3D JK",
    OPENING["hands"][1],
    "5C 6C 8C 2D 9S TS JD KC 2H 4H AD",
    OPENING["hands"][3],
]
PREVIEW_STYLE = """
    body { display: grid; place-content: center; height: 100vh; background: #1d6358 }
    .hero p { display: none }
    .hero h1 { font-size: 44px }
    .hero .card-fan { display: grid !important; --card: 96px !important }
"""


async def icons(browser):
    for size in (192, 512):
        page = await browser.new_page(viewport={"width": size, "height": size})
        await page.goto((ROOT / "web-client/icons/icon.svg").as_uri())
        await page.screenshot(path=ROOT / f"web-client/icons/icon-{size}.png")


async def preview(browser, server):
    """What a messenger shows with an invitation: the start page's own title and cards, in no language."""
    page = await browser.new_page(viewport={"width": 600, "height": 315}, device_scale_factor=2, bypass_csp=True)
    await page.goto(server.url)
    await page.locator(".hero").wait_for()
    await page.evaluate("document.body.replaceChildren(document.querySelector('.hero'))")
    await page.add_style_tag(content=PREVIEW_STYLE)
    picture = Image.open(BytesIO(await page.screenshot(animations="disabled"))).convert("RGB")
    picture.quantize(128).save(ROOT / "web-client/icons/invitation.png", optimize=True)


async def inviting(browser, folder, language):
    """The invitation's panel for the hosts' page: at first, with a tunnel, and on the second evening."""
    tunnels = Tunnels(folder / "programs", "cloudflared", "tailscale")
    tunnels.set("signed out")
    server = Server(folder, "--data-dir", folder / language, env=tunnels.env | {"STAND_IN_NAME": "green-felt"})
    oma = await browser.new_page(reduced_motion="reduce", locale=language, device_scale_factor=1.5, **DESKTOP)
    panel = oma.locator(".invitation")

    async def shoot(name):
        await oma.mouse.move(0, 0)
        picture = Image.open(BytesIO(await panel.screenshot())).convert("RGB")
        picture.quantize(64).save(ROOT / f"docs/images/invite-{name}-{language}.png", optimize=True)

    async def share():
        await press(button(panel, "Invite over the internet", "Übers Internet einladen"))
        await expect(button(panel, "QR code", "QR-Code")).to_be_visible()

    with server:
        await oma.goto(server.url)
        await create_room(oma, "Oma")
        await shoot("choice")
        await share()
        await shoot("link")
        for name in ("Ben", "Lena"):
            guest = await Client.open(server)
            await guest.ok("join", room=room_of(oma), name=name)
            await expect(oma.locator(".places")).to_contain_text(name)
            await guest.close()
    server.env["STAND_IN_NAME"] = "red-queen"
    with server:
        await oma.reload()
        await share()
        await shoot("again")


async def table(browser, server, redis, name, **device):
    """Oma has drawn, and holds her opening in two groups, after a turn of both bots."""
    oma = await browser.new_page(reduced_motion="reduce", **device)
    ben = await browser.new_page(reduced_motion="reduce")
    await oma.add_init_script(SEASONED)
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
            await preview(browser, server)
            for language in ("en", "de"):
                await inviting(browser, Path(folder), language)
            await table(browser, server, redis, "table-phone", **PHONE, locale="de-DE", device_scale_factor=1.5)
            await table(browser, server, redis, "table-desktop", **DESKTOP, locale="en-GB")


if __name__ == "__main__":
    asyncio.run(main())
