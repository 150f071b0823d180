"""docs/invite.md, step by step: from a fresh folder to a second evening under a new address.

The tunnel is a stand-in, whose traffic a real Caddy carries over https on loopback.
"""

import asyncio
import json
import os
import re
import shutil
import signal
import socket
import ssl
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.async_api import async_playwright, expect

from tests.browser.around import dialog, name_table
from tests.browser.conftest import SEASONED, UNHURRIED
from tests.browser.player import button, create_room, join_room, play_round, press, start
from tests.browser.screens import DESKTOP, PHONE, accessibility_faults, launch
from tests.processes import free_port, wait_until
from tests.shipping.tunnel_stand_in import Tunnels

pytestmark = [pytest.mark.extended, pytest.mark.timeout(400)]

CHECKOUT = Path(__file__).parents[2]
PAGE = " ".join((CHECKOUT / "docs/invite.md").read_text().split())
CADDYFILE = """
{
    admin off
    local_certs
    skip_install_trust
    auto_https disable_redirects
    default_bind 127.0.0.1
    https_port {$EDGE_PORT}
}
{$TUNNEL} {
    reverse_proxy {$TARGET}
}
"""


def told(words):
    """Only what the page names is used."""
    assert f"**{words}**" in PAGE
    return words


class Computer:
    def __init__(self, folder):
        self.download, self.opened, self.edge_port = folder / "Rummy Table", folder / "opened", free_port()
        # What the image is built from is all that a download needs, besides its launchers.
        for name in ["Start-Mac.command", *re.findall(r"^!(.+)", (CHECKOUT / ".dockerignore").read_text(), re.M)]:
            self.download.mkdir(exist_ok=True)
            (shutil.copytree if (CHECKOUT / name).is_dir() else shutil.copy)(CHECKOUT / name, self.download / name)
        self.tunnels = Tunnels(folder / "programs", "cloudflared", "tailscale")
        self.tunnels.set("signed out")
        (folder / "Caddyfile").write_text(CADDYFILE)
        (folder / "browser").write_text(f'#!/bin/sh\necho "$1" > "{self.opened}"\n')
        (folder / "browser").chmod(0o755)
        self.env = os.environ | self.tunnels.env
        self.env |= {"PATH": f"{self.tunnels.folder}:{os.environ['PATH']}", "BROWSER": str(folder / "browser")}
        self.env |= {"XDG_DATA_HOME": str(folder / "data"), "XDG_CONFIG_HOME": str(folder / "config")}
        self.env |= {"STAND_IN_PROXY": json.dumps(["caddy", "run", "--config", str(folder / "Caddyfile")])}
        self.env |= {"EDGE_PORT": str(self.edge_port), "RUMMY_PORT": str(free_port()), "RUMMY_BOT_DELAY": "0"}

    @contextmanager
    def double_click(self):
        """Gives the address that the browser is sent to, and closes the window afterwards."""
        self.opened.unlink(missing_ok=True)
        launcher = self.download / told("Start-Mac.command")
        window = subprocess.Popen([launcher], env=self.env, stdin=subprocess.DEVNULL, start_new_session=True)
        try:
            wait_until(lambda: window.poll() is not None or self.opened.read_text(), seconds=200)
            yield self.opened.read_text().strip()
        finally:
            with suppress(ProcessLookupError):
                os.killpg(window.pid, signal.SIGHUP)
            window.wait()
            wait_until(lambda: is_empty(window.pid))

    def carries(self, link):
        unchecked = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        unchecked.check_hostname, unchecked.verify_mode = False, ssl.CERT_NONE
        with socket.create_connection(("127.0.0.1", self.edge_port)) as line:
            unchecked.wrap_socket(line, server_hostname=urlsplit(link).hostname).close()
        return True


def is_empty(group):
    members = subprocess.run(["ps", "-e", "-o", "pgid=,stat="], capture_output=True, text=True).stdout
    return not re.search(rf"^\s*{group} [^Z]", members, re.MULTILINE)


async def test_a_host_invites_another_town_and_both_are_known_on_the_second_evening(tmp_path):
    computer = Computer(tmp_path)
    async with async_playwright() as playwright:
        browser = await launch(playwright, computer.edge_port)
        options = {"locale": "en-GB", "reduced_motion": "reduce", "ignore_https_errors": True}
        oma, ben = [await browser.new_page(**options, **device) for device in (DESKTOP, PHONE)]
        for page in (oma, ben):
            await page.add_init_script(SEASONED + UNHURRIED)

        async def link_in(scope):
            field = scope.get_by_label("Link", exact=True)
            await expect(field).to_have_value(re.compile(r"^https://[\w-]+\.trycloudflare\.com/r/"))
            await expect(field).to_be_visible()
            link = await field.input_value()
            wait_until(lambda: computer.carries(link))
            return link

        with computer.double_click() as address:
            await oma.goto(address)
            await create_room(oma, "Oma")
            await press(button(oma, told("Invite over the internet")))
            first = await link_in(oma)
            await expect(oma.locator(".invitation")).to_contain_text("passes through Cloudflare’s servers")
            assert await accessibility_faults(oma) == []

            await ben.goto(first)
            await join_room(ben)
            await expect(button(ben, "Invite over the internet", "Close to the internet")).to_have_count(0)
            assert await ben.evaluate("fetch('/sharing/stop', {method: 'POST'}).then(({status}) => status)") == 403
            assert await ben.evaluate("fetch('/metrics').then(({status}) => status)") == 403

            told("Name the table")
            await name_table(oma, "Sundays")
            await expect(ben.get_by_role("heading", level=1)).to_contain_text("Sundays")
            for label in ("Who is here", "Ben", "Make host"):
                await press(button(oma, label).last)
            await expect(dialog(oma).last).to_contain_text("only the host can send new links")
            await oma.reload()
            # Only to keep the match short.
            await oma.evaluate("rummy.socket.request('configure', {rules: {preset: 'classic', match_rounds: 1}})")
            await start(oma)
            await asyncio.gather(play_round(oma), play_round(ben))
            await expect(ben.locator(".verdict.champion")).to_be_visible()
            people = [await page.evaluate("rummy.store.state.view.me") for page in (oma, ben)]

        assert not computer.tunnels.running()
        with pytest.raises(ConnectionRefusedError):
            computer.carries(first)
        await expect(ben.locator(".banner")).to_contain_text("the table has a new address")
        await oma.goto("about:blank")

        with computer.double_click() as address:
            await oma.goto(address)
            await press(oma.get_by_text("Sundays"))
            await press(button(oma, told("Invite again")))
            await press(button(dialog(oma), told("Invite over the internet")))
            await press(button(dialog(oma), told("Link for Ben")))
            second = await link_in(oma.get_by_role("dialog", name="Link for Ben"))
            assert urlsplit(second).hostname != urlsplit(first).hostname

            await ben.goto(second)
            await press(button(ben, "Play on this device"))
            await expect(ben.locator(".verdict.champion")).to_be_visible()
            assert [await page.evaluate("rummy.store.state.view.me") for page in (oma, ben)] == people
            await expect(button(oma, "Invite again", "Link for Ben")).to_have_count(0)
