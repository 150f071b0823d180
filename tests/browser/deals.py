"""A table to test at: a staged position, or a whole round that is the same on every run."""

from random import Random

from msgspec.structs import replace
from playwright.async_api import expect

from tests.browser.player import play_now, room_of
from tests.browser.scenes import set_scene
from tests.staging import open_store, rewrite, stage

FIX_CONTRIBUTION = """() => {
    const random = crypto.getRandomValues.bind(crypto);
    crypto.getRandomValues = array => array.byteLength === 32 ? array.fill(7) : random(array);
}"""


async def sit_down(visit, server, redis, position, line=None, **device):
    """A page at a table of bots, in this position."""
    page = await visit("about:blank", **device)
    if line:
        await page.route_web_socket("**/ws", line)
    await page.goto(server.url)
    await play_now(page)
    await set_scene(redis, page, position)
    return page


async def stored(redis, page):
    async with open_store(redis.url) as store:
        return (await store.read(room_of(page))).room


async def seed_next_deal(redis, pages, seed):
    """From the lobby: fixes the server's secret and each page's share of it, so that the real shuffle is repeatable."""
    for page in pages:
        await page.evaluate(FIX_CONTRIBUTION)
    secret = Random(seed).randbytes(32)
    await rewrite(redis, room_of(pages[0]), lambda room: replace(room, next_secret=secret))
    while True:
        room = await stored(redis, pages[0])
        if sum(bool(seat and seat.contribution == "07" * 32) for seat in room.seats) == len(pages):
            return


async def deal_seeded(redis, pages, seed, cards=13):
    """Deals the round anew by this seed, for seat 0 to begin. Hard bots then play it alike each time."""
    room = await stored(redis, pages[0])
    pack = list(room.match.round.rules.pack)
    Random(seed).shuffle(pack)
    hands = [[pack.pop() for _ in range(cards)] for _ in room.seats]
    room = await stage(redis, room.code, {"hands": hands, "discard": pack[:1], "stock": pack[1:], "phase": "draw"})
    for page in pages:
        await expect(page.locator(".room")).to_have_attribute("data-step", str(room.step))
