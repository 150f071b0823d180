"""Contract Rummy on a phone: its outlines, its editor and its sheet, and a match that is counted by hand."""

import json
import re

import pytest
from playwright.async_api import expect

from tests.browser.around import dialog
from tests.browser.contract_scenes import FULL_HAND, ONE_SHORT
from tests.browser.deals import stored
from tests.browser.modules import in_page
from tests.browser.player import (
    button,
    choose_game,
    create_room,
    discard,
    play_now,
    press,
    room_of,
    seat_six,
    select,
    start,
)
from tests.browser.scenes import set_scene
from tests.browser.screens import PHONE, accessibility_faults, boxes, out_of_reach, resize, scrolls_sideways
from tests.sockets import Client

pytestmark = pytest.mark.extended


async def start_page(visit, server, **options):
    page = await visit(server.url, **PHONE, **options)
    await choose_game(page, "contract")
    return page


def cost(hand):
    """From the rule book: pictures 10, an ace or a joker 15."""
    return sum(
        15 if card[0] == "A" or card == "JK" else 10 if card[0] in "TJQK" else int(card[0]) for card in hand.split()
    )


async def sheet_rows(page):
    await press(button(page, "Score sheet"))
    await expect(page.locator(".sheet tfoot")).to_be_visible()
    cells = "rows => rows.map(row => [...row.cells].map(cell => cell.textContent.replaceAll('\\u00a0', ' ')))"
    rows = await page.locator(".sheet :is(tbody, tfoot) tr").evaluate_all(cells)
    await page.keyboard.press("Escape")
    return rows


async def test_a_short_match_with_a_claim_and_a_swap_adds_up_as_counted_by_hand(visit, server, store, guests):
    page = await start_page(visit, server)
    await create_room(page)
    ben, cem = [await guests(name, room_of(page)) for name in ("Ben", "Cem")]
    await press(button(page, "House rules"))
    await press(button(page, "Short match of three"))
    await press(button(page, "Use these rules"))
    await expect(page.locator(".differences")).to_contain_text("two sets; a set and a run; two runs.")
    await button(page, "Start without bots").press("Enter")
    await expect(page.locator(".contract > p")).to_have_text("The contract: two sets")

    async def deal(round, **position):
        if round > 1:
            await ben.ok("ready")
            await cem.ok("ready")
            await press(button(page, "Next round"))
            await expect(page.locator("#hand")).to_be_visible()
        scores = (await stored(store, page)).match.scores
        await set_scene(store, page, {"round": round, "phase": "draw", "scores": scores} | position)

    async def turn_of(guest, card, *lay_offs):
        """They draw, lay off and discard."""
        step = (await stored(store, page)).step
        await guest.sees(lambda view: view["step"] == step)
        await guest.act("draw", **{"from": "stock"})
        for meld, laid in lay_offs:
            await guest.act("lay_off", meld=meld, card=laid)
        await guest.act("discard", card=card)

    async def draw():
        await press(page.locator("#stock.target"))
        await expect(page.locator("#stock.target")).to_have_count(0)

    async def lay_down(cards):
        await select(page, cards)
        await expect(page.locator("#prompt")).to_contain_text("That is the contract")
        await press(button(page, "Lay down 2 / 2"))
        await expect(page.locator(".contract")).to_have_count(0)

    # Two sets. Anna claims the third king out of turn, and it comes with a fourth.
    await deal(1, hands=["7C 7H 7H KD KS", "2C 5D 9S JH AC", "8D"], turn=2, discard="KH", stock="4H KC 7S", open=True)
    await press(button(page, "Hint"))
    await expect(page.locator("#discard.hinted")).to_be_visible()
    await press(page.locator("#discard.target"))
    await expect(page.locator("#discard")).to_contain_text("You have asked")
    await turn_of(cem, "4H")
    await expect(page.locator("#hand [data-card]")).to_have_count(7)
    await draw()
    await lay_down("7C 7H 7H 7S KD KS KH KC")
    await expect(page.locator(".verdict")).to_contain_text("Round 2 asks for a set and a run.")
    paid = [[0, cost("2C 5D 9S JH AC"), cost("8D")]]
    assert await sheet_rows(page) == [
        ["1 2 sets", "★", "41", "8"],
        ["2 1 set, 1 run", "", "", ""],
        ["3 2 runs", "", "", ""],
        ["Total", "0", "41", "8"],
    ]

    # A set and a run. A turn after opening she swaps Ben's joker and lays it off, but he goes out first.
    hands = ["9C 9H 9S 4D 5D 6D 7D 6H AS QD", "QC", "TD 2H"]
    await deal(2, hands=hands, melds=["4H 5H JK 7H", "QH QS QS"], opened=[1], discard="3D", stock="2S 3C 4C 8C QD")
    await draw()
    await lay_down("9C 9H 9S 4D 5D 6D 7D")
    await select(page, "6H")
    await press(page.locator('[data-meld="0"]'))
    await expect(page.locator("#prompt")).to_contain_text("from your next turn on")
    await page.keyboard.press("Escape")
    await discard(page, "2S")
    await turn_of(ben, "3C")
    await turn_of(cem, "4C")
    await draw()
    await select(page, "6H")
    await press(button(page, "Swap"))
    await select(page, "JK")
    await press(page.locator('[data-meld="2"].target'))
    await expect(page.locator('[data-meld="2"] [data-card="JK"]')).to_be_visible()
    await discard(page, "8C")
    await turn_of(ben, "QC", (1, "QD"))
    paid.append([cost("AS QD"), 0, cost("TD 2H")])

    # Two runs, with the whole hand.
    await deal(3, hands=["2C 3C 4C 5C 9H TH JH QH", "JK 3D KS", "AH 6S"], discard="3D", stock="KH")
    await expect(page.locator(".contract > p")).to_have_text("The contract: two runs, with your whole hand")
    await draw()
    await select(page, "2C 3C 4C 5C 9H TH JH QH")
    await button(page, "Lay down 2 / 2").press("Enter")
    await expect(page.locator(".prompt.warning")).to_contain_text("takes your whole hand: one card would be left")
    await lay_down("KH")
    paid.append([0, cost("JK 3D KS"), cost("AH 6S")])

    await expect(page.get_by_role("heading", name="You win the match!")).to_be_visible()
    counted = [*paid, [sum(column) for column in zip(*paid, strict=True)]]
    assert [row[1:] for row in await sheet_rows(page)] == [[str(n or "★") for n in row] for row in counted]


async def test_the_outlines_fill_with_groups_and_the_selection_and_say_what_is_missing(visit, server, store):
    page = await start_page(visit, server)
    await play_now(page)
    await set_scene(store, page, ONE_SHORT)
    outlines = page.locator(".outline > .unseen")
    await expect(outlines).to_have_text(["Set of three", "Run of four"])
    await select(page, "9C 9H 9H")
    await press(button(page, "Group"))
    await select(page, "4D 5D 7D")
    await expect(outlines).to_contain_text(["Set of three: ✓ complete", "Run of four: one card short"])
    await expect(page.locator(".outline .vacant")).to_have_count(1)
    await expect(page.locator("#prompt")).to_have_text("A run of four: one card short.")
    await page.locator('[data-key="lay"]').press("Enter")
    await expect(page.locator(".prompt.warning")).to_have_text("A run of four: one card short.")
    assert await accessibility_faults(page) == []

    await set_scene(
        store,
        page,
        ONE_SHORT | {"round": 3, "hands": ["3S 4S 5S 6S 7S 8S 9S TS KC", "2C", "2D", "2H"], "discard": "KD"},
    )
    await page.keyboard.press("Escape")
    await select(page, "3S 4S 5S 6S 7S 8S 9S TS")
    await expect(page.locator("#prompt")).to_contain_text("One run follows straight on from the other")


async def test_with_hints_on_a_hand_that_holds_the_contract_is_laid_in_one_tap(visit, server, store):
    page = await start_page(visit, server)
    await play_now(page)
    await set_scene(store, page, {"round": 2, "hands": ["9C 9H 9H 4D 5D 6D 7D KC 2S", "2C", "2D", "2H"]})
    await expect(page.locator("#hand .target")).to_have_count(7)
    await expect(page.locator(".outline.full")).to_have_count(2)
    for meld in ("9C 9H 9H", "4D 5D 6D 7D"):
        await select(page, meld)
        await press(button(page, "Group"))
    await press(button(page, "Hint"))
    await expect(page.locator(".prompt.coached")).to_be_visible()
    await press(button(page, "Lay down 2 / 2"))
    await expect(page.locator("#hand [data-card]")).to_have_count(2)


async def test_the_last_of_the_usual_contracts_takes_all_thirteen_cards(visit, server, store):
    page = await start_page(visit, server)
    await play_now(page)
    runs = "2C 3C 4C 5C 6C 9D TD JD QD 5S 6S 7S"
    await set_scene(store, page, {"round": 7, "hands": [runs, "KC", "2D AH", "2H"], "stock": "8S", "phase": "draw"})
    await press(page.locator("#stock"))
    await press(button(page, "Lay down 3 / 3"))
    await expect(page.get_by_role("heading", name="You win the round!")).to_be_visible()
    assert (await sheet_rows(page))[-1][1:] == ["0", "10", "17", "2"]
    await press(button(page, "Score sheet"))
    await expect(dialog(page)).to_contain_text("★ went out")


async def test_nineteen_cards_and_a_set_of_nine_fit_a_small_phone(visit, server, store):
    page = await start_page(visit, server, locale="de-DE")
    await create_room(page)
    await seat_six(page)
    await start(page)
    await set_scene(store, page, FULL_HAND)
    await select(page, "9C 9D 9H 2C 3C 4C 5C 6D 7D 8D JK")
    await expect(page.locator(".outline.full")).to_have_count(3)
    assert len(await boxes(page, "#hand .card")) == 19
    await page.locator('[data-meld="0"]').scroll_into_view_if_needed()
    assert await out_of_reach(page, '#hand .card, .actions button, [data-meld="0"], .outline') == []
    assert not await scrolls_sideways(page)

    # A group takes a third row, and the outlines then cover some melds.
    await press(button(page, "Gruppe"))
    more = page.locator("#melds .more b")
    await expect(more).to_have_attribute("data-text", re.compile("↓ noch"))
    [sign], [outlines] = await boxes(page, "#melds .more b"), await boxes(page, ".contract")
    assert sign["bottom"] <= outlines["top"] + 1
    await resize(page, 360, 560)
    await page.locator('[data-meld="0"]').scroll_into_view_if_needed()
    await expect(more).to_be_in_viewport()
    assert await out_of_reach(page, '[data-meld="0"]') == []


async def test_a_family_builds_its_own_contracts_by_tapping_and_is_told_of_one_that_is_too_long(visit, server, store):
    page = await start_page(visit, server)
    await create_room(page)
    await press(button(page, "House rules"))
    editor = dialog(page)
    for label in ("Short match of three", "Add a round", "One more run", "One more run"):
        await press(button(editor, label))
    await expect(editor.get_by_role("alert")).to_contain_text("needs 16 cards, but a hand has only 13")
    for label in ("One run fewer", "One run fewer", "One more set", "Play it earlier", "1. ", "Remove"):
        await press(button(editor, label))
    assert await accessibility_faults(page) == []
    assert not await scrolls_sideways(page)
    await press(button(editor, "Use these rules"))
    await expect(page.locator(".differences")).to_contain_text("a set and a run; a set and two runs; two runs.")
    assert (await stored(store, page)).rules.contracts == "SR-SRR-RR"


async def test_deals_from_three_decks_pass_the_check_and_their_record_is_replayed(visit, server):
    page = await visit(server.url, **PHONE)
    client = await Client.open(server)
    rules = {"preset": "contract", "contracts": "S-SSS", "last_whole_hand": False}
    await client.ok("create", name="Oma", rules=rules, seats=5, bots="easy")
    await client.sees()
    await client.ok("start")
    await client.play_match()
    views = [message for message in client.messages if message["type"] == "view"]
    record = (await client.ok("record"))["record"]
    await client.close()
    assert [len(each["deal"]["hands"][0]) for each in record["rounds"][:2]] == [10, 12]

    check = """async (load, views) => {
      const [{witness}, {checkDeal}] = await Promise.all(
        ["features/fair/witness.js", "features/fair/check.js"].map(load));
      return views.flatMap(view => {
        witness(view, async () => ({}));
        return view.shuffle ? checkDeal(view, view.shuffle).findings.cards : [];
      });
    }"""
    assert set(await in_page(page, check, views)) == {True}

    async with page.expect_file_chooser() as chooser:
        await press(button(page, "Open a record"))
    file = {"name": "match.json", "mimeType": "application/json", "buffer": json.dumps(record).encode()}
    await (await chooser.value).set_files(file)
    await expect(page.locator(".replay-said")).to_contain_text("The contract is a set.")
    await expect(page.locator(".replay-notice:not(.flawed)")).to_be_visible()


async def test_the_editors_round_numbers_stay_in_one_line_beside_long_german_names(visit, server):
    page = await visit(server.url, locale="de-DE", **PHONE)
    await choose_game(page, "contract")
    await create_room(page)
    await press(button(page, "Hausregeln"))
    numbers = page.locator(".contract-list button > b")
    await expect(numbers).to_have_count(7)
    assert len(set(await numbers.evaluate_all("all => all.map(one => one.offsetHeight)"))) == 1


async def test_four_outlines_keep_apart_and_a_claims_offer_leaves_the_stock_in_sight(visit, server, store, guests):
    page = await start_page(visit, server, locale="de-DE")
    await create_room(page)
    for name in ("Ben", "Cem", "Di"):
        await guests(name, room_of(page))
    await start(page)
    rules = {"preset": "contract", "contracts": "SSSR-SS", "hand_size": 13}
    position = {"rules": rules, "hands": ["QD", "2C", "2D", "2H"], "turn": 2, "phase": "draw", "discard": "KH"}
    await set_scene(store, page, position | {"open": True})
    await expect(page.locator("#discard .offer")).to_be_visible()
    for size in ((360, 640), (640, 360)):
        await resize(page, *size)
        for at, outline in enumerate(await boxes(page, ".outline")):
            cards = await boxes(page, f".outline:nth-child({at + 1}) .card")
            assert outline["left"] - 1 < cards[0]["left"] and cards[-1]["right"] < outline["right"] + 1
        assert await out_of_reach(page, ".pile .card, .pile .caption") == []


async def test_the_days_deal_has_no_sheet_of_rounds_to_come(visit, server):
    page = await start_page(visit, server)
    await press(page.locator(".daily-entry"))
    await press(button(dialog(page), "Play: Contract Rummy"))
    await expect(page.locator(".contract > p")).to_have_text("The contract: two sets")
    await expect(button(page, "Score sheet")).to_have_count(0)
