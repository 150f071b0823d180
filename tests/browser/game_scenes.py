"""Positions of Gin, 500 Rum and Klopf-Rommé, and a tour of the screens that only they have."""

from msgspec.structs import replace
from playwright.async_api import expect

from tests.browser.player import choose_game, create_room, join_room, press, room_of, select, start
from tests.browser.scenes import set_scene
from tests.staging import rewrite

# Knocking with 9C leaves 7. The other hand lays off 4S and then 5S, and is left with 25.
KNOCKING = {
    "hands": ["AS 2S 3S KC KD KH QC QD QH 7S 9C", "4S 5S 8C 8D 8H 2H 3C 4D 6H TD"],
    "discard": "JH",
    "scores": [31, 48],
}
# The hand takes two rows of groups on a phone.
ALMOST_GIN = {"hands": ["TC TD TH TS KC KD KH KS AD 2D QD", "4S 5S 8C 8D 8H 2H 3C 4D 6H 9D"], "discard": "6D"}

SPREAD = {
    "hands": ["7C 7D 2S 3S JH QH KD", "KS QD 4D", "5C 9H 3C", "6C JK JS 2D"],
    "melds": ["8C 9C TC JC", "AC AD AH AS", "4S 5S 6S"],
    "opened": [1, 2, 0],
    "discard": "9D 4C 7H KH 2C 3D 5D 6D TD JD 2H 3H 4H 5H 6H 8H 7S 8S 9S TS QS QC KC TH 8D",
    "phase": "draw",
    "credit": [25, 27, 45, 15],
    "scores": [120, 85, -15, 240],
}
SPREAD_LAID_BY = ((1, 1, 1, 0), (2, 2, 2, 3), (0, 0, 0))

CLAIMING = {
    "hands": ["4C 5D 8H TS QS", "9C 9D 2C 3D 5H 6H KS KD JC 4S", "6C 7D 2H 3H JD", "8C TD AS 7S QH"],
    "discard": "9S",
    "stock": "KH",
    "phase": "draw",
    "open": True,
}


async def two_play(visit, server, preset, **device):
    """Anneliese and Ben at a table of this game, with bots on any other seats."""
    host = await visit(server.url, **device)
    await choose_game(host, preset)
    guest = await visit(await create_room(host, "Anneliese"), **device)
    await join_room(guest, "Ben")
    await start(host)
    return host, guest


def credit_cards(room):
    round = room.match.round
    round = replace(round, ledger=replace(round.ledger, laid_by=SPREAD_LAID_BY))
    return replace(room, match=replace(room.match, round=round))


async def set_spread(redis, page):
    """A pile of 25 cards, and two melds on which someone else has laid off."""
    await set_scene(redis, page, SPREAD)
    await rewrite(redis, room_of(page), credit_cards)
    await expect(page.locator(".meld .card .avatar")).to_have_count(2)


async def knock(page):
    await select(page, "9C")
    await press(page.locator('.actions [data-key="knock"]'))


async def tour_games(visit, server, redis, stop, **device):
    """Calls `await stop(name, page)` on each screen."""
    host, guest = await two_play(visit, server, "gin", **device)
    await stop("gin-offer", host)
    await set_scene(redis, host, KNOCKING)
    await stop("gin-knock", host)
    await knock(host)
    await expect(host.locator(".showdown")).to_be_visible()
    await stop("gin-showdown", host)
    await host.close()
    await guest.close()

    host, guest = await two_play(visit, server, "rum500", **device)
    await set_scene(redis, host, SPREAD | {"discard": "9D 4C 7H KH", "melds": [], "credit": [0, 0, 0, 0]})
    await stop("rum500-start", host)
    await set_spread(redis, host)
    await press(host.locator('[data-depth="3"]'))
    await stop("rum500-spread", host)
    await set_scene(
        redis, host, SPREAD | {"hands": ["7C 7D 7H", *SPREAD["hands"][1:]], "discard": "9D", "phase": "play"}
    )
    await select(host, "7C 7D 7H")
    await press(host.locator(".actions .main").first)
    await expect(host.locator(".result")).to_be_visible()
    await stop("rum500-result", host)
    await host.close()
    await guest.close()

    host, guest = await two_play(visit, server, "klopfen", **device)
    await set_scene(redis, host, CLAIMING)
    await expect(guest.locator("#discard.target")).to_be_visible()
    await stop("klopfen-offer", guest)
    await press(guest.locator("#discard"))
    await expect(host.locator(".claiming")).to_be_visible()
    await stop("klopfen-claimed", host)
    await host.close()
    await guest.close()
