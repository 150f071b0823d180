"""How to play: written from the room's switches, with advice only where it holds."""

import random
import re

import pytest
from playwright.async_api import expect

from rummy_engine.parts.melds import as_written
from rummy_engine.switches import catalogue, read_rules
from tests.browser.around import change_game
from tests.browser.modules import in_page
from tests.browser.player import button, create_room, press
from tests.browser.screens import PHONE, accessibility_faults, scrolls_sideways

pytestmark = pytest.mark.extended

READ = """async (load, rules) => {
  const closed = (await load("features/guide/guide.js")).openGuide({rules, seats: 3});
  while (!document.querySelector(".guide-page")) await new Promise(requestAnimationFrame);
  const topics = {}, melds = [];
  for (const tab of document.querySelectorAll(".guide-tabs button")) {
    await tab.click();
    for (const part of document.querySelectorAll("[data-topic]")) topics[part.dataset.topic] = part.textContent;
    for (const picture of document.querySelectorAll(":is([data-topic=melds], [data-topic=jokers]) .picture")) {
      const cards = [...picture.querySelectorAll("[data-card]")].map(card => card.dataset.card);
      if (!picture.querySelector(".picture-sign")) melds.push([cards, picture.dataset.ok === "true"]);
    }
  }
  document.querySelector(".guide").close();
  await closed;
  return {topics, melds};
}"""


async def test_the_guide_on_a_phone_follows_the_rooms_game(server, visit):
    page = await visit(server.url, **PHONE, locale="de-DE")
    await create_room(page)
    await change_game(page, "Familien-Rommé")
    await press(button(page, "Spielanleitung"))
    guide = page.get_by_role("dialog", name="Spielanleitung")
    for text in ("mit 6 Jokern", "mindestens 40 Punkte", "letzte Karte musst du abwerfen", "500 Minuspunkte"):
        await expect(guide).to_contain_text(text)
    await expect(guide.get_by_role("img", name="Pik Dame, Pik König, Pik Ass")).to_be_attached()
    assert await accessibility_faults(page) == []
    await press(button(guide, "Tipps"))
    await expect(guide).to_contain_text("Hand-Rommé")
    assert await accessibility_faults(page) == []
    await page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert not await scrolls_sideways(page)


async def test_each_piece_of_advice_shows_only_where_it_is_true(server, visit):
    page = await visit(server.url)

    async def topics(preset, **switches):
        return (await in_page(page, READ, {"preset": preset, **switches}))["topics"]

    romme, classic = await topics("romme"), await topics("classic")
    assert {"high_cards", "both_ways", "pick_up", "open_sooner", "swap_pays", "doubled"} < set(romme)
    assert set(romme) - set(classic) == {"jokers", "swap_pays", "open_sooner"}
    assert set(romme) - set(await topics("romme", take_discard="never", doubling="none")) == {"pick_up", "doubled"}
    assert "ace is risky: here it costs 11" in romme["high_cards"] and "cheap" not in romme["high_cards"]
    assert "ace is cheap" in classic["high_cards"] and "risky" not in classic["high_cards"]
    assert "last card" in romme["doubled"] and "one turn" not in romme["doubled"]
    assert "one turn" in classic["doubled"] and "last card" not in classic["doubled"]
    assert set(await topics("klopfen")) - set(await topics("family")) == {"claims", "claim_pays"}
    assert set(await topics("gin")) - set(await topics("gin", knock_limit=0)) == {"showdown", "knock_early"}
    assert set(await topics("rum500")) - set(await topics("rum500", jokers=0)) == {"jokers"}
    assert "comes first" not in (await topics("klopfen", take_discard="never"))["claims"]
    assert "at a table of 2" in (await topics("gin"))["aim"]
    assert "Two copies" in romme["both_ways"] and "Two copies" not in classic["both_ways"]
    assert "hold back" in romme["pick_up"]
    assert "hold back" not in (await topics("romme", take_discard="must_lay"))["pick_up"]
    assert "joker" not in (await topics("romme", joker_penalty=5))["high_cards"]


def any_of(choice, chance):
    if not isinstance(choice, dict):
        return choice
    return choice["examples"][1] if "pattern" in choice else chance.randint(choice["from"], choice["to"])


def any_rules(game, chance):
    """A random preset and a random value for each switch, such that they can be played."""
    picked = {name: chance.choice(values) for name, values in game["switches"].items()}
    rules = {name: any_of(value, chance) for name, value in picked.items()}
    if rules.get("doubling") == "no_discard":
        rules["final_discard"] = False
    if rules.get("pieces") == "tiles":
        rules["ace"] = "low"
    return (
        rules
        | {"preset": chance.choice(list(game["presets"]))}
        | ({"match_rounds": 3} if "match_rounds" in rules else {})
    )


async def test_in_any_game_under_any_rules_the_pictured_melds_are_judged_as_the_engine_does(server, visit):
    pages = [await visit(server.url, locale=locale) for locale in ("en", "de")]
    chance = random.Random(4)
    for game in catalogue()["games"].values():
        for turn in range(len(game["switches"])):
            switches = any_rules(game, chance)
            rules = read_rules(switches)
            read = await in_page(pages[turn % 2], READ, switches)
            text = " ".join(read["topics"].values())
            assert not re.search("undefined|NaN|false", text)
            assert len(read["melds"]) >= 6
            for cards, ok in read["melds"]:
                assert ok == bool(as_written(tuple(cards), rules)), (cards, switches)
            if turn % 2 == 0:
                assert ("stands for" in text) == (rules.jokers > 0)
                assert (f"must reach {rules.opening} point" in text) == (rules.opening > 0)
                assert ("opening go down together" in text) == (rules.opening > 0)
                assert ("Tap “May I?”" in text) == bool(switches.get("claims"))
