"""The lobby's two buttons on the server's own computer, off the happy path."""

import re

import pytest
from playwright.async_api import expect

from rummy_server.sharing.home import home_address
from tests.browser.player import button, create_room, join_room, play_turn, press, room_of, start
from tests.browser.screens import PHONE, accessibility_faults, scrolls_sideways
from tests.shipping.tunnel_stand_in import LASTING, Tunnels
from tests.sockets import Client

pytestmark = pytest.mark.extended


@pytest.fixture
def tunnels(tmp_path):
    return Tunnels(tmp_path / "programs")


async def test_it_says_what_is_in_the_way_and_shows_only_a_link_that_works(visit, start_server, tunnels):
    server = start_server(env=tunnels.env)
    page = await visit(server.url, **PHONE)
    await create_room(page)
    link, panel = page.get_by_label("Link", exact=True), page.locator(".invitation")
    await expect(link).to_be_hidden()
    await press(button(page, "Invite over the internet"))
    await expect(panel).to_contain_text("install Tailscale")
    assert await accessibility_faults(page) == [] and not await scrolls_sideways(page)

    tunnels.install("tailscale")
    tunnels.set("denied")
    await press(button(page, "Invite over the internet"))
    await expect(panel).to_contain_text("Access denied")
    tunnels.set("unapproved")
    tunnels.set("denied", False)
    await expect(page.get_by_role("link", name="Allow Funnel")).to_have_attribute("href", re.compile("login.tailscale"))
    await expect(link).to_be_hidden()
    tunnels.set("unapproved", False)
    await expect(link).to_have_value(f"{LASTING}/r/{room_of(page)}")
    await expect(panel).to_contain_text("This address lasts")

    # Whoever came at this address needs no link of their own, until it is closed.
    ben = await Client.open(server)
    await ben.ok("join", room=room_of(page), name="Ben")
    await expect(page.locator(".places")).to_contain_text("Ben")
    await ben.close()
    await expect(page.locator(".places .absent")).to_have_count(1)
    await expect(button(page, "Link for Ben")).to_have_count(0)
    await page.reload()
    await press(button(page, "Close to the internet"))
    await expect(link).to_be_hidden()


async def test_a_tunnel_that_ends_in_mid_match_is_noticed(visit, start_server, tunnels):
    tunnels.install("cloudflared")
    server = start_server("--share", env=tunnels.env)
    page = await visit(server.url, **PHONE)
    await create_room(page)
    await expect(page.locator(".invitation")).to_contain_text("Cloudflare’s servers")
    ben = await Client.open(server)
    await ben.ok("join", room=room_of(page), name="Ben")
    await expect(page.locator(".places")).to_contain_text("Ben")
    await page.evaluate("rummy.socket.request('configure', {slow: true})")
    await start(page)
    await ben.close()
    tunnels.set("slept")
    await press(button(page, "Invite again"))
    await press(button(page, "Link for Ben"))
    link = page.get_by_role("dialog", name="Link for Ben").get_by_label("Link", exact=True)
    await expect(link).to_have_value(re.compile(rf"^{tunnels.runs()[1]['url']}/r/{room_of(page)}#move=\w+$"))
    await expect(page.get_by_text("with it Ben plays from the next deal")).to_be_visible()

    await page.reload()
    await press(button(page, "Not now"))
    await expect(page.locator('#stock.target, [data-key="nudge"]')).to_be_visible()
    if await page.locator("#stock.target").count():
        await play_turn(page)
    await press(button(page, "Nudge Ben"))
    await expect(link).to_have_value(re.compile("#move="))


async def test_the_home_network_joins_by_the_link_that_the_button_gives(visit, start_server, tunnels, monkeypatch):
    monkeypatch.setenv("RUMMY_IN_CONTAINER", "0")
    server = start_server(env=tunnels.env)
    page = await visit(server.url)
    await create_room(page)
    await press(button(page, "Invite at home"))
    if not (address := home_address()):
        await expect(page.get_by_text("No home network was found")).to_be_visible()
        return
    link = f"http://{address}:{server.port}/r/{room_of(page)}"
    await expect(page.get_by_label("Link", exact=True)).to_have_value(link)
    await expect(page.locator(".baize .qr")).to_be_visible()
    ben = await visit(link, **PHONE)
    await join_room(ben)
    await expect(ben.get_by_label("Link", exact=True)).to_have_value(link)
    await expect(button(ben, "Invite over the internet")).to_have_count(0)
