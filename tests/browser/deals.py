"""A table to test at: a staged position, or a whole round that is the same on every run."""

from random import Random

from playwright.async_api import expect

from tests.browser.player import play_now, room_of
from tests.browser.scenes import set_scene
from tests.staging import rewrite, stage


async def sit_down(visit, server, redis, position, line=None, **device):
    """A page at a table of bots, in this position."""
    page = await visit("about:blank", **device)
    if line:
        await page.route_web_socket("**/ws", line)
    await page.goto(server.url)
    await play_now(page)
    await set_scene(redis, page, position)
    return page


async def deal_seeded(redis, pages, seed, cards=13):
    """Deals the round anew by this seed, for seat 0 to begin. Hard bots then play it alike each time."""
    code = room_of(pages[0])
    room = await rewrite(redis, code, lambda room: room)
    pack = list(room.match.round.rules.pack)
    Random(seed).shuffle(pack)
    hands = [[pack.pop() for _ in range(cards)] for _ in room.seats]
    room = await stage(redis, code, {"hands": hands, "discard": pack[:1], "stock": pack[1:], "phase": "draw"})
    for page in pages:
        await expect(page.locator(".room")).to_have_attribute("data-step", str(room.step))
