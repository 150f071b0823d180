"""The devices that the page is made for, and what must hold on every screen."""

import os
import shutil
from pathlib import Path

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
LANDSCAPE = {"viewport": {"width": 640, "height": 360}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 768, "height": 1024}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# Chromium maps this name to loopback, but a page from it is no secure context.
HOME_NETWORK = "rummy.test"

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"


async def launch(playwright, tunnel_port=None):
    """With `tunnel_port`, a quick tunnel's address leads to that port on loopback."""
    path = os.environ.get("RUMMY_CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    assert path, "Chromium is missing: install it, or name it in RUMMY_CHROMIUM"
    hosts = f"MAP {HOME_NETWORK} 127.0.0.1"
    if tunnel_port:
        hosts += f", MAP *.trycloudflare.com 127.0.0.1:{tunnel_port}"
    flags = [f"--host-resolver-rules={hosts}", "--no-proxy-server", "--disable-gpu"]
    # The address bar's pop-ups are pages of their own, which cost each new window most of a second.
    flags.append("--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,PaintHolding,Translate")
    return await playwright.chromium.launch(executable_path=path, args=flags)


async def accessibility_faults(page):
    """What axe-core finds on the page as it stands."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(AXE.read_text())
    found = await page.evaluate("axe.run({resultTypes: ['violations']}).then(result => result.violations)")
    return [f"{fault['id']}: {node['html']} {node['failureSummary']}" for fault in found for node in fault["nodes"]]


async def scrolls_sideways(page):
    return await page.evaluate(
        """width => document.documentElement.scrollWidth > width || [...document.querySelectorAll("body *")].some(
             box => /auto|scroll/.test(getComputedStyle(box).overflowX) && box.scrollWidth > box.clientWidth + 1)""",
        page.viewport_size["width"],
    )


async def cut_words(page, selector):
    """The words and figures in such elements that are broken over two lines, or reach beyond the element."""
    return await page.locator(selector).evaluate_all(
        """all => all.flatMap(element => {
            const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
            const [box, cut] = [element.getBoundingClientRect(), []];
            while (texts.nextNode()) {
                for (const { 0: word, index } of texts.currentNode.data.matchAll(/[^ ]+/g)) {
                    const range = new Range();
                    range.setStart(texts.currentNode, index);
                    range.setEnd(texts.currentNode, index + word.length);
                    const lines = range.getClientRects();
                    if (lines.length > 1 || lines[0]?.right > box.right + 1) cut.push(word);
                }
            }
            return cut;
        })"""
    )


async def resize(page, width, height):
    """Changes the window, and waits until the page has been drawn for it."""
    await page.set_viewport_size({"width": width, "height": height})
    await page.wait_for_function("size => innerWidth == size[0] && innerHeight == size[1]", arg=[width, height])
    await page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")


async def boxes(page, selector):
    """The rectangles of all such elements that show."""
    found = await page.locator(selector).evaluate_all("all => all.map(one => one.getBoundingClientRect())")
    return [box for box in found if box["width"] and box["height"]]


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def grown(box, by):
    return {"left": box["left"] - by, "top": box["top"] - by, "right": box["right"] + by, "bottom": box["bottom"] + by}


def overlap(one, other):
    across = min(one["right"], other["right"]) - max(one["left"], other["left"])
    down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
    return across > 0.5 and down > 0.5


async def out_of_reach(page, selector):
    """Those of these elements that stick out of the window, or whose left part lies under something else."""
    return await page.locator(selector).evaluate_all(
        """all => all.filter(one => {
             const box = one.getBoundingClientRect();
             const inside = box.left > -1 && box.top > -1 && box.right < innerWidth + 1 && box.bottom < innerHeight + 1;
             return !inside || !one.contains(document.elementFromPoint(box.left + 8, box.top + box.height / 3));
           }).map(one => one.getAttribute("aria-label") ?? one.textContent)"""
    )
