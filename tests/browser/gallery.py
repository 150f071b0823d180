"""Draws each screen at every size, light and dark, with one contact sheet for each scene, to be judged by eye.

uv run --with pillow python -m tests.browser.gallery FOLDER [SCENE...] [--webkit] [--language de] [--look felt=wine]
"""

import asyncio
from argparse import ArgumentParser
from fnmatch import fnmatch
from itertools import product
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image, ImageGrab
from playwright.async_api import async_playwright

from tests.browser import webdriver
from tests.browser.gallery_scenes import SCENES, staged
from tests.browser.screens import launch
from tests.processes import Redis, Server

SIZES = ["360x640", "390x844", "820x1180", "1366x768", "1920x1080"]
ROW_HEIGHT = 700

KEEP = """async kept => {
    localStorage.clear();
    for (const [key, value] of Object.entries(kept)) localStorage[`rummy/1/${key}`] = JSON.stringify(value);
}"""

# Bubbles are put straight into the state, where they stay for as long as the pictures take.
ARRANGE = """async ({ taps, speech }) => {
    const pause = () => new Promise(done => setTimeout(done, 200));
    const saying = words => [...document.querySelectorAll("button")].findLast(one => one.textContent.match(words));
    const find = tap => (tap[0] === "=" ? saying(tap.slice(1)) : document.querySelector(tap));
    for (const tap of ["h1", ...taps]) {
        for (let tries = 0; tries < 50 && !find(tap); tries++) await pause();
        await pause();
        find(tap).click();
    }
    await new Promise(done => setTimeout(done, 1000));
    const { update } = rummy.store;
    update({ speech: speech.map(([seat, kind, text], n) => ({ n, seat, kind, text })) });
}"""

SETTLE = """async () => {
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
    for (const animation of document.getAnimations()) animation.cancel();
}"""


class Chromium:
    def __init__(self, page, schemes, sizes):
        self.page, self.schemes, self.sizes = page, schemes, sizes
        self.open, self.run = page.goto, page.evaluate

    async def resize(self, width, height):
        await self.page.set_viewport_size({"width": width, "height": height})

    async def draw(self, path, scheme):
        await self.page.emulate_media(color_scheme=scheme)
        await self.page.screenshot(path=path)


class WebKit:
    """Its colour scheme is fixed when it starts. Its driver's screenshot hangs, so the picture is the display's."""

    def __init__(self, window, scheme, sizes, zoom):
        self.sizes, self.zoom = sizes, zoom
        self.window, self.driver, self.schemes, self.open = window, window.driver, [scheme], window.open
        self.toolbar = round(self.driver.get_window_size()["height"] - self.size()[1] * self.zoom)

    def size(self):
        return self.driver.execute_script("return [innerWidth, innerHeight]")

    async def run(self, function, argument=None):
        await asyncio.to_thread(self.driver.execute_script, f"return ({function})(arguments[0])", argument)

    async def resize(self, width, height):
        self.corner = ceil(width * self.zoom), ceil(height * self.zoom) + self.toolbar
        self.driver.set_window_size(*self.corner)
        await self.window.until(lambda: self.size() == [width, height], "the new size")

    async def draw(self, path, _scheme):
        await asyncio.sleep(0.5)  # nothing tells when the display has been painted
        ImageGrab.grab((0, self.toolbar, *self.corner), xdisplay=self.driver.service.env["DISPLAY"]).save(
            path, compress_level=1
        )


async def browsers(options):
    if options.webkit:
        # Only the phones are zoomed, since WebKit applies a zoom twice to a font size in vw.
        phones = [size for size in options.sizes if int(size.split("x")[0]) < 450]
        others = [size for size in options.sizes if size not in phones]
        for scheme, (sizes, zoom) in product(options.schemes, [(phones, 1.25), (others, 1)]):
            if sizes:
                with webdriver.webkit(scheme, zoom) as window:
                    yield WebKit(window, scheme, sizes, zoom)
    else:
        async with async_playwright() as playwright:
            page = await (await launch(playwright)).new_page(reduced_motion="reduce")
            yield Chromium(page, options.schemes, options.sizes)


async def draw_scene(browser, server, redis, name, options):
    scene = SCENES[name]
    kept = {"language": options.language, "appearance": dict(choice.split("=") for choice in options.look)}
    if not scene.first_time:
        kept["guide"] = {"stage": "over", "seen": []}
    just_watch = [".door .panel > button:last-child"] if scene.watching else []
    await browser.open(f"{server.url}/healthz")
    await browser.run(KEEP, kept)
    async with staged(server, redis, scene) as path:
        await browser.open(server.url + path)
        await browser.run(ARRANGE, {"taps": just_watch + scene.taps, "speech": scene.speech})
        if scene.then:
            await browser.open(server.url + scene.then)
            await browser.run(ARRANGE, {"taps": [], "speech": []})
        for size in browser.sizes:
            await browser.resize(*map(int, size.split("x")))
            await browser.run(SETTLE)
            for scheme in browser.schemes:
                await browser.draw(options.folder / f"{name}-{size}-{scheme}.png", scheme)


def contact_sheet(name, options):
    """For each scheme a row: the upright screens side by side, and then the wide ones above each other."""
    placed = []
    for row, scheme in enumerate(options.schemes):
        left, top = 0, row * ROW_HEIGHT
        for size in options.sizes:
            picture = Image.open(options.folder / f"{name}-{size}-{scheme}.png")
            upright = picture.height > picture.width
            picture.thumbnail((ROW_HEIGHT, (ROW_HEIGHT if upright else ROW_HEIGHT // 2) - 6), Image.LANCZOS)
            placed.append((picture, left, top))
            left, top = (left + picture.width + 6, top) if upright else (left, top + ROW_HEIGHT // 2)
    width = max(left + picture.width for picture, left, _ in placed)
    sheet = Image.new("RGB", (width, ROW_HEIGHT * len(options.schemes)), "white")
    for picture, left, top in placed:
        sheet.paste(picture, (left, top))
    sheet.save(options.folder / f"{name}.png", compress_level=1)


async def main(options):
    names = [name for name in SCENES if any(fnmatch(name, pattern) for pattern in options.scenes)]
    options.folder.mkdir(parents=True, exist_ok=True)
    with (
        TemporaryDirectory() as folder,
        Redis(Path(folder, "redis")) as redis,
        Server(folder, "--redis-url", redis.url, "--bot-delay", "60", "--no-rate-limit") as server,
    ):
        async for browser in browsers(options):
            for name in names:
                await draw_scene(browser, server, redis, name, options)
    for name in names:
        contact_sheet(name, options)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("scenes", nargs="*", default=["*"], help=f"names or patterns: {', '.join(SCENES)}")
    parser.add_argument("--webkit", action="store_true")
    parser.add_argument("--language", choices=["en", "de"], default="en")
    parser.add_argument("--look", nargs="+", default=[], help="such as size=large back=blue")
    parser.add_argument("--sizes", nargs="+", default=SIZES)
    parser.add_argument("--schemes", nargs="+", choices=["light", "dark"], default=["light", "dark"])
    asyncio.run(main(parser.parse_args()))
