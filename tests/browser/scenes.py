"""Positions to stage, and a tour that stops at every screen of the page."""

from itertools import cycle

from msgspec.structs import replace
from playwright.async_api import expect

from rummy_engine.core.shuffle import seed_of
from rummy_server.room.state import Clocks
from tests.browser.player import button, create_room, join_room, press, room_of, seat_six, select, start
from tests.staging import let_time_pass, open_store, rewrite, staged

OPENING = {
    "hands": [
        "4C 7H 8H 9H 2S 5S JS QD QC QS KD 3D JK",
        "2C 3C 9D TD 6S 6H AH",
        "5C 6C 8C 8D 9S TS KH KC 2H 4H AD",
        "3H 3S 7C 7D 9C TC QH JH JD 4S 4D 2D AC",
    ],
    "melds": ["TH JK QH KH", "AS AD AC", "4D 5D 6D 7D", "KS KC KD"],
    "opened": [1, 2],
    "stock": "TH",
    "discard": "8S",
    "phase": "draw",
    "scores": [34, 12, 61, 48],
}

# Six players, 20 melds with a run of 13 among them, and a hand of 14: nearly all of two packs.
CROWDED = {
    "rules": {"preset": "romme", "jokers": 6},
    "hands": ["AS 3S TS QS KS 4H 8H TH QH 2D 5D JD KD JK", "JS", "JH", "QD KH", "9D", "7H"],
    "melds": [
        "AC 2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC",
        *("AC AD AH", "2C 2H 2S", "3C 3D 3H", "4C 4D 4S", "5C 5H 5S", "6C 6D 6H 6S", "7C 7D 7S", "8C 8D 8S"),
        *("9C 9H 9S", "TC TD JK", "JC JD JS", "QC QH QS", "KC KD KS", "AD 2D 3D", "4D JK 6D 7D", "AH 2H 3H"),
        *("4H 5H 6H", "4S 5S JK", "7S 8S 9S"),
    ],
    "opened": [0, 1, 2, 3, 4, 5],
    "discard": "9H",
    "scores": [134, 12, 161, 48, 199, 87],
}

GOING_OUT = {
    "hands": ["5H 6H 7H", "KS KD 4C JK", "2C 2D 9S", "3H 3S 7C 7D 9C TC TH JH JD 4S 4D 2H AC"],
    "melds": ["9D TD JD QD"],
    "opened": [0, 1],
    "scores": [34, 12, 61, 8],
}


async def stage_with_owners(redis, code, position):
    """Stages a position, with its melds dealt round those who have opened."""

    def with_owners(room):
        room = staged(room, position)
        owners = cycle(position.get("opened") or [None])
        melds = tuple(replace(meld, owner=next(owners)) for meld in room.match.round.melds)
        return replace(room, match=replace(room.match, round=replace(room.match.round, melds=melds)))

    return await rewrite(redis, code, with_owners)


async def set_scene(redis, page, position):
    """Stages a position, and waits until the page shows it."""

    def take_cards_away(room):
        round = room.match.round
        turn = (position.get("turn", 0) + 1) % len(room.seats)
        bare = replace(room.match, round=replace(round, hands=((),) * len(room.seats), melds=(), turn=turn))
        return replace(room, match=bare, step=room.step + 1, clocks=Clocks(), plan=())

    # The page keeps the places of a hand's cards and of Räuber's melds, and bots may have laid some by now.
    async with open_store(redis.url) as store:
        dealt = (await store.read(room_of(page))).room
    is_real = dealt.match.round.seed == seed_of(dealt.inputs.secret, dealt.inputs.contributions)
    # Taking them away also ends the turn, and with it the offer of pointers.
    if is_real and dealt.status == "playing" and not await page.locator(".pointer").count():
        room = await rewrite(redis, room_of(page), take_cards_away)
        await expect(page.locator(".room")).to_have_attribute("data-step", str(room.step))
    room = await stage_with_owners(redis, room_of(page), position)
    await expect(page.locator(".room")).to_have_attribute("data-step", str(room.step))


async def go_out(page):
    await select(page, "5H 6H 7H")
    await press(page.locator(".actions .main").first)
    await expect(page.locator(".result")).to_be_visible()


async def tour(visit, server, redis, stop, **device):
    """Calls `await stop(name, page)` on each screen, and in each dialog."""

    async def dialog(name, page, opener, ready=".dialog-body *"):
        await press(opener)
        await expect(page.locator(f"dialog {ready}").first).to_be_visible()
        await stop(name, page)
        await page.keyboard.press("Escape")

    host = await visit(server.url, **device)
    await expect(host.locator(".start")).to_be_visible()
    await stop("start", host)
    link = await create_room(host, "Anneliese")
    room = room_of(host)
    guest = await visit(link, **device)
    await expect(guest.locator(".door")).to_be_visible()
    await stop("door", guest)
    await join_room(guest, "Ben")
    await stop("lobby-guest", guest)
    await stop("lobby", host)
    await press(button(host, "Menu", "Menü"))
    await dialog("invitation", host, button(host, "Invite friends", "Freunde einladen"), ".sharing")
    await start(host)

    await set_scene(redis, host, OPENING)
    await stop("draw", host)
    await press(host.locator("#stock"))
    await select(host, "7H 8H 9H TH")
    await expect(host.locator(".actions")).to_contain_text("34 / 40")
    await stop("select", host)
    await host.keyboard.press("Escape")
    await dialog("menu", host, button(host, "Menu", "Menü"))
    await dialog("seat", host, host.locator('[data-seat="1"]'))
    await press(button(guest, "Chat"))
    await guest.locator(".say input").fill("Nur nicht den Joker abwerfen!")
    await guest.keyboard.press("Enter")
    await press(guest.locator(".reactions button").first)
    await expect(guest.locator(".talk li")).to_have_count(2)
    await stop("chat", guest)
    await press(button(guest, "Chat"))

    late = await visit(link, **device)
    await late.locator(".door input").fill("Cem")
    await press(late.locator(".door .primary"))
    await expect(host.locator(".notice")).to_be_visible()
    await stop("watching", late)
    await stop("asked", host)
    await press(host.locator(".notice button").last)
    await late.close()

    await set_scene(redis, host, GOING_OUT)
    await go_out(host)
    await stop("result", host)
    await dialog("sheet", host, button(host, "Score sheet", "Punktezettel"), ".sheet")
    await guest.goto("about:blank")
    await press(host.locator(".footing .primary"))
    await expect(host.locator("#hand")).to_be_visible()
    await set_scene(redis, host, GOING_OUT | {"turn": 1, "phase": "draw", "stock": "8S"})
    await expect(host.locator(".notice")).to_be_visible()
    await stop("absent", host)
    await let_time_pass(redis, room, 60)
    await expect(host.locator("#stock.target")).to_be_visible()
    await set_scene(redis, host, GOING_OUT | {"scores": [34, 112, 61, 108]})
    await go_out(host)
    await stop("champion", host)
    await guest.goto(link)
    await expect(guest.locator("dialog .moves")).to_be_visible()
    await stop("missed", guest)
    await guest.close()

    await host.goto(server.url)
    await create_room(host, "Anneliese")
    await seat_six(host)
    await start(host)
    await set_scene(redis, host, CROWDED)
    await select(host, "TS")
    await stop("crowded", host)
    await select(host, "JK")
    await press(host.locator('#hand [data-card="TS"]'))
    await dialog("ends", host, host.locator('[data-meld="19"]'))
    await dialog("really", host, host.locator("#discard"))

    tab = await host.context.new_page()
    await tab.goto(host.url)
    await expect(button(host, "Play here", "Hier weiterspielen")).to_be_visible()
    await stop("elsewhere", host)
    await tab.goto(server.url)
    await expect(tab.locator(".room-link").first).to_be_visible()
    await stop("start-again", tab)
