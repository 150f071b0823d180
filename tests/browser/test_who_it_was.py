"""Results, the sheet, the log, the chat and the host's controls are about people, not seat numbers."""

import base64
import json
from pathlib import Path

import pytest
from playwright.async_api import expect

from tests.browser.around import confirm, dialog, from_menu, names
from tests.browser.player import button, create_room, room_of, start
from tests.browser.scenes import OPENING, set_scene
from tests.browser.screens import PHONE
from tests.processes import Redis
from tests.staging import stage

pytestmark = pytest.mark.extended

BEN_GOES_OUT = {"hands": ["KS KD 4C JK", "5H 6H 7H", "2C 2D 9S", "3H 3S"], "opened": [0, 1], "turn": 1}


async def anna_and_ben(visit, server, guests, **device):
    """Anna is the host, on the page."""
    anna = await visit(server.url, **device)
    await create_room(anna)
    ben = await guests("Ben", room_of(anna))
    await start(anna)
    return anna, ben


async def act(client, type, **action):
    await client.request("sheet")  # Its answer comes after the view of a staged position.
    await client.act(type, **action)


async def test_a_winner_who_leaves_is_still_the_winner_and_an_open_sheet_follows(visit, server, redis, guests):
    anna, ben = await anna_and_ben(visit, server, guests, viewport={"width": 320, "height": 568})
    await ben.ok("rename", name="Benedikt von der Vogelw.")
    await set_scene(redis, anna, BEN_GOES_OUT | {"scores": [150, 0, 10, 20]})
    await button(anna, "Score sheet").click()
    await expect(anna.locator(".sheet tfoot td")).to_have_text(["150", "0", "10", "20"])
    await act(ben, "meld", melds=[["5H", "6H", "7H"]])
    await expect(anna.locator(".sheet tbody td")).to_have_text(["88", "★★", "26", "12"])
    await expect(anna.locator("#voice")).to_contain_text("Benedikt von der Vogelw. wins the match.")
    await ben.ok("leave")
    await expect(anna.locator("#voice")).to_contain_text("left.")
    await expect(anna.locator(".sheet .names")).to_have_count(1)
    await expect(anna.locator(".sheet .names")).to_contain_text("Benedikt")
    await anna.keyboard.press("Escape")
    await expect(anna.get_by_role("heading", name="Benedikt von der Vogelw. wins the match")).to_be_visible()
    await expect(anna.locator(".scores .who").first).to_have_text("1. Benedikt von der Vogelw.")
    assert await anna.locator(".place").first.evaluate("place => place.offsetHeight") < 30


async def test_whoever_returns_is_told_of_the_match_that_their_stand_in_won(visit, server, redis, guests):
    anna = await guests("Anna")
    ben = await visit(f"{server.url}/r/{anna.room}")
    await ben.get_by_label("Your name").fill("Ben")
    await ben.keyboard.press("Enter")
    await anna.sees(lambda view: view["seats"][1])
    await anna.ok("start")
    await set_scene(redis, ben, OPENING)
    await ben.goto("about:blank")
    await anna.sees(lambda view: not view["seats"][1]["connected"])
    await stage(redis, anna.room, BEN_GOES_OUT | {"scores": [150, 0, 10, 20]})
    await anna.ok("stand_in", seat=1)
    await anna.sees(lambda view: view["status"] == "match_over")
    await anna.ok("rematch", lobby=True)
    await anna.ok("arrange", order=[1, 0, 2, 3])
    await anna.ok("configure", rules="gin", seats=2)
    await ben.goto(f"{server.url}/r/{anna.room}")
    report = dialog(ben, "While you were away")
    await expect(report).to_contain_text("You win the match!")
    await expect(report).to_contain_text("Penalties are doubled.")
    await expect(report.locator(".scores .own .who")).to_have_text("1. You")
    await expect(report.locator(".scores .own b")).to_have_text("0")


async def test_a_removal_that_is_confirmed_too_late_hits_nobody_else(visit, server, guests):
    anna = await visit(server.url)
    await create_room(anna)
    xaver = await guests("Xaver", room_of(anna))
    await button(anna, "Xaver").click()
    await button(anna, "Remove").press("Enter")
    await xaver.ok("leave")
    await guests("Yvonne", room_of(anna))
    await expect(names(anna).nth(1)).to_have_text("Yvonne")
    await confirm(anna, "Remove")
    await expect(anna.get_by_role("alert")).to_contain_text("no longer there")
    await expect(names(anna).nth(1)).to_have_text("Yvonne")


async def test_the_log_tells_each_move_and_each_undo_and_who_is_waited_for(visit, server, redis, guests):
    anna, ben = await anna_and_ben(visit, server, guests)
    position = {"hands": ["KS KD", "5H 6H 7H 8D 8D 2C", "2D 9S", "3H 3S"], "melds": ["5D 6D 7D", "8C 8S 8H"]}
    await set_scene(redis, anna, position | {"opened": [0, 1], "turn": 1})
    for _ in range(2):
        await act(ben, "meld", melds=[["5H", "6H", "7H"]])
        await ben.act("undo")
    for meld in (0, 1):
        await ben.act("lay_off", meld=meld, card="8D")
    undone = "laid down 5♥ 6♥ 7♥ (taken back)"
    await expect(anna.locator(".log li").last).to_contain_text(f"{undone}, {undone}, laid off 8♦, laid off 8♦")
    await ben.close()
    await button(anna, "Wait longer").click()
    await expect(anna.locator(".log li").last).to_have_text("The table waits for Ben.")

    await from_menu(anna, "Table settings")
    await button(anna, "End the match").press("Enter")
    await confirm(anna, "End the match")
    await expect(anna.locator(".welcome")).to_contain_text("Anna ended the match early.")


async def test_old_chat_survives_a_reload_in_the_right_order_and_is_readable_on_a_phone(visit, server, guests):
    anna, ben = await anna_and_ben(visit, server, guests, **PHONE)
    await ben.ok("rename", name="שרה")
    await ben.ok("chat", text="שלום 1!")
    watcher = await guests("Anna", room_of(anna), "watch")
    await watcher.ok("chat", text="Play the joker")
    for number in range(210):
        await ben.request("rename", name=f"Ben {number}")
    await expect(button(anna, "Ben 209, ")).to_be_visible()
    await anna.reload()
    await button(anna, "Chat").tap()
    await expect(anna.locator(".talk li")).to_have_text(["שרה: שלום 1!", "Anna 2 (watching): Play the joker"])
    who, said = [await part.bounding_box() for part in await anna.locator(".talk li").first.locator("bdi").all()]
    assert who["x"] + who["width"] < said["x"]
    assert (await anna.locator(".talk").bounding_box())["height"] >= 60


async def test_a_tie_at_the_limit_is_explained_and_the_totals_count_up(visit, server, redis, guests):
    anna, ben = await anna_and_ben(visit, server, guests, reduced_motion="no-preference")
    await set_scene(redis, anna, BEN_GOES_OUT | {"scores": [150, 26, 0, 20]})
    await anna.evaluate("""() => {
        window.totals = new Set();
        const note = () => totals.add(document.querySelector(".scores .own b")?.textContent);
        new MutationObserver(note).observe(document.body, {subtree: true, childList: true});
    }""")
    await act(ben, "meld", melds=[["5H", "6H", "7H"]])
    await expect(anna.locator(".limit")).to_contain_text("The limit is reached, but the lead is shared: Ben and Pixel.")
    await expect(anna.locator(".scores .own b")).to_have_text("238")
    assert "150" in await anna.evaluate("[...totals]")
    await expect(anna.locator(".footing button")).to_have_text(["Next round"])


async def test_a_room_in_format_1_tells_its_results_chat_and_sheet(visit, start_server, tmp_path):
    fixture = json.loads((Path(__file__).parents[1] / "server/fixtures/room-1.json").read_text())
    seats = json.dumps([{"room": fixture["code"], "token": fixture["token"], "seen": 1}])
    end = next(event for event in fixture["history"] if event["type"] == "round_over")
    chat = next(event for event in fixture["history"] if event["type"] == "chat")
    with Redis(tmp_path) as store:
        store.client.set(fixture["room_key"], base64.b64decode(fixture["room"]))
        store.client.rpush(fixture["log_key"], *map(base64.b64decode, fixture["log"]))
        server = start_server(store=store)
        saved = {"origins": [{"origin": server.url, "localStorage": [{"name": "rummy/1/seats", "value": seats}]}]}
        page = await visit(f"{server.url}/r/{fixture['code']}", storage_state=saved)
        await button(page, "Chat", "Chat, ").click()
        await expect(page.locator(".talk li").first).to_have_text(f"{chat['name']}: {chat['text']}")
        await button(page, "Score sheet").click()
        await expect(page.locator(".sheet .names bdi")).to_have_text(["You", "Robo", "Pixel"])
        await expect(page.locator(".sheet tfoot td")).to_have_text([str(score) for score in end["scores"]])
