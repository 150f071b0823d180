"""Inviting, the host's controls, latecomers, moving a seat, chat and the rematch."""

import re

import pytest_asyncio
from playwright.async_api import expect

from tests.browser.around import change_game, from_menu, names
from tests.browser.modules import in_page
from tests.browser.player import button, create_room, hand, join_room, room_of, select, start
from tests.browser.scenes import GOING_OUT, OPENING, go_out, set_scene
from tests.browser.screens import HOME_NETWORK, PHONE, boxes, overlap
from tests.sockets import Client
from tests.staging import let_time_pass


@pytest_asyncio.fixture(loop_scope="session")
async def lobby(visit, server):
    anna = await visit(server.url)
    ben = await visit(await create_room(anna, "Anna"), **PHONE)
    await join_room(ben, "Ben")
    return anna, ben


@pytest_asyncio.fixture(loop_scope="session")
async def table(lobby, redis):
    anna, ben = lobby
    await start(anna)
    await set_scene(redis, anna, OPENING)
    await expect(ben.locator("#hand [data-card]")).to_have_count(7)
    return anna, ben


async def ask_for_a_seat(visit, link, name):
    page = await visit(link)
    await page.get_by_label("Your name").fill(name)
    await button(page, "Ask for a seat").click()
    return page


async def test_an_invitation_is_copied_shared_or_scanned_also_over_plain_http(visit, server):
    page = await visit(f"http://{HOME_NETWORK}:{server.port}")
    await page.evaluate("() => { navigator.share = async shared => { window.shared = shared } }")
    link = await create_room(page)
    assert link == f"http://{HOME_NETWORK}:{server.port}/r/{room_of(page)}"
    await expect(page.get_by_text("this computer only")).to_have_count(0)
    await button(page, "Share").click()
    assert await page.evaluate("shared.url") == link

    await button(page, "QR code").click()
    drawn = await page.locator("dialog .qr path").get_attribute("d")
    client = await Client.open(server)
    rows = (await client.ok("qr", text=link))["rows"]
    await client.close()
    dots = [(str(x), str(y)) for y, row in enumerate(rows) for x, dot in enumerate(row) if dot == "1"]
    assert re.findall(r"M(\d+) (\d+)", drawn) == dots

    await button(page.get_by_role("dialog"), "Copy link").click()
    await page.keyboard.press("Escape")
    await button(page, "Chat").click()
    await page.get_by_label("Message").press("ControlOrMeta+v")
    await expect(page.get_by_label("Message")).to_have_value(link)


async def test_a_code_works_as_typed_and_a_name_shows_as_typed(visit, server):
    anna, zoe = await visit(server.url), await visit(server.url)
    await create_room(anna)
    await expect(button(anna, "Invite at home")).to_be_visible()
    await zoe.get_by_label("Your name").fill("<b>Zoë</b> 🃏")
    await zoe.get_by_label("Room code or link").fill("nonsense")
    await button(zoe, "Join").click()
    await expect(zoe.get_by_role("alert")).to_contain_text("There is no room with this code")
    await zoe.get_by_label("Room code or link").fill(" ".join(room_of(anna).lower()))
    await zoe.keyboard.press("Enter")
    await expect(names(anna).nth(1)).to_have_text("<b>Zoë</b> 🃏")
    await expect(zoe).to_have_url(anna.url)


async def test_a_name_can_be_changed_in_the_lobby_and_in_play(lobby):
    anna, ben = lobby
    await button(ben, "Ben ").tap()
    await button(ben, "Change name").press("Enter")
    await ben.get_by_label("Your name").fill("Opa")
    await ben.keyboard.press("Enter")
    await expect(names(anna).nth(1)).to_have_text("Opa")
    await start(anna)
    await from_menu(anna, "Name and face")
    await button(anna, "Change name").press("Enter")
    await anna.get_by_label("Your name").fill("Anni")
    await anna.keyboard.press("Enter")
    await expect(button(ben, "Anni, ")).to_be_visible()


async def test_the_host_arranges_the_table(lobby):
    anna, ben = lobby
    await expect(button(ben, "Change game")).to_have_count(0)
    await button(anna, "Ben").click()
    await button(anna, "Swap with Anna").click()
    await expect(names(ben)).to_have_text(["Ben", "Anna", "Free seat", "Free seat"])
    await button(anna, "Free seat").first.click()
    await button(anna, "Bot: Expert").click()
    await expect(ben.locator(".places")).to_contain_text("Bot: Expert")
    await button(anna, "Add a seat").click()
    await expect(names(ben)).to_have_count(5)
    await button(anna, "Remove a seat").click()
    await expect(names(ben)).to_have_count(4)
    await change_game(anna, "Classic Rummy")
    await expect(ben.get_by_role("heading", level=1)).to_contain_text("Classic Rummy")
    await button(anna, "Table settings").click()
    await anna.get_by_label("Bots’ pace").select_option(label="Slow")
    await expect(anna.get_by_label("Turn limit")).to_have_value("0")
    await anna.get_by_label("Turn limit").select_option("60")
    await anna.keyboard.press("Escape")
    await expect(button(anna, "Start with 1 more bot")).to_be_visible()
    await button(anna, "Start with no more bots").click()
    await expect(ben.locator("[data-seat]")).to_have_count(3)
    await expect(ben.get_by_role("timer")).to_be_visible()
    await anna.locator('[data-seat="2"]').click()
    await anna.get_by_label("Level").select_option(label="Easy")
    await anna.keyboard.press("Escape")
    await from_menu(anna, "Table settings")
    await expect(anna.get_by_label("Bots’ pace")).to_have_value("slow")
    await ben.locator('[data-seat="2"]').tap()
    await expect(ben.get_by_role("dialog")).to_contain_text("Bot: Easy")


async def test_the_host_lets_a_bot_stand_in_and_removes_someone(table):
    anna, ben = table
    await button(anna, "Ben, ").click()
    await button(anna, "Let a bot stand in").click()
    await button(ben, "I’m back").tap()
    await expect(anna.locator(".log")).to_contain_text("Ben is back.")
    await button(anna, "Ben, ").click()
    await button(anna, "Remove").click()
    await button(anna.get_by_role("dialog", name="Remove"), "Remove").click()
    await expect(ben.get_by_text("You were removed from this table.")).to_be_visible()
    await ben.reload()
    await expect(ben.get_by_text("You were removed from this table.")).to_be_visible()


async def test_a_latecomer_gets_a_new_seat_in_a_full_lobby(visit, lobby):
    anna, _ = lobby
    for seats in (3, 2):
        await button(anna, "Remove a seat").press("Enter")
        await expect(names(anna)).to_have_count(seats)
    cem = await ask_for_a_seat(visit, anna.url, "Cem")
    await button(anna, "Let in").click()
    await expect(names(cem)).to_have_text(["Anna", "Ben", "Cem"])
    await expect(cem.locator(".footing")).to_contain_text("You are in.")


async def test_a_latecomer_is_promised_a_bots_seat_and_never_sees_its_hand(visit, table):
    anna, _ = table
    cem = await ask_for_a_seat(visit, anna.url, "Cem")
    await button(anna, "Decline").click()
    await expect(cem.locator("#prompt")).to_contain_text("no seat for you just now")
    await cem.reload()
    await expect(cem.locator(".meld")).to_have_count(4)
    await expect(cem.locator("[data-card]:not(.meld *, .pile *)")).to_have_count(0)
    await button(cem, "Ask for a seat").click()
    await button(anna, "Let in").click()
    await button(anna, "In place of the bot Pixel").click()
    await expect(cem.locator(".watcher")).to_have_text("You play from the next deal.")
    await cem.reload()
    await expect(cem.locator(".watcher")).to_have_text("You play from the next deal.")
    await expect(cem.locator("#hand")).to_have_count(0)


async def test_a_seat_moves_to_another_device_by_a_link_that_works_once(visit, table):
    _, ben = table
    held = await hand(ben)
    await button(ben, "Menu").tap()
    await button(ben, "My personal link").tap()
    await button(ben, "Move to another device").tap()
    link = await ben.get_by_role("dialog", name="Move to another device").get_by_label("Link", exact=True).input_value()
    assert re.fullmatch(rf"{ben.url}#move=\w{{8}}", link)
    tablet = await visit(link)
    await expect(button(tablet, "Play on this device")).to_be_visible()
    await expect(ben.locator("#hand")).to_be_visible()
    await button(tablet, "Play on this device").press("Enter")
    await expect(tablet.locator("#hand")).to_be_visible()
    assert await hand(tablet) == held and "#" not in tablet.url
    await expect(ben.get_by_role("alert")).to_contain_text("moved to another device")
    await tablet.goto("about:blank")
    await tablet.goto(link)
    await expect(tablet.locator("#hand")).to_be_visible()
    await expect(tablet.locator("dialog, .prompt.warning")).to_have_count(0)
    late = await visit(link)
    await button(late, "Play on this device").press("Enter")
    await expect(late.get_by_role("alert")).to_contain_text("wrong, used or expired")


async def test_a_second_tab_takes_the_seat_and_the_first_offers_to_play_here(table):
    anna, _ = table
    tab = await anna.context.new_page()
    await tab.goto(anna.url.split("/r/")[0])
    await tab.get_by_role("link", name=re.compile("Your turn.*Round 1.*You, Ben")).click()
    await expect(tab.locator("#hand")).to_be_visible()
    await button(anna, "Play here").click()
    await expect(anna.locator("#hand")).to_be_visible()
    await expect(button(tab, "Play here")).to_be_visible()


async def test_chat_and_reactions_arrive_as_text(table):
    anna, ben = table
    await button(anna, "Chat").click()
    await anna.get_by_label("Message").fill("<i>Hi</i> " + "x" * 400)
    await anna.keyboard.press("Enter")
    await button(anna, "Bravo").click()
    await expect(ben.locator("#voice")).to_contain_text("Anna: 👏 Bravo")
    await button(ben, "Chat, 1 unread").tap()
    await expect(ben.locator(".talk li").first).to_have_text("Anna: <i>Hi</i> " + "x" * 290)
    for page in table:
        (chat,) = await boxes(page, ".chat")
        assert not any(overlap(chat, card) for card in await boxes(page, "#hand .card, .pile .card"))
    await anna.keyboard.press("Escape")
    await button(ben, "Close").tap()
    for page in table:
        await expect(page.locator(".chat")).to_have_count(0)


async def test_someone_who_returns_sees_their_stand_ins_moves_and_the_missed_result(table, redis):
    anna, ben = table
    link = ben.url
    await ben.goto("about:blank")
    await set_scene(redis, anna, GOING_OUT | {"turn": 1, "phase": "draw", "stock": "8S"})
    await expect(anna.locator(".notice")).to_contain_text("Ben is away")
    await button(anna, "Wait longer").click()
    await expect(anna.locator(".notice")).to_contain_text(re.compile(r"in (29\d|300)\ss"))
    await let_time_pass(redis, room_of(anna), 300)
    await expect(anna.locator("#stock.target")).to_be_visible()
    await set_scene(redis, anna, GOING_OUT)
    await go_out(anna)
    await expect(anna.locator(".scores")).to_contain_text("+88 44 × 2")
    await button(anna, "Next round").click()
    await expect(anna.locator("#hand")).to_be_visible()
    await ben.goto(link)
    report = ben.get_by_role("dialog", name="While you were away")
    await expect(report).to_contain_text("Round 1: Anna wins")
    await expect(report).to_contain_text("Your stand-in: ")
    await button(ben, "Continue").tap()
    await button(ben, "Score sheet").tap()
    await expect(ben.locator(".sheet tbody td")).to_have_text(["★★", "88", "26", "180"])
    await expect(ben.get_by_role("dialog")).to_contain_text("★★ rummy: the others paid double")


async def test_between_rounds_the_page_names_who_is_awaited(table, redis):
    anna, ben = table
    await set_scene(redis, anna, GOING_OUT)
    await go_out(anna)
    await button(anna, "Next round").click()
    await expect(button(anna, "You are ready")).to_be_disabled()
    await expect(anna.locator(".footing")).to_contain_text("Waiting for Ben.")
    await button(ben, "Next round").tap()
    await expect(anna.get_by_role("heading", level=1)).to_contain_text("Round 2")


async def test_a_rematch_takes_one_tap(table, redis):
    anna, ben = table
    await set_scene(redis, anna, GOING_OUT | {"scores": [0, 150, 0, 0]})
    await go_out(anna)
    await expect(ben.get_by_role("heading", name="Anna wins the match")).to_be_visible()
    await button(ben, "Rematch").tap()
    await expect(anna.locator(".footing")).to_contain_text("Up for a rematch: Ben")
    await button(anna, "Rematch").click()
    await expect(ben.locator("#hand")).to_be_visible()
    await expect(ben.get_by_role("heading", level=1)).to_have_text("Rommé Round 1")


async def test_cards_are_counted_while_waiting_and_leaving_gives_the_seat_to_a_bot(table, redis):
    anna, ben = table
    await set_scene(redis, anna, OPENING | {"turn": 1})
    await select(anna, "7H 8H 9H")
    await expect(button(anna, "Lay down 24 / 40")).to_be_disabled()
    await button(ben, "Menu").tap()
    await button(ben, "Leave the table").tap()
    await button(ben.get_by_role("dialog", name="Leave the table"), "Leave the table").tap()
    await expect(button(ben, "Play now")).to_be_visible()
    await expect(anna.locator("#voice")).to_contain_text("Ben left.")


async def test_creating_a_room_asks_for_the_password_and_a_guest_needs_none(visit, start_server):
    server = start_server("--create-password", "sesame", "--public-url", "https://cards.example/")
    page = await visit(server.url)
    for password in ("wrong", "sesame"):
        await button(page, "Create a room").press("Enter")
        await page.get_by_label("Password", exact=True).fill(password)
        await page.keyboard.press("Enter")
        await expect(page.get_by_role("alert")).to_have_text("That is not the password." if password == "wrong" else "")
    await expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile(r"^https://cards.example/r/\w{6}$"))
    await join_room(await visit(page.url))


async def test_chat_shows_at_the_speakers_chair_in_the_lobby(lobby):
    anna, ben = lobby
    await button(anna, "Chat").click()
    await anna.locator(".say input").fill("Is everybody here, or are we waiting for Oma?")
    await anna.keyboard.press("Enter")
    bubble = ben.locator(".places li").filter(has_text="Anna").locator(".bubble")
    await expect(bubble).to_contain_text("waiting for Oma")
    await expect(bubble).to_be_in_viewport(ratio=0.99)


async def test_a_nameless_watcher_is_asked_for_a_name_before_the_host_is_asked_for_a_seat(table, visit):
    anna, _ = table
    late = await visit(anna.url)
    await button(late, "Just watch").click()
    await button(late.locator(".watcher"), "Ask for a seat").click()  # the door has one too
    await late.get_by_role("dialog").get_by_label("Your name").fill("Cem")
    await late.keyboard.press("Enter")
    await expect(anna.locator(".notice")).to_contain_text("Cem")


async def test_a_question_closes_when_the_time_is_up_and_the_player_is_told(table, redis):
    anna, _ = table
    await in_page(anna, "() => rummy.socket.request('configure', {turn_limit: 60})")
    await anna.locator("#stock").click()
    await expect(anna.locator("#hand [data-new]")).to_be_visible()
    await select(anna, "JK")
    await anna.locator("#discard").click()
    await expect(anna.get_by_role("dialog")).to_be_visible()
    await let_time_pass(redis, room_of(anna), 60)
    await expect(anna.locator("#prompt")).to_contain_text("Your time is up")
    await expect(anna.get_by_role("dialog")).to_have_count(0)
