"""No part of the table covers another, over a sweep of screens, seats and card sizes."""

from random import Random

import pytest
from playwright.async_api import expect

from tests.browser.player import button, create_room, start
from tests.browser.scenes import CROWDED, set_scene

pytestmark = pytest.mark.extended

# Upright tablets, the smallest phones, and both sides of each size at which the table is arranged anew.
KNOWN = [(768, 954), (768, 1024), (810, 1010), (700, 880), (699, 880), (900, 560), (899, 560), (320, 568), (568, 320)]

FAULTS = """async () => {
  const parts = ".zone:has(.meld), .piles, .prompt, #hand, .actions, .log, .seat, .banner:not(:empty), .bar > button";
  const named = part => part.className.split(" ")[0];
  const faults = [];
  for (const size of ["small", "medium", "large"]) {
    document.documentElement.dataset.size = size;
    await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
    const shown = [...document.querySelectorAll(parts)].map(part => [part, part.getBoundingClientRect()])
      .filter(([, box]) => box.width && box.height);
    for (const [at, [part, box]] of shown.entries()) {
      if (box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1)
        faults.push(`${size}: ${named(part)} leaves the screen`);
      if (part.matches(".zone") && box.height < 0.9 * part.querySelector(".meld").offsetHeight)
        faults.push(`${size}: ${named(part)} is lower than a meld`);
      for (const [other, its] of shown.slice(at + 1)) {
        const across = Math.min(box.right, its.right) - Math.max(box.left, its.left);
        const down = Math.min(box.bottom, its.bottom) - Math.max(box.top, its.top);
        if (across > 2 && down > 2) faults.push(`${size}: ${named(part)} meets ${named(other)}`);
      }
    }
  }
  return [...new Set(faults)];
}"""


def screens(seed):
    """Phones, tablets and windows, each upright or on its side."""
    luck = Random(seed)
    for shortest, longest in ((340, 440), (440, 700), (700, 850), (700, 850), (850, 1100)):
        short = luck.randint(shortest, longest)
        long = max(600, round(short * luck.uniform(1.1, 1.9)))
        yield from ((short, long), (long, short))


@pytest.mark.parametrize("seats", range(2, 7))
async def test_no_part_of_the_table_covers_another(visit, server, store, seats):
    page = await visit(server.url, locale="de-DE")
    await create_room(page)
    step = 1 if seats > 4 else -1
    for count in range(4 + step, seats + step, step):
        await button(page, "Platz dazu" if step > 0 else "Platz weg").press("Enter")
        await expect(page.locator(".places li")).to_have_count(count)
    await start(page)
    scene = CROWDED | {part: CROWDED[part][:seats] for part in ("hands", "opened", "scores")}
    await set_scene(store, page, scene | {"melds": CROWDED["melds"][1 : 1 + 2 * seats]})
    # Groups have tabs, which make the hand as tall as it gets.
    for _ in range(2):
        await page.keyboard.press("s")
    await expect(page.locator("#hand.tabbed")).to_be_visible()
    faults = {}
    for width, height in [*KNOWN, *screens(seats)]:
        await page.set_viewport_size({"width": width, "height": height})
        if found := await page.evaluate(FAULTS):
            faults[width, height] = found
    assert not faults, "\n".join(f"{size}: {found}" for size, found in faults.items())
