"""The lobby: choosing a game and a face, and a table with a name, its members and play over days."""

import pytest
from playwright.async_api import expect

from tests.browser.around import change_game, confirm, dialog, from_menu, name_table, names, switch, tile
from tests.browser.player import button, choose_game, create_room, join_room, room_of, start
from tests.browser.scenes import GOING_OUT, OPENING, go_out, set_scene
from tests.browser.screens import HOME_NETWORK, PHONE, accessibility_faults, boxes
from tests.staging import let_time_pass, stage


async def test_every_game_is_offered_and_gin_for_three_explains_itself(visit, server, guests):
    anna = await visit(server.url, viewport={"width": 320, "height": 568})
    for way in ("Play now", "Create a room"):
        await expect(button(anna, way)).to_be_in_viewport(ratio=1)
    games = ["Rommé", "Classic Rummy", "Family Rommé", "Klopf-Rommé", "Gin Rummy", "500 Rum"]
    games += ["Contract Rummy", "Räuber-Rommé", "Tile Rummy"]
    await expect(anna.locator(".game-name")).to_have_text(games)
    await expect(anna.locator(".game-seats").nth(4)).to_have_text("2 players")
    await create_room(anna)
    await guests("Ben", room_of(anna))
    await guests("Cem", room_of(anna))
    await button(anna, "Change game").click()
    await tile(anna, "Gin Rummy").click()
    await expect(dialog(anna, "Gin Rummy seats 2")).to_contain_text("Anna, Ben, and Cem are at the table")
    await button(anna, "OK").press("Enter")
    await expect(tile(anna, "Rommé")).to_be_checked()
    await anna.keyboard.press("Escape")
    await expect(names(anna)).to_have_text(["Anna", "Ben", "Cem", "Free seat"])

    await button(anna, "Cem").press("Enter")
    await button(anna, "Free the seat").press("Enter")
    await expect(anna.locator(".ours .people")).to_contain_text("Cem")
    await change_game(anna, "Gin Rummy")
    await expect(names(anna)).to_have_text(["Anna", "Ben"])
    await expect(button(anna, "Add a seat")).to_have_count(0)
    await change_game(anna, "500 Rum")
    await expect(names(anna)).to_have_count(4)
    await start(anna)
    await button(anna, "Score sheet").click()
    await expect(dialog(anna)).to_contain_text("The match ends at 500 points. The highest score wins.")


async def test_a_face_is_picked_at_the_door_or_in_the_lobby_and_a_television_shows_the_qr_code(visit, server, guests):
    anna = await guests("Anna")
    await anna.ok("set_face", face=0)
    page = await visit(f"http://{HOME_NETWORK}:{server.port}/r/{anna.room}", viewport={"width": 1920, "height": 1080})
    await button(page, "Your face: ").click()
    faces = page.locator(".face-picker button")
    await expect(faces.first).to_be_disabled()
    await faces.nth(5).press("Enter")
    await button(page, "Just watch").press("Enter")
    await expect(page.locator(".baize .qr")).to_be_in_viewport(ratio=1)
    await button(page, "Join the table").press("Enter")
    await anna.sees(lambda view: view["seats"][1] and view["seats"][1]["face"] == 5)
    await from_menu(page, "Name and face")
    await faces.nth(7).press("Enter")
    await anna.sees(lambda view: view["seats"][1]["face"] == 7)
    assert await accessibility_faults(page) == []


async def test_a_named_table_greets_its_members_and_its_host_keeps_it_in_order(visit, server, guests):
    oma = await visit(server.url, **PHONE)
    link = await create_room(oma, "Oma")
    await name_table(oma, "Sonntagsrommé")
    room = room_of(oma)
    await expect(oma).to_have_title("Sonntagsrommé")
    await expect(oma.locator(".ours")).to_contain_text("kept for 30 days after the last visit")
    for name in ("Opa", "Opa vom Tablet"):
        await (await guests(name, room)).close()
    ben = await visit(link)
    await expect(ben.get_by_role("heading", level=1)).to_have_text("Sonntagsrommé")
    await join_room(ben)
    await expect(oma.locator(".footing")).to_contain_text("Opa and Opa vom Tablet are away, and will not be dealt in.")
    await expect(oma.locator(".footing button")).to_have_text(["Start with 2 bots", "Start without bots"])

    await button(oma, "Opa vom Tablet ").press("Enter")
    await button(oma, "Same person as…").press("Enter")
    await button(dialog(oma), "Opa").press("Enter")
    await confirm(oma, "Join the entries")
    await expect(names(ben)).to_have_text(["Oma", "Opa", "Free seat", "Ben"])

    await oma.goto(server.url)
    await expect(button(ben, "Start with 3 bots")).to_be_visible()
    await expect(oma.locator(".room-link")).to_be_visible()
    await oma.locator(".game-tile input").last.focus()
    assert (await boxes(oma, ".game-tile"))[-1]["bottom"] <= (await boxes(oma, ".ways"))[0]["top"]
    await oma.get_by_role("link", name="Sonntagsrommé").tap()
    await expect(oma.get_by_role("heading", name="Hello, Oma!")).to_be_visible()
    await button(oma, "Ben").press("Enter")
    await button(oma, "Make host").press("Enter")
    await confirm(oma, "Make host")
    await expect(oma.locator(".footing")).to_contain_text("Ben will start the match.")

    await button(ben, "Table settings").click()
    assert await accessibility_faults(ben) == []
    await button(ben, "Delete the table").press("Enter")
    await confirm(ben, "Delete the table")
    await expect(oma.get_by_text("This table no longer exists.")).to_be_visible()
    await expect(button(ben, "Play now")).to_be_visible()


async def test_in_play_over_days_ones_turn_comes_first_and_a_missed_result_is_shown(visit, server, redis, guests):
    anna = await visit(server.url)
    await choose_game(anna, "klopfen")
    await create_room(anna)
    await name_table(anna, "Slow")
    room = room_of(anna)
    ben = await guests("Ben", room)
    await switch(anna, "Play over days")
    await button(anna, "Table settings").click()
    await anna.get_by_label("Turn limit").select_option(label="3 days")
    await anna.keyboard.press("Escape")
    await expect(anna.locator(".game")).to_contain_text("A bot finishes a turn after 3 days.")
    await expect(anna.locator(".game")).to_contain_text("Nobody can claim a discard then")
    await change_game(anna, "Rommé")
    await start(anna)
    await set_scene(redis, anna, GOING_OUT | {"hands": ["KS KD", "5H 6H 7H", "2C 2D", "3H 3S"], "turn": 1})

    await anna.goto(server.url)
    await create_room(anna)
    await name_table(anna, "Later")
    await ben.act("meld", melds=[["5H", "6H", "7H"]])
    await ben.sees(lambda view: view["round"] == 2)
    await stage(redis, room, OPENING)
    await anna.goto(server.url)
    await expect(anna.locator(".room-link b")).to_have_text(["Slow", "Later"])
    await anna.get_by_role("link", name="Slow Your turn").click()
    await expect(dialog(anna, "While you were away")).to_contain_text("Round 1: Ben wins")


@pytest.mark.extended
async def test_in_play_over_days_the_deal_takes_no_result_from_someone_who_is_reading_it(visit, start_server, redis):
    anna = await visit(start_server("--bot-delay", "30").url)
    await create_room(anna)
    await switch(anna, "Play over days")
    await start(anna)
    await set_scene(redis, anna, GOING_OUT)
    await go_out(anna)
    await let_time_pass(redis, room_of(anna), 300)
    await expect(dialog(anna, "The last result")).to_contain_text("Round 1: You win!")


async def test_a_proxy_that_lets_no_socket_through_is_named(visit, server):
    page = await visit("about:blank")
    await page.add_init_script(
        "WebSocket = class extends WebSocket { constructor(url, offer) { super(`${url}-not-upgraded`, offer) } }"
    )
    await page.goto(server.url)
    await expect(page.locator(".banner")).to_contain_text("a proxy or this network blocks WebSockets")
