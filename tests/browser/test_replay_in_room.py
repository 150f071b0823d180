"""The replay at a table that plays on: whose moves are whose, and that one's turn has come."""

import asyncio
import json

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from tests.browser.around import at_the_door, from_menu
from tests.browser.player import button, play_round, press
from tests.browser.screens import PHONE, accessibility_faults
from tests.sockets import Client
from tests.staging import rewrite

pytestmark = pytest.mark.extended


async def draw_and_discard(client):
    for choice in (0, -1):
        view = await client.sees(lambda view: view["legal"])
        await client.ok("act", step=view["step"], action=view["legal"][choice])


async def test_a_past_round_is_a_newcomers_own_only_from_where_they_sat_down(server, redis, visit):
    anna = await Client.open(server)
    await anna.ok("create", name="Anna", rules={"preset": "classic", "match_points": 1000}, seats=2, bots="easy")
    await rewrite(redis, anna.room, lambda room: replace(room, next_secret=bytes(32)))
    await anna.ok("start")
    # One turn of Anna's and then one of the bot's.
    await draw_and_discard(anna)
    await anna.sees(lambda view: view["legal"] and view["phase"] == "draw")
    bot = anna.view["seats"][1]["name"]

    cleo = await at_the_door(visit, f"{server.url}/r/{anna.room}", "Cleo", **PHONE)
    await anna.ok("admit", ask=(await anna.sees(lambda view: view["asks"]))["asks"][0]["ask"])
    await asyncio.gather(anna.play_round(), play_round(cleo))
    await press(button(cleo, "Next round"))
    await anna.sees(lambda view: view["seats"][1]["ready"])
    await anna.ok("ready")
    await anna.sees(lambda view: view["round"] == 2)
    if anna.view["turn"] == 1:
        await play_round(cleo, turns=1)

    await press(button(cleo, "Score sheet"))
    await press(button(cleo, "Replay round 1"))
    replay, slider = cleo.locator(".replay"), cleo.get_by_role("slider")
    seat, said = replay.locator('[data-seat="1"] .replay-name'), replay.get_by_role("status")
    await expect(said).to_contain_text("The coach")
    await expect(seat).to_have_text(bot)
    reply = await anna.ok("record")
    [takeover] = [sitter for sitter in reply["sitters"] if sitter["step"]]
    steps = reply["record"]["rounds"][0]["steps"]
    await slider.fill(str(next(at for at, step in enumerate(steps) if step["seat"] == 1) + 1))
    await expect(said).to_contain_text(bot)
    await slider.fill(str(takeover["step"] + 1))
    await expect(said).to_contain_text("Cleo")
    await expect(seat).to_have_text("Cleoyou")

    await expect(replay.get_by_role("alert")).to_be_empty()
    await draw_and_discard(anna)
    await expect(replay.get_by_role("alert")).to_contain_text("Your turn")
    assert await accessibility_faults(cleo) == []
    await press(button(replay, "Back to the table"))
    await expect(cleo.locator("dialog")).to_have_count(0)
    await expect(cleo.locator("#stock.target")).to_be_visible()

    async with cleo.expect_download() as download:
        await from_menu(cleo, "Download record")
    await anna.close()
    written = json.loads((await (await download.value).path()).read_text())
    assert written["sitters"] == [{"round": 1, "step": takeover["step"], "seat": 1, "name": "Cleo", "bot": None}]
