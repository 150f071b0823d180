"""Räuber-Rommé on a small phone, with cards and tiles: rearranging by tap, drag and key, its hint and its replay."""

import asyncio
import re
from itertools import pairwise

import pytest
from msgspec.structs import replace
from playwright.async_api import expect

from tests.browser.deals import seed_next_deal, stored
from tests.browser.line import Line
from tests.browser.modules import in_page
from tests.browser.player import button, choose_game, create_room, drag, play_now, press, room_of, select
from tests.browser.raeuber_scenes import FULL, WORKSHOP, in_preset
from tests.browser.scenes import set_scene
from tests.browser.screens import PHONE, accessibility_faults, boxes, centre, overlap, resize, scrolls_sideways
from tests.staging import rewrite

pytestmark = pytest.mark.extended
both_presets = pytest.mark.parametrize("preset", ["raeuber", "tiles"])


async def set_table(store, page, preset, position):
    await set_scene(store, page, in_preset(preset, position))


async def table_with(visit, server, store, preset, position, **options):
    page = await visit(server.url, **PHONE, **options)
    await choose_game(page, preset)
    await play_now(page)
    await set_table(store, page, preset, position)
    return page


async def two_in_lobby(visit, server, preset):
    anna = await visit(server.url, **PHONE)
    await choose_game(anna, preset)
    ben = await visit(await create_room(anna), **PHONE, locale="de-DE")
    await ben.get_by_label("Dein Name").fill("Ben")
    await press(button(ben, "Mitspielen"))
    await expect(ben.locator(".lobby")).to_be_visible()
    return anna, ben


def lying(card):
    return f'#melds [data-card="{card}"]'


async def tap(page, things):
    """Cards of the table as they are named, those of the hand in lower case, and `+` for the empty place."""
    for thing in things.split():
        if thing.islower():
            await select(page, thing.upper())
        else:
            await press(page.locator(".new-meld" if thing == "+" else lying(thing)).first)


def in_any_order(*melds):
    return {" ".join(sorted(meld.split())) for meld in melds}


async def shows(page, *melds):
    """Waits until the table has these melds among its own."""
    await page.wait_for_function(
        """wanted => wanted.every(cards => [...document.querySelectorAll("#melds .meld")].some(
             meld => [...meld.children].map(card => card.dataset.card).sort().join(" ") === cards))""",
        arg=list(in_any_order(*melds)),
    )


async def step_back(page):
    """To a table that is in order."""
    await button(page, "Step back").press("Enter")
    await expect(page.locator(".meld.broken")).to_have_count(0)
    await expect(page.locator("#prompt")).to_contain_text("Everything is valid")


async def place_of(page, card):
    """In rows and in widths of a card, since all cards shrink when the table fills."""
    await expect(page.locator(lying(card))).to_be_visible()
    (box,), cards = await boxes(page, lying(card)), await boxes(page, "#melds .card")
    rows_above = {round(other["y"]) for other in cards if other["bottom"] < box["y"]}
    return len(rows_above), (box["x"] - min(other["x"] for other in cards)) / box["width"]


def commit(page):
    return page.locator('[data-key="commit"]')


async def melds_stored(store, page):
    return {" ".join(sorted(meld.cards)) for meld in (await stored(store, page)).match.round.melds}


@both_presets
async def test_a_split_three_sets_and_a_freed_joker_go_out_across_a_reload(visit, server, store, preset):
    page = await table_with(visit, server, store, preset, WORKSHOP)
    await tap(page, "6h 5H")
    await shows(page, "4H 5H 6H", "6H 7H 8H")
    await tap(page, "9h 9C 9D 9S + TC TD TS +")
    await expect(page.locator(".meld.broken")).to_have_count(3)
    await press(commit(page))
    await expect(page.locator(".prompt.warning")).to_contain_text("too short")
    await expect(page.locator(".meld.broken :focus")).to_have_attribute("data-card", "JC")

    await page.reload()
    await shows(page, "4H 5H 6H", "6H 7H 8H", "JC", "JD", "JS")
    await expect(page.locator("#hand .away")).to_have_count(2)
    assert await melds_stored(store, page) == in_any_order(*WORKSHOP["melds"])

    await tap(page, "JD JC JS JC 3d 4D")
    await shows(page, "2D 3D 4D JK")
    await tap(page, "kc kd JK +")
    await expect(page.locator("#prompt")).to_contain_text("Everything is valid")
    assert await accessibility_faults(page) == []
    await press(commit(page))
    await expect(page.locator(".result")).to_contain_text("You win the round")
    assert in_any_order(
        "4H 5H 6H", "6H 7H 8H", "2D 3D 4D", "KC KD JK", "9C 9D 9H 9S", "TC TD TS", "JC JD JS"
    ) <= await melds_stored(store, page)
    assert ("Tiles left" in await page.locator(".result").text_content()) == (preset == "tiles")


@both_presets
async def test_three_steps_take_seven_taps_and_the_other_player_sees_only_the_outcome(visit, server, store, preset):
    anna, ben = await two_in_lobby(visit, server, preset)
    await press(button(anna, "Start without bots"))
    await expect(anna.locator("#hand")).to_be_visible()
    await set_table(store, anna, preset, WORKSHOP | {"hands": WORKSHOP["hands"][:2]})
    await anna.evaluate("taps = 0; addEventListener('pointerup', () => taps++)")
    untouched = await place_of(anna, "9S")

    await tap(anna, "6h 5H 3d 4D JK 5C")
    await expect(anna.locator("#prompt")).to_contain_text("Everything is valid")
    await shows(ben, *WORKSHOP["melds"])
    await press(commit(anna))
    await shows(ben, "4H 5H 6H", "6H 7H 8H", "2D 3D 4D", "5C 5D 5S JK")
    assert await anna.evaluate("taps") == 7
    assert await place_of(anna, "9S") == pytest.approx(untouched, abs=0.05)
    await expect(ben.locator(".log")).to_contain_text("umgebaut")

    if preset == "raeuber":
        await select(anna, "KC")
        await press(button(anna, "Discard K♣"))
    await expect(ben.locator("#stock.target")).to_be_visible()
    await expect(ben.locator(".meld.recent")).to_have_count(4)
    await press(ben.locator("#stock"))
    await expect(ben.locator("#hand [data-new]")).to_have_count(1)
    await expect(ben.locator(".meld.recent")).to_have_count(4 if preset == "raeuber" else 0)


async def test_the_others_see_the_cards_travel(visit, server, store):
    anna, ben = await two_in_lobby(visit, server, "raeuber")
    await ben.emulate_media(reduced_motion="no-preference")
    await press(button(anna, "Start without bots"))
    await expect(anna.locator("#hand")).to_be_visible()
    await set_table(store, anna, "raeuber", WORKSHOP | {"hands": WORKSHOP["hands"][:2]})
    await shows(ben, *WORKSHOP["melds"])
    await ben.evaluate(
        """() => {
            const { animate } = Element.prototype;
            window.travelled = [];
            Element.prototype.animate = function (...how) {
                travelled.push(this.dataset.card);
                return animate.apply(this, how);
            };
        }"""
    )
    await tap(anna, "3d 4D JK 5C")
    await press(commit(anna))
    await ben.wait_for_function("() => travelled.includes('JK')")
    assert "9S" not in await ben.evaluate("travelled")


async def test_whoever_drafts_ahead_is_told_when_the_table_overtakes_the_draft(visit, server, store):
    anna, ben = await two_in_lobby(visit, server, "tiles")
    await press(button(anna, "Start without bots"))
    await expect(anna.locator("#hand")).to_be_visible()
    await set_table(store, anna, "tiles", WORKSHOP | {"hands": [WORKSHOP["hands"][0], "5H 2S 7C"]})
    await shows(ben, *WORKSHOP["melds"])
    await tap(ben, "5h 5C")
    await expect(ben.locator("#hand .away")).to_have_count(1)
    # The remark would go after a few seconds.
    await ben.evaluate("window.setTimeout = () => 0; Date.now = (now => () => now)(Date.now())")
    await tap(anna, "9h 8H")
    await press(commit(anna))
    await expect(ben.locator("#stock.target")).to_be_visible()
    await expect(ben.locator("#prompt")).to_contain_text("Am Tisch ging es weiter")


async def test_a_draft_is_corrected_and_outlasts_a_turned_phone_and_a_lost_line_but_not_its_turn(visit, server, store):
    page = await table_with(visit, server, store, "tiles", WORKSHOP)
    await tap(page, "7H")
    await press(button(page, "Split here"))
    await shows(page, "4H 5H 6H", "7H 8H")
    await tap(page, "9h 8H")
    await shows(page, "7H 8H 9H")
    await press(page.locator("#hand .away"))
    await shows(page, "7H 8H")
    await press(button(page, "Put everything back"))
    await shows(page, *WORKSHOP["melds"])
    await press(button(page, "Step back"))
    await resize(page, 640, 360)
    await shows(page, "7H 8H")

    await page.context.set_offline(True)
    await tap(page, "9h 7H")
    await expect(page.locator("#melds .own")).to_have_count(1)
    await page.context.set_offline(False)
    await shows(page, "7H 8H 9H")
    await expect(page.locator("#prompt")).to_contain_text("Everything is valid")

    def one_circuit_later(room):
        round = replace(room.match.round, turns=room.match.round.turns + 4)
        return replace(room, match=replace(room.match, round=round), step=room.step + 1)

    await rewrite(store, room_of(page), one_circuit_later)
    await shows(page, *WORKSHOP["melds"])
    await expect(page.locator("#hand .away")).to_have_count(0)


async def test_a_draft_that_was_laid_is_not_said_to_be_put_back_after_a_lost_reply(visit, server, store):
    page, line = await table_with(visit, server, store, "tiles", WORKSHOP), Line()
    await page.route_web_socket("**/ws", line)
    await page.reload()
    await tap(page, "9h 8H")
    await expect(page.locator("#prompt")).to_contain_text("Everything is valid")
    line.deaf = True
    await press(commit(page))
    while len((await stored(store, page)).match.round.hands[0]) > 4:
        await asyncio.sleep(0.05)
    await page.reload()
    await expect(page.locator("#hand [data-card]")).to_have_count(4)
    assert "put back" not in await page.locator("#prompt").inner_text()


async def test_choosing_tiles_in_the_editor_makes_the_ace_low(visit, server, store):
    page = await visit(server.url, **PHONE)
    await choose_game(page, "raeuber")
    await create_room(page)
    await press(button(page, "House rules"))
    await press(page.locator('[data-switch="pieces"]').get_by_text("Tiles", exact=True))
    await button(page, "Use these rules").press("Enter")
    await expect(page.locator(".differences")).to_contain_text("The 1 never follows the 13.")


async def test_an_empty_stock_of_tiles_says_so(visit, server, store):
    page = await table_with(visit, server, store, "tiles", WORKSHOP)

    def without_stock(room):
        return replace(room, match=replace(room.match, round=replace(room.match.round, stock=())), step=room.step + 1)

    await rewrite(store, room_of(page), without_stock)
    await expect(button(page, "Pass")).to_be_visible()
    await press(page.locator("#stock"))
    await expect(page.locator("#prompt")).to_have_text("The stock is empty: lay something, or pass.")


async def test_a_draft_that_waits_for_the_line_stays_as_it_was_sent(visit, server, store):
    page = await table_with(visit, server, store, "raeuber", WORKSHOP)
    await tap(page, "9h 8H")
    await expect(page.locator("#prompt")).to_contain_text("Everything is valid")
    await page.context.set_offline(True)
    await press(commit(page))
    await expect(commit(page)).to_have_attribute("aria-busy", "true")
    await press(button(page, "Put everything back"))
    await press(button(page, "Step back"))
    await tap(page, "3d 4D")
    await expect(page.locator("#melds .own")).to_have_attribute("data-card", "9H")
    await page.context.set_offline(False)
    await expect(page.locator("#hand [data-card]")).to_have_count(4)


async def test_a_full_table_fits_fingers_and_scrolls_under_a_swipe_while_cards_can_be_dragged(visit, server, store):
    page = await table_with(visit, server, store, "raeuber", FULL)
    await expect(page.locator("#melds .meld")).to_have_count(25)
    cards = await boxes(page, "#melds .card")
    assert len(cards) == 80 and min(card["width"] for card in cards) >= 24
    assert not any(overlap(one, other) for at, one in enumerate(cards) for other in cards[:at])
    assert not await scrolls_sideways(page)

    await drag(page, '#hand [data-card="4H"]', f"{lying('4D')} >> nth=0")
    await shows(page, "4C 4D 4H 4S")
    await tap(page, "5C")
    await drag(page, f"{lying('5C')} >> nth=0", f"{lying('6D')} >> nth=0")
    await expect(page.locator(".meld.broken")).to_have_count(1)
    await step_back(page)
    await drag(page, f"{lying('5C')} >> nth=0", f"{lying('2H')} >> nth=0")
    await shows(page, "AC 2C 3C 4C")
    await step_back(page)

    touch = await page.context.new_cdp_session(page)

    async def pull_up(card, hold):
        x, y = centre((await boxes(page, lying(card)))[0])

        def finger(type, *ways):
            return touch.send(
                "Input.dispatchTouchEvent", {"type": type, "touchPoints": [{"x": x, "y": y - way} for way in ways]}
            )

        if hold:
            await finger("touchStart", 0)
            await expect(page.locator("#melds [data-held]")).to_have_count(1)
        # Sent at once, so that a slow machine does not turn a swipe into a hold.
        start = [] if hold else [finger("touchStart", 0)]
        await asyncio.gather(*start, *(finger("touchMove", way) for way in (22, 44, 66, 86)))
        await finger("touchEnd")

    await pull_up("8D", hold=True)
    await shows(page, "8C 8S")
    await step_back(page)
    await page.evaluate("document.getElementById('melds').scrollTop = 0")
    await pull_up("8D", hold=False)
    await page.wait_for_function("() => document.getElementById('melds').scrollTop > 0")
    await expect(page.locator('#melds [aria-pressed="true"], .meld.broken')).to_have_count(0)


async def test_the_keyboard_moves_tiles_and_each_move_is_announced(visit, server, store):
    page = await table_with(visit, server, store, "tiles", WORKSHOP)
    for key in ("t", "ArrowRight", "ArrowRight", "ArrowRight", "r", "n"):
        await page.keyboard.press(key)
    await shows(page, "4H 5H 6H", "7H 8H")
    await expect(page.locator("#voice")).to_contain_text("New row or group: red 7, red 8.")
    await expect(page.locator(":focus")).to_have_accessible_name(re.compile(r"red\s7"))
    await page.locator('#hand [data-card="6H"]').press("Space")
    await expect(page.locator(".meld.target")).to_have_count(1)
    for key in ("m", "Space"):
        await page.keyboard.press(key)
    await expect(page.locator("#voice")).to_contain_text("Moved red 6 to red 7, red 8.")
    await page.keyboard.press("l")
    await expect(page.locator('#hand [data-card="6H"]')).to_have_count(0)
    assert "6H 7H 8H" in await melds_stored(store, page)


@both_presets
async def test_a_hint_opens_and_rearranges_one_move_at_a_time(visit, server, store, preset):
    hands = ["QC QD QS 6H 3D", *WORKSHOP["hands"][1:]]
    page = await table_with(visit, server, store, preset, WORKSHOP | {"hands": hands, "opened": [1]})
    await press(button(page, "Hint"))
    step = page.locator('[data-key="step"]')
    for _walk in range(2):
        await expect(step).to_contain_text("1 / ")
        for number in range(int((await step.text_content()).split("/")[1])):
            await expect(step).to_contain_text(f"{number + 1} / ")
            await expect(page.locator(".card.hinted").first).to_be_visible()
            await step.press("Enter")
        await commit(page).press("Enter")
    await expect(page.locator(".result")).to_contain_text("You win the round")


# Plays by the hints. One who is lazy lets the first chance to lay go by.
PLAY_ROUND = """async lazy => {
    const { socket, store } = rummy;
    for (;;) {
        await store.until(() => store.state.view.result || store.myTurn(store.state.view));
        const { result, legal, step } = store.state.view;
        if (result) return;
        const plain = legal.find(({ type, from }) => from === "stock" || type === "discard" || type === "pass");
        const [hinted] = (await socket.request("hint", { lang: "en" })).actions;
        await socket.request("act", { step, action: lazy && hinted.melds ? plain : hinted });
        lazy &&= !hinted.melds;
        await store.until(() => store.state.view.step > step);
    }
}"""
ONLY_DRAW = PLAY_ROUND.replace("lazy && hinted.melds ? plain : hinted", "plain")


async def test_a_round_is_checked_as_fair_and_its_replay_shows_how_more_could_have_been_laid(visit, server, store):
    anna, ben = await two_in_lobby(visit, server, "tiles")
    await seed_next_deal(store, [anna, ben], 1)
    await press(button(anna, "Start without bots"))
    await asyncio.gather(*(expect(page.locator("#hand")).to_be_visible() for page in (anna, ben)))
    await asyncio.gather(anna.evaluate(PLAY_ROUND, True), ben.evaluate(PLAY_ROUND, False))
    await expect(anna.locator(".result")).to_contain_text("Fair deal, checked")
    await press(button(anna, "Replay"))
    await press(anna.locator(".replay-coach"))
    await expect(anna.locator(".replay-advice")).to_contain_text("More could have been laid")
    await press(button(anna, "Show me how"))
    await press(button(anna, "Next move"))
    await expect(anna.locator(".walk .moved").first).to_be_visible()
    await expect(anna.locator(".walk .tile-face").first).to_be_visible()
    await anna.keyboard.press("Escape")

    record = await anna.evaluate("rummy.socket.request('record').then(reply => reply.record)")
    last = max(at for at, step in enumerate(record["rounds"][0]["steps"]) if step["action"]["type"] == "rearrange")
    await anna.locator(".replay-track input").fill(str(last))
    await press(button(anna, "One step forward"))
    await expect(anna.locator(".replay-said")).to_contain_text("changes the table")
    await expect(anna.locator(".replay-melds .changed .moved").first).to_be_visible()


async def test_the_replay_shows_each_tile_of_a_long_rack(visit, server, store):
    anna, ben = await two_in_lobby(visit, server, "tiles")
    await seed_next_deal(store, [anna, ben], 1)
    await press(button(anna, "Start without bots"))
    await asyncio.gather(*(expect(page.locator("#hand")).to_be_visible() for page in (anna, ben)))
    await asyncio.gather(anna.evaluate(ONLY_DRAW), ben.evaluate(PLAY_ROUND, False))
    await press(button(anna, "Replay"))
    await anna.locator(".replay-track input").press("End")
    await expect(anna.locator(".replay .fan.long")).to_be_visible()
    for one, other in pairwise(await boxes(anna, ".replay .fan.long .card")):
        assert not overlap(one, other)


async def test_a_meld_that_outgrows_its_row_moves_and_the_others_stay(visit, server):
    page = await visit(server.url)
    before, after = await in_page(
        page,
        """async load => {
            const { spotsFor } = await load("games/raeuber/spots.js");
            const melds = text => text.split(",").map(meld => [...meld]);
            const before = spotsFor(melds("abc,def,ghi,jkl"), 11, []);
            return [before, spotsFor(melds("abc,defmn,ghi,jkl"), 11, before)].map(all => all.map(s => [s.row, s.x]));
        }""",
    )
    assert [row for row, _ in before] == [0, 0, 0, 1]
    assert after[1][0] == 1 and [after[0], *after[2:]] == [before[0], *before[2:]]
