"""Members come late, in new browsers and after a long time. Each case takes one tap, and every notice is true."""

import pytest
import pytest_asyncio
from msgspec.structs import replace
from playwright.async_api import expect

from tests.browser.around import at_the_door, confirm, dialog, from_menu, names
from tests.browser.player import button, hand, press
from tests.browser.screens import PHONE
from tests.staging import rewrite, stage

pytestmark = pytest.mark.extended

DAY = 24 * 3600 * 1000


def address(server, person, personal=False):
    return f"{server.url}/r/{person.room}" + (f"#me={person.token}" if personal else "")


async def goes_out(store, person):
    """Ends the round with that person's last card."""
    seat, seats = person.view["you"], len(person.view["seats"])
    hands = ["5H" if each == seat else f"K{'CDHS'[each]}" for each in range(seats)]
    await stage(store, person.room, {"hands": hands, "turn": seat, "opened": list(range(seats))})
    await person.sees(lambda view: view["hand"] == ["5H"])
    await person.act("discard", card="5H")


@pytest_asyncio.fixture(loop_scope="session")
async def family(guests, store):
    """Oma, Ben and Cy at a named table, after a match."""
    oma = await guests("Oma")
    ben, cy = await guests("Ben", oma.room), await guests("Cy", oma.room)
    await oma.ok("configure", title="Sunday", seats=3, rules={"match_rounds": 1, "match_points": None})
    await oma.ok("start")
    await oma.sees(lambda view: view["hand"])
    await goes_out(store, oma)
    return oma, ben, cy


async def goes_home(person, witness):
    await person.close()
    await witness.sees(lambda view: not view["seats"][person.view["you"]]["connected"])


async def next_match_without(absent, starter, *, bot):
    await goes_home(absent, starter)
    await starter.ok("rematch", lobby=True, rules="romme")
    await starter.ok("start", fill=bot)


async def test_the_result_shows_who_is_away_and_a_rematch_keeps_their_seat(visit, server, family):
    oma, ben, cy = family
    host = await visit(address(server, oma, personal=True), **PHONE)
    await ben.close()
    await expect(host.locator(".footing")).to_contain_text("Ben is away, and keeps the seat in a rematch.")
    await press(button(host, "Rematch"))
    assert (await cy.sees(lambda view: view["match"] == 2))["seats"][1]["name"] == "Ben"


async def test_a_late_member_in_a_new_browser_is_let_in_by_one_tap(visit, server, store, family):
    oma, ben, cy = family
    await next_match_without(cy, oma, bot=True)
    host = await visit(address(server, oma, personal=True), **PHONE)
    tablet = await at_the_door(visit, address(server, oma), "Cy", **PHONE)
    await press(button(tablet, "I am Cy"))
    await expect(host.locator(".notices")).to_contain_text("Someone says they are Cy")
    await press(button(host, "That is Cy"))
    await expect(tablet.locator(".watcher")).to_have_text("You play from the next deal.")
    await goes_out(store, ben)
    await ben.ok("ready")
    await press(button(host, "Next round"))
    await expect(tablet.locator("#hand")).to_be_visible()
    view = await ben.sees(lambda view: view["round"] == 2)
    assert (view["seats"][2]["person"], view["others"]) == (cy.view["me"], [])


@pytest.mark.parametrize("joined_by", ["the host", "their link"])
async def test_without_the_host_a_member_plays_at_once_and_is_joined_later(visit, server, family, joined_by):
    oma, ben, cy = family
    await oma.ok("rematch", lobby=True)
    for person in (oma, cy):
        await goes_home(person, ben)
    tablet = await at_the_door(visit, address(server, oma), "Cy", **PHONE)
    await press(button(tablet, "I am Cy"))
    await expect(tablet.get_by_role("alert")).to_contain_text("You play as Cy 2 for now.")
    if joined_by == "the host":
        host = await visit(address(server, oma, personal=True), **PHONE)
        await expect(host.locator(".notices")).to_contain_text("Cy 2 says they are Cy")
        await press(button(host, "That is Cy"))
    else:
        await tablet.goto(address(server, cy, personal=True))
    await expect(tablet.get_by_role("heading", name="Hello, Cy!")).to_be_visible()
    await expect(names(tablet).filter(has_text="Cy")).to_have_text(["Cy"])
    await expect(tablet.locator("#screen").get_by_text("Cy 2")).to_have_count(0)


@pytest.mark.parametrize("bot", [True, False])
async def test_a_host_who_comes_late_has_a_button(visit, server, family, bot):
    oma, ben, _ = family
    await next_match_without(oma, ben, bot=bot)
    host = await visit(address(server, oma, personal=True), **PHONE)
    if bot:
        await press(button(host, "Join the table"))
        await expect(host.locator(".watcher")).to_have_text("You play from the next deal.")
    else:
        await expect(host.locator(".watcher")).to_contain_text("No seat is free in this match.")
        await press(button(host, "End it and start again"))
        await confirm(host, "End it and start again")
        await expect(names(host)).to_have_text(["Ben", "Cy", "Oma"])


async def test_two_entries_that_are_both_here_are_not_joined_and_the_host_is_told_why(visit, server, family):
    host = await visit(address(server, family[0], personal=True), **PHONE)
    await from_menu(host, "Who is here")
    for label in ("Cy", "Same person as…", "Ben", "Join the entries"):
        await press(button(dialog(host).last, label))
    await expect(host.get_by_text("One of them has to close the page first.").last).to_be_visible()


async def test_the_hosts_link_waits_for_a_tap_and_shows_no_hand_that_was_dealt_elsewhere(visit, server, family):
    oma, ben, _ = family
    await oma.ok("rematch")
    held = (await ben.sees(lambda view: view["match"] == 2))["hand"]
    host = await visit(address(server, oma, personal=True), **PHONE)
    await from_menu(host, "Who is here")
    await press(button(dialog(host), "Ben"))
    await press(button(dialog(host), "Send a new link"))
    link = await host.get_by_label("Link", exact=True).input_value()
    await ben.close()
    scanner = await visit(link)
    await expect(dialog(scanner, "Play on this device")).to_be_visible()
    tablet = await visit(link, **PHONE)
    await confirm(tablet, "Play on this device")
    await expect(tablet.locator(".watcher")).to_contain_text("dealt to your other browser")

    phone = await visit(address(server, ben, personal=True), **PHONE)
    await expect(phone.locator("#hand")).to_be_visible()
    assert len(await hand(phone)) >= len(held)
    await press(button(tablet, "Play here"))
    await expect(tablet.get_by_text("being played in another browser")).to_be_visible()
    await expect(phone.locator("#hand")).to_be_visible()


async def test_the_role_of_a_host_who_is_long_gone_is_taken_by_a_tap_and_everyone_is_told(visit, server, store, family):
    oma, ben, cy = family
    await goes_home(oma, cy)
    await rewrite(store, oma.room, lambda room: replace(room, host_seen=room.host_seen - 90 * DAY))
    heir = await visit(address(server, ben, personal=True), **PHONE)
    await press(button(heir, "Become the host"))
    await cy.sees(lambda view: view["takeover"])
    late = await visit(address(server, oma, personal=True), **PHONE)
    await expect(late.locator(".notices")).to_contain_text("Oma was away for 90 days, so Ben is now the host.")
    await press(late.locator(".notices button"))
    await late.reload()
    await expect(late.locator(".result")).to_be_visible()
    await expect(late.locator(".notice")).to_have_count(0)
