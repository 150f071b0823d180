"""A tap draws only what it changes."""

import json

import pytest

from tests.browser.deals import sit_down
from tests.browser.player import button, create_room, seat_six, start
from tests.browser.scenes import CROWDED, OPENING, set_scene
from tests.browser.screens import DESKTOP, PHONE

pytestmark = pytest.mark.extended

# What a click on the card makes the page's own code do.
WORK_OF_A_TAP = """card => {
    const work = { built: [], measured: [] };
    const restore = [];
    const watch = (owner, name, note) => {
        const plain = Object.getOwnPropertyDescriptor(owner, name);
        const kind = plain.get ? "get" : "value";
        const noting = function (...given) { note(name, ...given); return plain[kind].apply(this, given) };
        Object.defineProperty(owner, name, { ...plain, [kind]: noting });
        restore.push(() => Object.defineProperty(owner, name, plain));
    };
    const measuring = name => work.measured.push(name);
    for (const name of ["offsetWidth", "offsetHeight"]) watch(HTMLElement.prototype, name, measuring);
    for (const name of ["clientWidth", "clientHeight", "scrollHeight", "getBoundingClientRect"]) {
        watch(Element.prototype, name, measuring);
    }
    watch(Document.prototype, "createElement", (_, tag) => work.built.push(tag));
    watch(Document.prototype, "createElementNS", (_, __, tag) => work.built.push(tag));
    const changes = new MutationObserver(() => {});
    for (const part of document.querySelectorAll(".bar, .seat, .meld, .log, #hand .card:not([aria-pressed=true])")) {
        if (part === card) continue;
        changes.observe(part, { subtree: true, attributes: true, childList: true, characterData: true });
    }
    card.click();
    for (const each of restore) each();
    return { ...work, changed: changes.takeRecords().map(({ target }) => target.getAttribute?.("data-meld")) };
}"""


@pytest.mark.parametrize(
    "device", [PHONE, DESKTOP | {"viewport": {"width": 1366, "height": 768}}], ids=["phone", "wide"]
)
async def test_a_tap_at_a_full_table_measures_nothing_and_builds_little(visit, server, redis, device):
    page = await visit(server.url, **device)
    await create_room(page)
    await seat_six(page)
    await start(page)
    await set_scene(redis, page, CROWDED)

    work = await page.locator('#hand [data-card="TS"]').evaluate(WORK_OF_A_TAP)
    targets = await page.locator(".meld.target").evaluate_all("melds => melds.map(meld => meld.dataset.meld)")
    assert targets
    assert work["measured"] == []
    assert set(work["changed"]) - {None} == set(targets)
    assert "svg" not in work["built"]
    assert len(work["built"]) < 20


async def test_sorted_cards_slide_to_their_places(visit, server, redis):
    page = await sit_down(visit, server, redis, OPENING, **PHONE)
    await page.emulate_media(reduced_motion="no-preference")
    sliding = """sort => {
        sort.click();
        return document.getElementById("hand").getAnimations({ subtree: true }).length;
    }"""
    assert await button(page, "Sort").evaluate(sliding) > 5


async def test_a_tap_styles_few_elements_anew(browser, visit, server, store):
    """One `:has()` before a `*`, in any game's stylesheet, makes it all of them."""
    page = await visit(server.url, **PHONE)
    await create_room(page)
    await seat_six(page)
    await start(page)
    await set_scene(store, page, CROWDED)
    painted = "() => new Promise(done => requestAnimationFrame(() => setTimeout(done)))"
    await page.wait_for_load_state("networkidle")
    await page.evaluate(painted)
    await browser.start_tracing(page=page, categories=["devtools.timeline"])
    await page.locator('#hand [data-card="TS"]').tap()
    await page.evaluate(painted)
    events = json.loads(await browser.stop_tracing())["traceEvents"]
    styled = [event["args"].get("elementCount", 0) for event in events if event["name"] == "UpdateLayoutTree"]
    assert 0 < max(styled) < 300
