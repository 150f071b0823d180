"""Nobody loses their seat: storage that is wiped, personal links, requests for a seat, and the host's return."""

import pytest
from playwright.async_api import expect

from tests.browser.around import at_the_door, confirm, dialog, from_menu, names, personal_link, switch, tile
from tests.browser.modules import in_page
from tests.browser.player import button, create_room, hand, join_room, room_of, start
from tests.browser.scenes import OPENING, set_scene

pytestmark = pytest.mark.extended


async def kept_in_cookies(page, *wanted):
    async def cookies():
        return {cookie["name"]: cookie for cookie in await page.context.cookies()}

    await in_page(page, "async load => (await load('state/cookies.js')).exchangeSecrets({})")
    assert set(await cookies()) == {f"keep.{name}" for name in wanted}
    assert all(cookie["httpOnly"] for cookie in (await cookies()).values())


async def test_a_seat_outlives_script_storage_and_no_secret_is_ever_in_an_address(visit, server):
    anna = await visit("about:blank")
    addresses = []
    anna.on("request", lambda request: addresses.append(request.url))
    await anna.goto(server.url)
    link = await create_room(anna)
    await start(anna)
    held, secret = await hand(anna), (await personal_link(anna)).split("#me=")[1]
    await kept_in_cookies(anna, "device", room_of(anna))

    for address in (link, server.url):
        await anna.goto(f"{server.url}/healthz")
        await anna.evaluate("localStorage.clear()")
        await anna.goto(address)
        await expect(anna.locator("#hand, .room-link")).to_be_visible()
    await anna.locator(".room-link").click()
    await expect(anna.locator("#hand")).to_be_visible()
    assert sorted(await hand(anna)) == sorted(held)
    assert any(address.endswith("/seats") for address in addresses)
    assert not any(secret in address for address in addresses)

    await from_menu(anna, "Leave the table")
    await confirm(anna, "Leave the table")
    await expect(button(anna, "Play now")).to_be_visible()
    await kept_in_cookies(anna, "device")


async def test_games_against_bots_never_push_out_a_shared_table(visit, server):
    fill = """async load => {
        const {saveSeat, savedSeats} = await load("state/saved.js");
        saveSeat("FAM234", {token: "family", shared: true});
        for (let n = 10; n < 40; n++) saveSeat(`SOLO${n}`, {token: `solo${n}`});
        return savedSeats().map(seat => seat.room);
    }"""
    page = await visit(server.url)
    rooms = await in_page(page, fill)
    assert rooms == [*(f"SOLO{n}" for n in range(39, 20, -1)), "FAM234"]
    await kept_in_cookies(page, "device", *rooms)


async def test_a_personal_link_works_on_any_device_and_never_costs_another_their_seat(visit, server):
    anna = await visit(server.url)
    link = await create_room(anna)
    ben = await visit(link)
    await join_room(ben)
    own = await personal_link(anna)
    tablet = await visit(server.url)
    await tablet.get_by_label("Room code or link").fill(f"Here is mine: {own}.")
    await tablet.keyboard.press("Enter")
    await expect(tablet.get_by_role("heading", name="Hello, Anna!")).to_be_visible()
    assert tablet.url == link
    await button(anna, "Play here").click()
    await expect(button(tablet, "Play here")).to_be_visible()

    await ben.goto(own)
    await expect(dialog(ben)).to_contain_text("this browser plays here as Ben")
    await button(ben, "Cancel").click()
    await expect(ben.get_by_role("heading", name="Hello, Ben!")).to_be_visible()
    await ben.goto(own[:-3])
    await expect(ben.get_by_role("alert")).to_have_text("This personal link no longer works.")
    await expect(ben.get_by_role("heading", name="Hello, Ben!")).to_be_visible()


async def test_a_personal_link_asks_nothing_of_someone_who_only_waits_for_their_seat(visit, server):
    anna = await visit(server.url)
    link = await create_room(anna)
    await start(anna)
    own = await personal_link(anna)
    await anna.close()
    fresh = await visit(link)
    await expect(fresh.locator(".company .absent")).to_have_count(1)
    await fresh.get_by_label("Your name").fill("anna")
    await button(fresh, "Ask for a seat").click()
    await button(fresh, "I am Anna").click()
    await expect(fresh.locator(".table")).to_be_visible()
    await fresh.goto(own)
    await expect(fresh.locator("#hand")).to_be_visible()
    await expect(button(fresh, "Let in")).to_have_count(0)


async def test_two_tabs_are_one_person_and_a_name_that_looks_the_same_gets_a_suffix(visit, server, guests):
    ida = await guests("Ida")
    first = await visit(f"{server.url}/r/{ida.room}")
    second = await first.context.new_page()
    await second.goto(first.url)
    await second.get_by_label("Your name").fill("\u200b")
    await button(second, "Join the table").click()
    await expect(second.get_by_role("alert")).to_contain_text("must be visible")
    await join_room(first, "IDA")
    await expect(first.get_by_role("alert")).to_have_text("The name IDA is taken here, so you are IDA 2.")
    await join_room(second, "IDA")
    await expect(names(second)).to_have_text(["Ida", "IDA 2", "Free seat", "Free seat"])
    await button(first, "Play here").click()
    await expect(first.get_by_role("heading", name="Hello, IDA 2!")).to_be_visible()


async def test_a_request_for_a_seat_survives_a_reload_and_a_tunnel(visit, server, guests):
    anna = await guests("Anna")
    await anna.ok("start")
    cem = await at_the_door(visit, f"{server.url}/r/{anna.room}", "Cem")
    waiting = cem.get_by_text("Anna can let you in.")
    await expect(waiting).to_be_visible()
    await cem.reload()
    await expect(waiting).to_be_visible()
    await cem.context.set_offline(True)
    (ask,) = (await anna.sees(lambda view: [ask["connected"] for ask in view["asks"]] == [False]))["asks"]
    await anna.ok("admit", ask=ask["ask"], seat=2)
    await cem.context.set_offline(False)
    await expect(cem.locator("#hand")).to_be_visible()
    await expect(cem.locator("#prompt")).not_to_contain_text("seat")
    assert (await anna.sees(lambda view: view["seats"][2]["connected"]))["seats"][2]["name"] == "Cem"


async def test_a_host_in_a_fresh_browser_plays_at_once_and_is_the_host_only_by_their_own_word(visit, server):
    anna = await visit(server.url)
    link = await create_room(anna)
    ben = await visit(link)
    await join_room(ben)
    for page in (anna, ben):
        await page.goto("about:blank")

    fresh = await visit(link)
    await expect(fresh.locator(".company .absent")).to_have_count(2)
    await fresh.get_by_label("Your name").fill("anna")
    await fresh.keyboard.press("Enter")
    await button(dialog(fresh, "Are you Anna?"), "I am Anna").press("Enter")
    await expect(names(fresh)).to_have_text(["Anna", "Ben", "Anna 2", "Free seat"])
    await expect(fresh.locator(".footing")).to_contain_text("You can start in")
    await fresh.goto("about:blank")

    await anna.goto(link)
    await button(anna, "That is me").click()
    await expect(names(anna)).to_have_text(["Anna", "Ben", "Free seat", "Free seat"])
    await fresh.goto(link)
    await expect(button(fresh, "Start with 2 bots")).to_be_visible()


async def test_someone_who_gives_no_name_gets_theirs_back_with_the_seat(visit, server, redis, guests):
    anna = await visit(server.url)
    link = await create_room(anna)
    cleo = await guests("Cleo", room_of(anna))
    await start(anna)
    await set_scene(redis, anna, OPENING)
    await cleo.close()
    again = await at_the_door(visit, link, "")
    await button(anna, "Let in").click()
    await button(anna, "That is Cleo").press("Enter")
    await expect(again.locator(".watcher")).to_contain_text("Here you play from the next deal.")
    await expect(button(anna, "Cleo, ")).to_be_visible()


async def test_the_host_removes_a_watcher_who_stays_out_and_closes_the_room(visit, server):
    anna = await visit(server.url)
    link = await create_room(anna)
    udo = await visit(link)
    await udo.get_by_label("Your name").fill("Udo")
    await button(udo, "Just watch").click()
    await button(anna, "Who is here").click()
    await button(dialog(anna), "Udo ").press("Enter")
    await button(dialog(anna, "Udo"), "Remove").press("Enter")
    await confirm(anna, "Remove")
    await expect(udo.get_by_text("You were removed from this table.")).to_be_visible()
    await udo.reload()
    await expect(udo.get_by_text("You were removed from this table.")).to_be_visible()

    await button(anna, "Let Udo come again").press("Enter")
    await anna.keyboard.press("Escape")
    await switch(anna, "Closed to newcomers")
    await button(udo, "Try again").click()
    await expect(udo.get_by_text("This table is closed to newcomers.")).to_be_visible()
    await switch(anna, "Closed to newcomers", on=False)
    await button(udo, "Try again").press("Enter")
    await join_room(udo, "Udo")


async def test_the_start_page_takes_any_link_or_code_and_enter_does_what_was_filled_in(visit, server, guests):
    page = await visit(server.url)
    code = page.get_by_label("Room code or link")
    await code.fill(f"{server.url}/#name=Ein+Blatt&decks=1&rules=romme.")
    await code.press("Enter")
    await expect(tile(page, "Ein Blatt")).to_be_checked()
    await expect(page.locator(".game-tile", has_text="Ein Blatt")).not_to_contain_text("6 players")
    await code.fill(f"{server.url}/#rules=romme&ace=aro")
    await code.press("Enter")
    await expect(page.get_by_role("alert")).to_contain_text("ace=aro")

    anna = await guests("Anna")
    await code.fill(f"Komm: {server.url}/r/{anna.room.lower()}.")
    await page.get_by_label("Your name").fill("Ben")
    await page.keyboard.press("Enter")
    await expect(names(page)).to_have_text(["Anna", "Ben", "Free seat", "Free seat"])
    await page.goto(f"{server.url}/r/{anna.room.lower()}.")
    await expect(page.get_by_role("heading", name="Hello, Ben!")).to_be_visible()

    for typed in ("{room} {code}.", "{code}"):
        other = await guests("Cem")
        await page.goto(server.url)
        await code.fill(typed.format(room=other.room, code=(await other.ok("move_seat"))["code"].lower()))
        await code.press("Enter")
        if typed == "{code}":
            await page.get_by_label("Room code", exact=True).fill(other.room)
            await page.keyboard.press("Enter")
        await expect(page.get_by_role("heading", name="Hello, Cem!")).to_be_visible()

    await page.goto(f"{server.url}/#rules=romme&decks=1")
    await expect(page.get_by_text("The link brought these rules: Ein Blatt")).to_be_visible()
    await page.get_by_label("Your name").press("Enter")
    await expect(names(page)).to_have_count(3)
