"""House rules on the page: setting them, seeing them, keeping and sharing them."""

import asyncio
import json
import re
import subprocess
import sys

import pytest
from playwright.async_api import expect

from rummy_engine.parts.melds import as_written, swapped
from rummy_engine.switches import catalogue, read_rules
from tests.browser.around import change_game, from_menu, tile
from tests.browser.deals import seed_next_deal
from tests.browser.modules import in_page
from tests.browser.player import button, create_room, join_room, play_round, press, start
from tests.browser.screens import HOME_NETWORK, PHONE, accessibility_faults, scrolls_sideways

pytestmark = pytest.mark.extended

# As the first release wrote them. Browsers and chats hold these for ever.
KEPT_V1 = {"rummy/1/house-rules": '[{"name":"Omas Regeln","rules":{"preset":"family","opening":30,"ace":"around"}}]'}
LINK_V1 = "/#rules=classic&name=Bei+M%C3%BCllers&jokers=2&throw_back=false&match_points=null&match_rounds=5"
SAVED = "async load => (await load('features/house-rules/saved.js')).savedRules()"


async def open_editor(page):
    await press(button(page, "House rules", "Hausregeln"))
    await expect(page.locator(".switch").first).to_be_visible()
    return page.locator(".rules-editor")


async def pick(editor, switch, label):
    await press(editor.locator(f'.switch[data-switch="{switch}"]').get_by_role("radio", name=label, exact=True))


async def test_house_rules_from_the_editor_to_a_verified_replay(server, redis, visit, tmp_path):
    host = await visit(server.url)
    guest = await visit(await create_room(host), **PHONE, locale="de-DE")
    await join_room(guest)

    editor = await open_editor(host)
    await editor.get_by_label("Points to open").fill("30")
    await pick(editor, "jokers", "6")
    await pick(editor, "ace", "Round the corner")
    await button(editor, "Use these rules").click()
    three = [re.compile(text) for text in ("30 Punkte.*Rommé: 40", "6 Jokern.*Rommé: 2", "dürfen um die Ecke")]
    await expect(guest.locator(".differences li")).to_have_text(three)

    await seed_next_deal(redis, [host, guest], seed=1)
    await start(host)
    await expect(guest.locator("#hand")).to_be_visible()
    await press(button(guest, "Spielanleitung"))
    await expect(guest.locator(".guide .differences li")).to_have_text(three)
    await press(button(guest, "Schließen"))
    await asyncio.gather(play_round(host), play_round(guest))
    await expect(host.locator(".fair-mark")).to_have_text("Fair deal, checked")
    await expect(guest.locator(".fair-mark")).to_have_text("Fair gemischt, geprüft")

    file = tmp_path / "match.json"
    async with host.expect_download() as download:
        await from_menu(host, "Download record")
    assert re.fullmatch(r"rummy-\d{4}(-\d\d){4}\.json", (await download.value).suggested_filename)
    await (await download.value).save_as(file)
    verified = subprocess.run([sys.executable, "-m", "rummy_server", "verify", file], capture_output=True, text=True)
    assert verified.returncode == 0, verified.stdout + verified.stderr
    record = json.loads(file.read_text())
    assert record["rules"] == {"preset": "romme", "opening": 30, "jokers": 6, "ace": "around"}

    await host.goto(server.url)
    async with host.expect_file_chooser() as chooser:
        await button(host, "Open a record").click()
    await (await chooser.value).set_files(file)
    await press(button(guest, "Wiederholung"))
    await expect(guest.locator(".replay-said")).to_contain_text("Der Trainer hat")
    for page in (host, guest):
        await page.get_by_role("slider").press("End")
        for seat, hand in enumerate(record["rounds"][0]["result"]["hands"]):
            shown = page.locator(f'.replay [data-seat="{seat}"] [data-card]')
            assert sorted(await shown.evaluate_all("cards => cards.map(card => card.dataset.card)")) == sorted(hand)


async def test_rules_that_cannot_be_played_are_refused_on_the_spot(server, visit):
    page = await visit(server.url, **PHONE, color_scheme="dark")
    await create_room(page)
    editor = await open_editor(page)
    reason, use = editor.get_by_role("alert"), button(editor, "Use these rules")
    for group in await editor.locator("details:not([open]) summary").element_handles():
        await group.tap()

    await pick(editor, "decks", "One")
    await expect(reason).to_contain_text("cards")
    await expect(use).to_be_disabled()
    await use.tap(force=True)
    assert await accessibility_faults(page) == []
    await press(button(editor, "Reset: Two"))
    await expect(editor.get_by_role("radio", name="Two", exact=True)).to_be_focused()
    await expect(reason).to_be_empty()

    await pick(editor, "final_discard", "Must be discarded")
    await expect(reason).to_contain_text("cannot double")
    await pick(editor, "doubling", "Never")
    await expect(reason).to_be_empty()

    limit = editor.get_by_label("Points that end the match")
    for typed in ("49", "1001", "many", "-60", "60.5"):
        await limit.fill(typed)
        await expect(reason).to_contain_text("from 50 to 1000")
    await limit.fill("")
    await expect(reason).to_contain_text(re.compile("limit|never end"))
    await expect(reason).not_to_contain_text("from 50")
    await limit.fill(" 1.000 ")
    await expect(reason).to_be_empty()

    await editor.get_by_role("radio", name="Classic Rummy").tap()
    await expect(limit).to_have_value("100")
    await editor.get_by_role("radio", name=re.compile("^Rommé")).tap()
    await expect(limit).to_have_value("1000")
    assert not await scrolls_sideways(page)
    await press(use)
    await expect(page.locator(".differences li")).to_have_count(3)
    await expect(page.locator(".game .game-line")).to_have_text("3 rules are changed")

    # The example of another switch is drawn from this one.
    await change_game(page, "Gin Rummy")
    await open_editor(page)
    for typed in ("99", "many"):
        await editor.locator("#knock_limit-field").fill(typed)
        await expect(reason).to_contain_text("from 0 to 10")


async def test_rules_are_named_kept_shared_and_deleted_over_plain_http(server, visit):
    page = await visit(f"http://{HOME_NETWORK}:{server.port}")
    await create_room(page)
    editor = await open_editor(page)
    await editor.get_by_role("radio", name="2", exact=True).press("ArrowRight")
    await button(editor, "Keep or share").press("Enter")
    sheet, name = page.locator(".rules-keeping"), "<b>Jo</b> & Mö #1"
    await button(sheet, "Keep").click()
    await expect(sheet.get_by_role("status")).to_have_text("Give the rules a name first.")
    await page.keyboard.type(f" {name} \n")
    await expect(sheet.get_by_role("status")).to_have_text(f"“{name}” is kept in this browser.")
    await button(sheet, "Copy link").click()
    await expect(sheet.get_by_role("status")).to_have_text("The link is copied.")
    assert await accessibility_faults(page) == []
    link = await sheet.get_by_label("Link to these rules").input_value()

    friend = await visit(link)
    await expect(friend.get_by_text(f"The link brought these rules: {name}")).to_be_visible()
    await create_room(friend, "Ben")
    await expect(friend.locator(".differences li")).to_have_text([re.compile("3 jokers")])

    await page.reload()
    editor = await open_editor(page)
    await editor.get_by_role("button", name=name, exact=True).click()
    await expect(editor.get_by_role("radio", name="3", exact=True)).to_be_checked()
    await editor.get_by_role("button", name=f"Delete “{name}”").click()
    await button(page, "Delete").press("Enter")
    await expect(editor).not_to_contain_text(name)
    assert await in_page(page, SAVED) == []


async def test_what_the_first_release_kept_and_linked_still_reads(server, visit):
    stored = [{"name": key, "value": value} for key, value in KEPT_V1.items()]
    state = {"cookies": [], "origins": [{"origin": server.url, "localStorage": stored}]}
    page = await visit(server.url + LINK_V1, storage_state=state)
    await expect(page.locator(".linked")).to_contain_text("Bei Müllers")
    switches = {"jokers": 2, "throw_back": False, "match_points": None, "match_rounds": 5}
    assert (await in_page(page, SAVED))[0] == {"name": "Bei Müllers", "rules": {"preset": "classic", **switches}}
    await press(tile(page, "Omas Regeln"))
    await create_room(page)
    await expect(page.locator(".differences li")).to_have_text([re.compile("30 points"), re.compile("corner")])


async def test_a_link_that_is_cut_anywhere_is_refused_and_a_whole_one_replaces_no_other_rules(server, visit):
    page = await visit(server.url)
    receive = """async (load, links) => {
      const {receiveRules} = await load("features/house-rules/link.js");
      const answers = [];
      for (const link of links) answers.push(await receiveRules(link));
      return answers;
    }"""
    named = {"name": "Oma", "rules": {"preset": "rum500", "jokers": 0, "match_points": 1000}}
    write = "async (load, named) => (await load('features/house-rules/link.js')).linkTo(named)"
    link = await in_page(page, write, named)
    cuts = [link[:end] for end in range(link.index("="), len(link))]
    assert all("cut short" in answer["refusal"] for answer in await in_page(page, receive, cuts))
    refused = {
        "#rules=romme&name=Opa&ace=aro": "“ace=aro”",
        "#rules=gin&jokers=2": "“jokers=2”",
        "#rules=constructor": "“rules=constructor”",
        "#rules=romme&match_points=null": "needs a limit",
    }
    for answer, reason in zip(await in_page(page, receive, list(refused)), refused.values(), strict=True):
        assert reason in answer["refusal"]
    assert await in_page(page, SAVED) == []

    other = {"name": "oma 2", "rules": {"preset": "gin", "knock_limit": 5}}
    links = [link, f"Try ({link}).", "#rules=GIN&name=oma&knock_limit=5&gin_bonus=25", "/r/ABCDEF#me=secret"]
    assert await in_page(page, receive, links) == [named, named, other, None]
    assert await in_page(page, SAVED) == [other, named]


EVERY_VALUE = """async (load, preset) => {
  const [{loadSwitches, valuesOf, wording}, {allSwitches}] = await Promise.all(
    [load("features/house-rules/switches.js"), load("net/config.js")]);
  return Object.entries(await loadSwitches({preset})).map(([name, {usual, example, Control}]) => {
    const {label, says} = wording({preset}, name);
    const values = valuesOf({preset}, name).map(value => ({value, texts: [label(value), says(value)],
      pictures: example?.(value, allSwitches({preset, [name]: value})) ?? []}));
    return {name, usual, values, own: !!Control};
  });
}"""


async def test_every_value_of_every_game_has_words_of_its_own_and_examples_that_the_engine_agrees_with(server, visit):
    english, german = [await visit(server.url, locale=locale) for locale in ("en", "de")]
    examples = {}
    for game in catalogue()["games"].values():
        preset = next(iter(game["presets"]))
        both = [await in_page(page, EVERY_VALUE, preset) for page in (english, german)]
        assert sorted(switch["name"] for switch in both[0]) == sorted(game["switches"])
        for switch in both[0] + both[1]:
            name, usual, values = switch["name"], switch["usual"], switch["values"]
            # A switch with a control of its own shows neither its labels as buttons, nor pictures.
            for texts in list(zip(*(each["texts"] for each in values), strict=True))[switch["own"] :]:
                assert len(set(texts)) == len(values) > 1 and all(texts), name
            assert not re.search("undefined|(?<!unter )null|NaN", str(values)), name
            assert any(each["pictures"] for each in values) or name.startswith("match_") or switch["own"], name
            if usual:
                words = [each["value"] for each in values if not isinstance(each["value"], int)]
                presets = [switches[name] for switches in game["presets"].values()]
                assert {*words, *presets} <= set(usual) <= {each["value"] for each in values}, name
            else:
                assert len(values) <= 7, f"{name} needs usual values, or it is a long row of buttons"
            examples[preset, name] = values
        for one, other in zip(*both, strict=True):
            assert one["values"][0]["texts"][1] != other["values"][0]["texts"][1]

    for name in ("opening", "ace", "jokers_in_meld", "set_swap"):
        for each in examples["romme", name]:
            rules = read_rules({name: each["value"]})
            for picture in each["pictures"]:
                laid, _, card = re.sub(r"=\w+", "", picture["cards"]).partition(" + ")
                melds = [as_written(tuple(meld.split()), rules) for meld in laid.split(" & ")]
                if name == "opening":
                    points = sum(meld.points for meld in melds)
                    assert (picture["ok"], picture["note"]) == (points >= rules.opening, f"{points} Punkte")
                else:
                    assert picture["ok"] == bool(swapped(melds[0], card, rules) if card else melds[0]), picture
    gin = read_rules("gin")
    for each in examples["gin", "knock_limit"]:
        for picture in each["pictures"]:
            cards = tuple(picture["cards"].split())
            deadwood = 0 if as_written(cards, gin) else gin.penalties(cards)
            assert (picture["ok"], picture["note"]) == (deadwood <= each["value"], f"Rest {deadwood}")
