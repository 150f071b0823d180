"""Someone who does just what the hints say gets through a round of every preset by touch, and is never refused."""

import pytest
from playwright.async_api import expect

from rummy_engine.games import PRESETS
from tests.browser.player import choose_game, play_now, press
from tests.browser.screens import PHONE

pytestmark = pytest.mark.extended

HURRIED = """localStorage["rummy/1/preferences"] = '{"bots": "hard", "pace": "instant"}'"""

# What to tap next, as a selector; nothing once the round is over. It reads the hint only for what its sentence says.
NEXT_TAP = """async taps => {
    const { state, myTurn } = rummy.store;
    const shown = (...selectors) => selectors.find(selector => document.querySelector(selector));
    const waits = () => state.view.result || shown("dialog[open]") || (myTurn(state.view) && !state.pending);
    do await new Promise(requestAnimationFrame);
    while (clicks < taps || state.asking || !waits());
    if (state.view.result) return null;
    const [action] = state.hint?.actions ?? [];
    if (shown("dialog[open]")) {
        const options = [...document.querySelectorAll("dialog .option")].map(option => option.textContent);
        const wanted = { meld: "hint", swap: "Swap" }[action.type] ?? action.end ?? "Lay off";
        return `dialog .option >> nth=${Math.max(0, options.findIndex(text => text.includes(wanted)))}`;
    }
    const marked = shown('[data-key="step"]', '[data-key="commit"]', ".actions .hinted");
    if (marked || !action) return marked ?? '[data-key="hint"]';
    if (action.type === "draw") return ".piles .hinted";
    const button = `[data-key="${action.melds ? "lay" : "done"}"]`;
    return shown('#hand .hinted[aria-pressed="false"]', ".meld.hinted") ?? button;
}"""


@pytest.mark.parametrize("preset", PRESETS)
async def test_a_round_is_played_by_tapping_what_the_hints_mark(visit, server, preset):
    page = await visit(server.url, **PHONE)
    await page.evaluate(HURRIED)
    await page.reload()
    await choose_game(page, preset)
    await play_now(page)
    await page.evaluate("clicks = 0; addEventListener('click', () => clicks++, true)")
    taps = []
    while target := await page.evaluate(NEXT_TAP, len(taps)):
        assert await page.locator(".prompt.warning").all_inner_texts() == [], taps[-5:]
        assert len(taps) < 400, taps[-5:]
        taps.append(target)
        await press(page.locator(target).first)
    await expect(page.locator(".result")).to_be_visible()
