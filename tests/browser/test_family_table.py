"""A table that lasts, from end to end: evenings with whoever is there, and a round that is played over days."""

import asyncio
import io
import json
import re
from collections import defaultdict
from itertools import pairwise
from pathlib import Path

import pytest
from openpyxl import load_workbook
from playwright.async_api import expect

from rummy_engine.verify import verify
from tests.browser.around import change_game, dialog, from_menu, name_table, names, personal_link, switch
from tests.browser.player import (
    button,
    choose_bots,
    create_room,
    discard,
    join_room,
    play_now,
    play_turn,
    press,
    room_of,
    select,
    start,
)
from tests.browser.scenes import set_scene
from tests.browser.screens import PHONE, accessibility_faults, scrolls_sideways
from tests.staging import open_store

pytestmark = pytest.mark.extended

FORMULA = "=1+1"


async def stored_room(redis, code):
    async with open_store(redis.url) as store:
        return (await store.read(code)).room


async def go_home(redis, *pages):
    """Closes the table on these pages, and waits until the server knows that nobody is there."""
    code = room_of(pages[0])
    for page in pages:
        await page.goto("about:blank")
    async with asyncio.timeout(30):
        while (await stored_room(redis, code)).connections:
            await asyncio.sleep(0.05)


async def ends_romme(redis, page, scores):
    """The page's player goes out. Each other seat is left with a king, which brings it to its score in `scores`."""
    seats = [seat.name for seat in (await stored_room(redis, room_of(page))).seats]
    winner = min(scores, key=scores.get)
    kings = iter(["KS", "KH", "KD"])
    position = {
        "hands": ["5H" if name == winner else next(kings) for name in seats],
        "scores": [scores[name] - (0 if name == winner else 10) for name in seats],
        "opened": list(range(len(seats))),
        "turn": seats.index(winner),
    }
    await set_scene(redis, page, position)
    await discard(page, "5H")
    await expect(page.locator(".champion")).to_be_visible()


async def ends_gin(redis, page, name):
    """Gin against 64 points of deadwood, from 20 points each: 109 to 20."""
    seat = [seat.name for seat in (await stored_room(redis, room_of(page))).seats].index(name)
    hands = ["AS 2S 3S 4S 5H 5D 5C 7C 8C 9C KD", "KS KH QD JH 9D 7H 3D 2H 2C AD"]
    await set_scene(redis, page, {"hands": hands[::-1] if seat else hands, "turn": seat, "scores": [20, 20]})
    await select(page, "KD")
    await press(button(page.locator(".actions"), "Gin", "Gin!", "Gin "))
    await expect(page.locator(".champion")).to_be_visible()


async def shown_totals(page):
    rows = await page.locator(".standings-totals tbody tr:first-child").evaluate_all(
        "rows => rows.map(row => [...row.querySelectorAll('bdi, td')].map(cell => cell.textContent))"
    )
    return {name: [float(figure) for figure in figures] for name, *figures in rows}


def own_count(matches, best, averaged=False):
    """Wins, matches and perhaps the average score of each name. `best` picks each match's winning score."""
    scores, wins = defaultdict(list), defaultdict(int)
    for match, pick in zip(matches, best, strict=True):
        for name, score in match.items():
            scores[name].append(score)
            wins[name] += score == pick(match.values())
    return {
        name: [wins[name], len(own), *([round(sum(own) / len(own), 1)] if averaged else [])]
        for name, own in scores.items()
    }


async def downloaded(page, target):
    async with page.expect_download() as download:
        await press(target)
    return Path(await (await download.value).path()).read_bytes()


async def test_three_evenings_add_up_to_the_standings(visit, start_server, redis):
    server = start_server("--bot-delay", "0", "--no-rate-limit")
    romme = [
        {"Oma": 12, "Opa": 204, "Ida": 55},
        {"Oma": 30, "Opa": 41, "Ida": 220},
        {"Oma": 201, "Ida": 7, FORMULA: 60},
    ]
    gin = {"Opa": 109, "Ida": 20}

    # The first evening: Oma sets the table up, and wins twice.
    oma = await visit(server.url, **PHONE)
    link = await create_room(oma, "Oma")
    await name_table(oma, "Sonntagsrommé")
    opa, ida = await visit(link), await visit(link)
    await join_room(opa, "Opa")
    await join_room(ida, "Ida")
    opas_link = await personal_link(opa)
    await press(button(oma, "Start without bots"))
    await expect(oma.locator("#hand")).to_be_visible()
    await ends_romme(redis, oma, romme[0])
    await expect(ida.locator(".standings-change")).to_contain_text("A first win here for Oma.")
    await expect(ida.locator(".champion p")).to_have_text("12 points after one round")
    await expect(ida.locator(".last-round")).to_contain_text("Last round: Oma wins")
    await press(button(oma, "Rematch"))
    await expect(oma.locator("#hand")).to_be_visible()
    await ends_romme(redis, oma, romme[1])
    await expect(ida.locator(".standings-change")).to_contain_text("won 2 of 2 matches here. That is 2 in a row.")
    await go_home(redis, oma, opa, ida)
    server.stop()
    server.start()

    # The second: no host, another game, and Opa's browser has been cleared.
    await opa.context.close()
    opa = await visit(opas_link)
    await ida.goto(link)
    await press(button(opa, "More"))
    await press(button(opa, "Change game or seats"))
    await expect(names(opa).filter(has_text="Ida")).to_be_visible()
    await change_game(opa, "Gin Rummy")
    await start(opa)
    await ends_gin(redis, opa, "Opa")
    await press(button(opa, "More"))
    await press(button(opa, "Change game or seats"))
    await change_game(opa, "Rommé")
    await go_home(redis, opa, ida)
    server.kill()
    server.start()

    # The third: a guest in place of Opa, and a match that is broken off.
    await oma.goto(link)
    await ida.goto(link)
    guest = await visit(link)
    await join_room(guest, FORMULA)
    await expect(names(oma).filter(has_text=re.compile("Oma|Ida|="))).to_have_count(3)
    await press(button(oma, "Start without bots"))
    await expect(ida.locator("#hand")).to_be_visible()
    await ends_romme(redis, ida, romme[2])
    await press(button(oma, "Rematch"))
    await expect(oma.locator("#hand")).to_be_visible()
    await oma.evaluate("rummy.socket.request('end_match')")

    await press(button(oma, "Standings"))
    await expect(oma.locator(".past-match")).to_have_count(4)
    await expect(oma.locator(".shelf li:has(.crown)")).to_have_text("Oma2 wins")
    await expect(oma.locator(".latest-wins li")).to_have_count(4)
    assert await shown_totals(oma) == own_count([*romme, gin], [min, min, min, max])
    await expect(oma.locator(".standings-versus li")).to_have_text(
        [re.compile(text) for text in ("Ida.*2 ahead, 1 behind", "Opa.*2 ahead, 0 behind", "=1.*0 ahead, 1 behind")]
    )
    await expect(oma.locator(".standings-totals .facts").first).to_have_text("2 rounds won · longest streak 2")
    await expect(oma.locator(".standings-totals tbody", has_text="Opa")).to_contain_text("1 × gin or rummy")
    await expect(oma.get_by_role("img", name=re.compile("^Oma: 2, "))).to_be_visible()
    await press(oma.locator(".past-match summary").last)
    await expect(oma.locator(".past-match[open] tfoot td")).to_have_text(["12", "204", "55"])
    assert await accessibility_faults(oma) == [] and not await scrolls_sideways(oma)

    await dialog(oma).get_by_label("Game").select_option("gin")
    await expect(oma.locator(".standings-totals .facts").first).to_have_text("1 round won · 1 × gin")
    await dialog(oma).get_by_label("Game").select_option("romme")
    await expect(oma.locator(".standings-totals tbody")).to_have_count(4)
    await expect(oma.get_by_role("columnheader", name="Avg. score")).to_be_visible()
    counted = own_count(romme, [min] * 3, averaged=True)
    assert await shown_totals(oma) == counted
    sheet = load_workbook(io.BytesIO(await downloaded(oma, button(oma, "Download for Excel")))).active
    heading, *rows = sheet.values
    assert heading[:4] == ("Name", "Matches", "Wins", "Average score")
    assert {name: [wins, matches, average] for name, matches, wins, average, *_ in rows} == counted
    assert FORMULA in counted and {cell.data_type for cell in sheet["A"]} == {"s"}


@pytest.mark.parametrize("turns_played", [3, pytest.param(None, id="all")])
async def test_a_slow_round_in_which_no_two_people_are_ever_there_together(visit, server, redis, turns_played):
    rules = {"preset": "classic", "hand_size": 6}
    anna = await visit(server.url)
    await anna.evaluate("game => localStorage['rummy/1/preferences'] = JSON.stringify({game})", rules)
    await anna.reload()
    link = await create_room(anna)
    code = room_of(anna)
    await switch(anna, "Play over days")
    await go_home(redis, anna)
    ben = await visit(link)
    await join_room(ben)
    await go_home(redis, ben)
    await anna.goto(link)
    await start(anna)
    await go_home(redis, anna)

    # Unless the end is staged, they lay nothing, and one of the two bots goes out while nobody is there.
    pages, turns = {"Anna": anna, "Ben": ben}, []
    while (room := await stored_room(redis, code)).match.number == 1:
        if room.on_turn is None or room.on_turn.bot:
            await asyncio.sleep(0.05)
            continue
        assert not room.on_turn.stand_in and not room.connections
        page = pages[room.on_turn.name]
        await page.goto(server.url)
        await press(page.locator(".room-link", has_text="Your turn"))
        if len(turns) == turns_played:
            hands = [
                "5H" if seat == room.on_turn else f"K{suit}" for seat, suit in zip(room.seats, "SHDC", strict=True)
            ]
            await expect(page.locator("#hand")).to_be_visible()
            await set_scene(redis, page, {"hands": hands, "turn": room.match.round.turn, "opened": [0, 1, 2, 3]})
            await discard(page, "5H")
        else:
            await play_turn(page)
        turns.append(room.on_turn.name)
        await go_home(redis, page)

    assert all(one != next_one for one, next_one in pairwise(turns))
    missed = pages["Anna" if turns[-1] == "Ben" else "Ben"]
    await missed.goto(link)
    await expect(dialog(missed, "While you were away")).to_contain_text(room.seats[room.match.sheet[0].winner].name)
    await expect(missed.locator(".bar")).to_contain_text("Round 2")


async def test_results_against_bots_add_up_across_rooms_and_by_level(visit, server, redis):
    page = await visit(server.url)
    await expect(button(page, "Play now")).to_be_visible()
    await expect(button(page, "Your results against bots")).to_have_count(0)
    for level, score, told in (
        ("easy", 10, "Easy bots: you have won 1 of 1"),
        ("hard", 20, "Hard"),
        ("easy", 31, "2 in"),
    ):
        await choose_bots(page, level)
        await play_now(page)
        await ends_romme(redis, page, {"Player": score, "Pixel": 201, "Robo": 50, "Chip": 60})
        await expect(page.locator(".standings-change")).to_contain_text(told)
        await page.reload()
        await expect(page.locator(".standings-change")).to_contain_text(told)
        assert (await page.locator(".fair-mark svg").bounding_box())["width"] > 16
        await from_menu(page, "Standings")
        await expect(page.locator(".past-match").first).to_contain_text("You won")
        await page.goto(server.url)
    await press(button(page, "Your results against bots"))
    await expect(page.locator(".past-match")).to_have_count(3)
    assert await shown_totals(page) == {"Easy bots": [2, 2, 20.5], "Hard bots": [1, 1, 20]}


async def test_results_that_a_browser_kept_in_format_1_are_shown_by_period(visit, server):
    saved = json.loads((Path(__file__).parent / "own-results-format-1.json").read_text())
    entries = [{"name": key, "value": json.dumps(value)} for key, value in saved.items()]
    page = await visit(server.url, storage_state={"origins": [{"origin": server.url, "localStorage": entries}]})
    await press(button(page, "Your results against bots"))
    await expect(page.locator(".past-match").last).to_contain_text("31 Dec 2025")
    assert await shown_totals(page) == {"Expert bots": [1, 2, 20]}
    await page.get_by_label("Period").select_option(label="January 2026")
    await expect(page.locator(".standings-totals .wins")).to_have_text("0")
    assert await shown_totals(page) == {"Expert bots": [0, 1, 40]}


async def test_an_earlier_match_is_replayed_and_downloaded_from_the_standings(visit, server, guests):
    host = await guests("Anna")
    await host.ok("configure", rules={"preset": "classic", "hand_size": 6, "match_rounds": 1}, seats=2)
    await host.ok("start")
    await host.play_match()
    played = (await host.ok("record"))["record"]
    await host.ok("rematch")
    page = await visit(f"{server.url}/r/{host.room}")
    await press(button(page, "Just watch"))
    await from_menu(page, "Standings")
    await press(page.locator(".past-match summary"))
    record = json.loads(await downloaded(page, button(dialog(page), "Download record")))
    assert record == played and verify(record)
    await press(button(dialog(page), "Replay"))
    await expect(page.locator("dialog.replay input[type=range]")).to_be_visible()


async def test_the_list_says_who_left_and_who_ended_a_match_and_the_host_strikes_one(visit, server, guests):
    host = await guests("Anna")
    await host.ok("configure", rules={"preset": "classic", "hand_size": 6, "match_rounds": 2}, seats=2)
    ben = await guests("Ben", host.room)
    await host.ok("start")
    await ben.sees(lambda view: view["status"] == "playing")
    await asyncio.gather(host.play_round(), ben.play_round())
    await ben.ok("leave")
    await host.ok("end_match")
    await host.close()

    anna = await visit(f"{server.url}/r/{host.room}#me={host.token}", **PHONE)
    await from_menu(anna, "Standings")
    match = anna.locator(".past-match")
    await expect(match).to_contain_text(re.compile("Ended early by Anna.*Ben left, and it counts as lost"))
    await expect(anna.locator(".standings-totals tbody")).to_have_count(1)
    await press(match.locator("summary"))
    await press(button(match, "Strike this match"))
    await expect(match).to_contain_text("Struck")
    await expect(anna.locator(".standings-totals tbody")).to_have_count(0)
    await press(button(match, "Count it again"))
    await expect(anna.locator(".standings-totals tbody")).to_have_count(1)


async def test_an_unnamed_table_stays_on_the_start_page_when_its_match_ends_without_one(visit, server, guests):
    anna = await guests("Anna")
    await anna.ok("configure", rules={"preset": "classic", "hand_size": 6, "match_rounds": 1}, seats=2, slow=True)
    ben = await visit(f"{server.url}/r/{anna.room}")
    await join_room(ben)
    await ben.goto("about:blank")
    await anna.sees(lambda view: view["seats"][1] and not view["seats"][1]["connected"])
    await anna.ok("start")
    await anna.ok("stand_in", seat=1)
    await anna.play_match()
    await ben.goto(server.url)
    await press(ben.locator(".room-link", has_text="See the result"))
    await expect(ben.locator(".champion")).to_be_visible()
