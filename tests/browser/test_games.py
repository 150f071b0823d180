"""People play Gin, Klopf-Rommé and 500 Rum through the page."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.deals import seed_next_deal
from tests.browser.line import Line
from tests.browser.player import (
    button,
    choose_game,
    create_room,
    discard,
    hand,
    join_room,
    play_now,
    press,
    select,
    start,
)
from tests.browser.scenes import set_scene
from tests.browser.screens import PHONE, accessibility_faults

VALUES = "A23456789TJQK"


def prompt(page):
    return page.locator("#prompt")


async def play_gin_hand(page):
    """Passes the offer, draws from the stock, throws the highest card outside a meld, and knocks when it may."""
    knock = page.locator('.actions [data-key="knock"]')
    while True:
        await expect(page.locator(".pile.target, #discard .target, .result").first).to_be_visible(timeout=60_000)
        if await page.locator(".result").count():
            return
        if await button(page, "Pass", "Passen").count():
            await page.keyboard.press("x")
            await expect(button(page, "Pass", "Passen")).to_have_count(0)
            continue
        await press(page.locator("#stock"))
        await expect(page.locator("#hand [data-new]")).to_be_visible()
        if await knock.is_enabled():
            await press(knock)
            await expect(page.locator(".result")).to_be_visible()
            return
        loose = await page.locator("#hand .card:not(.melded)").evaluate_all("all => all.map(c => c.dataset.card)")
        await discard(page, max(loose, key=lambda card: (VALUES.index(card[0]), card)))


async def test_two_people_play_a_match_of_gin(visit, server, redis):
    anna = await visit(server.url)
    await choose_game(anna, "gin")
    opa = await visit(await create_room(anna, "Anna"), **PHONE, locale="de-DE")
    await join_room(opa, "Opa")
    await seed_next_deal(redis, [anna, opa], seed=25)
    await start(anna)
    await asyncio.gather(play_gin_hand(anna), play_gin_hand(opa))
    await expect(anna.locator("#voice")).to_contain_text(re.compile("passed.*knocked, discarding"))
    await press(button(anna, "Next round"))
    await press(button(opa, "Nächste Runde"))
    await expect(anna.locator("#hand")).to_be_visible()

    hands = ["AS 2S 3S 7H 7D 7C 9C TC 4D KH", "KS KD QH QC JH 9S 8D 5C 2H 3D"]
    await set_scene(redis, anna, {"hands": hands, "discard": "JC", "stock": "8C", "phase": "offer", "scores": [40, 0]})
    await expect(prompt(opa)).to_have_text("Anna darf B♣ nehmen oder passen.")
    await expect(anna.locator("#hand .group")).to_have_text(["Meld", "Meld"])
    await expect(button(anna, "Knock Deadwood 33")).to_be_disabled()
    await anna.keyboard.press("d")
    await expect(prompt(anna)).to_have_text("First take the turned-up card, or pass.")
    await anna.keyboard.press("p")
    await expect(button(anna, "Knock Deadwood 4")).to_be_enabled()
    await expect(prompt(anna)).to_contain_text("Without K♥ you have 4 deadwood")
    await select(anna, "7H")
    await anna.keyboard.press("k")
    await expect(prompt(anna)).to_have_text("That leaves 28 deadwood. To knock you need 10 or less.")
    assert await accessibility_faults(anna) == []

    hands[0] = "AS 2S 3S 7H 7D 7C 9C TC JC KH"
    await set_scene(redis, anna, {"hands": hands, "discard": "4H", "stock": "8C", "phase": "draw", "scores": [40, 0]})
    await anna.keyboard.press("Escape")
    await anna.keyboard.press("d")
    await press(button(anna, "Gin Deadwood 0"))
    await expect(anna.get_by_role("heading", name="You win the match!")).to_be_visible()
    await expect(opa.get_by_role("heading", name="Anna gewinnt die Partie")).to_be_visible()
    await expect(opa.locator(".result")).to_contain_text(str(40 + 77 + 25))


async def test_three_people_play_a_round_with_claims(visit, server, redis):
    anna = await visit(server.url)
    await choose_game(anna, "klopfen")
    link = await create_room(anna, "Anna")
    ben, line = await visit("about:blank", **PHONE), Line()
    await ben.route_web_socket("**/ws", line)
    await ben.goto(link)
    await join_room(ben, "Ben")
    cleo = await visit(link, **PHONE, locale="de-DE")
    await join_room(cleo, "Cleo")
    await press(button(anna, "Start without bots"))
    await expect(anna.locator("#hand")).to_be_visible()
    hands = ["9S 2C 4H 8H", "3C 6H TD", "9C 9D KH QH"]
    await set_scene(redis, anna, {"hands": hands, "stock": "5D JH 2D 7S AD 4S KC 5S", "opened": [0, 1, 2]})

    # Cleo asks before Ben has drawn, so her claim waits for him.
    await discard(anna, "9S")
    await expect(cleo.locator("#discard")).to_contain_text("Klopfen · noch 3×")
    await press(cleo.locator("#discard"))
    await expect(prompt(cleo)).to_have_text("Du hast für 9♠ geklopft. Zuerst zieht Ben.")
    await expect(prompt(ben)).to_contain_text("Cleo asks for 9♠")
    assert await accessibility_faults(cleo) == []
    await press(ben.locator("#stock"))
    await expect(prompt(cleo)).to_contain_text("9♠ gehört dir, dazu eine Strafkarte. Du darfst noch 2× klopfen.")
    await expect(cleo.locator("#voice")).to_contain_text("Neu auf deiner Hand: Pik 9, Herz Bube")
    await expect(cleo.locator("#hand [data-new]")).to_have_count(2)
    await expect(anna.locator("#voice")).to_contain_text("got 9 of spades and a penalty card")

    # Anna's claim lapses, since Cleo takes the card.
    await discard(ben, "TD")
    await expect(anna.locator("#discard")).to_contain_text("May I? · 3 left")
    await anna.keyboard.press("k")
    await expect(prompt(cleo)).to_contain_text("Anna klopft für 10♦")
    await press(cleo.locator("#discard"))
    await expect(prompt(anna)).to_have_text("Cleo was on turn, and took 10♦. Asking cost you nothing.")

    # Ben's is held up on its way until Anna has taken the card.
    await discard(cleo, "9C")
    await expect(ben.locator("#discard.target")).to_be_visible()
    line.hold()
    await press(ben.locator("#discard"))
    await anna.keyboard.press("p")
    await expect(anna.locator("#hand [data-new]")).to_be_visible()
    line.release()
    await expect(prompt(ben)).to_have_text("Just too late for that card. Asking cost you nothing.")
    assert len(await hand(ben)) == 3

    # After the draw a claim wins at once, in the middle of another's turn.
    await discard(anna, "2C")
    await press(ben.locator("#stock"))
    await select(ben, "6H")
    await press(cleo.locator("#discard"))
    await expect(cleo.locator('#hand [data-card="2C"]')).to_be_visible()
    await press(ben.locator("#discard"))
    await press(cleo.locator("#stock.target"))
    await expect(cleo.locator('#hand [data-card="AD"]')).to_be_visible()
    assert sorted(await hand(cleo)) == ["2C", "7S", "9D", "9S", "AD", "JH", "KH", "QH", "TD"]

    await set_scene(redis, cleo, {"hands": [*hands[:2], "JH QH KH 2C"], "turn": 2, "opened": [0, 1, 2]})
    await select(cleo, "JH QH KH")
    await press(button(cleo, "Auslegen"))
    await expect(cleo.locator("#hand .card")).to_have_count(1)
    await discard(cleo, "2C")
    await expect(ben.get_by_role("heading", name="Cleo wins the round")).to_be_visible()


async def test_with_an_extra_card_the_first_player_starts_without_drawing(visit, server, redis):
    page = await visit(f"{server.url}/#rules=romme&first_turn=extra_card")
    await create_room(page)
    await seed_next_deal(redis, [page], seed=0)
    await start(page)
    assert len(await hand(page)) == 14
    await expect(prompt(page)).to_contain_text("You start with an extra card, so you do not draw")
    await discard(page, (await hand(page))[0])
    await expect(page.locator("#stock.target")).to_be_visible()


async def test_a_round_of_500_rum_with_a_deep_draw(visit, server, redis):
    page = await visit(server.url, **PHONE)
    await choose_game(page, "rum500")
    await play_now(page)
    hands = ["7H 8H QS QD", "2C 5D KC", "3C 6S TD", "4D 2H AC"]
    await set_scene(redis, page, {"hands": hands, "discard": "QC 3S 9H JD", "phase": "draw"})

    def card(depth):
        return page.locator(f'#discard [data-depth="{depth}"]')

    async def touch(depth):
        await card(depth).tap(position={"x": 8, "y": 20})

    await touch(4)
    await expect(prompt(page)).to_have_text("J♦ comes with the 3 cards on top of it, but you could not lay it.")
    await press(button(page, "Take 4 cards"))
    await expect(page.get_by_role("dialog")).to_contain_text("You would have to lay J♦ in this turn, and cannot.")
    await button(page, "Leave them").press("Enter")
    assert len(await hand(page)) == 4

    await expect(page.locator("#discard .marked")).to_have_count(2)
    await touch(3)
    await expect(page.locator("#discard .coming")).to_have_count(3)
    await expect(prompt(page)).to_contain_text("You can lay it at once")
    assert await accessibility_faults(page) == []
    await card(3).press("Enter")
    await expect(prompt(page)).to_have_text("Lay the 9♥ that you took, or tap “Undo”.")
    await expect(page.locator("#voice")).to_contain_text("took 9 of hearts with 2 cards on top")
    await expect(page.locator("#hand .owed")).to_have_accessible_name("9 of hearts, must be laid, just drawn")
    await expect(page.locator("#hand .owed .fresh")).to_have_text("lay it")
    await press(button(page, "Undo"))
    await expect(page.locator("#hand .owed")).to_have_count(0)
    await expect(page.locator("#discard [data-depth]")).to_have_count(4)
    for key in "tttp":
        await page.keyboard.press(key)
    await select(page, "7H 8H 9H QS QD QC")
    await press(button(page, "Lay down"))
    await expect(page.locator("[data-meld]")).to_have_count(2)
    await discard(page, "3S")
    await expect(page.get_by_role("heading", name="You go out!")).to_be_visible()
    await expect(page.locator(".result")).to_contain_text("+54")

    await press(button(page, "Next round"))
    await expect(page.locator("#hand")).to_be_visible()
    await set_scene(redis, page, {"hands": hands, "discard": "QC", "rest": "discard", "phase": "draw"})
    await expect(prompt(page)).to_contain_text("The stock is empty.")
    await press(button(page, "Pass"))
    await expect(page.locator(".result")).to_be_visible()
