"""A tap draws only what it changes, and what is left standing is what a fresh drawing would give."""

import pytest
from playwright.async_api import expect

from tests.browser.deals import sit_down
from tests.browser.modules import in_page
from tests.browser.player import button, create_room, press, seat_six, select, start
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

# The room as it stands, and as it is when drawn from nothing. The sign of hidden melds is set after drawing.
STANDING_AND_FRESH = """async load => {
    const [{ patch }, { roomScreen }, { state }] = await Promise.all(
        ["ui/dom.js", "screens/room/frame.js", "store/state.js"].map(load));
    const fresh = document.createElement("div");
    patch(fresh, roomScreen(state.view));
    const lines = room => [room, ...room.querySelectorAll("*:not(svg *, .more *)")].map(each => [
        each.tagName,
        ...[...each.attributes].map(({ name, value }) => `${name}=${value}`).sort(),
        each.firstChild?.data,
    ].join(" "));
    return [lines(document.querySelector(".room")), lines(fresh.firstChild)];
}"""


async def assert_as_if_fresh(page):
    standing, fresh = await in_page(page, STANDING_AND_FRESH)
    assert standing == fresh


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
    assert len(work["built"]) < 60
    await assert_as_if_fresh(page)

    await press(page.locator(".meld.target").first)
    await expect(page.locator('#hand [data-card="TS"]')).to_have_count(0)
    await assert_as_if_fresh(page)
    await select(page, "QS KS AS")
    await expect(page.locator("#prompt")).to_contain_text("That works")
    await assert_as_if_fresh(page)
    await press(button(page, "Group"))
    await press(button(page, "Hint"))
    await expect(page.locator(".prompt.advice")).to_be_visible()
    await assert_as_if_fresh(page)
    await press(button(page, "Chat"))
    await press(page.locator(".reactions button").first)
    await expect(page.locator(".talk li")).to_have_count(1)
    await assert_as_if_fresh(page)


async def test_sorted_cards_slide_to_their_places(visit, server, redis):
    page = await sit_down(visit, server, redis, OPENING, **PHONE)
    await page.emulate_media(reduced_motion="no-preference")
    sliding = """sort => {
        sort.click();
        return document.getElementById("hand").getAnimations({ subtree: true }).length;
    }"""
    assert await button(page, "Sort").evaluate(sliding) > 5


async def test_a_memo_is_built_when_its_key_or_an_input_is_new_and_keeps_its_element(visit, server):
    script = """async load => {
        const { h, memo, patch } = await load("ui/dom.js");
        const parent = document.createElement("div");
        const seen = [];
        let builds = 0;
        const inner = text => memo("inner", [text], () => h("b", {}, text, ++builds));
        const outer = (key, text, ...more) => h("p", {}, memo(key, [text, ...more], () => h("i", {}, inner(text))));
        for (const drawing of [["a", "x"], ["a", "x"], ["a", "x", 1], ["a", "y"], ["b", "y"]]) {
            const before = parent.querySelector("b");
            patch(parent, outer(...drawing));
            seen.push([parent.innerHTML, parent.querySelector("b") === before]);
        }
        return seen;
    }"""
    seen = await in_page(await visit(server.url), script)
    expected = [("x1", False), ("x1", True), ("x1", True), ("y2", True), ("y3", False)]
    assert seen == [[f"<p><i><b>{text}</b></i></p>", kept] for text, kept in expected]
