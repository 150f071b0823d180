"""Faces, cards, sounds and the player's choice of how the table looks."""

import pytest
from playwright.async_api import expect

from tests.browser.modules import in_page
from tests.browser.player import button, discard, play_now
from tests.browser.scenes import OPENING, set_scene

pytestmark = pytest.mark.extended

DESCRIBE_FACES = """async load => {
    const [{ FACES, faceElement, faceName }, { drawn }] = await Promise.all(["ui/faces.js", "ui/dom.js"].map(load));
    const all = [...FACES, 100, 101, 102, 103, 104, 105];
    return all.map(face => [faceName(face), drawn(faceElement(face)).innerHTML]);
}"""

DESCRIBE_PACK = """async load => {
    const [{ cardElement }, { drawn }] = await Promise.all(["ui/cards.js", "ui/dom.js"].map(load));
    const pack = [..."CDHS"].flatMap(suit => [..."A23456789TJQK"].map(rank => rank + suit));
    return [...pack, "JK"].map(card => drawn(cardElement(card))).map(card => ({
        drawing: card.innerHTML, faces: card.children.length, elements: card.querySelectorAll("*").length
    }));
}"""

# Each sound goes to a context that only records, and gives its loudest sample .
RECORD_SOUNDS = """async (load, names) => {
    const { sound } = await load("table/sounds.js");
    return Promise.all(names.map(async name => {
        const context = new OfflineAudioContext(1, 44100 * 2, 44100);
        sound(context, name, 0);
        const samples = (await context.startRendering()).getChannelData(0);
        return samples.reduce((loudest, sample) => Math.max(loudest, Math.abs(sample)), 0);
    }));
}"""

COUNT_NOTES = """() => {
    window.notes = 0;
    const stop = AudioScheduledSourceNode.prototype.stop;
    AudioScheduledSourceNode.prototype.stop = function (when) { notes++; stop.call(this, when); };
}"""


async def test_faces_differ_in_picture_and_name(visit, server):
    for locale, fox in (("en-GB", "Fox"), ("de-DE", "Fuchs")):
        page = await visit(server.url, locale=locale)
        names, pictures = zip(*await in_page(page, DESCRIBE_FACES), strict=True)
        assert names[0] == fox
        assert len(set(names) - {""}) == len(set(pictures) - {""}) == 30


async def test_each_card_is_one_drawing_of_its_own_with_few_elements(visit, server):
    pack = await in_page(await visit(server.url), DESCRIBE_PACK)
    assert len({card["drawing"] for card in pack}) == 53
    assert {card["faces"] for card in pack} == {1}
    assert max(card["elements"] for card in pack) <= 16


async def test_every_sound_can_be_heard_and_is_quiet(visit, server):
    names = ["deal", "draw", "discard", "meld", "rap", "turn", "low", "win", "over", "tick"]
    peaks = await in_page(await visit(server.url), RECORD_SOUNDS, names)
    assert {name: peak for name, peak in zip(names, peaks, strict=True) if not 0.01 < peak < 0.4} == {}


async def test_the_chosen_size_back_and_felt_show_at_once_and_stay(visit, server):
    page = await visit(server.url)
    await play_now(page)

    async def look():
        card = page.locator("#hand [data-card]").first
        return {
            "size": (await card.bounding_box())["width"],
            "back": await page.locator("#stock .card").evaluate("card => getComputedStyle(card).backgroundColor"),
            "felt": await page.evaluate("getComputedStyle(document.documentElement).backgroundColor"),
        }

    usual = await look()
    await button(page, "Menu").click()
    await button(page, "Cards and table").click()
    for choice in ("Large", "Black", "Wine"):
        await page.get_by_role("radio", name=choice, exact=True).check()
    chosen = await look()
    assert chosen["size"] > usual["size"] * 1.1
    assert all(chosen[part] != usual[part] for part in usual)
    await page.reload()
    await expect(page.locator("#hand")).to_be_visible()
    assert await look() == chosen


async def test_an_opponent_with_a_last_card_is_seen_heard_and_announced(visit, server, redis):
    page = await visit(server.url)
    await play_now(page)
    hands = ["4C 7H 9S", "8D 2C 6S", *OPENING["hands"][2:]]
    await set_scene(redis, page, OPENING | {"hands": hands, "phase": "play", "stock": "3D"})
    await expect(page.locator(".nearly-out")).to_have_count(0)
    await page.evaluate(COUNT_NOTES)
    await discard(page, "4C")
    await expect(page.locator('.nearly-out[data-seat="1"]')).to_contain_text("only 1 card left")
    await expect(page.locator('[data-seat="1"] + .bubble')).to_have_text("Last card!")
    await expect(page.locator("#voice")).to_contain_text("Pixel: only 1 card left")
    assert await page.evaluate("notes") > 0
