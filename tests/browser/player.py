"""What a person does on the page, by touch or mouse and in either language. Nothing here uses the socket."""

import re
from time import time

from playwright.async_api import expect

RANKS = "A23456789TJQKA"


def button(scope, *names):
    """The button with exactly one of these names, or one that starts so if the name ends in a space."""
    patterns = [re.escape(name).replace("/", r"\/") + ("" if name.endswith(" ") else "$") for name in names]
    return scope.get_by_role("button", name=re.compile(f"^({'|'.join(patterns)})"))


async def press(target):
    touch = await target.page.evaluate("navigator.maxTouchPoints > 0")
    await (target.tap() if touch else target.click())


def room_of(page):
    return page.url.split("/r/")[1]


async def choose_game(page, preset):
    """On the start page."""
    await press(page.locator(f'label:has([name="game"][value="{preset}"])'))


async def create_room(page, name="Anna"):
    """From the start page to the lobby; gives the invitation link."""
    await page.get_by_label(re.compile("Your name|Dein Name")).fill(name)
    await press(button(page, "Create a room", "Tisch eröffnen"))
    return await page.get_by_label("Link", exact=True).input_value()


async def join_room(page, name="Ben"):
    """From an opened invitation to the lobby."""
    await page.get_by_label(re.compile("Your name|Dein Name")).fill(name)
    await press(button(page, "Join the table", "Mitspielen"))
    await expect(page.locator(".lobby")).to_be_visible()


async def seat_six(page):
    for seats in (5, 6):
        await button(page, "Add a seat", "Platz dazu").press("Enter")
        await expect(page.locator(".places li")).to_have_count(seats)


async def start(page):
    await press(page.locator(".footing .primary"))
    await expect(page.locator("#hand")).to_be_visible()


async def choose_bots(page, level):
    """On the start page."""
    await page.locator(".solo").press("Enter")
    await page.get_by_label(re.compile("^(Level|Stärke)$")).select_option(level)
    await page.keyboard.press("Escape")
    await expect(page.locator("dialog")).to_have_count(0)


async def play_now(page):
    await press(button(page, "Play now", "Jetzt spielen"))
    await expect(page.locator("#hand")).to_be_visible()


async def hand(page):
    return await page.locator("#hand [data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)")


async def select(page, cards):
    """Not while a draw is on its way, since that lets go of a single selected card."""
    await expect(page.locator('.piles [aria-busy="true"]')).to_have_count(0)
    for card in cards.split():
        await press(page.locator(f'#hand [data-card="{card}"][aria-pressed="false"]').first)


async def drag(page, source, target, corner=False):
    """With a finger, which Playwright's own drag does not offer; to the target's middle, or its top left corner."""
    touch = await page.context.new_cdp_session(page)
    boxes = [await page.locator(selector).bounding_box() for selector in (source, target)]
    start, end = ({"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2} for box in boxes)
    if corner:
        end = {"x": boxes[1]["x"] + 8, "y": boxes[1]["y"] + 8}
    # A finger that seems to lift at speed starts a fling, and Chromium spends the next tap on stopping that.
    for type, points, ago in (("touchStart", [start], 0.4), ("touchMove", [end], 0.2), ("touchEnd", [], 0)):
        await touch.send("Input.dispatchTouchEvent", {"type": type, "touchPoints": points, "timestamp": time() - ago})


def loneliest(cards):
    """The card with the fewest partners: a plain way to choose a discard."""

    def partners(card):
        near = RANKS[max(0, RANKS.find(card[0]) - 2) : RANKS.find(card[0]) + 3]
        return sum(other[0] == card[0] or (other[1] == card[1] and other[0] in near) for other in set(cards))

    return min(cards, key=lambda card: (card == "JK", partners(card)))


async def discard(page, card):
    """Selects the card, taps the pile, and says yes if the page asks."""
    await select(page, card)
    leaving = await page.locator('#hand .card[aria-pressed="true"]').get_attribute("data-key")
    await press(page.locator('#discard:is(button), #discard [data-depth="1"]').first)
    question = page.locator("dialog .dialog-actions button").last
    if await question.count():
        await question.press("Enter")
    await expect(page.locator(f'#hand .card[data-key="{leaving}"]')).to_have_count(0)


async def play_turn(page):
    """Draws and discards, and leaves the melding to the bots."""
    await press(page.locator("#stock"))
    await expect(page.locator("#hand [data-new]")).to_be_visible()
    await discard(page, loneliest(await hand(page)))


async def play_round(page, turns=None):
    """Plays until the result shows, or for so many turns. Run one for each person, with `asyncio.gather`."""
    while turns != 0:
        await expect(page.locator("#stock.target, .result").first).to_be_visible(timeout=60_000)
        if await page.locator(".result").count():
            return
        await play_turn(page)
        turns = turns and turns - 1
