"""The replay at a table that plays on: whose moves are whose, and that one's turn has come."""

import asyncio
import json

from playwright.async_api import expect

from tests.browser.player import button, play_round, press
from tests.browser.screens import PHONE, accessibility_faults


async def test_a_newcomer_replays_a_past_round_as_their_own_only_from_where_they_sat_down(server, visit, connect):
    anna = await connect()
    await anna.ok("create", name="Anna", rules={"preset": "classic", "match_points": 1000}, seats=2, bots="easy")
    await anna.ok("start")
    # One turn of Anna's and then one of the bot's.
    for _ in range(2):
        view = await anna.sees(lambda view: view["legal"])
        await anna.ok("act", step=view["step"], action=view["legal"][0 if view["phase"] == "draw" else -1])
    await anna.sees(lambda view: view["legal"] and view["phase"] == "draw")
    bot = anna.view["seats"][1]["name"]

    cleo = await visit(f"{server.url}/r/{anna.room}", **PHONE)
    await cleo.get_by_label("Your name").fill("Cleo")
    await press(button(cleo, "Ask for a seat"))
    await anna.ok("admit", ask=(await anna.sees(lambda view: view["asks"]))["asks"][0]["ask"])
    await asyncio.gather(anna.play_round(), play_round(cleo))
    await press(button(cleo, "Next round"))
    await anna.sees(lambda view: view["seats"][1]["ready"])
    await anna.ok("ready")
    await anna.sees(lambda view: view["round"] == 2)
    if anna.view["turn"] == 1:
        await play_round(cleo, turns=1)

    await press(button(cleo, "Menu"))
    await press(button(cleo, "Replay"))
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
    for _ in range(2):
        view = await anna.sees(lambda view: view["legal"])
        await anna.ok("act", step=view["step"], action=view["legal"][0 if view["phase"] == "draw" else -1])
    await expect(replay.get_by_role("alert")).to_contain_text("Your turn")
    assert await accessibility_faults(cleo) == []
    await press(button(replay, "Back to the table"))
    await expect(cleo.locator("#stock.target")).to_be_visible()

    await press(button(cleo, "Menu"))
    async with cleo.expect_download() as download:
        await press(button(cleo, "Download record"))
    written = json.loads((await (await download.value).path()).read_text())
    assert written["sitters"] == [{"round": 1, "step": takeover["step"], "seat": 1, "name": "Cleo", "bot": None}]
