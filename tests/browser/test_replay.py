"""The replay: every position as the engine had it, the coach's marks, and files that are no good."""

import copy
import functools
import json
import re
from itertools import chain
from pathlib import Path

import pytest
from playwright.async_api import expect

from rummy_engine.record import LARGEST_FILE
from tests.browser.modules import in_page
from tests.browser.player import button, press
from tests.browser.records import played
from tests.browser.screens import PHONE, accessibility_faults, scrolls_sideways

pytestmark = pytest.mark.extended

FIRST_RELEASE = Path(__file__).parents[1] / "engine/record-v1.json"
NAMES = ["<i>Oma</i>", "Bruno", "Clara", "Dario", "Maximiliane von Musterau", "Fee"]

GAMES = {
    "family": ({"preset": "family", "match_rounds": 2}, 6),
    "klopfen": ({"preset": "klopfen", "first_turn": "extra_card", "winner_collects": True, "unopened_penalty": 50}, 4),
    "gin": ({"preset": "gin", "match_points": 500}, 2),
    "rum500": ({"preset": "rum500"}, 5),
    "contract": ({"preset": "contract"}, 5),
}

EVERY_POSITION = """async slider => {
  const cards = box => [...box.querySelectorAll("[data-card]")].map(card => card.dataset.card);
  const all = selector => [...document.querySelectorAll(`.replay ${selector}`)];
  const shown = [];
  for (let at = 0; at <= slider.max; at++) {
    slider.value = at;
    await slider.dispatchEvent(new Event("input"));
    shown.push([all("[data-seat]").map(seat => cards(seat).sort()), all(".replay-melds li").map(cards),
      all("[data-pile]").flatMap(cards), all("[data-pile] b").map(count => Number(count.textContent)),
      all(".replay-said")[0].textContent.replace(/[\\u2068\\u2069]/g, "")]);
  }
  return shown;
}"""


@functools.cache
def match_of(game):
    rules, seats = GAMES[game]
    return played(rules, NAMES[:seats], rounds=2)


@pytest.fixture
def record():
    return match_of("family")[0]


def says(*parts):
    """A caption with these parts in this order, whatever marks of direction stand around a name."""
    return re.compile(".*".join(re.escape(part).replace("/", r"\/") for part in parts))


async def show_file(page, record):
    await expect(page.locator("dialog")).to_have_count(0)  # a closed one goes only with the next frame
    opened = "async (load, text) => (await load('features/replay/replay.js')).openRecordFile(new Blob([text]))"
    await in_page(page, opened, json.dumps(record))


async def open_file(page, file):
    async with page.expect_file_chooser() as chooser:
        await button(page, "Open a record").press("Enter")
    payload = {"name": "match.json", "mimeType": "application/json", "buffer": file}
    await (await chooser.value).set_files(payload if isinstance(file, bytes) else file)


async def test_every_game_replays_as_the_engine_played_it(server, visit):
    page = await visit(server.url, **PHONE)
    captions = {}
    for game in GAMES:
        record, states = match_of(game)
        await show_file(page, record)
        await expect(page.locator(".replay-notice")).to_contain_text("Checked: fairly dealt, legally played")
        shown = await page.get_by_role("slider").evaluate(EVERY_POSITION)
        captions[game] = " ".join(position.pop() for position in shown)
        due = [
            [
                [sorted(hand) for hand in round.hands],
                [list(meld.cards) for meld in round.melds],
                list(round.discard[::-1] if game == "rum500" else round.discard[:1]),
                [len(round.stock), len(round.discard)],
            ]
            for round in (state.round for state in states)
        ]
        result = record["rounds"][0]["result"]
        if game == "gin":
            (hands, melds, *_), _ = shown.pop(), due.pop()
            assert hands == [sorted(cards) for cards in result["showdown"]["unmelded"]]
            assert sorted(chain(*hands, *melds)) == sorted(chain(*result["hands"]))
            assert captions[game].endswith(f" = {max(result['gains'])}.")
        assert shown == due, game
        for seat, gain in enumerate(result["gains"]):
            await expect(page.locator(f'[data-seat="{seat}"]')).to_contain_text(f"{gain:+} →".replace("-", "−"))
        assert not re.search("undefined|null|NaN", captions[game])
        assert await accessibility_faults(page) == []
        assert not await scrolls_sideways(page)
        await page.keyboard.press("Escape")
    assert re.search(r"from the stock\. [^.]+ wins the claim and gets \S+ \S+\.", captions["klopfen"])
    assert re.search(r"claims \S+\. [^.]+ wins the claim", captions["klopfen"])
    assert " passes." in captions["gin"] and " and knocks." in captions["gin"]
    assert re.search(r"takes \S+ \S+ \S+ .*?from the discards", captions["rum500"])


async def test_a_file_says_how_far_it_is_checked_and_where_it_was_changed(server, visit):
    page = await visit(server.url)
    notice = page.locator(".replay-notice")
    await open_file(page, FIRST_RELEASE)
    await button(notice, "Details").click()
    await expect(page.get_by_role("dialog", name="Can this record be trusted?")).to_contain_text("rummy verify")
    await page.go_back()
    await expect(page.locator("dialog")).to_have_count(1)
    await expect(notice).to_contain_text("Checked: fairly dealt")
    await page.keyboard.press("Escape")

    def other_draw(round):
        step = next(step for step in reversed(round["steps"]) if step["action"].get("from") == "stock")
        later = round["steps"][round["steps"].index(step) :]
        for each in later:
            each["lost"] = []
        step["gained"] = ["2C" if step["gained"] != ["2C"] else "3C"]

    changes = {
        "the rules in round 2": lambda round: round["result"].update(winner=1 - round["result"]["winner"]),
        "in round 2, at step": lambda round: round["result"]["points"].reverse(),
        "the deal of round 2": lambda round: round["deal"]["stock"].reverse(),
        "round 2 is not what its shuffle gives": lambda round: round.update(hash="ab" * 32),
        "a card drawn in round 2": other_draw,
        "the last hands of round 2": lambda round: round["result"]["hands"][0].append("JK"),
        "the totals after round 2": lambda round: round.update(scores=[0, 999]),
    }
    for reason, change in changes.items():
        changed = copy.deepcopy(match_of("gin")[0])
        change(changed["rounds"][1])
        await show_file(page, changed)
        await expect(notice).to_contain_text(reason)
        await page.keyboard.press("Escape")


async def test_a_file_steps_and_plays_with_the_network_gone(server, visit, record):
    page = await visit(server.url, **PHONE, reduced_motion="no-preference")
    await open_file(page, b"\xef\xbb\xbf" + json.dumps(record, indent=1).encode())
    slider, said = page.get_by_role("slider"), page.locator(".replay").get_by_role("status")
    await expect(slider).to_be_visible()
    await page.context.set_offline(True)
    await expect(page.locator('[data-seat="0"] strong')).to_have_text("<i>Oma</i>")

    second = record["rounds"][1]
    await page.get_by_label("Round", exact=True).select_option("Round 2")
    await expect(said).to_have_text(says(NAMES[second["dealer"]], " has dealt."))
    await press(button(page, "One step forward"))
    await expect(said).to_contain_text(NAMES[second["steps"][0]["seat"]])
    await page.keyboard.press("ArrowRight")
    await expect(slider).to_have_attribute("aria-valuetext", f"Step 2 of {len(second['steps'])}")
    await button(page, "One step back").press("Enter")
    await expect(slider).to_have_value("1")
    await slider.fill(str(len(second["steps"]) - 2))
    await button(page, "Play").press("Enter")
    await expect(said).to_contain_text(says(NAMES[record["champion"]], " wins the match."))
    await expect(button(page, "Play")).to_be_focused()


async def test_the_coachs_marks_show_the_better_move_where_it_was_open(server, visit, record):
    steps = record["rounds"][0]["steps"]
    laying = next(at for at, step in enumerate(steps) if step["action"]["type"] == "meld")
    you = steps[laying]["seat"]
    drawing = next(at for at, step in enumerate(steps) if step["seat"] == you)
    # One decision can be faulted twice, as when a discard both misses a meld and is a poor choice.
    marks = [
        {
            "step": drawing,
            "kind": "draw",
            "cost": 4,
            "better": [{"type": "draw", "from": "discard"}],
            "reason": "Da.",
        },
        {"step": laying, "kind": "wait", "cost": 9, "better": [steps[laying]["action"]], "reason": "Leg."},
        {"step": laying, "kind": "new", "cost": 3, "better": [{"type": "draw", "from": "stock"}], "reason": "Zieh."},
    ]
    sitters = [{"round": number, "step": 0, "seat": you, "person": 7, "name": "Ich"} for number in (1, 2)]
    page = await visit(server.url, **PHONE, locale="de-DE", color_scheme="dark")
    opened = """async (load, {written, marks}) => {
      const [record, game] = await (await load("features/replay/record.js")).checked(written);
      const review = async round => round === 1 ? marks : Promise.reject({code: "unavailable", details: {}});
      (await load("features/replay/player.js")).showReplay({record, game, round: 1, me: 7, review});
    }"""
    await in_page(page, opened, {"written": record | {"sitters": sitters}, "marks": marks})
    await expect(page.locator(".replay-flags span")).to_have_count(len(marks))
    for mark in [*marks, marks[0]]:
        await page.locator(".replay-coach").press("Enter")
        await expect(page.get_by_role("slider")).to_have_value(str(mark["step"]))
        await expect(page.locator(".replay-advice")).to_contain_text(mark["reason"])
        await expect(page.locator(".replay-advice")).to_contain_text(f"etwa {mark['cost']} Punkte")
        move = "auslegen" if mark["step"] == laying else "ziehen|aufnehmen|klopfen"
        await expect(page.locator(".replay-advice p").first).to_have_text(re.compile(f"^Gespielt: .*({move})$"))
        named = {card for move in mark["better"] for cards in move.get("melds", [[move.get("card")]]) for card in cards}
        held = page.locator(f'[data-seat="{you}"][aria-current="true"] [data-card]')
        cards = await held.evaluate_all("cards => cards.map(card => [card.dataset.card, card.matches('.advised')])")
        assert cards and {card for card, advised in cards if advised} == named & {card for card, _ in cards}
        for pile, source in (("stock", "stock"), ("discards", "discard")):
            advised = sum(move.get("from") == source for move in mark["better"])
            await expect(page.locator(f'[data-pile="{pile}"] .advised')).to_have_count(advised)
    assert await accessibility_faults(page) == []

    await page.evaluate("document.documentElement.style.fontSize = '200%'")
    await page.locator(".replay-coach").press("Enter")
    await expect(page.locator(".replay-coach")).to_be_in_viewport(ratio=1)
    await expect(page.locator("[aria-current=true] .fan")).to_be_in_viewport()

    await page.get_by_label("Runde", exact=True).select_option("Runde 2")
    refusal = await in_page(page, "async load => (await load('i18n/words.js')).explain({code: 'unavailable'})")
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
        (record | {"version": 3}, "a newer Rummy Table"),
        (record | {"rules": {"preset": "constructor"}}, "a newer Rummy Table"),
        (record | {"rounds": []}, "no finished round"),
        (with_step(lost=["JK"] * 7), "in round 2, at step 5"),
        (with_step(gained=["1X"]), "in round 2, at step 5"),
    ]
    page = await visit(server.url)
    for file, reason in files:
        await open_file(page, json.dumps(file).encode() if isinstance(file, dict) else file)
        await expect(page.locator("dialog").get_by_role("alert")).to_contain_text(reason)
        await page.keyboard.press("Escape")


@pytest.mark.parametrize("game", ["klopfen", "gin", "rum500"])
async def test_no_damage_to_a_record_gets_past_the_reader_and_breaks_the_replay(server, visit, game):
    """Each field in turn is spoilt. The record must be refused, or else its end must draw."""
    record = match_of(game)[0]
    round = record["rounds"][0]
    until = next((at for at, step in enumerate(round["steps"]) if step["melds"]), len(round["steps"]))
    sitter = {"round": 1, "step": 1, "seat": 0, "name": "Cleo", "bot": None, "face": 3}
    small = record | {"rounds": [round | {"steps": round["steps"][: until + 1]}], "sitters": [sitter]}
    refused, shown = await in_page(
        await visit(server.url),
        """async (load, record) => {
          const [{checked, playersAt, positions, Unreadable}, {scene}, {caption}, {audit}] = await Promise.all(
            ["record", "scene", "captions", "audit"].map(name => load(`features/replay/${name}.js`)));
          const outcomes = [0, 0];
          async function attempt() {
            const read = await checked(record).catch(why => { if (!(why instanceof Unreadable)) throw why; });
            if (!read) return outcomes[0]++;
            const game = read[1], round = record.rounds[0], at = round.steps.length, all = positions(round);
            const text = caption(record, game, round, at);
            if (/undefined|NaN/.test(text)) throw new Error(text);
            const [step, players] = [round.steps[at - 1], playersAt(record, round, at)];
            scene({game, round, players, position: all[at], before: all[at - 1], step, better: [], over: true});
            await audit(record);
            outcomes[1]++;
          }
          async function spoil(parent) {
            for (const key of Array.isArray(parent) && parent.length ? [parent.length - 1] : Object.keys(parent)) {
              const sound = parent[key];
              for (parent[key] of [null, -1, 99, "constructor", [], {}]) await attempt();
              parent[key] = sound;
              if (sound && typeof sound === "object") await spoil(sound);
            }
          }
          await spoil(record);
          return outcomes;
        }""",
        small,
    )
    assert refused > 150 and shown > 0
