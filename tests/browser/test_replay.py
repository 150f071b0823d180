"""The replay: every position as the engine had it, the coach's marks, and files that are no good."""

import copy
import json

import msgspec
import pytest
from playwright.async_api import expect

from rummy_bots.coach import review
from rummy_engine.actions import Action
from rummy_engine.match import apply
from rummy_engine.record import LARGEST_FILE, Inputs, Player, dealt
from rummy_engine.switches import read_rules
from tests.browser.modules import in_page
from tests.browser.player import button, press
from tests.browser.records import played
from tests.browser.screens import PHONE, accessibility_faults, scrolls_sideways

NAMES = ["<i>Oma</i>", "Bruno", "Clara", "Dario", "Maximiliane von Musterau", "Fee"]

EVERY_POSITION = """slider => Array.from({length: Number(slider.max) + 1}, (_, at) => {
  slider.value = at;
  slider.dispatchEvent(new Event("input"));
  const cards = box => [...box.querySelectorAll("[data-card]")].map(card => card.dataset.card);
  const all = selector => [...document.querySelectorAll(`.replay ${selector}`)];
  return [all("[data-seat]").map(seat => cards(seat).sort()), all(".replay-melds li").map(cards),
    all("[data-pile]").flatMap(cards), all("[data-pile] b").map(count => Number(count.textContent))];
})"""


@pytest.fixture(scope="module")
def record():
    return played({"preset": "family", "match_rounds": 2}, NAMES, rounds=2)


def first_round(record):
    """The match as dealt, and the actions that followed."""
    round = record["rounds"][0]
    seats = tuple(Player(**seat) for seat in round["seats"])
    inputs = Inputs(bytes.fromhex(round["secret"]), tuple(round["contributions"]), seats)
    actions = [msgspec.convert(step["action"], Action) for step in round["steps"]]
    return dealt(read_rules(record["rules"]), None, inputs)[0], actions


async def open_file(page, file):
    async with page.expect_file_chooser() as chooser:
        await button(page, "Open a record").press("Enter")
    payload = {"name": "match.json", "mimeType": "application/json", "buffer": file}
    await (await chooser.value).set_files(payload if isinstance(file, bytes) else file)


async def test_a_file_replays_as_the_engine_played_it_with_the_network_gone(server, visit, record):
    page = await visit(server.url, **PHONE, reduced_motion="no-preference")
    await open_file(page, b"\xef\xbb\xbf" + json.dumps(record, indent=1).encode())
    slider, said = page.get_by_role("slider"), page.locator(".replay").get_by_role("status")
    await expect(slider).to_be_visible()
    await page.context.set_offline(True)

    match, actions = first_round(record)
    rounds = [match.round]
    for action in actions:
        match = apply(match, match.round.turn, action)[0]
        rounds.append(match.round)
    assert await slider.evaluate(EVERY_POSITION) == [
        [
            [sorted(hand) for hand in round.hands],
            [list(meld.cards) for meld in round.melds],
            list(round.discard[:1]),
            [len(round.stock), len(round.discard)],
        ]
        for round in rounds
    ]
    await expect(page.locator('[data-seat="0"] strong')).to_have_text("<i>Oma</i>")
    assert await accessibility_faults(page) == []
    assert not await scrolls_sideways(page)

    second = record["rounds"][1]
    await page.get_by_label("Round", exact=True).select_option("Round 2")
    await expect(said).to_have_text(f"{NAMES[second['dealer']]} has dealt.")
    await press(button(page, "One step forward"))
    await expect(said).to_contain_text(NAMES[second["steps"][0]["seat"]])
    await page.keyboard.press("ArrowRight")
    await expect(slider).to_have_attribute("aria-valuetext", f"Step 2 of {len(second['steps'])}")
    await button(page, "One step back").press("Enter")
    await expect(slider).to_have_value("1")
    await slider.fill(str(len(second["steps"]) - 2))
    await button(page, "Play").press("Enter")
    await expect(said).to_contain_text(f"{NAMES[record['champion']]} wins the match.")
    await expect(button(page, "Play")).to_be_focused()


async def test_the_coachs_marks_show_the_better_move_where_it_was_open(server, visit, record):
    match, actions = first_round(record)
    reviews = [msgspec.json.decode(msgspec.json.encode(review(match, actions, seat, "de"))) for seat in range(6)]
    you = max(range(6), key=lambda seat: len(reviews[seat]))
    assert reviews[you], "six hard bots played a round that the coach cannot fault"
    # One decision can be faulted twice, as when a discard both misses a meld and is a poor choice.
    marks = [*reviews[you], reviews[you][-1] | {"reason": "Noch etwas."}]
    page = await visit(server.url, **PHONE, locale="de-DE", color_scheme="dark")
    opened = """async (load, {record, marks, you}) => {
      const request = async (type, fields) => {
        if (type === "record") return {record};
        if (fields.round === 1 && fields.lang === "de") return {marks};
        throw {code: "rate_limited", details: {}};
      };
      await (await load("features/replay/replay.js")).openReplay({request, round: 1, you});
    }"""
    await in_page(page, opened, {"record": record, "marks": marks, "you": you})
    await expect(page.locator(".replay-flags span")).to_have_count(len(marks))
    for mark in [*marks, marks[0]]:
        await page.locator(".replay-coach").press("Enter")
        await expect(page.get_by_role("slider")).to_have_value(str(mark["step"]))
        await expect(page.locator(".replay-advice")).to_contain_text(mark["reason"])
        await expect(page.locator(".replay-advice")).to_contain_text(f"etwa {mark['cost']} Punkte")
        named = {card for move in mark["better"] for cards in move.get("melds", [[move.get("card")]]) for card in cards}
        held = page.locator(f'[data-seat="{you}"][aria-current="true"] [data-card]')
        cards = await held.evaluate_all("cards => cards.map(card => [card.dataset.card, card.matches('.advised')])")
        assert cards and {card for card, advised in cards if advised} == named & {card for card, _ in cards}
        piles = await page.locator("[data-pile].advised").evaluate_all("piles => piles.map(pile => pile.dataset.pile)")
        assert piles == [move["from"] for move in mark["better"] if move["type"] == "draw"]
    assert await accessibility_faults(page) == []

    await page.evaluate("document.documentElement.style.fontSize = '200%'")
    await page.locator(".replay-coach").press("Enter")
    await expect(page.locator(".replay-coach")).to_be_in_viewport(ratio=1)
    await expect(page.locator("[aria-current=true] .fan")).to_be_in_viewport()

    await page.get_by_label("Runde", exact=True).select_option("Runde 2")
    refusal = await in_page(page, "async load => (await load('i18n/words.js')).explain({code: 'rate_limited'})")
    await expect(page.locator(".replay-said")).to_contain_text(refusal)
    await expect(page.locator(".replay-coach")).to_have_count(0)


async def test_a_file_that_is_no_good_gets_its_reason(server, visit, record, tmp_path):
    def with_step(**fields):
        changed = copy.deepcopy(record)
        changed["rounds"][1]["steps"][4] |= fields
        return changed

    large = tmp_path / "large.json"
    large.write_bytes(b" " * (LARGEST_FILE + 1))
    files = [
        (large, "at most 32 MiB"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a Rummy Table record"),
        (b"", "not a Rummy Table record"),
        ({"name": "left-pad"}, "not a Rummy Table record"),
        (json.dumps(record).encode()[:5000], "damaged or incomplete"),
        (record | {"version": 2}, "a newer Rummy Table"),
        (record | {"rounds": []}, "no finished round"),
        (with_step(lost=["JK"] * 7), "in round 2, at step 5"),
        (with_step(gained=["1X"]), "in round 2, at step 5"),
    ]
    page = await visit(server.url)
    for file, reason in files:
        await open_file(page, json.dumps(file).encode() if isinstance(file, dict) else file)
        await expect(page.locator("dialog").get_by_role("alert")).to_contain_text(reason)
        await page.keyboard.press("Escape")


async def test_no_damage_to_a_record_gets_past_the_reader_and_breaks_the_replay(server, visit, record):
    """Each field in turn is spoilt. The record must be refused, or else every position must draw."""
    round = record["rounds"][0]
    until = next(at for at, step in enumerate(round["steps"]) if step["melds"])
    small = record | {"rounds": [round | {"steps": round["steps"][: until + 1]}]}
    refused, shown = await in_page(
        await visit(server.url),
        """async (load, record) => {
          const [{checked, positions, Unreadable}, {scene}, {caption}, {default: words}] = await Promise.all(
            ["record", "scene", "captions", "en"].map(name => load(`features/replay/${name}.js`)));
          const outcomes = [0, 0];
          function attempt() {
            try { checked(record); } catch (why) { if (why instanceof Unreadable) return outcomes[0]++; throw why; }
            const round = record.rounds[0], at = round.steps.length, all = positions(round);
            const text = caption(round, at, record.champion, words);
            if (/undefined|NaN/.test(text)) throw new Error(text);
            const step = round.steps[at - 1];
            scene({round, position: all[at], before: all[at - 1], step, better: [], over: true}, words);
            outcomes[1]++;
          }
          (function spoil(parent) {
            for (const key of Array.isArray(parent) && parent.length ? [parent.length - 1] : Object.keys(parent)) {
              const sound = parent[key];
              for (parent[key] of [null, -1, 99, "constructor", [], {}]) attempt();
              parent[key] = sound;
              if (sound && typeof sound === "object") spoil(sound);
            }
          })(record);
          return outcomes;
        }""",
        small,
    )
    assert refused > 150 and shown > 0
