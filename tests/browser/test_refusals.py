"""What the page says of rare trouble: a room that is full of talk or damaged, a full store."""

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from rummy_server.rate_limits import Limits
from tests.browser.around import confirm, dialog, from_menu
from tests.browser.player import button, create_room, press, room_of, start
from tests.browser.scenes import OPENING, set_scene
from tests.browser.screens import PHONE
from tests.processes import Redis
from tests.sockets import Client
from tests.staging import rewrite

FULL = Limits.room_bytes


async def test_a_full_chat_and_an_overlong_match_are_explained(visit, server, redis, guests):
    page = await visit(server.url, **PHONE | {"viewport": {"width": 360, "height": 480}})
    await create_room(page)
    room = room_of(page)
    await guests("Ben", room)

    await start(page)
    await set_scene(redis, page, OPENING)
    await rewrite(redis, room, lambda room: replace(room, log_bytes=FULL, talk_bytes=FULL))
    await press(button(page, "Chat"))
    await page.get_by_label("Message").fill("Hello")
    await page.keyboard.press("Enter")
    await expect(page.locator(".prompt")).to_contain_text("The chat is full until the next match.")
    await expect(page.get_by_label("Message")).to_have_value("Hello")
    await page.keyboard.press("Escape")

    await rewrite(redis, room, lambda room: replace(room, talk_bytes=0))
    await press(page.locator("#stock"))
    await expect(page.locator(".prompt")).to_contain_text("The host can end it under Menu, Table settings.")
    await from_menu(page, "Table settings")
    await press(page.get_by_label("Closed to newcomers"))
    refusal = dialog(page, "Table settings").get_by_role("alert")
    await expect(refusal).to_be_in_viewport(ratio=0.9)
    await press(button(page, "End the match"))
    await confirm(page, "End the match")
    await expect(page.locator(".lobby")).to_be_visible()


@pytest.mark.extended
async def test_a_full_store_and_a_damaged_room_are_named(visit, start_server, tmp_path):
    with Redis(tmp_path) as store:
        server = start_server("--max-rooms", "1", store=store)
        # From an address of her own, or the page would be told that its network has too many tables.
        oma = await Client.open(server, local_addr=("127.0.0.2", 0))
        await oma.ok("create", name="Oma")
        page = await visit(server.url, **PHONE)
        await press(button(page, "Play now"))
        await expect(page.get_by_role("alert")).to_contain_text("no room for new tables just now")
        await oma.close()
        server.stop()

        (key,) = store.client.keys(f"rummy:*:room:{oma.room}")
        store.client.set(key, b"short")
        server.start()
        await page.goto(f"{server.url}/r/{oma.room}")
        await expect(page.get_by_role("alert")).to_contain_text("This room’s saved data is damaged.")
        server.stop()
