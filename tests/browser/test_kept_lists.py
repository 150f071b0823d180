"""Results against bots and kept house rules outlive the script storage, in headers that every proxy lets through."""

import json
import random
from datetime import date, timedelta

import pytest
from playwright.async_api import expect

from tests.browser.modules import in_page
from tests.browser.player import button, press

pytestmark = pytest.mark.extended

TOTALS = """async load => {
    const { ownStandings } = await load("features/standings/own-results.js");
    const all = ownStandings({});
    const queries = [{}, ...all.games.map(game => ({ game })), ...all.periods.map(period => ({ period }))];
    return [all.matches, queries.map(query => [ownStandings(query).people, ownStandings(query).chart])];
}"""


def results(count):
    chance, day = random.Random(1), date(2025, 1, 1)
    for _ in range(count):
        day += timedelta(chance.randrange(2))
        scores, level = chance.sample(range(300), 4), chance.choice(["easy", "hard", "expert"])
        players = [
            {"person": seat + 1, "name": name, "bot": level if seat else None, "face": 99 + seat if seat else 3}
            | {"score": score, "place": sorted(scores).index(score) + 1, "finished_for": None}
            | {"rounds_won": chance.randrange(5), "feats": chance.randrange(2)}
            for seat, (name, score) in enumerate(zip(["Oma", "Pixel", "Robo", "Chip"], scores, strict=True))
        ]
        yield {
            "room": "".join(chance.choices("ABCDEFGH23456789", k=6)),
            "match": 1,
            "day": day.isoformat(),
            "rules": {"preset": chance.choice(["romme", "classic", "family"])},
            "champion": scores.index(min(scores)),
            "players": players,
            "sheet": [{"ending": "out", "winner": 0, "gains": chance.sample(range(99), 4)} for _ in range(6)],
        }


async def until_copied(page, *keys):
    await page.wait_for_function("keys => keys.every(key => localStorage[`rummy/1/${key}-saved`] > 0)", arg=keys)


async def test_a_thousand_results_and_fifty_rules_come_back_whole(visit, server):
    page = await visit(server.url)
    await page.wait_for_function("() => localStorage['rummy/1/device']")
    rules = [{"name": f"Omas Regeln ♥ {n}", "rules": {"preset": "romme", "match_points": 50 + n}} for n in range(50)]
    saved = {"own-results": list(results(1000)), "has-own-results": True, "house-rules": rules}
    await page.evaluate("all => all.forEach(([key, text]) => localStorage[`rummy/1/${key}`] = text)", [
        [key, json.dumps(value)] for key, value in saved.items()
    ])  # fmt: skip
    await page.wait_for_load_state("networkidle")
    requests = []
    page.on("request", lambda request: "/kept/" in request.url and requests.append(request))
    await page.reload()
    await until_copied(page, "own-results", "house-rules")
    before = await in_page(page, TOTALS)
    for request in requests:
        assert len(str(await request.all_headers())) < 8000
        assert len(str(await (await request.response()).all_headers())) < 4000

    await page.evaluate("localStorage.clear()")
    await page.reload()
    await expect(page.locator(".game-tile", has_text="Omas Regeln ♥ 49")).to_be_attached()
    await press(button(page, "Your results against bots"))
    assert await in_page(page, TOTALS) == before
    await press(button(page, "Show older matches"))
    await expect(page.locator(".past-match").last).to_contain_text(" won")


async def test_rules_that_were_kept_or_forgotten_while_the_copy_was_out_of_reach_stay_so(visit, server):
    async def change(script):
        await in_page(page, f"async load => (await load('features/house-rules/saved.js')).{script}")

    page = await visit(server.url)
    await page.wait_for_function("() => localStorage['rummy/1/device']")
    for name in ("One", "Two"):
        await change(f"saveRules({{name: '{name}', rules: {{preset: 'romme', jokers: {len(name)}}}}})")
    await change("forgetRules('two')")
    await until_copied(page, "house-rules")

    await page.evaluate("localStorage.clear()")
    await page.route("**/kept/**", lambda route: route.abort())
    await page.reload()
    await change("saveRules({name: 'Three', rules: {preset: 'romme', jokers: 5}})")
    await page.unroute("**/kept/**")
    await page.reload()
    await until_copied(page, "house-rules")
    assert [each["name"] for each in json.loads(await page.evaluate("localStorage['rummy/1/house-rules']"))] == [
        "Three",
        "One",
    ]
