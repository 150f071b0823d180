"""A tap means what was on the screen, and the prompt says only what is so."""

import asyncio

from playwright.async_api import expect

from tests.browser.deals import sit_down
from tests.browser.line import Line
from tests.browser.modules import in_page
from tests.browser.player import button, drag, hand, select
from tests.browser.scenes import set_scene
from tests.browser.screens import PHONE

OTHERS = ["2C 5H KC", "3C 6H QC", "4D 2H AC"]
SCENE = {"hands": ["7H 8H 9H 8D TS QS KS JK 4C", *OTHERS], "melds": ["5D 6D 7D", "9S JK JS"], "opened": [0]}


def melds(page):
    return page.locator("[data-meld]")


async def with_a_run_selected(visit, server, redis):
    """The page, its line and its prompt, once the server has said that the selection can be laid."""
    line = Line()
    page = await sit_down(visit, server, redis, SCENE, line)
    prompt = page.locator("#prompt")
    await select(page, "7H 8H 9H")
    await expect(prompt).to_contain_text("That works")
    return page, line, prompt


async def test_an_offline_tap_is_one_move_with_the_cards_of_the_tap_and_shows_as_waiting(visit, server, redis):
    page, line, prompt = await with_a_run_selected(visit, server, redis)
    line.hold()
    await button(page, "9 of hearts").press("Space")
    await button(page, "Lay down").click(force=True)
    await page.keyboard.press("Escape")
    await select(page, "8D")
    await expect(prompt).to_have_text("Your move with 7♥ 8♥ is waiting for the connection.")
    line.release()
    await expect(prompt).to_contain_text("no set or run")
    assert line.acts == []

    await page.keyboard.press("Escape")
    line.hold()
    await select(page, "QS KS JK")
    for _ in range(3):
        await page.keyboard.press("l")
    await select(page, "8D")
    line.release()
    await page.locator("dialog .option").first.press("Enter")
    await expect(melds(page)).to_have_count(3)
    await expect(page.locator("dialog")).to_have_count(0)
    assert [sorted(act["action"]["melds"][0]) for act in line.acts] == [["JK", "KS", "QS"]]
    await expect(page.locator('#hand [aria-pressed="true"]')).to_have_attribute("data-card", "8D")


async def test_there_is_no_verdict_without_a_preview_and_a_dead_line_is_noticed_in_five_seconds(visit, server, redis):
    page, line, prompt = await with_a_run_selected(visit, server, redis)
    line.hold()
    await button(page, "9 of hearts").press("Space")
    await select(page, "4C")
    assert await prompt.inner_text() == "3 cards selected."
    await expect(button(page, "Lay down")).to_be_disabled()
    line.release()
    await expect(prompt).to_contain_text("no set or run")

    await page.keyboard.press("Escape")
    await page.clock.install()
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 10"))
    dead = line.socket
    line.hold()
    for card in ("7H", "8H"):
        await page.locator(f'#hand [data-card="{card}"]').dispatch_event("click")
        await page.clock.run_for(2450)
    await expect(page.get_by_text("Reconnecting…")).to_be_visible()
    line.release()
    await page.clock.resume()
    await expect(prompt).to_contain_text("Select more cards")
    assert line.socket is not dead


async def test_a_double_tap_as_safari_sends_it_neither_answers_nor_dismisses_a_dialog(visit, server, redis):
    page = await sit_down(visit, server, redis, SCENE, **PHONE)
    double_tap = """target => {
        const box = target.getBoundingClientRect();
        const at = {clientX: box.x + box.width / 2, clientY: box.y + box.height / 2, detail: 1, bubbles: true};
        const taps = [new MouseEvent("click", at), new MouseEvent("click", at)];
        target.dispatchEvent(taps[0]);
        return new Promise(requestAnimationFrame).then(() => {
            const under = document.elementFromPoint(at.clientX, at.clientY);
            under.dispatchEvent(taps[1]);
            return Boolean(under.closest("dialog"));
        });
    }"""
    await select(page, "JK")
    assert await button(page, "Discard Joker").evaluate(double_tap)
    await expect(page.locator("dialog[open]")).to_contain_text("Really discard it?")
    await page.evaluate("document.addEventListener('click', () => { window.taps = (window.taps ?? 0) + 1 })")
    assert not await button(page, "Keep it").evaluate(double_tap)
    assert await page.evaluate("taps") == 1
    assert "JK" in await hand(page)


async def test_a_quick_tap_that_android_counts_as_the_second_selects_the_next_card_only(visit, server, redis):
    page = await sit_down(visit, server, redis, SCENE, **PHONE)
    taps = """(cards, places) => places.forEach((place, n) => {
        const { x, y } = cards[place].getBoundingClientRect();
        cards[place].dispatchEvent(new MouseEvent("click", {clientX: x, clientY: y, detail: 1 + n % 2, bubbles: true}));
    })"""
    await page.locator("#hand [data-card]").evaluate_all(taps, [0, 1, 2, 2])
    await expect(page.locator('#hand [aria-pressed="true"]')).to_have_count(3)


async def test_a_card_dropped_on_bare_felt_is_not_played_and_cards_come_back_to_their_places(visit, server, redis):
    line = Line()
    page = await sit_down(visit, server, redis, SCENE, line, **PHONE)
    await drag(page, '#hand [data-card="TS"]', "#melds", corner=True)
    await expect(page.locator(".prompt.warning")).to_contain_text("tap a glowing meld")
    assert line.acts == []

    await drag(page, '#hand [data-card="JK"]', '#hand [data-card="4C"]')
    arranged = ["JK", "4C", "7H", "8H", "9H", "TS", "QS", "KS", "8D"]
    await expect(page.locator("#voice")).to_contain_text("joker: place 1 of 9")
    assert await hand(page) == arranged
    await page.keyboard.press("Escape")
    await select(page, "7H 8H 9H")
    await button(page, "Lay down").tap()
    await expect(melds(page)).to_have_count(3)
    await page.reload()
    await button(page, "Undo").tap()
    await expect(melds(page)).to_have_count(2)
    assert await hand(page) == arranged

    await select(page, "TS")
    await button(page, "Swap").tap()
    await expect(page.locator('#hand [data-card="JK"]')).to_have_count(2)
    await button(page, "Done").tap()
    await expect(page.locator("#prompt")).to_contain_text("The joker went back")
    assert await hand(page) == arranged


async def test_the_prompt_advises_only_what_can_be_done(visit, server, redis):
    page = await sit_down(visit, server, redis, SCENE)
    prompt = page.locator("#prompt")
    for rules, opened, held, selected, advice in [
        ("family", [0], "7H 8H 9H", "7H 8H 9H", "These cannot all go down: keep one card to discard."),
        ("family", [0], "7C 8C 9C", "7C 8C", "No more melds can go down. Select just one card."),
        ("family", [0], "7S 8S JK", "7S", "Tap the pile to discard it."),
        ("family", [0], "KD JK", "JK", "You may not discard Joker now."),
        ("romme", [0], "QD", "", "Select a card to discard."),
        ("romme", [0], "QH 2S 9C", "", "Select cards to lay down, or one to discard."),
        ("romme", [], "2D 3D 4D KH", "2D 3D 4D", "9 of 40 points: not enough to open."),
    ]:
        await set_scene(redis, page, {"rules": rules, "hands": [held, *OTHERS], "opened": opened})
        await select(page, selected)
        await expect(prompt).to_have_text(advice)

    must_lay = {"rules": {"preset": "romme", "take_discard": "must_lay"}, "discard": "3S", "phase": "draw"}
    await set_scene(redis, page, SCENE | must_lay)
    await page.keyboard.press("p")
    await expect(page.locator("#voice")).to_contain_text("New in your hand: 3 of spades")
    await select(page, "KS")
    await expect(prompt).to_have_text("Lay the 3♠ that you took, or tap “Undo”.")
    await button(page, "Done").click()
    await expect(page.locator(".prompt.warning")).to_contain_text("Lay the 3♠")


async def test_a_hint_stays_marked_while_it_is_followed_in_any_order(visit, server, redis):
    held = "TH JH QH KS KD KC 8D 2S"
    line = Line()
    scene = {"hands": [held, *OTHERS], "melds": ["5D 6D 7D"], "opened": [1]}
    page = await sit_down(visit, server, redis, scene, line)
    line.hold()
    for _ in range(3):
        await page.keyboard.press("?")
    line.release()
    await expect(page.locator("#hand .hinted")).to_have_count(6)
    await expect(page.locator("#prompt")).to_contain_text("Open with")
    await page.locator('#hand [data-card="KS"]').press("Shift+Home")
    await select(page, "TH JH QH KS KD KC")
    await button(page, "Lay down 60 / 40").click()
    await expect(button(page, "8 of diamonds, Hint")).to_be_visible()
    await expect(page.locator(".meld.hinted")).to_have_attribute("data-meld", "0")
    await expect(page.locator("#prompt")).to_have_text("The hint goes on: now play 8♦.")
    assert line.asked.count("hint") == 1

    follow = """async (load, [actions, made]) => (await load("table/hints.js")).hintAfter({actions}, made, 1)"""
    run, kings = ["TH", "JH", "QH"], ["KS", "KD", "KC"]
    hint = [{"type": "meld", "melds": [run, kings]}, {"type": "lay_off", "meld": 1, "card": "9H"}]
    both, one, other = await asyncio.gather(
        *(
            in_page(page, follow, [hint, {"type": "meld", "melds": laid}])
            for laid in ([kings[::-1], run], [kings], [["2S", "3S", "4S"]])
        )
    )
    assert both["actions"] == [{"type": "lay_off", "meld": 2, "card": "9H"}]
    assert one["actions"] == [{"type": "meld", "melds": [run]}, {"type": "lay_off", "meld": 2, "card": "9H"}]
    assert other is None
