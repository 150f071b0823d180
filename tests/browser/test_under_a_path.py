"""The whole page under the path of `--public-url`, behind the nginx lines of docs/hosting.md."""

import re
import urllib.request

import pytest
from playwright.async_api import expect

from tests.browser.around import dialog, from_menu
from tests.browser.player import button, create_room, join_room, room_of, start
from tests.processes import free_port
from tests.shipping.nginx import Nginx

pytestmark = pytest.mark.extended


@pytest.mark.parametrize("stripped", [False, True], ids=["passed on", "stripped"])
async def test_everything_stays_under_the_path(visit, start_server, tmp_path, stripped):
    port = free_port()
    home = f"http://127.0.0.1:{port}/Rummy/"
    server = start_server("--public-url", home, "--trusted-proxy", "127.0.0.1", "--bot-delay", 0)
    asked = []

    async def open_page(url):
        page = await visit("about:blank", permissions=["notifications"])
        page.context.on("response", lambda response: asked.append((response.url, response.status)))
        await page.goto(url)
        return page

    with Nginx(tmp_path, server, port, "/Rummy/", stripped):
        anna = await open_page(home.rstrip("/"))
        link = await create_room(anna)
        assert link == anna.url == f"{home}r/{room_of(anna)}"
        ben = await open_page(link)
        await join_room(ben)
        await start(anna)
        await from_menu(ben, "My personal link")
        await button(ben, "Move to another device").press("Enter")
        moving = dialog(ben, "Move to another device")
        assert (await moving.get_by_label("Link", exact=True).input_value()).startswith(f"{link}#")

        # With its script storage gone, as in Safari after a week, the cookies bring the seat back.
        paths = {cookie["path"] for cookie in await ben.context.cookies()}
        assert "/Rummy/seats" in paths and all(path.startswith("/Rummy/") for path in paths)
        await ben.evaluate("localStorage.clear()")
        await ben.goto(link)
        await expect(ben.locator("#hand [data-card]").first).to_be_visible()

        tools = await anna.context.new_cdp_session(anna)
        manifest = (await tools.send("Page.getAppManifest"))["manifest"]
        assert manifest["scope"] == home and manifest["startUrl"].startswith(home)
        pictures = [icon["url"] for icon in manifest["icons"]]
        pictures.append(await anna.locator('[property="og:image"]').get_attribute("content"))
        assert all(urllib.request.urlopen(url).read(4) == b"\x89PNG" for url in pictures)

        await anna.evaluate("rummy.socket.request('configure', {title: 'Sundays', slow: true})")
        # The browser's own would register with its maker's service.
        await anna.evaluate("() => { PushManager.prototype.subscribe = () => new Promise(() => {}) }")
        await from_menu(anna, "Tell me when it’s my turn")
        assert await anna.evaluate("navigator.serviceWorker.ready.then(({scope}) => scope)") == home

        await anna.goto(home)
        await expect(anna.get_by_text("Sundays")).to_be_visible()
        targets = await anna.locator("[href]").evaluate_all("all => all.map(one => one.href).filter(to => to.length)")
        assert link in targets and [to for to in targets if not to.startswith(home)] == []
    strays = [(url, status) for url, status in asked if status >= 400 or not re.match(f"{home}?", url)]
    assert strays == [] and '"warning"' not in server.log.read_text()
